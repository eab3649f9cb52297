import { type CaseGroup, CaseShelf } from "@quizkeep/client/api/match/v1/case";
import type { Verdict } from "@quizkeep/client/api/match/v1/verdict";
import { useState } from "preact/hooks";
import { Table, useLoad } from "../ui/loading.tsx";
import { PlayerLink, StaffName } from "../ui/names.tsx";
import { Ago, Badge, Card, Heading, Tabs } from "../ui/layout.tsx";
import { to } from "../links.ts";
import { api, me } from "../api.ts";
import { count, moment } from "../format.ts";
import { RulingForm } from "./RulingForm.tsx";
import { Given } from "./Verdict.tsx";
import { FindingBadge, grievance, StatusBadge } from "./labels.tsx";

export function Queue({ shelf }: { shelf: string }) {
  const groups = useLoad(() => api.cases.listCaseGroups({})).data?.groups ?? [];
  const tab = shelf === "mine" ? "Mine" : shelf === "settled" ? "Settled" : "Open";
  return (
    <>
      <Heading
        title="Disputes"
        about={tab === "Settled" ? "The newest first." : "The longest waiting first."}
      />
      <Tabs
        current={tab}
        tabs={{ Open: to("cases"), Mine: to("cases", "mine"), Settled: to("cases", "settled") }}
      />
      {tab === "Open" && groups.length > 0 && (
        <Card title="One verdict can settle these together">
          <ul class="groups">
            {groups.map((group) => (
              <li>
                <Badge tone="warm">{count(group.openCases, "case")}</Badge> {groupLink(group)}
              </li>
            ))}
          </ul>
        </Card>
      )}
      <div class="card">
        <CaseTable
          shelf={tab === "Settled" ? CaseShelf.SETTLED : CaseShelf.OPEN}
          assigneeId={tab === "Mine" ? me.value?.staffId : ""}
        />
      </div>
    </>
  );
}

function groupLink({ about, questionText, outageAtMs }: CaseGroup) {
  return about.case === "questionId" ? (
    <a href={to("cases", "question", about.value)}>The question: {questionText}</a>
  ) : (
    <a href={to("cases", "outage", about.value ?? "")}>The outage of {moment(outageAtMs)}</a>
  );
}

export function Group({ about, id }: { about: "question" | "outage"; id: string }) {
  const [given, setGiven] = useState<Verdict>();
  const key = `${about}Id` as const;
  return (
    <>
      <Heading
        title={`Open cases about one ${about}`}
        about="Each player gets the same reply and the same remedies."
      >
        {about === "question" && <a href={to("questions", id)}>See the question</a>}
      </Heading>
      <div class="columns">
        <div class="card">
          <CaseTable {...{ [key]: id }} version={given} />
        </div>
        <Card title="Verdict">
          {given ? (
            <Given verdict={given} />
          ) : (
            <RulingForm
              cases={{ case: key, value: id }}
              questionId={about === "question" ? id : ""}
              then={setGiven}
            />
          )}
        </Card>
      </div>
    </>
  );
}

type Filter = { shelf?: CaseShelf } & {
  [Key in "playerId" | "matchId" | "assigneeId" | "questionId" | "outageId"]?: string;
};

export function CaseTable({ version, ...filter }: Filter & { version?: unknown }) {
  return (
    <Table
      label="Cases"
      columns={["Complaint", "Player", "The log shows", "Opened", "State"]}
      fetch={(pageToken) =>
        api.cases.listCases({ ...filter, pageToken }).then((page) => [page.cases, page.nextPageToken])
      }
      inputs={[version]}
      empty="No disputes here."
    >
      {({ dispute, playerId, findings, examined, assigneeId }) => [
        <>
          <a href={to("cases", dispute!.disputeId)}>{grievance(dispute!)}</a>
          <small class="excerpt">{dispute!.comment || dispute!.questionText}</small>
        </>,
        <PlayerLink id={playerId} />,
        findings.length ? (
          <span class="badges">
            {[...new Set(findings.map(({ kind }) => kind))].map((kind) => (
              <FindingBadge kind={kind} />
            ))}
          </span>
        ) : (
          <span class="quiet">{examined ? "Nothing unusual" : "Still being played"}</span>
        ),
        <Ago ms={dispute!.openedAtMs} />,
        <>
          <StatusBadge status={dispute!.status} /> {assigneeId && <StaffName id={assigneeId} />}
        </>,
      ]}
    </Table>
  );
}
