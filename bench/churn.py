"""Measures latency, timers, memory and storage while matches start and end. Paid players queue again at once."""

import argparse
import asyncio
import json

from bench.load import human_pace, servers
from bench.load.players import SEATS, PlayerGroup
from tests.support.stack import Stack

_ARRIVING_S = 240
_WRITTEN = """
    SELECT pg_current_wal_lsn() - '0/0' AS wal_bytes, (SELECT count(*) FROM match.log) AS log_rows,
        (SELECT count(*) FROM match.matches) AS matches, pg_total_relation_size('match.log') AS log_bytes,
        pg_database_size(current_database()) AS database_bytes
"""


async def written(stack: Stack) -> dict[str, int]:
    async with stack.database() as db:
        return {name: int(value) for name, value in (await db.fetchrow(_WRITTEN)).items()}


async def churn(stack: Stack, matches: int, minutes: int) -> None:
    group = PlayerGroup(stack.process("gateway").port, thinking_s=human_pace.THINKING_S)
    group.allow()
    players: list[asyncio.Task[None]] = []
    async with asyncio.TaskGroup() as tasks:
        for _ in range(matches):
            players.extend(tasks.create_task(human_pace.keep_playing(group)) for _ in range(SEATS))
            await asyncio.sleep(_ARRIVING_S / matches)
        before = await written(stack)
        for _ in range(minutes):
            await human_pace.observe(stack, group, 60)
        print(json.dumps({name: value - before[name] for name, value in (await written(stack)).items()}))
        for player in players:
            player.cancel()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--minutes", type=int, default=30)
    options = parser.parse_args()
    with servers.running() as stack:
        human_pace.run(churn(stack, options.matches, options.minutes))


if __name__ == "__main__":
    main()
