import { api, hasRole, Role } from "./api.ts";
import { isId } from "./format.ts";
import { linkTo } from "./links.ts";
import { MatchTable } from "./matches/Matches.tsx";
import { Ago, Badge, Card, Heading } from "./ui/layout.tsx";
import { PagedTable } from "./ui/loading.tsx";

export function SearchResults({ query }: { query: string }) {
  return (
    <>
      <Heading title="Search" about={`For “${query}”`} />
      {isId(query) && (
        <Card title="Matches">
          <MatchTable matchId={query} />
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
            empty="No player has this email, friend code or id, and no name starts like this."
          >
            {({ account, lastSeenAtMs, ban }) => [
              <a href={linkTo("players", account!.playerId)}>{account!.name}</a>,
              account!.email || "—",
              account!.friendCode,
              <Ago ms={lastSeenAtMs} />,
              ban ? <Badge tone="bad">Banned</Badge> : "In good standing",
            ]}
          </PagedTable>
        </Card>
      ) : (
        !isId(query) && <p class="empty">Your role can search only for a match's whole id.</p>
      )}
    </>
  );
}
