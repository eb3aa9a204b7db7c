// The shop's pages, for any runtime that speaks `Request` and `Response`.
import { redirect } from './html.ts';
import {
  checkoutFailedPage,
  frontPage,
  notFoundPage,
  orderPage,
  PRODUCT,
  paymentPage,
  unavailablePage,
} from './pages.ts';
import type { Shop } from './shop.ts';
import { staffPage } from './staff.ts';

/** However often it is called for one id, the buyer gets one payment. */
async function checkout(id: string, { till, ctx }: Shop): Promise<Response> {
  const { name, amount, currency } = PRODUCT;
  try {
    const { state } = await till.checkout(
      { id, amount, currency, returnUrl: `/orders/${id}`, data: { product: name } },
      { ctx },
    );
    return redirect(state === 'waiting' || state === 'queued' ? `/orders/${id}/pay` : `/orders/${id}`);
  } catch (error) {
    console.error(error);
    return checkoutFailedPage(id);
  }
}

async function route(request: Request, shop: Shop): Promise<Response> {
  const { till, ctx } = shop;
  const { pathname } = new URL(request.url);
  if (pathname === '/') return frontPage();
  if (pathname === '/staff') return staffPage(request, shop);
  if (pathname.startsWith('/status/')) return till.status(request, { ctx });

  // This shop has no accounts. An order's id cannot be guessed, so whoever has its URL counts as its buyer.
  const [, id, paySuffix] = pathname.match(/^\/orders\/([\da-f-]{36})(\/pay)?$/) ?? [];
  if (!id) return notFoundPage();
  if (request.method === 'POST') return checkout(id, shop);
  const order = await till.order(id, { ctx });
  if (!order) return notFoundPage();
  return paySuffix ? paymentPage(order) : orderPage(order);
}

/** Answers every request but those for the webhook and the panel's script. */
export const storefront = (request: Request, shop: Shop): Promise<Response> =>
  route(request, shop).catch((error) => {
    console.error(error);
    return unavailablePage();
  });
