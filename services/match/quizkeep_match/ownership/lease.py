"""This replica's lease: its row in the table `replicas`. Others may claim its matches once the lease runs out."""

import uuid
from datetime import timedelta

from quizkeep.game import rules
from quizkeep.runtime.db.database import Database
from quizkeep_match.clock import steady_ms
from quizkeep_match.ownership.stall_detector import LEASE_MS
from quizkeep_match.store.dedicated_connection import DedicatedConnection

LEASE = timedelta(milliseconds=LEASE_MS)

_RENEW = """
    INSERT INTO replicas VALUES ($1, $2, clock_timestamp() + $3, $4, $5)
    ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at, healthy_at_ms = $4
    WHERE replicas.expires_at > '-infinity'
"""


class Lease:
    def __init__(self, database: Database, address: str) -> None:
        self.replica_id = str(uuid.uuid4())
        self._database = database
        self._address = address
        # Not the pool: many players who reconnect would delay the renewal, and so cause the next takeover.
        self._connection = DedicatedConnection(database, LEASE_MS)

    async def begin(self) -> None:
        """Take the lease, and end that of any earlier process at this address so that its matches need not wait."""
        await self._database.execute(
            "UPDATE replicas SET expires_at = least(expires_at, now()) WHERE address = $1", self._address
        )
        await self.renew(steady_ms())

    async def renew(self, healthy_at_ms: int) -> None:
        """Extend the lease. This revives a lease that has run out, but not one that was ended."""
        async with self._connection.open() as db:
            await db.execute(
                _RENEW, self.replica_id, self._address, LEASE, healthy_at_ms, rules.RULES_VERSION
            )

    async def end(self, healthy_at_ms: int) -> None:
        query = "UPDATE replicas SET expires_at = '-infinity', healthy_at_ms = $2 WHERE id = $1"
        await self._database.execute(query, self.replica_id, healthy_at_ms)
