"""A player's calls read and store no more as their history grows, or as they repeat them."""

from quizkeep.api.progression.v1.ledger_pb2 import ASSET_WEEK_POINTS
from quizkeep.api.progression.v1.progress_pb2 import ListEntriesRequest
from quizkeep.api.progression.v1.shop_pb2 import ChooseCastleRequest
from quizkeep_progression.player_data import PERSONAL_TABLES
from tests.progression.in_process import caller
from tests.progression.match_events import ANA, BOT, Match
from tests.support.refusals import outcome


async def test_repeating_the_calls_that_write_stores_nothing_more(world):
    async def rows_after_each_call():
        await outcome(world.open_chest(ANA))
        for item in ("timber", "refill", "larger_stock"):
            await outcome(world.buy(ANA, item))
        await world.shop.ChooseCastle(ChooseCastleRequest(), caller(ANA))
        await world.progress_service.ListEntries(ListEntriesRequest(), caller(ANA))
        return [await world.database.fetchval(f"SELECT count(*) FROM {table}") for table in PERSONAL_TABLES]

    await world.grant(ANA, 400)

    assert await rows_after_each_call() == await rows_after_each_call()


async def test_a_players_calls_do_not_load_their_weeks(world):
    await world.play(Match(ANA, BOT, BOT))

    async with world.treasury.change(ANA) as (_, changed):
        pass

    for visit in (changed, await world.treasury.look(ANA)):
        assert ASSET_WEEK_POINTS not in {asset for asset, _ in visit.player.balances}
        assert visit.progress().xp == 120
    assert (await world.board(ANA)).me.score == 3000
