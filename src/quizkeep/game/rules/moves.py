"""Checks and applies a player's move, and measures how long they took."""

from quizkeep.api.common.v1.reason_pb2 import (
    REASON_ALREADY_MOVED,
    REASON_ILLEGAL_LAND,
    REASON_ILLEGAL_MOVE,
    REASON_NOT_YOUR_TURN,
    REASON_SEAT_OUT,
    REASON_STALE_PROMPT,
    REASON_TOO_LATE,
)
from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.game.v1.event_pb2 import Answered, AnswerLate, Event, LandChosen
from quizkeep.api.game.v1.prompt_pb2 import PROMPT_KIND_CHOICE, PROMPT_KIND_NUMERIC, Prompt
from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_LEFT, Answer
from quizkeep.game.rules.castle_repair import begin_repair
from quizkeep.game.rules.decision import Decision
from quizkeep.game.rules.flow import choose_land
from quizkeep.game.rules.hints import use_hint
from quizkeep.game.rules.illegal import IllegalCommand
from quizkeep.game.rules.presence import leave
from quizkeep.game.rules.state import OPTION_COUNT, QUESTION_KINDS, Asked, State

LARGEST_NUMBER = 10**15
_LONGEST_TIME_MS = 2**31 - 1  # all that an answer's fields can hold


def make_move(decision: Decision, act: Command.Act) -> None:
    state, seat, move = decision.state, act.seat, act.move
    kind = move.WhichOneof("kind")
    is_answer = kind in ("option", "number")
    if is_answer and (last := _just_closed(state, act)):
        _answer(decision, last, act, closed=True)
    elif not state.plays(seat):
        raise IllegalCommand(REASON_SEAT_OUT, "You are no longer playing in this match.")
    elif kind == "resign":
        leave(decision, [seat], resigned=True)
    elif not state.asked or state.asked.prompt.id != move.prompt_id:
        raise IllegalCommand(REASON_STALE_PROMPT, f"Prompt {move.prompt_id} is not open.")
    elif seat not in state.asked.prompt.seats:
        raise IllegalCommand(REASON_NOT_YOUR_TURN, "This prompt is for another player.")
    elif is_answer:
        _answer(decision, state.asked, act, closed=False)
    else:
        _other_move(decision, state.asked, act)


def _just_closed(state: State, act: Command.Act) -> Asked | None:
    """Return the question that closed last, if the move is for it.

    A late answer is logged even for an eliminated player, because that question may have lost them the match.
    """
    last = state.last_question
    if last and last.prompt.id == act.move.prompt_id and act.seat in last.prompt.seats:
        return None if state.players[act.seat].status == SEAT_STATUS_LEFT else last
    return None


def _answer(decision: Decision, asked: Asked, act: Command.Act, *, closed: bool) -> None:
    prompt, seat, move = asked.prompt, act.seat, act.move
    if asked.answer_of(seat):
        raise IllegalCommand(REASON_ALREADY_MOVED, "You have already answered, and answers are final.")
    if seat in asked.late:
        raise IllegalCommand(REASON_TOO_LATE, "The time for this question is up.")

    answer = _timed(decision, prompt, act)
    answer.hint = asked.hint_of(seat)
    if prompt.kind == PROMPT_KIND_CHOICE:
        if not (move.HasField("option") and 0 <= move.option < OPTION_COUNT):
            raise IllegalCommand(REASON_ILLEGAL_MOVE, "Answer with an option from 0 to 3.")
        answer.option = move.option
    elif prompt.kind == PROMPT_KIND_NUMERIC:
        if not (move.HasField("number") and abs(move.number) <= LARGEST_NUMBER):
            raise IllegalCommand(REASON_ILLEGAL_MOVE, "Answer with a whole number within ±10^15.")
        answer.number = move.number
    else:
        raise IllegalCommand(REASON_ILLEGAL_MOVE, "This prompt is not a question.")

    if closed or _is_late(decision.state, prompt, answer):
        late_by_ms = max(0, answer.time_ms - prompt.timer_ms)
        decision.emit(
            Event(answer_late=AnswerLate(prompt_id=prompt.id, answer=answer, late_by_ms=late_by_ms))
        )
    else:
        decision.emit(Event(answered=Answered(prompt_id=prompt.id, seat=seat, answer=answer)))


def _other_move(decision: Decision, asked: Asked, act: Command.Act) -> None:
    prompt, seat, move = asked.prompt, act.seat, act.move
    if seat in asked.late or _is_late(decision.state, prompt, _timed(decision, prompt, act)):
        raise IllegalCommand(REASON_TOO_LATE, "The time for this move is up.")
    match move.WhichOneof("kind"):
        case "hint":
            use_hint(decision, asked, seat, move.hint)
        case "land" if move.land in prompt.lands:
            choose_land(decision, LandChosen(seat=seat, land=move.land))
        case "land" if prompt.kind not in QUESTION_KINDS:
            raise IllegalCommand(REASON_ILLEGAL_LAND, f"Land {move.land} is not among {list(prompt.lands)}.")
        case "repair" if prompt.may_repair:
            begin_repair(decision, seat)
        case "repair":
            raise IllegalCommand(REASON_ILLEGAL_MOVE, "You cannot repair now.")
        case _:
            raise IllegalCommand(REASON_ILLEGAL_MOVE, "This prompt does not take that kind of move.")


def _timed(decision: Decision, prompt: Prompt, act: Command.Act) -> Answer:
    """Return an empty answer with the move's time.

    That runs from when the prompt was sent, without outages, less a capped credit for the network.
    """
    state = decision.state
    sent_at_ms = prompt.opened_at_ms + max(0, act.send_delay_ms)
    raw_ms = min(state.clock.elapsed_ms(sent_at_ms, decision.now_ms), _LONGEST_TIME_MS)
    credit_ms = min(max(0, act.round_trip_ms), state.setup.settings.timers.lag_cap_ms, raw_ms)
    return Answer(seat=act.seat, time_ms=raw_ms - credit_ms, raw_ms=raw_ms, lag_credit_ms=credit_ms)


def _is_late(state: State, prompt: Prompt, timed: Answer) -> bool:
    """Return whether a move missed its timer. A bot never does, because any delay of its moves is the service's."""
    return timed.time_ms > prompt.timer_ms and state.players[timed.seat].human
