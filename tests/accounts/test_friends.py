import asyncio
import base64

import pytest

from quizkeep.api.accounts.v1.friends_pb2 import FRIEND_STATUS_RECEIVED, FriendStatus
from quizkeep.api.accounts.v1.relations_pb2 import GetRelationsRequest, ListBlockedRequest
from quizkeep.api.accounts.v1.relations_pb2_grpc import RelationsServiceStub
from tests.support.refusals import refused
from tests.support.stack import new_id


@pytest.fixture
async def ann(anyone):
    return await anyone.guest("Ann")


@pytest.fixture
async def bob(anyone):
    return await anyone.guest("Bob")


async def listed(player):
    friends = (await player.ListFriends()).friends
    return [(each.name, FriendStatus.Name(each.status).removeprefix("FRIEND_STATUS_")) for each in friends]


async def relations(stack, player_id):
    async with stack.inner_channel("accounts") as channel:
        reply = await RelationsServiceStub(channel).GetRelations(GetRelationsRequest(player_id=player_id))
        request = ListBlockedRequest(player_ids=[player_id, "00000000-0000-4000-8000-000000000000"])
        (blocks,) = (await RelationsServiceStub(channel).ListBlocked(request)).players
    assert (blocks.player_id, set(blocks.blocked_ids)) == (player_id, set(reply.blocked_ids))
    return {"friends": list(reply.friend_ids), "blocked": list(reply.blocked_ids)}


async def befriend(one, other):
    await one.AddFriend(player_id=other.id)
    await other.AddFriend(player_id=one.id)


async def test_a_request_becomes_a_friendship_only_when_the_other_agrees(stack, ann, bob):
    code = (await bob.account()).friend_code
    for _ in range(2):
        await ann.AddFriend(friend_code=code.lower().replace("-", " "))

    assert (await listed(ann), await listed(bob)) == ([("Bob", "SENT")], [("Ann", "RECEIVED")])
    assert (await bob.StayOnline()).requests_waiting == 1
    assert (await relations(stack, ann.id))["friends"] == []

    await bob.AddFriend(player_id=ann.id)

    assert (await listed(ann), await listed(bob)) == ([("Bob", "FRIENDS")], [("Ann", "FRIENDS")])
    assert (await relations(stack, ann.id))["friends"] == [bob.id]


async def test_two_who_ask_each_other_at_once_are_friends(ann, bob):
    await asyncio.gather(ann.AddFriend(player_id=bob.id), bob.AddFriend(player_id=ann.id))

    assert await listed(ann) == [("Bob", "FRIENDS")]


async def test_either_friend_can_end_it_for_both(ann, bob):
    await befriend(ann, bob)

    for _ in range(2):
        await bob.RemoveFriend(player_id=ann.id)

    assert await listed(ann) == await listed(bob) == []


async def test_only_friends_see_who_is_online(stack, ann, bob):
    async def seen_online():
        return (await ann.ListFriends()).friends[0].online

    await ann.AddFriend(player_id=bob.id)
    assert not await seen_online()
    await bob.AddFriend(player_id=ann.id)
    assert await seen_online()

    async with stack.database() as db:
        await db.execute(
            "UPDATE accounts.players SET last_seen_at = now() - interval '91 s' WHERE id = $1", bob.id
        )
    assert not await seen_online()
    await bob.StayOnline()
    assert await seen_online()


async def test_a_block_ends_a_friendship_and_keeps_both_apart_without_telling(stack, ann, bob):
    await befriend(ann, bob)

    await ann.BlockPlayer(player_id=bob.id)
    await bob.AddFriend(player_id=ann.id)

    assert (await listed(ann), await listed(bob)) == ([], [("Ann", "SENT")])
    assert (await ann.StayOnline()).requests_waiting == 0
    assert await relations(stack, ann.id) == {"friends": [], "blocked": [bob.id]}
    assert await relations(stack, bob.id) == {"friends": [], "blocked": [ann.id]}
    assert [each.name for each in (await ann.ListBlocks()).players] == ["Bob"]
    assert not (await bob.ListBlocks()).players
    with refused("PLAYER_BLOCKED"):
        await ann.AddFriend(player_id=bob.id)


async def test_only_the_blocker_can_lift_a_block(stack, ann, bob):
    await ann.BlockPlayer(player_id=bob.id)

    await bob.UnblockPlayer(player_id=ann.id)
    assert (await relations(stack, bob.id))["blocked"] == [ann.id]
    await ann.UnblockPlayer(player_id=bob.id)
    assert (await relations(stack, bob.id))["blocked"] == []


async def test_friends_come_in_pages_that_miss_nobody(anyone, ann, bob):
    askers = [await anyone.guest(f"Asker {number}") for number in range(5)]
    await ann.AddFriend(player_id=bob.id)
    for asker in askers:
        await asker.AddFriend(player_id=ann.id)

    pages, token = [], ""
    while token or not pages:
        page = await ann.ListFriends(status=FRIEND_STATUS_RECEIVED, page_size=2, page_token=token)
        pages.append([friend.name[-1] for friend in page.friends])
        token = page.next_page_token

    assert pages == [["0", "1"], ["2", "3"], ["4"]]


@pytest.mark.parametrize("key", ["nonsense", '["x", "y"]', '["2020-01-01", "y"]', '["2020-01-01", "abcd"]'])
async def test_a_made_up_page_token_is_refused(ann, key):
    with refused("INVALID_ARGUMENT"):
        await ann.ListFriends(page_token=base64.urlsafe_b64encode(key.encode()).decode())


async def test_a_friend_must_be_another_real_player(stack, ann):
    for nobody in ({"player_id": new_id()}, {"friend_code": "ZZZZ-ZZZ"}):
        with refused("PLAYER_NOT_FOUND"):
            await ann.AddFriend(**nobody)
    for nonsense in ({"player_id": ann.id.upper()}, {"player_id": "' OR true"}, {}):
        with refused("INVALID_ARGUMENT"):
            await ann.AddFriend(**nonsense)
    with refused("PLAYER_NOT_FOUND"):
        await relations(stack, new_id())


async def test_profiles_give_the_current_names_of_players_alone(ann, bob, support):
    await bob.UpdateAccount(name="Богдан")

    for reader in (ann, support):
        reply = await reader.BatchGetProfiles(player_ids=[bob.id, "", "bot-1", new_id(), ann.id, bob.id])
        assert [(each.player_id, each.name) for each in reply.profiles] == [
            (bob.id, "Богдан"),
            (ann.id, "Ann"),
        ]
    with refused("INVALID_ARGUMENT"):
        await ann.BatchGetProfiles(player_ids=[bob.id] * 101)


async def test_a_refused_update_changes_nothing(ann):
    with refused("INVALID_ARGUMENT"):
        await ann.UpdateAccount(name="Anna", language="Klingon!")
    with refused("NAME_NOT_ALLOWED"):
        await ann.UpdateAccount(name="4dmin", language="ro")

    account = await ann.account()
    assert (account.name, account.language) == ("Ann", "en")
