"""Latency, timers and memory as the number of live matches rises, with none starting or ending while it is measured."""

import argparse
import asyncio
from collections.abc import Sequence

from bench.load import human_pace, servers
from bench.load.players import SEATS, Crowd
from tests.support.stack import Stack, eventually

_UNSEATED_TABLES = 50
"""Players arrive as fast as the servers seat them, and are never further ahead than this."""
_SETTLING_S = 12
"""For the tables, which go on together, to fall out of step."""


async def rise(stack: Stack, steps: Sequence[int], step_s: float) -> None:
    crowd = Crowd(stack.process("gateway").port, thinking_s=human_pace.THINKING_S)
    players: list[asyncio.Task[None]] = []
    async with asyncio.TaskGroup() as group:
        for matches in steps:
            crowd.hold()
            while len(players) < matches * SEATS:
                players.extend(group.create_task(human_pace.keep_playing(crowd)) for _ in range(SEATS))
                await eventually(lambda: len(players) / SEATS - len(crowd.tables) < _UNSEATED_TABLES)
            await eventually(lambda: len(crowd.held) * SEATS == len(players), 120)
            crowd.allow()
            await asyncio.sleep(_SETTLING_S)
            await human_pace.observe(stack, crowd, step_s)
        for player in players:
            player.cancel()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, nargs="+", default=[500, 1000, 2000, 3000, 4000])
    parser.add_argument("--step-s", type=float, default=20, help="how long each step is measured")
    options = parser.parse_args()
    with servers.running(timers=servers.SLOW_PROMPTS) as stack:
        human_pace.run(rise(stack, options.steps, options.step_s))


if __name__ == "__main__":
    main()
