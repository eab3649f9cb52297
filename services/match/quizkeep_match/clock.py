"""The clock of live matches: Unix time that never goes back, and ignores small corrections of the machine's clock."""

import time
from collections.abc import Callable

_SLEEP_MS = 2000
"""A larger gain of the machine's clock is followed. It counts as a stall, so the matches get the time back."""


class SteadyClock:
    def __init__(
        self, wall_ns: Callable[[], int] = time.time_ns, monotonic_ns: Callable[[], int] = time.monotonic_ns
    ) -> None:
        self._wall_ns, self._monotonic_ns = wall_ns, monotonic_ns
        self._offset_ns = wall_ns() - monotonic_ns()

    def now_ms(self) -> int:
        """Return the time. The monotonic clock stands still while the host sleeps, so it jumps forward afterwards."""
        wall_ns, monotonic_ns = self._wall_ns(), self._monotonic_ns()
        if wall_ns - monotonic_ns - self._offset_ns > _SLEEP_MS * 1_000_000:
            self._offset_ns = wall_ns - monotonic_ns
        return (monotonic_ns + self._offset_ns) // 1_000_000


steady_ms = SteadyClock().now_ms
