/** The functions that the pages and the SDK use, and that Safari has only from version 16. Import this first. */

function provide(owner: object, name: string, value: unknown): void {
  if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

provide(AbortSignal, "timeout", (ms: number) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException("The time is up.", "TimeoutError")), ms);
  return controller.signal;
});

provide(Array.prototype, "toSorted", function <Item>(this: Item[], order?: (a: Item, b: Item) => number) {
  return [...this].sort(order);
});

provide(Array.prototype, "toReversed", function (this: unknown[]) {
  return [...this].reverse();
});
