"""Voids of matches that other rules, or another release, paid."""

import pytest

from quizkeep_progression.economy.measures import Measure
from quizkeep_progression.economy.player import Posting
from quizkeep_progression.store.entries import asset_of
from tests.progression.in_process import DEFAULTS, NO_GOALS, with_economy
from tests.progression.match_events import ANA, BORIS, BOT, CORA, Match

GOALS = DEFAULTS.model_copy(
    update={"quests": {id_: DEFAULTS.quests[id_] for id_ in ("win_a_match", "fell_towers")}}
)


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
    "no goals": NO_GOALS,
    "longer levels": with_economy(GOALS, "experience", first_level=5000),
    "shorter levels": with_economy(GOALS, "experience", first_level=10, level_step=1),
}


@pytest.fixture(params=["paid by this release", "paid by 0.1.0"])
def play(request, service):
    async def play(**standing):
        match = await service.play(Match(ANA, BOT, BOT, **standing))
        if "0.1.0" in request.param:
            await service.database.execute("UPDATE seats SET award_terms = DEFAULT")
        return match

    service.restart(GOALS)
    return play


async def holdings(service):
    """Return Ana's experience, coins and finished goals, as the rules that paid them show them."""
    service.restart(GOALS)
    progress = await service.progress(ANA)
    goals = [*await service.quests(ANA), *(await service.achievements(ANA)).values()]
    return progress.xp, progress.coins, {goal.goal_id for goal in goals if goal.done}


@pytest.mark.parametrize("rules", CHANGED_RULES)
async def test_a_void_takes_back_what_the_match_brought_and_no_more_whatever_the_rules_are_now(
    service, play, rules
):
    await play(place=2, feats={"towers_felled": 1})
    before = await holdings(service)
    match = await play(right_answers=100, feats={"towers_felled": 9})
    assert (await holdings(service))[2] - before[2] >= {"win_a_match", "fell_towers", "first_crown", "sapper"}

    service.restart(CHANGED_RULES[rules])
    await service.deliver(match.voided)

    assert await holdings(service) == before


@pytest.mark.parametrize("rules", ["higher targets", "longer levels"])
async def test_an_award_stays_while_other_matches_meet_its_old_requirement_and_goes_with_the_last(
    service, play, rules
):
    first = await play()
    once = await holdings(service)
    second, third = await play(right_answers=10), await play(right_answers=10)

    service.restart(CHANGED_RULES[rules])
    await service.deliver(first.voided, third.voided)
    assert await holdings(service) == once

    service.restart(CHANGED_RULES[rules])
    await service.deliver(second.voided)
    assert await holdings(service) == (0, 0, set())


async def test_an_award_that_is_no_longer_on_offer_goes_when_an_earlier_match_that_it_needed_is_voided(
    service,
):
    service.restart(GOALS)
    first, _ = [await service.play(Match(ANA, BOT, BOT, feats={"towers_felled": 5})) for _ in range(2)]

    service.restart(NO_GOALS)
    await service.deliver(first.voided)

    assert (await holdings(service))[2] == {"win_a_match", "fell_towers", "recruit", "first_crown"}


async def test_an_award_of_no_coins_is_taken_back_too(service, play):
    service.restart(with_goals(coins=0))
    match = await play()

    service.restart(CHANGED_RULES["higher targets"])
    await service.deliver(match.voided)

    assert await holdings(service) == (0, 0, set())


async def test_a_later_releases_causes_assets_and_modes_are_reversed_listed_and_checked(service):
    match = await service.play(Match(ANA, BORIS, CORA))
    async with service.players.update(ANA) as (_, snapshot):
        for asset, amount, cause, once in [
            ("gems", 5, "match_finished", f"match_finished:{match.id}"),
            ("gems", 3, "level", "level:2"),
            ("gems", 2, "streak", ""),
            ("coins", 9, "streak", "streak:3"),
        ]:
            snapshot.player.post(Posting(asset_of(asset), amount, cause, match_id=match.id, once=once))
        snapshot.player.awards["streak:3"] = 9
        snapshot.player.post(Posting("gems", -4, "purchase"))
    match.voided.table.mode = 99

    await service.deliver(match.voided, match.voided)

    progress = await service.progress(ANA)
    assert (progress.coins, progress.ratings[0].rating, progress.ratings[0].matches) == (0, 1000, 0)
    amounts = [amount for _, amount in await service.entries(ANA, "unspecified")]
    assert amounts == [5, 3, 2, -4, -2, -5, -3]
    assert await service.database.fetchval("SELECT balance FROM balances WHERE asset = 'gems'") == -4
    reversed_coins = "SELECT reverses FROM entries WHERE player_id = $1 AND amount = -9"
    assert await service.database.fetchval(reversed_coins, ANA) == "streak"


async def test_a_void_of_a_life_that_a_later_release_paid_and_was_spent_leaves_no_debt_of_lives(service):
    match = await service.play(Match(ANA, BOT, BOT))
    async with service.players.update(ANA) as (_, snapshot):
        snapshot.player.post(Posting(asset_of("lives"), 1, "streak", match_id=match.id))
    await service.deliver(*(Match(ANA, BOT, BOT).started for _ in range(5)))

    await service.deliver(match.voided)

    assert await service.lives(ANA) == 1  # The match's own.
