import type { Match, View } from "@quizkeep/client";
import { DuelVerdict, type Event } from "@quizkeep/client/api/game/v1/event";
import { player } from "../api.ts";
import { isPlaying } from "./descriptions.ts";
import { play, type SoundName } from "./sounds.ts";

/** An update that is older than this was held up, as by a sleeping phone. */
const STALE_MS = 3000;

/** Plays the sounds of a match's events as they happen, but not of those that a new connection catches up on. */
export function playSoundsOf(match: Match): () => void {
  let wasLive = false;
  return match.subscribe((view, updates) => {
    const events = updates
      .filter(({ atMs }) => wasLive && player.serverTimeMs() - Number(atMs) < STALE_MS)
      .flatMap((update) => update.events);
    play(...new Set(events.flatMap((event) => soundOf(view, event) ?? [])));
    wasLive = match.connection === "live";
  });
}

function soundOf(view: View, { kind }: Event): SoundName | undefined {
  switch (kind.case) {
    case "promptOpened":
      return kind.value.seats.includes(view.seat) && isPlaying(view) ? "turn" : undefined;
    case "questionClosed": {
      const own = kind.value.answers.find(({ seat }) => seat === view.seat);
      return own && (own.right ? "right" : "wrong");
    }
    case "duelDecided":
      return kind.value.siege && kind.value.verdict === DuelVerdict.ATTACKER_WINS ? "tower" : undefined;
    case "castleFell":
      return "castle";
  }
}
