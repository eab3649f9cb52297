"""When a match ends, and how its players are ranked."""

from quizkeep.api.game.v1.event_pb2 import PHASE_FINAL_TIE, PHASE_WAR, Aborted, AbortReason, Event, Finished
from quizkeep.api.game.v1.result_pb2 import (
    SEAT_STATUS_ELIMINATED,
    SEAT_STATUS_LEFT,
    SEAT_STATUS_PLAYING,
    Feats,
    Standing,
)
from quizkeep.game.rules.decision import Decision
from quizkeep.game.rules.state import State

_GROUPS = (SEAT_STATUS_PLAYING, SEAT_STATUS_ELIMINATED, SEAT_STATUS_LEFT)


def has_a_result(state: State) -> bool:
    """Return whether only one seat still plays, or the war is over and no scores are tied."""
    return len(state.seats_playing) <= 1 or (_war_is_over(state) and not tied_seats(state))


def tied_seats(state: State) -> list[int]:
    """Return the playing seats that share a score, and that no tie-break has placed."""
    seats = [seat for seat in state.playing() if seat not in state.tie_places]
    scores = [state.scores[seat] for seat in seats]
    return [seat for seat in seats if scores.count(state.scores[seat]) > 1]


def finish(decision: Decision) -> None:
    state = decision.state
    seats = state.lot("places").shuffled(state.seats)  # settles what the sort leaves equal
    seats.sort(key=lambda seat: _rank_key(state, seat))
    finished = Finished(
        standings=[_standing(state, seat, place) for place, seat in enumerate(seats, start=1)],
        reached_war=state.phase in (PHASE_WAR, PHASE_FINAL_TIE),
        seed=state.setup.seed,
    )
    decision.emit(Event(finished=finished))


def abort(decision: Decision, reason: AbortReason.ValueType) -> None:
    decision.emit(Event(aborted=Aborted(reason=reason)))


def _war_is_over(state: State) -> bool:
    if state.phase != PHASE_WAR:
        return state.phase == PHASE_FINAL_TIE
    last_round = state.round == len(state.rounds)
    return last_round and state.next_to_move() is None and not (state.attack or state.repair)


def _rank_key(state: State, seat: int) -> tuple[int, ...]:
    """Rank by status, then by who went out later, then by score, and then by the final tie-breaks."""
    player = state.players[seat]
    tie_place = state.tie_places.index(seat) if seat in state.tie_places else len(state.players)
    return _GROUPS.index(player.status), -player.out_order, -state.scores[seat], tie_place


def _standing(state: State, seat: int, place: int) -> Standing:
    player = state.players[seat]
    tally = player.tally
    return Standing(
        seat=seat,
        player_id=state.setup.seats[seat].player_id,
        place=place,
        score=state.scores[seat],
        right_answers=tally.right_answers,
        status=player.status,
        emblem=player.emblem,
        feats=Feats(
            lands_taken=tally.lands_taken,
            lands_defended=tally.lands_defended,
            towers_felled=tally.towers_felled,
            castles_taken=tally.castles_taken,
            towers_repaired=tally.towers_repaired,
            exact_answers=tally.exact_answers,
            tie_breaks_won=tally.tie_breaks_won,
            hints_used=len(player.spent_hints),
        ),
    )
