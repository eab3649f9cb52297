"""Notices when this replica has all the load that it can carry, whatever its number of matches."""

from collections.abc import Callable, Sized

LONGEST_DELAY_MS = 50
FEWEST_MATCHES = 100
"""With fewer, the matches are not the cause of a delay, and so new ones need not wait."""


class Overload:
    """Compares the delay of calls with a limit. Delay also shows a lack of CPU that other processes cause."""

    def __init__(self, matches: Sized, lasting_delay_ms: Callable[[], int]) -> None:
        self._matches, self._lasting_delay_ms = matches, lasting_delay_ms

    def is_present(self) -> bool:
        return len(self._matches) >= FEWEST_MATCHES and self._lasting_delay_ms() > LONGEST_DELAY_MS
