"""Voids of matches that other rules, or another release, paid."""

import itertools

import pytest

from quizkeep_progression.economy.player import Posting
from quizkeep_progression.economy.tally import Measure
from quizkeep_progression.store.entries import asset_of
from tests.progression.in_process import FULL, PLAIN, with_economy
from tests.progression.match_events import ANA, BORIS, BOT, CORA, Match
from tests.support.stack import new_id

GOALS = FULL.model_copy(update={"quests": {id_: FULL.quests[id_] for id_ in ("win_a_match", "fell_towers")}})


def with_goals(**changes):
    return GOALS.model_copy(
        update={
            kind: {id_: goal.model_copy(update=changes) for id_, goal in getattr(GOALS, kind).items()}
            for kind in ("quests", "achievements")
        }
    )


CHANGED_RULES = {
    "the same": GOALS,
    "higher targets": with_goals(target=1000),
    "other measures": with_goals(measure=Measure.TOWERS_REPAIRED),
    "other coins": with_economy(with_goals(coins=7), "coins", match=1, first_win=2, level=3),
    "no goals": PLAIN,
    "longer levels": with_economy(GOALS, "experience", first_level=5000),
    "shorter levels": with_economy(GOALS, "experience", first_level=10, level_step=1),
}


@pytest.fixture(params=["paid by this release", "paid by 0.1.0"])
def play(request, world):
    async def play(**standing):
        match = await world.play(Match(ANA, BOT, BOT, **standing))
        if "0.1.0" in request.param:
            await world.database.execute("UPDATE seats SET award_terms = DEFAULT")
        return match

    world.restart(GOALS)
    return play


async def holdings(world):
    """As the rules that paid show them."""
    world.restart(GOALS)
    progress = await world.progress(ANA)
    goals = [*await world.quests(ANA), *(await world.achievements(ANA)).values()]
    return progress.xp, progress.coins, {goal.goal_id for goal in goals if goal.done}


@pytest.mark.parametrize("rules", CHANGED_RULES)
async def test_a_void_takes_back_what_the_match_brought_and_no_more_whatever_the_rules_are_now(
    world, play, rules
):
    await play(place=2, feats={"towers_felled": 1})
    before = await holdings(world)
    match = await play(right_answers=100, feats={"towers_felled": 9})
    assert (await holdings(world))[2] - before[2] >= {"win_a_match", "fell_towers", "first_crown", "sapper"}

    world.restart(CHANGED_RULES[rules])
    await world.hear(match.voided)

    assert await holdings(world) == before


@pytest.mark.parametrize("rules", ["higher targets", "longer levels"])
async def test_an_award_stays_while_other_matches_meet_its_old_terms_and_goes_with_the_last(
    world, play, rules
):
    first = await play()
    once = await holdings(world)
    second, third = await play(right_answers=10), await play(right_answers=10)

    world.restart(CHANGED_RULES[rules])
    await world.hear(first.voided, third.voided)
    assert await holdings(world) == once

    world.restart(CHANGED_RULES[rules])
    await world.hear(second.voided)
    assert await holdings(world) == (0, 0, set())


async def test_an_award_that_is_no_longer_on_offer_goes_when_an_earlier_match_that_it_needed_is_voided(world):
    world.restart(GOALS)
    first, _ = [await world.play(Match(ANA, BOT, BOT, feats={"towers_felled": 5})) for _ in range(2)]

    world.restart(PLAIN)
    await world.hear(first.voided)

    assert (await holdings(world))[2] == {"win_a_match", "fell_towers", "recruit", "first_crown"}


async def test_an_award_of_no_coins_is_taken_back_too(world, play):
    world.restart(with_goals(coins=0))
    match = await play()

    world.restart(CHANGED_RULES["higher targets"])
    await world.hear(match.voided)

    assert await holdings(world) == (0, 0, set())


async def test_a_later_releases_causes_assets_and_modes_are_reversed_listed_and_checked(world):
    match = await world.play(Match(ANA, BORIS, CORA))
    async with world.treasury.change(ANA) as (_, visit):
        for asset, amount, cause, once in [
            ("gems", 5, "match_finished", f"match_finished:{match.id}"),
            ("gems", 3, "level", "level:2"),
            ("gems", 2, "streak", ""),
            ("coins", 9, "streak", "streak:3"),
        ]:
            visit.player.post(Posting(asset_of(asset), amount, cause, match_id=match.id, once=once))
        visit.player.awards["streak:3"] = 9
        visit.player.post(Posting("gems", -4, "purchase"))
    match.voided.table.mode = 99

    await world.hear(match.voided, match.voided)

    progress = await world.progress(ANA)
    assert (progress.coins, progress.ratings[0].rating, progress.ratings[0].matches) == (0, 1000, 0)
    assert [amount for _, amount in await world.lines(ANA, "unspecified")] == [5, 3, 2, -4, -2, -5, -3]
    assert await world.database.fetchval("SELECT balance FROM balances WHERE asset = 'gems'") == -4
    reversed_coins = "SELECT reverses FROM entries WHERE player_id = $1 AND amount = -9"
    assert await world.database.fetchval(reversed_coins, ANA) == "streak"


async def test_a_void_of_a_life_that_a_later_release_paid_and_was_spent_leaves_no_debt_of_lives(world):
    match = await world.play(Match(ANA, BOT, BOT))
    async with world.treasury.change(ANA) as (_, visit):
        visit.player.post(Posting(asset_of("lives"), 1, "streak", match_id=match.id))
    await world.hear(*(Match(ANA, BOT, BOT).started for _ in range(5)))

    await world.hear(match.voided)

    assert await world.lives(ANA) == 1  # The match's own.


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
async def test_after_voids_in_any_order_a_player_holds_the_emblems_of_their_other_matches(world, emblems):
    emblems = emblems.split()
    for order in itertools.permutations(range(len(emblems))):
        player = new_id()
        matches = [Match(player, BOT, BOT, mode="campaign", emblem=f"EMBLEM_{each}") for each in emblems]
        await world.hear(*(match.finished for match in matches))
        remaining = dict(enumerate(emblems))

        for index in order:
            await world.hear(matches[index].voided)

            del remaining[index]
            progress = await world.progress(player)
            assert (progress.stars, progress.skulls) == STARS_AND_SKULLS[" ".join(remaining.values())]
