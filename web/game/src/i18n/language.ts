/** The player's language, and its words. The two change together, so no screen is ever between languages. */

import { computed, effect, signal } from "@preact/signals";
import { browserLanguage, closestLanguage, directionOf } from "@quizkeep/shared/languages";
import { fetchWords, untilLoaded } from "@quizkeep/shared/pack";
import { store } from "../state/storage.ts";

const STORED = "quizkeep.language";

let wanted = closestLanguage(store.getItem(STORED) ?? "") ?? browserLanguage;
const loaded = signal({ tag: wanted, words: await untilLoaded(() => fetchWords(wanted)) });

export const language = computed(() => loaded.value.tag);
export const direction = computed(() => directionOf(language.value));
export const words = computed(() => loaded.value.words);

effect(() => void Object.assign(document.documentElement, { lang: language.value, dir: direction.value }));

/** Changes the language once its words have arrived, unless another was chosen since. A failure changes nothing. */
export async function changeLanguage(tag: string): Promise<void> {
  wanted = tag;
  const next = tag === language.value ? loaded.value : { tag, words: await fetchWords(tag) };
  if (wanted !== tag) return;
  loaded.value = next;
  store.setItem(STORED, tag);
}
