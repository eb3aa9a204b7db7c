// The buyer's status endpoint.
import type { Step } from '#core/till/bindings';
import { perStore } from '../common/per-store.js';
import type { StoredRecord } from '../common/store.js';
import { hold } from './hold.js';
import type { Setup } from './setup.js';
import { inTime, keepAlive } from './timing.js';
import type { TillContext } from './types.js';
import { Visit } from './visit.js';

export const TOKEN = /^[\da-f]{32}$/;

/** A token names one order for ever, so a page that holds request after request needs it looked up only once. */
const heldTokens = perStore<Map<string, string>>();
const MOST_HELD_TOKENS = 10_000;

const TOO_SLOW =
  "tillwatch: the store did not answer within 3 s, so a buyer's page got a 503. Others may be getting them too";

/** If the visit is slow or fails, it answers with what was last stored. */
export async function status(setup: Setup, request: Request, context: TillContext): Promise<Response> {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    return reply(405, { error: 'method_not_allowed' }, { allow: 'GET, HEAD' });
  }
  const { pathname, searchParams } = new URL(request.url);
  const token = pathname.replace(/\/$/, '').split('/').at(-1) ?? '';
  const { holdMs } = setup;
  const mark = holdMs ? searchParams.get('mark') : null;
  const until = Date.now() + (holdMs ?? 0);

  let orderId: string | undefined;
  let first: Visit | undefined;
  const visit = (known?: StoredRecord | null) =>
    new Visit(setup, orderId as string, { status: { token, isHeld: mark !== null } }, { known });
  async function look(): Promise<Pick<Step, 'reply'> | undefined> {
    orderId = TOKEN.test(token) ? await orderOfToken(setup, token, mark !== null) : undefined;
    if (orderId === undefined) return { reply: null };
    first = visit();
    return first.run();
  }
  let hasFailed = false;
  const looking = look().catch((error: unknown) => {
    hasFailed = true;
    return void setup.report(error);
  });
  let step = (await inTime(keepAlive(looking, context))) ?? first?.latest;
  if (first && orderId !== undefined && mark !== null && step?.reply?.mark === mark) {
    step = await hold(setup, first, { orderId, mark, until, visit, signal: request.signal, context });
  }
  if (!step && !hasFailed) setup.reportSeldom('slow store', new Error(TOO_SLOW));
  if (!step) return reply(503, { error: 'store_failed' });
  return step.reply ? reply(200, step.reply) : reply(404, { error: 'not_found' });
}

async function orderOfToken(
  { records, options }: Setup,
  token: string,
  isHeld: boolean,
): Promise<string | undefined> {
  if (!isHeld) return records.orderOfToken(token);
  const known = heldTokens(options.store, options.namespace, () => new Map());
  const orderId = known.get(token) ?? (await records.orderOfToken(token));
  if (known.size >= MOST_HELD_TOKENS) known.clear();
  if (orderId !== undefined) known.set(token, orderId);
  return orderId;
}

const reply = (status: number, body: object, headers: Record<string, string> = {}): Response =>
  Response.json(body, { status, headers: { ...headers, 'cache-control': 'no-store' } });
