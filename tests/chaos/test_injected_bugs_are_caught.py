"""Combines each sabotage with the one fault that exposes it, and expects the checker to report the violation."""

import asyncio
import contextlib
import random

import pytest
import pytest_asyncio

from chaos import checker
from chaos.observations import ClientRecord, Observations
from chaos.stack.breakable_stack import breakable_stack, patch_service
from quizkeep.api.game.v1.event_pb2 import OUTAGE_CAUSE_TAKEOVER
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.client import Player
from quizkeep.client.guessing import guess
from tests.support.stack import LONG_TIMERS, TIMEOUT_S, eventually

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def stack(new_stack_folder):
    async with breakable_stack(new_stack_folder(), {"match": 2}, LONG_TIMERS) as stack:
        yield stack


async def stop(stack, *labels):
    for label in labels:
        stack.kill(label)
        await stack.await_exit(label)


@contextlib.asynccontextmanager
async def duel(stack, **sabotages):
    """Yield two players at their first prompt, on the replica `match`. The named services restart sabotaged."""
    await stop(stack, "match", "match-2", *sabotages)
    commands = {label: stack.children[label].command for label in sabotages}
    for label, sabotage in sabotages.items():
        patch_service(stack.children[label], f"chaos.sabotage:{sabotage}")
    await asyncio.gather(*map(stack.ensure_running, {"match", *sabotages}))
    for label, command in commands.items():
        stack.children[label].command = command

    async with contextlib.AsyncExitStack() as exits:
        host, guest = [await exits.enter_async_context(Player.guest(stack.url)) for _ in range(2)]
        await guest.join_room((await host.open_room(MODE_ONE_ON_ONE)).code)
        match_id, _ = await asyncio.gather(host.next_match(), guest.next_match())
        observed, matches = (
            Observations([ClientRecord(host.id, match_id), ClientRecord(guest.id, match_id)]),
            [],
        )
        for player, client in zip((host, guest), observed.clients, strict=True):
            matches.append(
                await exits.enter_async_context(player.play(match_id, on_update=client.updates.append))
            )
        for match in matches:
            await match.until(lambda view: view.prompt.id)
        yield observed, matches


async def violations(stack, observed, words):
    """Return the promises that the checker finds broken in this match, with these words in its message."""
    async with stack.database() as db:
        found = checker.check(observed, await checker.read_snapshot(db))
    return {
        each.promise for each in found if observed.clients[0].match_id in each.what and words in each.what
    }


async def move(match, client):
    client.sent.append(sent := guess(match.view.prompt, random.Random(1)))
    client.receipts.append((sent, (await asyncio.wait_for(match.send(sent), TIMEOUT_S)).sequence))


def to_move(observed, matches):
    seats = zip(matches, observed.clients, strict=True)
    return next((match, client) for match, client in seats if match.view.seat in match.view.prompt.seats)


async def test_a_receipt_that_is_given_before_its_commit_is_caught(stack):
    async with duel(stack, match="early_acknowledgement") as (observed, matches):
        assert not await violations(stack, observed, "holds a receipt")

        with stack.links["match>postgres"].silenced():
            await move(*to_move(observed, matches))
            await stop(stack, "match")

            assert await violations(stack, observed, "holds a receipt") == {
                "every acknowledged move is in the log, once"
            }


async def test_an_owner_that_writes_on_after_a_takeover_is_caught(stack):
    async with duel(stack, match="no_fencing") as (observed, matches):
        await stack.ensure_running("match-2")
        assert not await violations(stack, observed, "is not in the log")

        async def is_taken_over():
            async with stack.database() as db:
                match = (await checker.read_snapshot(db)).matches[matches[0].id]
            return any(entry.command.outage.cause == OUTAGE_CAUSE_TAKEOVER for entry in match.entries)

        # The owner keeps its players, and the other replica takes its match.
        with stack.links["match>postgres"].cut():
            await eventually(is_taken_over)

        assert await eventually(lambda: violations(stack, observed, "is not in the log")) == {
            "all that a player saw is in the log"
        }


async def test_an_event_that_takes_effect_twice_is_caught(stack):
    async with duel(stack, progression="no_deduplication") as (observed, matches), stack.database() as db:
        await matches[0].resign()
        paid = "SELECT true FROM progression.entries WHERE match_id = $1 AND cause = 'match_finished'"
        await eventually(lambda: db.fetchval(paid, matches[0].id))
        assert not await violations(stack, observed, "was paid")

        await db.execute("UPDATE match.outbox SET published_at = NULL")

        assert await eventually(lambda: violations(stack, observed, "was paid 2 times")) == {
            "each player spent one life and was paid once"
        }
