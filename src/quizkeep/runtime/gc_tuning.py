"""Keeps Python's full garbage collections rare, as each stops every call for a time that grows with the load.

The young generations are still collected as usual, and nearly every cycle dies in them.
"""

import contextlib
import gc
import sys
from collections.abc import Iterator

CHECK_S = 3600
_NEVER = 2**31 - 1


@contextlib.contextmanager
def loading() -> Iterator[None]:
    """Around imports, which make next to no garbage. Searching them for it would add a third to a start."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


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
