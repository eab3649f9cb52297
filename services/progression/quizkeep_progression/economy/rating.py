"""Ratings for each mode, by openskill's Plackett-Luce model, scaled so that its mean is the rating shown."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from openskill.models import PlackettLuce

from quizkeep.api.bus.v1.table_pb2 import MatchFinished
from quizkeep.api.progression.v1.ledger_pb2 import ASSET_RATING
from quizkeep.game.origin_terms import terms_of
from quizkeep.game.seats import humans
from quizkeep_progression.economy.player import INITIAL_RATING, Player

INITIAL_SIGMA = INITIAL_RATING / 3
# The model's own proportions, which it states for a mean of 25.
_MODEL = PlackettLuce(mu=INITIAL_RATING, sigma=INITIAL_SIGMA, beta=INITIAL_SIGMA / 2, tau=INITIAL_SIGMA / 100)


@dataclass(frozen=True)
class RatingChange:
    rating: int
    sigma: float


def is_rated(match: MatchFinished) -> bool:
    all_human = len(humans(match.table.seats)) == len(match.table.seats)
    return terms_of(match.table.origin).is_rated and all_human and match.reached_war


def change_for(
    player: Player, by_place: Sequence[Player], uncounted: Set[str], mode: str
) -> RatingChange | None:
    """Return the player's change of rating, or None if no rival counts.

    Beating an `uncounted` rival gains nothing, and leaving that rival out of the calculation loses nothing.
    """
    place = by_place.index(player)
    counted = [
        *by_place[: place + 1],
        *(each for each in by_place[place + 1 :] if each.player_id not in uncounted),
    ]
    if len(counted) == 1:
        return None
    among_all, among_counted = _rate(by_place, mode)[place], _rate(counted, mode)[place]
    return RatingChange(min(among_all.rating, max(among_counted.rating, 0)), among_counted.sigma)


def _rate(by_place: Sequence[Player], mode: str) -> list[RatingChange]:
    before = [
        _MODEL.rating(player.balance(ASSET_RATING, mode), player.sigmas.get(mode, INITIAL_SIGMA))
        for player in by_place
    ]
    skills = [(each.mu, each.sigma) for each in before]
    after = _MODEL.rate([[each] for each in before])
    return [
        RatingChange(round(new.mu - mu), new.sigma - sigma)
        for (mu, sigma), (new,) in zip(skills, after, strict=True)
    ]


def move_sigma(player: Player, mode: str, change: float) -> None:
    # Voiding an early match gives back a large change, but sigma must not exceed a new player's.
    player.sigmas[mode] = min(INITIAL_SIGMA, player.sigmas.get(mode, INITIAL_SIGMA) + change)
