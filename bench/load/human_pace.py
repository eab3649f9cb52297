"""Players who think before they move, and a reading of what the servers do for them."""

import asyncio
import gc
import json
import time
from collections.abc import Coroutine

import uvloop

from bench.load import servers
from bench.load.players import Crowd, Guest
from tests.support.stack import Stack

THINKING_S = (1.5, 7)
"""With the default pause after each result, this makes a match last about six minutes."""


def run(load: Coroutine[None, None, None]) -> None:
    # A full collection in this process would be counted as the servers' delay.
    gc.set_threshold(700, 10, 10**9)
    uvloop.run(load)


async def keep_playing(crowd: Crowd) -> None:
    guest = await Guest.arrive(crowd)
    while True:
        await guest.play(await guest.queue())


async def observe(stack: Stack, crowd: Crowd, seconds: float) -> None:
    """Print one line of JSON about the next so many seconds."""
    processes = servers.pids(stack)
    before, own_before_s = await asyncio.to_thread(servers.cpu_s, processes), time.process_time()
    crowd.take_tally()
    await asyncio.sleep(seconds)
    tally, own_s = crowd.take_tally(), time.process_time() - own_before_s
    cpu_s = await asyncio.to_thread(servers.cpu_s, processes) - before
    memory_kb = await asyncio.to_thread(servers.memory_kb, processes)
    line = {
        "live": len(crowd.tables),
        "commands_per_s": round(len(tally.latencies_ms) / seconds),
        "finished": tally.finished,
        "p50_ms": round(servers.percentile(tally.latencies_ms, 50), 1),
        "p99_ms": round(servers.percentile(tally.latencies_ms, 99), 1),
        "timer_p99_ms": round(servers.percentile(tally.timers_late_ms, 99)),
        "timer_worst_ms": max(tally.timers_late_ms),
        "refused": tally.refused,
        "outages": tally.outages,
        "kb_per_match": round(memory_kb.total() / len(crowd.tables)),
        "memory_mb": {name: kb // 1024 for name, kb in memory_kb.most_common()},
        "cores": {name: round(used / seconds, 2) for name, used in [*cpu_s.most_common(), ("load", own_s)]},
    }
    print(json.dumps(line), flush=True)
