"""What support can do to a player: find, rename, ban, lift a ban and issue a recovery code."""

import re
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
        (SELECT count(*) FROM player_reports WHERE player_id = players.id AND closed_at IS NULL) AS open_reports,
        array(SELECT name FROM reset_names WHERE player_id = players.id ORDER BY created_at) AS reset_names
    FROM players
"""
_FOUND_IDS = """
    SELECT id FROM players
    WHERE id = $4 OR email = $5 OR friend_code = $6 OR name_words(name_key) @@ $7::text::tsquery
    UNION SELECT player_id FROM reset_names WHERE name_words(name_key) @@ $7::text::tsquery
"""


@dataclass(frozen=True)
class Moderation:
    """Carries out support's actions. Each change is audited in the transaction that makes it."""

    database: Database
    outbox: Outbox
    sessions: Sessions
    names: Names

    async def find(self, request: api.FindPlayersRequest) -> api.FindPlayersResponse:
        query = validation.text(request.query, "query", longest=254)
        page = TimePage.newest_first(request)
        found = await self.database.fetch(
            f"{_RECORDS} WHERE id IN ({_FOUND_IDS})"
            " AND (created_at, id) < ($1, $2) ORDER BY created_at DESC, id DESC LIMIT $3",
            *page.bounds,
            *(players.as_id(query), query.lower(), readable_codes.from_input(query), _word_prefixes(query)),
        )
        rows, token = page.cut(found)
        return api.FindPlayersResponse(players=map(_as_record, rows), next_page_token=token)

    async def get_player(self, player_id: str) -> api.PlayerRecord:
        return await _record(self.database, player_id)

    async def reset_name(self, staff_id: str, player_id: str, why: str) -> api.PlayerRecord:
        async with self.database.transaction() as db:
            player = await players.lock(db, player_id)
            if not player["name_made_up"]:
                await db.execute(
                    "INSERT INTO reset_names VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
                    *(player_id, player["name"], player["name_key"]),
                )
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

    async def ban_times(self, player_id: str, since_ms: int, until_ms: int) -> list[int]:
        """Return when the player was banned in this span. Only the audit trail remembers a ban that was lifted."""
        rows = await self.database.fetch(
            "SELECT at FROM audit_trail WHERE subject_id = $1 AND action = 'player.ban' AND at BETWEEN $2 AND $3"
            " ORDER BY at",
            *(player_id, checked_time(since_ms, "since_ms"), checked_time(until_ms, "until_ms")),
        )
        return [to_ms(row["at"]) for row in rows]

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


def _word_prefixes(query: str) -> str | None:
    """Return a `tsquery` for names that have a word starting with each of these. It splits as `name_words` does."""
    escaped = re.sub(r"['\\]", r"\\\g<0>", search_key(query))
    return " & ".join(f"'{word}':*" for word in re.split("[ _.-]", escaped) if word) or None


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
        reset_names=row["reset_names"],
    )
