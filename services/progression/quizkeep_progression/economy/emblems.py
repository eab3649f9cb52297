"""Stars and skulls. A star removes a skull if the player has one, so the order of the matches matters."""

from collections.abc import Sequence
from typing import NamedTuple

from quizkeep.api.game.v1.result_pb2 import EMBLEM_SKULL, EMBLEM_STAR, Emblem
from quizkeep.api.progression.v1.ledger_pb2 import ASSET_SKULLS, ASSET_STARS, CAUSE_FINAL_TIE
from quizkeep_progression.economy.player import Player, Posting

ASSETS = (ASSET_STARS, ASSET_SKULLS)


class EmblemEntry(NamedTuple):
    """An entry that gave an emblem, or took one back."""

    posting: Posting
    is_voided: bool


def give(player: Player, emblem: Emblem.ValueType, match_id: str) -> None:
    if emblem == EMBLEM_STAR:
        asset, amount = (ASSET_SKULLS, -1) if player.balance(ASSET_SKULLS) else (ASSET_STARS, 1)
    elif emblem == EMBLEM_SKULL:
        asset, amount = ASSET_SKULLS, 1
    else:
        return
    player.post(Posting(asset, amount, CAUSE_FINAL_TIE, match_id=match_id, once=f"final_tie:{match_id}"))


def take_back(player: Player, match_id: str, entries: Sequence[EmblemEntry]) -> None:
    """Leave the emblems that the other matches would have given. `entries` are all the player's, oldest first."""
    if all(posting.match_id != match_id for posting, _ in entries):
        return
    without = Player(player.player_id)
    for posting, is_voided in entries:
        if not is_voided and posting.match_id != match_id:
            is_skull = posting.asset == ASSET_SKULLS and posting.amount > 0
            give(without, EMBLEM_SKULL if is_skull else EMBLEM_STAR, match_id)
    for asset in ASSETS:
        held = sum(posting.amount for posting, _ in entries if posting.asset == asset)
        player.post(Posting(asset, held - without.balance(asset), CAUSE_FINAL_TIE).reversal(match_id))
