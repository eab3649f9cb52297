"""What is earned against rivals who leave."""

import itertools

from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE, MODE_SHORT
from quizkeep_progression.data_files import BUILT_IN, load_config
from tests.progression.in_process import DEFAULTS
from tests.progression.match_events import ANA, BORIS, BOT, CORA, DAY, NOON, Match
from tests.support.stack import new_id


def resigned(winner, leaver, **facts):
    return Match(winner, leaver, mode="one_on_one", left=[leaver], **facts)


async def establish(service, player):
    await service.deliver(*(Match(player, BOT, BOT, at=NOON - DAY).finished for _ in range(5)))


async def rating(service, player, mode=MODE_ONE_ON_ONE):
    [found] = [each for each in (await service.progress(player)).ratings if each.mode == mode]
    return found


async def test_new_guests_who_resign_bring_no_rating_wins_or_points_and_pay_five_times_a_day(service):
    guests = [new_id() for _ in range(8)]

    await service.deliver(*(resigned(ANA, guest).finished for guest in guests))

    progress = await service.progress(ANA)
    assert (progress.wins, progress.xp, progress.coins) == (0, (5 * 20 + 50) // 2, 5 * 10)
    assert (await service.board(ANA)).me.score == 0
    assert (await rating(service, ANA)).rating == 1000
    assert not (await service.board(ANA, "BOARD_RATING", mode=MODE_ONE_ON_ONE)).HasField("me")
    assert (await rating(service, guests[-1])).rating < 1000
    tomorrows = await service.play(resigned(ANA, new_id(), at=NOON + DAY))
    assert ("match_finished", 10) in await service.entries(ANA, "coins", tomorrows)


async def test_an_established_rival_who_leaves_counts_once_a_week(service):
    await establish(service, BORIS)

    counted = []
    for winner, days in [(ANA, 0), (ANA, 6), (CORA, 6), (ANA, 14)]:
        match = await service.play(resigned(winner, BORIS, at=NOON + days * DAY))
        counted.append(
            [bool(await service.entries(winner, asset, match)) for asset in ("rating", "week_points")]
        )

    assert counted == [[True, True], [False, False], [True, True], [True, True]]


async def test_one_of_a_rivals_resignations_counts_in_whatever_order_they_are_delivered(service):
    outcomes = set()
    for order in itertools.permutations(range(3)):
        winner, leaver = new_id(), new_id()
        await establish(service, leaver)

        await service.deliver(*(resigned(winner, leaver, at=NOON + day * DAY).finished for day in order))

        progress = await service.progress(winner)
        outcomes.add((progress.wins, progress.xp, progress.coins, (await rating(service, winner)).rating))
    [(wins, *_)] = outcomes
    assert wins == 1


async def test_walkovers_do_not_establish_a_guest(service):
    await service.deliver(*(resigned(BORIS, new_id()).finished for _ in range(5)))

    await service.play(resigned(ANA, BORIS))

    assert (await service.progress(ANA)).wins == 0


async def test_a_new_leaver_at_a_table_of_three_adds_nothing_to_the_others_ratings(service):
    winner, loser, second = new_id(), new_id(), new_id()
    await service.play(Match(winner, loser, mode="one_on_one"))
    await service.play(Match(new_id(), second, new_id()))

    await service.play(Match(ANA, BORIS, CORA, left=[CORA]))

    assert (await service.progress(ANA)).wins == 1
    assert 1000 < (await rating(service, ANA, MODE_SHORT)).rating <= (await rating(service, winner)).rating
    assert (await rating(service, second, MODE_SHORT)).rating > 1000
    assert (await rating(service, BORIS, MODE_SHORT)).rating == 1000


async def test_a_voided_walkover_leaves_nothing_paid_or_not(service):
    service.restart(DEFAULTS)
    before = await service.progress(ANA)
    matches = [resigned(ANA, new_id()) for _ in range(6)]

    await service.deliver(*(match.finished for match in matches), *(match.voided for match in matches))

    assert await service.progress(ANA) == before


def test_an_operators_file_without_the_section_on_leavers_gets_the_built_in_amounts(tmp_path):
    older, _ = (BUILT_IN / "economy.toml").read_text("utf-8").split("[leavers]")
    (tmp_path / "economy.toml").write_text(older, "utf-8")

    assert load_config(tmp_path).economy == DEFAULTS.economy
