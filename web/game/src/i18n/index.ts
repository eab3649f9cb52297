/** The game's texts, which are ICU messages, and the formats of numbers and times in the player's language. */

import { Mode, Reason, Refused } from "@quizkeep/client";
import { inLanguage } from "@quizkeep/shared/languages";
import { pack } from "@quizkeep/shared/pack";
import { type Formatters, IntlMessageFormat } from "intl-messageformat";
import type builtInWords from "../../../../src/quizkeep/pack/builtin/words/en.json";
import { direction, language, words } from "./language.ts";

export { changeLanguage, language } from "./language.ts";

/** The gateway fills every language's gaps, so the built-in pack's keys always have a text. */
export type Key = keyof typeof builtInWords;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc]/;

/** Only numbers of five digits or more are grouped, so that years stay whole. */
const numberFormat = (options?: Intl.NumberFormatOptions) =>
  new Intl.NumberFormat(language.value, { useGrouping: "min2", ...options });

const formatters: Formatters = {
  getNumberFormat: (_, options) => numberFormat(options as Intl.NumberFormatOptions),
  getDateTimeFormat: (...args) => new Intl.DateTimeFormat(...args),
  getPluralRules: (...args) => new Intl.PluralRules(...args),
};

/**
 * Returns a text in the player's language. It is empty for an enum value that is newer than this page. A message that
 * cannot be formatted is shown as it is written, so that one slip does not take the whole screen with it.
 */
export function t(key: Key, values: Record<string, string | number> = {}): string {
  const text = words.value[key];
  if (!text) return "";
  const isolated = Object.entries({ game: pack.name, ...values }).map(([name, value]) => [
    name,
    isolate(value),
  ]);
  try {
    const message = new IntlMessageFormat(text, language.value, undefined, { formatters, ignoreTag: true });
    const formatted = message.format(Object.fromEntries(isolated)) as string;
    // Read from the right, an untranslated "Ana takes Cluj" would become "Cluj takes Ana".
    return direction.value === "rtl" && !RIGHT_TO_LEFT.test(text) ? `\u2066${formatted}\u2069` : formatted;
  } catch (error) {
    console.warn(`The message ${key} is faulty.`, error);
    return text;
  }
}

/** Wraps a text, such as a name, wherever its direction may differ from that of the sentence around it. */
const isolate = (value: string | number) =>
  typeof value === "string" && (direction.value === "rtl" || RIGHT_TO_LEFT.test(value))
    ? `\u2068${value}\u2069`
    : value;

/**
 * Returns the name of an enum's value. When a key is built from it, the compiler checks that every value has a text.
 */
export function enumName<Enum extends object>(values: Enum, value: Enum[keyof Enum]) {
  return (values as Record<number, unknown>)[value as number] as Exclude<keyof Enum & string, "UNSPECIFIED">;
}

/** Returns an enum's values, except UNSPECIFIED. */
export function enumValues<Enum extends object>(values: Enum) {
  return Object.values(values).filter((value) => value > 0) as Enum[keyof Enum][];
}

/** Picks the player's language from texts that the server sent. */
export const localText = (texts?: Record<string, string>) => inLanguage(language.value, texts) ?? "";

export const modeName = (mode: Mode) => t(`mode.${enumName(Mode, mode)}`);

export function category(id: string): string {
  return t(`category.${id}` as Key) || id;
}

export function formatNumber(value: number | bigint, options: Intl.NumberFormatOptions = {}): string {
  return numberFormat(options).format(value);
}

export const formatSigned = (value: number) =>
  formatNumber(value, { signDisplay: "exceptZero" }).replace("-", "−");

export const formatSeconds = (ms: number) =>
  t("seconds", { n: formatNumber(ms / 1000, { minimumFractionDigits: 3 }) });

/** Formats a duration, such as 0:07 or 2:59:30. */
export function formatDuration(ms: number): string {
  const total = Math.max(0, Math.ceil(ms / 1000));
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  const two = (part: number) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(total % 60)}`;
}

export function formatDateTime(atMs: number | bigint): string {
  const date = new Date(Number(atMs));
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(language.value, {
    year,
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

/** A failure for which the game has a better sentence than that of its reason. */
export class ExplainedError extends Error {
  constructor(readonly key: Key) {
    super(key);
  }
}

/** Returns a sentence that tells the player why something failed. */
export function errorText(error: unknown): string {
  if (error instanceof ExplainedError) return t(error.key);
  if (!(error instanceof Refused)) reportError(error);
  const { reason = Reason.INTERNAL, metadata = {} } = error instanceof Refused ? error : {};
  const time = metadata.until_ms ? formatDateTime(Number(metadata.until_ms)) : "";
  const aboutField = reason === Reason.INVALID_ARGUMENT && t(`invalid.${metadata.field}` as Key);
  return aboutField || t(`refusal.${enumName(Reason, reason)}`, { time }) || t("refusal.INTERNAL");
}
