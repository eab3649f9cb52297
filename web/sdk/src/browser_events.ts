/** The events of a browser's tab. In Node the tab is never hidden, and no event fires. */

const isBrowser = typeof document !== "undefined";

export function isHidden(): boolean {
  return isBrowser && document.visibilityState === "hidden";
}

/** Listens to the window's events. Returns a function that unsubscribes. */
export function onWindowEvent(types: string[], listener: (event: Event) => void): () => void {
  if (!isBrowser) return () => {};
  for (const type of types) addEventListener(type, listener);
  return () => {
    for (const type of types) removeEventListener(type, listener);
  };
}

/** Calls the listener when the phone is unlocked, the tab is shown again, or the network returns. */
export function onWake(listener: (event: Event) => void): () => void {
  return onWindowEvent(["visibilitychange", "pageshow", "online"], (event) => {
    if (event.type === "online" || !isHidden()) listener(event);
  });
}
