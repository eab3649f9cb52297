import { Mode } from "@quizkeep/client";
import type { PlayerRecord } from "@quizkeep/client/api/accounts/v1/moderation";
import { CaseShelf } from "@quizkeep/client/api/match/v1/case";
import { Asset, Cause, type LedgerEntry } from "@quizkeep/client/api/progression/v1/ledger";
import { invalidate } from "@quizkeep/shared/queries";
import { useQuery } from "@tanstack/preact-query";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { AuditTable } from "../Audit.tsx";
import { CaseTable } from "../cases/CaseLists.tsx";
import { inEnglish, language, moment, named, shortId, signed } from "../format.ts";
import { linkTo } from "../links.ts";
import { MatchTable } from "../matches/Matches.tsx";
import { Action, Field } from "../ui/forms.tsx";
import { Ago, Card, Facts, Heading } from "../ui/layout.tsx";
import { Loaded, Table } from "../ui/loading.tsx";
import { StaffName } from "../ui/names.tsx";
import { ReportTable } from "./Reports.tsx";

const DAY_MS = 86_400_000;
const ASSETS: Record<number, string> = { [Asset.XP]: "Experience", [Asset.STOCK]: "Stock of lives" };

export function PlayerPage({ id: playerId }: { id: string }) {
  const load = useQuery({
    queryKey: ["player", playerId],
    queryFn: () => api.moderation.getPlayer({ playerId }),
  });
  const [notice, setNotice] = useState("");
  return (
    <Loaded query={load}>
      {({ player }) => {
        const { account, ban, openReports } = player!;
        return (
          <>
            <Heading title={account!.name} about={<code>{playerId}</code>}>
              <Remedies player={player!} tell={setNotice} />
            </Heading>
            <div role="status">{notice && <p class="notice good">{notice}</p>}</div>
            {ban && (
              <p class="notice bad">
                Banned until {moment(ban.untilMs)}: {ban.why}
              </p>
            )}
            <div class="card">
              <Facts
                of={{
                  Email: account!.email || "None",
                  "Friend code": account!.friendCode,
                  Language: language(account!.language),
                  Joined: moment(account!.createdAtMs),
                  "Last seen": <Ago ms={player!.lastSeenAtMs} />,
                }}
              />
              <Balances playerId={playerId} />
            </div>
            {openReports > 0 && (
              <Card title="Open reports of this player">
                <ReportTable playerId={playerId} />
              </Card>
            )}
            <Card title="Matches">
              <MatchTable playerId={playerId} pageSize={10} />
            </Card>
            <Card title="Disputes">
              <CaseTable shelf={CaseShelf.ALL} playerId={playerId} />
            </Card>
            <Card title="Ledger">
              <Ledger playerId={playerId} />
            </Card>
            <Card title="What staff have done">
              <AuditTable subjectId={playerId} />
            </Card>
          </>
        );
      }}
    </Loaded>
  );
}

function Remedies({ player, tell }: { player: PlayerRecord; tell(notice: string): void }) {
  const reload = () => invalidate("player", "balances", "ledger", "audit");
  const { playerId } = player.account!;
  return (
    <>
      <Action
        label="Give a life"
        explains="The player gets one life, unless their stock is full."
        does={async (why) => {
          const { lives } = await api.ledger.refundLife({ playerId, why });
          tell(lives ? "The player has one more life." : "The player's stock is full, so no life was given.");
        }}
        then={reload}
      />
      <Action
        label="Grant coins"
        explains="The coins are the player's at once, and cannot be taken back."
        does={async (why, values) => {
          await api.ledger.grantCoins({ playerId, why, coins: Number(values("coins")) });
          tell("The coins are granted.");
        }}
        then={reload}
      >
        <Field label="Coins">
          <input type="number" name="coins" min={1} max={1_000_000} required />
        </Field>
      </Action>
      <Action
        label="Reset the name"
        explains="A made-up name replaces the one that the player chose."
        does={(why) => api.moderation.resetName({ playerId, why })}
        then={reload}
      />
      <Action
        label="Issue a recovery code"
        explains="Whoever has the code can take over this account for a day. First make sure that it is theirs."
        does={async (why) => {
          const { code, expiresAtMs } = await api.moderation.issueRecoveryCode({ playerId, why });
          tell(`The recovery code is ${code}, good until ${moment(expiresAtMs)}. It is shown only now.`);
        }}
        then={reload}
      />
      {player.ban ? (
        <Action
          key="lift"
          label="Lift the ban"
          explains="The player can play again at once."
          does={(why) => api.moderation.liftBan({ playerId, why })}
          then={reload}
        />
      ) : (
        <Action
          key="ban"
          label="Ban"
          explains="The player is put out of the game within seconds, even in the middle of a match."
          does={(why, values) =>
            api.moderation.banPlayer({
              playerId,
              why,
              untilMs: BigInt(Date.now() + Number(values("days")) * DAY_MS),
            })
          }
          then={reload}
        >
          <Field label="For how many days">
            <input type="number" name="days" min={1} max={36_500} required defaultValue="7" />
          </Field>
        </Action>
      )}
    </>
  );
}

function Balances({ playerId }: { playerId: string }) {
  const query = useQuery({
    queryKey: ["balances", playerId],
    queryFn: () => api.ledger.getPlayerProgress({ playerId }),
  });
  return (
    <Loaded query={query}>
      {({ progress }) => {
        const { lives, coins, level, xp, matchesPlayed, wins, ratings } = progress!;
        const rated = ratings.filter(({ matches }) => matches);
        return (
          <Facts
            of={{
              Lives: lives!.unlimited ? "Unlimited" : `${lives!.count} of ${lives!.stock}`,
              Coins: coins,
              Level: `${level} (${xp} experience)`,
              Matches: `${matchesPlayed} played, ${wins} won`,
              Rating:
                rated.map(({ mode, rating }) => `${named(Mode, mode)} ${rating}`).join(", ") ||
                "Not rated yet",
            }}
          />
        );
      }}
    </Loaded>
  );
}

function Ledger({ playerId }: { playerId: string }) {
  return (
    <Table
      label="Ledger"
      columns={["When", "What", "#Change", "#Balance", "Why", "Match"]}
      queryKey={["ledger", playerId]}
      fetchPage={(pageToken) => api.ledger.listPlayerEntries({ playerId, pageToken, pageSize: 25 })}
      rowsOf={(page) => page.entries}
      empty="Nothing has been earned or spent yet."
    >
      {(entry) => [
        <time>{moment(entry.atMs)}</time>,
        `${ASSETS[entry.asset] ?? named(Asset, entry.asset)} ${entry.scope && `(${entry.scope.replaceAll("_", " ")})`}`,
        <strong class={entry.amount < 0 ? "loss" : "gain"}>{signed(entry.amount)}</strong>,
        entry.balance,
        cause(entry),
        entry.matchId && <a href={linkTo("matches", entry.matchId)}>{shortId(entry.matchId)}</a>,
      ]}
    </Table>
  );
}

function cause(entry: LedgerEntry) {
  if (entry.staffId) {
    return (
      <>
        <StaffName id={entry.staffId} />: {entry.why}
      </>
    );
  }
  const undone = entry.reverses ? `, undoing “${named(Cause, entry.reverses).toLowerCase()}”` : "";
  const detail = inEnglish(entry.names) ?? entry.detail;
  return `${named(Cause, entry.cause)}${undone}${detail && `: ${detail}`}`;
}
