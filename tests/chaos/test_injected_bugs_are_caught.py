"""Each sabotage of the chaos run meets the one fault that exposes it, and the checker reports what that broke."""

import asyncio
import contextlib
import random

import pytest
import pytest_asyncio

from chaos import checker
from chaos.observations import Diary, Evidence
from chaos.stack.breakable_stack import inject, rigged
from quizkeep.api.game.v1.event_pb2 import OUTAGE_CAUSE_TAKEOVER
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.client import Player
from quizkeep.client.guessing import guess
from tests.support.stack import LONG_TIMERS, TIMEOUT_S, eventually

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def rig(new_stack_folder):
    async with rigged(new_stack_folder(), {"match": 2}, LONG_TIMERS) as rig:
        yield rig


async def stop(rig, *labels):
    for label in labels:
        rig.kill(label)
        await rig.await_exit(label)


@contextlib.asynccontextmanager
async def duel(rig, **sabotages):
    """Two players at their first prompt, on the replica `match`. The services named start again, sabotaged."""
    await stop(rig, "match", "match-2", *sabotages)
    commands = {label: rig.children[label].command for label in sabotages}
    for label, sabotage in sabotages.items():
        inject(rig.children[label], f"chaos.sabotage:{sabotage}")
    await asyncio.gather(*map(rig.revive, {"match", *sabotages}))
    for label, command in commands.items():
        rig.children[label].command = command

    async with contextlib.AsyncExitStack() as exits:
        host, guest = [await exits.enter_async_context(Player.guest(rig.url)) for _ in range(2)]
        await guest.join_room((await host.open_room(MODE_ONE_ON_ONE)).code)
        match_id, _ = await asyncio.gather(host.next_match(), guest.next_match())
        evidence, matches = Evidence([Diary(host.id, match_id), Diary(guest.id, match_id)]), []
        for player, diary in zip((host, guest), evidence.diaries, strict=True):
            matches.append(
                await exits.enter_async_context(player.play(match_id, on_update=diary.updates.append))
            )
        for match in matches:
            await match.until(lambda view: view.prompt.id)
        yield evidence, matches


async def breaches(rig, evidence, words):
    """The promises that the checker finds broken in this match, with these words."""
    async with rig.database() as db:
        found = checker.check(evidence, await checker.read_books(db))
    return {
        each.promise for each in found if evidence.diaries[0].match_id in each.what and words in each.what
    }


async def move(match, diary):
    diary.sent.append(sent := guess(match.view.prompt, random.Random(1)))
    diary.receipts.append((sent, (await asyncio.wait_for(match.send(sent), TIMEOUT_S)).sequence))


def to_move(evidence, matches):
    seats = zip(matches, evidence.diaries, strict=True)
    return next((match, diary) for match, diary in seats if match.view.seat in match.view.prompt.seats)


async def test_a_receipt_that_is_given_before_its_commit_is_caught(rig):
    async with duel(rig, match="early_acknowledgement") as (evidence, matches):
        assert not await breaches(rig, evidence, "holds a receipt")

        with rig.links["match>postgres"].silenced():
            await move(*to_move(evidence, matches))
            await stop(rig, "match")

            assert await breaches(rig, evidence, "holds a receipt") == {
                "every acknowledged move is in the log, once"
            }


async def test_an_owner_that_writes_on_after_a_takeover_is_caught(rig):
    async with duel(rig, match="no_fencing") as (evidence, matches):
        await rig.revive("match-2")
        assert not await breaches(rig, evidence, "is not in the log")

        async def is_taken_over():
            async with rig.database() as db:
                match = (await checker.read_books(db)).matches[matches[0].id]
            return any(entry.command.outage.cause == OUTAGE_CAUSE_TAKEOVER for entry in match.entries)

        with rig.links[
            "match>postgres"
        ].cut():  # It keeps its players, and the other replica takes its match.
            await eventually(is_taken_over)

        assert await eventually(lambda: breaches(rig, evidence, "is not in the log")) == {
            "all that a player saw is in the log"
        }


async def test_an_event_that_takes_effect_twice_is_caught(rig):
    async with duel(rig, progression="no_deduplication") as (evidence, matches), rig.database() as db:
        await matches[0].resign()
        paid = "SELECT true FROM progression.entries WHERE match_id = $1 AND cause = 'match_finished'"
        await eventually(lambda: db.fetchval(paid, matches[0].id))
        assert not await breaches(rig, evidence, "was paid")

        await db.execute("UPDATE match.outbox SET published_at = NULL")

        assert await eventually(lambda: breaches(rig, evidence, "was paid 2 times")) == {
            "each player spent one life and was paid once"
        }
