"""A match as one seat saw it, from its log."""

from collections.abc import Iterable

from quizkeep import rules
from quizkeep.api.game.v1.event_pb2 import Event
from quizkeep.api.game.v1.setup_pb2 import Setup
from quizkeep.api.game.v1.view_pb2 import Update, View
from quizkeep.api.match.v1.log_pb2 import Entry


def seen(events: Iterable[Event], seat: int, setup: Setup) -> list[Event]:
    return [shown for event in events if (shown := rules.visible(event, seat, setup)) is not None]


def update(entry: Entry, seat: int, setup: Setup) -> Update:
    return Update(sequence=entry.sequence, at_ms=entry.command.at_ms, events=seen(entry.events, seat, setup))


def view(entries: Iterable[Entry], seat: int, setup: Setup) -> View:
    """The sum of the seat's updates, and so no more secret than they are."""
    total = View(seat=seat)
    for entry in entries:
        rules.advance(total, update(entry, seat, setup))
    return total
