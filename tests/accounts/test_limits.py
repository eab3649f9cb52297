"""Limits on how much work and storage one caller can cause in the accounts service."""

import asyncio
import threading

import pytest

from quizkeep.api.accounts.v1.friends_pb2 import OFFENCE_CHEATING, FriendStatus, ListFriendsRequest
from quizkeep.pack import load_pack
from quizkeep.runtime.bus.outbox import Outbox
from quizkeep_accounts.moderation import reports
from quizkeep_accounts.players import Players
from quizkeep_accounts.readable_codes import digest
from quizkeep_accounts.sign_in.hashing_queue import HashingQueue
from quizkeep_accounts.sign_in.player_sign_in import SignIn
from quizkeep_accounts.sign_in.rate_limits import NEW_PLAYERS_PER_CALL_RATE, SignInLimiter, SignInLimits
from quizkeep_accounts.sign_in.sessions import REFRESHES_PER_GRACE, SIGN_INS_PER_WINDOW, Sessions
from quizkeep_accounts.social import friends
from quizkeep_accounts.social.names import Names
from quizkeep_accounts.social.word_list import WordList
from tests.support.refusals import outcome, refused
from tests.support.stack import new_id


@pytest.fixture
async def database(new_database):
    return await new_database("accounts")


@pytest.fixture
def new_guest(database, keyring):
    async def sign_in(network="192.0.2.1", device_secret="", name="", calls_per_s=0):
        sessions = Sessions(database, Outbox(database), keyring, authorizer=None)
        limiter = SignInLimiter(database, SignInLimits(calls_per_address_per_s=calls_per_s))
        service = SignIn(database, Players(database, Names(load_pack(), WordList([]))), sessions, limiter)
        return (await service.as_guest(device_secret or new_id(), name, "en", network)).player_id

    return sign_in


async def test_an_address_makes_only_so_many_new_players_and_its_old_ones_still_sign_in(new_guest):
    devices = [new_id() for _ in range(NEW_PLAYERS_PER_CALL_RATE)]
    for device in devices:
        await new_guest(device_secret=device, calls_per_s=1)

    with refused("RATE_LIMITED"):
        await new_guest(calls_per_s=1)
    assert await outcome(new_guest(device_secret=devices[0], calls_per_s=1)) == "OK"
    assert await outcome(new_guest("192.0.2.2", calls_per_s=1)) == "OK"
    assert await outcome(new_guest(calls_per_s=0)) == "OK"


async def test_a_player_signs_in_only_so_often_but_can_always_recover(stack, anyone, support):
    ann = await anyone.guest()
    async with stack.database() as db:
        await db.execute(
            "UPDATE accounts.attempts SET count = $2 WHERE key = $1",
            digest(f"sign-ins of {ann.id}"),
            SIGN_INS_PER_WINDOW - 1,
        )

    assert [await outcome(anyone.guest(device_secret=ann.device_secret)) for _ in range(2)] == [
        "OK",
        "RATE_LIMITED",
    ]
    assert await outcome(anyone.Refresh(refresh_token=ann.refresh_token)) == "OK"
    code = (await support.IssueRecoveryCode(player_id=ann.id, why="Taken over")).code
    assert await outcome(anyone.Recover(code=code, device_secret=new_id())) == "OK"


async def test_a_session_that_is_refreshed_too_often_waits_and_then_goes_on(stack, anyone):
    ann = await anyone.guest()
    token = ann.refresh_token
    for _ in range(REFRESHES_PER_GRACE + 1):
        token = (await anyone.Refresh(refresh_token=token)).session.refresh_token

    async def end_grace(at):
        async with stack.database() as db:
            await db.execute(
                f"UPDATE accounts.refresh_tokens SET stale_at = {at} FROM accounts.sessions"
                " WHERE id = session_id AND player_id = $1 AND stale_at IS NOT NULL",
                ann.id,
            )

    await end_grace("now() + interval '1 hour'")
    assert await outcome(anyone.Refresh(refresh_token=token)) == "RATE_LIMITED"
    await end_grace("now()")
    assert await outcome(anyone.Refresh(refresh_token=token)) == "OK"


async def test_a_flood_of_friend_requests_keeps_only_the_newest_and_removes_no_friend(database, new_guest):
    lists = friends.Friends(database, max_friends=2, max_blocks=2, max_requests=2)
    ann, old_friend, new_friend = [await new_guest(name=name) for name in ("Ann", "Old", "New")]
    await lists.add(old_friend, ann)
    await lists.add(ann, old_friend)

    for number in range(5):
        await lists.add(await new_guest(name=f"Stranger {number}"), ann)
    await lists.add(new_friend, ann)
    await lists.add(ann, new_friend)

    listed = (await lists.page(ann, ListFriendsRequest())).friends
    assert [(each.name, FriendStatus.Name(each.status)) for each in listed] == [
        ("Old", "FRIEND_STATUS_FRIENDS"),
        ("Stranger 4", "FRIEND_STATUS_RECEIVED"),
        ("New", "FRIEND_STATUS_FRIENDS"),
    ]


async def test_the_requests_of_blocked_players_make_room_first(database, new_guest):
    lists = friends.Friends(database, max_friends=2, max_blocks=5, max_requests=2)
    ann, bob = await new_guest(), await new_guest()
    await lists.add(bob, ann)

    for _ in range(3):
        await lists.block(ann, pest := await new_guest())
        await lists.add(pest, ann)

    assert [each.player_id for each in (await lists.page(ann, ListFriendsRequest())).friends] == [bob]


async def test_the_matchmaker_is_told_all_of_a_players_blocks_and_the_latest_blockers(
    database, new_guest, monkeypatch
):
    monkeypatch.setattr(friends, "MAX_BLOCKERS", 2)
    lists = friends.Friends(database, max_friends=2, max_blocks=5, max_requests=2)
    ann, *others = [await new_guest() for _ in range(7)]
    for blocked, blocker in zip(others[:3], others[3:], strict=True):
        await lists.block(ann, blocked)
        await lists.block(blocker, ann)

    assert set((await lists.relations(ann)).blocked_ids) == set(others) - {others[3]}


async def test_only_so_many_reports_of_one_player_wait_for_support(database, new_guest, monkeypatch):
    monkeypatch.setattr(reports, "MAX_OPEN_REPORTS", 1)
    queue, ann = reports.Reports(database, Outbox(database)), await new_guest()

    async def report():
        return await queue.file(
            ann, reports.ReportPlayerRequest(player_id=await new_guest(), offence=OFFENCE_CHEATING)
        )

    first = await report()
    assert await outcome(report()) == "RATE_LIMITED"
    await queue.close(new_id(), first, upheld=False, why="Fair play")
    assert await outcome(report()) == "OK"


async def test_a_flood_of_passwords_from_one_address_holds_up_no_other():
    queue, done = HashingQueue(max_per_address=3, max_addresses=2), threading.Event()
    waiting = [asyncio.create_task(queue.run("flood", done.wait)) for _ in range(3)]
    try:
        await asyncio.sleep(0)
        assert await outcome(queue.run("flood", int)) == "RATE_LIMITED"
        assert await outcome(asyncio.wait_for(queue.run("home", int), 30)) == "OK"

        waiting.append(asyncio.create_task(queue.run("school", done.wait)))
        await asyncio.sleep(0)
        assert await outcome(queue.run("home", int)) == "TRY_AGAIN"
    finally:
        done.set()
    await asyncio.gather(*waiting)
    assert await outcome(queue.run("flood", int)) == "OK"
