import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequestListener } from '@remix-run/node-fetch-server';

/** Serves `answer` on loopback. It takes any free port if `port` is busy. */
export async function serve(answer, port = 0) {
  // A client that leaves hangs up on its request, which is no failure.
  const answerQuietly = async (request) => {
    try {
      return await answer(request);
    } catch (error) {
      if (request.signal.aborted) return new Response();
      throw error;
    }
  };
  const server = createServer(createRequestListener(answerQuietly));
  const listen = (number) => once(server.listen(number, '127.0.0.1'), 'listening');
  await listen(port).catch(() => listen(0));
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Sends a request on to the same path at another origin. */
export async function forward(request, origin) {
  const { pathname, search } = new URL(request.url);
  const headers = new Headers(request.headers);
  // `fetch` would unpack a compressed reply, and leave the header that says it is packed.
  headers.set('accept-encoding', 'identity');
  // workerd drops a connection whose request's body went unread, which would fail the next request on it.
  headers.set('connection', 'close');
  headers.delete('transfer-encoding');
  const body = request.body && (await request.arrayBuffer());
  const { method, signal } = request;
  return fetch(origin + pathname + search, { method, headers, body, signal, redirect: 'manual' });
}
