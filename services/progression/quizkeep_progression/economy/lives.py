"""Lives. Nothing runs on a timer: a refill that has come due is written when the player is next touched."""

from dataclasses import replace

from quizkeep.api.progression.v1 import ledger_pb2 as ledger
from quizkeep.api.progression.v1.ledger_pb2 import ASSET_LIVES, ASSET_STOCK, Cause
from quizkeep_progression.economy.config import Catalogue, Economy
from quizkeep_progression.economy.days import day_of, next_turn_ms, start_ms
from quizkeep_progression.economy.player import Player, Posting, Seat


def missing(player: Player) -> int:
    return player.balance(ASSET_STOCK) - player.balance(ASSET_LIVES)


def full_at_ms(player: Player, economy: Economy) -> int:
    """When the first free refill after the last one comes."""
    turn_ms = next_turn_ms(player.refilled_at_ms, economy.time_zone)
    if not player.emptied_at_ms:
        return turn_ms
    return min(turn_ms, player.emptied_at_ms + economy.lives.refill_minutes * 60_000)


def catch_up(player: Player, at_ms: int, economy: Economy) -> None:
    """Apply the refills that are due by `at_ms`."""
    _set_free_stock(player, economy.lives.stock)
    due_ms = full_at_ms(player, economy)
    if due_ms <= at_ms:
        timed = due_ms < next_turn_ms(player.refilled_at_ms, economy.time_zone)
        last_turn_ms = start_ms(day_of(at_ms, economy.time_zone), economy.time_zone)
        refill(
            player, max(due_ms, last_turn_ms), ledger.CAUSE_TIMED_REFILL if timed else ledger.CAUSE_DAY_REFILL
        )


def refill(player: Player, at_ms: int, cause: Cause.ValueType, detail: str = "") -> None:
    player.post(Posting(ASSET_LIVES, missing(player), cause, detail=detail))
    player.refilled_at_ms = max(player.refilled_at_ms, at_ms)
    player.emptied_at_ms = player.spent_beyond_stock = 0


def charge(player: Player, seat: Seat, started_at_ms: int, catalogue: Catalogue) -> None:
    """Take a match's life, unless a refill or a refund has overtaken the news of its start."""
    if seat.charged:
        return
    seat.charged = True
    catch_up(player, started_at_ms, catalogue.economy)
    overtaken = seat.refunded or started_at_ms < player.refilled_at_ms
    if catalogue.lives and not overtaken and player.balance(ASSET_LIVES):
        once = f"life:{seat.match_id}"
        player.post(Posting(ASSET_LIVES, -1, ledger.CAUSE_MATCH_STARTED, match_id=seat.match_id, once=once))
        player.last_charge_ms = max(player.last_charge_ms, started_at_ms)
        seat.life_taken = True
        if not player.balance(ASSET_LIVES):
            player.emptied_at_ms = player.emptied_at_ms or player.last_charge_ms


def refund(player: Player, seat: Seat, life: Posting) -> int:
    """Return the life that a match took, if it took one and still has it. Gives the number returned."""
    due = seat.life_taken and not seat.refunded
    seat.refunded = True
    return give(player, replace(life, match_id=seat.match_id, once=f"refund:{seat.match_id}")) if due else 0


def give(player: Player, life: Posting) -> int:
    """Add a life if the stock has room. Gives the number added."""
    if not missing(player):
        return 0
    player.post(life)
    return 1


def fit_stock(player: Player, voided_match_id: str) -> None:
    """Bring the lives back between none and the stock, after a void."""
    held = player.balance(ASSET_LIVES)
    fitting = max(0, min(held, player.balance(ASSET_STOCK)))
    player.post(Posting(ASSET_LIVES, fitting - held, ledger.CAUSE_MATCH_VOIDED, match_id=voided_match_id))


def _set_free_stock(player: Player, free_stock: int) -> None:
    """Keep the number of lives spent, so that replicas which disagree on the stock give none by taking turns."""
    if change := free_stock - player.free_stock:
        spent = missing(player) + player.spent_beyond_stock
        player.free_stock = free_stock
        player.post(Posting(ASSET_STOCK, change, ledger.CAUSE_STOCK_SET))
        # A larger stock comes with its new lives; a smaller one takes only those that no longer fit.
        gained = max(missing(player) - spent, 0) if change > 0 else min(missing(player), 0)
        player.post(Posting(ASSET_LIVES, gained, ledger.CAUSE_STOCK_SET))
        player.spent_beyond_stock = max(spent - missing(player), 0)
