"""The rate limits on wrong passwords and codes, and on new players from one address."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import timedelta

from pydantic import BaseModel, Field

from quizkeep.api.common.v1 import reason_pb2 as reasons
from quizkeep.refusals import Refused
from quizkeep.runtime.auth import guess_limits
from quizkeep.runtime.db.database import Database

WINDOW = timedelta(minutes=15)
HOUR = timedelta(hours=1)
# If the operator allows an address more calls, as for a mobile carrier or a load test, it may create more players too.
NEW_PLAYERS_PER_CALL_RATE = 20
_WRONG = (reasons.REASON_WRONG_CREDENTIALS, reasons.REASON_WRONG_PASSWORD, reasons.REASON_CODE_INVALID)


class SignInLimits(BaseModel):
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
class SignInLimiter:
    """Applies `SignInLimits`. The counts are in the database, so they hold across replicas."""

    database: Database
    limits: SignInLimits

    @contextlib.asynccontextmanager
    async def guess(self, network: str, account: str = "") -> AsyncIterator[None]:
        """Count a guess before it is checked, so that parallel guesses are limited too. Only a wrong one stays counted.

        The tightest limit is on one account from one address, so a stranger cannot easily lock its owner out.
        """
        limits = {f"from {network}": self.limits.sign_in_attempts_per_address}
        if account:
            limits[f"for {account}"] = self.limits.sign_in_attempts_per_account
            limits[f"for {account} from {network}"] = self.limits.sign_in_attempts
        async with self.database.transaction() as db:
            await guess_limits.count_guess(db, limits, WINDOW)
        was_wrong = False
        try:
            yield
        except Refused as refusal:
            was_wrong = refusal.reason in _WRONG
            raise
        finally:
            if not was_wrong:
                await guess_limits.refund_guess(self.database, limits)

    async def count_new_player(self, network: str) -> None:
        """Count a new player.

        It has its own transaction, so that sign-ups from one address do not wait for each other.
        """
        if limit := NEW_PLAYERS_PER_CALL_RATE * self.limits.calls_per_address_per_s:
            async with self.database.transaction() as db:
                await guess_limits.count(
                    db, f"new players from {network}", limit, HOUR, "Too many new players from your address"
                )
