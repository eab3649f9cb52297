"""Seeded mixes of starts, results, voids, purchases and claims: repeated, out of order, and several at once."""

import asyncio
import random

import pytest

from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_LEFT
from tests.progression.in_process import DEFAULTS
from tests.progression.match_events import ANA, BORIS, CORA, DAN, HOUR, NOON, Match
from tests.support.refusals import outcome

PLAYERS = [ANA, BORIS, CORA, DAN]
OUTCOMES = {"OK", "NOT_ENOUGH_COINS", "LIVES_FULL", "ALREADY_OWNED", "CHEST_ALREADY_OPENED", "STOCK_AT_LIMIT"}


def some_match(rng):
    mode = rng.choice(["short", "campaign", "one_on_one"])
    return Match(
        *rng.sample(PLAYERS, 2 if mode == "one_on_one" else 3),
        at=NOON + rng.randrange(30 * HOUR),
        mode=mode,
        origin=rng.choice(["queue", "queue", "room"]),
        war=rng.random() < 0.9,
        right_answers=rng.randrange(40),
        status=rng.choice(["SEAT_STATUS_PLAYING"] * 5 + ["SEAT_STATUS_LEFT"]),
        emblem=rng.randrange(3) if mode == "campaign" else 0,
        feats={feat: rng.randrange(4) for feat in ("towers_felled", "lands_defended", "exact_answers")},
    )


@pytest.mark.parametrize("seed", range(4))
async def test_balances_equal_their_ledgers_lives_fit_the_stock_and_nothing_is_paid_twice(service, seed):
    rng = random.Random(seed)
    service.restart(DEFAULTS)
    matches = [some_match(rng) for _ in range(24)]
    endings = [rng.choice([["finished"]] * 3 + [["finished", "voided"], ["aborted"]]) for _ in matches]
    steps = [
        (service.deliver, getattr(match, event))
        for match, ending in zip(matches, endings, strict=True)
        for event in ["started", *ending]
    ]
    for number in range(12):
        item = rng.choice(["refill", "refill", "timber", "larger_stock"])
        steps.append((service.buy, rng.choice(PLAYERS), item, None, f"buy {number}"))
        steps.append((service.open_chest, rng.choice(PLAYERS), f"chest {number}"))
    steps += rng.choices(steps, k=len(steps))
    rng.shuffle(steps)
    await service.grant(ANA, 1500)

    for start in range(0, len(steps), 4):
        service.now += rng.randrange(2 * HOUR)
        outcomes = await asyncio.gather(
            *(outcome(step(*arguments)) for step, *arguments in steps[start : start + 4])
        )
        assert set(outcomes) <= OUTCOMES
        if start % 20 == 0:
            assert await service.problems() == []

    standing = [match for match, ending in zip(matches, endings, strict=True) if ending == ["finished"]]
    for player in PLAYERS:
        await assert_paid_for_exactly(
            service, player, [match for match in standing if player in match.players]
        )


async def assert_paid_for_exactly(service, player, matches):
    """Counts from the events themselves, so that a payment that is lost is caught as well as one made twice."""
    left = [
        m for m in matches if m.players[0] == player and m.finished.standings[0].status == SEAT_STATUS_LEFT
    ]
    net = dict(
        await service.database.fetch(
            "SELECT coalesce(nullif(reverses, ''), cause) || ' ' || asset, sum(amount) FROM entries"
            " WHERE player_id = $1 GROUP BY 1",
            player,
        )
    )
    progress, achievements = (await service.progress(player), (await service.achievements(player)).values())
    paid = len(matches) - len(left)
    assert progress.matches_played == len(matches)
    assert (net["match_finished coins"], net["match_finished xp"]) == (10 * paid, 20 * paid)
    assert net["level coins"] == 50 * (progress.level - 1)
    assert net["achievement coins"] == sum(
        goal.coins for goal in achievements if goal.progress == goal.target
    )
    assert sum(amount for key, amount in net.items() if key.endswith(" coins")) == progress.coins
    assert 0 <= progress.lives.count <= progress.lives.stock
