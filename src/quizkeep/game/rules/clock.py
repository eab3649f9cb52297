"""The match's clock, which is stopped during outages. Every time here is in Unix milliseconds."""

from typing import NamedTuple

# The end of a stop that is still going on, and so the time of everything that waits for it.
NEVER = 2**62


class Stop(NamedTuple):
    since_ms: int
    until_ms: int


class Clock(NamedTuple):
    stops: tuple[Stop, ...] = ()  # in order, and never overlapping

    def stopped(self, since_ms: int) -> "Clock":
        """Stop the clock. Stops that overlap are merged, so that no time is given back twice."""
        earlier = tuple(stop for stop in self.stops if stop.until_ms < since_ms)
        merged = [stop.since_ms for stop in self.stops[len(earlier) :]]
        return Clock((*earlier, Stop(min([since_ms, *merged]), NEVER)))

    def resumed(self, from_ms: int) -> "Clock":
        *earlier, last = self.stops
        return Clock((*earlier, Stop(last.since_ms, from_ms)))

    def elapsed_ms(self, since_ms: int, until_ms: int) -> int:
        """Return how long the clock ran between two times."""
        elapsed_ms = max(0, until_ms - since_ms)
        for stop in self.stops:
            elapsed_ms -= max(0, min(until_ms, stop.until_ms) - max(since_ms, stop.since_ms))
        return elapsed_ms

    def after(self, since_ms: int, length_ms: int) -> int:
        """Return the time by which the clock will have run for `length_ms`, or NEVER."""
        end_ms = since_ms + length_ms
        for stop in self.stops:
            if stop.since_ms < end_ms:
                end_ms += max(0, stop.until_ms - max(since_ms, stop.since_ms))
        return min(end_ms, NEVER)
