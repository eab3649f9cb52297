"""Folds one viewer's updates into their view. It applies no rules, so a client can do the same."""

from typing import assert_never

from quizkeep.api.game.v1.event_pb2 import Event, Holding
from quizkeep.api.game.v1.prompt_pb2 import PROMPT_KIND_CHOICE, PROMPT_KIND_NUMERIC
from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_PLAYING
from quizkeep.api.game.v1.view_pb2 import Reveal, Update, View


def advance(view: View, update: Update) -> None:
    """Apply the next update to `view`, in place. Start from `View(seat=n)`."""
    view.sequence = update.sequence
    for event in update.events:
        for holding in event.holdings:
            _hold(view, holding)
        for seat, score in enumerate(event.scores):
            view.seats[seat].score = score
        _apply(view, event)


def _apply(view: View, event: Event) -> None:
    match kind := event.WhichOneof("kind"):
        case "prompt_opened":
            view.prompt.CopyFrom(event.prompt_opened)
            view.deadline_ms = event.prompt_opened.deadline_ms
            view.ClearField("reveal")
            view.ClearField("dice")
        case "answered":
            view.seats[event.answered.seat].answered = True
            if event.answered.seat == view.seat:
                view.own_answer.CopyFrom(event.answered.answer)
                _withdraw_hints(view)
        case "hint_used":
            view.own_hint.CopyFrom(event.hint_used)
            view.spent_hints.append(event.hint_used.hint)
            _withdraw_hints(view)
        case "question_closed":
            view.reveal.CopyFrom(Reveal(prompt=view.prompt, closed=event.question_closed))
            view.ClearField("marks")
            _stop_waiting(view)
        case "paused":
            view.deadline_ms = event.paused.until_ms
        case "pause_ended":
            _stop_waiting(view)
        case "phase_began":
            view.phase = event.phase_began.phase
            view.round = 0
            view.ClearField("rounds")
            view.rounds.extend(event.phase_began.rounds)
        case "round_began":
            view.round = event.round_began.round
        case "castle_placed" | "land_picked":
            _stop_waiting(view)
        case "land_marked":
            view.marks.append(event.land_marked)
            _stop_waiting(view)
        case "dice_rolled":
            view.dice.CopyFrom(event.dice_rolled)
        case "attack_declared":
            view.attack.CopyFrom(event.attack_declared)
            _stop_waiting(view)
        case "duel_decided":
            view.reveal.duel.CopyFrom(event.duel_decided)
        case "repair_began":
            view.repair.CopyFrom(event.repair_began)
            _stop_waiting(view)
        case "turn_ended":
            view.ClearField("attack")
            view.ClearField("repair")
        case "opened":
            view.setup.CopyFrom(event.opened.setup)
            view.deadline_ms = event.opened.start_by_ms
            for _ in view.setup.seats:
                view.seats.add(status=SEAT_STATUS_PLAYING)
        case "started":
            _stop_waiting(view)
        case "presence_changed":
            view.seats[event.presence_changed.seat].connected = event.presence_changed.connected
        case "seat_out":
            view.seats[event.seat_out.seat].status = event.seat_out.status
            if event.seat_out.seat == view.seat:
                _withdraw_hints(view)
            is_question = view.prompt.kind in (PROMPT_KIND_CHOICE, PROMPT_KIND_NUMERIC)
            if event.seat_out.seat in view.prompt.seats and not is_question:
                _stop_waiting(view)
        case "clock_stopped":
            view.clock_stopped.CopyFrom(event.clock_stopped)
        case "clock_resumed":
            view.ClearField("clock_stopped")
            view.deadline_ms = event.clock_resumed.deadline_ms
            if view.HasField("prompt"):
                view.prompt.deadline_ms = event.clock_resumed.deadline_ms
        case "finished":
            view.finished.CopyFrom(event.finished)
            _end(view)
        case "aborted":
            view.aborted.CopyFrom(event.aborted)
            _end(view)
        case "answer_late" | "picks_awarded" | "castle_fell" | "tower_repaired" | "tie_settled" | None:
            pass
        case _:
            assert_never(kind)


def _hold(view: View, holding: Holding) -> None:
    for held in view.holdings:
        if held.land == holding.land:
            held.CopyFrom(holding)
            return
    view.holdings.append(holding)
    view.holdings.sort(key=lambda held: held.land)


def _withdraw_hints(view: View) -> None:
    if view.HasField("prompt"):  # Clearing a field of an absent message would create that message.
        view.prompt.ClearField("hints")


def _stop_waiting(view: View) -> None:
    view.deadline_ms = 0
    view.ClearField("prompt")
    view.ClearField("own_answer")
    view.ClearField("own_hint")
    for seat in view.seats:
        seat.answered = False


def _end(view: View) -> None:
    _stop_waiting(view)
    view.ClearField("marks")
    view.ClearField("attack")
    view.ClearField("repair")
    view.ClearField("clock_stopped")
