"""This replica's lease, and its claims on matches. A match has one owner: the last claimant, while its lease lasts."""

import uuid
from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from quizkeep.game import rules
from quizkeep.runtime.db.database import Database
from quizkeep_match.clock import steady_ms
from quizkeep_match.ownership.stall_detector import LEASE_MS
from quizkeep_match.store.dedicated_connection import DedicatedConnection

LEASE = timedelta(milliseconds=LEASE_MS)
UNCALLED = timedelta(seconds=5)
"""A new match is left this long for its players' first call, which the gateway sends to the same replica every time."""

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

_RENEW = """
    INSERT INTO replicas VALUES ($1, $2, clock_timestamp() + $3, $4, $5)
    ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at, healthy_at_ms = $4
    WHERE replicas.expires_at > '-infinity'
"""


class ClaimResult(NamedTuple):
    match_id: str
    epoch: int
    healthy_at_ms: int
    """The last owner's last sign of health; 0 if there was none."""
    last_claimed_at_ms: int

    def outage_since_ms(self, last_entry_at_ms: int) -> int:
        """An owner that logged nothing never served the match, so its health says nothing of it."""
        if last_entry_at_ms < self.last_claimed_at_ms:
            return last_entry_at_ms
        return max(self.healthy_at_ms, last_entry_at_ms)


class Ownership(NamedTuple):
    epoch: int
    has_ended: bool
    player_ids: list[str]
    is_playable: bool
    """Whether this replica has the version of the rules that the match needs."""
    address: str | None
    """Of another replica that owns it under a live lease; or, if it is not playable here, of one that could."""


class Lease:
    def __init__(self, database: Database, address: str) -> None:
        self._id = str(uuid.uuid4())
        self._database = database
        self._address = address
        # Not the pool: a crowd that reconnects would keep the renewal waiting, and so cause the next takeover.
        self._line = DedicatedConnection(database, LEASE_MS)

    async def begin(self) -> None:
        """Whoever had this address before is gone, so its matches need not wait for its lease to run out."""
        await self._database.execute(
            "UPDATE replicas SET expires_at = least(expires_at, now()) WHERE address = $1", self._address
        )
        await self.renew(steady_ms())

    async def renew(self, healthy_at_ms: int) -> None:
        """A lease that has run out is taken up again, but not one that was ended."""
        async with self._line.open() as db:
            await db.execute(_RENEW, self._id, self._address, LEASE, healthy_at_ms, rules.RULES_VERSION)

    async def end(self, healthy_at_ms: int) -> None:
        await self._database.execute(
            "UPDATE replicas SET expires_at = '-infinity', healthy_at_ms = $2 WHERE id = $1",
            self._id,
            healthy_at_ms,
        )

    async def ownership(self, match_ids: Sequence[str]) -> dict[str, Ownership]:
        rows = await self._database.fetch(_OWNERSHIP, match_ids, self._id, rules.RULES_VERSION)
        return {match_id: Ownership(*rest) for match_id, *rest in rows}

    async def orphans(self, limit: int) -> list[str]:
        """Live matches whose owner is gone, or that nobody has called."""
        rows = await self._database.fetch(
            "SELECT id FROM matches WHERE ended_at IS NULL AND rules_version <= $1 AND CASE WHEN owner IS NULL"
            " THEN created_at < now() - $2::interval"
            " ELSE owner NOT IN (SELECT id FROM replicas WHERE expires_at > clock_timestamp()) AND owner <> $3 END"
            " LIMIT $4",
            rules.RULES_VERSION,
            UNCALLED,
            self._id,
            limit,
        )
        return [row["id"] for row in rows]

    async def owned(self) -> list[str]:
        rows = await self._database.fetch(
            "SELECT id FROM matches WHERE ended_at IS NULL AND owner = $1", self._id
        )
        return [row["id"] for row in rows]

    async def claim(self, epochs: dict[str, int]) -> list[ClaimResult]:
        """Under a live lease, take those that are still at the epoch seen and have no other live owner."""
        rows = await self._database.fetch(
            _CLAIM, self._id, list(epochs), rules.RULES_VERSION, list(epochs.values()), steady_ms()
        )
        return [ClaimResult(*row) for row in rows]

    async def forget_dead_replicas(self) -> None:
        await self._database.execute(
            "DELETE FROM replicas WHERE expires_at < now() - interval '1 hour'"
            " AND NOT EXISTS (SELECT FROM matches WHERE ended_at IS NULL AND owner = replicas.id)"
        )
