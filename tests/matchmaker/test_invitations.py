from quizkeep.api.bus.v1.table_pb2 import MatchFinished
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE as DUEL
from quizkeep.runtime.faults import try_again
from quizkeep_matchmaker.rooms import invitations
from tests.accounts.callers import refused


async def inviters(player):
    return [invitation.from_player_id for invitation in (await player.place()).invitations]


async def test_a_block_hides_an_invitation_from_that_player_or_to_their_room(world):
    ann, bob, cat, dan, eve = world.players(5)
    for host, guests in (bob, []), (cat, [dan]), (eve, []):
        world.befriend(ann, host)
        world.now_ms += 1
        await host.Invite(code=await host.host(*guests), player_id=ann.id)
    assert await inviters(ann) == [eve.id, cat.id, bob.id]

    world.block(ann, bob)
    world.block(ann, dan)

    assert await inviters(ann) == [eve.id]


async def test_a_rematch_is_not_offered_once_a_blocked_player_has_asked_for_it(world):
    ann, bob, cat = world.players(3)
    table = await world.seat(ann, bob, cat)
    await world.hear(MatchFinished(table=table))
    world.block(ann, bob)

    await bob.AcceptRematch(match_id=table.match_id)

    assert not (await ann.place()).HasField("rematch")
    assert (await cat.place()).rematch.accepted_ids == [bob.id]


async def test_without_accounts_a_player_is_told_their_place_and_no_offer(world):
    async def unavailable(request):
        raise try_again()

    ann, bob = world.players(2)
    world.befriend(ann, bob)
    await bob.Invite(code=await bob.host(), player_id=ann.id)
    await ann.queue()

    world.peers.GetRelations = unavailable

    assert (await ann.kind(), await inviters(ann)) == ("ticket", [])


async def test_a_friend_who_declines_can_be_invited_three_times_and_can_still_join(world):
    ann, bob = world.players(2)
    world.befriend(ann, bob)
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


async def test_a_room_invites_only_so_many_friends(world, monkeypatch):
    monkeypatch.setattr(invitations, "MOST_FRIENDS_PER_ROOM", 2)
    ann, bob, cat, dan = world.players(4)
    code = await ann.host()
    for friend in bob, cat, dan:
        world.befriend(ann, friend)
    for friend in bob, cat, bob:
        await ann.Invite(code=code, player_id=friend.id)

    with refused("TOO_MANY_INVITATIONS"):
        await ann.Invite(code=code, player_id=dan.id)
