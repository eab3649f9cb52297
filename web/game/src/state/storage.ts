import { effect, type Signal, signal } from "@preact/signals";
import type { Store } from "@quizkeep/client";

/** `localStorage`, or memory where the browser forbids it: the game then lasts as long as its tab. */
export const store: Store = (() => {
  try {
    localStorage.setItem("quizkeep.probe", "");
    localStorage.removeItem("quizkeep.probe");
    return localStorage;
  } catch {
    const items = new Map<string, string>();
    return {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => items.set(key, value),
      removeItem: (key) => items.delete(key),
    };
  }
})();

/** One of `choices`, kept through reloads. */
export function remembered<Choice>(key: string, choices: readonly Choice[], first: Choice): Signal<Choice> {
  const kept = store.getItem(`quizkeep.${key}`);
  const choice = signal(choices.find((each) => String(each) === kept) ?? first);
  effect(() => store.setItem(`quizkeep.${key}`, String(choice.value)));
  return choice;
}
