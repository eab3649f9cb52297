import { advance, emptyView, isRefused, Reason, type View } from "@quizkeep/client";
import type { ReviewMatchResponse, StoryLine } from "@quizkeep/client/api/match/v1/archive";
import { Board, Shield } from "@quizkeep/shared/board";
import { browserLanguage } from "@quizkeep/shared/languages";
import { useQuery } from "@tanstack/preact-query";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { api } from "../api.ts";
import { elapsed, localWording } from "../format.ts";
import { Card } from "../ui/layout.tsx";
import { Loaded } from "../ui/loading.tsx";
import { playerName } from "../ui/names.tsx";
import { AnswerTimes } from "./AnswerTimes.tsx";
import { dashboardLink } from "./grafana_links.ts";
import { SeatScreen } from "./SeatScreen.tsx";
import "./replay.css";

/** A request to show one entry of the log. A new object shows the same entry again. */
export interface SeekRequest {
  sequence: number;
}

interface LoadedReview {
  review: ReviewMatchResponse;
  seat: number | undefined;
  /** By seat. */
  names: string[];
}

export function Replay({
  matchId,
  promptId,
  seek,
}: {
  matchId: string;
  promptId?: number;
  seek?: SeekRequest;
}) {
  const [seat, setSeat] = useState<number>();
  const query = useQuery({ queryKey: ["review", matchId, seat], queryFn: () => loadReview(matchId, seat) });
  return (
    <Card title="Replay">
      <Loaded query={query}>
        {(data) => (
          <>
            <LogVerification matchId={matchId} review={data.review} />
            {data.review.updates.length > 0 && <ReplayPlayer {...data} {...{ promptId, seek, setSeat }} />}
          </>
        )}
      </Loaded>
    </Card>
  );
}

async function loadReview(matchId: string, seat: number | undefined): Promise<LoadedReview> {
  const playerIds = (await api.archive.findMatches({ matchId })).matches[0]?.playerIds ?? [];
  const playerNames = await Promise.all(playerIds.map(playerName));
  const review = await api.archive.reviewMatch({ matchId, seat, playerNames });
  const seats = review.updates.slice(0, 1).reduce(advance, emptyView(0)).setup?.seats ?? [];
  const names = seats.map(({ playerId }, n) => playerNames[playerIds.indexOf(playerId)] ?? `Bot ${n}`);
  return { review, seat, names };
}

/**
 * Says whether the log can be trusted. The match service checks the hash chain and the rules, and progression has the
 * hash that was recorded when the match ended.
 */
function LogVerification({ matchId, review }: { matchId: string; review: ReviewMatchResponse }) {
  const { data, error } = useQuery({
    queryKey: ["logHash", matchId],
    queryFn: () => api.ledger.getLogHash({ matchId }),
  });
  if (!data && !error) return <p class="verification quiet">Checking the log…</p>;
  const isRewritten = data && data.logHash.join() !== review.logHash.join();
  if (review.fault || isRewritten) {
    return (
      <p class="notice bad" role="alert">
        <strong>Do not trust this replay, and tell an operator.</strong>{" "}
        {review.fault || "The log is not the one that was recorded when the match ended."}
      </p>
    );
  }
  const gaps = [
    !review.decidedAgain && "It was played under other rules, so its moves were not judged again.",
    !data &&
      (isRefused(error, Reason.MATCH_NOT_FOUND)
        ? "Its fingerprint has not reached the ledger yet."
        : "Its fingerprint could not be fetched from the ledger."),
  ].filter(Boolean);
  return (
    <p class={gaps.length ? "verification" : "verification verified"}>
      {gaps.length
        ? `Partly verified. ${gaps.join(" ")}`
        : "✓ Verified: the log is unaltered, and every move was judged by the rules."}{" "}
      {review.grafanaUrl && (
        <a href={dashboardLink(review)} target="_blank" rel="noreferrer">
          Traces of this match
        </a>
      )}
    </p>
  );
}

type ReplayPlayerProps = LoadedReview & {
  promptId?: number;
  seek?: SeekRequest;
  setSeat(seat: number | undefined): void;
};

function ReplayPlayer({ review, seat, names, promptId, seek, setSeat }: ReplayPlayerProps) {
  const { updates, questions } = review;
  const disputed = questions.find(({ prompt }) => prompt?.id === promptId);
  const [step, setStep] = useState(disputed?.closedSequence || updates.length);
  const [asked, setAsked] = useState(disputed);
  const container = useRef<HTMLDivElement>(null);
  const views = useMemo(() => {
    let view = emptyView(seat ?? 0);
    return updates.map((update) => (view = advance(view, update)));
  }, [updates]);
  const seekTo = (sequence: number) => {
    setStep(Math.min(Math.max(sequence, 1), updates.length));
    setAsked(undefined);
  };
  useEffect(() => {
    if (!seek) return;
    seekTo(seek.sequence);
    container.current?.scrollIntoView({ block: "nearest" });
  }, [seek]);

  const view = views[step - 1]!;
  const since = (atMs: bigint) => elapsed(atMs - updates[0]!.atMs);
  // One entry can close a question and open the next, and a late answer comes after the next has opened.
  const question =
    asked ??
    questions.find(
      (each) => each.closedSequence === step || each.arrivals.some(({ sequence }) => sequence === step),
    ) ??
    questions.findLast(({ openedSequence }) => openedSequence <= step);
  const seen = seat === undefined ? undefined : { seat, step };
  const story = seen ? review.story.filter(({ sequence }) => sequence <= step) : review.story;
  return (
    <div class="replay-player" ref={container}>
      <div class="stage">
        <div class="sea">
          <Board
            view={view}
            language={browserLanguage}
            describe={(land, held) => `${localWording(land.names)}: ${held ? names[held.seat] : "free"}`}
          />
          <Scores view={view} names={names} />
        </div>
        <Story lines={story} {...{ step, seekTo, since }} />
      </div>
      <div class="scrubber">
        <button aria-label="Step back" onClick={() => seekTo(step - 1)}>
          ‹
        </button>
        <input
          type="range"
          aria-label="Step of the match"
          min={1}
          max={updates.length}
          value={step}
          onInput={(event) => seekTo(event.currentTarget.valueAsNumber)}
        />
        <button aria-label="Step forward" onClick={() => seekTo(step + 1)}>
          ›
        </button>
        <output>
          Step {step} of {updates.length} · {since(updates[step - 1]!.atMs)}
        </output>
        <select
          aria-label="Whose view"
          onChange={({ currentTarget: { value } }) => setSeat(value ? Number(value) : undefined)}
        >
          <option value="">Show everything</option>
          {names.map((name, n) => (
            <option value={n}>As {name} saw it</option>
          ))}
        </select>
      </div>
      {seat !== undefined && <SeatScreen view={view} name={names[seat]!} />}
      {question && (
        <AnswerTimes
          {...{ review, question, names, seen }}
          choose={(chosen) => (seekTo(chosen.closedSequence || chosen.openedSequence), setAsked(chosen))}
        />
      )}
    </div>
  );
}

function Scores({ view, names }: { view: View; names: string[] }) {
  return (
    <ul class="scores" aria-label="Scores">
      {view.seats.map(({ score, connected }, seat) => (
        <li>
          <Shield seat={seat} /> <bdi>{names[seat]}</bdi> <strong>{score}</strong>
          {view.setup?.seats[seat]?.playerId && !connected && <em> offline</em>}
        </li>
      ))}
    </ul>
  );
}

interface StoryProps {
  lines: StoryLine[];
  step: number;
  seekTo(sequence: number): void;
  since(atMs: bigint): string;
}

function Story({ lines, step, seekTo, since }: StoryProps) {
  const list = useRef<HTMLOListElement>(null);
  const current = lines.findLast(({ sequence }) => sequence <= step)?.sequence;
  useEffect(() => {
    const line = list.current?.querySelector<HTMLElement>(".now");
    list.current?.scrollTo({ top: (line?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [current, lines.length]);
  // Lines are only for the mouse. The keyboard uses the slider, so that Tab does not stop at every line.
  return (
    <ol class="story" ref={list} aria-label="What happened" tabIndex={0}>
      {lines.map(({ sequence, atMs, text }) => (
        <li
          class={sequence === current ? "now" : sequence > step ? "ahead" : undefined}
          onClick={() => seekTo(sequence)}
        >
          <time>{since(atMs)}</time> <span>{text}</span>
        </li>
      ))}
    </ol>
  );
}
