"""Notices when this replica stalls: when it cannot commit, is frozen, or has a backlog of calls."""

import contextlib
from collections.abc import Callable, Iterator

from quizkeep_match.clock import steady_ms

STALL_MS = 1000
RENEWAL_INTERVAL_MS = 250
LEASE_MS = 2500


class StallDetector:
    """Times the lease's renewals, the commits and the call probe. The matches get the time of a stall back."""

    def __init__(self, clock: Callable[[], int] = steady_ms) -> None:
        self.on_recovery: Callable[[int], None] = lambda _since_ms: None
        """Called once at the end of each stall, with the moment at which it began."""
        self._clock = clock
        self._renewed_at_ms = clock()
        self._committing_since_ms: int | None = None
        self._probing_since_ms: int | None = None
        self._stalled_since_ms: int | None = None
        # The earliest times that are recorded in the queued rows, and in the rows being committed.
        self._queued_since_ms: int | None = None
        self._written_since_ms: int | None = None

    @property
    def healthy_at_ms(self) -> int:
        """The last time at which the replica is known to have been healthy."""
        return _earliest(
            self._renewed_at_ms, self._committing_since_ms, self._probing_since_ms, self._stalled_since_ms
        )

    @property
    def committed_until_ms(self) -> int:
        """The time up to which everything is committed. If the queued rows are lost, the outage starts here."""
        return _earliest(self.healthy_at_ms, self._queued_since_ms, self._written_since_ms)

    @property
    def lease_left_ms(self) -> int:
        return self._renewed_at_ms + LEASE_MS - self._clock()

    @property
    def lease_has_lapsed(self) -> bool:
        return self.lease_left_ms < 0

    @property
    def may_have_lost_matches(self) -> bool:
        """Whether another replica may have taken matches. The next fenced append shows which."""
        return self._clock() - self.committed_until_ms > LEASE_MS - STALL_MS

    def is_stalled(self, now_ms: int) -> bool:
        return self._stalled_since_ms is not None or self._is_late(now_ms)

    def lease_renewed(self) -> None:
        """Note a renewal, which proves that the process runs and that the database commits."""
        with self._noting_progress():
            self._renewed_at_ms = self._clock()

    def probe_began(self) -> None:
        self._probing_since_ms = self._clock()

    def probe_ended(self) -> None:
        with self._noting_progress():
            self._probing_since_ms = None

    def rows_queued(self, since_ms: int | None = None) -> None:
        """Note that rows wait for a commit. `since_ms` is the start of an outage that they record."""
        self._queued_since_ms = _earliest(self._clock(), self._queued_since_ms, since_ms)

    def commit_began(self) -> None:
        self._committing_since_ms = self._clock()
        self._written_since_ms, self._queued_since_ms = self._queued_since_ms, None

    def commit_ended(self) -> None:
        self._written_since_ms = None
        with self._noting_progress():
            self._committing_since_ms = None

    def _is_late(self, now_ms: int) -> bool:
        waiting_ms = now_ms - _earliest(now_ms, self._committing_since_ms, self._probing_since_ms)
        return waiting_ms > STALL_MS or now_ms - self._renewed_at_ms > RENEWAL_INTERVAL_MS + STALL_MS

    @contextlib.contextmanager
    def _noting_progress(self) -> Iterator[None]:
        """Wrap the end of a wait, which may reveal a stall, and may end one."""
        now_ms = self._clock()
        if self._is_late(now_ms):
            self._stalled_since_ms = self.healthy_at_ms
        yield
        if (since_ms := self._stalled_since_ms) is not None and not self._is_late(now_ms):
            self.on_recovery(since_ms)
            self._stalled_since_ms = None
            if self._queued_since_ms is not None:
                self._queued_since_ms = min(self._queued_since_ms, since_ms)


def _earliest(moment_ms: int, *others_ms: int | None) -> int:
    for other_ms in others_ms:
        if other_ms is not None and other_ms < moment_ms:
            moment_ms = other_ms
    return moment_ms
