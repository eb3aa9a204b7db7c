// The smallest Worker that verifies a delivery with each library.

export const secret = btoa('words that stand for a benchmark secret');

/** An import, a scheme, and an expression that is truthy if `request` verifies. */
const parts = {
  'no library': ['', 'github', 'await request.text()'],
  tillwatch: [
    "import { createVerifier } from 'tillwatch/webhook';",
    'stripe',
    "await createVerifier({ scheme: 'stripe', secret }).verify(request)",
  ],
  stripe: [
    "import Stripe from 'stripe';",
    'stripe',
    "await Stripe.webhooks.constructEventAsync(await request.text(), request.headers.get('stripe-signature'), secret)",
  ],
  octokit: [
    "import { verify } from '@octokit/webhooks-methods';",
    'github',
    "await verify(secret, await request.text(), request.headers.get('x-hub-signature-256'))",
  ],
  standardwebhooks: [
    "import { Webhook } from 'standardwebhooks';",
    'standard',
    'new Webhook(secret).verify(await request.text(), Object.fromEntries(request.headers))',
  ],
};

/** For each library, the Worker's `source` and the `scheme` of the deliveries that it takes. */
export const verifyingWorkers = Object.fromEntries(
  Object.entries(parts).map(([name, [imports, scheme, verifies]]) => {
    const fetch = `async fetch(request) { return new Response(null, { status: ${verifies} ? 204 : 401 }); }`;
    return [name, { scheme, source: `${imports} const secret = '${secret}'; export default { ${fetch} };` }];
  }),
);
