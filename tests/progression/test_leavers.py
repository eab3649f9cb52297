"""What is earned against rivals who leave."""

import itertools

from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE, MODE_SHORT
from quizkeep_progression.data_files import BUILT_IN, load_config
from tests.progression.in_process import DEFAULTS
from tests.progression.match_events import ANA, BORIS, BOT, CORA, DAY, NOON, Match
from tests.support.stack import new_id


def resigned(winner, leaver, **facts):
    return Match(winner, leaver, mode="one_on_one", left=[leaver], **facts)


async def establish(progression, player):
    await progression.deliver(*(Match(player, BOT, BOT, at=NOON - DAY).finished for _ in range(5)))


async def rating(progression, player, mode=MODE_ONE_ON_ONE):
    [found] = [each for each in (await progression.progress(player)).ratings if each.mode == mode]
    return found


async def test_new_guests_who_resign_bring_no_rating_wins_or_points_and_pay_five_times_a_day(progression):
    guests = [new_id() for _ in range(8)]

    await progression.deliver(*(resigned(ANA, guest).finished for guest in guests))

    progress = await progression.progress(ANA)
    assert (progress.wins, progress.xp, progress.coins) == (0, (5 * 20 + 50) // 2, 5 * 10)
    assert (await progression.board(ANA)).me.score == 0
    assert (await rating(progression, ANA)).rating == 1000
    assert not (await progression.board(ANA, "BOARD_RATING", mode=MODE_ONE_ON_ONE)).HasField("me")
    assert (await rating(progression, guests[-1])).rating < 1000
    tomorrows = await progression.play(resigned(ANA, new_id(), at=NOON + DAY))
    assert ("match_finished", 10) in await progression.entries(ANA, "coins", tomorrows)


async def test_an_established_rival_who_leaves_counts_once_a_week(progression):
    await establish(progression, BORIS)

    counted = []
    for winner, days in [(ANA, 0), (ANA, 6), (CORA, 6), (ANA, 14)]:
        match = await progression.play(resigned(winner, BORIS, at=NOON + days * DAY))
        counted.append(
            [bool(await progression.entries(winner, asset, match)) for asset in ("rating", "week_points")]
        )

    assert counted == [[True, True], [False, False], [True, True], [True, True]]


async def test_one_of_a_rivals_resignations_counts_in_whatever_order_they_are_delivered(progression):
    outcomes = set()
    for order in itertools.permutations(range(3)):
        winner, leaver = new_id(), new_id()
        await establish(progression, leaver)

        await progression.deliver(*(resigned(winner, leaver, at=NOON + day * DAY).finished for day in order))

        progress = await progression.progress(winner)
        outcomes.add((progress.wins, progress.xp, progress.coins, (await rating(progression, winner)).rating))
    [(wins, *_)] = outcomes
    assert wins == 1


async def test_walkovers_do_not_establish_a_guest(progression):
    await progression.deliver(*(resigned(BORIS, new_id()).finished for _ in range(5)))

    await progression.play(resigned(ANA, BORIS))

    assert (await progression.progress(ANA)).wins == 0


async def test_a_new_leaver_at_a_table_of_three_adds_nothing_to_the_others_ratings(progression):
    winner, loser, second = new_id(), new_id(), new_id()
    await progression.play(Match(winner, loser, mode="one_on_one"))
    await progression.play(Match(new_id(), second, new_id()))

    await progression.play(Match(ANA, BORIS, CORA, left=[CORA]))

    assert (await progression.progress(ANA)).wins == 1
    assert (
        1000
        < (await rating(progression, ANA, MODE_SHORT)).rating
        <= (await rating(progression, winner)).rating
    )
    assert (await rating(progression, second, MODE_SHORT)).rating > 1000
    assert (await rating(progression, BORIS, MODE_SHORT)).rating == 1000


async def test_a_voided_walkover_leaves_nothing_paid_or_not(progression):
    progression.restart(DEFAULTS)
    before = await progression.progress(ANA)
    matches = [resigned(ANA, new_id()) for _ in range(6)]

    await progression.deliver(*(match.finished for match in matches), *(match.voided for match in matches))

    assert await progression.progress(ANA) == before


def test_an_operators_file_without_the_section_on_leavers_gets_the_built_in_amounts(tmp_path):
    older, _ = (BUILT_IN / "economy.toml").read_text("utf-8").split("[leavers]")
    (tmp_path / "economy.toml").write_text(older, "utf-8")

    assert load_config(tmp_path).economy == DEFAULTS.economy
