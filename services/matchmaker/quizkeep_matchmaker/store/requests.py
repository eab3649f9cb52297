"""Calls that are remembered by their `request_id`. Use these while the player is locked."""

from typing import NamedTuple

from quizkeep.api.common.v1.reason_pb2 import REASON_REQUEST_ID_REUSED
from quizkeep.refusals import Refused
from quizkeep.runtime.database import Connection

MOST_KEPT = 200
"""For one player. A retry comes long before so many other calls."""


class Request(NamedTuple):
    player_id: str
    request_id: str
    asked: str | None
    """What the call asked for, to tell a retry from another call under the same id. None matches anything."""

    async def outcome(self, db: Connection) -> str | None:
        """What the call led to, or None if it is new."""
        known = await db.fetchrow(
            "SELECT asked, outcome FROM requests WHERE player_id = $1 AND request_id = $2",
            self.player_id,
            self.request_id,
        )
        if known and self.asked and known["asked"] not in (None, self.asked):
            raise Refused(REASON_REQUEST_ID_REUSED, "This `request_id` was used for a different call.")
        return known["outcome"] if known else None

    async def remember(self, db: Connection, outcome: str, now_ms: int) -> None:
        await db.execute(
            "DELETE FROM requests WHERE player_id = $1 AND request_id = ANY(array("
            " SELECT request_id FROM requests WHERE player_id = $1 ORDER BY at_ms DESC OFFSET $2))",
            self.player_id,
            MOST_KEPT - 1,
        )
        await db.execute("INSERT INTO requests VALUES ($1, $2, $3, $4, $5)", *self, outcome, now_ms)
