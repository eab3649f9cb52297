import { effect, type Signal, signal } from "@preact/signals";
import type { Store } from "@quizkeep/client";

/** `localStorage`, or memory if the browser forbids it. In memory, the session ends when the tab closes. */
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

/** Returns a signal that holds one of `choices` and survives a reload. */
export function storedSignal<Choice>(key: string, choices: readonly Choice[], first: Choice): Signal<Choice> {
  const kept = store.getItem(`quizkeep.${key}`);
  const choice = signal(choices.find((each) => String(each) === kept) ?? first);
  effect(() => store.setItem(`quizkeep.${key}`, String(choice.value)));
  return choice;
}
