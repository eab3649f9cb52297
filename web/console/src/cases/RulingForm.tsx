import { isRefused, Reason } from "@quizkeep/client";
import type { PreviewVerdictRequest, Ruling, Verdict } from "@quizkeep/client/api/match/v1/verdict";
import type { BankQuestion, QuestionContent } from "@quizkeep/client/api/questions/v1/question";
import type { Fields } from "@quizkeep/shared/forms";
import { useQuery } from "@tanstack/preact-query";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { isFree } from "../matches/Matches.tsx";
import { ContentFields, contentOf } from "../questions/ContentFields.tsx";
import { ErrorNotice, FormError } from "../ui/errors.tsx";
import { Form, ReasonField } from "../ui/forms.tsx";
import { Loaded } from "../ui/loading.tsx";
import { PlayerName } from "../ui/names.tsx";
import { ReplyFields, repliesOf } from "./ReplyFields.tsx";
import { Preview, upholds } from "./Verdict.tsx";

interface Props {
  cases: PreviewVerdictRequest["cases"];
  questionId: string;
  /** Those that its players read, the likeliest first. */
  languages: string[];
  /** Given for a single case, so that only remedies that fit its match are offered. */
  matchId?: string;
  playerId?: string;
  onDone(verdict: Verdict): void;
}

export function RulingForm({ cases, questionId, languages, matchId, playerId, onDone }: Props) {
  const [preview, setPreview] = useState<{ verdict: Verdict; before?: QuestionContent }>();
  const [stoppedBy, setStoppedBy] = useState<unknown>();
  const [questionAction, setQuestionAction] = useState("");
  const match = useQuery({
    queryKey: ["match", matchId],
    queryFn: () => api.archive.findMatches({ matchId }),
    enabled: !!matchId,
  }).data?.matches[0];
  const question = useQuery({
    queryKey: ["questionToCorrect", questionId],
    queryFn: () => api.bank.getQuestion({ questionId }),
    enabled: questionAction === "correct",
  });
  /** Goes back to the form, with its text, if an editor has changed the question. */
  const stopIfOvertaken = async (error: unknown) => {
    if (!isRefused(error, Reason.QUESTION_CHANGED)) throw error;
    await question.refetch();
    setPreview(undefined);
    setStoppedBy(error);
  };
  const loadPreview = async (field: Fields) => {
    setStoppedBy(undefined);
    const before = question.data?.question;
    const ruling = { ...remediesOf(field, before), ...repliesOf(field, languages), why: field("why") };
    const { verdict } = await api.verdicts.previewVerdict({ cases, ruling });
    if (field("admitsFault") && !upholds(verdict!.ruling!))
      throw new FormError(
        "The reply admits our fault, but with no remedy the player reads “Dismissed”. Choose a remedy, or change the reply.",
      );
    setPreview({ verdict: verdict!, before: before?.content });
  };
  const give = async () =>
    onDone((await api.verdicts.giveVerdict({ verdictId: preview!.verdict.verdictId })).verdict!);
  const isUndone = match?.abandoned || match?.voided;
  return (
    <>
      {preview && (
        <Preview {...preview} give={() => give().catch(stopIfOvertaken)} back={() => setPreview(undefined)} />
      )}
      <Form
        submitLabel="Preview the verdict"
        action={(field) => loadPreview(field).catch(stopIfOvertaken)}
        hidden={!!preview}
      >
        <fieldset>
          <legend>Remedies</legend>
          <small>With none, the case is dismissed. The game lists them below your reply.</small>
          {isUndone ? (
            <p class="quiet">
              The match was {match.voided ? "voided" : "abandoned"}, so any life that it cost is back already.
            </p>
          ) : (
            <>
              {match && isFree(match) ? (
                <p class="quiet">The match cost no life.</p>
              ) : (
                <label class="choice">
                  <input type="checkbox" name="refund" /> Refund the life
                </label>
              )}
              <label class="choice">
                <input type="checkbox" name="void" /> Void the match
              </label>
            </>
          )}
          <label class="beside">
            Grant coins <input type="number" name="coins" min={0} max={1_000_000} placeholder="0" />
          </label>
          {questionId && (
            <label class="beside">
              The question
              <select
                name="questionAction"
                onChange={(event) => setQuestionAction(event.currentTarget.value)}
              >
                <option value="">Leave it</option>
                <option value="retire">Retire it</option>
                <option value="correct">Correct it</option>
              </select>
            </label>
          )}
          {questionAction === "correct" && (
            <Loaded query={question}>{(found) => <ContentFields content={found.question?.content} />}</Loaded>
          )}
          {match && <BanFields playerIds={match.playerIds} playerId={playerId} />}
        </fieldset>
        <ReplyFields languages={languages} />
        <ReasonField />
        <ErrorNotice error={stoppedBy} />
      </Form>
    </>
  );
}

function BanFields({ playerIds, playerId }: { playerIds: string[]; playerId?: string }) {
  const [banned, setBanned] = useState("");
  return (
    <>
      <label class="beside">
        Ban
        <select name="banned" onChange={(event) => setBanned(event.currentTarget.value)}>
          <option value="">Nobody</option>
          {playerIds.map((id) => (
            <option value={id}>
              <PlayerName id={id} /> {id === playerId ? "(who complained)" : "(rival)"}
            </option>
          ))}
        </select>
      </label>
      {banned && (
        <label class="beside">
          For how many days <input type="number" name="days" min={1} max={36_500} required defaultValue="7" />
        </label>
      )}
    </>
  );
}

function remediesOf(field: Fields, question?: BankQuestion) {
  const correction = field("questionAction") === "correct" &&
    question && { version: question.version, content: contentOf(field, question.content) };
  const retirement: Ruling["question"] = { case: "retireQuestion", value: true };
  return {
    refundLife: !!field("refund"),
    voidMatch: !!field("void"),
    coins: Number(field("coins")),
    ban: field("banned") ? { playerId: field("banned"), days: Number(field("days")) } : undefined,
    question:
      field("questionAction") === "retire"
        ? retirement
        : field("questionAction") === "correct"
          ? { case: "correctQuestion" as const, value: correction || {} }
          : undefined,
  };
}
