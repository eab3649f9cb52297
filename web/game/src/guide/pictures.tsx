/** The guide's pictures. They are the parts of a real match, so they follow the pack. */

import { create } from "@bufbuild/protobuf";
import type { View } from "@quizkeep/client";
import { AttackSchema, HintUsedSchema, QuestionClosedSchema } from "@quizkeep/client/api/game/v1/event";
import { PromptSchema } from "@quizkeep/client/api/game/v1/prompt";
import { Board, Shield } from "@quizkeep/shared/board";
import { formatNumber, language, t } from "../i18n/index.ts";
import { ChoiceOptions } from "../match/ChoiceOptions.tsx";
import { TurnOrder } from "../match/MatchView.tsx";
import { NumberLine } from "../match/NumberLine.tsx";
import { Icon } from "../ui/Icon.tsx";
import { CastlePicture } from "../ui/pictures.tsx";

interface Example {
  match: View;
}

const PIANO_KEYS = 88n;
const GUESSES = [85n, 100n, 60n];

const ownLands = (match: View) => match.holdings.filter(({ seat }) => seat === 0);

function bordersOwnLand(match: View, id: number): boolean {
  const { neighbours } = match.setup!.map!.lands.find((land) => land.id === id)!;
  return ownLands(match).some(({ land }) => neighbours.includes(land));
}

export function SharedMap({ match }: Example) {
  return <Board view={match} language={language.value} />;
}

export function Picking({ match }: Example) {
  const view = { ...match, holdings: match.holdings.slice(0, 2 * match.seats.length) };
  const free = match.holdings.slice(view.holdings.length).map(({ land }) => land);
  return (
    <Board view={view} language={language.value} lit={free.filter((land) => bordersOwnLand(view, land))} />
  );
}

export function Attack({ match }: Example) {
  const target = match.holdings.findLast(({ seat, land }) => seat !== 0 && bordersOwnLand(match, land));
  const attack = create(AttackSchema, { attacker: 0, defender: target?.seat, land: target?.land });
  return <SharedMap match={{ ...match, attack }} />;
}

export function Guesses({ match }: Example) {
  const closed = create(QuestionClosedSchema, {
    key: { case: "rightNumber", value: PIANO_KEYS },
    answers: match.seats.map((_, seat) => ({
      seat,
      given: { case: "number" as const, value: GUESSES[seat]! },
      right: seat === 0,
      timeMs: 4210 + 1130 * seat,
    })),
  });
  return (
    <div class="card">
      <b>{t("guide.example")}</b>
      <NumberLine view={match} closed={closed} />
    </div>
  );
}

export function Turns({ match }: Example) {
  return <TurnOrder view={match} />;
}

export function Castles({ seat, towers }: { seat: number; towers: number[] }) {
  return (
    <div class="steps">
      {towers.map((standing, step) => (
        <>
          {step > 0 && <Icon name="next" />}
          <CastlePicture seat={seat} towers={standing} />
        </>
      ))}
    </div>
  );
}

export function Hint({ match, isAudience }: Example & { isAudience: boolean }) {
  const shown = isAudience ? { audiencePercents: [12, 21, 58, 9] } : { removedOptions: [0, 3] };
  const prompt = create(PromptSchema, { question: { options: ["64", "76", String(PIANO_KEYS), "96"] } });
  const view = { ...match, ownHint: create(HintUsedSchema, shown) };
  return (
    <div class="card">
      <b>{t("guide.example")}</b>
      <ChoiceOptions view={view} prompt={prompt} moves={{ mayMove: true, make() {} }} />
    </div>
  );
}

/** Adds up a castle and two lands. */
export function Score({ match }: Example) {
  const held = ownLands(match).slice(0, 3);
  return (
    <div class="steps sum">
      {held.map(({ worth, towers }, index) => (
        <>
          {index > 0 && "+"}
          <span>
            {towers ? <CastlePicture seat={0} /> : <Shield seat={0} />}
            {formatNumber(worth)}
          </span>
        </>
      ))}
      = <b>{formatNumber(held.reduce((sum, { worth }) => sum + worth, 0))}</b>
    </div>
  );
}
