"""Keeps Python's full garbage collections rare, as each stops every call for a time that grows with the load.

The young generations are still collected as usual, and nearly every cycle dies in them.
"""

import gc
import sys

CHECK_S = 3600
_NEVER = 2**31 - 1


class Collector:
    def __init__(self) -> None:
        """What the process has loaded by now is kept for good, and never looked at again."""
        gc.freeze()
        young, middle, _ = gc.get_threshold()
        gc.set_threshold(young, middle, _NEVER)
        self._blocks = sys.getallocatedblocks()

    async def collect_if_doubled(self) -> None:
        if sys.getallocatedblocks() > 2 * self._blocks:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
