import type { MatchSummary } from "@quizkeep/client/api/match/v1/archive";
import type { Fields } from "@quizkeep/shared/forms";
import { invalidate } from "@quizkeep/shared/queries";
import { useQuery } from "@tanstack/preact-query";
import { api } from "../api.ts";
import { localWording } from "../format.ts";
import { goTo } from "../links.ts";
import { FormError } from "../ui/errors.tsx";
import { AuditedAction, Field } from "../ui/forms.tsx";
import { PlayerName } from "../ui/names.tsx";
import { GRIEVANCES } from "./labels.tsx";

export function OpenCase({ match }: { match: MatchSummary }) {
  const open = async (why: string, field: Fields) => {
    const opened = await api.cases.openCase({
      matchId: match.matchId,
      playerId: field("player"),
      promptId: Number(field("prompt")),
      grievance: Number(field("grievance")),
      comment: field("comment"),
      why,
    });
    const { disputeId, comment, grievance, settledAtMs } = opened.case!.dispute!;
    // Release 0.1.0, which may answer during an upgrade, returns the earlier case whatever its words are.
    if (settledAtMs || comment !== field("comment").trim() || grievance !== Number(field("grievance")))
      throw new FormError(
        "Nothing was opened: the player already has this case. To add another, say what is new.",
      );
    goTo("cases", disputeId);
  };
  return (
    <AuditedAction
      label="Open a case"
      explanation="For a player who complained by other means. They will see it, and its verdict, in the game. Their earlier cases stay as they are."
      action={open}
      onClose={() => invalidate("cases")}
    >
      <Field label="Player">
        <select name="player">
          {match.playerIds.map((id) => (
            <option value={id}>
              <PlayerName id={id} />
            </option>
          ))}
        </select>
      </Field>
      <Field label="Complaint">
        <select name="grievance">
          {Object.entries(GRIEVANCES).map(([value, text]) => (
            <option value={value}>{text}</option>
          ))}
        </select>
      </Field>
      {match.endedAtMs > 0n && <QuestionField matchId={match.matchId} />}
      <Field label="What the player said">
        <textarea name="comment" rows={2} maxLength={1000} />
      </Field>
    </AuditedAction>
  );
}

function QuestionField({ matchId }: { matchId: string }) {
  const questions =
    useQuery({ queryKey: ["matchQuestions", matchId], queryFn: () => api.archive.reviewMatch({ matchId }) })
      .data?.questions ?? [];
  return (
    <Field label="About">
      <select name="prompt">
        <option value="0">The match as a whole</option>
        {questions.map(({ prompt, card }, index) => (
          <option value={prompt!.id}>
            {index + 1}. {localWording(card?.wordings)?.text}
          </option>
        ))}
      </select>
    </Field>
  );
}
