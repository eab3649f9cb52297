"""Finds the rivals who left a match, and whose defeat counts for nothing."""

from quizkeep.api.bus.v1.table_pb2 import MatchFinished
from quizkeep_progression.economy import leavers
from quizkeep_progression.economy.config import LeaverRules
from quizkeep_progression.economy.tally import Measure
from quizkeep_progression.store.players import Books

_DAY_MS = 86_400_000
# Later matches are looked at too, so that one of two counts in whichever order their results come.
_HAS_LEFT_BEFORE = f"""
    SELECT EXISTS (
        SELECT FROM seats AS theirs JOIN seats AS mine USING (match_id)
        WHERE theirs.player_id = $1 AND mine.player_id = $2 AND theirs.ended_at_ms BETWEEN $3 AND $4
          AND NOT theirs.voided AND theirs.tally -> '{Measure.MATCHES_LEFT}' IS NOT NULL
    )
"""


async def uncounted_leavers(
    books: Books, player_id: str, match: MatchFinished, rules: LeaverRules
) -> set[str]:
    """Those who are new or erased, or have lately left another match with this player."""
    span_ms = rules.repeat_days * _DAY_MS
    lately = match.ended_at_ms - span_ms, match.ended_at_ms + span_ms
    return {
        leaver_id
        for leaver_id in leavers.of(match)
        if leaver_id not in books.players
        or leavers.is_new(books.players[leaver_id], rules)
        or await books.db.fetchval(_HAS_LEFT_BEFORE, leaver_id, player_id, *lately)
    }
