"""A simulated match's log."""

from collections.abc import Sequence
from typing import NamedTuple

from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.game.v1.event_pb2 import Event
from quizkeep.api.game.v1.view_pb2 import Update
from quizkeep.game import rules


class Entry(NamedTuple):
    command: Command
    events: Sequence[Event]


def updates_for(seat: int, log: Sequence[Entry]) -> list[Update]:
    secrecy = rules.Secrecy.after(event for entry in log for event in entry.events)
    return [
        secrecy.update(rules.Seated(seat), n, entry.command.at_ms, entry.events)
        for n, entry in enumerate(log, 1)
    ]
