import type { Step } from '#core/till/bindings';
import type { Setup } from './setup.js';
import { inTime, keepAlive } from './timing.js';
import type { TillContext } from './types.js';
import { Visit } from './visit.js';

const TOKEN = /^[\da-f]{32}$/;

/** The buyer's status endpoint. If the visit is slow or fails, it answers with what was last stored. */
export async function status(setup: Setup, request: Request, context?: TillContext): Promise<Response> {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    return reply(405, { error: 'method_not_allowed' }, { allow: 'GET, HEAD' });
  }
  const token = new URL(request.url).pathname.replace(/\/$/, '').split('/').at(-1) ?? '';
  let visit: Visit | undefined;
  async function run(): Promise<Pick<Step, 'reply'>> {
    const orderId = TOKEN.test(token) ? await setup.records.orderOfToken(token) : undefined;
    if (orderId === undefined) return { reply: null };
    visit = new Visit(setup, orderId, { status: { token } });
    return visit.run();
  }
  const running = run().catch((error) => void setup.report(error));
  const step = (await inTime(keepAlive(running, context))) ?? visit?.latest;
  if (!step) return reply(503, { error: 'store_failed' });
  return step.reply ? reply(200, step.reply) : reply(404, { error: 'not_found' });
}

const reply = (status: number, body: object, headers: Record<string, string> = {}): Response =>
  Response.json(body, { status, headers: { ...headers, 'cache-control': 'no-store' } });
