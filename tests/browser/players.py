"""Brings the player of a page into the state that a test needs."""

import uuid

from quizkeep.api.common.v1.access_pb2 import ROLE_SUPPORT
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.api.match.v1.dispute_pb2 import GRIEVANCE_OTHER, OpenDisputeRequest
from quizkeep.api.match.v1.dispute_pb2_grpc import DisputeServiceStub
from quizkeep.api.match.v1.verdict_pb2 import GiveVerdictRequest, PreviewVerdictRequest, Ruling
from quizkeep.api.match.v1.verdict_pb2_grpc import VerdictServiceStub
from quizkeep.client import Player
from tests.accounts.callers import Caller, call_by_name, staff
from tests.support.stack import eventually, new_id

PASSWORD = "seven green towers"


async def add_email(game):
    email = f"{uuid.uuid4().hex[:8]}@example.com"
    await game.tap("nav.settings")
    await game.fill(game.messages["account.email"], email)
    await game.fill(game.messages["account.password"], PASSWORD)
    await game.page.get_by_label(game.messages["account.password"], exact=True).press("Enter")
    await game.sees_message("account.kept")
    return email


async def sign_in(game, email, password):
    await game.fill(game.messages["account.email"], email)
    await game.fill(game.messages["account.password"], password)
    await game.tap("signIn")


async def caller_of(stack, game):
    """Return a caller that acts as the page's player."""
    token = await game.page.evaluate("JSON.parse(localStorage['quizkeep.session']).accessToken")
    return Caller(stack, token, await game.player_id())


async def give_coins(stack, player_id, coins):
    await staff(stack, ROLE_SUPPORT).GrantCoins(
        request_id=new_id(), player_id=player_id, coins=coins, why="Test"
    )


async def use_up_lives(stack, player):
    """Spend every life on a match that the player resigns at once."""
    while lives := (await call_by_name(player.channel, "GetProgress")).progress.lives.count:
        code = (await player.open_room(MODE_ONE_ON_ONE)).code
        await call_by_name(player.channel, "SetBot", code=code, seat=1, bot_level="BOT_LEVEL_EASY")
        async with player.play(await player.next_match()) as match:
            await match.until(lambda view: view.prompt.id)
            await match.resign()
            await match.until(lambda view: view.HasField("finished"))

        async def is_settled(lives=lives):
            place = (await call_by_name(player.channel, "GetPlace")).place
            progress = (await call_by_name(player.channel, "GetProgress")).progress
            return place.HasField("idle") and progress.lives.count < lives

        await eventually(is_settled)


async def without_the_page(stack, game):
    """Leave the game, and return a context in which its guest plays without a browser."""
    secret = await game.page.evaluate("localStorage['quizkeep.device']")
    await game.page.goto("about:blank")
    return Player.guest(stack.url, device_secret=secret)


async def befriend(one, other):
    await one.AddFriend(player_id=other.id)
    await other.AddFriend(player_id=one.id)


async def invite(host, friend_id):
    """Open a room, invite the friend, and return the room's code."""
    code = (await host.OpenRoom(mode=MODE_ONE_ON_ONE, language="en", request_id=new_id())).room.code
    await host.Invite(code=code, player_id=friend_id)
    return code


async def beat(game, rival):
    """Win a match from the home screen, against a `Player` who resigns at the first question."""
    await rival.join_room((await game.open_room("ONE_ON_ONE")).rpartition("/")[2])
    await game.tap("room.confirm")
    async with rival.play(await rival.next_match()) as match:
        await game.move(await game.next_prompt())
        await match.resign()
    await game.sees_message("cause.FIRST_MATCH")


async def answer_dispute(stack, game, reply):
    """Dispute the match on the page, and have support reply."""
    async with stack.channel((await caller_of(stack, game)).token) as channel:
        request = OpenDisputeRequest(match_id=game.match_id(), grievance=GRIEVANCE_OTHER)
        case_id = (await DisputeServiceStub(channel).OpenDispute(request)).dispute.dispute_id
    async with stack.channel(stack.token(ROLE_SUPPORT)) as channel:
        verdicts, ruling = VerdictServiceStub(channel), Ruling(reply=reply, why="Test", coins=50)
        preview = await verdicts.PreviewVerdict(PreviewVerdictRequest(case_id=case_id, ruling=ruling))
        await verdicts.GiveVerdict(GiveVerdictRequest(verdict_id=preview.verdict.verdict_id))
