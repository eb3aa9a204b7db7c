// A Worker that verifies a delivery and parses it, with each library.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { root } from '../scripts/run.mjs';

/** Ours is the first program of the manual's page, without its types. */
const [, documented] = readFileSync(join(root, 'docs/webhooks.md'), 'utf8').match(/^```ts\n([\s\S]*?)^```$/m);

/** The same Worker around `parse`, an expression that gives the event, and throws or is false for a forgery. */
const workerWith = (imports, parse) => `${imports}
export default {
  async fetch(request, { WEBHOOK_SECRET: secret }) {
    try {
      const body = await request.text();
      const event = ${parse};
      if (event) return new Response(\`received \${event.id}\`);
    } catch {}
    return new Response('refused', { status: 401 });
  },
};`;

/** For each library, the Worker's `source` and the `scheme` of the deliveries that it takes. */
export const verifyingWorkers = {
  'no library': { scheme: 'github', source: workerWith('', 'JSON.parse(body)') },
  tillwatch: { scheme: 'stripe', source: transformSync(documented, { loader: 'ts' }).code },
  stripe: {
    scheme: 'stripe',
    source: workerWith(
      "import Stripe from 'stripe';",
      "await Stripe.webhooks.constructEventAsync(body, request.headers.get('stripe-signature'), secret)",
    ),
  },
  octokit: {
    scheme: 'github',
    source: workerWith(
      "import { verify } from '@octokit/webhooks-methods';",
      "(await verify(secret, body, request.headers.get('x-hub-signature-256'))) && JSON.parse(body)",
    ),
  },
  standardwebhooks: {
    scheme: 'standard',
    source: workerWith(
      "import { Webhook } from 'standardwebhooks';",
      'new Webhook(secret).verify(body, Object.fromEntries(request.headers))',
    ),
  },
};
