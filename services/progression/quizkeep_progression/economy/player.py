"""What progression knows of a player. A balance changes only by `Player.post`, with its entry."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple, TypeAlias

from quizkeep.api.progression.v1.ledger_pb2 import (
    ASSET_RATING,
    CAUSE_MATCH_VOIDED,
    CAUSE_UNSPECIFIED,
    Asset,
    Cause,
)
from quizkeep_progression.economy.tally import Tally

NEWCOMER_RATING = 1000

AnyAsset: TypeAlias = Asset.ValueType | str
AnyCause: TypeAlias = Cause.ValueType | str
"""One that only a later release knows goes by its stored name, so that it can still be counted and reversed."""

Account = tuple[AnyAsset, str]
"""An asset and its scope: one balance."""


def opening_balance(asset: AnyAsset) -> int:
    return NEWCOMER_RATING if asset == ASSET_RATING else 0


@dataclass(frozen=True)
class Posting:
    """A ledger entry, before or after it is stored."""

    asset: AnyAsset
    amount: int
    cause: AnyCause
    scope: str = ""
    detail: str = ""
    match_id: str | None = None
    # Names the thing that may be paid only once, such as one day's chest, so that a check can prove it was.
    once: str = ""
    reverses: AnyCause = CAUSE_UNSPECIFIED
    staff_id: str = ""
    why: str = ""

    def reversal(self, voided_match_id: str) -> "Posting":
        return replace(
            self, amount=-self.amount, cause=CAUSE_MATCH_VOIDED, reverses=self.cause, match_id=voided_match_id
        )


class Terms(NamedTuple):
    """What earns an award: a count, by its key in a tally or as "xp", that reaches a target."""

    counter: str
    target: int


@dataclass
class Player:
    player_id: str
    balances: dict[Account, int] = field(default_factory=dict)
    # The matches behind each balance that a leaderboard ranks.
    ranked_matches: dict[Account, int] = field(default_factory=dict)
    # A banned player is on no leaderboard.
    banned: bool = False
    # How uncertain the rating is, by mode.
    sigmas: dict[str, float] = field(default_factory=dict)
    # The part of the stock that everyone gets, as it was when last applied to this player.
    free_stock: int = 0
    # Spent lives whose places a smaller stock has removed since the last refill. They come back empty.
    spent_beyond_stock: int = 0
    refilled_at_ms: int = 0
    last_charge_ms: int = 0
    # When the last life was spent; 0 once refilled. A life that comes meanwhile does not put that refill off.
    emptied_at_ms: int = 0
    castle_id: str = ""
    career: Tally = field(default_factory=Tally)
    # The coins paid for each level and achievement that the player holds.
    awards: dict[str, int] = field(default_factory=dict)
    # Not yet stored, each with the balance after it.
    postings: list[tuple[Posting, int]] = field(default_factory=list)

    def balance(self, asset: AnyAsset, scope: str = "") -> int:
        return self.balances.get((asset, scope), opening_balance(asset))

    def post(self, posting: Posting) -> None:
        if posting.amount:
            balance = self.balance(posting.asset, posting.scope) + posting.amount
            self.balances[posting.asset, posting.scope] = balance
            self.postings.append((posting, balance))

    def count_match(self, account: Account, matches: int) -> None:
        self.ranked_matches[account] = self.ranked_matches.get(account, 0) + matches


@dataclass
class Day:
    """One player's day. Its quests are drawn once, so that a change to the pool hands out no more of them."""

    day: date
    quest_ids: list[str]
    tally: Tally = field(default_factory=Tally)
    # The coins paid for each quest done, and for the first win.
    awards: dict[str, int] = field(default_factory=dict)
    first_match_id: str | None = None
    chest_opened: bool = False


@dataclass
class Seat:
    """One player in one match. Charge, payout and void are each noted here, so they may come in any order."""

    match_id: str
    charged: bool = False
    life_taken: bool = False
    refunded: bool = False
    voided: bool = False
    ended_at_ms: int | None = None
    # The day that the payout counted towards; None if there was no payout.
    paid_day: date | None = None
    tally: Tally = field(default_factory=Tally)
    # None if the match was not rated.
    sigma_change: float | None = None
    # The terms of each award that the payout brought.
    award_terms: dict[str, Terms] = field(default_factory=dict)
