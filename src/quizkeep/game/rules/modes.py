"""The four modes of play. Each is a list of phases, with its own numbers."""

import functools
from collections.abc import Callable, Iterable, Mapping
from math import ceil
from typing import NamedTuple

from quizkeep.api.common.v1.reason_pb2 import REASON_INVALID_ARGUMENT
from quizkeep.api.game.v1.event_pb2 import PHASE_FREE_LANDS, Phase
from quizkeep.api.game.v1.prompt_pb2 import HINT_AUDIENCE, HINT_FIFTY_FIFTY
from quizkeep.api.game.v1.settings_pb2 import Settings, ThreePlayerSettings
from quizkeep.api.game.v1.setup_pb2 import (
    MODE_CAMPAIGN,
    MODE_LONG,
    MODE_ONE_ON_ONE,
    MODE_SHORT,
    GameMap,
    Mode,
)
from quizkeep.game.rules.board import STANDARD_LAND_COUNT
from quizkeep.game.rules.compact_setup import Variant
from quizkeep.game.rules.illegal import IllegalCommand
from quizkeep.game.rules.phases.castles import Castles, Placing
from quizkeep.game.rules.phases.conquest import Conquest
from quizkeep.game.rules.phases.deciding_roll import DecidingRoll
from quizkeep.game.rules.phases.expansion import Expansion
from quizkeep.game.rules.phases.final_tie import FinalTie, StarAndSkullTie
from quizkeep.game.rules.phases.phase_rules import DeckSize, PhaseRules
from quizkeep.game.rules.phases.war import War
from quizkeep.game.rules.points import CampaignPoints, StandardPoints
from quizkeep.game.rules.turn_order import (
    TurnOrderRule,
    each_place_equally_often,
    every_order_once,
    more_lands_opens_first,
)

MODE_NAMES = {mode: name.removeprefix("MODE_").lower() for name, mode in Mode.items() if mode}
MODES = {name: mode for mode, name in MODE_NAMES.items()}

_MOST_LANDS_FOR_DICE = 2


def _three_players(settings: Settings, mode: ThreePlayerSettings) -> list[PhaseRules]:
    price = settings.standard.land_price
    return [
        Castles(Placing.BY_LOT),
        Expansion((mode.best_picks, mode.second_picks), worth=price, price=price, few_lands=mode.few_lands),
        _standard_war(settings, mode.war_rounds, each_place_equally_often),
        FinalTie(),
    ]


def _one_on_one(settings: Settings, land_count: int) -> list[PhaseRules]:
    mode, price = settings.one_on_one, settings.standard.land_price
    picks = mode.winner_picks, mode.loser_picks
    rounds = mode.expansion_rounds
    if land_count != STANDARD_LAND_COUNT:
        rounds = ceil((land_count - 2 - _MOST_LANDS_FOR_DICE) / sum(picks))  # two lands are castles
    return [
        Castles(Placing.BETTER_ANSWER_FIRST),
        Expansion(picks, worth=price, price=price, rounds=rounds),
        DecidingRoll(price),
        _standard_war(settings, mode.war_rounds, more_lands_opens_first),
        FinalTie(),
    ]


def _campaign(settings: Settings, land_count: int) -> list[PhaseRules]:
    mode = settings.campaign
    price, rounds = mode.taken_land_worth, mode.war_rounds
    # In proportion to the lands that the three castles leave free.
    conquest_rounds = ceil(mode.conquest_rounds * (land_count - 3) / (STANDARD_LAND_COUNT - 3))
    return [
        Castles(Placing.IN_AN_ORDER_DRAWN_BY_LOT),
        Conquest(conquest_rounds, mode.conquest_needs_lands, worth=mode.marked_land_worth, price=price),
        Expansion((1,), worth=mode.free_land_worth, price=price, anywhere=True, phase=PHASE_FREE_LANDS),
        # Any turn may be a repair, and there are no hints.
        War(rounds, every_order_once, CampaignPoints(mode), settings.castle_towers, repairs=rounds),
        StarAndSkullTie(mode.tie_first_points, mode.tie_second_points),
    ]


def _standard_war(settings: Settings, rounds: int, orders: TurnOrderRule) -> War:
    standard = settings.standard
    hints = (HINT_FIFTY_FIFTY,) * standard.fifty_fifty_hints + (HINT_AUDIENCE,) * standard.audience_hints
    return War(rounds, orders, StandardPoints(standard), settings.castle_towers, standard.repairs, hints)


class _ModeRules(NamedTuple):
    seat_count: int
    phases: Callable[[Settings, int], list[PhaseRules]]  # given the number of lands
    has_hints: bool = True


_MODE_RULES = {
    MODE_SHORT: _ModeRules(3, lambda settings, _: _three_players(settings, settings.short)),
    MODE_LONG: _ModeRules(3, lambda settings, _: _three_players(settings, settings.long)),
    MODE_ONE_ON_ONE: _ModeRules(2, _one_on_one),
    MODE_CAMPAIGN: _ModeRules(3, _campaign, has_hints=False),
}


def seat_count(mode: Mode.ValueType) -> int:
    """Return how many play a match of this mode."""
    return _rules_of(mode).seat_count


def has_hints(mode: Mode.ValueType) -> bool:
    """Return whether a player of this mode may be offered hints."""
    return _rules_of(mode).has_hints


def deck_size(mode: Mode.ValueType, settings: Settings, land_count: int = STANDARD_LAND_COUNT) -> DeckSize:
    """Return the most questions that a match on a map of this size can use."""
    seats, phases, _ = _rules_of(mode)
    sizes = [phase.most_questions(seats, land_count) for phase in phases(settings, land_count)]
    return DeckSize(sum(size.choice for size in sizes), sum(size.numeric for size in sizes))


def largest_deck(mode: Mode.ValueType, settings: Settings, maps: Iterable[GameMap]) -> DeckSize:
    """Return a size that is enough on any of these maps. A smaller map can need more questions than a larger one."""
    sizes = [deck_size(mode, settings, land_count) for land_count in {len(each.lands) for each in maps}]
    return DeckSize(max(size.choice for size in sizes), max(size.numeric for size in sizes))


@functools.lru_cache(maxsize=256)
def phases_of(variant: Variant) -> Mapping[Phase.ValueType, PhaseRules]:
    """Return a match's phases, in order."""
    phases = _rules_of(variant.mode).phases(variant.settings, len(variant.map.lands))
    return {each.phase: each for each in phases}


def _rules_of(mode: Mode.ValueType) -> _ModeRules:
    if mode not in _MODE_RULES:
        raise IllegalCommand(REASON_INVALID_ARGUMENT, f"The mode must be one of {', '.join(MODES)}.")
    return _MODE_RULES[mode]
