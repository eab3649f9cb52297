"""The table `requests`, which makes calls idempotent. Use it while the player is locked."""

from typing import NamedTuple

from quizkeep.runtime.rpc.idempotency import require_same_request
from quizkeep_matchmaker.store.transaction import Transaction

MOST_KEPT = 200
"""For one player. A retry comes long before so many other calls."""


class IdempotencyKey(NamedTuple):
    player_id: str
    request_id: str
    asked: str | None
    """What the call asked for, to tell a retry from another call with the same id. None matches anything."""


async def outcome(tx: Transaction, key: IdempotencyKey) -> str | None:
    """Return what the call made (a ticket's id, a room's code or a match's id), or None if the call is new."""
    known = await tx.db.fetchrow(
        "SELECT asked, outcome FROM requests WHERE player_id = $1 AND request_id = $2",
        key.player_id,
        key.request_id,
    )
    if known and known["asked"] and key.asked:
        require_same_request(known["asked"], key.asked)
    return known["outcome"] if known else None


async def remember(tx: Transaction, key: IdempotencyKey, outcome: str) -> None:
    await tx.db.execute(
        "DELETE FROM requests WHERE player_id = $1 AND request_id = ANY(array("
        " SELECT request_id FROM requests WHERE player_id = $1 ORDER BY at_ms DESC OFFSET $2))",
        *(key.player_id, MOST_KEPT - 1),
    )
    await tx.db.execute("INSERT INTO requests VALUES ($1, $2, $3, $4, $5)", *key, outcome, tx.store.clock())
