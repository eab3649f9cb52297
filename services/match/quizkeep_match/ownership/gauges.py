"""Counts the matches for a scrape, and names in the log those that stand still."""

import structlog

from quizkeep.runtime.telemetry.metrics import Gauges
from quizkeep_match.clock import steady_ms
from quizkeep_match.ownership.owned_matches import OwnedMatches

OVERDUE_MS = 3000
"""Far more than any timer is late by on a replica that copes."""

log = structlog.get_logger()


class MatchGauges:
    def __init__(self, hall: OwnedMatches) -> None:
        self._hall = hall
        self._named: set[str] = set()

    def report_to(self, gauges: Gauges) -> None:
        gauges.add("quizkeep_matches_live", "Matches that this replica owns.", self._count_live)
        gauges.add(
            "quizkeep_matches_overdue", "Those whose deadline has passed in vain.", self._count_overdue
        )
        gauges.query(
            "quizkeep_matches_unowned",
            "Matches that have not ended, and that no replica has adopted.",
            "SELECT count(*) FROM matches WHERE ended_at IS NULL AND created_at < now() - interval '10 seconds'"
            " AND NOT EXISTS (SELECT FROM replicas WHERE id = owner AND expires_at > now())",
        )

    async def name_overdue(self) -> None:
        """Each is named once for each time that it falls behind."""
        named, self._named = self._named, self._overdue()
        for match_id in self._named - named:
            log.warning("a match is overdue", match_id=match_id)

    def _overdue(self) -> set[str]:
        limit_ms = steady_ms() - OVERDUE_MS
        return {match_id for match_id, due_at_ms in self._hall.due_at_ms().items() if due_at_ms < limit_ms}

    async def _count_live(self) -> list[tuple[int]]:
        return [(len(self._hall.matches),)]

    async def _count_overdue(self) -> list[tuple[int]]:
        return [(len(self._overdue()),)]
