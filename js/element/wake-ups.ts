/** The events by which a buyer may come back to the page. The window hears them all while capturing. */
export const WAKE_UP_EVENTS = ['visibilitychange', 'pageshow', 'focus', 'online'];

/** A control's `focus` is no return to the page, nor is the `pageshow` of an ordinary load. */
export const isWakeUp = ({ target, persisted }: Event & { persisted?: boolean }): boolean =>
  !(target instanceof Element) && persisted !== false && document.visibilityState !== 'hidden';
