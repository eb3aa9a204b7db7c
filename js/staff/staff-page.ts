import { callable, checkOptions, hasMethods, isWholeNumber, type Rules, refuse } from '../common/options.js';
import type { Till, TillContext } from '../till.js';
import { isWorker } from '../webhook/body.js';
import { type Authorize, demand, personOf, type StaffMember } from './access.js';
import { Refusal, readChoice } from './address.js';
import { askToConfirm, decide, showOrder } from './decide.js';
import type { Desk } from './desk.js';
import { exportCsv } from './export.js';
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
  /** The most orders in one exported file, which links to the rest. 900 in a Worker, and elsewhere `Infinity`. */
  exportLimit?: number | undefined;
}

/** Each order costs a store call, and a Worker can count on 1,000 in one request. */
const WORKER_EXPORT_LIMIT = 900;

const rules: Rules<StaffPageOptions> = {
  till: [
    (value) => hasMethods(value, 'find', 'orders', 'problems', 'health', 'resolve', 'cancel', 'forget'),
    'a till made by createTill()',
  ],
  authorize: callable,
  exportLimit: [
    (value) => value === Infinity || isWholeNumber(value, 1, Infinity),
    'a positive whole number, or Infinity',
  ],
};

/**
 * The shop's back office: health, problems, search, each order's story, decisions and an export. Give it every
 * GET and POST of one path of your choice. It routes by the query string, and needs no script in the browser.
 */
export function staffPage<Data>(
  options: StaffPageOptions<Data>,
): (request: Request, context?: TillContext) => Promise<Response> {
  checkOptions<StaffPageOptions>(options, rules);
  const { till, authorize, exportLimit } = options;
  if (!till) refuse('options.till is required');
  if (!authorize) refuse('options.authorize is required: say who may come in, such as with basicAuth()');

  return async (request, context) => {
    const member = await identify(request, authorize);
    if (!('can' in member)) return member;
    const person = member.name;
    const desk: Desk = {
      till,
      person,
      url: new URL(request.url),
      ctx: context?.ctx,
      exportLimit: exportLimit ?? (isWorker() ? WORKER_EXPORT_LIMIT : Infinity),
    };
    const answer = await route(request, desk, member).catch(failureView);
    const response = 'title' in answer ? respond(answer, person) : answer;
    if (response.status === 405) response.headers.set('allow', 'GET, HEAD, POST');
    return response;
  };
}

/** The person's name, or the reply to anyone else. Whatever is not a name keeps the page closed. */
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
    const body = html`<p>The shop could not check who you are. Its log says why. <a href="">Try again</a></p>`;
    return respond({ title: 'Staff only', status: 500, body });
  }
}

/** A browser sends the password or cookie with another site's form too. Over plain HTTP it sends only `Origin`. */
function isFromThisPage({ headers }: Request, url: URL): boolean {
  const site = headers.get('sec-fetch-site');
  if (site) return site === 'same-origin';
  return [url.origin, `https://${url.host}`].includes(headers.get('origin') ?? '');
}

async function route(request: Request, desk: Desk, member: StaffMember): Promise<View | Response> {
  const decision = desk.url.searchParams.get('decide');
  if (decision !== null) demand(member, decision === 'forget' ? 'erase' : 'decide');
  if (desk.url.searchParams.get('export')) demand(member, 'export');
  if (request.method === 'POST') {
    if (isFromThisPage(request, desk.url)) return decide(desk, request);
    throw new Refusal(403, 'A decision is taken only from this page’s own form. Nothing was decided.');
  }
  if (request.method !== 'GET' && request.method !== 'HEAD') throw new Refusal(405, 'Use GET or POST.');

  const query = desk.url.searchParams;
  const [id, searched] = [query.get('order'), query.get('q')];
  if (query.has('decide')) return askToConfirm(desk);
  if (id !== null) return showOrder(desk, id);
  if (searched !== null) return search(desk, searched);
  const view = readChoice(query, 'view', ['problems', 'orders']) ?? 'problems';
  if (readChoice(query, 'export', ['csv'])) return exportCsv(desk, view);
  return view === 'orders' ? ordersView(desk) : problemsView(desk);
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
