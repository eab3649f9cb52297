"""What a duel is worth under each rule book."""

from typing import NamedTuple, Protocol

from quizkeep.api.game.v1.event_pb2 import (
    DUEL_VERDICT_DEFENDER_WINS,
    DUEL_VERDICT_NOTHING_CHANGES,
    DuelVerdict,
    Holding,
)
from quizkeep.api.game.v1.settings_pb2 import CampaignSettings, StandardSettings
from quizkeep.game.rules.board import altered


class Points(Protocol):
    """One rule book's scoring. Each method returns a land as it is afterwards."""

    @property
    def when_both_are_wrong(self) -> DuelVerdict.ValueType: ...

    def taken(self, land: Holding, captor: int) -> Holding:
        """Return the land after the attacker has won its duel."""

    def defended(self, land: Holding, outright: bool) -> Holding:
        """Return the land after the defender has won. `outright` means that only the defender was right."""

    def inherited(self, land: Holding, heir: int) -> Holding:
        """Return the land after its owner's castle has fallen to `heir`."""


class StandardPoints(NamedTuple):
    """A land has a price, which a captor gets, and a worth to its holder."""

    settings: StandardSettings
    when_both_are_wrong: DuelVerdict.ValueType = DUEL_VERDICT_NOTHING_CHANGES

    def taken(self, land: Holding, captor: int) -> Holding:
        return altered(land, seat=captor, worth=land.price, price=land.price + self._rise(land))

    def defended(self, land: Holding, outright: bool) -> Holding:
        if land.towers:
            return altered(land, bonus=land.bonus + self.settings.tower_bonus)
        rise = self._rise(land)
        return altered(land, worth=land.worth + rise, price=land.price + rise)

    def inherited(self, land: Holding, heir: int) -> Holding:
        return altered(land, seat=heir, worth=land.price, bonus=0)

    def _rise(self, land: Holding) -> int:
        return 0 if land.ruins else min(self.settings.price_rise, self.settings.price_cap - land.price)


class CampaignPoints(NamedTuple):
    """A land has one value, held as its worth, and the defence bonuses won on it."""

    settings: CampaignSettings
    when_both_are_wrong: DuelVerdict.ValueType = DUEL_VERDICT_DEFENDER_WINS

    def taken(self, land: Holding, captor: int) -> Holding:
        return altered(land, seat=captor, worth=self.settings.taken_land_worth, bonus=0)

    def defended(self, land: Holding, outright: bool) -> Holding:
        return altered(land, bonus=land.bonus + self.settings.defence_bonus) if outright else land

    def inherited(self, land: Holding, heir: int) -> Holding:
        # The price changes only for the castle, whose ruins are now taken like any land.
        return altered(land, seat=heir, price=self.settings.taken_land_worth, bonus=0)
