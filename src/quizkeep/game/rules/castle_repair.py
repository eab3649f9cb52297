"""Repairs: a war turn that a player spends on their own castle."""

from quizkeep.api.game.v1.event_pb2 import Event, LandChosen, QuestionClosed, TurnEnded
from quizkeep.game.rules.board import altered
from quizkeep.game.rules.decision import Decision
from quizkeep.game.rules.questions import right_seats
from quizkeep.game.rules.state import State


def is_damaged(state: State, seat: int) -> bool:
    return state.board.castle_of(seat).towers < state.setup.settings.castle_towers


def begin_repair(decision: Decision, seat: int) -> None:
    castle = decision.state.board.castle_of(seat)
    decision.emit(Event(repair_began=LandChosen(seat=seat, land=castle.land)))


def settle_repair(decision: Decision, repair: LandChosen, closed: QuestionClosed) -> None:
    """Restore a tower for a right answer. The turn ends with a wrong answer, or when the castle is whole."""
    right = repair.seat in right_seats(closed)
    if right:
        castle = decision.state.board.castle_of(repair.seat)
        decision.emit(Event(tower_repaired=repair), [altered(castle, towers=castle.towers + 1)])
    if not (right and is_damaged(decision.state, repair.seat)):
        decision.emit(Event(turn_ended=TurnEnded(seat=repair.seat)))
