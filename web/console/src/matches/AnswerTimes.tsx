import { Hint } from "@quizkeep/client";
import { Stake } from "@quizkeep/client/api/game/v1/prompt";
import type { Arrival, QuestionReview, ReviewMatchResponse } from "@quizkeep/client/api/match/v1/archive";
import { Shield } from "@quizkeep/shared/board";
import { inEnglish, seconds } from "../format.ts";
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
  choose(question: QuestionReview): void;
}

/** Each answer to one question, against its deadline. */
export function Arrivals({ review, question, names, choose }: Props) {
  const { prompt, card, arrivals } = question;
  const options = inEnglish(card?.wordings)?.options ?? [];
  const said = (value?: number | bigint) => (typeof value === "number" ? options[value] : value?.toString());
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
            Question {index + 1}: {inEnglish(each.card?.wordings)?.text}
          </option>
        ))}
      </select>
      <p>
        The right answer is <strong>{said(card?.key.value)}</strong>. It decided{" "}
        {STAKES[prompt!.stake] ?? "something new"}.
      </p>
      <div class="table" role="region" aria-label="Answers and their times" tabIndex={0}>
        <table>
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
              const ifCame = (text: string) => (arrival.sequence ? text : "—");
              return (
                <tr>
                  <td>
                    <Shield seat={seat} /> <bdi>{names[seat]}</bdi>
                  </td>
                  <td>
                    {said(given.value)} <Judgement of={arrival} />
                    {hint > 0 && <small>After a hint: {hint === Hint.AUDIENCE ? "audience" : "50:50"}</small>}
                  </td>
                  <td>
                    <Track arrival={arrival} deadlineMs={prompt!.timerMs} longestMs={longestMs} />
                  </td>
                  <td class="number">
                    {ifCame(seconds(rawMs))}
                    {arrival.atMs > 0n && <small>at {CLOCK.format(Number(arrival.atMs))}</small>}
                  </td>
                  <td class="number">
                    {ifCame(`${lagCreditMs} ms`)}
                    {arrival.roundTripMs > lagCreditMs && <small>of {arrival.roundTripMs} ms</small>}
                  </td>
                  <td class="number">
                    <strong>{ifCame(seconds(timeMs))}</strong>
                    {review.grafanaUrl && arrival.traceId && (
                      <small>
                        <a href={traceLink(review, arrival.traceId)} target="_blank" rel="noreferrer">
                          Trace
                        </a>
                      </small>
                    )}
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

function Judgement({ of: { answer, late, sequence } }: { of: Arrival }) {
  if (!sequence) return <Badge>No answer</Badge>;
  if (late) return <Badge tone="bad">Late</Badge>;
  if (answer!.rank) return <Badge tone={answer!.rank === 1 ? "good" : "plain"}>Ranked {answer!.rank}</Badge>;
  return answer!.right ? <Badge tone="good">Right</Badge> : <Badge>Wrong</Badge>;
}

/** The time that counts, then the lag that was forgiven, and the deadline as a line. The cells beside it say the same. */
function Track({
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
