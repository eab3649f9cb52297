import { MatchTable } from "./matches/Matches.tsx";
import { Table } from "./ui/loading.tsx";
import { Ago, Badge, Card, Heading } from "./ui/layout.tsx";
import { to } from "./links.ts";
import { api, may, Role } from "./api.ts";
import { isId } from "./format.ts";

export function Search({ query }: { query: string }) {
  return (
    <>
      <Heading title="Search" about={`For “${query}”`} />
      {isId(query) && (
        <Card title="Matches">
          <MatchTable matchId={query} />
        </Card>
      )}
      {may(Role.SUPPORT) ? (
        <Card title="Players">
          <Table
            label="Players"
            columns={["Name", "Email", "Friend code", "Last seen", "Standing"]}
            fetch={(pageToken) =>
              api.moderation
                .findPlayers({ query, pageToken })
                .then((page) => [page.players, page.nextPageToken])
            }
            empty="No player has this email, friend code or id, and no name starts like this."
          >
            {({ account, lastSeenAtMs, ban }) => [
              <a href={to("players", account!.playerId)}>{account!.name}</a>,
              account!.email || "—",
              account!.friendCode,
              <Ago ms={lastSeenAtMs} />,
              ban ? <Badge tone="bad">Banned</Badge> : "In good standing",
            ]}
          </Table>
        </Card>
      ) : (
        !isId(query) && <p class="empty">Your role can search only for a match's whole id.</p>
      )}
    </>
  );
}
