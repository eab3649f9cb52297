import { Offence } from "@quizkeep/client/api/accounts/v1/friends";
import { invalidate } from "@quizkeep/shared/queries";
import { api } from "../api.ts";
import { enumLabel, shortId } from "../format.ts";
import { linkTo } from "../links.ts";
import { AuditedAction } from "../ui/forms.tsx";
import { Ago, Badge, Heading, Tabs } from "../ui/layout.tsx";
import { PagedTable } from "../ui/loading.tsx";
import { PlayerLink, StaffName } from "../ui/names.tsx";

export function Reports({ closed }: { closed: boolean }) {
  return (
    <>
      <Heading title="Reported players" about="To ban a player or reset their name, open their page." />
      <Tabs
        current={closed ? "Closed" : "Open"}
        tabs={{ Open: linkTo("reports"), Closed: linkTo("reports", "closed") }}
      />
      <div class="card">
        <ReportTable closed={closed} />
      </div>
    </>
  );
}

export function ReportTable(filter: { closed?: boolean; playerId?: string }) {
  const decision = (label: string, reportId: string, upheld: boolean) => (
    <AuditedAction
      label={label}
      explanation="This closes the report, and does nothing to the player."
      action={(why) => api.moderation.closePlayerReport({ reportId, upheld, why })}
      onClose={() => invalidate("reports")}
    />
  );
  return (
    <PagedTable
      label="Reports"
      columns={["Player", "Reported for", "By", "When", "Decision"]}
      queryKey={["reports", filter]}
      fetchPage={(pageToken) => api.moderation.listPlayerReports({ ...filter, pageToken })}
      rowsOf={(page) => page.reports}
      empty="No reports here."
    >
      {(report) => [
        <>
          <PlayerLink id={report.player!.playerId} />
          {report.nameThen && report.nameThen !== report.player!.name && (
            <small>Then “{report.nameThen}”</small>
          )}
        </>,
        <>
          {enumLabel(Offence, report.offence)}{" "}
          {report.matchId && (
            <a href={linkTo("matches", report.matchId)}>in match {shortId(report.matchId)}</a>
          )}
          <small>{report.comment}</small>
        </>,
        report.reporter?.playerId ? <PlayerLink id={report.reporter.playerId} /> : "Erased player",
        <Ago ms={report.createdAtMs} />,
        report.closedAtMs ? (
          <>
            <Badge tone={report.upheld ? "good" : "plain"}>{report.upheld ? "Upheld" : "Dismissed"}</Badge>
            <small>
              <StaffName id={report.closedById} />: {report.why}
            </small>
          </>
        ) : (
          <div class="buttons" key={report.reportId}>
            {decision("Uphold", report.reportId, true)}
            {decision("Dismiss", report.reportId, false)}
          </div>
        ),
      ]}
    </PagedTable>
  );
}
