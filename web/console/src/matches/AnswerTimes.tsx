import { Hint } from "@quizkeep/client";
import { Stake } from "@quizkeep/client/api/game/v1/prompt";
import type { Arrival, QuestionReview, ReviewMatchResponse } from "@quizkeep/client/api/match/v1/archive";
import { Shield } from "@quizkeep/shared/board";
import { localWording, seconds } from "../format.ts";
import { Badge } from "../ui/layout.tsx";
import { traceLink } from "./grafana_links.ts";

const CLOCK = new Intl.DateTimeFormat("en-GB", {
  hour: "2-digit",
  minute: "2-digit",
  second: "2-digit",
  fractionalSecondDigits: 3,
});

const STAKES: Record<number, string> = {
  [Stake.DRAW]: "who placed a castle first",
  [Stake.PICKS]: "who picked free lands",
  [Stake.MARKS]: "who took the land that they had marked",
  [Stake.DUEL]: "a duel",
  [Stake.TIE_BREAK]: "a duel in which both had been right",
  [Stake.REPAIR]: "a tower's repair",
  [Stake.FINAL_TIE]: "places among equal scores",
};

interface Props {
  review: ReviewMatchResponse;
  question: QuestionReview;
  names: string[];
  /** Limits it to what this seat had been shown at this step. */
  seen?: { seat: number; step: number };
  choose(question: QuestionReview): void;
}

/** Shows when each answer to one question arrived, compared with the deadline. */
export function AnswerTimes({ review, question, names, seen, choose }: Props) {
  const { prompt, card } = question;
  const events = seen && review.updates.slice(0, seen.step).flatMap((update) => update.events);
  const isRead = ({ prompt }: QuestionReview) =>
    events?.some(
      ({ kind }) => kind.case === "promptOpened" && kind.value.id === prompt!.id && kind.value.question,
    ) ?? true;
  const isRevealed =
    events?.some(
      ({ kind }) =>
        kind.case === "questionClosed" && kind.value.promptId === prompt!.id && kind.value.key.case,
    ) ?? true;
  const arrivals = question.arrivals.filter(({ answer, sequence, late }) => {
    const isOwn = answer!.seat === seen?.seat && sequence > 0 && sequence <= seen.step;
    return !seen || isOwn || (isRevealed && !late);
  });
  const options = localWording(card?.wordings)?.options ?? [];
  const answerText = (value?: number | bigint) =>
    typeof value === "number" ? options[value] : value?.toString();
  const longestMs = 1.05 * Math.max(prompt!.timerMs, ...arrivals.map(({ answer }) => answer!.rawMs));
  return (
    <div class="arrivals">
      <select
        aria-label="Question"
        value={prompt!.id}
        onChange={(event) => choose(review.questions[event.currentTarget.selectedIndex]!)}
      >
        {review.questions.map((each, index) => (
          <option value={each.prompt!.id}>
            Question {index + 1}:{" "}
            {isRead(each) ? localWording(each.card?.wordings)?.text : "not shown to them yet"}
          </option>
        ))}
      </select>
      {isRevealed ? (
        <p>
          The right answer is <strong>{answerText(card?.key.value)}</strong>. It was asked to decide{" "}
          {STAKES[prompt!.stake] ?? "something new"}.
        </p>
      ) : (
        <p>They have not been shown the right answer, or anyone else's.</p>
      )}
      <div
        class="table"
        hidden={!arrivals.length}
        role="region"
        aria-label="Answers and their times"
        tabIndex={0}
      >
        <table class="list">
          <thead>
            <tr>
              <th>Player</th>
              <th>Answer</th>
              <th class="track">Against the {prompt!.timerMs / 1000} s deadline</th>
              <th class="number">Arrived after</th>
              <th class="number">Lag credit</th>
              <th class="number">Counts as</th>
            </tr>
          </thead>
          <tbody>
            {arrivals.map((arrival) => {
              const { seat, given, rawMs, lagCreditMs, timeMs, hint } = arrival.answer!;
              const ifAnswered = (text: string) => (arrival.sequence ? text : "—");
              return (
                <tr>
                  <td data-title="Player">
                    <div>
                      <Shield seat={seat} /> <bdi>{names[seat]}</bdi>
                    </div>
                  </td>
                  <td data-title="Answer">
                    <div>
                      {answerText(given.value)} {isRevealed && <AnswerBadge of={arrival} />}
                      {hint > 0 && (
                        <small>After a hint: {hint === Hint.AUDIENCE ? "audience" : "50:50"}</small>
                      )}
                    </div>
                  </td>
                  <td data-title="Deadline">
                    <TimeBar arrival={arrival} deadlineMs={prompt!.timerMs} longestMs={longestMs} />
                  </td>
                  <td class="number" data-title="Arrived after">
                    <div>
                      {ifAnswered(seconds(rawMs))}
                      {arrival.atMs > 0n && <small>at {CLOCK.format(Number(arrival.atMs))}</small>}
                    </div>
                  </td>
                  <td class="number" data-title="Lag credit">
                    <div>
                      {ifAnswered(`${lagCreditMs} ms`)}
                      {arrival.roundTripMs > lagCreditMs && <small>of {arrival.roundTripMs} ms</small>}
                    </div>
                  </td>
                  <td class="number" data-title="Counts as">
                    <div>
                      <strong>{ifAnswered(seconds(timeMs))}</strong>
                      {review.grafanaUrl && arrival.traceId && (
                        <small>
                          <a href={traceLink(review, arrival.traceId)} target="_blank" rel="noreferrer">
                            Trace
                          </a>
                        </small>
                      )}
                    </div>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </div>
  );
}

function AnswerBadge({ of: { answer, late, sequence } }: { of: Arrival }) {
  if (!sequence) return <Badge>No answer</Badge>;
  if (late) return <Badge tone="bad">Late</Badge>;
  if (answer!.rank) return <Badge tone={answer!.rank === 1 ? "good" : "plain"}>Ranked {answer!.rank}</Badge>;
  return answer!.right ? <Badge tone="good">Right</Badge> : <Badge>Wrong</Badge>;
}

/** Draws the time that counts, the lag credit and the deadline. The cells beside it give the same as text. */
function TimeBar({
  arrival,
  deadlineMs,
  longestMs,
}: {
  arrival: Arrival;
  deadlineMs: number;
  longestMs: number;
}) {
  const { seat, timeMs, rawMs } = arrival.answer!;
  const at = (ms: number) => `${(100 * ms) / longestMs}%`;
  return (
    <svg class={`track seat-${seat}`} aria-hidden="true">
      <rect class="allowed" y="7" height="12" width={at(deadlineMs)} />
      <rect class="credited" y="7" height="12" width={at(rawMs)} />
      <rect class="counted" y="7" height="12" width={at(timeMs)} />
      {arrival.sequence > 0 && <circle class="counted" cx={at(timeMs)} cy="13" r="7" />}
      <line class="deadline" x1={at(deadlineMs)} x2={at(deadlineMs)} y2="26" />
    </svg>
  );
}
