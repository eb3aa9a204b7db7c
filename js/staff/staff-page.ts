import {
  callable,
  checkOptions,
  hasMethods,
  isText,
  isWholeNumber,
  type Rules,
  refuse,
} from '../common/options.js';
import type { Health, Till, TillContext } from '../till.js';
import { isWorker } from '../webhook/body.js';
import { type Authorize, demand, personOf, type StaffMember } from './access.js';
import { isFromThisPage, Refusal, readChoice } from './address.js';
import { booksView } from './books/view.js';
import { calendarOf } from './calendar.js';
import { ask } from './decisions/ask.js';
import { decide, showOrder } from './decisions/decide.js';
import { readPosted, tryAgainView } from './decisions/note.js';
import type { Desk } from './desk.js';
import { exportBooks, exportOrders } from './export.js';
import { gapNotices } from './health.js';
import { notice, respond, type View } from './layout.js';
import { ordersView, problemsView } from './lists.js';
import { html } from './markup.js';
import { search } from './search.js';
import { messageOf } from './words.js';

/** The options of `staffPage`. */
export interface StaffPageOptions<Data = unknown> {
  /** What `createTill` gave. */
  till: Till<Data>;
  /** Is asked for every request, and must leave its body unread. `basicAuth` makes one. */
  authorize: Authorize;
  /** An IANA name such as `'Europe/Berlin'`, for every time shown and every day asked for. By default UTC. */
  timeZone?: string | undefined;
  /** The most orders in one exported list, which links to the rest. 900 in a Worker, and elsewhere `Infinity`. */
  exportLimit?: number | undefined;
}

/** A Worker can count on 1,000 store calls, and each order costs one. Entries cost few, but are held in its memory. */
const WORKER_EXPORT_LIMITS = { orders: 900, entries: 50_000 };
const NO_EXPORT_LIMITS = { orders: Infinity, entries: Infinity };

function isTimeZone(value: unknown): boolean {
  try {
    return isText(value) && Boolean(calendarOf(value));
  } catch {
    return false;
  }
}

const rules: Rules<StaffPageOptions> = {
  till: [
    (value) => hasMethods(value, 'find', 'orders', 'problems', 'ledger', 'health', 'resolve', 'refund'),
    'a till made by createTill()',
  ],
  authorize: callable,
  timeZone: [isTimeZone, "the IANA name of a time zone, such as 'Europe/Berlin'"],
  exportLimit: [
    (value) => value === Infinity || isWholeNumber(value, 1, Infinity),
    'a positive whole number, or Infinity',
  ],
};

/**
 * The shop's back office: health, problems, search, each order's story, decisions, refunds and the books. Give it
 * every GET and POST of one path of your choice. It routes by the query string, and needs no script in the browser.
 */
export function staffPage<Data>(
  options: StaffPageOptions<Data>,
): (request: Request, context?: TillContext) => Promise<Response> {
  checkOptions<StaffPageOptions>(options, rules);
  const { till, authorize, timeZone = 'UTC', exportLimit } = options;
  if (!till) refuse('options.till is required');
  if (!authorize) refuse('options.authorize is required: say who may come in, such as with basicAuth()');
  const calendar = calendarOf(timeZone);

  return async (request, context) => {
    const person = await identify(request, authorize);
    if (!('can' in person)) return person;
    const limits = isWorker() ? WORKER_EXPORT_LIMITS : NO_EXPORT_LIMITS;
    let health: Promise<Health> | undefined;
    return answer(request, {
      till,
      person,
      url: new URL(request.url),
      ctx: context?.ctx,
      calendar,
      exportLimits: { ...limits, orders: exportLimit ?? limits.orders },
      health: () => (health ??= till.health()),
    });
  };
}

/** The person, or the reply to anyone else. */
async function identify(request: Request, authorize: Authorize): Promise<StaffMember | Response> {
  try {
    const verdict = await authorize(request);
    // Some servers replace the global `Response`, so `instanceof` would miss theirs or the runtime's.
    if (hasMethods(verdict, 'arrayBuffer', 'clone')) return verdict as Response;
    if (verdict !== null) return personOf(verdict);
    return respond({
      title: 'Staff only',
      status: 403,
      body: html`<p>Sign in to the shop as staff, and reload.</p>`,
    });
  } catch (error) {
    console.error(error);
    const why = 'The shop could not check who you are. Its log says why.';
    // Sessions may be kept in the database that has just gone down, at the click on Yes.
    const posted =
      request.method === 'POST' && isFromThisPage(request) && (await readPosted(request).catch(() => null));
    const view = posted ? tryAgainView(posted, why) : { body: html`<p>${why} <a href="">Try again</a></p>` };
    return respond({ ...view, title: 'Staff only', status: 500 });
  }
}

async function answer(request: Request, desk: Desk): Promise<Response> {
  const health = () => desk.health().catch(() => null);
  // A long list may use up the host's store calls, so health is asked first. A decision does not wait for it.
  if (request.method === 'GET') void health();
  const view = await route(request, desk).catch(failureView);
  if (!('title' in view)) return view;
  const gaps = view.status !== 503 && gapNotices(await health());
  const response = respond({ ...view, body: [gaps, view.body] }, desk);
  if (response.status === 405) response.headers.set('allow', 'GET, HEAD, POST');
  return response;
}

async function route(request: Request, desk: Desk): Promise<View | Response> {
  if (request.method === 'POST') {
    if (isFromThisPage(request)) return decide(desk, request);
    throw new Refusal(403, 'A decision is taken only from this page’s own form. Nothing was decided.');
  }
  if (request.method !== 'GET' && request.method !== 'HEAD') throw new Refusal(405, 'Use GET or POST.');

  const query = desk.url.searchParams;
  const [id, searched] = [query.get('order'), query.get('q')];
  if (query.has('decide')) return ask(desk, request);
  if (id !== null) return showOrder(desk, id);
  if (searched !== null) return search(desk, searched);
  const view = readChoice(query, 'view', ['problems', 'orders', 'ledger']) ?? 'problems';
  if (readChoice(query, 'export', ['csv'])) {
    demand(desk.person, 'export');
    return view === 'ledger' ? exportBooks(desk) : exportOrders(desk, view);
  }
  return { problems: problemsView, orders: ordersView, ledger: booksView }[view](desk);
}

function failureView(error: unknown): View {
  if (error instanceof Refusal) {
    const title = error.status === 404 ? 'Not found' : 'That cannot be done';
    return { title, status: error.status, body: notice('bad', error.message) };
  }
  console.error(error);
  const body = [notice('bad', messageOf(error)), html`<p><a class="button" href="">Try again</a></p>`];
  return { title: 'The orders cannot be read', status: 503, body };
}
