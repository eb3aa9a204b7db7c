// Shops for the doctor to examine. Each touch of a store or a hook, and each create, is printed.
import { dedyx, xh } from 'tillwatch/merchant';
import { btcpay } from 'tillwatch/providers';
import { createSandbox } from 'tillwatch/sandbox';
import { FIELDS } from '../../../harness/till.mjs';
import { imitateBtcpay } from '../../providers/imitations/btcpay.mjs';

const touched = () => console.log('TOUCHED THE SHOP');

/** As a pool of connections would. */
setInterval(() => {}, 1000);

/** A till's options for the sandbox. `changes` are to the provider's. */
export function sandboxShop(changes, provider = 'dedyx') {
  const sandbox = createSandbox({ provider });
  function fetch(url, init) {
    if (init.method === 'POST' && url.endsWith('/payments')) console.log('CREATE');
    return sandbox.fetch(url, init);
  }
  const client = { dedyx, xh }[provider]({ ...sandbox.credentials, fetch });
  return {
    provider: client.provider({ fields: FIELDS, body: (_, { quote }) => quote, ...changes }),
    store: { records: touched, claim: touched, release: touched },
    namespace: 'shop',
    ...{
      onPaid: touched,
      onEnded: touched,
      onRefund: touched,
      onProblem: touched,
      onError: touched,
      onTrace: touched,
    },
  };
}

/** A provider whose every payment passes through `edit`. */
export function btcpayShop(edit = (payment) => payment) {
  const provider = btcpay(imitateBtcpay().options);
  return {
    ...provider,
    create(request) {
      console.log('CREATE');
      return provider.create(request).then(edit);
    },
    read: (id, context) => provider.read(id, context).then(edit),
  };
}

export { FIELDS };
