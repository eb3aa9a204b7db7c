// Over HTTP, the routes below /sandbox/ do what a `Sandbox`'s methods do in a test.
import type { Fault, ReceiveOptions, Sandbox } from '../sandbox/types.js';

/** Every route, as the command's help lists them. */
export const ROUTES = `\
  POST /sandbox/payments/ID/check
  POST /sandbox/payments/ID/pay[?amount=1.50][&currency=BTC][&late]
  POST /sandbox/payments/ID/receive?total=1.50[&currency=BTC]
  POST /sandbox/payments/ID/expire
  POST /sandbox/payments/ID/reverse
  POST /sandbox/faults/NAME[?times=2]
  GET  /sandbox/payments[/ID]
  GET  /sandbox/events`;

type Query = Record<string, string>;

const changes = new Map<string, (sandbox: Sandbox, id: string, query: Query) => Promise<void>>([
  ['check', (sandbox, id) => sandbox.check(id)],
  [
    'pay',
    (sandbox, id, { amount, currency, late }) =>
      sandbox.pay(id, { amount, currency, late: late !== undefined && late !== 'false' }),
  ],
  [
    'receive',
    (sandbox, id, { total, currency }) => sandbox.receive(id, { total, currency } as ReceiveOptions),
  ],
  ['expire', (sandbox, id) => sandbox.expire(id)],
  ['reverse', (sandbox, id) => sandbox.reverse(id)],
]);

/** The payment with this id, or the newest one for `latest`. */
function find(sandbox: Sandbox, id: string) {
  const payment = id === 'latest' ? sandbox.payments().at(-1) : sandbox.resource(id);
  if (!payment) throw new Error(id === 'latest' ? 'there is no payment yet' : 'no payment has this id');
  return payment;
}

/** Does to the newest payment what the route that ends in `verb` does. It resolves with `false` if there is no such route. */
export async function changeLatest(sandbox: Sandbox, verb: string, query: Query): Promise<boolean> {
  await changes.get(verb)?.(sandbox, find(sandbox, 'latest').id, query);
  return changes.has(verb);
}

async function control(sandbox: Sandbox, method: string, { pathname, searchParams }: URL): Promise<Response> {
  const [noun, name, verb] = pathname.split('/').slice(2);
  if (method === 'GET' && !name && (noun === 'payments' || noun === 'events')) {
    return Response.json(sandbox[noun]());
  }
  if (method === 'GET' && noun === 'payments' && name && !verb) return Response.json(find(sandbox, name));
  if (method === 'POST' && noun === 'faults' && name) {
    sandbox.failNext(name as Fault, Number(searchParams.get('times') ?? 1));
    return Response.json({ queued: name });
  }
  const change = verb && changes.get(verb);
  if (method === 'POST' && noun === 'payments' && name && change) {
    const { id } = find(sandbox, name);
    await change(sandbox, id, Object.fromEntries(searchParams));
    return Response.json(sandbox.resource(id));
  }
  return Response.json(
    { error: `The routes are ${ROUTES.trim().split(/\n +/).join(', ')}` },
    { status: 404 },
  );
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
