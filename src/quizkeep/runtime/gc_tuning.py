"""Makes Python's full garbage collections rare, because each one stops every call for longer as the load grows.

The young generations are still collected as usual, and nearly every cycle dies in them.
"""

import contextlib
import gc
import sys
from collections.abc import Callable, Iterator

CHECK_S = 3600
_NEVER = 2**31 - 1


@contextlib.contextmanager
def loading() -> Iterator[None]:
    """Turn collection off during imports. They make almost no garbage, and looking for it adds a third to a start."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


class Collector:
    """Runs a full collection only when memory use has doubled, and the load does not explain it."""

    def __init__(self, blocks_for_load: Callable[[], int] = int) -> None:
        """Exclude all that the process has loaded so far from every later collection."""
        self._blocks_for_load = blocks_for_load
        gc.freeze()
        young, middle, _ = gc.get_threshold()
        gc.set_threshold(young, middle, _NEVER)
        self._blocks = sys.getallocatedblocks()

    async def collect_if_doubled(self) -> None:
        if sys.getallocatedblocks() > 2 * self._blocks + self._blocks_for_load():
            gc.collect()
            self._blocks = sys.getallocatedblocks()
