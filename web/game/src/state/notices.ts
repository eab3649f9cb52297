import { signal } from "@preact/signals";
import { errorText } from "../i18n/index.ts";

const SHOWN_MS = 5000;
let timer: ReturnType<typeof setTimeout>;

/** The one short message that floats over the page. */
export const notice = signal<{ text: string; isError: boolean }>();

export function showNotice(text: string, isError = false): void {
  notice.value = { text, isError };
  clearTimeout(timer);
  timer = setTimeout(() => (notice.value = undefined), SHOWN_MS);
}

export const showError = (error: unknown) => showNotice(errorText(error), true);
