"""Applies events to a state. Nothing is decided here, so an old match folds the same under new rules."""

from collections.abc import Iterable
from typing import Any, assert_never

from quizkeep.api.game.v1.event_pb2 import (
    DUEL_VERDICT_ATTACKER_WINS,
    DUEL_VERDICT_DEFENDER_WINS,
    OUTAGE_CAUSE_CONNECTIONS_LOST,
    ClockStopped,
    DuelDecided,
    Event,
    HintUsed,
    Opened,
    PresenceChanged,
    QuestionClosed,
    SeatOut,
    TieSettled,
)
from quizkeep.api.game.v1.prompt_pb2 import PROMPT_KIND_CHOICE, PROMPT_KIND_NUMERIC, STAKE_DUEL, Prompt
from quizkeep.game.rules.compact_setup import CompactSetup
from quizkeep.game.rules.state import QUESTION_KINDS, Asked, Player, State, Wait


def fold(events: Iterable[Event]) -> State:
    """Return the state after a match's events, of which the first is `opened`."""
    remaining = iter(events)
    first = next(remaining, None)
    if first is None or not first.HasField("opened"):
        raise ValueError("a match's first event must be `opened`")
    state = _opened(first.opened)
    for event in remaining:
        _apply(state, event)
    return state


def evolve(state: State, event: Event) -> State:
    """Return the state after one more event."""
    state = state.copy()
    _apply(state, event)
    return state


def _apply(state: State, event: Event) -> None:
    """Change a state that nobody else has yet.

    Every kind of event has its case, and mypy reports a missing one. An event from a later release has no kind that
    this release can read, so only its lands and scores are applied.
    """
    if holdings := event.holdings:
        state.board = state.board.changed(holdings[:])
    if scores := event.scores:
        state.scores = tuple(scores[:])
    kind = event.WhichOneof("kind")
    match kind:
        case "answered":
            prompt, answers, hints, late = _open_prompt(state)
            state.asked = Asked(prompt, (*answers, event.answered.answer), hints, late)
        case "prompt_opened":
            _prompt_opened(state, event.prompt_opened)
        case "question_closed":
            _question_closed(state, event.question_closed)
        case "paused":
            state.wait = Wait(event.paused.since_ms, state.setup.settings.timers.result_ms)
        case "pause_ended":
            state.wait = None
        case "attack_declared":
            state.attack = event.attack_declared
            _stop_waiting(state)
        case "duel_decided":
            _duel_decided(state, event.duel_decided)
        case "turn_ended":
            _moved(state, event.turn_ended.seat)
            state.attack = state.repair = None
        case "round_began":
            _round_began(state, event.round_began.round)
        case "land_picked":
            _moved(state, event.land_picked.seat)
        case "picks_awarded":
            state.to_move = tuple(event.picks_awarded.seats)
        case "hint_used":
            _hint_used(state, event.hint_used)
        case "answer_late":
            _answer_late(state, event.answer_late.prompt_id, event.answer_late.answer.seat)
        case "phase_began":
            state.rounds = tuple(tuple(order.seats) for order in event.phase_began.rounds)
            state.phase, state.round, state.to_move = event.phase_began.phase, 0, ()
        case "castle_placed":
            _moved(state, event.castle_placed.seat)
        case "land_marked":
            _moved(state, event.land_marked.seat)
            state.marks += (event.land_marked,)
        case "castle_fell":
            _count(state, event.castle_fell.attacker, "castles_taken")
        case "repair_began":
            state.repair = event.repair_began
            _stop_waiting(state)
            _count(state, event.repair_began.seat, "repairs_begun")
        case "tower_repaired":
            _count(state, event.tower_repaired.seat, "towers_repaired")
        case "tie_settled":
            _tie_settled(state, event.tie_settled)
        case "started":
            state.started, state.wait = True, None
        case "presence_changed":
            _presence_changed(state, event.presence_changed)
        case "seat_out":
            _seat_out(state, event.seat_out)
        case "clock_stopped":
            _clock_stopped(state, event.clock_stopped)
        case "clock_resumed":
            state.clock, state.outage = state.clock.resumed(event.clock_resumed.from_ms), None
        case "finished" | "aborted":
            state.over, state.outage = True, None
            _stop_waiting(state)
        case "opened" | "dice_rolled" | None:
            pass
        case _:
            assert_never(kind)


def _opened(opened: Opened) -> State:
    setup = CompactSetup.of(opened.setup)
    players = tuple(
        Player(human=False, away_since_ms=None) if seat.bot_level else Player(True, opened.at_ms)
        for seat in setup.seats
    )
    return State(
        setup,
        players,
        scores=(0,) * len(players),
        board=setup.variant.empty_board,
        seats_playing=tuple(range(len(players))),
        wait=Wait(opened.at_ms, opened.start_by_ms - opened.at_ms),
    )


def _round_began(state: State, number: int) -> None:
    state.to_move = state.rounds[number - 1] if state.rounds else ()
    state.round, state.marks, state.round_has_asked = number, (), False


def _prompt_opened(state: State, prompt: Prompt) -> None:
    state.asked = Asked(prompt)
    state.wait = Wait(prompt.opened_at_ms, prompt.timer_ms)
    state.prompt_count = prompt.id
    state.choice_count += prompt.kind == PROMPT_KIND_CHOICE
    state.numeric_count += prompt.kind == PROMPT_KIND_NUMERIC


def _hint_used(state: State, used: HintUsed) -> None:
    asked = _open_prompt(state)
    state.asked = asked._replace(hints=(*asked.hints, used))
    _change_player(state, used.seat, spent_hints=(*state.players[used.seat].spent_hints, used.hint))


def _answer_late(state: State, prompt_id: int, seat: int) -> None:
    last = state.last_question
    if last and last.prompt.id == prompt_id:
        state.last_question = last._replace(late=(*last.late, seat))
    else:
        asked = _open_prompt(state)
        state.asked = asked._replace(late=(*asked.late, seat))


def _question_closed(state: State, closed: QuestionClosed) -> None:
    for answer in closed.answers[:]:
        if answer.right:
            _count(state, answer.seat, "right_answers")
        if answer.HasField("number") and answer.number == closed.right_number:
            _count(state, answer.seat, "exact_answers")
    asked = state.last_question = _open_prompt(state)
    state.round_has_asked, state.duel_undecided = True, asked.prompt.stake == STAKE_DUEL
    _stop_waiting(state)


def _duel_decided(state: State, duel: DuelDecided) -> None:
    state.duel_undecided = False
    if duel.verdict == DUEL_VERDICT_ATTACKER_WINS:
        winner, feat = duel.attack.attacker, "towers_felled" if duel.siege else "lands_taken"
    elif duel.verdict == DUEL_VERDICT_DEFENDER_WINS and not duel.by_default:
        winner, feat = duel.attack.defender, "lands_defended"
    else:
        return
    _count(state, winner, feat)
    if duel.tie_break:
        _count(state, winner, "tie_breaks_won")


def _tie_settled(state: State, tie: TieSettled) -> None:
    for seat, emblem in zip(tie.seats, tie.emblems, strict=False):
        _change_player(state, seat, emblem=emblem)
    state.tie_places += tuple(tie.seats)


def _presence_changed(state: State, presence: PresenceChanged) -> None:
    away_since_ms = None if presence.connected else presence.at_ms
    _change_player(state, presence.seat, away_since_ms=away_since_ms, came=True)


def _clock_stopped(state: State, outage: ClockStopped) -> None:
    if outage.cause == OUTAGE_CAUSE_CONNECTIONS_LOST:
        state.connections_lost_at_ms += (outage.since_ms,)
    state.clock, state.outage = state.clock.stopped(outage.since_ms), outage


def _seat_out(state: State, out: SeatOut) -> None:
    prompt = state.prompt
    if prompt and prompt.kind not in QUESTION_KINDS and out.seat in prompt.seats:
        _stop_waiting(state)
    _change_player(state, out.seat, status=out.status, out_order=out.order, out_at_ms=out.at_ms)
    state.seats_playing = tuple(seat for seat in state.seats_playing if seat != out.seat)


def _moved(state: State, seat: int) -> None:
    """End the seat's turn, and the turns of those who were skipped before it."""
    if seat in state.to_move:
        state.to_move = state.to_move[state.to_move.index(seat) + 1 :]
    _stop_waiting(state)


def _stop_waiting(state: State) -> None:
    state.asked = state.wait = None


def _open_prompt(state: State) -> Asked:
    if state.asked is None:
        raise ValueError("the event replies to a prompt, and none is open")
    return state.asked


def _count(state: State, seat: int, feat: str) -> None:
    tally = state.players[seat].tally
    _change_player(state, seat, tally=tally._replace(**{feat: getattr(tally, feat) + 1}))


def _change_player(state: State, seat: int, **changes: Any) -> None:
    players = list(state.players)
    players[seat] = players[seat]._replace(**changes)
    state.players = tuple(players)
