const EVENTS = ['visibilitychange', 'pageshow', 'focus', 'online'];

/** Calls `listener` whenever the buyer may have come back to the page, and returns the undo. */
export function onWakeUp(listener: () => void): () => void {
  const onEvent = ({ target, persisted }: Event & { persisted?: boolean }) => {
    // A control's `focus` is no return to the page, nor is the `pageshow` of an ordinary load.
    if (!(target instanceof Element) && persisted !== false && document.visibilityState !== 'hidden')
      listener();
  };
  // Capturing lets the window hear the document's event as well.
  for (const type of EVENTS) addEventListener(type, onEvent, true);
  return () => {
    for (const type of EVENTS) removeEventListener(type, onEvent, true);
  };
}
