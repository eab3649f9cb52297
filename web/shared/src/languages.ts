/** Chooses among the pack's languages. */

import { pack } from "./pack.ts";

const RIGHT_TO_LEFT_SCRIPTS = ["Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"];

export const LANGUAGE_TAGS = pack.languages.map(({ tag }) => tag);

const baseOf = (tag: string) => tag.toLowerCase().replace(/-.*/, "");

/** Finds a tag among `tags`, or else its base language, or else another region's form of that language. */
export function closestLanguage(wanted: string, tags = LANGUAGE_TAGS): string | undefined {
  const related = tags.filter((tag) => baseOf(tag) === baseOf(wanted));
  const find = (name: string) => related.find((tag) => tag.toLowerCase() === name);
  return find(wanted.toLowerCase()) ?? find(baseOf(wanted)) ?? related[0];
}

/** The pack's language that this browser's user reads best. */
export const browserLanguage =
  navigator.languages.map((tag) => closestLanguage(tag)).find(Boolean) ?? pack.fallbackLanguage;

/** Picks one of the translations that the server sent: in this language, or in the pack's fallback, or any. */
export function inLanguage<Text>(language: string, texts: Record<string, Text> = {}): Text | undefined {
  const tags = Object.keys(texts).sort(); // The server sends them in no fixed order.
  const tag = closestLanguage(language, tags) ?? closestLanguage(pack.fallbackLanguage, tags) ?? tags[0];
  return tag === undefined ? undefined : texts[tag];
}

/** Returns the direction in which one of the pack's languages is written. */
export function directionOf(language: string): "ltr" | "rtl" {
  const { script = "" } = new Intl.Locale(language).maximize();
  return RIGHT_TO_LEFT_SCRIPTS.includes(script) ? "rtl" : "ltr";
}
