// The page on which a person decides about the orders that the till cannot settle by itself.
import type { Order } from 'tillwatch/till';
import { html, page, redirect } from './html.ts';
import { orderName } from './pages.ts';
import type { Shop } from './shop.ts';

const MAX_ORDERS_SHOWN = 50;

const digest = async (text: string) =>
  String(new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text))));

/** Digests are compared, so that the time taken says nothing of the password. With none set, nobody gets in. */
async function isStaff(request: Request, password: string | undefined): Promise<boolean> {
  if (!password) return false;
  const expected = `Basic ${btoa(String.fromCharCode(...new TextEncoder().encode(`staff:${password}`)))}`;
  return (await digest(request.headers.get('authorization') ?? '')) === (await digest(expected));
}

const orderCard = ({ id, amount, currency, state, problems }: Order) => html`<section>
  <h2><a href="/orders/${id}">${orderName(id)}</a></h2>
  <p>${amount} ${currency}, ${state}</p>
  ${problems.map(
    ({ kind, message, paymentId }) =>
      html`<p><strong>${kind}</strong>: ${message}<br><small>Payment: ${paymentId ?? 'none'}</small></p>`,
  )}
  <form method="post">
    <input type="hidden" name="order" value="${id}">
    ${state === 'fulfilled' ? '' : html`<button name="decision" value="fulfil">Fulfil</button>`}
    <button name="decision" value="dismiss">Dismiss</button>
  </form>
</section>`;

async function listProblems({ till, ctx }: Shop): Promise<Response> {
  const orders: Order[] = [];
  for await (const order of till.problems({ ctx })) {
    orders.push(order);
    if (orders.length === MAX_ORDERS_SHOWN) break;
  }
  const advice =
    orders.length === 0
      ? 'No order needs a person.'
      : 'Fulfil ships an order, whatever was paid. Dismiss only clears its problems, so make any refund first.';
  const more = orders.length === MAX_ORDERS_SHOWN ? html`<p>More may appear as these are resolved.</p>` : '';
  return page(
    'Problems',
    html`<p>${advice}</p>${orders.map(orderCard)}${more}<p><a href="/">Back to the shop</a></p>`,
  );
}

/** Lists the problems, or records a decision about one order. The user name is `staff`. */
export async function staffPage(request: Request, shop: Shop): Promise<Response> {
  if (!(await isStaff(request, shop.staffPassword))) {
    const headers = { 'www-authenticate': 'Basic realm="Staff", charset="UTF-8"' };
    return new Response('Sign in as "staff", with the STAFF_PASSWORD of this shop.', {
      status: 401,
      headers,
    });
  }
  if (request.method !== 'POST') return listProblems(shop);

  // A browser also sends the password when another site's form posts here, so check where the form was.
  if (request.headers.get('sec-fetch-site') !== 'same-origin') {
    return new Response('Decisions are taken only from the staff page.', { status: 403 });
  }
  const { order, decision } = Object.fromEntries(new URLSearchParams(await request.text()));
  if (!order || (decision !== 'fulfil' && decision !== 'dismiss')) {
    return new Response('Give an order, and fulfil or dismiss as the decision.', { status: 400 });
  }
  await shop.till.resolve(order, decision, { ctx: shop.ctx });
  return redirect('/staff');
}
