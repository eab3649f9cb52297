import { signal } from "@preact/signals";
import { refusal } from "../i18n/index.ts";

const SHOWN_MS = 5000;
let timer: ReturnType<typeof setTimeout>;

/** The one short message that floats over the page. */
export const notice = signal<{ text: string; isBad: boolean }>();

export function tell(text: string, isBad = false): void {
  notice.value = { text, isBad };
  clearTimeout(timer);
  timer = setTimeout(() => (notice.value = undefined), SHOWN_MS);
}

export const complain = (error: unknown) => tell(refusal(error), true);
