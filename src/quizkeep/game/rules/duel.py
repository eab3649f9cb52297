"""Duels, for a land or for a castle's towers."""

from quizkeep.api.game.v1.event_pb2 import (
    DUEL_VERDICT_ATTACKER_WINS,
    DUEL_VERDICT_DEFENDER_WINS,
    DUEL_VERDICT_NOTHING_CHANGES,
    Attack,
    DuelDecided,
    DuelVerdict,
    Event,
    QuestionClosed,
    SeatOut,
    TurnEnded,
)
from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_ELIMINATED
from quizkeep.game.rules.board import altered
from quizkeep.game.rules.decision import Decision
from quizkeep.game.rules.points import Points
from quizkeep.game.rules.questions import is_silent, right_seats


def settle_duel(decision: Decision, attack: Attack, closed: QuestionClosed, points: Points) -> None:
    """Apply the result of a duel's question. If both players were right, do nothing: a tie-break follows."""
    tie_break = closed.HasField("right_number")
    verdict = _tie_break_verdict(attack, closed) if tie_break else _verdict(attack, closed, points)
    if verdict is None:
        return

    before = after = decision.state.board.holdings[attack.land]
    siege = before.towers > 0
    if verdict == DUEL_VERDICT_ATTACKER_WINS:
        after = altered(before, towers=before.towers - 1) if siege else points.taken(before, attack.attacker)
    elif verdict == DUEL_VERDICT_DEFENDER_WINS:
        after = points.defended(before, outright=not tie_break and attack.defender in right_seats(closed))
    duel = DuelDecided(attack=attack, verdict=verdict, siege=siege, tie_break=tie_break)
    if verdict == DUEL_VERDICT_DEFENDER_WINS and not tie_break and not right_seats(closed):
        duel.by_default = decision.state.setup.settings.campaign.both_wrong_is_no_defence
    decision.emit(Event(duel_decided=duel), [] if after == before else [after])

    if siege and verdict == DUEL_VERDICT_ATTACKER_WINS:
        if after.towers:
            return  # the siege goes on, to the next tower
        _take_castle(decision, attack, points)
    decision.emit(Event(turn_ended=TurnEnded(seat=attack.attacker)))


def _verdict(attack: Attack, closed: QuestionClosed, points: Points) -> DuelVerdict.ValueType | None:
    """Judge the choice question. Return None if it needs a tie-break."""
    right = right_seats(closed)
    match attack.attacker in right, attack.defender in right:
        case True, False:
            return DUEL_VERDICT_ATTACKER_WINS
        case False, True:
            return DUEL_VERDICT_DEFENDER_WINS
        case False, False:
            return points.when_both_are_wrong
        case _:
            return None


def _tie_break_verdict(attack: Attack, closed: QuestionClosed) -> DuelVerdict.ValueType:
    best = closed.answers[0]
    if is_silent(best):
        return DUEL_VERDICT_NOTHING_CHANGES
    return DUEL_VERDICT_ATTACKER_WINS if best.seat == attack.attacker else DUEL_VERDICT_DEFENDER_WINS


def _take_castle(decision: Decision, attack: Attack, points: Points) -> None:
    """Give the ruins and all their owner's lands to the attacker, and eliminate the owner."""
    state = decision.state
    lands = [
        points.inherited(altered(land, ruins=True) if land.land == attack.land else land, attack.attacker)
        for land in state.board.held_by(attack.defender)
    ]
    decision.emit(Event(castle_fell=attack), lands)
    # A player who has already left is not eliminated as well.
    if state.plays(attack.defender):
        order = state.next_out_order()
        out = SeatOut(seat=attack.defender, status=SEAT_STATUS_ELIMINATED, at_ms=decision.now_ms, order=order)
        decision.emit(Event(seat_out=out))
