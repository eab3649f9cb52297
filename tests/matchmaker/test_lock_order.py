"""Two transactions wait for one player. If the second held a row that the first needs next, they would deadlock."""

import asyncio

from quizkeep.api.bus.v1.account_pb2 import PlayerErased
from quizkeep.api.bus.v1.table_pb2 import MatchFinished, MatchStarted, PlayerOut
from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_ELIMINATED
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE as DUEL
from tests.matchmaker.harness import WAITS_FOR_A_LOCK
from tests.support.refusals import refused
from tests.support.stack import eventually


def in_lock_order(service):
    return sorted(service.players(2), key=lambda player: player.id)


async def run_behind_lock(service, player, *works):
    async def all_wait():
        return await service.database.fetchval(WAITS_FOR_A_LOCK) == len(tasks)

    tasks = []
    async with service.database.transaction() as db:
        await db.execute("SELECT FROM players WHERE player_id = $1 FOR UPDATE", player.id)
        for work in works:
            tasks.append(asyncio.create_task(work))
            await eventually(all_wait)
    await asyncio.gather(*tasks)


async def test_two_eliminated_players_confirm_a_room_as_their_old_match_ends(service):
    low, high = in_lock_order(service)
    old = await service.seat(low, high, *service.players(1))
    await service.handle(
        *(PlayerOut(table=old, player_id=each.id, status=SEAT_STATUS_ELIMINATED) for each in (low, high))
    )
    code = await low.host(high, mode=DUEL)
    await low.Confirm(code=code)

    await run_behind_lock(service, low, service.handle(MatchFinished(table=old)), high.Confirm(code=code))

    assert (await low.kind(), await high.kind()) == ("match", "match")


async def test_a_rematch_is_accepted_as_a_late_event_of_an_older_match_comes(service):
    low, high = in_lock_order(service)
    for _ in range(2):
        await service.handle(MatchFinished(table=await service.seat(low, high, mode=DUEL)))
    older, last = await service.tables()
    await low.AcceptRematch(match_id=last.match_id)

    await run_behind_lock(
        service, low, service.handle(MatchStarted(table=older)), high.AcceptRematch(match_id=last.match_id)
    )

    assert (await low.kind(), await high.kind()) == ("match", "match")


async def test_a_removed_guest_is_erased_as_they_try_the_room_again(service):
    ann, bob = service.players(2)
    code = await ann.host(bob)
    await ann.RemovePlayer(code=code, player_id=bob.id)

    with refused("TOKEN_REVOKED"):
        await run_behind_lock(
            service,
            bob,
            service.handle(PlayerErased(player_id=bob.id)),
            bob.JoinRoom(code=code, language="en"),
        )

    assert await service.database.fetchval("SELECT removed_ids FROM rooms") == []
