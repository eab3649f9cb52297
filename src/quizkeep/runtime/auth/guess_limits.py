"""Limits on guessing secrets, and other slow rate limits.

They are counted in the service's table `attempts`, so that they hold across replicas and restarts. A key is stored as
a digest, because it may hold an email or an address.
"""

import hashlib
import math
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta

from quizkeep.api.common.v1.reason_pb2 import REASON_RATE_LIMITED, REASON_TOO_MANY_ATTEMPTS, Reason
from quizkeep.refusals import Refused
from quizkeep.runtime.clock import now_ms, to_ms
from quizkeep.runtime.db.database import Connection, Database


async def count_guess(
    db: Connection, limits: Mapping[str, int], window: timedelta, *, is_right: bool = False
) -> None:
    """Count a guess under each key, or refuse with TOO_MANY_ATTEMPTS if a key has reached its limit.

    A guess that is known to be right is not counted. It still waits its turn at the keys' rows and can be refused, so
    that guesses sent together get no more answers than guesses sent one by one.
    """
    for key, limit in limits.items():
        if resets_at := await spend(db, key, limit, window, cost=0 if is_right else 1):
            raise _refusal(REASON_TOO_MANY_ATTEMPTS, "Too many attempts", resets_at)


async def refund_guess(database: Database, keys: Iterable[str]) -> None:
    """Take back a guess that was counted before it was checked, and was not wrong."""
    for key in keys:
        await database.execute(
            "UPDATE attempts SET count = count - 1 WHERE key = $1 AND count > 0", _digest(key)
        )


async def count(db: Connection, key: str, limit: int, window: timedelta, fault: str) -> None:
    """Count one more call, or refuse with RATE_LIMITED."""
    if resets_at := await spend(db, key, limit, window):
        raise _refusal(REASON_RATE_LIMITED, fault, resets_at)


async def spend(db: Connection, key: str, limit: int, window: timedelta, cost: int = 1) -> datetime | None:
    """Add to a count. If it had reached the limit, return when it starts again. A cost of 0 starts no window."""
    resets_at: datetime | None = await db.fetchval(
        "INSERT INTO attempts AS old VALUES ($1, $4, CASE WHEN $4 > 0 THEN now() + $3::interval ELSE 'epoch' END)"
        " ON CONFLICT (key) DO UPDATE SET count = CASE WHEN old.resets_at > now() THEN old.count + $4 ELSE $4 END,"
        " resets_at = CASE WHEN old.resets_at > now() THEN old.resets_at ELSE excluded.resets_at END"
        " RETURNING CASE WHEN count - $4 >= $2 THEN resets_at END",
        *(_digest(key), limit, window, cost),
    )
    return resets_at


async def forget(db: Connection, key: str) -> None:
    await db.execute("DELETE FROM attempts WHERE key = $1", _digest(key))


async def prune(database: Database) -> None:
    await database.execute("DELETE FROM attempts WHERE resets_at < now()")


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode()).digest()


def _refusal(reason: Reason.ValueType, fault: str, until: datetime) -> Refused:
    minutes = max(1, math.ceil((to_ms(until) - now_ms()) / 60_000))
    return Refused(reason, f"{fault}. Try again in {minutes} min.", {"until_ms": str(to_ms(until))})
