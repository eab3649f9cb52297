"""A player's calls read and store no more as their history grows, or as they repeat them."""

from quizkeep.api.progression.v1.ledger_pb2 import ASSET_WEEK_POINTS
from quizkeep.api.progression.v1.progress_pb2 import ListEntriesRequest
from quizkeep.api.progression.v1.shop_pb2 import ChooseCastleRequest
from quizkeep_progression.store.players import PERSONAL_TABLES
from tests.progression.in_process import caller
from tests.progression.match_events import ANA, BOT, Match
from tests.support.refusals import outcome


async def test_repeating_the_calls_that_write_stores_nothing_more(service):
    async def rows_after_each_call():
        await outcome(service.open_chest(ANA))
        for item in ("timber", "refill", "larger_stock"):
            await outcome(service.buy(ANA, item))
        await service.shop.ChooseCastle(ChooseCastleRequest(), caller(ANA))
        await service.progress_service.ListEntries(ListEntriesRequest(), caller(ANA))
        return [await service.database.fetchval(f"SELECT count(*) FROM {table}") for table in PERSONAL_TABLES]

    await service.grant(ANA, 400)

    assert await rows_after_each_call() == await rows_after_each_call()


async def test_a_players_calls_do_not_load_their_weeks(service):
    await service.play(Match(ANA, BOT, BOT))

    async with service.players.update(ANA) as (_, changed):
        pass

    for snapshot in (changed, await service.players.read(ANA)):
        assert ASSET_WEEK_POINTS not in {asset for asset, _ in snapshot.player.balances}
        assert snapshot.progress().xp == 120
    assert (await service.board(ANA)).me.score == 3000
