// A fake of the parts of a browser's tab that the SDK uses. Import it before the SDK.
const page = new EventTarget();
globalThis.document = { visibilityState: "visible" };
globalThis.addEventListener = page.addEventListener.bind(page);
globalThis.removeEventListener = page.removeEventListener.bind(page);

export function setVisibility(state) {
  document.visibilityState = state;
  page.dispatchEvent(new Event("visibilitychange"));
}

export function goOnline() {
  page.dispatchEvent(new Event("online"));
}
