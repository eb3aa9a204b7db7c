// The shop's routes, for any runtime that speaks `Request` and `Response`.
import { basicAuth, staffPage } from 'tillwatch/staff';
import { buy, cancel } from './buying.ts';
import { waysOf } from './gateway.ts';
import { linkIn, newLink, rememberedLink } from './link.ts';
import { frontPage, notFoundPage, orderPage, paymentPage, unavailablePage } from './pages.ts';
import { type Shop, TIME_ZONE } from './shop.ts';

function backOffice(request: Request, { till, settings, ctx }: Shop): Promise<Response> {
  // The owner can do everything, and support can only look. Without a password, an account is closed.
  const authorize = basicAuth({
    owner: settings.OWNER_PASSWORD,
    support: { password: settings.SUPPORT_PASSWORD, can: [] },
  });
  return staffPage({ till, authorize, timeZone: TIME_ZONE })(request, { ctx });
}

async function route(request: Request, shop: Shop): Promise<Response> {
  const { till, stock, ctx } = shop;
  const { pathname, searchParams: query } = new URL(request.url);
  const [, first, second = ''] = pathname.split('/');
  if (first === 'status') return till.status(request, { ctx });
  if (first === 'staff' && !second) return backOffice(request, shop);
  if (first === 'webhook' && till.providers.includes(second)) {
    return till.webhook(request, { provider: second, ctx });
  }

  const ways = waysOf(till);
  if (pathname === '/') {
    const [next, remembered, left] = await Promise.all([newLink(), rememberedLink(request), stock.left()]);
    const latest = remembered && (await till.find(remembered.id)) ? remembered : null;
    return frontPage({ next, latest, left, ways }, query);
  }

  const named = await linkIn(pathname);
  if (!named) return notFoundPage();
  const { id, link } = named;
  const action = `${request.method} ${pathname.slice(link.length)}`.trim();
  if (action === 'POST') return buy(named, new URLSearchParams(await request.text()), shop);
  const order = await till.order(id, { ctx });
  if (!order) return notFoundPage();
  if (action === 'POST /cancel') return cancel(order, link, shop);
  if (action === 'GET /pay') return paymentPage({ order, link, ways });
  return orderPage({ order, link, ways }, query);
}

/** Answers every request but those for the panel's script. */
export const storefront = (request: Request, shop: Shop): Promise<Response> =>
  route(request, shop).catch((error) => {
    console.error(error);
    return unavailablePage();
  });
