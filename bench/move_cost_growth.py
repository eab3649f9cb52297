"""Measures whether a move costs more with ten times the stored history, or ten times the live matches."""

import json

import uvloop

from bench.load import closed_loop, servers
from tests.support.stack import Stack

_MATCHES = 100
_COPY_NINE_TIMES = """
    WITH copies AS MATERIALIZED (
        SELECT gen_random_uuid() AS copy_id, matches.* FROM match.matches, generate_series(1, 9)
    ), listed AS (
        INSERT INTO match.matches (id, mode, player_ids, rules_version, seated, ended_at)
        SELECT copy_id, mode, player_ids, rules_version, seated, ended_at FROM copies
    )
    INSERT INTO match.log SELECT copy_id, sequence, entry, hash FROM copies JOIN match.log ON match_id = id
"""


async def grow(stack: Stack) -> None:
    async def report(name: str, matches: int, *, to_payout: bool = True) -> None:
        run = await closed_loop.measure(stack, matches, way="socket", to_payout=to_payout)
        print(json.dumps({"run": name, "matches": matches, "us": round(run.cost_us())}), flush=True)

    await report("warm_up", _MATCHES)
    await report("plain", _MATCHES)
    async with stack.database() as db:
        await db.execute(_COPY_NINE_TIMES)
    await report("ten_times_the_history", _MATCHES)
    await report("ten_times_the_matches", 10 * _MATCHES, to_payout=False)


if __name__ == "__main__":
    with servers.running(timers=closed_loop.TIMERS) as stack:
        uvloop.run(grow(stack))
