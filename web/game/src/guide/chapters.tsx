/** What the guide says of a mode. It leaves out whatever the numbers switch off. */

import { Mode } from "@quizkeep/client";
import type { Settings } from "@quizkeep/client/api/game/v1/settings";
import type { GameMap } from "@quizkeep/client/api/game/v1/setup";
import type { ComponentChildren } from "preact";
import { formatNumber, type Key, t } from "../i18n/index.ts";
import { exampleMatch } from "./example_match.ts";
import * as pictures from "./pictures.tsx";

export interface Rules {
  mode: Mode;
  settings: Settings;
  map: GameMap;
}

interface Chapter {
  title: Key;
  picture: ComponentChildren;
  paragraphs: (string | false)[];
}

const seconds = (ms: number) =>
  t("seconds", { n: formatNumber(ms / 1000, { maximumFractionDigits: 1 }) }).replace(" ", "\u00a0");

/** Returns a text about a number, unless that is 0. */
const unlessZero = (key: Key, n: number) => n > 0 && t(key, { n });

export function chapters(rules: Rules): Chapter[] {
  const { mode, settings } = rules;
  const { castleTowers, castleWorth } = settings;
  const { choiceMs, numericMs, warTurnMs } = settings.timers!;
  const { repairs, fiftyFiftyHints, audienceHints } = settings.standard!;
  const isCampaign = mode === Mode.CAMPAIGN;
  const match = exampleMatch(rules);
  const castleSite = isCampaign ? "inTurn" : mode === Mode.ONE_ON_ONE ? "byQuestion" : "byLot";
  const all: (Chapter | false)[] = [
    {
      title: "guide.goal",
      picture: <pictures.SharedMap match={match} />,
      paragraphs: [
        t("guide.goal.text", { n: match.seats.length }),
        t("guide.castle", { towers: t("towers", { n: castleTowers }), n: castleWorth }),
        t(`guide.castle.${castleSite}`),
      ],
    },
    {
      title: "guide.questions",
      picture: <pictures.Guesses match={match} />,
      paragraphs: [
        t("guide.numeric", { time: seconds(numericMs) }),
        t("guide.choice", { time: seconds(choiceMs) }),
      ],
    },
    {
      title: "phase.FREE_LANDS",
      picture: <pictures.Picking match={match} />,
      paragraphs: sharingOut(rules),
    },
    {
      title: "phase.WAR",
      picture: <pictures.Turns match={match} />,
      paragraphs: [t("guide.war", { n: match.rounds.length }), t("guide.turn", { time: seconds(warTurnMs) })],
    },
    {
      title: "guide.duels",
      picture: <pictures.Attack match={match} />,
      paragraphs: [t("guide.duel"), t("guide.duel.tie")],
    },
    {
      title: "guide.towers",
      picture: <pictures.Castles seat={1} towers={[3, 1, 0]} />,
      paragraphs: [t("guide.siege"), t("guide.siege.won")],
    },
    castleTowers > 1 &&
      (isCampaign || repairs > 0) && {
        title: "guide.repairs",
        picture: <pictures.Castles seat={0} towers={[1, 2, 3]} />,
        paragraphs: [
          t("guide.repair"),
          isCampaign ? t("guide.repair.unlimited") : t("guide.repair.limit", { n: repairs }),
        ],
      },
    !isCampaign &&
      fiftyFiftyHints + audienceHints > 0 && {
        title: "guide.hints",
        picture: <pictures.Hint match={match} isAudience={audienceHints > 0} />,
        paragraphs: [
          t("guide.hint"),
          unlessZero("guide.hint.FIFTY_FIFTY", fiftyFiftyHints),
          unlessZero("guide.hint.AUDIENCE", audienceHints),
        ],
      },
    {
      title: "guide.score",
      picture: <pictures.Score match={match} />,
      paragraphs: [t("guide.score.text"), ...scoring(rules)],
    },
  ];
  return all.filter((chapter) => chapter !== false);
}

function sharingOut({ mode, settings }: Rules): Chapter["paragraphs"] {
  const choosing = t("guide.border", { time: seconds(settings.timers!.pickMs) });
  if (mode === Mode.CAMPAIGN) {
    const { conquestRounds, markedLandWorth, freeLandWorth } = settings.campaign!;
    const conquest = conquestRounds ? [t("guide.marks", { n: markedLandWorth }), choosing] : [];
    return [...conquest, t("guide.leftOver", { n: freeLandWorth })];
  }
  if (mode === Mode.ONE_ON_ONE) {
    const { winnerPicks, loserPicks } = settings.oneOnOne!;
    return [...picks(winnerPicks, loserPicks), choosing, t("guide.dice")];
  }
  const { bestPicks, secondPicks, fewLands } = (mode === Mode.LONG ? settings.long : settings.short)!;
  return [...picks(bestPicks, secondPicks), choosing, unlessZero("guide.picks.few", fewLands)];
}

const picks = (best: number, second: number) => [
  [t("guide.picks", { n: best }), unlessZero("guide.picks.second", second)].filter(Boolean).join(" "),
];

function scoring({ mode, settings }: Rules): Chapter["paragraphs"] {
  if (mode === Mode.CAMPAIGN) {
    const { takenLandWorth, defenceBonus } = settings.campaign!;
    return [t("guide.score.taken", { n: takenLandWorth }), unlessZero("guide.score.defence", defenceBonus)];
  }
  const { landPrice, priceRise, priceCap, towerBonus } = settings.standard!;
  return [
    t("guide.score.price", { n: landPrice }),
    priceRise > 0 && priceCap > landPrice && t("guide.score.rise", { rise: priceRise, cap: priceCap }),
    unlessZero("guide.score.tower", towerBonus),
  ];
}
