"""The table `requests`, which makes calls idempotent. Use it while the player is locked."""

from collections.abc import Mapping, Sequence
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


class Earlier(NamedTuple):
    """A call that has had its effect."""

    asked: str | None
    outcome: str
    """What it made: a ticket's id, a room's code or a match's id."""

    def require_repeated_by(self, key: IdempotencyKey) -> None:
        if self.asked and key.asked:
            require_same_request(self.asked, key.asked)


async def outcome(tx: Transaction, key: IdempotencyKey) -> str | None:
    """Return what the call made, or None if the call is new."""
    if known := (await earlier(tx, [key])).get(key):
        known.require_repeated_by(key)
    return known.outcome if known else None


async def earlier(tx: Transaction, keys: Sequence[IdempotencyKey]) -> dict[IdempotencyKey, Earlier]:
    """Return the earlier call of each key that has one."""
    rows = await tx.db.fetch(
        "SELECT position, asked, outcome FROM unnest($1::uuid[], $2::text[]) WITH ORDINALITY"
        " AS keys (player_id, request_id, position) JOIN requests USING (player_id, request_id)",
        *([key.player_id for key in keys], [key.request_id for key in keys]),
    )
    return {keys[position - 1]: Earlier(*known) for position, *known in rows}


async def remember(tx: Transaction, key: IdempotencyKey, outcome: str) -> None:
    await remember_all(tx, {key: outcome})


async def remember_all(tx: Transaction, outcomes: Mapping[IdempotencyKey, str]) -> None:
    await tx.db.executemany(
        "WITH oldest AS (DELETE FROM requests WHERE player_id = $1 AND request_id = ANY(array("
        "   SELECT request_id FROM requests WHERE player_id = $1 ORDER BY at_ms DESC OFFSET $6)))"
        " INSERT INTO requests VALUES ($1, $2, $3, $4, $5)",
        [(*key, outcome, tx.store.clock(), MOST_KEPT - 1) for key, outcome in outcomes.items()],
    )
