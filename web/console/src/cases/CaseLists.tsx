import { type CaseGroup, CaseShelf } from "@quizkeep/client/api/match/v1/case";
import type { Verdict } from "@quizkeep/client/api/match/v1/verdict";
import { LANGUAGE_TAGS } from "@quizkeep/shared/languages";
import { pack } from "@quizkeep/shared/pack";
import { invalidate } from "@quizkeep/shared/queries";
import { useQuery } from "@tanstack/preact-query";
import { useState } from "preact/hooks";
import { api, me } from "../api.ts";
import { count, formatDateTime } from "../format.ts";
import { linkTo } from "../links.ts";
import { Ago, Badge, Card, Heading, Tabs } from "../ui/layout.tsx";
import { PagedTable } from "../ui/loading.tsx";
import { PlayerLink, StaffName } from "../ui/names.tsx";
import { FindingBadge, grievance, StatusBadge } from "./labels.tsx";
import { RulingForm } from "./RulingForm.tsx";
import { GivenVerdict } from "./Verdict.tsx";

export function CaseQueue({ shelf }: { shelf: string }) {
  const groups =
    useQuery({ queryKey: ["caseGroups"], queryFn: () => api.cases.listCaseGroups({}) }).data?.groups ?? [];
  const tab = shelf === "mine" ? "Mine" : shelf === "settled" ? "Settled" : "Open";
  return (
    <>
      <Heading
        title="Disputes"
        about={tab === "Settled" ? "The newest first." : "The longest waiting first."}
      />
      <Tabs
        current={tab}
        tabs={{ Open: linkTo("cases"), Mine: linkTo("cases", "mine"), Settled: linkTo("cases", "settled") }}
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
    <a href={linkTo("cases", "question", about.value)}>The question: {questionText}</a>
  ) : (
    <a href={linkTo("cases", "outage", about.value ?? "")}>The outage of {formatDateTime(outageAtMs)}</a>
  );
}

export function CaseGroupPage({ about, id }: { about: "question" | "outage"; id: string }) {
  const [given, setGiven] = useState<Verdict>();
  const key = `${about}Id` as const;
  return (
    <>
      <Heading
        title={`Open cases about one ${about}`}
        about="Each player gets the same remedies, and the reply in their own language."
      >
        {about === "question" && <a href={linkTo("questions", id)}>See the question</a>}
      </Heading>
      <div class="columns">
        <div class="card">
          <CaseTable {...{ [key]: id }} />
        </div>
        <Card title="Verdict">
          {given ? (
            <GivenVerdict verdict={given} />
          ) : (
            <RulingForm
              cases={{ case: key, value: id }}
              questionId={about === "question" ? id : ""}
              languages={[...new Set([pack.fallbackLanguage, ...LANGUAGE_TAGS])]}
              onDone={(verdict) => {
                setGiven(verdict);
                invalidate("cases");
              }}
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

export function CaseTable(filter: Filter) {
  return (
    <PagedTable
      label="Cases"
      columns={["Complaint", "Player", "The log shows", "Opened", "State"]}
      queryKey={["cases", filter]}
      fetchPage={(pageToken) => api.cases.listCases({ ...filter, pageToken })}
      rowsOf={(page) => page.cases}
      empty="No disputes here."
    >
      {({ dispute, playerId, findings, examined, assigneeId }) => [
        <>
          <a href={linkTo("cases", dispute!.disputeId)}>{grievance(dispute!)}</a>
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
    </PagedTable>
  );
}
