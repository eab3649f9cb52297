"""The matchmaker against the match service's real schema and handler, with no bus between them."""

import asyncio
from datetime import UTC, datetime

import pytest
from prometheus_client import REGISTRY

from quizkeep.api.bus.v1 import table_pb2 as bus
from quizkeep.api.common.v1.parked_pb2 import DiscardParkedEventRequest
from quizkeep.api.common.v1.reason_pb2 import REASON_INTERNAL
from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_ELIMINATED
from quizkeep.api.matchmaker.v1 import lobby_pb2 as lobby
from quizkeep.refusals import Refused
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.auth.tokens import Claims
from quizkeep.runtime.bus.inbox import Delivery, Inbox
from quizkeep.runtime.bus.outbox import Outbox, event_id
from quizkeep.runtime.bus.parked_events import ParkedEventService
from quizkeep.runtime.clock import now_ms
from quizkeep_match.rpc.table import TableService
from quizkeep_matchmaker.tables import reconciliation
from tests.matchmaker.harness import WAITS_FOR_A_LOCK
from tests.support.stack import eventually, new_id

OPERATOR = Caller(Claims(new_id(), frozenset(), "", 0, 0), {})
WEEK_MS = 7 * 24 * 3600 * 1000


class MatchSide:
    def __init__(self, database):
        self.database, self.outbox, self.inbox = database, Outbox(database), Inbox(database, "match")
        self.inbox.on(bus.TableSeated, self._open)
        self.is_broken = self.is_old_release = False
        self.opening, self.may_commit = asyncio.Event(), asyncio.Event()
        self.may_commit.set()

    async def _open(self, db, seated):
        if self.is_broken:
            raise ValueError("A fault in opening.")
        await db.execute(
            "INSERT INTO matches (id, mode, player_ids, rules_version, seated) VALUES ($1, 1, '{}', 1, '')",
            seated.table.match_id,
        )
        self.opening.set()
        await self.may_commit.wait()

    async def ReconcileTables(self, request):
        if self.is_old_release:
            raise Refused(REASON_INTERNAL, "Method not found!")
        return await TableService(self.database, self.outbox).ReconcileTables(request, None)

    async def deliver(self, table):
        seated = bus.TableSeated(table=table)
        key = event_id(seated, table.match_id)
        await self.inbox.deliver(
            Delivery(key, "TableSeated", seated.SerializeToString(), "", datetime.now(UTC))
        )
        return key

    async def discard(self, key):
        request = DiscardParkedEventRequest(event_id=key, why="It cannot be opened.")
        await ParkedEventService(self.database, self.inbox, self.outbox).DiscardParkedEvent(request, OPERATOR)

    async def publish(self, event, cause):
        async with self.database.transaction() as db:
            await self.outbox.add(db, event, cause)

    async def aborted_ids(self):
        rows = await self.database.fetch("SELECT payload FROM outbox WHERE kind = 'MatchAborted'")
        return [bus.MatchAborted.FromString(row["payload"]).table.match_id for row in rows]


@pytest.fixture
async def match(new_database):
    return MatchSide(await new_database("match"))


@pytest.fixture
def reconcile(service, match):
    service.now_ms = now_ms()
    reconciler = reconciliation.Reconciler(service.store, match)

    async def after_a_while():
        service.now_ms += reconciliation.MIN_AGE_S * 1000
        await reconciler.check_batch()

    return after_a_while


def ends_counted():
    return REGISTRY.get_sample_value("quizkeep_tables_reconciled_total", {"missed": "end"}) or 0


async def test_a_table_waits_while_its_event_may_come_and_is_aborted_once_it_is_discarded(
    service, match, reconcile
):
    ann, bob, cat = service.players(3)
    table, counted = await service.seat(ann, bob, cat), ends_counted()
    await reconcile()
    match.is_broken = True
    key = await match.deliver(table)
    await reconcile()
    assert (await ann.kind(), await match.aborted_ids()) == ("match", [])

    await match.discard(key)
    await reconcile()
    await reconcile()

    assert {(await each.place()).idle.reason for each in (ann, bob, cat)} == {lobby.IDLE_REASON_MATCH_ABORTED}
    assert (await match.aborted_ids(), ends_counted()) == ([table.match_id], counted + 1)
    await ann.queue()
    assert not service.peers.admissions[-1].previous_match_id


async def test_a_table_whose_discard_is_forgotten_is_aborted_and_cannot_be_opened_later(
    service, match, reconcile
):
    service.now_ms -= WEEK_MS
    ann, bob, cat = service.players(3)
    table = await service.seat(ann, bob, cat)

    await reconcile()
    await match.deliver(table)

    assert (await ann.kind(), await match.aborted_ids()) == ("idle", [table.match_id])
    assert not await match.database.fetch("TABLE matches")


async def test_a_table_that_is_being_opened_is_not_aborted(service, match, reconcile):
    service.now_ms -= WEEK_MS
    ann, bob, cat = service.players(3)
    table = await service.seat(ann, bob, cat)
    match.may_commit.clear()

    async with asyncio.TaskGroup() as group:
        group.create_task(match.deliver(table))
        await match.opening.wait()
        group.create_task(reconcile())
        await eventually(lambda: match.database.fetchval(WAITS_FOR_A_LOCK))
        match.may_commit.set()
    await reconcile()

    assert ((await ann.place()).match.match_id, await match.aborted_ids()) == (table.match_id, [])


@pytest.mark.parametrize(
    ("ending", "reason"),
    [
        (bus.MatchFinished, lobby.IDLE_REASON_MATCH_FINISHED),
        (bus.MatchAborted, lobby.IDLE_REASON_MATCH_ABORTED),
        (None, lobby.IDLE_REASON_UNSPECIFIED),
    ],
)
async def test_a_matchmaker_that_hears_no_event_still_follows_its_table(
    service, match, reconcile, ending, reason
):
    ann, bob, cat = service.players(3)
    table = await service.seat(ann, bob, cat)
    await match.deliver(table)
    await reconcile()
    assert (await ann.place()).match.match_id == table.match_id

    await match.publish(bus.MatchStarted(table=table, started_at_ms=5), table.match_id)
    out = bus.PlayerOut(table=table, player_id=ann.id, status=SEAT_STATUS_ELIMINATED)
    await match.publish(out, f"{table.match_id}/{ann.id}")
    await reconcile()
    assert ((await ann.place()).idle.reason, await bob.kind()) == (lobby.IDLE_REASON_ELIMINATED, "match")
    await ann.queue()
    assert service.peers.admissions[-1].previous_started_at_ms == 5

    await match.database.execute("UPDATE matches SET ended_at = now()")
    if ending:
        await match.publish(ending(table=table), table.match_id)
    await reconcile()
    assert [await each.kind() for each in (ann, bob, cat)] == ["ticket", "idle", "idle"]
    assert (await bob.place()).idle.reason == reason


async def test_every_table_has_its_turn_once_the_match_service_answers(
    service, match, reconcile, monkeypatch
):
    monkeypatch.setattr(reconciliation, "BATCH", 2)
    parties = [service.players(3) for _ in range(3)]
    for party in parties:
        await match.deliver(await service.seat(*party))

    async def sent_in_after_a_round():
        await reconcile()
        await reconcile()
        return [bool((await party[0].place()).match.match_id) for party in parties]

    match.is_old_release = True
    assert await sent_in_after_a_round() == [False] * 3
    match.is_old_release = False
    assert await sent_in_after_a_round() == [True] * 3
