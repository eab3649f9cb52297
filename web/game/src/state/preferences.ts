import { Mode } from "@quizkeep/client";
import { storedSignal } from "./storage.ts";

export const MODES = [Mode.SHORT, Mode.ONE_ON_ONE, Mode.CAMPAIGN, Mode.LONG];

export const mode = storedSignal("mode", MODES, Mode.SHORT);
export const declineBots = storedSignal("declineBots", [false, true], false);
