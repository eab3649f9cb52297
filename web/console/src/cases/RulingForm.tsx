import type { PreviewVerdictRequest, Ruling, Verdict } from "@quizkeep/client/api/match/v1/verdict";
import type { BankQuestion } from "@quizkeep/client/api/questions/v1/question";
import type { Fields } from "@quizkeep/shared/forms";
import { useQuery } from "@tanstack/preact-query";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { ContentFields, contentOf } from "../questions/ContentFields.tsx";
import { Field, Form, ReasonField } from "../ui/forms.tsx";
import { Loaded } from "../ui/loading.tsx";
import { PlayerName } from "../ui/names.tsx";
import { REPLIES } from "./labels.tsx";
import { Preview } from "./Verdict.tsx";

interface Props {
  cases: PreviewVerdictRequest["cases"];
  questionId: string;
  /** Given for a single case, so that a player of its match can be banned. */
  matchId?: string;
  playerId?: string;
  onDone(verdict: Verdict): void;
}

export function RulingForm({ cases, questionId, matchId, playerId, onDone }: Props) {
  const [preview, setPreview] = useState<Verdict>();
  const [reply, setReply] = useState("");
  const [questionAction, setQuestionAction] = useState("");
  const question = useQuery({
    queryKey: ["questionToCorrect", questionId],
    queryFn: () => api.bank.getQuestion({ questionId }),
    enabled: questionAction === "correct",
  });
  const loadPreview = async (field: Fields) => {
    const ruling = rulingOf(field, question.data?.question);
    setPreview((await api.verdicts.previewVerdict({ cases, ruling })).verdict);
  };
  return (
    <>
      {preview && <Preview verdict={preview} back={() => setPreview(undefined)} onDone={onDone} />}
      <Form submitLabel="Preview the verdict" action={loadPreview} hidden={!!preview}>
        <fieldset>
          <legend>Remedies</legend>
          <small>With none, the case is dismissed.</small>
          <label class="choice">
            <input type="checkbox" name="refund" /> Refund the life
          </label>
          <label class="choice">
            <input type="checkbox" name="void" /> Void the match
          </label>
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
          {matchId && <BanFields matchId={matchId} playerId={playerId} />}
        </fieldset>
        <Field label="Reply to the player">
          <textarea
            name="reply"
            rows={4}
            required
            maxLength={2000}
            value={reply}
            onInput={(event) => setReply(event.currentTarget.value)}
          />
        </Field>
        <select
          aria-label="Start from a stock reply"
          value=""
          onChange={(event) => setReply(event.currentTarget.value)}
        >
          <option value="">Start from a stock reply…</option>
          {Object.entries(REPLIES).map(([title, text]) => (
            <option value={text}>{title}</option>
          ))}
        </select>
        <ReasonField />
      </Form>
    </>
  );
}

function BanFields({ matchId, playerId }: { matchId: string; playerId?: string }) {
  const playerIds =
    useQuery({ queryKey: ["match", matchId], queryFn: () => api.archive.findMatches({ matchId }) }).data
      ?.matches[0]?.playerIds ?? [];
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

function rulingOf(field: Fields, question?: BankQuestion) {
  const correction = question && { version: question.version, content: contentOf(field, question.content) };
  const retirement: Ruling["question"] = { case: "retireQuestion", value: true };
  return {
    reply: field("reply"),
    why: field("why"),
    refundLife: !!field("refund"),
    voidMatch: !!field("void"),
    coins: Number(field("coins")),
    ban: field("banned") ? { playerId: field("banned"), days: Number(field("days")) } : undefined,
    question:
      field("questionAction") === "retire"
        ? retirement
        : field("questionAction") === "correct"
          ? { case: "correctQuestion" as const, value: correction ?? {} }
          : undefined,
  };
}
