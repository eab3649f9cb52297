"""Which replica owns which match. The owner is the last replica that claimed it, for as long as its lease lasts."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from asyncpg import Record

from quizkeep.game import rules
from quizkeep.runtime.db.database import Database
from quizkeep_match.clock import steady_ms

FIRST_CALL_WAIT = timedelta(seconds=5)
"""A new match is left this long for its players' first call, which the gateway sends to the same replica every time."""

COUNT_UNOWNED = """
    SELECT count(*) FROM matches WHERE ended_at IS NULL AND created_at < now() - interval '10 seconds'
        AND NOT EXISTS (SELECT FROM replicas WHERE id = owner AND expires_at > now())
"""

_CLAIM = """
    WITH free AS (
        SELECT matches.id, healthy_at_ms, claimed_at_ms FROM matches LEFT JOIN replicas ON replicas.id = owner
        WHERE matches.id = ANY($2) AND ended_at IS NULL AND matches.rules_version <= $3
            AND (owner IS NULL OR owner = $1 OR NOT EXISTS (
                SELECT FROM replicas WHERE id = owner AND expires_at > clock_timestamp()
            ))
            AND epoch = ($4::integer[])[array_position($2, matches.id)]
            AND EXISTS (SELECT FROM replicas WHERE id = $1 AND expires_at > clock_timestamp())
        ORDER BY matches.id FOR UPDATE OF matches
    )
    UPDATE matches SET owner = $1, epoch = epoch + 1, claimed_at_ms = $5 FROM free WHERE matches.id = free.id
    RETURNING matches.id, epoch, coalesce(healthy_at_ms, 0), free.claimed_at_ms
"""

_OWNERSHIP = """
    SELECT matches.id, epoch, ended_at IS NOT NULL, player_ids, matches.rules_version <= $3, coalesce(address, (
        SELECT address FROM replicas AS able
        WHERE matches.rules_version > $3 AND able.rules_version >= matches.rules_version
            AND able.expires_at > clock_timestamp()
        ORDER BY md5(able.id::text || matches.id::text) LIMIT 1
    ))
    FROM matches LEFT JOIN replicas ON replicas.id = owner AND owner <> $2 AND expires_at > clock_timestamp()
    WHERE matches.id = ANY($1)
"""

_UNSUPPORTED = """
    SELECT id, epoch FROM matches WHERE ended_at IS NULL AND ($1::uuid IS NULL OR id = $1)
        AND rules_version > greatest($2, (SELECT max(rules_version) FROM replicas WHERE expires_at > clock_timestamp()))
"""


class ClaimResult(NamedTuple):
    match_id: str
    epoch: int
    healthy_at_ms: int
    """The last owner's last sign of health, or 0 if there was no owner."""
    last_claimed_at_ms: int

    def outage_since_ms(self, last_entry_at_ms: int) -> int:
        """Return when the outage began. If the last owner logged nothing, its health does not count."""
        if last_entry_at_ms < self.last_claimed_at_ms:
            return last_entry_at_ms
        return max(self.healthy_at_ms, last_entry_at_ms)


class Ownership(NamedTuple):
    """A match's ownership, as one replica sees it."""

    epoch: int
    has_ended: bool
    player_ids: list[str]
    is_playable: bool
    """Whether this replica has the version of the rules that the match needs."""
    address: str | None
    """The address of its owner, if that is another replica. If it is not playable here, of one that can play it."""

    @property
    def is_claimable(self) -> bool:
        return self.is_playable and not self.has_ended and self.address is None


async def claim(db: Database, replica_id: str, epochs: dict[str, int]) -> list[ClaimResult]:
    """Take the matches that are still at these epochs and have no other owner. The replica's lease must be live."""
    rows = await db.fetch(
        _CLAIM, replica_id, list(epochs), rules.RULES_VERSION, list(epochs.values()), steady_ms()
    )
    return [ClaimResult(*row) for row in rows]


async def ownership(db: Database, replica_id: str, match_ids: Sequence[str]) -> dict[str, Ownership]:
    rows = await db.fetch(_OWNERSHIP, match_ids, replica_id, rules.RULES_VERSION)
    return {match_id: Ownership(*rest) for match_id, *rest in rows}


async def owner_of(db: Database, match_id: str) -> Record | None:
    """Return the `address` and `epoch` of a live match's owner, if it has one."""
    return await db.fetchrow(
        "SELECT address, epoch FROM matches JOIN replicas ON replicas.id = owner"
        " WHERE matches.id = $1 AND ended_at IS NULL AND expires_at > clock_timestamp()",
        match_id,
    )


async def owned_by(db: Database, replica_id: str) -> list[str]:
    rows = await db.fetch("SELECT id FROM matches WHERE ended_at IS NULL AND owner = $1", replica_id)
    return [row["id"] for row in rows]


async def unowned(db: Database, replica_id: str, limit: int) -> list[str]:
    """Return live matches that this replica can play, and whose owner is gone or that nobody has called."""
    rows = await db.fetch(
        "SELECT id FROM matches WHERE ended_at IS NULL AND rules_version <= $1 AND CASE WHEN owner IS NULL"
        " THEN created_at < now() - $2::interval"
        " ELSE owner NOT IN (SELECT id FROM replicas WHERE expires_at > clock_timestamp()) AND owner <> $3 END"
        " LIMIT $4",
        *(rules.RULES_VERSION, FIRST_CALL_WAIT, replica_id, limit),
    )
    return [row["id"] for row in rows]


async def unsupported(db: Database, match_id: str | None = None) -> dict[str, int]:
    """Return the epochs of the live matches, or of this one, whose version of the rules no running replica has."""
    return {row["id"]: row["epoch"] for row in await db.fetch(_UNSUPPORTED, match_id, rules.RULES_VERSION)}


async def prune_replicas(db: Database) -> None:
    """Delete the replicas that have been gone for an hour and own no live match."""
    await db.execute(
        "DELETE FROM replicas WHERE expires_at < now() - interval '1 hour'"
        " AND NOT EXISTS (SELECT FROM matches WHERE ended_at IS NULL AND owner = replicas.id)"
    )
