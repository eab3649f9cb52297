import { api, hasRole, Role } from "./api.ts";
import { idIn } from "./format.ts";
import { linkTo } from "./links.ts";
import { MatchTable } from "./matches/Matches.tsx";
import { Ago, Badge, Card, Heading } from "./ui/layout.tsx";
import { PagedTable } from "./ui/loading.tsx";

export function SearchResults({ query }: { query: string }) {
  const matchId = idIn(query);
  return (
    <>
      <Heading title="Search" about={`For “${query}”`} />
      {matchId && (
        <Card title="Matches">
          <MatchTable matchId={matchId} />
        </Card>
      )}
      {hasRole(Role.SUPPORT) ? (
        <Card title="Players">
          <PagedTable
            label="Players"
            columns={["Name", "Email", "Friend code", "Last seen", "Standing"]}
            queryKey={["players", query]}
            fetchPage={(pageToken) => api.moderation.findPlayers({ query, pageToken })}
            rowsOf={(page) => page.players}
            empty="No player has this email, friend code or id, and no name has words that start like these."
          >
            {({ account, lastSeenAtMs, ban, resetNames }) => [
              <>
                <a dir="auto" href={linkTo("players", account!.playerId)}>
                  {account!.name}
                </a>
                {resetNames.map((name) => (
                  <small>
                    Was “<bdi>{name}</bdi>”
                  </small>
                ))}
              </>,
              account!.email || "—",
              account!.friendCode,
              <Ago ms={lastSeenAtMs} />,
              ban ? <Badge tone="bad">Banned</Badge> : "In good standing",
            ]}
          </PagedTable>
        </Card>
      ) : (
        !matchId && (
          <p class="empty">Your role can search only for a match's id, or its first 8 characters.</p>
        )
      )}
    </>
  );
}
