// An example shop and two providers on loopback, with a bar on each page that plays the buyer and the network.
import { answerBar, STAFF, VOUCHER, withBar } from './bar.mjs';
import { forward, serve } from './http.mjs';
import { startLnbitsProvider } from './lnbits-provider.mjs';
import { Network } from './network.mjs';
import { startSandboxProvider } from './sandbox-provider.mjs';
import { startStripeProvider } from './stripe-provider.mjs';

/**
 * `startShop(settings)` runs an example, and resolves with its `url` and `close`. Cards go to an imitation of Stripe.
 * The other provider is the sandbox, or with `lnbits` a real LNbits.
 */
export async function startDemo(startShop, { lnbits = false, port = 0 } = {}) {
  let answer = () => new Response('The demo is starting. Reload in a moment.', { status: 503 });
  const { url, close } = await serve((request) => answer(request), port);
  const providers = {
    card: startStripeProvider(`${url}/webhook/card`),
    ...(lnbits
      ? { lightning: await startLnbitsProvider() }
      : { crypto: startSandboxProvider(`${url}/webhook/crypto`) }),
  };
  const network = new Network(providers);
  const settings = {
    SHOP_URL: url,
    VOUCHER,
    OWNER_PASSWORD: STAFF.owner.password,
    SUPPORT_PASSWORD: STAFF.support.password,
    ...(await network.serveProviders()),
  };
  const shop = await startShop(settings);
  const toShop = (request) => forward(request, shop.url);

  answer = async (request) => {
    const [, first, second] = new URL(request.url).pathname.split('/');
    if (first === 'demo') return answerBar(request, network, shop);
    if (first === 'webhook') return network.carryWebhook(request, second, toShop);
    // The staff page runs no script, so it could not run the bar's.
    return first === 'staff' ? toShop(request) : withBar(await toShop(request), request);
  };

  return {
    url,
    providers,
    network,
    settings,
    shop,
    async close() {
      close();
      await shop.close();
      await network.close();
    },
  };
}
