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

/** Stock replies to a player, by title. */
export const REPLIES: Record<string, string> = {
  "The rival was nearer":
    "We checked the match. Your answer arrived in time, but your rival's was nearer, and speed only decides between answers that are equally near. The result stands.",
  "The answer was late":
    "We checked the match. Your answer reached us after the time was up, even allowing for your connection, so the result stands.",
  "Their connection dropped":
    "Your connection dropped during the match while our servers kept running. The result stands, but we have returned your life.",
  "Our outage":
    "An outage on our side disturbed your match, and we are sorry. We have struck the match out and returned your life.",
  "The question was wrong":
    "You are right: the question was faulty, and we have dealt with it. Thank you for telling us.",
  "Cheating was looked into":
    "Thank you for telling us. We have gone through the match and acted on what we found.",
};

const SERIOUS = [
  FindingKind.OUTAGE,
  FindingKind.QUESTION_CORRECTED,
  FindingKind.TOO_FAST,
  FindingKind.UNCHECKED,
];
const ROUTINE = [FindingKind.ANSWER_IN_TIME, FindingKind.NO_ANSWER];

export const grievance = (dispute: Dispute) => GRIEVANCES[dispute.grievance] ?? "Something else";

export function FindingBadge({ kind }: Pick<Finding, "kind">) {
  const tone = SERIOUS.includes(kind) ? "bad" : ROUTINE.includes(kind) ? "plain" : "warm";
  return <Badge tone={tone}>{enumLabel(FindingKind, kind)}</Badge>;
}

export function StatusBadge({ status }: Pick<Dispute, "status">) {
  const tone = status === DisputeStatus.OPEN ? "warm" : status === DisputeStatus.UPHELD ? "good" : "plain";
  return <Badge tone={tone}>{enumLabel(DisputeStatus, status)}</Badge>;
}
