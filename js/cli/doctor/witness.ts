import type { Provider, ProviderPayment } from '../../till/provider/types.js';

/** What passed between the till and the provider, of which an order shows only a part. */
export interface Seen {
  reference?: string;
  paymentId?: string;
  /** The answer to the first read. */
  read?: ProviderPayment;
}

/** The same provider, which notes in `seen` what it is asked and answers. */
export function witnessed(provider: Provider, seen: Seen): Provider {
  const noting: Pick<Provider, 'create' | 'read'> = {
    async create(request) {
      seen.reference = request.reference;
      const made = await provider.create(request);
      seen.paymentId = made?.id;
      return made;
    },
    async read(id, context) {
      const payment = await provider.read(id, context);
      seen.read ??= payment;
      return payment;
    },
  };
  // The provider may be frozen, or an instance of a class with private fields.
  return new Proxy(
    { ...provider, ...noting },
    {
      get(_, name) {
        const member = Reflect.get(Object.hasOwn(noting, name) ? noting : provider, name);
        return typeof member === 'function' ? member.bind(provider) : member;
      },
    },
  );
}
