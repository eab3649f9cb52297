import itertools
import time

import pytest

from tests.progression.in_process import NO_GOALS, with_economy
from tests.progression.match_events import ANA, BORIS, BOT, CORA, DAY, HOUR, MINUTE, NOON, Match, moscow
from tests.support.refusals import outcome, refusal
from tests.support.stack import new_id


async def spend(service, count, at=NOON):
    service.now = at
    matches = [Match(ANA, BOT, BOT, at=at) for _ in range(count)]
    await service.deliver(*(match.started for match in matches))
    return matches


async def test_a_match_costs_each_human_one_life_of_five(service):
    match = Match(ANA, BORIS, BOT)
    await service.deliver(match.started, match.out(ANA), match.started, match.finished)

    assert [await service.lives(player) for player in (ANA, BORIS, CORA)] == [4, 4, 5]


async def test_nobody_without_a_life_can_queue_or_confirm_but_they_can_practise(service):
    await spend(service, 4)
    assert await outcome(service.admit(ANA)) == "OK"

    await spend(service, 1)

    assert await refusal(service.admit(ANA)) == "NO_LIVES"
    assert await refusal(service.admit(ANA, "ORIGIN_ROOM")) == "NO_LIVES"
    assert await outcome(service.admit(ANA, "ORIGIN_PRACTICE")) == "OK"
    assert {await refusal(service.admit(ANA, origin)) for origin in (0, 99)} == {"INVALID_ARGUMENT"}


async def test_a_lagging_consumer_gives_no_free_game(service):
    await spend(service, 4)
    last = Match(ANA, BOT, BOT)

    assert (
        await refusal(service.admit(ANA, previous_match_id=last.id, previous_started_at_ms=NOON))
        == "NO_LIVES"
    )
    await service.refund(ANA)
    await service.deliver(last.started)
    assert await service.lives(ANA) == 1


async def test_the_stock_is_full_three_hours_after_the_last_life_is_spent_and_not_before(service):
    await spend(service, 4)
    await spend(service, 1, at=NOON + 4 * HOUR)

    service.now = NOON + 7 * HOUR - 1
    lives = (await service.progress(ANA)).lives
    assert (lives.count, lives.full_at_ms) == (0, NOON + 7 * HOUR)
    service.now += 1
    lives = (await service.progress(ANA)).lives
    assert (lives.count, lives.full_at_ms) == (5, 0)
    assert (await service.entries(ANA, "lives"))[-1] == ("timed_refill", 5)


@pytest.mark.parametrize("spends_it", [False, True])
async def test_a_life_that_comes_during_the_wait_does_not_delay_the_refill(service, spends_it):
    await spend(service, 5)
    service.now = NOON + 2 * HOUR
    await service.refund(ANA)
    await spend(service, int(spends_it), at=service.now)

    assert (await service.progress(ANA)).lives.full_at_ms == NOON + 3 * HOUR
    service.now = NOON + 3 * HOUR
    assert await service.lives(ANA) == 5


@pytest.fixture(params=["America/Los_Angeles", "Asia/Tokyo"])
def server_zone(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", request.param)
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize("spent", [2, 5])
async def test_the_stock_is_full_at_midnight_in_moscow_wherever_the_server_is(service, server_zone, spent):
    midnight = moscow("2027-03-11 00:00")
    await spend(service, spent, at=midnight - HOUR)

    service.now = midnight - 1
    progress = await service.progress(ANA)
    assert (progress.lives.count, progress.lives.full_at_ms, progress.day_ends_at_ms) == (
        5 - spent,
        midnight,
        midnight,
    )
    service.now = midnight
    assert await service.lives(ANA) == 5
    assert (await service.entries(ANA, "lives"))[-1] == ("day_refill", spent)


async def test_a_charge_older_than_the_last_refill_takes_nothing_and_its_void_returns_nothing(service):
    await spend(service, 1, at=NOON + DAY)
    yesterdays = Match(ANA, BOT, BOT, at=NOON)

    await service.deliver(yesterdays.started)
    assert await service.lives(ANA) == 4
    await service.deliver(yesterdays.voided)
    assert await service.lives(ANA) == 4


async def test_the_wait_runs_from_the_latest_start_whichever_is_delivered_last(service):
    await spend(service, 4, at=NOON + 30 * MINUTE)
    await service.deliver(Match(ANA, BOT, BOT, at=NOON).started)

    assert (await service.progress(ANA)).lives.full_at_ms == NOON + 30 * MINUTE + 3 * HOUR


async def test_an_abandoned_match_costs_and_pays_nothing_in_any_order(service):
    for order in itertools.permutations(["started", "aborted", "aborted"]):
        player = new_id()
        match = Match(player, BOT, BOT)
        await service.deliver(Match(player, BOT, BOT).started, *(getattr(match, event) for event in order))

        progress = await service.progress(player)
        assert (progress.lives.count, progress.xp, progress.coins, progress.matches_played) == (4, 0, 0, 0)


async def test_a_refund_never_overfills_the_stock(service):
    [match] = await spend(service, 1)
    service.now += DAY

    await service.deliver(match.aborted)

    assert await service.lives(ANA) == 5


async def test_practice_costs_no_life_and_pays_nothing_but_is_in_the_history(service):
    before = await service.progress(ANA)

    match = await service.play(Match(ANA, BOT, BOT, origin="practice", right_answers=9, emblem="EMBLEM_STAR"))

    service.now = NOON
    assert await service.progress(ANA) == before
    assert [played.match_id for played in await service.matches(ANA)] == [match.id]


async def test_an_operator_can_switch_lives_off(service):
    await spend(service, 5)
    service.restart(NO_GOALS.model_copy(update={"lives": False}))

    await service.play(Match(ANA, BORIS, BOT))

    assert await outcome(service.admit(ANA)) == "OK"
    assert await refusal(service.buy(ANA, "refill")) == "ITEM_NOT_FOUND"
    lives = (await service.progress(BORIS)).lives
    assert (lives.count, lives.unlimited) == (5, True)


@pytest.mark.parametrize(("stock", "lives"), [(7, 6), (4, 4), (2, 2)])
async def test_a_change_of_the_stock_reaches_those_who_already_play(service, stock, lives):
    await spend(service, 1)
    service.restart(with_economy(NO_GOALS, "lives", stock=stock))

    assert sum(amount for _, amount in await service.entries(ANA, "lives")) == lives
    assert (await service.progress(ANA)).lives.stock == stock


@pytest.mark.parametrize("spent", [0, 1, 5])
async def test_replicas_that_disagree_on_the_stock_give_no_lives_by_taking_turns(service, spent):
    await spend(service, spent)

    for stock in (6, 5, 6, 5, 6, 2, 6, 5, 6):
        service.restart(with_economy(NO_GOALS, "lives", stock=stock))
        held = sum(amount for _, amount in await service.entries(ANA, "lives"))
        assert held == min(6 - spent, stock)


async def test_a_refill_forgets_the_lives_spent_under_a_larger_stock(service):
    await spend(service, 5)
    service.restart(with_economy(NO_GOALS, "lives", stock=3))
    await service.open_chest(ANA)
    service.now += DAY
    await service.open_chest(ANA)

    service.restart(NO_GOALS)

    assert await service.lives(ANA) == 5
