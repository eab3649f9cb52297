"""Awards: coins that are paid once, for the day's first win, a quest, an achievement or a level.

The awards that a player deserves follow from their counts alone. A payout pays those that are newly deserved. A void
takes back those that no longer meet the requirement they were paid for. So an award stays if the player's other
matches also earn it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from hashlib import sha256

from quizkeep.api.progression.v1 import ledger_pb2 as ledger
from quizkeep_progression.economy.config import Config, Goal
from quizkeep_progression.economy.experience import level_at, xp_for_level
from quizkeep_progression.economy.measures import Measure
from quizkeep_progression.economy.player import Day, Player, Posting, Requirement, Seat

XP = "xp"


@dataclass(frozen=True)
class Award:
    """One thing that pays coins once. Its `key` is stored, so the key's form must not change."""

    cause: ledger.Cause.ValueType
    detail: str = ""
    # Set for an award that can be earned again each day.
    day: date | None = None

    @property
    def key(self) -> str:
        kind = ledger.Cause.Name(self.cause).removeprefix("CAUSE_").lower()
        return ":".join(str(part) for part in (kind, self.day, self.detail) if part)

    def posting(self, coins: int) -> Posting:
        return Posting(ledger.ASSET_COINS, coins, self.cause, detail=self.detail, once=self.key)


@dataclass(frozen=True)
class HeldAward:
    """An award that a player holds, with what a void needs in order to take it back."""

    key: str
    # None if it is not known.
    requirement: Requirement | None
    # The entries that paid it.
    postings: Sequence[Posting]


def new_day(player_id: str, day: date, config: Config) -> Day:
    """Draw a player's quests for a day. All replicas draw the same, with different measures if possible."""
    shuffled = sorted(config.quests, key=lambda id_: sha256(f"{player_id}/{day}/{id_}".encode()).digest())
    firsts: dict[Measure, str] = {}
    for quest_id in shuffled:
        firsts.setdefault(config.quests[quest_id].measure, quest_id)
    drawn = list(dict.fromkeys([*firsts.values(), *shuffled]))
    return Day(day, drawn[: config.economy.quests.per_day])


def quests_of(day: Day, config: Config) -> dict[str, Goal]:
    return {id_: config.quests[id_] for id_ in day.quest_ids if id_ in config.quests}


def deserved(player: Player, day: Day, config: Config) -> dict[Award, int]:
    """Return every award that the player's counts earn, paid or not, with its coins."""
    economy = config.economy
    awards = {}
    if day.tally[Measure.WINS]:
        awards[Award(ledger.CAUSE_FIRST_WIN, day=day.day)] = economy.coins.first_win
    for id_, quest in quests_of(day, config).items():
        if quest.reached(day.tally):
            awards[Award(ledger.CAUSE_QUEST, id_, day.day)] = config.coins_for(quest)
    for id_, achievement in config.achievements.items():
        if achievement.reached(player.career):
            awards[Award(ledger.CAUSE_ACHIEVEMENT, id_)] = achievement.coins
    for level in range(2, level_at(player.balance(ledger.ASSET_XP), economy.experience) + 1):
        awards[Award(ledger.CAUSE_LEVEL, str(level))] = economy.coins.level
    return awards


def requirement_of(key: str, config: Config) -> Requirement | None:
    """Return what today's configuration requires for an award, or None if it is no longer offered."""
    match key.split(":"):
        case ["first_win", _]:
            return Requirement(Measure.WINS, 1)
        case ["level", level]:
            return Requirement(XP, xp_for_level(int(level), config.economy.experience))
        case ["quest", _, id_] if goal := config.quests.get(id_):
            return Requirement(goal.counter, goal.target)
        case ["achievement", id_] if goal := config.achievements.get(id_):
            return Requirement(goal.counter, goal.target)
    return None


def count(requirement: Requirement, key: str, player: Player, day: Day) -> int:
    """Return the player's count for the requirement of an award that they hold."""
    if requirement.counter == XP:
        return player.balance(ledger.ASSET_XP)
    return (day.tally if key in day.awards else player.career)[requirement.counter]


def pay_awards(player: Player, seat: Seat, day: Day, config: Config) -> None:
    for award, coins in deserved(player, day, config).items():
        held = day.awards if award.day else player.awards
        if award.key not in held and (requirement := requirement_of(award.key, config)):
            held[award.key] = coins
            seat.award_terms[award.key] = requirement
            player.post(replace(award.posting(coins), match_id=seat.match_id))


def take_back_awards(player: Player, day: Day, awards: Sequence[HeldAward], match_id: str) -> None:
    """Take back awards whose requirement is no longer met. If it is unknown, voiding the paying match takes it."""
    for award in awards:
        if award.requirement:
            is_lost = count(award.requirement, award.key, player, day) < award.requirement.target
        else:
            is_lost = any(posting.match_id == match_id for posting in award.postings)
        if is_lost:
            del (day.awards if award.key in day.awards else player.awards)[award.key]
            for posting in award.postings:
                player.post(posting.reversal(match_id))
