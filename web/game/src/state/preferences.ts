import { Mode } from "@quizkeep/client";
import { remembered } from "./storage.ts";

export const MODES = [Mode.SHORT, Mode.ONE_ON_ONE, Mode.CAMPAIGN, Mode.LONG];

export const mode = remembered("mode", MODES, Mode.SHORT);
export const declineBots = remembered("declineBots", [false, true], false);
