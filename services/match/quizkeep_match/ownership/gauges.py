"""The gauges of live, overdue and unowned matches, and a warning in the log for each overdue match."""

import structlog

from quizkeep.runtime.telemetry.metrics import Gauges
from quizkeep_match import store
from quizkeep_match.clock import steady_ms
from quizkeep_match.ownership.overload import Overload
from quizkeep_match.ownership.owned_matches import OwnedMatches

OVERDUE_MS = 3000
"""On a healthy replica, no timer is nearly this late."""

log = structlog.get_logger()


class MatchGauges:
    def __init__(self, owned: OwnedMatches, overload: Overload) -> None:
        self._owned, self._overload = owned, overload
        self._logged: set[str] = set()

    def report_to(self, gauges: Gauges) -> None:
        gauges.add("quizkeep_matches_live", "Matches that this replica owns.", self._count_live)
        gauges.add("quizkeep_matches_overdue", "Matches over 3 s past a deadline.", self._count_overdue)
        gauges.add(
            "quizkeep_replica_overloaded", "1 while new matches wait because calls do.", self._is_overloaded
        )
        gauges.query(
            "quizkeep_matches_unowned",
            "Matches that have not ended, and that no replica owns.",
            store.claims.COUNT_UNOWNED,
        )

    async def log_overdue(self) -> None:
        """Log each match once for each time that it becomes overdue."""
        logged, self._logged = self._logged, self._overdue()
        for match_id in self._logged - logged:
            log.warning("a match is overdue", match_id=match_id)

    def _overdue(self) -> set[str]:
        limit_ms = steady_ms() - OVERDUE_MS
        return {match_id for match_id, due_at_ms in self._owned.due_at_ms().items() if due_at_ms < limit_ms}

    async def _count_live(self) -> list[tuple[int]]:
        return [(len(self._owned.matches),)]

    async def _is_overloaded(self) -> list[tuple[bool]]:
        return [(self._overload.is_present(),)]

    async def _count_overdue(self) -> list[tuple[int]]:
        return [(len(self._overdue()),)]
