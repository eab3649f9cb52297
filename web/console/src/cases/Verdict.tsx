import {
  type Remedy,
  RemedyKind,
  RemedyStatus,
  type Ruling,
  type Verdict,
} from "@quizkeep/client/api/match/v1/verdict";
import type { QuestionContent } from "@quizkeep/client/api/questions/v1/question";
import { useQuery } from "@tanstack/preact-query";
import { useEffect, useRef } from "preact/hooks";
import { api } from "../api.ts";
import { count, enumLabel, language, shortId } from "../format.ts";
import { linkTo } from "../links.ts";
import { ContentChanges } from "../questions/ContentText.tsx";
import { Form } from "../ui/forms.tsx";
import { Ago, Badge } from "../ui/layout.tsx";
import { PlayerLink, StaffName } from "../ui/names.tsx";

const POLL_MS = 1500;

interface PreviewProps {
  verdict: Verdict;
  /** The question as it is now, if the verdict corrects it. */
  before?: QuestionContent;
  give(): Promise<void>;
  back(): void;
}

export const upholds = ({ refundLife, coins, voidMatch, question, ban }: Ruling) =>
  !!(refundLife || coins || voidMatch || question.case || ban);

export function Preview({ verdict, before, give, back }: PreviewProps) {
  const lead = useRef<HTMLParagraphElement>(null);
  useEffect(() => lead.current?.focus(), []);
  return (
    <Form submitLabel="Give this verdict" action={give} cancel={{ label: "Change it", action: back }}>
      <p ref={lead} tabIndex={-1} class="notice warm">
        Nothing has happened yet. This settles {count(verdict.caseIds.length, "case")}, and cannot be undone.
      </p>
      <VerdictDetails verdict={verdict} before={before} />
      {verdict.colleagueIds.map((id) => (
        <label class="choice notice warm">
          <input type="checkbox" required />
          <span>
            <StaffName id={id} /> has taken {verdict.caseIds.length > 1 ? "some of these cases" : "this case"}
            . Settle it all the same.
          </span>
        </label>
      ))}
    </Form>
  );
}

/** Shows a verdict that was given, and polls until none of its remedies is pending. */
export function GivenVerdict({ verdict: first }: { verdict: Verdict }) {
  const { data: verdict } = useQuery({
    queryKey: ["verdict", first.verdictId],
    queryFn: async () => (await api.cases.getCase({ caseId: first.caseIds[0] })).verdict ?? first,
    initialData: first,
    refetchOnMount: false,
    refetchInterval: ({ state }) =>
      state.data?.remedies.some(({ status }) => status === RemedyStatus.PENDING) && POLL_MS,
  });
  return (
    <div class="stack">
      <p class="notice good" role="status">
        <StaffName id={verdict.staffId} /> settled {count(verdict.caseIds.length, "case")}{" "}
        <Ago ms={verdict.givenAtMs} />.
      </p>
      <VerdictDetails verdict={verdict} />
      <a href={linkTo("cases")}>Back to the queue</a>
    </div>
  );
}

function VerdictDetails({
  verdict: { ruling, remedies, caveats },
  before,
}: Pick<PreviewProps, "verdict" | "before">) {
  const after = ruling!.question.case === "correctQuestion" && ruling!.question.value.content;
  return (
    <>
      <ul class="remedies">
        {remedies.map((remedy) => (
          <li>
            <span>
              {describeRemedy(remedy, ruling!)} {remedy.remark && <small>{remedy.remark}</small>}
            </span>
            {remedy.status > 0 && <StatusBadge status={remedy.status} />}
          </li>
        ))}
        {caveats.map((caveat) => (
          <li class="quiet">{caveat}</li>
        ))}
        {!remedies.length && !caveats.length && <li>No remedy.</li>}
      </ul>
      {before && after && <ContentChanges before={before} after={after} />}
      <h3>The reply, marked “{upholds(ruling!) ? "Upheld" : "Dismissed"}”</h3>
      <blockquote dir="auto">{ruling!.reply}</blockquote>
      {Object.entries(ruling!.translatedReplies)
        .sort()
        .map(([tag, text]) => (
          <>
            <small>In {language(tag)}</small>
            <blockquote dir="auto" lang={tag}>
              {text}
            </blockquote>
          </>
        ))}
      <h3>The reason</h3>
      <p>{ruling!.why}</p>
    </>
  );
}

function StatusBadge({ status }: { status: RemedyStatus }) {
  const tone = status === RemedyStatus.DONE ? "good" : status === RemedyStatus.REFUSED ? "bad" : "warm";
  return <Badge tone={tone}>{enumLabel(RemedyStatus, status)}</Badge>;
}

function describeRemedy({ kind, playerId, matchId, questionId }: Remedy, ruling: Ruling) {
  const player = <PlayerLink id={playerId} />;
  const question = <a href={linkTo("questions", questionId)}>the question</a>;
  switch (kind) {
    case RemedyKind.REFUND_LIFE:
      return <>Return the life of {player}.</>;
    case RemedyKind.GRANT_COINS:
      return (
        <>
          Give {count(ruling.coins, "coin")} to {player}.
        </>
      );
    case RemedyKind.VOID_MATCH:
      return (
        <>
          Void <a href={linkTo("matches", matchId)}>match {shortId(matchId)}</a>: its players get back any
          life that it cost, and lose what it paid.
        </>
      );
    case RemedyKind.RETIRE_QUESTION:
      return <>Take {question} out of play.</>;
    case RemedyKind.CORRECT_QUESTION:
      return <>Correct {question}.</>;
    case RemedyKind.BAN:
      return (
        <>
          Ban {player} for {count(ruling.ban?.days ?? 0, "day")}.
        </>
      );
    default:
      return enumLabel(RemedyKind, kind);
  }
}
