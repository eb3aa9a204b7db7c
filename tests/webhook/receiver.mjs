// A handler on a store in memory, for the handler's tests.
import { createVerifier, createWebhookHandler, memoryStore } from 'tillwatch/webhook';
import { statusAndText } from '../support/reply.mjs';
import { optionsFor, signedBy, toRequest } from './senders.mjs';

export const fail = () => Promise.reject(new Error('down'));
export const event = (body = '{"id":"evt_1"}', scheme = 'stripe') =>
  toRequest(signedBy(scheme, body, { now: Date.now() }));

/**
 * A handler that records its `runs` and `errors`. `onEvent` gets the number of the run, from 1, and
 * `faults(store)` replaces some of the store's methods.
 */
export function receiver({ onEvent = () => {}, faults, ...options } = {}) {
  const [runs, errors, store] = [[], [], memoryStore()];
  const handle = createWebhookHandler({
    verifier: createVerifier({ ...optionsFor('stripe'), maxBodyBytes: 100 }),
    store: { ...store, ...faults?.(store) },
    namespace: 'shop',
    onEvent: (_, context) => onEvent(runs.push(context)),
    onError: (error) => errors.push(error.code ?? error.message),
    ...options,
  });
  const deliver = (request = event(), context = undefined) => handle(request, context).then(statusAndText);
  return { handle, deliver, runs, errors, store };
}
