import { getEventListeners } from 'node:events';
import { watchPayment } from 'tillwatch';
import { fakeClock } from '../../../harness/clock.mjs';

export const status =
  (name, more = {}, init = {}) =>
  () =>
    Response.json({ status: name, ...more }, init);
export const failure = (code, headers) => () => new Response('<html>', { status: code, headers });
export const dropped = () => Promise.reject(new TypeError('Failed to fetch'));

/**
 * A page on a virtual clock. Its server gives `replies` in turn, and then the last one for ever.
 * `requests` holds each one's `url`, `init` and start, `at`.
 */
export function fakePage(t, ...replies) {
  const clock = fakeClock(t);
  const [window, document] = [new EventTarget(), new EventTarget()];
  const requests = [];
  Object.assign(globalThis, { window, document });
  t.after(() => Object.assign(globalThis, { window: undefined, document: undefined }));
  t.mock.method(globalThis, 'fetch', async (url, init) => {
    requests.push({ url, init, at: performance.now() });
    return (replies.length > 1 ? replies.shift() : replies[0])(init);
  });

  return {
    clock,
    requests,
    gaps: () => requests.slice(1).map(({ at }, index) => at - requests[index].at),
    fire: (name, more) => window.dispatchEvent(Object.assign(new Event(name), more)),
    setVisibility(visibilityState) {
      Object.assign(document, { visibilityState }).dispatchEvent(new Event('visibilitychange'));
    },
    /** How many timers and listeners there are. */
    leftovers: () =>
      ['online', 'focus', 'pageshow', 'visibilitychange'].flatMap((name) =>
        [window, document].flatMap((target) => getEventListeners(target, name)),
      ).length + clock.countTimers(),
    /** Starts a watch, and lets its first reply arrive. `seen` holds every snapshot. */
    async watch(options) {
      const watch = watchPayment({ baseUrl: 'https://pay.invalid', token: 'tok', ...options });
      const seen = [];
      const unsubscribe = watch.subscribe((snapshot) => seen.push(snapshot));
      t.after(watch.stop);
      await clock.tickAsync(0);
      return Object.assign(watch, { seen, unsubscribe, phases: () => seen.map(({ phase }) => phase) });
    },
  };
}
