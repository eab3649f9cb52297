/** A match in the player's words. */

import type { Prompt, Update, View } from "@quizkeep/client";
import {
  type DuelDecided,
  type Event,
  type Holding,
  type LandChosen,
  DuelVerdict,
} from "@quizkeep/client/api/game/v1/event";
import { SeatStatus } from "@quizkeep/client/api/game/v1/result";
import type { Land } from "@quizkeep/client/api/game/v1/setup";
import { type Key, local, number, seconds, t } from "../i18n/index.ts";
import { sitterName } from "../state/player_names.ts";

export interface Line {
  /** Its place among all the match's events. */
  index: number;
  text: string;
  /** Who acted. */
  seat?: number;
}

export const seatName = (view: View, seat: number) => sitterName(view.setup?.seats[seat], seat);
export const landName = (view: View, id = 0) =>
  local(view.setup?.map?.lands.find((land) => land.id === id)?.names);
export const isPlaying = (view: View, seat = view.seat) => view.seats[seat]?.status === SeatStatus.PLAYING;

/** Whether the open prompt is the reader's to move on. */
export const isAsked = (view: View) => Boolean(view.prompt?.seats.includes(view.seat)) && isPlaying(view);

export function questionsOf(updates: readonly Update[]): Prompt[] {
  return updates.flatMap(({ events }) =>
    events.flatMap(({ kind }) => (kind.case === "promptOpened" && kind.value.question ? [kind.value] : [])),
  );
}

/** The last `count` things worth telling, newest first. */
export function storyOf(view: View, updates: readonly Update[], count: number): Line[] {
  const events = updates.flatMap((update) => update.events);
  const lines: Line[] = [];
  for (let index = events.length - 1; index >= 0 && lines.length < count; index--) {
    const line = lineOf(view, events[index]!, updates);
    if (line) lines.push({ index, ...line });
  }
  return lines;
}

function lineOf(view: View, { kind }: Event, updates: readonly Update[]): Omit<Line, "index"> | undefined {
  const deed = (key: Key, { seat, land }: Pick<LandChosen, "seat" | "land">) => ({
    seat,
    text: t(key, { name: seatName(view, seat), land: landName(view, land) }),
  });
  switch (kind.case) {
    case "castlePlaced":
      return deed("story.castle", kind.value);
    case "landPicked":
      return deed("story.pick", kind.value);
    case "landMarked":
      return deed("story.mark", kind.value);
    case "repairBegan":
      return deed("story.repair", kind.value);
    case "towerRepaired":
      return deed("story.repaired", kind.value);
    case "attackDeclared":
      return deed("story.attack", { seat: kind.value.attacker, land: kind.value.land });
    case "castleFell":
      return deed("story.castleFell", { seat: kind.value.attacker, land: kind.value.land });
    case "seatOut":
      return deed("story.out", { seat: kind.value.seat, land: 0 });
    case "finished":
      return deed("story.won", { seat: kind.value.standings[0]?.seat ?? 0, land: 0 });
    case "duelDecided":
      return { text: verdictOf(view, kind.value) };
    case "diceRolled": {
      const rolls = kind.value.dice.map((die, seat) => `${seatName(view, seat)} ${die}`).join(", ");
      return { text: t("story.dice", { rolls }) };
    }
    case "answerLate":
      return { text: t("story.late", { time: seconds(kind.value.lateByMs) }) };
    case "questionClosed": {
      const { key, promptId } = kind.value;
      const question = questionsOf(updates).find((prompt) => prompt.id === promptId)?.question;
      if (!question) return;
      const answer = key.case === "rightOption" ? question.options[key.value] : number(key.value ?? 0);
      return { text: t("story.right", { answer: answer ?? "" }) };
    }
  }
}

export function verdictOf(view: View, { attack, verdict, siege }: DuelDecided): string {
  if (!attack || verdict === DuelVerdict.NOTHING_CHANGES) return t("story.nothing");
  if (verdict === DuelVerdict.DEFENDER_WINS)
    return t("story.held", { name: seatName(view, attack.defender) });
  return t(siege ? "story.towerFell" : "story.taken", {
    name: seatName(view, attack.attacker),
    land: landName(view, attack.land),
  });
}

/** All that the map shows of a land, for those who hear it. */
export function describeLand(view: View, land: Land, holding?: Holding): string {
  const facts = holding
    ? [
        seatName(view, holding.seat),
        holding.towers > 0 && t("towers", { n: holding.towers }),
        holding.ruins && t("land.ruins"),
        t("land.price", { n: holding.price }),
        holding.bonus > 0 && t("land.bonus", { n: holding.bonus }),
      ]
    : [t("land.free")];
  const names = land.neighbours.map((id) => landName(view, id)).join(", ");
  return `${local(land.names)}: ${facts.filter(Boolean).join(", ")}; ${t("land.borders", { names })}`;
}
