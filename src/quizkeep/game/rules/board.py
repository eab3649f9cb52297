"""Who holds which land, and where a player may build, pick and attack."""

import functools
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from quizkeep.api.game.v1.event_pb2 import Holding
from quizkeep.api.game.v1.setup_pb2 import GameMap

LAND_COUNTS = range(12, 25)
STANDARD_LAND_COUNT = 15
"""The size of map that the settings' numbers of rounds are written for."""


class Board(NamedTuple):
    """The map and who holds its lands. Lists of lands are in the map's order, so a lot among them is repeatable."""

    neighbours: Mapping[int, tuple[int, ...]]
    holdings: Mapping[int, Holding]

    @classmethod
    def empty(cls, map_: GameMap) -> "Board":
        return cls({land.id: tuple(land.neighbours) for land in map_.lands}, {})

    def changed(self, holdings: Iterable[Holding]) -> "Board":
        changed = dict(self.holdings)
        for holding in holdings:
            changed[holding.land] = _shared(holding.SerializeToString())
        return Board(self.neighbours, changed)

    def held_by(self, seat: int) -> list[Holding]:
        return [holding for holding in self.holdings.values() if holding.seat == seat]

    def castle_of(self, seat: int) -> Holding:
        """Return the castle of a player who still has one."""
        return next(holding for holding in self.held_by(seat) if holding.towers)

    def scores(self, seat_count: int) -> list[int]:
        """Return each seat's score: the worth of its lands plus the bonuses on them."""
        scores = [0] * seat_count
        for holding in self.holdings.values():
            scores[holding.seat] += holding.worth + holding.bonus
        return scores

    def free(self) -> list[int]:
        return [land for land in self.neighbours if land not in self.holdings]

    def castle_sites(self) -> list[int]:
        """Return the free lands that touch no castle."""
        taken = self._touching(holding for holding in self.holdings.values() if holding.towers)
        return [land for land in self.free() if land not in taken]

    def picks(self, seat: int, marked: Collection[int] = ()) -> list[int]:
        """Return the free lands that touch the player's own, or all free lands if none does."""
        free = [land for land in self.free() if land not in marked]
        near = self._touching(self.held_by(seat))
        return [land for land in free if land in near] or free

    def targets(self, seat: int) -> list[int]:
        """Return the enemy lands that touch the player's own."""
        near = self._touching(self.held_by(seat))
        return [land for land in self.neighbours if land in near and self.holdings[land].seat != seat]

    def _touching(self, holdings: Iterable[Holding]) -> set[int]:
        return {land for holding in holdings for land in self.neighbours[holding.land]}


@functools.lru_cache(maxsize=4096)
def _shared(holding: bytes) -> Holding:
    """Return a copy that all matches share. The original would keep its whole entry of the log in memory."""
    return Holding.FromString(holding)


def altered(holding: Holding, **changes: int) -> Holding:
    """Return a copy with some fields changed. The original is shared with other states."""
    copy = Holding()
    copy.CopyFrom(holding)
    for name, value in changes.items():
        setattr(copy, name, value)
    return copy
