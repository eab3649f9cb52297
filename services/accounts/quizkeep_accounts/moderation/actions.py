"""What support can do to a player: find, rename, ban, lift a ban and issue a recovery code."""

from dataclasses import dataclass

from asyncpg import Record

from quizkeep.api.accounts.v1 import moderation_pb2 as api
from quizkeep.runtime.bus.outbox import Outbox
from quizkeep.runtime.clock import now_ms, to_ms
from quizkeep.runtime.db.database import Connection, Database
from quizkeep.runtime.rpc import validation
from quizkeep_accounts import players, readable_codes
from quizkeep_accounts.paging import TimePage, checked_time
from quizkeep_accounts.sign_in import one_time_codes
from quizkeep_accounts.sign_in.sessions import Sessions, Subject
from quizkeep_accounts.social.names import Names, search_key

_RECORDS = f"""
    SELECT {players.COLUMNS},
        (SELECT count(*) FROM player_reports WHERE player_id = players.id AND closed_at IS NULL) AS open_reports
    FROM players
"""
_LAST_CHARACTER = chr(0x10FFFF)


@dataclass(frozen=True)
class Moderation:
    """Carries out support's actions. Each change is audited in the transaction that makes it."""

    database: Database
    outbox: Outbox
    sessions: Sessions
    names: Names

    async def find(self, request: api.FindPlayersRequest) -> api.FindPlayersResponse:
        query = validation.text(request.query, "query", longest=254)
        page, prefix = TimePage.newest_first(request), search_key(query)
        # A range, not LIKE: it uses the index, and `%` in a query stays text.
        found = await self.database.fetch(
            f"{_RECORDS} WHERE (id = $4 OR email = $5 OR friend_code = $6 OR name_key BETWEEN $7 AND $8)"
            " AND (created_at, id) < ($1, $2) ORDER BY created_at DESC, id DESC LIMIT $3",
            *(
                *page.bounds,
                players.as_id(query),
                query.lower(),
                readable_codes.from_input(query),
                prefix or None,
            ),
            prefix + _LAST_CHARACTER,
        )
        rows, token = page.cut(found)
        return api.FindPlayersResponse(players=map(_as_record, rows), next_page_token=token)

    async def get_player(self, player_id: str) -> api.PlayerRecord:
        return await _record(self.database, player_id)

    async def reset_name(self, staff_id: str, player_id: str, why: str) -> api.PlayerRecord:
        async with self.database.transaction() as db:
            player = await players.lock(db, player_id)
            if not player["name_made_up"]:
                await players.rename(db, player_id, self.names.generate(player["language"]), generated=True)
                await self.outbox.audit(db, staff_id, "player.reset_name", player_id, why)
            return await _record(db, player_id)

    async def ban(
        self, staff_id: str, player_id: str, until_ms: int, why: str, *, may_shorten: bool = True
    ) -> api.PlayerRecord:
        if until_ms <= now_ms():
            raise validation.invalid("until_ms", "must be in the future")
        until = checked_time(until_ms, "until_ms")
        async with self.database.transaction() as db:
            player = await players.lock(db, player_id)
            longer_stands = not may_shorten and (player["banned_until"] or until) > until
            if not longer_stands and (player["banned_until"], player["ban_why"]) != (until, why):
                await db.execute(
                    "UPDATE players SET banned_until = $2, ban_why = $3 WHERE id = $1", player_id, until, why
                )
                # The sessions stay, so that a refresh reports the ban, and works again when it ends.
                await self.sessions.revoke_access(db, player_id)
                note = f"{why} (until {until:%Y-%m-%d %H:%M} UTC)"
                await self.outbox.audit(db, staff_id, "player.ban", player_id, note)
            return await _record(db, player_id)

    async def lift_ban(self, staff_id: str, player_id: str, why: str) -> api.PlayerRecord:
        async with self.database.transaction() as db:
            if players.is_banned(await players.lock(db, player_id)):
                await db.execute(
                    "UPDATE players SET banned_until = NULL, ban_why = NULL WHERE id = $1", player_id
                )
                await self.outbox.audit(db, staff_id, "player.lift_ban", player_id, why)
            return await _record(db, player_id)

    async def issue_recovery_code(self, staff_id: str, player_id: str, why: str) -> one_time_codes.Issued:
        async with self.database.transaction() as db:
            await players.lock(db, player_id)
            await self.outbox.audit(db, staff_id, "player.issue_recovery_code", player_id, why)
            return await one_time_codes.issue(db, one_time_codes.RECOVERY, Subject("player", player_id))


async def _record(db: Connection | Database, player_id: str) -> api.PlayerRecord:
    row = await db.fetchrow(f"{_RECORDS} WHERE id = $1", player_id)
    if row is None:
        raise players.not_found()
    return _as_record(row)


def _as_record(row: Record) -> api.PlayerRecord:
    ban = api.Ban(until_ms=to_ms(row["banned_until"]), why=row["ban_why"]) if players.is_banned(row) else None
    return api.PlayerRecord(
        account=players.as_account(row),
        last_seen_at_ms=to_ms(row["last_seen_at"]),
        ban=ban,
        open_reports=row["open_reports"],
    )
