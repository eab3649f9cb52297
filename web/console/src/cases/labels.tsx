import { type Dispute, DisputeStatus, Grievance } from "@quizkeep/client/api/match/v1/dispute";
import { type Finding, FindingKind } from "@quizkeep/client/api/match/v1/finding";
import { enumLabel } from "../format.ts";
import { Badge } from "../ui/layout.tsx";

export const GRIEVANCES: Record<number, string> = {
  [Grievance.TIMING]: "I answered in time",
  [Grievance.CONNECTION]: "The game froze or dropped me",
  [Grievance.QUESTION]: "The question is wrong",
  [Grievance.CHEATING]: "My rival cheated",
  [Grievance.REWARDS]: "I did not get what I earned",
  [Grievance.OTHER]: "Something else",
};

const SERIOUS = [
  FindingKind.OUTAGE,
  FindingKind.BANNED,
  FindingKind.QUESTION_CORRECTED,
  FindingKind.TOO_FAST,
  FindingKind.UNCHECKED,
];
const ROUTINE = [FindingKind.ANSWER_IN_TIME, FindingKind.NO_ANSWER];

export const grievance = (dispute: Dispute) => GRIEVANCES[dispute.grievance] ?? "Something else";

export function FindingBadge({ kind }: Pick<Finding, "kind">) {
  const tone = SERIOUS.includes(kind) ? "bad" : ROUTINE.includes(kind) ? "plain" : "warm";
  const label = kind === FindingKind.ABORTED ? "Abandoned" : enumLabel(FindingKind, kind);
  return <Badge tone={tone}>{label}</Badge>;
}

export function StatusBadge({ status }: Pick<Dispute, "status">) {
  const tone = status === DisputeStatus.OPEN ? "warm" : status === DisputeStatus.UPHELD ? "good" : "plain";
  return <Badge tone={tone}>{enumLabel(DisputeStatus, status)}</Badge>;
}
