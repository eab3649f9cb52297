"""A player's one place. It changes only while their row in `players` is locked."""

from collections.abc import Sequence
from typing import NamedTuple

from asyncpg import Record

from quizkeep.api.common.v1.reason_pb2 import REASON_ALREADY_SEATED, REASON_TOKEN_REVOKED
from quizkeep.api.game.v1.setup_pb2 import Mode
from quizkeep.api.matchmaker.v1.lobby_pb2 import IdleReason
from quizkeep.refusals import Refused
from quizkeep.runtime.database import Connection
from quizkeep.runtime.gate import Caller
from quizkeep_matchmaker.store.transaction import Foyer


class Wish(NamedTuple):
    """A caller, and the game that they want."""

    caller: Caller
    mode: Mode.ValueType
    language: str


async def lock(foyer: Foyer, db: Connection, player_id: str) -> Record:
    """Lock a player who is calling. Returns their row, joined to their place and its table.

    A transaction that locks anything else must first name this player to `locks.take`.
    """
    await db.execute(
        "INSERT INTO players (player_id, active_at_ms) VALUES ($1, $2)"
        " ON CONFLICT (player_id) DO UPDATE SET active_at_ms = $2",
        player_id,
        foyer.clock(),
    )
    (player,) = await db.fetch(
        "SELECT players.*, ticket_id, places.room_code, match_id, places.mode, language, decline_bots,"
        " tables.room_code AS came_from"
        " FROM players LEFT JOIN places USING (player_id) LEFT JOIN tables USING (match_id)"
        " WHERE player_id = $1",
        player_id,
    )
    if player["erased"]:
        raise Refused(REASON_TOKEN_REVOKED, "The account was erased.")
    return player


def require_idle(player: Record) -> None:
    for column, kind in ("ticket_id", "ticket"), ("room_code", "room"), ("match_id", "match"):
        if player[column]:
            raise Refused(REASON_ALREADY_SEATED, f"You already have a {kind}.", {"place": kind})


async def take(foyer: Foyer, db: Connection, wish: Wish, **columns: object) -> None:
    """Give a locked, idle player the place that these columns describe."""
    columns |= {
        "player_id": wish.caller.id,
        "mode": wish.mode,
        "language": wish.language,
        "since_ms": foyer.clock(),
        "present_until_ms": foyer.after(foyer.policy.presence_s),
        "token_issued_at_ms": wish.caller.claims.issued_at_ms,
    }
    marks = ", ".join(f"${number}" for number in range(1, len(columns) + 1))
    await db.execute(f"INSERT INTO places ({', '.join(columns)}) VALUES ({marks})", *columns.values())
    await db.execute("UPDATE players SET rematch_of = NULL WHERE player_id = $1", wish.caller.id)
    foyer.nudges.after_commit(db, wish.caller.id)


async def free(
    foyer: Foyer,
    db: Connection,
    player_ids: Sequence[str],
    only_at: Sequence[str],
    reason: IdleReason.ValueType,
) -> None:
    """Make these locked players idle, if they are still at one of these tickets, rooms or tables."""
    freed = await db.fetch(
        "WITH freed AS (DELETE FROM places WHERE player_id = ANY($1)"
        "   AND coalesce(ticket_id::text, room_code, match_id::text) = ANY($2) RETURNING player_id)"
        " UPDATE players SET idle_reason = $3 WHERE player_id IN (TABLE freed) AND NOT erased RETURNING player_id",
        player_ids,
        only_at,
        reason,
    )
    foyer.nudges.after_commit(db, *(row["player_id"] for row in freed))
