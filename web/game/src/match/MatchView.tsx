import { type Match, PromptKind, type Update, type View } from "@quizkeep/client";
import { Phase } from "@quizkeep/client/api/game/v1/event";
import { SeatStatus } from "@quizkeep/client/api/game/v1/result";
import { Board, Shield } from "@quizkeep/shared/board";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { language, modeName, nameOf, number, signed, t } from "../i18n/index.ts";
import { castleColours } from "../state/session.ts";
import { Title } from "../ui/controls.tsx";
import { Icon } from "../ui/Icon.tsx";
import { describeLand, seatName, storyOf } from "./descriptions.ts";
import { Panel } from "./PromptPanel.tsx";
import { useMoves } from "./use_moves.ts";

interface TableProps {
  view: View;
  /** Those that add up to the view. */
  updates: readonly Update[];
  /** Left out in a replay, where nothing can be done. */
  match?: Match;
  corner?: ComponentChildren;
  children?: ComponentChildren;
}

/** A match at one moment: its round, its players, its map, and what is being asked. */
export function Table({ view, updates, match, corner, children }: TableProps) {
  const moves = useMoves(view, match);
  const [pointed, setPointed] = useState<number>();
  useEffect(() => setPointed(undefined), [view.prompt?.id]);
  const lit = moves.mayMove ? view.prompt?.lands : undefined;
  const story = storyOf(view, updates, 12);
  const phase = view.phase ? t(`phase.${nameOf(Phase, view.phase)}`) : modeName(view.setup!.mode);
  const rounds = { n: view.round, total: view.rounds.length };
  return (
    <main class="table">
      <header>
        <div>
          <Title>{phase}</Title>
          {view.round > 0 && <small>{t(rounds.total ? "roundOf" : "round", rounds)}</small>}
        </div>
        <Tracker view={view} />
        {corner}
      </header>
      <ul class="seats" aria-label={t("match.players")}>
        {view.seats.map((_, seat) => (
          <Plaque view={view} seat={seat} />
        ))}
      </ul>
      <div class="chart">
        <Chart
          view={view}
          lit={lit}
          pointed={lit?.find((land) => land === pointed)}
          onChoose={(land) => moves.make({ land })}
        />
      </div>
      <div class="desk">
        <Panel
          key={view.prompt?.id ?? view.reveal?.prompt?.id}
          view={view}
          moves={moves}
          match={match}
          onPoint={setPointed}
        />
        {children}
        <div class="chronicle" role="log" aria-label={t("match.chronicle")}>
          {story.map(({ index, text, seat }) => (
            <p key={index}>
              {seat !== undefined && <Shield seat={seat} />} {text}
            </p>
          ))}
        </div>
      </div>
    </main>
  );
}

export function Chart(props: {
  view: View;
  lit?: number[];
  pointed?: number;
  onChoose?(land: number): void;
}) {
  return (
    <Board
      {...props}
      language={language.value}
      colours={castleColours.value}
      describe={(land, holding) => describeLand(props.view, land, holding)}
    />
  );
}

/** Who moves when: a column for each round, read downwards. */
function Tracker({ view }: { view: View }) {
  const { prompt, attack, repair, round, rounds } = view;
  const isTurn = prompt?.kind === PromptKind.WAR_TURN || prompt?.kind === PromptKind.MARK;
  const mover = attack?.attacker ?? repair?.seat ?? (isTurn ? prompt.seats[0] : undefined);
  return (
    <ol class="tracker" aria-label={t("match.order")}>
      {rounds.map(({ seats }, index) => (
        <li
          class={index + 1 < round ? "past" : undefined}
          aria-current={index + 1 === round ? "step" : undefined}
        >
          <span class="unseen">{seats.map((seat) => seatName(view, seat)).join(", ")}</span>
          {seats.map((seat) => (
            <span class={index + 1 === round && seat === mover ? "moving" : undefined}>
              <Shield seat={seat} />
            </span>
          ))}
        </li>
      ))}
    </ol>
  );
}

function Plaque({ view, seat }: { view: View; seat: number }) {
  const { score, status, connected, answered } = view.seats[seat]!;
  const isBot = Boolean(view.setup?.seats[seat]?.botLevel);
  const state = nameOf(SeatStatus, status);
  const isAwaited = state === "PLAYING" && view.prompt?.seats.includes(seat) && !answered;
  const change = useChange(score);
  return (
    <li
      class={`seat-${seat} ${isAwaited ? "awaited" : ""} ${state === "PLAYING" ? "" : "out"} ${seat === view.seat ? "own" : ""}`}
    >
      <Shield seat={seat} />
      <bdi>{seatName(view, seat)}</bdi>
      <span class="score">
        {state === "PLAYING" ? <b>{number(score)}</b> : <small>{t(`status.${state}`)}</small>}
        {answered && <Icon name="check" label={t("seat.answered")} />}
        {state === "PLAYING" && !isBot && !connected && <Icon name="offline" label={t("seat.away")} />}
      </span>
      {(isBot || seat === view.seat) && <small class="ribbon">{t(isBot ? "bot" : "you")}</small>}
      {change !== 0 && (
        <span key={score} class="change" aria-hidden="true">
          {signed(change)}
        </span>
      )}
    </li>
  );
}

/** By how much the value last changed. */
function useChange(value: number): number {
  const before = useRef(value);
  const [change, setChange] = useState(0);
  useEffect(() => {
    setChange(value - before.current);
    before.current = value;
  }, [value]);
  return change;
}
