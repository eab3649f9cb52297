"""Full garbage collections run only when the heap has grown."""

import subprocess
import sys

# In a process of its own, since the collector's settings are the whole interpreter's.
SCRIPT = """
import asyncio, gc, sys, weakref
from quizkeep.runtime.gc_tuning import Collector

class Cycle:
    pass

load = 0
collector = Collector(lambda: load)
cycle = Cycle()
cycle.end, seen = cycle, weakref.ref(cycle)
gc.collect()  # It is now old, so only a full collection can free it.
del cycle

asyncio.run(collector.collect_if_doubled())
print(seen() is None)
ballast = [[] for _ in range(2 * sys.getallocatedblocks())]
print(seen() is None)
for load in (2 * len(ballast), 0):
    asyncio.run(collector.collect_if_doubled())
    print(seen() is None)
"""


def test_old_cycles_are_collected_only_when_asked_and_once_the_heap_has_doubled_beyond_the_load():
    said = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True)

    assert said.stdout.split() == ["False", "False", "False", "True"]
