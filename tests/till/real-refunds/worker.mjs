import { d1Store, durableObjectStore } from 'tillwatch/cloudflare';
import { shopRoutes } from '../../../harness/real-shop/routes.mjs';
import { refundingProvider } from './provider.mjs';

export { OpenObject } from '../../../harness/real-shop/worker.mjs';

export default {
  fetch(request, { KIND, DB, EVENTS }, ctx) {
    const store = KIND === 'd1' ? d1Store(DB) : durableObjectStore(EVENTS);
    const provider = refundingProvider(store.records('provider'));
    return shopRoutes(store, { provider, onError() {}, onProblem() {} })(request, ctx);
  },
};
