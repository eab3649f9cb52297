"""Two transactions queue for one player. If the second held a row that the first needs next, they would deadlock."""

import asyncio

from quizkeep.api.bus.v1.account_pb2 import PlayerErased
from quizkeep.api.bus.v1.table_pb2 import MatchFinished, MatchStarted, PlayerOut
from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_ELIMINATED
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE as DUEL
from tests.accounts.callers import refused
from tests.matchmaker.harness import WAITS_FOR_A_LOCK
from tests.stack import eventually


def in_lock_order(world):
    return sorted(world.players(2), key=lambda player: player.id)


async def queue_for(world, player, *works):
    async def all_wait():
        return await world.database.fetchval(WAITS_FOR_A_LOCK) == len(tasks)

    tasks = []
    async with world.database.transaction() as db:
        await db.execute("SELECT FROM players WHERE player_id = $1 FOR UPDATE", player.id)
        for work in works:
            tasks.append(asyncio.create_task(work))
            await eventually(all_wait)
    await asyncio.gather(*tasks)


async def test_two_eliminated_players_confirm_a_room_as_their_old_match_ends(world):
    low, high = in_lock_order(world)
    old = await world.seat(low, high, *world.players(1))
    await world.hear(
        *(PlayerOut(table=old, player_id=each.id, status=SEAT_STATUS_ELIMINATED) for each in (low, high))
    )
    code = await low.host(high, mode=DUEL)
    await low.Confirm(code=code)

    await queue_for(world, low, world.hear(MatchFinished(table=old)), high.Confirm(code=code))

    assert (await low.kind(), await high.kind()) == ("match", "match")


async def test_a_rematch_is_accepted_as_a_late_event_of_an_older_match_comes(world):
    low, high = in_lock_order(world)
    for _ in range(2):
        await world.hear(MatchFinished(table=await world.seat(low, high, mode=DUEL)))
    older, last = await world.tables()
    await low.AcceptRematch(match_id=last.match_id)

    await queue_for(
        world, low, world.hear(MatchStarted(table=older)), high.AcceptRematch(match_id=last.match_id)
    )

    assert (await low.kind(), await high.kind()) == ("match", "match")


async def test_a_removed_guest_is_erased_as_they_try_the_room_again(world):
    ann, bob = world.players(2)
    code = await ann.host(bob)
    await ann.RemovePlayer(code=code, player_id=bob.id)

    with refused("TOKEN_REVOKED"):
        await queue_for(
            world, bob, world.hear(PlayerErased(player_id=bob.id)), bob.JoinRoom(code=code, language="en")
        )

    assert await world.database.fetchval("SELECT removed_ids FROM rooms") == []
