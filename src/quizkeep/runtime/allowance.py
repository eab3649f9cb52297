"""How often each player may call: a steady rate, of which some seconds' worth can be saved up."""

import time
from collections.abc import Callable

from quizkeep.api.common.v1.reason_pb2 import REASON_RATE_LIMITED
from quizkeep.refusals import Refused

BURST_S = 10


class Allowance:
    """A token bucket kept as one number for each player: the time at which it will be full again."""

    def __init__(self, calls_per_s: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._cost_s = 1 / calls_per_s if calls_per_s else 0
        self._clock = clock
        self._full_at: dict[str, float] = {}

    def spend(self, player_id: str, calls: float = 1) -> None:
        """Nothing costs more than half of a full bucket, so every call stays possible however low the rate is set."""
        now = self._clock()
        full_at = max(self._full_at.get(player_id, now), now) + min(calls * self._cost_s, BURST_S / 2)
        if full_at > now + BURST_S:
            raise Refused(REASON_RATE_LIMITED, "You are calling too often: slow down.")
        self._full_at[player_id] = full_at

    def tidy(self) -> None:
        now = self._clock()
        self._full_at = {player_id: at for player_id, at in self._full_at.items() if at > now}
