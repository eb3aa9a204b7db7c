// The shop's routes, for any runtime that speaks `Request` and `Response`.
import { basicAuth, staffPage } from 'tillwatch/staff';
import { type Order, TillError } from 'tillwatch/till';
import { redirect } from './html.ts';
import {
  checkoutFailedPage,
  frontPage,
  notFoundPage,
  orderPage,
  paymentPage,
  soldOutPage,
  unavailablePage,
} from './pages.ts';
import { PRODUCT, type Shop } from './shop.ts';
import { isChangeable } from './story.ts';

/** This shop has no accounts. An order's id cannot be guessed, so whoever has its URL counts as its buyer. */
const ORDER_PATH = /^\/orders\/([\da-f-]{19,36})(?:\/(pay|cancel))?$/;

const leftUnchanged = (id: string) => redirect(`/orders/${id}?unchanged`);

/** Gives a new or a known order its one payment, in the chosen coin. */
async function checkout(
  id: string,
  known: Order | null,
  coin: string | null,
  shop: Shop,
): Promise<Response> {
  const { till, stock, coins, ctx } = shop;
  if (coin !== null && !coins.includes(coin)) return notFoundPage();
  if (known && !isChangeable(known)) return leftUnchanged(id);
  if (!(await stock.reserve(id))) return soldOutPage();

  const { amount, currency } = known ?? PRODUCT;
  const method = coin ?? (known ? known.method : coins[0]);
  try {
    if (known && known.method !== method) await till.amend(id, { method }, { by: 'the buyer', ctx });
    const order = {
      id,
      amount,
      currency,
      method,
      returnUrl: `/orders/${id}`,
      data: { product: PRODUCT.name },
    };
    const { state } = await till.checkout(order, { ctx });
    return redirect(state === 'waiting' || state === 'queued' ? `/orders/${id}/pay` : `/orders/${id}`);
  } catch (error) {
    if (error instanceof TillError && error.code === 'not_allowed') return leftUnchanged(id);
    console.error(error);
    return checkoutFailedPage(id, coins);
  } finally {
    // If the order has not opened, no `onEnded` will come to free its unit.
    if (((await till.find(id))?.state ?? 'ended') === 'ended') await stock.release(id);
  }
}

/** With `revision`, the till refuses if money has come since the order was read. */
async function cancel(order: Order, { till, ctx }: Shop): Promise<Response> {
  const { id, revision } = order;
  if (isChangeable(order)) {
    await till.cancel(id, { revision, by: 'the buyer', ctx }).catch((error) => {
      if (!(error instanceof TillError) || error.code === 'unavailable') throw error;
    });
  }
  return (await till.find(id))?.cancelled ? redirect(`/orders/${id}`) : leftUnchanged(id);
}

async function route(request: Request, shop: Shop): Promise<Response> {
  const { till, stock, coins, staffPassword, ctx } = shop;
  const { pathname, searchParams } = new URL(request.url);
  if (pathname === '/') return frontPage(await stock.left(), coins);
  if (pathname === '/webhook') return till.webhook(request, { ctx });
  if (pathname.startsWith('/status/')) return till.status(request, { ctx });
  if (pathname === '/staff') {
    return staffPage({ till, authorize: basicAuth({ staff: staffPassword }) })(request, { ctx });
  }

  const [, id, action] = ORDER_PATH.exec(pathname) ?? [];
  if (!id) return notFoundPage();
  const order = await till.order(id, { ctx });
  if (request.method === 'POST' && !action) {
    return checkout(id, order, new URLSearchParams(await request.text()).get('coin'), shop);
  }
  if (!order) return notFoundPage();
  if (request.method === 'POST' && action === 'cancel') return cancel(order, shop);
  return action === 'pay'
    ? paymentPage(order, coins)
    : orderPage(order, coins, searchParams.has('unchanged'));
}

/** Answers every request but those for the panel's script. */
export const storefront = (request: Request, shop: Shop): Promise<Response> =>
  route(request, shop).catch((error) => {
    console.error(error);
    return unavailablePage();
  });
