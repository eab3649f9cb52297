"""Matches that a replica must not play: those of newer rules, those that cannot be read, and those that have ended."""

import asyncio
from unittest import mock

import pytest
from cachetools import LRUCache

from quizkeep.api.bus.v1.table_pb2 import MatchAborted, Table
from quizkeep.api.common.v1.access_pb2 import ROLE_OPERATOR
from quizkeep.api.game.v1.event_pb2 import ABORT_REASON_FAULT, ABORT_REASON_OPERATOR
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.api.match.v1.inspection_pb2 import AbortMatchRequest
from quizkeep.api.match.v1.inspection_pb2_grpc import InspectionServiceStub
from quizkeep.api.match.v1.match_pb2 import GetViewRequest, WatchRequest
from quizkeep.api.match.v1.match_pb2_grpc import MatchServiceStub
from quizkeep.api.match.v1.replay_pb2 import GetReplayRequest
from quizkeep.api.match.v1.replay_pb2_grpc import ReplayServiceStub
from quizkeep.game import rules
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.auth.tokens import Claims
from quizkeep.runtime.bus.outbox import Outbox
from quizkeep_match import store
from quizkeep_match.long_log_reads import LongReads
from quizkeep_match.ownership import owned_matches, unplayable
from quizkeep_match.ownership.lease import Lease
from quizkeep_match.ownership.stall_detector import StallDetector
from quizkeep_match.store.writer import Writer
from tests.replay.records import played, without_words
from tests.support.live_table import read_log
from tests.support.refusals import refusal
from tests.support.stack import eventually, new_id


def caller(player_id):
    return Caller(Claims(player_id, frozenset(), "", 0, 0), {})


PLAYER_ID = new_id()
PLAYER = caller(PLAYER_ID)


@pytest.fixture
async def database(new_database):
    return await new_database("match")


@pytest.fixture
def unplayable_matches(database):
    return unplayable.UnplayableMatches(database, Outbox(database))


@pytest.fixture
async def replica(database, unplayable_matches):
    """A replica whose lease never runs out, and which never stalls."""
    lease, stall_detector = await lasting_lease(database, "here"), StallDetector(lambda: 0)
    return owned_matches.OwnedMatches(
        database,
        lease,
        Writer(database, Outbox(database), stall_detector),
        stall_detector,
        unplayable_matches,
        LongReads(),
    )


async def lasting_lease(database, address):
    await (lease := Lease(database, address)).begin()
    await database.execute("UPDATE replicas SET expires_at = 'infinity' WHERE address = $1", address)
    return lease


async def stored(db, entries, version=rules.RULES_VERSION, has_ended=False):
    table = Table(match_id=new_id(), mode=MODE_ONE_ON_ONE, seats=[{"player_id": PLAYER_ID}])
    await db.execute(
        "WITH made AS (INSERT INTO match.matches (id, mode, player_ids, rules_version, seated, ended_at)"
        " VALUES ($1, $2, $3, $4, $5, CASE WHEN $6 THEN now() END))"
        " INSERT INTO match.log SELECT $1, sequence, entry, '' FROM unnest($7::bytea[]) WITH ORDINALITY"
        " AS rows (entry, sequence)",
        *(table.match_id, table.mode, [PLAYER_ID], version, table.SerializeToString(), has_ended, entries),
    )
    return table


def whole_log():
    entries = played().entries()
    entries[0].events[0].opened.setup.seats[0].player_id = PLAYER_ID
    return [entry.SerializeToString() for entry in entries]


async def aborted(database):
    rows = await database.fetch("SELECT payload FROM outbox WHERE kind = 'MatchAborted'")
    return [(event.table, event.reason) for event in (MatchAborted.FromString(row[0]) for row in rows)]


async def test_a_match_of_older_rules_is_played_here(database, replica):
    table = await stored(database, whole_log()[:1], version=1)

    assert await store.claims.unsupported(database) == {}
    assert await replica.find(table.match_id, PLAYER) is replica.matches[table.match_id]


async def test_a_match_of_newer_rules_goes_to_a_replica_of_those_or_is_refunded_after_a_wait(
    database, replica, unplayable_matches, monkeypatch
):
    version = rules.RULES_VERSION + 1
    table = await stored(database, whole_log()[:1], version)
    await database.execute("UPDATE matches SET created_at = now() - interval '1 hour'")
    with mock.patch.object(rules, "RULES_VERSION", version + 1):
        other = await lasting_lease(database, "there")

    await replica.claim_unowned()
    assert await replica.find(table.match_id, PLAYER) == "there"
    assert await store.claims.unsupported(database) == {}

    await other.end(0)
    await replica.claim_unowned()
    await unplayable_matches.abort_unsupported()
    assert await refusal(replica.find(table.match_id, PLAYER)) == "TRY_AGAIN"
    assert (replica.matches, await aborted(database)) == ({}, [])

    monkeypatch.setattr(unplayable, "UNSUPPORTED_WAIT_MS", 0)
    await unplayable_matches.abort_unsupported()
    assert await aborted(database) == [(table, ABORT_REASON_FAULT)]


async def test_a_match_that_was_claimed_meanwhile_is_not_aborted(database, unplayable_matches):
    table = await stored(database, whole_log()[:1])
    other = await lasting_lease(database, "there")
    await store.claims.claim(database, other.replica_id, {table.match_id: 0})

    assert await unplayable_matches.abort(table.match_id, epoch=0) is None
    assert await aborted(database) == []


async def test_an_operator_aborts_a_match_whose_rules_no_replica_has(stack):
    async with stack.database() as db, stack.channel(stack.token(ROLE_OPERATOR)) as operator:
        table = await stored(db, whole_log()[:1], rules.RULES_VERSION + 1)
        order = AbortMatchRequest(match_id=table.match_id, why="Rolled back.")

        await InspectionServiceStub(operator).AbortMatch(order)

        assert (await read_log(stack, table.match_id))[-1].events[0].aborted.reason == ABORT_REASON_OPERATOR
        assert await refusal(InspectionServiceStub(operator).AbortMatch(order)) == "MATCH_OVER"
        await eventually(
            lambda: db.fetch("SELECT FROM progression.matches WHERE match_id = $1", table.match_id)
        )


@pytest.mark.parametrize("entries", [[b"\xff"], []])
async def test_a_match_whose_log_cannot_be_read_at_all_is_refunded(database, replica, entries):
    table = await stored(database, entries)

    assert await refusal(replica.find(table.match_id, PLAYER)) == "MATCH_OVER"
    assert await aborted(database) == [(table, ABORT_REASON_FAULT)]


@pytest.mark.parametrize("entries", [[b"\xff"], [b""], []])
async def test_its_player_and_the_staff_are_told_that_a_log_is_damaged(stack, entries):
    async with stack.database() as db, stack.channel(stack.token(subject_id=PLAYER_ID)) as player:
        match_id = (await stored(db, entries, has_ended=True)).match_id

        replay = ReplayServiceStub(player).GetReplay(GetReplayRequest(match_id=match_id))
        assert await refusal(replay) == "LOG_DAMAGED"

    assert "log is damaged" in stack.run("match", "show", match_id, check=False).stderr
    assert "entry 1" in stack.run("replay", match_id, "--verify", check=False).stderr.lower()


async def test_an_ended_match_whose_log_has_lost_its_end_does_not_come_back_to_life(database, replica):
    table = await stored(database, whole_log()[:-1], has_ended=True)

    assert await refusal(replica.find(table.match_id, PLAYER)) == "MATCH_OVER"


async def test_a_card_without_words_is_damage_to_every_call_that_would_show_it(stack):
    entries = without_words(played().entries())
    entries[0].events[0].opened.setup.seats[0].player_id = PLAYER_ID
    async with stack.database() as db, stack.channel(stack.token(subject_id=PLAYER_ID)) as player:
        match_id = (await stored(db, [each.SerializeToString() for each in entries], has_ended=True)).match_id
        calls = MatchServiceStub(player)

        assert await refusal(calls.GetView(GetViewRequest(match_id=match_id))) == "LOG_DAMAGED"
        for request in (WatchRequest(match_id=match_id), WatchRequest(match_id=match_id, after_sequence=0)):
            assert dict(await calls.Watch(request).trailing_metadata())["quizkeep-reason"] == "LOG_DAMAGED"


async def test_an_ended_match_is_folded_once_for_its_players_and_never_for_a_stranger(
    database, replica, monkeypatch
):
    first, second = [(await stored(database, whole_log(), has_ended=True)).match_id for _ in range(2)]
    monkeypatch.setattr(owned_matches, "LiveMatch", folding := mock.Mock(wraps=owned_matches.LiveMatch))
    monkeypatch.setattr(replica, "_ended", LRUCache(1))

    assert await refusal(replica.find(first, caller(new_id()))) == "NOT_YOUR_MATCH"
    assert folding.call_count == 0
    await asyncio.gather(*(replica.find(first, PLAYER) for _ in range(3)))
    assert await refusal(replica.find(first, caller(new_id()))) == "NOT_YOUR_MATCH"
    assert folding.call_count == 1
    for match_id in (second, first):
        assert (await replica.find(match_id, PLAYER)).has_ended
    assert folding.call_count == 3
