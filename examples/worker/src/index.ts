import { checkout } from './checkout.js';
import { type Env, ordersOf } from './env.js';
import { frontPage, notFoundPage, orderPage, retryPage } from './pages.js';
import { settleOverdue } from './settle.js';
import { handleWebhook } from './webhook.js';

export { WebhookEvents } from 'tillwatch/cloudflare';
export { Orders } from './orders.js';

async function goToPayment(env: Env, orderId: string): Promise<Response> {
  try {
    // The cookie lets the payment page link back to /order.
    const cookie = `order=${orderId}; Path=/; HttpOnly; SameSite=Lax`;
    const headers = { location: await checkout(env, orderId), 'set-cookie': cookie };
    return new Response(null, { status: 303, headers });
  } catch (error) {
    console.error(error);
    return retryPage(orderId);
  }
}

export default {
  async fetch(request, env, ctx) {
    const { pathname } = new URL(request.url);
    if (pathname === '/') return frontPage();
    if (pathname === '/webhook') return handleWebhook(request, { env, ctx });

    const orderId =
      pathname === '/order'
        ? request.headers.get('cookie')?.match(/(?:^|; )order=([\da-f-]{36})/)?.[1]
        : pathname.match(/^\/orders\/([\da-f-]{36})$/)?.[1];
    if (!orderId) return notFoundPage();
    if (request.method === 'POST') {
      const response = goToPayment(env, orderId);
      // A browser hangs up on the first half of a double click.
      ctx.waitUntil(response);
      return response;
    }
    const order = await ordersOf(env).order(orderId);
    return order ? orderPage(order) : notFoundPage();
  },

  scheduled: (_controller, env) => settleOverdue(env),
} satisfies ExportedHandler<Env>;
