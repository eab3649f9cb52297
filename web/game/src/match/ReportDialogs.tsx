import type { Prompt } from "@quizkeep/client";
import { DisputeStatus, Grievance } from "@quizkeep/client/api/match/v1/dispute";
import { Complaint } from "@quizkeep/client/api/questions/v1/reports";
import type { Fields } from "@quizkeep/shared/forms";
import { invalidate } from "@quizkeep/shared/queries";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { enumName, t, enumValues } from "../i18n/index.ts";
import { CommentField } from "../screens/PlayerMenu.tsx";
import { showNotice } from "../state/notices.ts";
import { Choices, Dialog, Form } from "../ui/controls.tsx";

interface ReportDialogProps {
  matchId: string;
  seat: number;
  /** All the questions of the match. */
  questions: Prompt[];
  onClose(): void;
}

/** Reports a bad question to the editors. */
export function ReportQuestion({ matchId, seat, questions, onClose }: ReportDialogProps) {
  const [complaint, setComplaint] = useState(Complaint.WRONG_ANSWER);
  const asked = questions.filter((prompt) => prompt.seats.includes(seat));
  const send = async (field: Fields) => {
    const questionId = asked.find((prompt) => prompt.id === Number(field("prompt")))?.question?.questionId;
    await api.questions.reportQuestion({ questionId, matchId, complaint, comment: field("comment") });
    onClose();
    showNotice(t("report.thanks"));
  };
  return (
    <Dialog title={t("report.question")} onClose={onClose}>
      {asked.length ? (
        <Form action={t("send")} onSubmit={send}>
          <WhichQuestion questions={asked} />
          <Choices
            look="radios"
            label={t("report.what")}
            values={enumValues(Complaint)}
            chosen={complaint}
            onChoose={setComplaint}
          >
            {(each) => t(`complaint.${enumName(Complaint, each)}`)}
          </Choices>
          <CommentField maxLength={500} />
        </Form>
      ) : (
        <p>{t("report.noQuestions")}</p>
      )}
    </Dialog>
  );
}

/** Asks support to look at the match, or at one question of it. */
export function DisputeMatch({ matchId, questions, onClose }: ReportDialogProps) {
  const [grievance, setGrievance] = useState(Grievance.TIMING);
  const send = async (field: Fields) => {
    const comment = field("comment").trim();
    const { dispute } = await api.disputes.openDispute({
      matchId,
      promptId: Number(field("prompt")),
      grievance,
      comment,
    });
    // If the player has already disputed this, the server returns the earlier dispute unchanged.
    const isNew =
      dispute?.status === DisputeStatus.OPEN &&
      dispute.grievance === grievance &&
      dispute.comment === comment;
    onClose();
    invalidate("disputes");
    showNotice(t(isNew ? "dispute.sent" : "dispute.exists"));
  };
  return (
    <Dialog title={t("dispute")} onClose={onClose}>
      <Form action={t("send")} onSubmit={send}>
        <Choices
          look="radios"
          label={t("report.what")}
          values={enumValues(Grievance)}
          chosen={grievance}
          onChoose={setGrievance}
        >
          {(each) => t(`grievance.${enumName(Grievance, each)}`)}
        </Choices>
        <WhichQuestion questions={questions} none={t("dispute.whole")} />
        <CommentField maxLength={1000} />
      </Form>
    </Dialog>
  );
}

function WhichQuestion({ questions, none }: { questions: Prompt[]; none?: string }) {
  return (
    <label class="field">
      <span>{t("report.which")}</span>
      <select name="prompt">
        {none && <option value="0">{none}</option>}
        {questions.map(({ id, question }, index) => (
          <option value={id}>{`${index + 1}. ${question?.text}`}</option>
        ))}
      </select>
    </label>
  );
}
