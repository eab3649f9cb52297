import { Offence } from "@quizkeep/client/api/accounts/v1/friends";
import { useState } from "preact/hooks";
import { Action } from "../ui/forms.tsx";
import { Table } from "../ui/loading.tsx";
import { PlayerLink, StaffName } from "../ui/names.tsx";
import { Ago, Badge, Heading, Tabs } from "../ui/layout.tsx";
import { to } from "../links.ts";
import { api } from "../api.ts";
import { named, shortId } from "../format.ts";

export function Reports({ closed }: { closed: boolean }) {
  return (
    <>
      <Heading title="Reported players" about="To ban a player or reset their name, open their page." />
      <Tabs
        current={closed ? "Closed" : "Open"}
        tabs={{ Open: to("reports"), Closed: to("reports", "closed") }}
      />
      <div class="card">
        <ReportTable closed={closed} />
      </div>
    </>
  );
}

export function ReportTable(filter: { closed?: boolean; playerId?: string }) {
  const [decided, setDecided] = useState(0);
  const decision = (label: string, reportId: string, upheld: boolean) => (
    <Action
      label={label}
      explains="This closes the report, and does nothing to the player."
      does={(why) => api.moderation.closePlayerReport({ reportId, upheld, why })}
      then={() => setDecided(decided + 1)}
    />
  );
  return (
    <Table
      label="Reports"
      columns={["Player", "Reported for", "By", "When", "Decision"]}
      fetch={(pageToken) =>
        api.moderation
          .listPlayerReports({ ...filter, pageToken })
          .then((page) => [page.reports, page.nextPageToken])
      }
      inputs={[decided]}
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
          {named(Offence, report.offence)}{" "}
          {report.matchId && <a href={to("matches", report.matchId)}>in match {shortId(report.matchId)}</a>}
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
    </Table>
  );
}
