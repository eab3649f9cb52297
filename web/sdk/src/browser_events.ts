/** What a browser tells of its tab. In Node nothing is ever hidden, and nothing wakes. */

const isPage = typeof document !== "undefined";

export function isHidden(): boolean {
  return isPage && document.visibilityState === "hidden";
}

/** Hears a window's events until the returned function is called. */
export function onPage(types: string[], listener: (event: Event) => void): () => void {
  if (!isPage) return () => {};
  for (const type of types) addEventListener(type, listener);
  return () => {
    for (const type of types) removeEventListener(type, listener);
  };
}

/** Hears the phone being unlocked, the tab coming back, or the network returning. */
export function onWake(listener: () => void): () => void {
  return onPage(["visibilitychange", "pageshow", "online"], () => isHidden() || listener());
}
