"""The referee's own board and scoring.

The numbers are the rule book's. They are not read from the settings, so that a mistake there is found too.
"""

from dataclasses import dataclass

from quizkeep.game.simulator.referee.facts import Facts
from quizkeep.game.simulator.referee.violation import require_equal

TOWERS = 3
CASTLE_WORTH = 1000


@dataclass
class Land:
    seat: int
    worth: int
    price: int
    bonus: int = 0
    towers: int = 0
    ruins: bool = False


class Board:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self.touching = {land.id: set(land.neighbours) for land in facts.setup.map.lands}
        self.lands: dict[int, Land] = {}
        self.tie_points = [0 for _ in facts.seats]

    def lands_of(self, seat: int) -> set[int]:
        return {land for land, held in self.lands.items() if held.seat == seat}

    def castle_of(self, seat: int) -> int:
        return next(land for land, held in self.lands.items() if held.seat == seat and held.towers)

    def free(self) -> set[int]:
        return self.touching.keys() - self.lands.keys()

    def around(self, lands: set[int]) -> set[int]:
        return set().union(*(self.touching[land] for land in lands)) - lands

    def castle_sites(self) -> set[int]:
        return self.free() - self.around(set(self.lands))

    def picks(self, seat: int, free: set[int]) -> set[int]:
        return free & self.around(self.lands_of(seat)) or free

    def scores(self) -> list[int]:
        scores = list(self.tie_points)
        for held in self.lands.values():
            scores[held.seat] += held.worth + held.bonus
        return scores

    def build(self, seat: int, land: int) -> None:
        self.lands[land] = Land(seat, CASTLE_WORTH, CASTLE_WORTH, towers=TOWERS)

    def occupy(self, seat: int, land: int, worth: int = 200) -> None:
        self.lands[land] = Land(seat, worth, price=400 if self._facts.campaign else worth)

    def capture(self, seat: int, land: int) -> None:
        held = self.lands[land]
        held.seat, held.bonus = seat, 0
        if self._facts.campaign:
            held.worth = held.price = 400
        elif not held.ruins:
            held.worth, held.price = held.price, min(held.price + 50, 400)

    def defend(self, land: int, *, outright: bool) -> None:
        """Apply the defender's win. `outright` means that only the defender was right."""
        held = self.lands[land]
        if self._facts.campaign:
            held.bonus += 100 if outright else 0
        elif held.towers:
            held.bonus += 50
        elif not held.ruins and held.price < 400:
            held.worth += 50
            held.price += 50

    def take_castle(self, seat: int, castle: int) -> None:
        self.lands[castle].ruins = True
        for land in self.lands_of(self.lands[castle].seat):
            held = self.lands[land]
            held.seat, held.bonus = seat, 0
            if self._facts.campaign:
                held.price = 400
            else:
                held.worth = held.price

    def compare(self) -> None:
        logged = {
            land: Land(held.seat, held.worth, held.price, held.bonus, held.towers, held.ruins)
            for land, held in self._facts.holdings.items()
        }
        if logged != self.lands:
            for land in self.touching:
                require_equal(
                    logged.get(land), self.lands.get(land), f"land {land} follows the table of points"
                )
        require_equal(self._facts.scores, self.scores(), "each score is what the board and bonuses give")
