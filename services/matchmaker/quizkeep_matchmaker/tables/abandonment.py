"""Limits on players who begin matches and do not finish them.

Leaving a match that is not practice brings a growing cool-down before the queue. There is also an hourly limit on
abandoned matches of any origin, because each match is stored for good and shows questions. A match that is played to
its end takes minutes, so it needs no limit.
"""

from quizkeep.api.bus.v1.table_pb2 import Table
from quizkeep.api.common.v1.reason_pb2 import REASON_COOLING_DOWN
from quizkeep.game.origin_terms import terms_of
from quizkeep.refusals import Refused
from quizkeep_matchmaker.policy import DAY_S
from quizkeep_matchmaker.store import players, tables
from quizkeep_matchmaker.store.transaction import Transaction

_HOUR_MS = 3_600_000


async def record_leaving(tx: Transaction, table: Table, player_id: str) -> None:
    """Count a leaving towards both limits. Two events may report it, and it counts once."""
    await tables.mark_abandoned(tx, table.match_id, [player_id])
    if terms_of(table.origin).leaving_brings_cool_down and await tables.mark_left(
        tx, table.match_id, player_id
    ):
        left = await tables.count_left(tx, player_id, tx.store.after(-DAY_S))
        wait_s = tx.store.policy.cool_downs_s[:left][-1]
        await players.set_cool_down(tx, player_id, tx.store.after(wait_s) if wait_s else 0)


async def require_within_limit(tx: Transaction, player_id: str) -> None:
    now_ms, limit = tx.store.clock(), tx.store.policy.abandoned_matches_per_hour
    times_ms = await tables.abandoned_times_ms(tx, player_id, now_ms - _HOUR_MS)
    if len(times_ms) >= limit:
        require_cooled_down(times_ms[limit - 1] + _HOUR_MS, now_ms)


def require_cooled_down(until_ms: int, now_ms: int) -> None:
    if until_ms > now_ms:
        advice = f"You have left several matches: try again in {(until_ms - now_ms + 999) // 1000} s."
        raise Refused(REASON_COOLING_DOWN, advice, {"until_ms": str(until_ms)})
