"""What is earned against rivals who leave."""

import itertools

from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE, MODE_SHORT
from quizkeep_progression.data_files import BUILT_IN, load_catalogue
from tests.progression.in_process import FULL
from tests.progression.match_events import ANA, BORIS, BOT, CORA, DAY, NOON, Match
from tests.support.stack import new_id


def resigned(winner, leaver, **facts):
    return Match(winner, leaver, mode="one_on_one", left=[leaver], **facts)


async def establish(world, player):
    await world.hear(*(Match(player, BOT, BOT, at=NOON - DAY).finished for _ in range(5)))


async def rating(world, player, mode=MODE_ONE_ON_ONE):
    [found] = [each for each in (await world.progress(player)).ratings if each.mode == mode]
    return found


async def test_new_guests_who_resign_bring_no_rating_wins_or_points_and_pay_five_times_a_day(world):
    guests = [new_id() for _ in range(8)]

    await world.hear(*(resigned(ANA, guest).finished for guest in guests))

    progress = await world.progress(ANA)
    assert (progress.wins, progress.xp, progress.coins) == (0, (5 * 20 + 50) // 2, 5 * 10)
    assert (await world.board(ANA)).me.score == 0
    assert (await rating(world, ANA)).rating == 1000
    assert not (await world.board(ANA, "BOARD_RATING", mode=MODE_ONE_ON_ONE)).HasField("me")
    assert (await rating(world, guests[-1])).rating < 1000
    tomorrows = await world.play(resigned(ANA, new_id(), at=NOON + DAY))
    assert ("match_finished", 10) in await world.lines(ANA, "coins", tomorrows)


async def test_an_established_rival_who_leaves_counts_once_a_week(world):
    await establish(world, BORIS)

    counted = []
    for winner, days in [(ANA, 0), (ANA, 6), (CORA, 6), (ANA, 14)]:
        match = await world.play(resigned(winner, BORIS, at=NOON + days * DAY))
        counted.append([bool(await world.lines(winner, asset, match)) for asset in ("rating", "week_points")])

    assert counted == [[True, True], [False, False], [True, True], [True, True]]


async def test_one_of_a_rivals_resignations_counts_in_whatever_order_they_are_heard(world):
    outcomes = set()
    for order in itertools.permutations(range(3)):
        winner, leaver = new_id(), new_id()
        await establish(world, leaver)

        await world.hear(*(resigned(winner, leaver, at=NOON + day * DAY).finished for day in order))

        progress = await world.progress(winner)
        outcomes.add((progress.wins, progress.xp, progress.coins, (await rating(world, winner)).rating))
    [(wins, *_)] = outcomes
    assert wins == 1


async def test_walkovers_do_not_establish_a_guest(world):
    await world.hear(*(resigned(BORIS, new_id()).finished for _ in range(5)))

    await world.play(resigned(ANA, BORIS))

    assert (await world.progress(ANA)).wins == 0


async def test_a_new_leaver_at_a_table_of_three_adds_nothing_to_the_others_ratings(world):
    winner, loser, second = new_id(), new_id(), new_id()
    await world.play(Match(winner, loser, mode="one_on_one"))
    await world.play(Match(new_id(), second, new_id()))

    await world.play(Match(ANA, BORIS, CORA, left=[CORA]))

    assert (await world.progress(ANA)).wins == 1
    assert 1000 < (await rating(world, ANA, MODE_SHORT)).rating <= (await rating(world, winner)).rating
    assert (await rating(world, second, MODE_SHORT)).rating > 1000
    assert (await rating(world, BORIS, MODE_SHORT)).rating == 1000


async def test_a_voided_walkover_leaves_nothing_paid_or_not(world):
    world.restart(FULL)
    before = await world.progress(ANA)
    matches = [resigned(ANA, new_id()) for _ in range(6)]

    await world.hear(*(match.finished for match in matches), *(match.voided for match in matches))

    assert await world.progress(ANA) == before


def test_an_operators_file_without_the_section_on_leavers_gets_the_built_in_amounts(tmp_path):
    older, _ = (BUILT_IN / "economy.toml").read_text("utf-8").split("[leavers]")
    (tmp_path / "economy.toml").write_text(older, "utf-8")

    assert load_catalogue(tmp_path).economy == FULL.economy
