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
from quizkeep.game.rules.board import Board
from quizkeep.game.rules.state import QUESTION_KINDS, Asked, Player, State, Wait


def fold(events: Iterable[Event]) -> State:
    """Return the state after a match's events, of which the first is `opened`."""
    remaining = iter(events)
    first = next(remaining, None)
    if first is None or not first.HasField("opened"):
        raise ValueError("a match's first event must be `opened`")
    state = _opened(first.opened)
    for event in remaining:
        state = evolve(state, event)
    return state


def evolve(state: State, event: Event) -> State:
    """Return the state after one more event.

    Every kind of event has its case, and mypy reports a missing one. An event from a later release has no kind that
    this release can read, so only its lands and scores are applied.
    """
    if event.holdings:
        state = state._replace(board=state.board.changed(event.holdings))
    if event.scores:
        state = state._replace(scores=tuple(event.scores))
    kind = event.WhichOneof("kind")
    match kind:
        case "prompt_opened":
            return _prompt_opened(state, event.prompt_opened)
        case "answered":
            asked = _open_prompt(state)
            return state._replace(asked=asked._replace(answers=(*asked.answers, event.answered.answer)))
        case "question_closed":
            return _question_closed(state, event.question_closed)
        case "paused":
            return state._replace(wait=Wait(event.paused.since_ms, state.setup.settings.timers.result_ms))
        case "pause_ended":
            return state._replace(wait=None)
        case "hint_used":
            return _hint_used(state, event.hint_used)
        case "answer_late":
            return _answer_late(state, event.answer_late.prompt_id, event.answer_late.answer.seat)
        case "phase_began":
            rounds = tuple(tuple(order.seats) for order in event.phase_began.rounds)
            return state._replace(phase=event.phase_began.phase, rounds=rounds, round=0, to_move=())
        case "round_began":
            return _round_began(state, event.round_began.round)
        case "picks_awarded":
            return state._replace(to_move=tuple(event.picks_awarded.seats))
        case "castle_placed":
            return _moved(state, event.castle_placed.seat)
        case "land_picked":
            return _moved(state, event.land_picked.seat)
        case "land_marked":
            return _moved(state, event.land_marked.seat)._replace(marks=(*state.marks, event.land_marked))
        case "attack_declared":
            return state._replace(attack=event.attack_declared, asked=None, wait=None)
        case "duel_decided":
            return _duel_decided(state._replace(duel_undecided=False), event.duel_decided)
        case "castle_fell":
            return _count(state, event.castle_fell.attacker, "castles_taken")
        case "repair_began":
            state = state._replace(repair=event.repair_began, asked=None, wait=None)
            return _count(state, event.repair_began.seat, "repairs_begun")
        case "tower_repaired":
            return _count(state, event.tower_repaired.seat, "towers_repaired")
        case "turn_ended":
            return _moved(state, event.turn_ended.seat)._replace(attack=None, repair=None)
        case "tie_settled":
            return _tie_settled(state, event.tie_settled)
        case "started":
            return state._replace(started=True, wait=None)
        case "presence_changed":
            return _presence_changed(state, event.presence_changed)
        case "seat_out":
            return _seat_out(state, event.seat_out)
        case "clock_stopped":
            return _clock_stopped(state, event.clock_stopped)
        case "clock_resumed":
            return state._replace(clock=state.clock.resumed(event.clock_resumed.from_ms), outage=None)
        case "finished" | "aborted":
            return state._replace(over=True, asked=None, wait=None, outage=None)
        case "opened" | "dice_rolled" | None:
            return state
        case _:
            assert_never(kind)


def _opened(opened: Opened) -> State:
    setup = opened.setup
    players = tuple(
        Player(human=False, away_since_ms=None) if seat.bot_level else Player(True, opened.at_ms)
        for seat in setup.seats
    )
    wait = Wait(opened.at_ms, opened.start_by_ms - opened.at_ms)
    return State(setup, players, scores=(0,) * len(players), board=Board.empty(setup.map), wait=wait)


def _round_began(state: State, number: int) -> State:
    to_move = state.rounds[number - 1] if state.rounds else ()
    return state._replace(round=number, to_move=to_move, marks=(), round_has_asked=False)


def _prompt_opened(state: State, prompt: Prompt) -> State:
    return state._replace(
        asked=Asked(prompt),
        wait=Wait(prompt.opened_at_ms, prompt.timer_ms),
        prompt_count=prompt.id,
        choice_count=state.choice_count + (prompt.kind == PROMPT_KIND_CHOICE),
        numeric_count=state.numeric_count + (prompt.kind == PROMPT_KIND_NUMERIC),
    )


def _hint_used(state: State, used: HintUsed) -> State:
    asked = _open_prompt(state)
    state = state._replace(asked=asked._replace(hints=(*asked.hints, used)))
    return _with_player(state, used.seat, spent_hints=(*state.players[used.seat].spent_hints, used.hint))


def _answer_late(state: State, prompt_id: int, seat: int) -> State:
    last = state.last_question
    if last and last.prompt.id == prompt_id:
        return state._replace(last_question=last._replace(late=(*last.late, seat)))
    asked = _open_prompt(state)
    return state._replace(asked=asked._replace(late=(*asked.late, seat)))


def _question_closed(state: State, closed: QuestionClosed) -> State:
    for answer in closed.answers:
        if answer.right:
            state = _count(state, answer.seat, "right_answers")
        if answer.HasField("number") and answer.number == closed.right_number:
            state = _count(state, answer.seat, "exact_answers")
    asked = _open_prompt(state)
    in_duel = asked.prompt.stake == STAKE_DUEL
    return state._replace(
        asked=None, wait=None, last_question=asked, round_has_asked=True, duel_undecided=in_duel
    )


def _duel_decided(state: State, duel: DuelDecided) -> State:
    if duel.verdict == DUEL_VERDICT_ATTACKER_WINS:
        winner, feat = duel.attack.attacker, "towers_felled" if duel.siege else "lands_taken"
    elif duel.verdict == DUEL_VERDICT_DEFENDER_WINS and not duel.by_default:
        winner, feat = duel.attack.defender, "lands_defended"
    else:
        return state
    state = _count(state, winner, feat)
    return _count(state, winner, "tie_breaks_won") if duel.tie_break else state


def _tie_settled(state: State, tie: TieSettled) -> State:
    for seat, emblem in zip(tie.seats, tie.emblems, strict=False):
        state = _with_player(state, seat, emblem=emblem)
    return state._replace(tie_places=(*state.tie_places, *tie.seats))


def _presence_changed(state: State, presence: PresenceChanged) -> State:
    away_since_ms = None if presence.connected else presence.at_ms
    return _with_player(state, presence.seat, away_since_ms=away_since_ms, came=True)


def _clock_stopped(state: State, outage: ClockStopped) -> State:
    if outage.cause == OUTAGE_CAUSE_CONNECTIONS_LOST:
        state = state._replace(connections_lost_at_ms=(*state.connections_lost_at_ms, outage.since_ms))
    return state._replace(clock=state.clock.stopped(outage.since_ms), outage=outage)


def _seat_out(state: State, out: SeatOut) -> State:
    prompt = state.prompt
    if prompt and prompt.kind not in QUESTION_KINDS and out.seat in prompt.seats:
        state = state._replace(asked=None, wait=None)
    return _with_player(state, out.seat, status=out.status, out_order=out.order, out_at_ms=out.at_ms)


def _moved(state: State, seat: int) -> State:
    """End the seat's turn, and the turns of those who were skipped before it."""
    to_move = state.to_move[state.to_move.index(seat) + 1 :] if seat in state.to_move else state.to_move
    return state._replace(to_move=to_move, asked=None, wait=None)


def _open_prompt(state: State) -> Asked:
    if state.asked is None:
        raise ValueError("the event replies to a prompt, and none is open")
    return state.asked


def _count(state: State, seat: int, feat: str) -> State:
    tally = state.players[seat].tally
    return _with_player(state, seat, tally=tally._replace(**{feat: getattr(tally, feat) + 1}))


def _with_player(state: State, seat: int, **changes: Any) -> State:
    players = list(state.players)
    players[seat] = players[seat]._replace(**changes)
    return state._replace(players=tuple(players))
