import type { AuditEntry } from "@quizkeep/client/api/accounts/v1/staff";
import { useState } from "preact/hooks";
import { api } from "./api.ts";
import { capitalise, isId, formatDateTime, shortId } from "./format.ts";
import { linkTo } from "./links.ts";
import { Heading } from "./ui/layout.tsx";
import { PagedTable } from "./ui/loading.tsx";
import { PlayerLink, StaffName, useColleagues } from "./ui/names.tsx";

const PAGES: Record<string, string> = { case: "cases", match: "matches", question: "questions" };

export function Audit() {
  const [staffId, setStaffId] = useState("");
  return (
    <>
      <Heading title="Audit trail" about="Everything that staff have changed, with who and why.">
        <select aria-label="Whose actions" onChange={(event) => setStaffId(event.currentTarget.value)}>
          <option value="">Everyone</option>
          {useColleagues().map((member) => (
            <option value={member.staffId}>{member.name}</option>
          ))}
        </select>
      </Heading>
      <div class="card">
        <AuditTable staffId={staffId} />
      </div>
    </>
  );
}

export function AuditTable(filter: { staffId?: string; subjectId?: string }) {
  return (
    <PagedTable
      label="Staff actions"
      columns={["When", "Who", "Action", "On", "Why"]}
      queryKey={["audit", filter]}
      fetchPage={(pageToken) => api.staff.listAuditEntries({ ...filter, pageToken })}
      rowsOf={(page) => page.entries}
      empty="Nothing yet."
    >
      {(entry) => [
        <time>{formatDateTime(entry.atMs)}</time>,
        entry.staffName,
        capitalise(entry.action.replace(".", ": ").replaceAll("_", " ")),
        subject(entry),
        entry.why,
      ]}
    </PagedTable>
  );
}

function subject({ action, subjectId }: AuditEntry) {
  const [kind = ""] = action.split(".");
  if (!isId(subjectId)) return subjectId;
  if (kind === "player") return <PlayerLink id={subjectId} />;
  if (kind === "staff") return <StaffName id={subjectId} />;
  const page = PAGES[kind];
  return page ? (
    <a href={linkTo(page, subjectId)}>{`${capitalise(kind)} ${shortId(subjectId)}`}</a>
  ) : (
    shortId(subjectId)
  );
}
