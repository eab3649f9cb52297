"""Rules about rivals who leave. Guest accounts are free, so beating one who resigns must not be a way to earn."""

from collections.abc import Set

from quizkeep.api.bus.v1.table_pb2 import MatchFinished
from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_LEFT, Standing
from quizkeep_progression.economy.config import LeaverRules
from quizkeep_progression.economy.measures import PAID_WALKOVERS, Measure
from quizkeep_progression.economy.player import Player


def leaver_ids(match: MatchFinished) -> list[str]:
    return [
        standing.player_id.lower()
        for standing in match.standings
        if standing.player_id and standing.status == SEAT_STATUS_LEFT
    ]


def is_new(player: Player, rules: LeaverRules) -> bool:
    """Return whether the player has finished too few matches. Walkovers do not count, as guests could trade them."""
    return player.career[Measure.MATCHES] - player.career[PAID_WALKOVERS] < rules.established_after_matches


def is_walkover(match: MatchFinished, standing: Standing, uncounted: Set[str]) -> bool:
    """Return whether the player stayed, and every rival is a leaver who does not count."""
    rivals = {each.player_id.lower() for each in match.standings if each.seat != standing.seat}
    return standing.status != SEAT_STATUS_LEFT and rivals <= uncounted


def as_walkover(match: MatchFinished, standing: Standing) -> tuple[MatchFinished, Standing]:
    """Return the result as a walkover is paid: with no points, no place and no win."""
    unwon, unscored = MatchFinished(), Standing()
    unwon.CopyFrom(match)
    unwon.reached_war = False
    unscored.CopyFrom(standing)
    unscored.score = 0
    return unwon, unscored
