"""The referee's own board and arithmetic.

The numbers are the rule book's, and deliberately not read from the settings, so a slip there shows too.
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
        self.plots: dict[int, Land] = {}
        self.tie_points = [0 for _ in facts.seats]

    def lands_of(self, seat: int) -> set[int]:
        return {land for land, plot in self.plots.items() if plot.seat == seat}

    def castle_of(self, seat: int) -> int:
        return next(land for land, plot in self.plots.items() if plot.seat == seat and plot.towers)

    def free(self) -> set[int]:
        return self.touching.keys() - self.plots.keys()

    def around(self, lands: set[int]) -> set[int]:
        return set().union(*(self.touching[land] for land in lands)) - lands

    def castle_sites(self) -> set[int]:
        return self.free() - self.around(set(self.plots))

    def picks(self, seat: int, free: set[int]) -> set[int]:
        return free & self.around(self.lands_of(seat)) or free

    def scores(self) -> list[int]:
        scores = list(self.tie_points)
        for plot in self.plots.values():
            scores[plot.seat] += plot.worth + plot.bonus
        return scores

    def build(self, seat: int, land: int) -> None:
        self.plots[land] = Land(seat, CASTLE_WORTH, CASTLE_WORTH, towers=TOWERS)

    def settle(self, seat: int, land: int, worth: int = 200) -> None:
        self.plots[land] = Land(seat, worth, price=400 if self._facts.campaign else worth)

    def capture(self, seat: int, land: int) -> None:
        plot = self.plots[land]
        plot.seat, plot.bonus = seat, 0
        if self._facts.campaign:
            plot.worth = plot.price = 400
        elif not plot.ruins:
            plot.worth, plot.price = plot.price, min(plot.price + 50, 400)

    def defend(self, land: int, *, outright: bool) -> None:
        """The defender won: `outright` if by being right when the attacker was wrong."""
        plot = self.plots[land]
        if self._facts.campaign:
            plot.bonus += 100 if outright else 0
        elif plot.towers:
            plot.bonus += 50
        elif not plot.ruins and plot.price < 400:
            plot.worth += 50
            plot.price += 50

    def sack(self, seat: int, castle: int) -> None:
        self.plots[castle].ruins = True
        for land in self.lands_of(self.plots[castle].seat):
            plot = self.plots[land]
            plot.seat, plot.bonus = seat, 0
            if self._facts.campaign:
                plot.price = 400
            else:
                plot.worth = plot.price

    def compare(self) -> None:
        told = {
            land: Land(held.seat, held.worth, held.price, held.bonus, held.towers, held.ruins)
            for land, held in self._facts.holdings.items()
        }
        if told != self.plots:
            for land in self.touching:
                require_equal(
                    told.get(land), self.plots.get(land), f"land {land} follows the table of points"
                )
        require_equal(self._facts.scores, self.scores(), "each score is what the board and bonuses give")
