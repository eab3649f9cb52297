import { useQuery } from "@tanstack/preact-query";
import { api } from "../api.ts";
import { StaffName } from "../ui/names.tsx";

const POLL_MS = 1500;

/** Says who voided a match, and why. It polls for that entry of the audit trail, which arrives just after the void. */
export function VoidedBy({ matchId }: { matchId: string }) {
  const { data } = useQuery({
    queryKey: ["voidedBy", matchId],
    queryFn: () => api.staff.listAuditEntries({ subjectId: matchId, action: "match.void" }),
    refetchInterval: ({ state }) => !state.data?.entries.length && POLL_MS,
  });
  const entry = data?.entries[0];
  return entry ? (
    <>
      Voided by <StaffName id={entry.staffId} />: {entry.why}
    </>
  ) : null;
}
