"""The rules for drawing who moves when in each round."""

from collections.abc import Callable
from itertools import permutations

from quizkeep.game.rules.lots import Lot
from quizkeep.game.rules.state import State

Order = tuple[int, ...]
TurnOrderRule = Callable[[State, Lot, int], list[Order]]


def each_place_equally_often(state: State, lot: Lot, rounds: int) -> list[Order]:
    """Return orders in which each player is first, second and third once in every three rounds."""
    circle = lot.shuffled(state.seats)
    orders: list[Order] = []
    while len(orders) < rounds:
        rotations = [(*circle[first:], *circle[:first]) for first in state.seats]
        orders += lot.about(f"round {len(orders) + 1}").shuffled(rotations)
        circle.reverse()  # so that nobody always moves just after the same rival
    return orders


def more_lands_opens_first(state: State, lot: Lot, rounds: int) -> list[Order]:
    """Return orders in which the player with more lands opens the first round, and both open equally many."""
    by_lot = lot.shuffled(state.seats)
    ahead, behind = sorted(by_lot, key=lambda seat: -len(state.board.held_by(seat)))
    first, *others = [(ahead, behind), (behind, ahead)] * (rounds // 2)
    return [first, *lot.about("others").shuffled(others)]


def every_order_once(state: State, lot: Lot, rounds: int) -> list[Order]:
    """Return orders of which none comes again until all have come."""
    orders: list[Order] = []
    while len(orders) < rounds:
        orders += lot.about(f"round {len(orders) + 1}").shuffled(permutations(state.seats))
    return orders[:rounds]
