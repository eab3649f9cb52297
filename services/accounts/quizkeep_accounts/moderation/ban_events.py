"""Publishes a `BanChanged` event for each row that a database trigger adds to `ban_changes`."""

from quizkeep.api.bus.v1.account_pb2 import BanChanged
from quizkeep.runtime.bus.outbox import Outbox
from quizkeep.runtime.clock import to_ms
from quizkeep.runtime.db.database import Database

_TAKE_OLDEST = """
    DELETE FROM ban_changes
    WHERE version IN (SELECT version FROM ban_changes ORDER BY version LIMIT 200 FOR UPDATE SKIP LOCKED)
    RETURNING version, player_id, banned_until
"""


async def publish(database: Database, outbox: Outbox) -> None:
    async with database.transaction() as db:
        for version, player_id, until in await db.fetch(_TAKE_OLDEST):
            change = BanChanged(player_id=player_id, until_ms=to_ms(until) if until else 0, version=version)
            await outbox.add(db, change, f"{player_id}/{version}")
