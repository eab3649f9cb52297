from quizkeep.api.progression.v1.shop_pb2 import ChooseCastleRequest, ListItemsRequest
from tests.progression.in_process import caller
from tests.progression.match_events import ANA, BOT, DAY, MINUTE, Match
from tests.support.refusals import refusal


async def test_a_bought_castle_is_the_one_that_the_matchmaker_seats_until_another_is_chosen(service):
    def choose(castle_id):
        return service.shop.ChooseCastle(ChooseCastleRequest(castle_id=castle_id), caller(ANA))

    await service.grant(ANA, 200)

    assert (await service.buy(ANA, "timber")).coins == 50
    assert (await service.admit(ANA)).castle_id == "timber"
    assert await refusal(choose("golden")) == "CASTLE_NOT_OWNED"
    await choose("")
    assert (await service.admit(ANA)).castle_id == ""
    assert (await choose("timber")).progress.castle_id == "timber"
    items = (await service.shop.ListItems(ListItemsRequest(), caller(ANA))).items
    assert [item.item_id for item in items if item.owned] == ["timber"]
    assert [item.item_id for item in items if not item.available] == ["refill", "timber"]


async def test_a_refill_costs_100_and_is_not_reduced_by_an_earlier_start_that_is_delivered_after_it(service):
    await service.grant(ANA, 100)
    await service.deliver(Match(ANA, BOT, BOT).started)
    service.now += MINUTE

    progress = await service.buy(ANA, "refill", price=100)
    await service.deliver(Match(ANA, BOT, BOT).started)

    assert (progress.coins, progress.lives.count, await service.lives(ANA)) == (0, 5, 5)


async def test_the_stock_grows_by_one_for_1000_for_good_up_to_ten(service):
    await service.grant(ANA, 6000)

    stocks = [(await service.buy(ANA, "larger_stock", price=1000)).lives.stock for _ in range(5)]

    assert stocks == [6, 7, 8, 9, 10]
    assert await refusal(service.buy(ANA, "larger_stock")) == "STOCK_AT_LIMIT"
    await service.deliver(Match(ANA, BOT, BOT).started)
    service.now += DAY
    assert await service.lives(ANA) == 10


async def test_a_refused_purchase_says_why_and_changes_nothing(service):
    await service.grant(ANA, 449)
    before = await service.buy(ANA, "timber", request_id="once")

    assert await refusal(service.buy(ANA, "moat\x00", price=1)) == "ITEM_NOT_FOUND"
    assert await refusal(service.buy(ANA, "sandstone", price=299)) == "PRICE_CHANGED"
    assert await refusal(service.buy(ANA, "sandstone")) == "NOT_ENOUGH_COINS"
    assert await refusal(service.buy(ANA, "timber")) == "ALREADY_OWNED"
    assert await refusal(service.buy(ANA, "refill")) == "LIVES_FULL"
    assert await refusal(service.buy(ANA, "sandstone", request_id="once")) == "REQUEST_ID_REUSED"
    assert await refusal(service.open_chest(ANA, "once")) == "REQUEST_ID_REUSED"
    assert await refusal(service.buy(ANA, "sandstone", request_id=" ")) == "INVALID_ARGUMENT"
    assert await service.progress(ANA) == before


async def test_a_purchase_that_is_sent_again_is_made_once(service):
    await service.grant(ANA, 3000, request_id="again")

    replies = [await service.buy(ANA, "larger_stock", request_id="again") for _ in range(2)]

    assert [(each.coins, each.lives.stock) for each in replies] == [(2000, 6)] * 2
