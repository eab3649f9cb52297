"""The entry point of the rules: a command goes in, and events come out."""

from quizkeep.api.common.v1.reason_pb2 import (
    REASON_BANK_TOO_SMALL,
    REASON_INVALID_ARGUMENT,
    REASON_MATCH_OVER,
    REASON_NOT_YOUR_MATCH,
)
from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.game.v1.event_pb2 import Event, Opened
from quizkeep.api.game.v1.setup_pb2 import Setup
from quizkeep.game.rules.board import LAND_COUNTS
from quizkeep.game.rules.deadlines import tick
from quizkeep.game.rules.decision import Decision
from quizkeep.game.rules.ending import abort
from quizkeep.game.rules.evolution import fold
from quizkeep.game.rules.flow import run_until_waiting
from quizkeep.game.rules.illegal import IllegalCommand
from quizkeep.game.rules.modes import deck_size, seat_count
from quizkeep.game.rules.moves import make_move
from quizkeep.game.rules.presence import connect, disconnect, record_outage
from quizkeep.game.rules.state import State


def open_match(setup: Setup, at_ms: int) -> tuple[State, list[Event]]:
    """Decide the `open` command. Raises `IllegalCommand` for a setup that could not be played to its end."""
    _check(setup)
    opened = Event(opened=Opened(at_ms=at_ms, start_by_ms=at_ms + setup.settings.timers.start_ms))
    opened.opened.setup.CopyFrom(setup)
    decision = Decision(fold([opened]), at_ms)
    run_until_waiting(decision)
    return decision.state, [opened, *decision.events]


def decide(state: State, command: Command) -> list[Event]:
    """Return the events that follow from a command, if any. Raises `IllegalCommand` to refuse it."""
    return step(state, command)[1]


def step(state: State, command: Command) -> tuple[State, list[Event]]:
    """Decide a command as `decide` does, and return the new state with the events."""
    kind = command.WhichOneof("kind")
    if state.over:
        if kind in ("act", "abort"):
            raise IllegalCommand(REASON_MATCH_OVER, "The match has ended.")
        return state, []

    decision = Decision(state, command.at_ms)
    match kind:
        case "act":
            _seat(state, command.act.seat)
            make_move(decision, command.act)
        case "tick":
            tick(decision)
        case "connect":
            connect(decision, _human_seat(state, command.connect))
        case "disconnect":
            disconnect(decision, _human_seat(state, command.disconnect))
        case "outage":
            record_outage(decision, command.outage)
        case "abort":
            abort(decision, command.abort)
        case _:
            raise IllegalCommand(REASON_INVALID_ARGUMENT, "An open match does not take that kind of command.")
    run_until_waiting(decision)
    return decision.state, decision.events


def _seat(state: State, seat: int) -> int:
    if seat not in state.seats:
        raise IllegalCommand(REASON_NOT_YOUR_MATCH, f"The match has no seat {seat}.")
    return seat


def _human_seat(state: State, seat: int) -> int:
    if not state.players[_seat(state, seat)].human:
        raise IllegalCommand(REASON_INVALID_ARGUMENT, f"Seat {seat} is a bot's, and has no connection.")
    return seat


def _check(setup: Setup) -> None:
    if len(setup.seats) != seat_count(setup.mode):
        raise IllegalCommand(REASON_INVALID_ARGUMENT, f"This mode is for {seat_count(setup.mode)} players.")
    if len(setup.map.lands) not in LAND_COUNTS:
        raise IllegalCommand(
            REASON_INVALID_ARGUMENT, f"A map has {LAND_COUNTS[0]} to {LAND_COUNTS[-1]} lands."
        )
    if not setup.HasField("settings") or not setup.seed:
        raise IllegalCommand(REASON_INVALID_ARGUMENT, "A match needs its settings and a seed.")
    choice, numeric = deck_size(setup.mode, setup.settings, len(setup.map.lands))
    if len(setup.deck.choice) < choice or len(setup.deck.numeric) < numeric:
        raise IllegalCommand(
            REASON_BANK_TOO_SMALL, f"The deck needs {choice} choice and {numeric} numeric questions."
        )
