"""Searches and events that come together share their work, and each keeps its own outcome."""

import asyncio

import pytest

from quizkeep.api.bus.v1.account_pb2 import PlayerErased
from quizkeep.api.bus.v1.table_pb2 import MatchFinished, MatchStarted, PlayerOut
from quizkeep.api.common.v1.reason_pb2 import REASON_UNKNOWN_CALL
from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_ELIMINATED, SEAT_STATUS_LEFT
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE as DUEL
from quizkeep.api.matchmaker.v1 import lobby_pb2 as lobby
from quizkeep.refusals import Refused
from quizkeep_matchmaker import consumers
from tests.matchmaker.harness import humans, ids
from tests.matchmaker.test_lock_order import run_behind_lock
from tests.support.refusals import outcome


async def outcomes(*calls):
    return await asyncio.gather(*map(outcome, calls))


async def handle_together(service, *events):
    async with service.store.transaction() as tx:
        await consumers.BATCH_HANDLERS[type(events[0])](tx, *events)


async def test_searches_that_come_together_are_each_refused_for_their_own_reason(service):
    ann, bob, spent, german, seated, erased, gone = service.players(7)
    await seated.host()
    await service.handle(PlayerErased(player_id=erased.id))
    service.peers.out_of_lives, service.peers.thin_banks = {spent.id}, [["de"]]
    service.peers.unknown, service.peers.admissions = {gone.id}, []

    assert await outcomes(
        ann.queue(),
        spent.queue(),
        german.queue(language="de"),
        seated.queue(),
        erased.queue(),
        gone.queue(),
        bob.queue(),
    ) == ["OK", "NO_LIVES", "BANK_TOO_SMALL", "ALREADY_SEATED", "TOKEN_REVOKED", "PLAYER_NOT_FOUND", "OK"]

    assert {row[0] for row in await service.database.fetch("SELECT player_id FROM places")} == ids(
        ann, bob, seated
    )
    assert {request.player_id for request in service.peers.admissions} == ids(spent, german, gone)


async def test_one_players_searches_at_once_make_one_ticket(service):
    (ann,) = service.players(1)

    assert await outcomes(
        ann.queue(request_id="a"),
        ann.queue(request_id="a"),
        ann.queue(),
        ann.queue(DUEL),
        ann.queue(DUEL, request_id="a"),
    ) == ["OK", "OK", "OK", "ALREADY_SEATED", "REQUEST_ID_REUSED"]

    assert await service.database.fetchval("SELECT count(DISTINCT outcome) FROM requests") == 1


async def test_maintenance_refuses_a_whole_batch(service):
    service.peers.maintenance = True

    assert await outcomes(*(player.queue() for player in service.players(2))) == ["MAINTENANCE"] * 2


@pytest.mark.parametrize("unknown_calls", [[], ["AdmitMany"], ["ListBlocked"]])
async def test_ratings_and_blocks_count_even_beside_a_release_without_the_calls_for_many(
    service, unknown_calls
):
    async def unimplemented(request):
        raise Refused(REASON_UNKNOWN_CALL, "Method not found!")

    for name in unknown_calls:
        setattr(service.peers, name, unimplemented)
    ann, bob, cat, dan = players = service.players(4)
    service.peers.ratings = {ann.id: 1500, bob.id: 1500, cat.id: 1450, dan.id: 900}
    service.block(ann, bob)
    service.block(bob, cat)

    await asyncio.gather(*(player.queue(DUEL) for player in players))

    assert await service.run_pass() == 1
    assert humans((await service.tables())[0]) == ids(ann, cat)


async def test_a_batch_of_events_frees_each_player_at_their_own_table_for_their_own_reason(service):
    ann, bob, cat, dan = service.players(4)
    old = await service.seat(ann, bob, mode=DUEL)
    await service.handle(MatchFinished(table=old))
    first, second = await service.seat(ann, bob, mode=DUEL), await service.seat(cat, dan, mode=DUEL)

    await handle_together(
        service,
        PlayerOut(table=first, player_id=ann.id, status=SEAT_STATUS_LEFT, started_at_ms=2),
        PlayerOut(table=old, player_id=ann.id, status=SEAT_STATUS_LEFT, started_at_ms=1),
        PlayerOut(table=old, player_id=bob.id, status=SEAT_STATUS_ELIMINATED, started_at_ms=1),
        PlayerOut(table=second, player_id=cat.id, status=SEAT_STATUS_ELIMINATED, started_at_ms=3),
    )

    assert (await ann.place()).idle.reason == lobby.IDLE_REASON_LEFT_MATCH
    assert (await ann.place()).cool_down_until_ms == service.now_ms + 60_000
    assert (await cat.place()).idle.reason == lobby.IDLE_REASON_ELIMINATED
    assert (await bob.kind(), await dan.kind()) == ("match", "match")
    previous = dict(await service.database.fetch("SELECT player_id, previous_match_id FROM players"))
    assert (previous[bob.id], previous[dan.id]) == (first.match_id, second.match_id)


async def test_batches_in_opposite_orders_do_not_deadlock(service):
    players = sorted(service.players(4), key=lambda player: player.id)
    one, other = await service.seat(*players[:2], mode=DUEL), await service.seat(*players[2:], mode=DUEL)

    await run_behind_lock(
        service,
        players[0],
        handle_together(service, MatchStarted(table=one), MatchStarted(table=other)),
        handle_together(service, MatchFinished(table=other), MatchFinished(table=one)),
        outcomes(*(player.queue() for player in reversed(players))),
    )

    assert await service.database.fetchval("SELECT count(ended_at_ms) FROM tables") == 2
