"""Coins that are paid once for reaching something: the day's first win, a quest, an achievement, a level.

What a player deserves follows from their tallies alone. A payout pays what is newly deserved and a void
takes back what no longer is, by the terms on which it was paid. So an award that other matches also earn
outlives the one that brought it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from hashlib import sha256

from quizkeep.api.progression.v1 import ledger_pb2 as ledger
from quizkeep_progression.economy.config import Catalogue, Goal
from quizkeep_progression.economy.experience import level_at, xp_for_level
from quizkeep_progression.economy.player import Day, Player, Posting, Seat, Terms
from quizkeep_progression.economy.tally import Measure

XP = "xp"


@dataclass(frozen=True)
class Award:
    cause: ledger.Cause.ValueType
    detail: str = ""
    # Set for the awards that come anew each day.
    day: date | None = None

    @property
    def key(self) -> str:
        kind = ledger.Cause.Name(self.cause).removeprefix("CAUSE_").lower()
        return ":".join(str(part) for part in (kind, self.day, self.detail) if part)

    def posting(self, coins: int) -> Posting:
        return Posting(ledger.ASSET_COINS, coins, self.cause, detail=self.detail, once=self.key)


@dataclass(frozen=True)
class HeldAward:
    key: str
    # None if they are not known.
    terms: Terms | None
    # The entries that paid it.
    lines: Sequence[Posting]


def new_day(player_id: str, day: date, catalogue: Catalogue) -> Day:
    """Draw a player's quests: the same on every replica, and of different measures if the pool allows."""
    shuffled = sorted(catalogue.quests, key=lambda id_: sha256(f"{player_id}/{day}/{id_}".encode()).digest())
    firsts: dict[Measure, str] = {}
    for quest_id in shuffled:
        firsts.setdefault(catalogue.quests[quest_id].measure, quest_id)
    drawn = list(dict.fromkeys([*firsts.values(), *shuffled]))
    return Day(day, drawn[: catalogue.economy.quests.per_day])


def quests_of(day: Day, catalogue: Catalogue) -> dict[str, Goal]:
    return {id_: catalogue.quests[id_] for id_ in day.quest_ids if id_ in catalogue.quests}


def deserved(player: Player, day: Day, catalogue: Catalogue) -> dict[Award, int]:
    economy = catalogue.economy
    awards = {}
    if day.tally[Measure.WINS]:
        awards[Award(ledger.CAUSE_FIRST_WIN, day=day.day)] = economy.coins.first_win
    for id_, quest in quests_of(day, catalogue).items():
        if quest.reached(day.tally):
            awards[Award(ledger.CAUSE_QUEST, id_, day.day)] = catalogue.coins_for(quest)
    for id_, achievement in catalogue.achievements.items():
        if achievement.reached(player.career):
            awards[Award(ledger.CAUSE_ACHIEVEMENT, id_)] = achievement.coins
    for level in range(2, level_at(player.balance(ledger.ASSET_XP), economy.experience) + 1):
        awards[Award(ledger.CAUSE_LEVEL, str(level))] = economy.coins.level
    return awards


def terms_of(key: str, catalogue: Catalogue) -> Terms | None:
    """What earns an award today. None if it is no longer on offer."""
    match key.split(":"):
        case ["first_win", _]:
            return Terms(Measure.WINS, 1)
        case ["level", level]:
            return Terms(XP, xp_for_level(int(level), catalogue.economy.experience))
        case ["quest", _, id_] if goal := catalogue.quests.get(id_):
            return Terms(goal.counter, goal.target)
        case ["achievement", id_] if goal := catalogue.achievements.get(id_):
            return Terms(goal.counter, goal.target)
    return None


def count(terms: Terms, key: str, player: Player, day: Day) -> int:
    """The count behind an award that the player holds."""
    if terms.counter == XP:
        return player.balance(ledger.ASSET_XP)
    return (day.tally if key in day.awards else player.career)[terms.counter]


def pay_awards(player: Player, seat: Seat, day: Day, catalogue: Catalogue) -> None:
    for award, coins in deserved(player, day, catalogue).items():
        held = day.awards if award.day else player.awards
        if award.key not in held and (terms := terms_of(award.key, catalogue)):
            held[award.key] = coins
            seat.award_terms[award.key] = terms
            player.post(replace(award.posting(coins), match_id=seat.match_id))


def take_back_awards(player: Player, day: Day, awards: Sequence[HeldAward], match_id: str) -> None:
    """Take back those whose terms are no longer met. One whose terms are not known goes with the match that paid it."""
    for award in awards:
        if award.terms:
            is_lost = count(award.terms, award.key, player, day) < award.terms.target
        else:
            is_lost = any(line.match_id == match_id for line in award.lines)
        if is_lost:
            del (day.awards if award.key in day.awards else player.awards)[award.key]
            for line in award.lines:
                player.post(line.reversal(match_id))
