/** How far the player has read or dismissed something, as this browser remembers it. */

import { signal } from "@preact/signals";
import { playerId } from "./session.ts";
import { store } from "./storage.ts";

/** Returns a number that only rises, and survives a reload. It is 0 for any player but the last who raised it. */
function storedMark(name: string) {
  const key = `quizkeep.${name}`;
  const stored = signal(store.getItem(key) ?? "");
  return {
    get value(): number {
      const [owner, mark] = stored.value.split(" ");
      return (owner === playerId.value && Number(mark)) || 0;
    },
    raise(mark: number): void {
      if (mark > this.value) store.setItem(key, (stored.value = `${playerId.value} ${mark}`));
    },
  };
}

/** When support gave the latest verdict that the player has seen. */
export const repliesReadUntilMs = storedMark("repliesRead");
/** The level at which a guest last put off keeping their account. */
export const keepingPutOffAtLevel = storedMark("keepingPutOff");
