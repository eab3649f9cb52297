import itertools

import pytest

from quizkeep.api.progression.v1.history_pb2 import MATCH_OUTCOME_VOIDED
from tests.progression.in_process import DEFAULTS
from tests.progression.match_events import ANA, BORIS, BOT, CORA, Match
from tests.support.stack import new_id


async def test_a_void_leaves_a_player_as_before_the_match_in_whatever_order_the_events_come(service):
    service.restart(DEFAULTS)
    for order in sorted(set(itertools.permutations(["started", "finished", "voided", "voided"]))):
        players = new_id(), new_id()
        await service.deliver(Match(*reversed(players), BOT).finished)
        before = [(await service.progress(each), await service.quests(each)) for each in players]
        board = await service.board(players[0])
        match = Match(
            *players, mode="one_on_one", right_answers=120, emblem="EMBLEM_STAR", feats={"castles_taken": 1}
        )

        await service.deliver(*(getattr(match, event) for event in order))

        assert [(await service.progress(each), await service.quests(each)) for each in players] == before
        assert await service.board(players[0]) == board
        assert MATCH_OUTCOME_VOIDED in [played.outcome for played in await service.matches(players[0])]
    assert (await service.board(ANA, "BOARD_RATING", mode="MODE_ONE_ON_ONE")).players == 0


async def test_a_void_takes_back_spent_coins_by_new_entries_and_leaves_a_debt(service):
    await service.grant(ANA, 60)
    match = await service.play(Match(ANA, BORIS, CORA))
    await service.buy(ANA, "timber")

    await service.deliver(match.voided)

    amounts = [coins for _, coins in await service.entries(ANA, "coins", match)]
    assert amounts == [10, 30, 50, -10, -30, -50]
    progress = await service.progress(ANA)
    assert (progress.coins, progress.castle_id) == (-90, "timber")


async def test_an_award_that_another_match_also_earns_stays_after_a_void(service):
    first, second = await service.play(Match(ANA, BOT, BOT)), await service.play(Match(ANA, BOT, BOT))

    await service.deliver(first.voided)
    assert (await service.progress(ANA)).coins == 10 + 30
    await service.deliver(second.voided)
    assert (await service.progress(ANA)).coins == 0
    await service.play(Match(ANA, BOT, BOT))
    progress = await service.progress(ANA)
    assert (progress.xp, progress.coins) == (120, 10 + 30 + 50)


async def test_voiding_a_skull_that_a_star_has_removed_gives_the_star(service):
    skull = await service.play(Match(ANA, BOT, BOT, mode="campaign", emblem="EMBLEM_SKULL"))
    await service.play(Match(ANA, BOT, BOT, mode="campaign", emblem="EMBLEM_STAR"))

    await service.deliver(skull.voided)

    progress = await service.progress(ANA)
    assert (progress.stars, progress.skulls) == (1, 0)


STARS_AND_SKULLS = {
    "": (0, 0),
    "STAR": (1, 0),
    "SKULL": (0, 1),
    "STAR STAR": (2, 0),
    "STAR SKULL": (1, 1),
    "SKULL STAR": (0, 0),
    "SKULL SKULL": (0, 2),
}


@pytest.mark.parametrize("emblems", ["SKULL STAR", "STAR SKULL STAR", "SKULL SKULL STAR", "SKULL STAR STAR"])
async def test_after_voids_in_any_order_a_player_holds_the_emblems_of_their_other_matches(service, emblems):
    emblems = emblems.split()
    for order in itertools.permutations(range(len(emblems))):
        player = new_id()
        matches = [Match(player, BOT, BOT, mode="campaign", emblem=f"EMBLEM_{each}") for each in emblems]
        await service.deliver(*(match.finished for match in matches))
        remaining = dict(enumerate(emblems))

        for index in order:
            await service.deliver(matches[index].voided)

            del remaining[index]
            progress = await service.progress(player)
            assert (progress.stars, progress.skulls) == STARS_AND_SKULLS[" ".join(remaining.values())]
