from quizkeep.api.progression.v1.shop_pb2 import ChooseCastleRequest, ListItemsRequest
from tests.progression.in_process import caller
from tests.progression.match_events import ANA, BOT, DAY, MINUTE, Match
from tests.support.refusals import refusal


async def test_a_bought_castle_is_the_one_that_the_matchmaker_seats_until_another_is_chosen(progression):
    def choose(castle_id):
        return progression.shop.ChooseCastle(ChooseCastleRequest(castle_id=castle_id), caller(ANA))

    await progression.grant(ANA, 200)

    assert (await progression.buy(ANA, "timber")).coins == 50
    assert (await progression.admit(ANA)).castle_id == "timber"
    assert await refusal(choose("golden")) == "CASTLE_NOT_OWNED"
    await choose("")
    assert (await progression.admit(ANA)).castle_id == ""
    assert (await choose("timber")).progress.castle_id == "timber"
    items = (await progression.shop.ListItems(ListItemsRequest(), caller(ANA))).items
    assert [item.item_id for item in items if item.owned] == ["timber"]
    assert [item.item_id for item in items if not item.available] == ["refill", "timber"]


async def test_a_refill_costs_100_and_is_not_reduced_by_an_earlier_start_that_is_delivered_after_it(
    progression,
):
    await progression.grant(ANA, 100)
    await progression.deliver(Match(ANA, BOT, BOT).started)
    progression.now += MINUTE

    progress = await progression.buy(ANA, "refill", price=100)
    await progression.deliver(Match(ANA, BOT, BOT).started)

    assert (progress.coins, progress.lives.count, await progression.lives(ANA)) == (0, 5, 5)


async def test_the_stock_grows_by_one_for_1000_for_good_up_to_ten(progression):
    await progression.grant(ANA, 6000)

    stocks = [(await progression.buy(ANA, "larger_stock", price=1000)).lives.stock for _ in range(5)]

    assert stocks == [6, 7, 8, 9, 10]
    assert await refusal(progression.buy(ANA, "larger_stock")) == "STOCK_AT_LIMIT"
    await progression.deliver(Match(ANA, BOT, BOT).started)
    progression.now += DAY
    assert await progression.lives(ANA) == 10


async def test_a_refused_purchase_says_why_and_changes_nothing(progression):
    await progression.grant(ANA, 449)
    before = await progression.buy(ANA, "timber", request_id="once")

    assert await refusal(progression.buy(ANA, "moat\x00", price=1)) == "ITEM_NOT_FOUND"
    assert await refusal(progression.buy(ANA, "sandstone", price=299)) == "PRICE_CHANGED"
    assert await refusal(progression.buy(ANA, "sandstone")) == "NOT_ENOUGH_COINS"
    assert await refusal(progression.buy(ANA, "timber")) == "ALREADY_OWNED"
    assert await refusal(progression.buy(ANA, "refill")) == "LIVES_FULL"
    assert await refusal(progression.buy(ANA, "sandstone", request_id="once")) == "REQUEST_ID_REUSED"
    assert await refusal(progression.open_chest(ANA, "once")) == "REQUEST_ID_REUSED"
    assert await refusal(progression.buy(ANA, "sandstone", request_id=" ")) == "INVALID_ARGUMENT"
    assert await progression.progress(ANA) == before


async def test_a_purchase_that_is_sent_again_is_made_once(progression):
    await progression.grant(ANA, 3000, request_id="again")

    replies = [await progression.buy(ANA, "larger_stock", request_id="again") for _ in range(2)]

    assert [(each.coins, each.lives.stock) for each in replies] == [(2000, 6)] * 2
