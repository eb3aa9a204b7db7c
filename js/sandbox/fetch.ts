import { concat } from '../webhook/body.js';
import { core, type Session } from './session.js';

/** Stops once the body is too long for either gateway, since the rest would change nothing. */
async function readBody({ body }: Request): Promise<Uint8Array> {
  const reader = body?.getReader();
  const chunks: Uint8Array[] = [];
  let length = 0;
  while (reader && length <= core().maxBodyBytes()) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    length += value.length;
  }
  return concat(chunks);
}

/** A `fetch` that the gateway answers. `onHandled` is called when a request may have changed something. */
export function gatewayFetch(
  session: Session,
  address: string,
  latencyMs: number,
  onHandled: () => void,
): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, init);
    // In Node, a copy's signal stops following the original once the copy is collected.
    const signal = init?.signal ?? (input instanceof Request ? input : request).signal;
    const body = await readBody(request);
    signal.throwIfAborted();

    const { pathname, search } = new URL(request.url);
    const head = {
      method: request.method,
      target: pathname + search,
      headers: [...request.headers],
      address,
    };
    const reply = session.gateway.handle(head, body, Date.now());
    const delay = reply === 'hung' ? Number.POSITIVE_INFINITY : latencyMs;
    const waited = delay > 0 && session.wait(delay, signal);
    onHandled();
    await waited;
    if (reply === 'hung' && session.isOpen) session.gateway.hangUp(address);

    signal.throwIfAborted();
    if (typeof reply === 'string' || !session.isOpen) {
      throw new TypeError('fetch failed', { cause: new Error('The sandbox dropped the connection') });
    }
    return new Response(reply.sent.body, reply.sent);
  };
}
