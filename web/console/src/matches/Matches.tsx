import { Mode, Origin, Pace } from "@quizkeep/client";
import type { MatchSummary } from "@quizkeep/client/api/match/v1/archive";
import { CaseShelf } from "@quizkeep/client/api/match/v1/case";
import type { Fields } from "@quizkeep/shared/forms";
import { useQuery } from "@tanstack/preact-query";
import { api, hasRole, Role } from "../api.ts";
import { CaseTable } from "../cases/CaseLists.tsx";
import { GRIEVANCES } from "../cases/labels.tsx";
import { count, localWording, formatDateTime, enumLabel, shortId } from "../format.ts";
import { goTo, linkTo } from "../links.ts";
import { categoryName } from "../questions/categories.tsx";
import { AuditedAction, Field } from "../ui/forms.tsx";
import { Ago, Badge, Card, Heading } from "../ui/layout.tsx";
import { Loaded, PagedTable } from "../ui/loading.tsx";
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
    <PagedTable
      label="Matches"
      columns={["Match", "Kind", "Players", "Began", "State"]}
      queryKey={["matches", filter]}
      fetchPage={(pageToken) => api.archive.findMatches({ ...filter, pageToken })}
      rowsOf={(page) => page.matches}
      empty="No matches."
    >
      {(match) => [
        <a href={linkTo("matches", match.matchId)}>
          {enumLabel(Mode, match.mode)} {shortId(match.matchId)}
        </a>,
        enumLabel(Origin, match.origin),
        <MatchPlayers of={match} />,
        <Ago ms={match.createdAtMs} />,
        <State of={match} />,
      ]}
    </PagedTable>
  );
}

export function MatchPage({ id }: { id: string }) {
  const query = useQuery({
    queryKey: ["match", id],
    queryFn: () => api.archive.findMatches({ matchId: id }),
  });
  return (
    <Loaded query={query}>
      {({ matches: [match] }) =>
        match ? (
          <>
            <Heading
              title={`${enumLabel(Mode, match.mode)} match`}
              about={
                <>
                  <State of={match} /> <MatchPlayers of={match} /> · {formatDateTime(match.createdAtMs)} ·{" "}
                  <code>{id}</code>
                </>
              }
            >
              {hasRole(Role.SUPPORT) && <OpenCase match={match} />}
              {hasRole(Role.SUPPORT) && match.endedAtMs > 0n && !match.voided && (
                <AuditedAction
                  label="Void the match"
                  explanation={
                    isFree(match)
                      ? "It cost no life and paid nothing, so it is only marked as void. This cannot be undone."
                      : "All its players get their lives back, and lose the experience, coins and rating that it paid. This cannot be undone."
                  }
                  action={(why) => api.archive.voidMatch({ matchId: id, why })}
                  onDone={query.refetch}
                />
              )}
            </Heading>
            <Terms of={match} />
            {match.endedAtMs ? (
              <Replay matchId={id} />
            ) : (
              <p class="notice warm">
                The match is still being played. Nobody can look into it until it ends.
              </p>
            )}
            {hasRole(Role.SUPPORT) && (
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

const isFree = ({ origin }: MatchSummary) => origin === Origin.PRACTICE || origin === Origin.CUSTOM_ROOM;

/** Says what the host of the match's room chose, and that the match cost and paid nothing, if that is so. */
function Terms({ of }: { of: MatchSummary }) {
  const { mapId, pace, warRounds, categories = [] } = of.choices ?? {};
  const chosen = [
    mapId && `the map ${mapId}`,
    pace && `a ${enumLabel(Pace, pace).toLowerCase()} pace`,
    warRounds && `${count(warRounds, "round")} of war`,
    categories.length > 0 && `questions on ${categories.map(categoryName).join(", ")}`,
  ].filter(Boolean);
  if (!chosen.length && !isFree(of)) return null;
  return (
    <p class="notice warm">
      {isFree(of) && `${enumLabel(Origin, of.origin)}: it costs no life and pays nothing. `}
      {chosen.length > 0 && `Its host chose ${chosen.join("; ")}.`}
    </p>
  );
}

function OpenCase({ match }: { match: MatchSummary }) {
  const open = async (why: string, field: Fields) => {
    const opened = await api.cases.openCase({
      matchId: match.matchId,
      playerId: field("player"),
      promptId: Number(field("prompt")),
      grievance: Number(field("grievance")),
      comment: field("comment"),
      why,
    });
    goTo("cases", opened.case!.dispute!.disputeId);
  };
  return (
    <AuditedAction
      label="Open a case"
      explanation="For a player who complained by other means. They will see it, and its verdict, in the game."
      action={open}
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
    </AuditedAction>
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
            {index + 1}. {localWording(card?.wordings)?.text}
          </option>
        ))}
      </select>
    </Field>
  );
}

function MatchPlayers({ of }: { of: MatchSummary }) {
  return <>{of.playerIds.map((id, index) => [index ? ", " : "", <PlayerLink id={id} />])}</>;
}

function State({ of }: { of: MatchSummary }) {
  if (of.voided) return <Badge tone="bad">Voided</Badge>;
  return of.endedAtMs ? <Badge>Ended</Badge> : <Badge tone="good">Live</Badge>;
}
