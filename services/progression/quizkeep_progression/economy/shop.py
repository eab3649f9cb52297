"""Spending coins, and the daily chest."""

from quizkeep.api.common.v1 import reason_pb2 as reasons
from quizkeep.api.progression.v1 import ledger_pb2 as ledger
from quizkeep_progression.economy import lives
from quizkeep_progression.economy.config import Catalogue, Item, ItemKind
from quizkeep_progression.economy.player import Day, Player, Posting

Obstacle = tuple[reasons.Reason.ValueType, str]


def on_sale(catalogue: Catalogue) -> dict[str, Item]:
    return {
        id_: item for id_, item in catalogue.shop.items() if catalogue.lives or item.kind is ItemKind.CASTLE
    }


def owns(player: Player, castle_id: str) -> bool:
    return player.balance(ledger.ASSET_CASTLE, castle_id) > 0


def no_use_for(player: Player, item_id: str, catalogue: Catalogue) -> Obstacle | None:
    """Why the item would give this player nothing, if so."""
    match catalogue.shop[item_id].kind:
        case ItemKind.CASTLE if owns(player, item_id):
            return reasons.REASON_ALREADY_OWNED, "You have this castle already."
        case ItemKind.REFILL if not lives.missing(player):
            return reasons.REASON_LIVES_FULL, "Your lives are full."
        case ItemKind.STOCK if player.balance(ledger.ASSET_STOCK) >= catalogue.economy.lives.max_stock:
            return reasons.REASON_STOCK_AT_LIMIT, "Your stock of lives can grow no larger."
    return None


def obstacle_to_buying(
    player: Player, item_id: str, seen_price: int, catalogue: Catalogue
) -> Obstacle | None:
    item = on_sale(catalogue).get(item_id)
    if item is None:
        return reasons.REASON_ITEM_NOT_FOUND, "The shop has no such item."
    if seen_price != item.price:
        return reasons.REASON_PRICE_CHANGED, f"The price is {item.price}, not {seen_price}."
    if obstacle := no_use_for(player, item_id, catalogue):
        return obstacle
    if (coins := player.balance(ledger.ASSET_COINS)) < item.price:
        return reasons.REASON_NOT_ENOUGH_COINS, f"It costs {item.price} coins, and you have {coins}."
    return None


def buy(player: Player, item_id: str, item: Item, now_ms: int) -> None:
    def post(asset: ledger.Asset.ValueType, amount: int, scope: str = "") -> None:
        once = f"castle:{item_id}" if item.kind is ItemKind.CASTLE else ""
        player.post(Posting(asset, amount, ledger.CAUSE_PURCHASE, scope, detail=item_id, once=once))

    post(ledger.ASSET_COINS, -item.price)
    match item.kind:
        case ItemKind.CASTLE:
            post(ledger.ASSET_CASTLE, 1, item_id)
            player.castle_id = item_id
        case ItemKind.REFILL:
            lives.refill(player, now_ms, ledger.CAUSE_PURCHASE, item_id)
        case ItemKind.STOCK:
            post(ledger.ASSET_STOCK, 1)
            post(ledger.ASSET_LIVES, 1)


def open_chest(player: Player, day: Day, coins: int) -> None:
    day.chest_opened = True
    player.post(Posting(ledger.ASSET_COINS, coins, ledger.CAUSE_CHEST, once=f"chest:{day.day}"))
