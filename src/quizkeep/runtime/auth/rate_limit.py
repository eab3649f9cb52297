"""Rate limits in memory: how often each caller may call."""

import time
from collections.abc import Callable

from quizkeep.api.common.v1.reason_pb2 import REASON_RATE_LIMITED
from quizkeep.refusals import Refused

BURST_S = 10
PACED_AT_ONCE = 4
"""How many of a caller's calls or messages pass together, where others would wait behind them."""
_SLOWEST_PACE_PER_S = 50


def paced_gap_s(calls_per_s: float) -> float:
    """Return the time between two paced calls. A low rate is paced like the default one, and 0 is not paced."""
    return 1 / max(calls_per_s, _SLOWEST_PACE_PER_S) if calls_per_s else 0


class RateLimiter:
    """A token bucket for each caller. It is stored as one number: the time at which it will be full again."""

    def __init__(self, calls_per_s: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._cost_s = 1 / calls_per_s if calls_per_s else 0
        self._gap_s = paced_gap_s(calls_per_s)
        self._clock = clock
        self._full_at: dict[str, float] = {}
        self._paced_until: dict[str, float] = {}

    def spend(self, key: str, calls: float = 1) -> None:
        """Charge some calls, or raise RATE_LIMITED.

        No call costs more than half a bucket, so none becomes impossible.
        """
        now = self._clock()
        full_at = max(self._full_at.get(key, now), now) + min(calls * self._cost_s, BURST_S / 2)
        if full_at > now + BURST_S:
            raise Refused(REASON_RATE_LIMITED, "You are calling too often: slow down.")
        self._full_at[key] = full_at

    def pace(self, key: str) -> float:
        """Count one message of a stream, and return the seconds that it must wait."""
        if not self._cost_s:
            return 0
        now = self._clock()
        full_at = self._paced_until[key] = max(self._paced_until.get(key, now), now) + self._gap_s
        return max(0, full_at - now - PACED_AT_ONCE * self._gap_s)

    def prune(self) -> None:
        now = self._clock()
        self._full_at = {key: at for key, at in self._full_at.items() if at > now}
        self._paced_until = {key: at for key, at in self._paced_until.items() if at > now}
