"""A match as one seat saw it, from its log."""

from collections.abc import Sequence

from quizkeep.api.game.v1.view_pb2 import Update, View
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.game import rules


def updates(entries: Sequence[Entry], seat: int) -> list[Update]:
    """Return what the seat was sent of each entry. The entries start with the log's first."""
    secrecy = rules.Secrecy.after(event for entry in entries for event in entry.events)
    return [secrecy.update(seat, entry.sequence, entry.command.at_ms, entry.events) for entry in entries]


def view(entries: Sequence[Entry], seat: int) -> View:
    """Return the sum of the seat's updates, which can hold no secret that they do not."""
    total = View(seat=seat)
    for update in updates(entries, seat):
        rules.advance(total, update)
    return total
