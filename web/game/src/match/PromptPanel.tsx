import { type Match, type Prompt, PromptKind, type View } from "@quizkeep/client";
import { Stake } from "@quizkeep/client/api/game/v1/prompt";
import { Shield } from "@quizkeep/shared/board";
import { useLayoutEffect, useRef } from "preact/hooks";
import { category, enumName, t } from "../i18n/index.ts";
import { Button } from "../ui/controls.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useServerTime } from "../ui/use_server_time.ts";
import { Hints, ChoiceOptions } from "./ChoiceOptions.tsx";
import { isAsked, landName, seatName, describeDuel } from "./descriptions.ts";
import { Dice } from "./Dice.tsx";
import { NumberLine } from "./NumberLine.tsx";
import { NumberPad } from "./NumberPad.tsx";
import type { Moves } from "./use_moves.ts";

const WARNING_S = 5;

interface PromptPanelProps {
  view: View;
  moves: Moves;
  match?: Match;
  onPoint(land?: number): void;
}

/** Shows the open prompt, or the result of the last one. It is mounted anew for each prompt. */
export function PromptPanel(props: PromptPanelProps) {
  const { view, moves } = props;
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (moves.mayMove)
      panel.current
        ?.querySelector<HTMLElement>("input, h2:not(:has(~ form))")
        ?.focus({ preventScroll: true });
  }, []);
  const question = view.prompt ?? view.reveal?.prompt;
  const isHidden = question?.stake && !question.question; // A seat that has left is sent no questions.
  const isIdle = !view.dice && (!question || isHidden);
  if (isIdle && view.phase && !view.clockStopped) return null;
  return (
    <section
      ref={panel}
      data-prompt={view.prompt?.id}
      class={moves.mayMove ? "card panel asking" : "card panel"}
    >
      {view.dice ? (
        <Dice view={view} dice={view.dice.dice} />
      ) : question?.question ? (
        <Question {...props} prompt={question} />
      ) : view.prompt ? (
        <Turn {...props} prompt={view.prompt} />
      ) : (
        !view.phase && <h2>{t("match.gathering")}</h2>
      )}
      {view.clockStopped && (
        <p class="verdict" role="status">
          {t("match.clockStopped")}
        </p>
      )}
    </section>
  );
}

function Question({ view, moves, match, prompt }: PromptPanelProps & { prompt: Prompt }) {
  const reveal = view.prompt ? undefined : view.reveal;
  const attack = view.attack ?? reveal?.duel?.attack;
  const isSiege =
    reveal?.duel?.siege ?? view.holdings.some((held) => held.land === attack?.land && held.towers);
  const stake = isSiege && prompt.stake === Stake.DUEL ? "siege" : enumName(Stake, prompt.stake);
  const isUndecided = reveal && !reveal.duel && prompt.stake === Stake.DUEL;
  return (
    <>
      <header>
        {attack && (
          <span class="versus">
            <Shield seat={attack.attacker} />
            <Icon name="swords" />
            <Shield seat={attack.defender} />
          </span>
        )}
        <p>
          <b>{t(`stake.${stake}`, { land: landName(view, attack?.land) })}</b>
          <small>{category(prompt.question!.category)}</small>
        </p>
        {match && !reveal && <Timer match={match} prompt={prompt} warns={moves.mayMove} />}
      </header>
      <h2
        id="question"
        class="question"
        dir="auto"
        tabIndex={-1}
        lang={view.setup?.seats[view.seat]?.language || undefined}
      >
        {prompt.question!.text}
      </h2>
      {prompt.kind === PromptKind.CHOICE ? (
        <ChoiceOptions view={view} prompt={prompt} closed={reveal?.closed} moves={moves} />
      ) : reveal?.closed ? (
        <NumberLine view={view} closed={reveal.closed} />
      ) : (
        <NumberPad view={view} moves={moves} />
      )}
      {moves.mayMove && <Hints prompt={prompt} moves={moves} />}
      {reveal?.duel && <p class="verdict">{describeDuel(view, reveal.duel)}</p>}
      {isUndecided && <p class="verdict">{t("reveal.bothRight")}</p>}
      {match && !reveal && !moves.mayMove && (
        <p class="status" role="status">
          {t(view.ownAnswer ? "question.locked" : isAsked(view) ? "question.sending" : "question.watching")}
        </p>
      )}
    </>
  );
}

/** Asks for a land. The buttons repeat the map's highlighted lands, for keyboards, screen readers and small screens. */
function Turn({ view, moves, match, prompt, onPoint }: PromptPanelProps & { prompt: Prompt }) {
  const kind = enumName(PromptKind, prompt.kind);
  if (kind === "CHOICE" || kind === "NUMERIC") return null;
  const mover = prompt.seats[0] ?? 0;
  const pointing = (land?: number) => () => onPoint(land);
  return (
    <>
      <header>
        <Shield seat={mover} />
        <h2 tabIndex={-1}>
          {match && isAsked(view) ? t(`ask.${kind}`) : t(`watch.${kind}`, { name: seatName(view, mover) })}
        </h2>
        {match && <Timer match={match} prompt={prompt} warns={moves.mayMove} />}
      </header>
      {moves.mayMove && (
        <div class="targets">
          {prompt.lands.map((land) => {
            const holding = view.holdings.find((held) => held.land === land);
            return (
              <button
                class="button small"
                onClick={() => moves.make({ land })}
                onFocus={pointing(land)}
                onBlur={pointing()}
                onMouseEnter={pointing(land)}
                onMouseLeave={pointing()}
              >
                {holding && <Shield seat={holding.seat} />}
                {landName(view, land)}
                {holding && <span class="visually-hidden">{seatName(view, holding.seat)}</span>}
                {Boolean(holding?.towers) && <Icon name="home" label={t("towers", { n: holding!.towers })} />}
                {holding && <small>{holding.price}</small>}
              </button>
            );
          })}
          {prompt.mayRepair && (
            <Button look="gold small" icon="hammer" onClick={() => moves.make({ repair: true })}>
              {t("ask.repair")}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

/**
 * Counts down a prompt's time by the server's clock, and never counts up.
 *
 * Without a connection nobody knows whether that clock runs, so the timer stands still. After an outage it waits until
 * the time that was given back is used up.
 */
function Timer({ match, prompt, warns }: { match: Match; prompt: Prompt; warns: boolean }) {
  useServerTime(200);
  const shownMs = useRef<number>(undefined);
  const isLive = match.connection === "live";
  if (isLive || shownMs.current === undefined)
    shownMs.current = Math.min(match.timeLeftMs(), shownMs.current ?? prompt.timerMs);
  const leftMs = shownMs.current;
  const left = Math.ceil(leftMs / 1000);
  const isShort = warns && left <= WARNING_S;
  return (
    <div class={!isLive ? "timer unknown" : isShort ? "timer hurry" : "timer"}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="17" />
        <circle cx="20" cy="20" r="17" pathLength="1" stroke-dasharray={`${leftMs / prompt.timerMs} 1`} />
      </svg>
      <span role="timer" aria-label={t("match.timeLeft", { n: left })}>
        {left}
      </span>
      <span class="visually-hidden" aria-live="assertive">
        {isShort && t("match.timeLeft", { n: WARNING_S })}
      </span>
    </div>
  );
}
