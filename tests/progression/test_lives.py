import itertools
import time

import pytest

from tests.progression.in_process import NO_GOALS, with_economy
from tests.progression.match_events import ANA, BORIS, BOT, CORA, DAY, HOUR, MINUTE, NOON, Match, moscow
from tests.support.refusals import outcome, refusal
from tests.support.stack import new_id


async def spend(progression, count, at=NOON):
    progression.now = at
    matches = [Match(ANA, BOT, BOT, at=at) for _ in range(count)]
    await progression.deliver(*(match.started for match in matches))
    return matches


async def test_a_match_costs_each_human_one_life_of_five(progression):
    match = Match(ANA, BORIS, BOT)
    await progression.deliver(match.started, match.out(ANA), match.started, match.finished)

    assert [await progression.lives(player) for player in (ANA, BORIS, CORA)] == [4, 4, 5]


async def test_nobody_without_a_life_can_queue_or_confirm_but_they_can_practise(progression):
    await spend(progression, 4)
    assert await outcome(progression.admit(ANA)) == "OK"

    await spend(progression, 1)

    assert await refusal(progression.admit(ANA)) == "NO_LIVES"
    assert await refusal(progression.admit(ANA, "ORIGIN_ROOM")) == "NO_LIVES"
    assert await outcome(progression.admit(ANA, "ORIGIN_PRACTICE")) == "OK"
    assert {await refusal(progression.admit(ANA, origin)) for origin in (0, 99)} == {"INVALID_ARGUMENT"}


async def test_a_lagging_consumer_gives_no_free_game(progression):
    await spend(progression, 4)
    last = Match(ANA, BOT, BOT)

    assert (
        await refusal(progression.admit(ANA, previous_match_id=last.id, previous_started_at_ms=NOON))
        == "NO_LIVES"
    )
    await progression.refund(ANA)
    await progression.deliver(last.started)
    assert await progression.lives(ANA) == 1


async def test_the_stock_is_full_three_hours_after_the_last_life_is_spent_and_not_before(progression):
    await spend(progression, 4)
    await spend(progression, 1, at=NOON + 4 * HOUR)

    progression.now = NOON + 7 * HOUR - 1
    lives = (await progression.progress(ANA)).lives
    assert (lives.count, lives.full_at_ms) == (0, NOON + 7 * HOUR)
    progression.now += 1
    lives = (await progression.progress(ANA)).lives
    assert (lives.count, lives.full_at_ms) == (5, 0)
    assert (await progression.entries(ANA, "lives"))[-1] == ("timed_refill", 5)


@pytest.mark.parametrize("spends_it", [False, True])
async def test_a_life_that_comes_during_the_wait_does_not_delay_the_refill(progression, spends_it):
    await spend(progression, 5)
    progression.now = NOON + 2 * HOUR
    await progression.refund(ANA)
    await spend(progression, int(spends_it), at=progression.now)

    assert (await progression.progress(ANA)).lives.full_at_ms == NOON + 3 * HOUR
    progression.now = NOON + 3 * HOUR
    assert await progression.lives(ANA) == 5


@pytest.fixture(params=["America/Los_Angeles", "Asia/Tokyo"])
def server_zone(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", request.param)
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize("spent", [2, 5])
async def test_the_stock_is_full_at_midnight_in_moscow_wherever_the_server_is(
    progression, server_zone, spent
):
    midnight = moscow("2027-03-11 00:00")
    await spend(progression, spent, at=midnight - HOUR)

    progression.now = midnight - 1
    progress = await progression.progress(ANA)
    assert (progress.lives.count, progress.lives.full_at_ms, progress.day_ends_at_ms) == (
        5 - spent,
        midnight,
        midnight,
    )
    progression.now = midnight
    assert await progression.lives(ANA) == 5
    assert (await progression.entries(ANA, "lives"))[-1] == ("day_refill", spent)


async def test_a_charge_older_than_the_last_refill_takes_nothing_and_its_void_returns_nothing(progression):
    await spend(progression, 1, at=NOON + DAY)
    yesterdays = Match(ANA, BOT, BOT, at=NOON)

    await progression.deliver(yesterdays.started)
    assert await progression.lives(ANA) == 4
    await progression.deliver(yesterdays.voided)
    assert await progression.lives(ANA) == 4


async def test_the_wait_runs_from_the_latest_start_whichever_is_delivered_last(progression):
    await spend(progression, 4, at=NOON + 30 * MINUTE)
    await progression.deliver(Match(ANA, BOT, BOT, at=NOON).started)

    assert (await progression.progress(ANA)).lives.full_at_ms == NOON + 30 * MINUTE + 3 * HOUR


async def test_an_abandoned_match_costs_and_pays_nothing_in_any_order(progression):
    for order in itertools.permutations(["started", "aborted", "aborted"]):
        player = new_id()
        match = Match(player, BOT, BOT)
        await progression.deliver(
            Match(player, BOT, BOT).started, *(getattr(match, event) for event in order)
        )

        progress = await progression.progress(player)
        assert (progress.lives.count, progress.xp, progress.coins, progress.matches_played) == (4, 0, 0, 0)


async def test_a_refund_never_overfills_the_stock(progression):
    [match] = await spend(progression, 1)
    progression.now += DAY

    await progression.deliver(match.aborted)

    assert await progression.lives(ANA) == 5


async def test_practice_costs_no_life_and_pays_nothing_but_is_in_the_history(progression):
    before = await progression.progress(ANA)

    match = await progression.play(
        Match(ANA, BOT, BOT, origin="practice", right_answers=9, emblem="EMBLEM_STAR")
    )

    progression.now = NOON
    assert await progression.progress(ANA) == before
    assert [played.match_id for played in await progression.matches(ANA)] == [match.id]


async def test_an_operator_can_switch_lives_off(progression):
    await spend(progression, 5)
    progression.restart(NO_GOALS.model_copy(update={"lives": False}))

    await progression.play(Match(ANA, BORIS, BOT))

    assert await outcome(progression.admit(ANA)) == "OK"
    assert await refusal(progression.buy(ANA, "refill")) == "ITEM_NOT_FOUND"
    lives = (await progression.progress(BORIS)).lives
    assert (lives.count, lives.unlimited) == (5, True)


@pytest.mark.parametrize(("stock", "lives"), [(7, 6), (4, 4), (2, 2)])
async def test_a_change_of_the_stock_reaches_those_who_already_play(progression, stock, lives):
    await spend(progression, 1)
    progression.restart(with_economy(NO_GOALS, "lives", stock=stock))

    assert sum(amount for _, amount in await progression.entries(ANA, "lives")) == lives
    assert (await progression.progress(ANA)).lives.stock == stock


@pytest.mark.parametrize("spent", [0, 1, 5])
async def test_replicas_that_disagree_on_the_stock_give_no_lives_by_taking_turns(progression, spent):
    await spend(progression, spent)

    for stock in (6, 5, 6, 5, 6, 2, 6, 5, 6):
        progression.restart(with_economy(NO_GOALS, "lives", stock=stock))
        held = sum(amount for _, amount in await progression.entries(ANA, "lives"))
        assert held == min(6 - spent, stock)


async def test_a_refill_forgets_the_lives_spent_under_a_larger_stock(progression):
    await spend(progression, 5)
    progression.restart(with_economy(NO_GOALS, "lives", stock=3))
    await progression.open_chest(ANA)
    progression.now += DAY
    await progression.open_chest(ANA)

    progression.restart(NO_GOALS)

    assert await progression.lives(ANA) == 5
