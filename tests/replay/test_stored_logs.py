"""Replay against the real stack, whose database an administrator tampers with."""

import asyncio

import pytest

from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.api.match.v1.archive_pb2 import ReviewMatchRequest
from quizkeep.api.match.v1.log_pb2 import GetLogRequest
from quizkeep.api.match.v1.log_pb2_grpc import LogServiceStub
from quizkeep.api.match.v1.replay_pb2 import GetReplayRequest
from quizkeep.api.match.v1.replay_pb2_grpc import ReplayServiceStub
from quizkeep.api.progression.v1.ledger_pb2 import ASSET_XP
from quizkeep.client import Player
from tests.disputes.support_client import dispute, end, kinds, short_duel, support_client
from tests.replay.records import store
from tests.support.live_table import table
from tests.support.refusals import refusal
from tests.support.stack import eventually

TAMPERINGS = {
    "changed": (
        "UPDATE match.log SET entry = entry || '\\x2200'::bytea WHERE match_id = $1 AND sequence = 4",
        4,
    ),
    "removed": ("DELETE FROM match.log WHERE match_id = $1 AND sequence = 3", 3),
    "added": (
        "INSERT INTO match.log SELECT match_id, 0, entry, hash FROM match.log WHERE match_id = $1 AND sequence = 4",
        1,
    ),
    "moved": (
        "UPDATE match.log SET (entry, hash) = (SELECT entry, hash FROM match.log other WHERE match_id = $1"
        " AND other.sequence = 9 - log.sequence) WHERE match_id = $1 AND sequence IN (4, 5)",
        4,
    ),
}


@pytest.fixture
async def duel(stack):
    """Paid, so that progression holds its hash. Its log is put back afterwards."""
    async with short_duel(stack) as duel, support_client(stack) as support:
        await support.paid(duel)
        duel.support, entries = support, await duel.log()
        yield duel
        await store(stack, duel.id, entries)


async def replay(stack, *arguments):
    return await asyncio.to_thread(stack.run, "replay", *arguments, check=False)


async def test_a_real_match_verifies_and_so_does_its_export(stack, duel, tmp_path):
    file = tmp_path / "match.json"

    served = await replay(stack, duel.id, "--verify", "--export", file)
    offline = await replay(stack, file, "--verify", "--dir", tmp_path / "no-stack")

    assert (served.returncode, offline.returncode) == (0, 0), served.stderr + offline.stderr
    assert served.stdout.splitlines()[-1] == offline.stdout.splitlines()[-1]
    assert served.stdout.splitlines()[-1].startswith(f"Verified: all {len(await duel.log())} entries")


@pytest.mark.parametrize("how", TAMPERINGS)
async def test_a_row_that_was_tampered_with_fails_with_its_place_named(stack, duel, how):
    statement, place = TAMPERINGS[how]
    async with stack.database() as db:
        await db.execute(statement, duel.id)

    result = await replay(stack, duel.id, "--verify")

    assert (result.returncode, result.stdout) == (1, "")
    assert f"failed at entry {place}:" in result.stderr
    review = await duel.support.archive.ReviewMatch(ReviewMatchRequest(match_id=duel.id))
    assert review.fault in result.stderr and f"entry {place}:" in review.fault


async def test_a_log_rewritten_with_fresh_hashes_fails_against_the_hash_that_progression_holds(stack, duel):
    entries = await duel.log()
    entries[0].events[0].opened.setup.deck.numeric[0].wordings["en"].text = "A question that was never asked?"
    await store(stack, duel.id, entries)

    result = await replay(stack, duel.id, "--verify")

    assert result.returncode == 1
    assert "not the one that progression holds" in result.stderr


async def test_a_case_on_a_log_that_cannot_be_read_says_so(stack, duel):
    async with stack.database() as db:
        await db.execute("UPDATE match.log SET entry = '\\xff' WHERE match_id = $1 AND sequence = 4", duel.id)

    opened = await dispute(duel.players[0], duel.id)

    assert kinds((await duel.support.get(opened)).case.findings) == ["UNCHECKED"]


async def test_a_match_whose_log_cannot_be_read_is_disputed_and_voided_all_the_same(stack, duel):
    async with stack.database() as db:
        await db.execute("UPDATE match.log SET entry = '\\xff' WHERE match_id = $1", duel.id)
    opened = await dispute(duel.players[0], duel.id, duel.question.id)

    await duel.support.settle(opened, void_match=True)

    async def is_undone():
        return not await duel.support.net(duel.players[0], duel.id, ASSET_XP)

    await eventually(is_undone)


async def test_reading_a_log_is_audited(stack, duel):
    async with support_client(stack) as reader:
        await LogServiceStub(reader.channel).GetLog(GetLogRequest(match_id=duel.id))

        assert [entry[:2] for entry in await reader.audited(1)] == [("match.read_log", duel.id)]


async def test_a_player_replays_exactly_what_they_were_sent_and_nobody_else_does(stack, duel):
    request = GetReplayRequest(match_id=duel.id)
    unasked = (await duel.log())[0].events[0].opened.setup.deck.choice[0]

    for seat, player in enumerate(duel.players):
        await duel.matches[seat].until(lambda view: view.HasField("finished"))
        replayed = await ReplayServiceStub(player.channel).GetReplay(request)

        assert (replayed.seat, list(replayed.updates)) == (seat, duel.updates[seat])
        assert unasked.question_id.encode() not in replayed.SerializeToString()
        assert (
            await refusal(LogServiceStub(player.channel).GetLog(GetLogRequest(match_id=duel.id)))
            == "NOT_ALLOWED"
        )
    async with Player.guest(stack.url) as stranger:
        assert await refusal(ReplayServiceStub(stranger.channel).GetReplay(request)) == "NOT_YOUR_MATCH"


async def test_nobody_reads_a_live_match(stack):
    async with table(stack, MODE_ONE_ON_ONE) as duel, support_client(stack) as support:
        calls = [
            ReplayServiceStub(duel.players[0].channel).GetReplay(GetReplayRequest(match_id=duel.id)),
            LogServiceStub(support.channel).GetLog(GetLogRequest(match_id=duel.id)),
            support.archive.ReviewMatch(ReviewMatchRequest(match_id=duel.id)),
            support.void(duel.id),
        ]

        assert [await refusal(call) for call in calls] == ["MATCH_LIVE"] * 4
        await end(duel)
