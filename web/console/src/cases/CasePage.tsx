import { type Case, CaseShelf, type Note } from "@quizkeep/client/api/match/v1/case";
import { Grievance } from "@quizkeep/client/api/match/v1/dispute";
import { closestLanguage } from "@quizkeep/shared/languages";
import { pack } from "@quizkeep/shared/pack";
import { invalidate } from "@quizkeep/shared/queries";
import { useQuery } from "@tanstack/preact-query";
import { useState } from "preact/hooks";
import { api, me, Role } from "../api.ts";
import { count, language, shortId } from "../format.ts";
import { linkTo } from "../links.ts";
import { type SeekRequest, Replay } from "../matches/Replay.tsx";
import { Button, Field, Form } from "../ui/forms.tsx";
import { Ago, Card, Heading } from "../ui/layout.tsx";
import { Loaded } from "../ui/loading.tsx";
import { PlayerLink, StaffName, useColleagues } from "../ui/names.tsx";
import { FindingBadge, grievance, StatusBadge } from "./labels.tsx";
import { RulingForm } from "./RulingForm.tsx";
import { GivenVerdict } from "./Verdict.tsx";

const reload = () => invalidate("case");

export function CasePage({ id }: { id: string }) {
  const query = useQuery({ queryKey: ["case", id], queryFn: () => api.cases.getCase({ caseId: id }) });
  const [seek, setSeek] = useState<SeekRequest>();
  return (
    <Loaded query={query}>
      {({ case: shownCase, notes, verdict }) => {
        const { dispute, playerId, examined } = shownCase!;
        return (
          <>
            <Heading title={`“${grievance(dispute!)}”`} about={<CaseSummary of={shownCase!} />}>
              {!verdict && <Assignment of={shownCase!} />}
            </Heading>
            <div class="columns">
              <div>
                <Card title="The complaint">
                  <blockquote dir="auto">
                    {dispute!.comment || <span class="quiet">The player wrote nothing.</span>}
                  </blockquote>
                  <About of={shownCase!} />
                </Card>
                <OtherCases caseId={id} playerId={playerId} matchId={dispute!.matchId} />
                <Card title="What the log shows">
                  <Findings of={shownCase!} show={(sequence) => setSeek({ sequence })} />
                </Card>
                {examined && <Replay matchId={dispute!.matchId} promptId={dispute!.promptId} seek={seek} />}
              </div>
              <div>
                <Card title="Verdict">
                  {verdict ? (
                    <GivenVerdict verdict={verdict} />
                  ) : examined ? (
                    <CaseRuling of={shownCase!} />
                  ) : (
                    <p class="quiet">A verdict must wait until the match has ended.</p>
                  )}
                </Card>
                <Notes caseId={id} notes={notes} />
              </div>
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

const usePlayer = (playerId: string) =>
  useQuery({ queryKey: ["player", playerId], queryFn: () => api.moderation.getPlayer({ playerId }) });

function CaseRuling({ of: { dispute, playerId, questionId, assigneeId } }: { of: Case }) {
  return (
    <>
      {assigneeId && assigneeId !== me.value?.staffId && (
        <p class="notice warm">
          <StaffName id={assigneeId} /> is working on this case.
        </p>
      )}
      <Loaded query={usePlayer(playerId)}>
        {({ player }) => (
          <RulingForm
            cases={{ case: "caseId", value: dispute!.disputeId }}
            languages={[closestLanguage(player!.account!.language) ?? pack.fallbackLanguage]}
            {...{ questionId, playerId, matchId: dispute!.matchId }}
            onDone={reload}
          />
        )}
      </Loaded>
    </>
  );
}

/** Lists the player's other cases about the match, so that nothing is made good twice. */
function OtherCases({ caseId, ...filter }: { caseId: string; playerId: string; matchId: string }) {
  const { data } = useQuery({
    queryKey: ["otherCases", filter],
    queryFn: () => api.cases.listCases({ ...filter, shelf: CaseShelf.ALL, pageSize: 200 }),
  });
  const others = data?.cases.map(({ dispute }) => dispute!).filter(({ disputeId }) => disputeId !== caseId);
  if (!others?.length) return null;
  return (
    <Card title="Their other cases about this match">
      {others.map((other) => (
        <p>
          <StatusBadge status={other.status} />{" "}
          <a href={linkTo("cases", other.disputeId)}>{grievance(other)}</a>
          {other.redress?.lifeRefunded && " · the life was returned"}
          {!!other.redress?.coins && ` · ${count(other.redress.coins, "coin")} granted`}
        </p>
      ))}
    </Card>
  );
}

function CaseSummary({ of: { dispute, playerId, openedById } }: { of: Case }) {
  const playerLanguage = usePlayer(playerId).data?.player?.account?.language;
  return (
    <>
      <StatusBadge status={dispute!.status} /> <PlayerLink id={playerId} />
      {playerLanguage && `, who plays in ${language(playerLanguage)}`} ·{" "}
      <a href={linkTo("matches", dispute!.matchId)}>Match {shortId(dispute!.matchId)}</a> · opened{" "}
      <Ago ms={dispute!.openedAtMs} />
      {openedById && (
        <>
          {" "}
          by <StaffName id={openedById} />
        </>
      )}
    </>
  );
}

function About({ of: { dispute, questionId, outageId, assigneeId } }: { of: Case }) {
  const groups =
    useQuery({ queryKey: ["caseGroups", dispute!.status], queryFn: () => api.cases.listCaseGroups({}) }).data
      ?.groups ?? [];
  const groupId = dispute!.grievance === Grievance.QUESTION ? questionId : outageId;
  const shared = groups.filter(({ about }) => about.value === groupId);
  const question = questionId ? (
    <a href={linkTo("questions", questionId)}>{dispute!.questionText}</a>
  ) : (
    dispute!.questionText || "not shown until the match has ended."
  );
  return (
    <>
      <p>{dispute!.promptId ? <>About the question: {question}</> : "About the match as a whole."}</p>
      {assigneeId && dispute!.settledAtMs > 0n && (
        <p class="quiet">
          The case was assigned to <StaffName id={assigneeId} />.
        </p>
      )}
      {shared.map(({ about, openCases }) => {
        const kind = about.case === "questionId" ? "question" : "outage";
        return (
          <p class="notice warm">
            {openCases} open cases are about this {kind}.{" "}
            <a href={linkTo("cases", kind, about.value!)}>Settle them together</a>
          </p>
        );
      })}
    </>
  );
}

function Assignment({ of: { dispute, assigneeId } }: { of: Case }) {
  const colleagues = (useColleagues() ?? []).filter(
    ({ staffId, disabled, roles }) =>
      staffId === assigneeId ||
      (!disabled && (roles.includes(Role.SUPPORT) || roles.includes(Role.ADMINISTRATOR))),
  );
  const [chosen, setChosen] = useState<string>();
  const assign = async (assigneeId: string) => {
    await api.cases.assignCase({ caseId: dispute!.disputeId, assigneeId });
    setChosen(undefined);
    reload();
  };
  return (
    <>
      <label class="choice">
        Assigned to{" "}
        <select value={chosen ?? assigneeId} onChange={(event) => setChosen(event.currentTarget.value)}>
          <option value="">Nobody</option>
          {colleagues.map(({ staffId, name }) => (
            <option value={staffId}>{name}</option>
          ))}
        </select>
      </label>
      {chosen !== undefined && chosen !== assigneeId ? (
        <Button action={() => assign(chosen)}>Assign</Button>
      ) : (
        assigneeId !== me.value?.staffId && (
          <Button action={() => assign(me.value!.staffId)}>
            {assigneeId ? "Take it over" : "Take this case"}
          </Button>
        )
      )}
    </>
  );
}

function Findings({ of: { findings, examined, dispute }, show }: { of: Case; show(sequence: number): void }) {
  if (!examined)
    return <p class="quiet">The match is still being played. Nobody can look into it until it ends.</p>;
  if (!findings.length)
    return <p>Nothing unusual: no late answer, no close tie, no lost connection and no outage.</p>;
  return (
    <ul class="findings">
      {findings.map(({ kind, text, sequence, rivalId, atDisputedQuestion }) => (
        <li>
          <FindingBadge kind={kind} />
          <span>
            {text}{" "}
            {rivalId && (
              <>
                That rival is <PlayerLink id={rivalId} />.{" "}
              </>
            )}
            {dispute!.promptId > 0 && sequence > 0 && (
              <small>{atDisputedQuestion ? "At the disputed question." : "Elsewhere in the match."}</small>
            )}
          </span>
          {sequence > 0 && (
            <button class="link" onClick={() => show(sequence)}>
              Show
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

function Notes({ caseId, notes }: { caseId: string; notes: Note[] }) {
  return (
    <Card title="Notes">
      {notes.map(({ staffId, text, atMs }) => (
        <div class="note">
          <small>
            <StaffName id={staffId} />, <Ago ms={atMs} />
          </small>
          <p>{text}</p>
        </div>
      ))}
      <Form
        submitLabel="Add note"
        action={async (field, requestId, form) => {
          await api.cases.addNote({ caseId, requestId, text: field("text") }).finally(reload);
          form.reset();
        }}
      >
        <Field label="A note for colleagues" hint="The player never sees it.">
          <textarea name="text" rows={2} required maxLength={2000} />
        </Field>
      </Form>
    </Card>
  );
}
