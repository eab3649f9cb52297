"""Players who think before they move, and periodic measurements of the servers under their load."""

import asyncio
import gc
import json
import time
from collections.abc import Coroutine

import uvloop

from bench.load import servers
from bench.load.players import Guest, PlayerGroup
from tests.support.stack import Stack

THINKING_S = (1.5, 7)
"""With the default pause after each result, this makes a match last about six minutes."""


def run(load: Coroutine[None, None, None]) -> None:
    # A full collection in this process would be counted as the servers' delay.
    gc.set_threshold(700, 10, 10**9)
    uvloop.run(load)


async def keep_playing(group: PlayerGroup) -> None:
    guest = await Guest.sign_in(group)
    while True:
        await guest.play(await guest.queue())


async def observe(stack: Stack, group: PlayerGroup, seconds: float) -> None:
    """Measure for this many seconds, and print the result as one line of JSON."""
    processes = servers.pids(stack)
    before, own_before_s = await asyncio.to_thread(servers.cpu_s, processes), time.process_time()
    group.take_measurements()
    await asyncio.sleep(seconds)
    measurements, own_s = group.take_measurements(), time.process_time() - own_before_s
    cpu_s = await asyncio.to_thread(servers.cpu_s, processes) - before
    memory_kb = await asyncio.to_thread(servers.memory_kb, processes)
    line = {
        "live": len(group.tables),
        "commands_per_s": round(len(measurements.latencies_ms) / seconds),
        "finished": measurements.finished,
        "p50_ms": round(servers.percentile(measurements.latencies_ms, 50), 1),
        "p99_ms": round(servers.percentile(measurements.latencies_ms, 99), 1),
        "timer_p99_ms": round(servers.percentile(measurements.timers_late_ms, 99)),
        "timer_worst_ms": max(measurements.timers_late_ms),
        "refused": measurements.refused,
        "reconnections": measurements.reconnections,
        "outages": measurements.outages,
        "kb_per_match": round(memory_kb.total() / len(group.tables)),
        "memory_mb": {name: kb // 1024 for name, kb in memory_kb.most_common()},
        "cores": {name: round(used / seconds, 2) for name, used in [*cpu_s.most_common(), ("load", own_s)]},
    }
    print(json.dumps(line), flush=True)
