"""Limits on guessing and on other calls, counted in the database so that they hold across replicas and restarts."""

import contextlib
import math
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from pydantic import BaseModel, Field

from quizkeep.api.common.v1 import reason_pb2 as reasons
from quizkeep.refusals import Refused
from quizkeep.runtime.clock import now_ms, to_ms
from quizkeep.runtime.database import Connection, Database
from quizkeep_accounts.codes import digest

WINDOW = timedelta(minutes=15)
HOUR = timedelta(hours=1)
# An operator who lets one address call more, for a carrier or a load test, lets it bring more players too.
NEW_PLAYERS_PER_CALL_RATE = 20
_MISSES = (reasons.REASON_WRONG_CREDENTIALS, reasons.REASON_WRONG_PASSWORD, reasons.REASON_CODE_INVALID)


class Limits(BaseModel):
    sign_in_attempts: int = Field(
        10, ge=1, description="Wrong passwords in 15 minutes for one account, from one address."
    )
    sign_in_attempts_per_account: int = Field(
        100, ge=1, description="Wrong passwords in 15 minutes for one account, from all addresses."
    )
    sign_in_attempts_per_address: int = Field(
        200, ge=1, description="Wrong passwords and codes in 15 minutes from one address."
    )
    calls_per_address_per_s: int = Field(
        500,
        ge=0,
        le=1_000_000,
        description=f"As at the gateway. One address may make {NEW_PLAYERS_PER_CALL_RATE} times this many"
        " new players in an hour. 0 is no limit.",
    )


@dataclass(frozen=True)
class Attempts:
    database: Database
    limits: Limits

    @contextlib.asynccontextmanager
    async def guess(self, network: str, account: str = "") -> AsyncIterator[None]:
        """Count a try before it is checked, so that tries made at once are limited too. Only a miss stays counted.

        The tightest limit is on an account from one address, so a stranger cannot easily lock its owner out.
        """
        limits = {f"from {network}": self.limits.sign_in_attempts_per_address}
        if account:
            limits[f"for {account}"] = self.limits.sign_in_attempts_per_account
            limits[f"for {account} from {network}"] = self.limits.sign_in_attempts
        async with self.database.transaction() as db:
            for key, limit in limits.items():
                if resets_at := await spend(db, key, limit, WINDOW):
                    raise _told_to_wait(reasons.REASON_TOO_MANY_ATTEMPTS, "Too many attempts", resets_at)
        missed = False
        try:
            yield
        except Refused as refusal:
            missed = refusal.reason in _MISSES
            raise
        finally:
            for key in () if missed else limits:
                await self.database.execute(
                    "UPDATE attempts SET count = count - 1 WHERE key = $1 AND count > 0", digest(key)
                )

    async def count_new_player(self, network: str) -> None:
        """In a transaction of its own, so that the sign-ups of a school do not wait for each other."""
        if limit := NEW_PLAYERS_PER_CALL_RATE * self.limits.calls_per_address_per_s:
            async with self.database.transaction() as db:
                await count(
                    db, f"new players from {network}", limit, HOUR, "Too many new players from your address"
                )

    async def prune(self) -> None:
        await self.database.execute("DELETE FROM attempts WHERE resets_at < now()")


async def count(db: Connection, key: str, limit: int, window: timedelta, fault: str) -> None:
    """Count one more, or refuse with RATE_LIMITED."""
    if resets_at := await spend(db, key, limit, window):
        raise _told_to_wait(reasons.REASON_RATE_LIMITED, fault, resets_at)


async def forget(db: Connection, key: str) -> None:
    await db.execute("DELETE FROM attempts WHERE key = $1", digest(key))


async def spend(db: Connection, key: str, limit: int, window: timedelta) -> datetime | None:
    """Count one more. If that passes the limit, return when the count starts again."""
    resets_at: datetime | None = await db.fetchval(
        "INSERT INTO attempts AS old VALUES ($1, 1, now() + $3::interval) ON CONFLICT (key) DO UPDATE SET"
        " count = CASE WHEN old.resets_at > now() THEN old.count + 1 ELSE 1 END,"
        " resets_at = CASE WHEN old.resets_at > now() THEN old.resets_at ELSE excluded.resets_at END"
        " RETURNING CASE WHEN count > $2 THEN resets_at END",
        digest(key),
        limit,
        window,
    )
    return resets_at


def _told_to_wait(reason: reasons.Reason.ValueType, fault: str, until: datetime) -> Refused:
    minutes = max(1, math.ceil((to_ms(until) - now_ms()) / 60_000))
    return Refused(reason, f"{fault}. Try again in {minutes} min.", {"until_ms": str(to_ms(until))})
