import itertools
import time

import pytest

from tests.progression.in_process import PLAIN, with_economy
from tests.progression.match_events import ANA, BORIS, BOT, CORA, DAY, HOUR, MINUTE, NOON, Match, moscow
from tests.support.refusals import outcome, refusal
from tests.support.stack import new_id


async def spend(world, count, at=NOON):
    world.now = at
    matches = [Match(ANA, BOT, BOT, at=at) for _ in range(count)]
    await world.hear(*(match.started for match in matches))
    return matches


async def test_a_match_costs_each_human_one_life_of_five(world):
    match = Match(ANA, BORIS, BOT)
    await world.hear(match.started, match.out(ANA), match.started, match.finished)

    assert [await world.lives(player) for player in (ANA, BORIS, CORA)] == [4, 4, 5]


async def test_nobody_without_a_life_can_queue_or_confirm_but_they_can_practise(world):
    await spend(world, 4)
    assert await outcome(world.admit(ANA)) == "OK"

    await spend(world, 1)

    assert await refusal(world.admit(ANA)) == "NO_LIVES"
    assert await refusal(world.admit(ANA, "ORIGIN_ROOM")) == "NO_LIVES"
    assert await outcome(world.admit(ANA, "ORIGIN_PRACTICE")) == "OK"


async def test_a_lagging_consumer_gives_no_free_game(world):
    await spend(world, 4)
    last = Match(ANA, BOT, BOT)

    assert (
        await refusal(world.admit(ANA, previous_match_id=last.id, previous_started_at_ms=NOON)) == "NO_LIVES"
    )
    await world.refund(ANA)
    await world.hear(last.started)
    assert await world.lives(ANA) == 1


async def test_the_stock_is_full_three_hours_after_the_last_life_is_spent_and_not_before(world):
    await spend(world, 4)
    await spend(world, 1, at=NOON + 4 * HOUR)

    world.now = NOON + 7 * HOUR - 1
    lives = (await world.progress(ANA)).lives
    assert (lives.count, lives.full_at_ms) == (0, NOON + 7 * HOUR)
    world.now += 1
    lives = (await world.progress(ANA)).lives
    assert (lives.count, lives.full_at_ms) == (5, 0)
    assert (await world.lines(ANA, "lives"))[-1] == ("timed_refill", 5)


@pytest.mark.parametrize("spends_it", [False, True])
async def test_a_life_that_comes_during_the_wait_does_not_put_the_refill_off(world, spends_it):
    await spend(world, 5)
    world.now = NOON + 2 * HOUR
    await world.refund(ANA)
    await spend(world, int(spends_it), at=world.now)

    assert (await world.progress(ANA)).lives.full_at_ms == NOON + 3 * HOUR
    world.now = NOON + 3 * HOUR
    assert await world.lives(ANA) == 5


@pytest.fixture(params=["America/Los_Angeles", "Asia/Tokyo"])
def server_zone(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", request.param)
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize("spent", [2, 5])
async def test_the_stock_is_full_at_midnight_in_moscow_wherever_the_server_is(world, server_zone, spent):
    midnight = moscow("2027-03-11 00:00")
    await spend(world, spent, at=midnight - HOUR)

    world.now = midnight - 1
    progress = await world.progress(ANA)
    assert (progress.lives.count, progress.lives.full_at_ms, progress.day_ends_at_ms) == (
        5 - spent,
        midnight,
        midnight,
    )
    world.now = midnight
    assert await world.lives(ANA) == 5
    assert (await world.lines(ANA, "lives"))[-1] == ("day_refill", spent)


async def test_a_charge_older_than_the_last_refill_takes_nothing_and_its_void_returns_nothing(world):
    await spend(world, 1, at=NOON + DAY)
    yesterdays = Match(ANA, BOT, BOT, at=NOON)

    await world.hear(yesterdays.started)
    assert await world.lives(ANA) == 4
    await world.hear(yesterdays.voided)
    assert await world.lives(ANA) == 4


async def test_the_wait_runs_from_the_latest_start_whichever_is_heard_last(world):
    await spend(world, 4, at=NOON + 30 * MINUTE)
    await world.hear(Match(ANA, BOT, BOT, at=NOON).started)

    assert (await world.progress(ANA)).lives.full_at_ms == NOON + 30 * MINUTE + 3 * HOUR


async def test_an_abandoned_match_costs_and_pays_nothing_in_any_order(world):
    for order in itertools.permutations(["started", "aborted", "aborted"]):
        player = new_id()
        match = Match(player, BOT, BOT)
        await world.hear(Match(player, BOT, BOT).started, *(getattr(match, event) for event in order))

        progress = await world.progress(player)
        assert (progress.lives.count, progress.xp, progress.coins, progress.matches_played) == (4, 0, 0, 0)


async def test_a_refund_never_overfills_the_stock(world):
    [match] = await spend(world, 1)
    world.now += DAY

    await world.hear(match.aborted)

    assert await world.lives(ANA) == 5


async def test_practice_costs_no_life_and_pays_nothing_but_is_in_the_history(world):
    before = await world.progress(ANA)

    match = await world.play(Match(ANA, BOT, BOT, origin="practice", right_answers=9, emblem="EMBLEM_STAR"))

    world.now = NOON
    assert await world.progress(ANA) == before
    assert [played.match_id for played in await world.matches(ANA)] == [match.id]


async def test_an_operator_can_switch_lives_off(world):
    await spend(world, 5)
    world.restart(PLAIN.model_copy(update={"lives": False}))

    await world.play(Match(ANA, BORIS, BOT))

    assert await outcome(world.admit(ANA)) == "OK"
    assert await refusal(world.buy(ANA, "refill")) == "ITEM_NOT_FOUND"
    lives = (await world.progress(BORIS)).lives
    assert (lives.count, lives.unlimited) == (5, True)


@pytest.mark.parametrize(("stock", "lives"), [(7, 6), (4, 4), (2, 2)])
async def test_a_change_of_the_stock_reaches_those_who_already_play(world, stock, lives):
    await spend(world, 1)
    world.restart(with_economy(PLAIN, "lives", stock=stock))

    assert sum(amount for _, amount in await world.lines(ANA, "lives")) == lives
    assert (await world.progress(ANA)).lives.stock == stock


@pytest.mark.parametrize("spent", [0, 1, 5])
async def test_replicas_that_disagree_on_the_stock_give_no_lives_by_taking_turns(world, spent):
    await spend(world, spent)

    for stock in (6, 5, 6, 5, 6, 2, 6, 5, 6):
        world.restart(with_economy(PLAIN, "lives", stock=stock))
        held = sum(amount for _, amount in await world.lines(ANA, "lives"))
        assert held == min(6 - spent, stock)


async def test_a_refill_forgets_the_lives_spent_under_a_larger_stock(world):
    await spend(world, 5)
    world.restart(with_economy(PLAIN, "lives", stock=3))
    await world.open_chest(ANA)
    world.now += DAY
    await world.open_chest(ANA)

    world.restart(PLAIN)

    assert await world.lives(ANA) == 5
