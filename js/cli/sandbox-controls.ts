// Over HTTP, the routes below /sandbox/ do what a `Sandbox`'s methods do in a test.
import type { Fault, Sandbox } from '../sandbox/types.js';

const ROUTES = `GET /sandbox/payments, GET /sandbox/events, POST /sandbox/payments/ID/check, \
POST /sandbox/payments/ID/pay[?amount=1.50], POST /sandbox/payments/ID/expire, POST /sandbox/faults/NAME[?times=2]`;

async function control(sandbox: Sandbox, method: string, { pathname, searchParams }: URL): Promise<Response> {
  const [noun, name, verb] = pathname.split('/').slice(2);
  if (method === 'GET' && !name && (noun === 'payments' || noun === 'events')) {
    return Response.json(sandbox[noun]());
  }
  if (method === 'POST' && name && noun === 'faults') {
    sandbox.failNext(name as Fault, Number(searchParams.get('times') ?? 1));
    return Response.json({ queued: name });
  }
  if (
    method === 'POST' &&
    name &&
    noun === 'payments' &&
    (verb === 'check' || verb === 'pay' || verb === 'expire')
  ) {
    await sandbox[verb](name, { amount: searchParams.get('amount') ?? undefined });
    return Response.json(sandbox.resources().find(({ id }) => id === name));
  }
  return Response.json({ error: `The routes are ${ROUTES}` }, { status: 404 });
}

/** Answers for the provider and for the controls. `undefined` means that the connection is to be dropped. */
export const withControls =
  (sandbox: Sandbox) =>
  (request: Request): Promise<Response | undefined> => {
    const url = new URL(request.url);
    if (!url.pathname.startsWith('/sandbox/')) return sandbox.fetch(request).catch(() => undefined);
    return control(sandbox, request.method, url).catch(({ message }: Error) =>
      Response.json({ error: message }, { status: 400 }),
    );
  };
