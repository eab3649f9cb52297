from quizkeep.api.bus.v1.table_pb2 import MatchFinished
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE as DUEL
from quizkeep.runtime.rpc.errors import try_again
from tests.support.refusals import refused


async def inviters(player):
    return [invitation.from_player_id for invitation in (await player.place()).invitations]


async def test_a_block_hides_an_invitation_from_that_player_or_to_their_room(service):
    ann, bob, cat, dan, eve = service.players(5)
    for host, guests in (bob, []), (cat, [dan]), (eve, []):
        service.befriend(ann, host)
        service.now_ms += 1
        await host.Invite(code=await host.host(*guests), player_id=ann.id)
    assert await inviters(ann) == [eve.id, cat.id, bob.id]

    service.block(ann, bob)
    service.block(ann, dan)

    assert await inviters(ann) == [eve.id]


async def test_a_rematch_is_not_offered_once_a_blocked_player_has_asked_for_it(service):
    ann, bob, cat = service.players(3)
    table = await service.seat(ann, bob, cat)
    await service.handle(MatchFinished(table=table))
    service.block(ann, bob)

    await bob.AcceptRematch(match_id=table.match_id)

    assert not (await ann.place()).HasField("rematch")
    assert (await cat.place()).rematch.accepted_ids == [bob.id]


async def test_without_accounts_a_player_is_told_their_place_and_no_offer(service):
    async def unavailable(request):
        raise try_again()

    ann, bob = service.players(2)
    service.befriend(ann, bob)
    await bob.Invite(code=await bob.host(), player_id=ann.id)
    await ann.queue()

    service.peers.GetRelations = unavailable

    assert (await ann.kind(), await inviters(ann)) == ("ticket", [])


async def test_a_friend_who_declines_can_be_invited_three_times_and_can_still_join(service):
    ann, bob = service.players(2)
    service.befriend(ann, bob)
    code = await ann.host(mode=DUEL)
    for _ in range(3):
        for _retry in range(2):
            assert (await ann.Invite(code=code, player_id=bob.id)).room.invited_ids == [bob.id]
        assert await inviters(bob) == [ann.id]
        await bob.DeclineInvitation(code=code)

    with refused("INVITATION_DECLINED"):
        await ann.Invite(code=code, player_id=bob.id)

    assert await inviters(bob) == []
    await bob.JoinRoom(code=code, language="en")
