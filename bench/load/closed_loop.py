"""Plays one batch of matches from queue to payout, in which every player moves as soon as they can."""

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass

from bench.load import servers
from bench.load.players import LAST_ROUND, SEATS, Guest, PlayerGroup
from tests.support.stack import Stack, eventually

TIMERS = servers.SLOW_PROMPTS | {"result_ms": 1}
_ARRIVING_AT_ONCE = 150
_TIMEOUT_S = 900
_ALL_CONSUMED = """
    SELECT NOT EXISTS (
        SELECT event_id FROM match.outbox WHERE kind IN ('MatchStarted', 'MatchFinished')
        EXCEPT SELECT event_id FROM progression.inbox
    ) AND NOT EXISTS (
        SELECT event_id FROM match.outbox WHERE kind = 'MatchFinished' EXCEPT SELECT event_id FROM questions.inbox
    )
"""


@dataclass
class Run:
    """What was measured during play."""

    cpu_s: Counter[str]
    latencies_ms: Sequence[float]
    seconds: float
    whole_match_ms: float | None = None

    def cost_us(self, name: str = "") -> float:
        return (self.cpu_s[name] if name else self.cpu_s.total()) / len(self.latencies_ms) * 1e6


@contextlib.asynccontextmanager
async def seated(group: PlayerGroup, guests: Sequence[Guest]) -> AsyncIterator[list[asyncio.Task[None]]]:
    """Start the matches, and yield once all wait for their first move.

    On exit, wait until all are paid or cancelled.
    """
    queueing = asyncio.Semaphore(_ARRIVING_AT_ONCE)

    async def play_one_match(guest: Guest) -> None:
        async with queueing:
            match_id = await guest.queue()
        await guest.play(match_id)
        guest.connection.close()

    async with asyncio.timeout(_TIMEOUT_S), asyncio.TaskGroup() as tasks:
        players = [tasks.create_task(play_one_match(guest)) for guest in guests]
        await eventually(lambda: len(group.held) * SEATS == len(guests), _TIMEOUT_S)
        yield players
        group.allow()


async def sign_in_guests(group: PlayerGroup, matches: int) -> list[Guest]:
    guests: list[Guest] = []
    while missing := min(matches * SEATS - len(guests), _ARRIVING_AT_ONCE):
        guests += await asyncio.gather(*(Guest.sign_in(group) for _ in range(missing)))
    return guests


async def play_to_the_last_round(group: PlayerGroup) -> None:
    """Play until every table reaches its last round. This keeps nearly all payouts out of the measurement."""
    group.allow(war_rounds=LAST_ROUND - 1)
    await eventually(lambda: len(group.held) == len(group.tables), _TIMEOUT_S)


async def measure(stack: Stack, matches: int, *, way: str, to_payout: bool = True) -> Run:
    processes, group = servers.pids(stack), PlayerGroup(stack.process("gateway").port, way=way)
    guests = await sign_in_guests(group, matches)
    before_queue = servers.cpu_s(processes)
    async with seated(group, guests) as players:
        await await_consumers(stack)
        before_play, began = servers.cpu_s(processes), time.perf_counter()
        await play_to_the_last_round(group)
        seconds = time.perf_counter() - began
        run = Run(servers.cpu_s(processes) - before_play, list(group.measurements.latencies_ms), seconds)
        if not to_payout:
            for player in players:
                player.cancel()
            return run
    await await_consumers(stack)
    run.whole_match_ms = (servers.cpu_s(processes) - before_queue).total() / matches * 1000
    if group.measurements.refused or group.measurements.finished != matches:
        raise RuntimeError(
            f"{group.measurements.finished} matches finished, and {group.measurements.refused} moves were refused"
        )
    return run


async def await_consumers(stack: Stack) -> None:
    """Wait until the other services have handled the matches' events."""
    async with stack.database() as db:
        await eventually(lambda: db.fetchval(_ALL_CONSUMED), _TIMEOUT_S)
