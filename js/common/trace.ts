/** Tells a user's `onTrace`. Tracing is an aid, so a hook that throws or rejects changes nothing. */
export function trace<Event>(onTrace: (event: Event) => unknown, event: Event): void {
  try {
    Promise.resolve(onTrace(event)).catch(() => {});
  } catch {
    // The hook threw before it returned a promise.
  }
}
