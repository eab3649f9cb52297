import { Mode } from "@quizkeep/client";
import type { MatchSummary } from "@quizkeep/client/api/match/v1/archive";
import { CaseShelf } from "@quizkeep/client/api/match/v1/case";
import type { Fields } from "@quizkeep/shared/forms";
import { useQuery } from "@tanstack/preact-query";
import { api, may, Role } from "../api.ts";
import { CaseTable } from "../cases/CaseLists.tsx";
import { GRIEVANCES } from "../cases/labels.tsx";
import { inEnglish, moment, named, shortId } from "../format.ts";
import { goTo, linkTo } from "../links.ts";
import { Action, Field } from "../ui/forms.tsx";
import { Ago, Badge, Card, Heading } from "../ui/layout.tsx";
import { Loaded, Table } from "../ui/loading.tsx";
import { PlayerLink, PlayerName } from "../ui/names.tsx";
import { Replay } from "./Replay.tsx";

export function Matches() {
  return (
    <>
      <Heading title="Matches" about="The newest first. To find a player's, search for the player." />
      <div class="card">
        <MatchTable />
      </div>
    </>
  );
}

export function MatchTable(filter: { matchId?: string; playerId?: string; pageSize?: number }) {
  return (
    <Table
      label="Matches"
      columns={["Match", "Players", "Began", "State"]}
      queryKey={["matches", filter]}
      fetchPage={(pageToken) => api.archive.findMatches({ ...filter, pageToken })}
      rowsOf={(page) => page.matches}
      empty="No matches."
    >
      {(match) => [
        <a href={linkTo("matches", match.matchId)}>
          {named(Mode, match.mode)} {shortId(match.matchId)}
        </a>,
        <Sitters of={match} />,
        <Ago ms={match.createdAtMs} />,
        <State of={match} />,
      ]}
    </Table>
  );
}

export function MatchPage({ id }: { id: string }) {
  const load = useQuery({ queryKey: ["match", id], queryFn: () => api.archive.findMatches({ matchId: id }) });
  return (
    <Loaded query={load}>
      {({ matches: [match] }) =>
        match ? (
          <>
            <Heading
              title={`${named(Mode, match.mode)} match`}
              about={
                <>
                  <State of={match} /> <Sitters of={match} /> · {moment(match.createdAtMs)} ·{" "}
                  <code>{id}</code>
                </>
              }
            >
              {may(Role.SUPPORT) && <OpenCase match={match} />}
              {may(Role.SUPPORT) && match.endedAtMs > 0n && !match.voided && (
                <Action
                  label="Void the match"
                  explains="All its players get their lives back, and lose the experience, coins and rating that it paid. This cannot be undone."
                  does={(why) => api.archive.voidMatch({ matchId: id, why })}
                  then={load.refetch}
                />
              )}
            </Heading>
            {match.endedAtMs ? (
              <Replay matchId={id} />
            ) : (
              <p class="notice warm">
                The match is still being played. Nobody can look into it until it ends.
              </p>
            )}
            {may(Role.SUPPORT) && (
              <Card title="Its disputes">
                <CaseTable shelf={CaseShelf.ALL} matchId={id} />
              </Card>
            )}
          </>
        ) : (
          <Heading title="No such match" about="No match has this id." />
        )
      }
    </Loaded>
  );
}

function OpenCase({ match }: { match: MatchSummary }) {
  const open = async (why: string, values: Fields) => {
    const opened = await api.cases.openCase({
      matchId: match.matchId,
      playerId: values("player"),
      promptId: Number(values("prompt")),
      grievance: Number(values("grievance")),
      comment: values("comment"),
      why,
    });
    goTo("cases", opened.case!.dispute!.disputeId);
  };
  return (
    <Action
      label="Open a case"
      explains="For a player who complained by other means. They will see it, and its verdict, in the game."
      does={open}
    >
      <Field label="Player">
        <select name="player">
          {match.playerIds.map((id) => (
            <option value={id}>
              <PlayerName id={id} />
            </option>
          ))}
        </select>
      </Field>
      <Field label="Complaint">
        <select name="grievance">
          {Object.entries(GRIEVANCES).map(([value, text]) => (
            <option value={value}>{text}</option>
          ))}
        </select>
      </Field>
      {match.endedAtMs > 0n && <QuestionField matchId={match.matchId} />}
      <Field label="What the player said">
        <textarea name="comment" rows={2} maxLength={1000} />
      </Field>
    </Action>
  );
}

function QuestionField({ matchId }: { matchId: string }) {
  const questions =
    useQuery({ queryKey: ["matchQuestions", matchId], queryFn: () => api.archive.reviewMatch({ matchId }) })
      .data?.questions ?? [];
  return (
    <Field label="About">
      <select name="prompt">
        <option value="0">The match as a whole</option>
        {questions.map(({ prompt, card }, index) => (
          <option value={prompt!.id}>
            {index + 1}. {inEnglish(card?.wordings)?.text}
          </option>
        ))}
      </select>
    </Field>
  );
}

function Sitters({ of }: { of: MatchSummary }) {
  return <>{of.playerIds.map((id, index) => [index ? ", " : "", <PlayerLink id={id} />])}</>;
}

function State({ of }: { of: MatchSummary }) {
  if (of.voided) return <Badge tone="bad">Voided</Badge>;
  return of.endedAtMs ? <Badge>Ended</Badge> : <Badge tone="good">Live</Badge>;
}
