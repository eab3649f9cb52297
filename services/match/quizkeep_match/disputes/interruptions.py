"""Finds in a log when the match's clock was stopped, and when a seat had no connection."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from quizkeep.api.game.v1.event_pb2 import ClockStopped, OutageCause
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.game.rules.clock import Clock


class Outage(NamedTuple):
    sequence: int
    since_ms: int
    until_ms: int
    noticed_at_ms: int
    cause: OutageCause.ValueType

    @property
    def length_ms(self) -> int:
        return self.until_ms - self.since_ms


class Absence(NamedTuple):
    sequence: int
    since_ms: int
    until_ms: int
    returned: bool


def clock_of(entries: Sequence[Entry]) -> Clock:
    clock = Clock()
    for entry in entries:
        for event in entry.events:
            if event.HasField("clock_stopped"):
                clock = clock.stopped(event.clock_stopped.since_ms)
            elif event.HasField("clock_resumed"):
                clock = clock.resumed(event.clock_resumed.from_ms)
    return clock


def outages(entries: Sequence[Entry]) -> Iterator[Outage]:
    """Yield a match's outages. Those that overlap count as one, which has the details of the first."""
    logged: list[tuple[int, ClockStopped]] = [
        (entry.sequence, event.clock_stopped)
        for entry in entries
        for event in entry.events
        if event.HasField("clock_stopped")
    ]
    for stop in clock_of(entries).stops:
        sequence, first = next(each for each in logged if each[1].since_ms >= stop.since_ms)
        until_ms = min(stop.until_ms, entries[-1].command.at_ms)
        yield Outage(sequence, stop.since_ms, until_ms, first.at_ms, first.cause)


def absences(entries: Sequence[Entry], seat: int) -> Iterator[Absence]:
    """Yield a seat's absences, from the start of play until the seat is out or the match ends."""
    has_started = is_connected = False
    away: Entry | None = None
    for entry in entries:
        is_over = entry is entries[-1]
        for event in entry.events:
            has_started |= event.HasField("started")
            is_over |= event.HasField("seat_out") and event.seat_out.seat == seat
            if event.HasField("presence_changed") and event.presence_changed.seat == seat:
                is_connected = event.presence_changed.connected
        if away and (is_connected or is_over):
            yield Absence(away.sequence, away.command.at_ms, entry.command.at_ms, is_connected)
            away = None
        elif has_started and not is_connected:
            away = away or entry
        if is_over:
            return
