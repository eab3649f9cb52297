"""The limit on matches that a player begins and does not play out.

Each match is stored for good and shows questions. One that is played to its end takes minutes, which is limit enough.
One that is left at once, or never entered, takes no time. So only those are counted, whatever their origin.
"""

from collections.abc import Sequence

from quizkeep.api.common.v1.reason_pb2 import REASON_COOLING_DOWN
from quizkeep.refusals import Refused
from quizkeep.runtime.database import Connection
from quizkeep_matchmaker.store.transaction import Foyer

_HOUR_MS = 3_600_000


async def record(foyer: Foyer, db: Connection, match_id: str, player_ids: Sequence[str]) -> None:
    """Two events may tell of one leaving, which counts once."""
    await db.execute(
        "UPDATE seats SET abandoned_at_ms = $3"
        " WHERE match_id = $1 AND player_id = ANY($2) AND abandoned_at_ms IS NULL",
        match_id,
        player_ids,
        foyer.clock(),
    )


async def require_within_limit(foyer: Foyer, db: Connection, player_id: str) -> None:
    oldest_counted_ms = await db.fetchval(
        "SELECT abandoned_at_ms FROM seats WHERE player_id = $1 AND abandoned_at_ms > $2"
        " ORDER BY abandoned_at_ms DESC OFFSET $3 LIMIT 1",
        player_id,
        foyer.clock() - _HOUR_MS,
        foyer.policy.abandoned_matches_per_hour - 1,
    )
    if oldest_counted_ms is not None:
        raise cooling_down(oldest_counted_ms + _HOUR_MS, foyer.clock())


def cooling_down(until_ms: int, now_ms: int) -> Refused:
    return Refused(
        REASON_COOLING_DOWN,
        f"You have left several matches: try again in {(until_ms - now_ms + 999) // 1000} s.",
        {"until_ms": str(until_ms)},
    )
