"""One batch of matches from queue to payout, in which every player moves the moment that they may."""

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass

from bench.load import servers
from bench.load.players import LAST_ROUND, SEATS, Crowd, Guest
from tests.support.stack import Stack, eventually

TIMERS = servers.SLOW_PROMPTS | {"result_ms": 1}
_ARRIVING_AT_ONCE = 150
_PATIENCE_S = 900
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
async def seated(crowd: Crowd, guests: Sequence[Guest]) -> AsyncIterator[list[asyncio.Task[None]]]:
    """Enters when every match has started and waits for its first move, and leaves when all are paid or cancelled."""
    queueing = asyncio.Semaphore(_ARRIVING_AT_ONCE)

    async def play_one_match(guest: Guest) -> None:
        async with queueing:
            match_id = await guest.queue()
        await guest.play(match_id)
        guest.wire.close()

    async with asyncio.timeout(_PATIENCE_S), asyncio.TaskGroup() as group:
        players = [group.create_task(play_one_match(guest)) for guest in guests]
        await eventually(lambda: len(crowd.held) * SEATS == len(guests), _PATIENCE_S)
        yield players
        crowd.allow()


async def arrivals(crowd: Crowd, matches: int) -> list[Guest]:
    guests: list[Guest] = []
    while missing := min(matches * SEATS - len(guests), _ARRIVING_AT_ONCE):
        guests += await asyncio.gather(*(Guest.arrive(crowd) for _ in range(missing)))
    return guests


async def play_to_the_last_round(crowd: Crowd) -> None:
    """Stopping there keeps payouts out of the measurement, but for the few matches that end early."""
    crowd.allow(war_rounds=LAST_ROUND - 1)
    await eventually(lambda: len(crowd.held) == len(crowd.tables), _PATIENCE_S)


async def measure(stack: Stack, matches: int, *, two_way: bool, to_payout: bool = True) -> Run:
    processes, crowd = servers.pids(stack), Crowd(stack.process("gateway").port, two_way=two_way)
    guests = await arrivals(crowd, matches)
    before_queue = servers.cpu_s(processes)
    async with seated(crowd, guests) as players:
        await _quiet_bus(stack)
        before_play, began = servers.cpu_s(processes), time.perf_counter()
        await play_to_the_last_round(crowd)
        seconds = time.perf_counter() - began
        run = Run(servers.cpu_s(processes) - before_play, list(crowd.tally.latencies_ms), seconds)
        if not to_payout:
            for player in players:
                player.cancel()
            return run
    await _quiet_bus(stack)
    run.whole_match_ms = (servers.cpu_s(processes) - before_queue).total() / matches * 1000
    if crowd.tally.refused or crowd.tally.finished != matches:
        raise RuntimeError(
            f"{crowd.tally.finished} matches finished, and {crowd.tally.refused} moves were refused"
        )
    return run


async def _quiet_bus(stack: Stack) -> None:
    """Wait until the consumers have caught up with what the matches announced."""
    async with stack.database() as db:
        await eventually(lambda: db.fetchval(_ALL_CONSUMED), _PATIENCE_S)
