"""Lives. No timer refills them: a refill that is due is applied when the player is next read or changed."""

from dataclasses import replace

from quizkeep.api.common.v1.reason_pb2 import REASON_NO_LIVES
from quizkeep.api.progression.v1 import ledger_pb2 as ledger
from quizkeep.api.progression.v1.ledger_pb2 import ASSET_LIVES, ASSET_STOCK, Cause
from quizkeep.refusals import Refused
from quizkeep_progression.economy.config import Config, Economy
from quizkeep_progression.economy.days import day_of, next_midnight_ms, start_ms
from quizkeep_progression.economy.player import Player, Posting, Seat


def missing(player: Player) -> int:
    return player.balance(ASSET_STOCK) - player.balance(ASSET_LIVES)


def full_at_ms(player: Player, economy: Economy) -> int:
    """Return the time of the next free refill."""
    midnight_ms = next_midnight_ms(player.refilled_at_ms, economy.time_zone)
    if not player.emptied_at_ms:
        return midnight_ms
    return min(midnight_ms, player.emptied_at_ms + economy.lives.refill_minutes * 60_000)


def apply_due_refills(player: Player, at_ms: int, economy: Economy) -> None:
    """Apply the refills that are due by `at_ms`."""
    _set_free_stock(player, economy.lives.stock)
    due_ms = full_at_ms(player, economy)
    if due_ms <= at_ms:
        timed = due_ms < next_midnight_ms(player.refilled_at_ms, economy.time_zone)
        last_midnight_ms = start_ms(day_of(at_ms, economy.time_zone), economy.time_zone)
        cause = ledger.CAUSE_TIMED_REFILL if timed else ledger.CAUSE_DAY_REFILL
        refill(player, max(due_ms, last_midnight_ms), cause)


def refill(player: Player, at_ms: int, cause: Cause.ValueType, detail: str = "") -> None:
    player.post(Posting(ASSET_LIVES, missing(player), cause, detail=detail))
    player.refilled_at_ms = max(player.refilled_at_ms, at_ms)
    player.emptied_at_ms = player.spent_beyond_stock = 0


def has_one(player: Player, config: Config) -> bool:
    return not config.lives or bool(player.balance(ASSET_LIVES))


def require_one(player: Player, config: Config) -> None:
    if not has_one(player, config):
        details = {"full_at_ms": str(full_at_ms(player, config.economy))}
        raise Refused(REASON_NO_LIVES, "You have no life left.", details)


def charge(player: Player, seat: Seat, started_at_ms: int, config: Config) -> None:
    """Take a match's life, once. Nothing is taken if a later refill or a refund was handled before this start."""
    if seat.charged:
        return
    seat.charged = True
    apply_due_refills(player, started_at_ms, config.economy)
    is_too_late = seat.refunded or started_at_ms < player.refilled_at_ms
    if config.lives and not is_too_late and player.balance(ASSET_LIVES):
        once = f"life:{seat.match_id}"
        player.post(Posting(ASSET_LIVES, -1, ledger.CAUSE_MATCH_STARTED, match_id=seat.match_id, once=once))
        player.last_charge_ms = max(player.last_charge_ms, started_at_ms)
        seat.life_taken = True
        if not player.balance(ASSET_LIVES):
            player.emptied_at_ms = player.emptied_at_ms or player.last_charge_ms


def refund(player: Player, seat: Seat, life: Posting) -> int:
    """Give back the life that a match took, at most once. Return the number of lives given."""
    due = seat.life_taken and not seat.refunded
    seat.refunded = True
    return give(player, replace(life, match_id=seat.match_id, once=f"refund:{seat.match_id}")) if due else 0


def give(player: Player, life: Posting) -> int:
    """Add a life if the stock has room. Return the number of lives given."""
    if not missing(player):
        return 0
    player.post(life)
    return 1


def fit_stock(player: Player, voided_match_id: str) -> None:
    """Bring the number of lives back between zero and the stock, after a void."""
    held = player.balance(ASSET_LIVES)
    fitting = max(0, min(held, player.balance(ASSET_STOCK)))
    player.post(Posting(ASSET_LIVES, fitting - held, ledger.CAUSE_MATCH_VOIDED, match_id=voided_match_id))


def _set_free_stock(player: Player, free_stock: int) -> None:
    """Apply the configured stock. The number of spent lives stays, so replicas that disagree on it give none."""
    if change := free_stock - player.free_stock:
        spent = missing(player) + player.spent_beyond_stock
        player.free_stock = free_stock
        player.post(Posting(ASSET_STOCK, change, ledger.CAUSE_STOCK_SET))
        # A larger stock comes with its new lives; a smaller one takes only those that no longer fit.
        gained = max(missing(player) - spent, 0) if change > 0 else min(missing(player), 0)
        player.post(Posting(ASSET_LIVES, gained, ledger.CAUSE_STOCK_SET))
        player.spent_beyond_stock = max(spent - missing(player), 0)
