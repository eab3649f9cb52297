import { Mode } from "@quizkeep/client";
import { storedSignal } from "./storage.ts";

export const MODES = [Mode.SHORT, Mode.ONE_ON_ONE, Mode.CAMPAIGN, Mode.LONG];

/** How many play each mode, and for about how long. */
export const TYPICAL: Record<number, { players: number; minutes: number }> = {
  [Mode.SHORT]: { players: 3, minutes: 8 },
  [Mode.ONE_ON_ONE]: { players: 2, minutes: 6 },
  [Mode.CAMPAIGN]: { players: 3, minutes: 9 },
  [Mode.LONG]: { players: 3, minutes: 11 },
};

export const mode = storedSignal("mode", MODES, Mode.SHORT);
export const muted = storedSignal("muted", [false, true], false);
export const declineBots = storedSignal("declineBots", [false, true], false);
