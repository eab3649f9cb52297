"""Moves a match on from one wait to the next."""

from quizkeep.api.game.v1.event_pb2 import Event, LandChosen, PauseEnded, PhaseBegan, Started, TurnOrder
from quizkeep.game.rules.decision import Decision
from quizkeep.game.rules.ending import finish, has_a_result
from quizkeep.game.rules.modes import phases_of
from quizkeep.game.rules.phases.phase_rules import PhaseRules
from quizkeep.game.rules.prompts import pause
from quizkeep.game.rules.questions import everyone_answered, judged
from quizkeep.game.rules.state import QUESTION_KINDS, Asked, State


def run_until_waiting(decision: Decision) -> None:
    """Do everything that follows from the last event, until the match must wait or has ended."""
    while not (state := decision.state).over:
        if not state.started:
            if not _can_start_early(state):
                return
            start(decision)
        elif has_a_result(state):
            finish(decision)
        elif state.asked:
            if state.asked.prompt.kind not in QUESTION_KINDS or not everyone_answered(state, state.asked):
                return
            close_question(decision, state.asked)
        elif state.wait:
            if state.humans_playing():
                return
            end_pause(decision)
        else:
            _next_step(decision)


def start(decision: Decision) -> None:
    decision.emit(Event(started=Started()))


def end_pause(decision: Decision) -> None:
    decision.emit(Event(pause_ended=PauseEnded()))


def choose_land(decision: Decision, chosen: LandChosen) -> None:
    _current_phase(decision.state).choose(decision, chosen)


def close_question(decision: Decision, asked: Asked) -> None:
    closed = judged(decision.state, asked)
    decision.emit(Event(question_closed=closed))
    _current_phase(decision.state).settle(decision, closed)
    if not has_a_result(decision.state):
        pause(decision)


def _can_start_early(state: State) -> bool:
    """Return whether every human has come, or so many have resigned that there is nothing to wait for."""
    return all(state.players[seat].came for seat in state.humans_playing()) or has_a_result(state)


def _next_step(decision: Decision) -> None:
    """Take the phase's next step, or else begin the next phase."""
    state = decision.state
    if state.phase and _current_phase(state).next_step(decision):
        return
    phases = phases_of(state.setup.variant)
    first = list(phases).index(state.phase) + 1 if state.phase else 0
    following = next(each for each in list(phases.values())[first:] if each.is_needed(state))
    rounds = [TurnOrder(seats=order) for order in following.round_tracker(state)]
    decision.emit(Event(phase_began=PhaseBegan(phase=following.phase, rounds=rounds)))


def _current_phase(state: State) -> PhaseRules:
    return phases_of(state.setup.variant)[state.phase]
