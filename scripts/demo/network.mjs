// What lies between the demo's shop and its providers. It can take a provider down, and lose an order's webhooks.
import { serve } from './http.mjs';

/**
 * A provider has:
 *
 * - `title`, and `settings(url)` for a shop that reaches it at `url`;
 * - `answer(request)`, which is its server, `close()`, and perhaps `note()` for the bar;
 * - `payments()`, each with `ids` (its own first, then others that its webhooks name), `order`, `createdAt`, `label`,
 *   and `actions`: a function under the name of each button.
 */
export class Network {
  /** The names of the providers that are down. */
  down = new Set();
  /** The orders whose webhooks are lost. */
  losing = new Set();
  /** Each webhook's `order` and `provider`, and the `status` of the shop's reply, or `null` if it was lost. */
  deliveries = [];
  #servers = [];

  constructor(providers) {
    this.providers = providers;
  }

  /** Gives each provider an address, and resolves with the shop's settings for them all. */
  async serveProviders() {
    const settings = {};
    for (const [name, provider] of Object.entries(this.providers)) {
      const server = await serve((request) =>
        this.down.has(name) ? new Response('Service Unavailable', { status: 503 }) : provider.answer(request),
      );
      this.#servers.push(server);
      Object.assign(settings, provider.settings(server.url));
    }
    return settings;
  }

  /** An order's payments at every provider, oldest first. */
  paymentsOf(order) {
    return Object.values(this.providers)
      .flatMap((provider) => provider.payments().filter((payment) => payment.order === order))
      .sort((a, b) => a.createdAt - b.createdAt);
  }

  async carryWebhook(request, name, toShop) {
    if (!Object.hasOwn(this.providers, name)) return toShop(request);
    const provider = this.providers[name];
    const words = new Set((await request.clone().text()).match(/[\w-]+/g));
    const { order } = provider.payments().find(({ ids }) => ids.some((id) => words.has(id))) ?? {};
    const reply = this.losing.has(order) || this.down.has(name) ? null : await toShop(request);
    this.deliveries.push({ order, provider: provider.title, status: reply?.status ?? null });
    // The provider takes a lost webhook for delivered, so it never comes again.
    return reply ?? new Response();
  }

  async close() {
    for (const server of this.#servers) server.close();
    for (const provider of Object.values(this.providers)) await provider.close();
  }
}
