"""Measures latency, timers and memory as live matches increase. None starts or ends during a measurement."""

import argparse
import asyncio
from collections.abc import Sequence

from bench.load import human_pace, servers
from bench.load.players import SEATS, PlayerGroup
from tests.support.stack import Stack, eventually

_UNSEATED_TABLES = 50
"""New players wait while this many tables are still unseated."""
_SETTLING_S = 12
"""The tables are released together. This wait lets their moves spread out."""


async def raise_load(stack: Stack, steps: Sequence[int], step_s: float) -> None:
    group = PlayerGroup(stack.process("gateway").port, thinking_s=human_pace.THINKING_S)
    players: list[asyncio.Task[None]] = []
    async with asyncio.TaskGroup() as tasks:
        for matches in steps:
            group.hold()
            while len(players) < matches * SEATS:
                players.extend(tasks.create_task(human_pace.keep_playing(group)) for _ in range(SEATS))
                await eventually(lambda: len(players) / SEATS - len(group.tables) < _UNSEATED_TABLES)
            await eventually(lambda: len(group.held) * SEATS == len(players), 120)
            group.allow()
            await asyncio.sleep(_SETTLING_S)
            await human_pace.observe(stack, group, step_s)
        for player in players:
            player.cancel()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, nargs="+", default=[500, 1000, 2000, 3000])
    parser.add_argument("--step-s", type=float, default=20, help="how long each step is measured")
    options = parser.parse_args()
    with servers.running(timers=servers.SLOW_PROMPTS) as stack:
        human_pace.run(raise_load(stack, options.steps, options.step_s))


if __name__ == "__main__":
    main()
