"""The ways to a table on the real stack, with two matchmakers behind the gateway."""

import asyncio
import contextlib
from collections import Counter
from functools import partial
from pathlib import Path

import pytest

from quizkeep.api.bus.v1.table_pb2 import MatchAborted
from quizkeep.api.common.v1.access_pb2 import ROLE_OPERATOR, ROLE_SUPPORT
from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_LEFT
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE, MODE_SHORT, ORIGIN_ROOM
from quizkeep.api.matchmaker.v1.lobby_pb2 import IDLE_REASON_ABSENT, IDLE_REASON_MATCH_ABORTED
from quizkeep.client import Player
from quizkeep.client.guessing import guess_to_the_end
from quizkeep.runtime.bus.outbox import event_id
from quizkeep.runtime.clock import now_ms
from tests.accounts.callers import call_by_name, staff
from tests.matchmaker.harness import Moves
from tests.support.live_table import table
from tests.support.refusals import outcome, refused
from tests.support.stack import LONG_TIMERS, Stack, eventually, new_id

DUEL = {"mode": MODE_ONE_ON_ONE, "decline_bots": True}


@pytest.fixture(scope="module")
def stack(new_stack_folder, tmp_path_factory):
    """Bots come, and absent players are dropped, after a second. Presence outlasts any reconnection."""
    rules = tmp_path_factory.mktemp("rules") / "rules.toml"
    long_timers = Path(LONG_TIMERS["QUIZKEEP_RULES_FILE"]).read_text()
    rules.write_text(long_timers.replace("[timers]", "[timers]\nabsence_ms = 1000"))
    with Stack(
        new_stack_folder(),
        "--replicas=matchmaker=2",
        QUIZKEEP_RULES_FILE=str(rules),
        QUIZKEEP_BOT_FILL_S="1",
        QUIZKEEP_TICKET_GRACE_S="1",
        QUIZKEEP_PRESENCE_S="60",
    ) as stack:
        yield stack


class Guest(Moves):
    """A player of the SDK, who also makes any call by its name."""

    def __init__(self, app):
        self.app, self.id = app, app.id

    def __getattr__(self, name):
        return partial(call_by_name, self.app.channel, name)


@pytest.fixture
async def guests(stack):
    """Signs in that many players, and takes them out of the queue after the test."""
    async with contextlib.AsyncExitStack() as exits:

        async def sign_in(count, **fields):
            apps = (exits.enter_async_context(Player.guest(stack.url, **fields)) for _ in range(count))
            return [Guest(app) for app in await asyncio.gather(*apps)]

        yield sign_in
    async with stack.database() as admin:
        await admin.execute("DELETE FROM matchmaker.places WHERE ticket_id IS NOT NULL")


async def tables_of(stack, *players):
    """Return every table at which each of them was ever seated."""
    async with stack.database() as admin:
        query = "SELECT array(SELECT match_id::text FROM matchmaker.seats WHERE player_id = $1)"
        return [await admin.fetchval(query, player.id) for player in players]


async def test_one_account_that_queues_ten_times_from_two_devices_gets_one_ticket_and_one_seat(stack, guests):
    phone, tablet = await guests(2, device_secret=new_id())
    [rival] = await guests(1)

    places = await asyncio.gather(*(device.queue(**DUEL) for device in [phone, tablet] * 5))
    match_id = await rival.app.queue(**DUEL)

    assert len({place.ticket.ticket_id for place in places}) == 1
    assert await phone.app.next_match() == await tablet.app.next_match() == match_id
    assert await tables_of(stack, phone, rival) == [[match_id], [match_id]]
    with refused("ALREADY_SEATED"):
        await tablet.queue(**DUEL)


@pytest.mark.parametrize("head_start", ["queue", "room", "neither"])
async def test_a_queue_and_a_room_that_fill_together_give_one_match_for_one_life(stack, guests, head_start):
    player, stranger, friend = await guests(3)
    await stranger.queue(**DUEL)
    code = await friend.host(mode=MODE_ONE_ON_ONE)
    ways = {"queue": lambda: player.queue(**DUEL), "room": lambda: player.JoinRoom(code=code, language="en")}

    if head_start in ways:
        await ways[head_start]()
    outcomes = await asyncio.gather(*(outcome(way()) for name, way in ways.items() if name != head_start))

    assert sorted(outcomes) == ["ALREADY_SEATED"] + ["OK"] * (head_start == "neither")
    rival = friend if await player.kind() == "room" else stranger
    match_id, _ = await asyncio.gather(player.app.next_match(), rival.app.next_match())
    async with player.app.play(match_id) as ours, rival.app.play(match_id) as theirs:
        await ours.until(lambda view: view.prompt.id)
        await theirs.resign()

    async def is_paid():
        return (await player.GetProgress()).progress.matches_played

    await eventually(is_paid)
    assert (await player.GetProgress()).progress.lives.count == 4
    assert await tables_of(stack, player) == [[match_id]]


async def test_a_host_who_signs_out_everywhere_leaves_the_room(guests):
    host, friend = await guests(2)
    await host.host(friend)

    await host.SignOut(everywhere=True)

    async def is_host():
        return (await friend.place()).room.host_id == friend.id

    await eventually(is_host)


async def test_a_player_of_british_english_is_seated_with_a_player_of_english(stack, guests):
    ann, bob = await guests(2)

    assert (await ann.queue(language="en-GB", **DUEL)).ticket.language == "en"

    assert await bob.app.queue(**DUEL) == await ann.app.next_match()


async def test_a_table_that_was_discarded_long_ago_frees_its_player_and_costs_no_life(stack, guests):
    [player] = await guests(1)
    match_id = new_id()
    await player.LeaveQueue()
    async with stack.database() as admin:
        await admin.execute(
            "WITH the_table AS (INSERT INTO matchmaker.tables VALUES ($1, $3, $4, '{0, 1}', NULL, 0)),"
            " its_seat AS (INSERT INTO matchmaker.seats VALUES ($1, $2, 'en'))"
            " INSERT INTO matchmaker.places VALUES ($2, NULL, NULL, $1, $3, 'en', '', 0, 0, 0)",
            *(match_id, player.id, MODE_ONE_ON_ONE, ORIGIN_ROOM),
        )

        async def is_freed():
            return (await player.place()).idle.reason == IDLE_REASON_MATCH_ABORTED

        await eventually(is_freed)
        settled = "SELECT true FROM progression.inbox WHERE event_id = $1"
        await eventually(lambda: admin.fetchval(settled, event_id(MatchAborted(), match_id)))
    assert (await player.GetProgress()).progress.lives.count == 5


async def test_a_cancelled_search_whose_request_arrives_again_makes_no_ticket(guests):
    [player] = await guests(1)
    await player.queue(request_id="sent twice", **DUEL)
    await player.LeaveQueue()
    await player.LeaveQueue(join_request_id="overtaken by its cancel")

    for request_id in ("sent twice", "overtaken by its cancel"):
        assert (await player.queue(request_id=request_id, **DUEL)).HasField("idle")


async def test_a_cancel_that_races_a_match_says_truly_which_of_them_won(stack, guests):
    players = await guests(24)

    async def change_mind(player, after_s):
        await player.queue(**DUEL)
        await asyncio.sleep(after_s)  # Spreads the cancels over two passes of the matchmakers.
        return (await player.LeaveQueue()).place.WhichOneof("kind")

    told = await asyncio.gather(*(change_mind(each, n / 48) for n, each in enumerate(players)))

    assert set(told) <= {"idle", "match"}
    assert [await player.kind() for player in players] == told
    tables = await tables_of(stack, *players)
    assert [len(each) for each in tables] == [int(kind == "match") for kind in told]
    assert set(Counter(match_id for each in tables for match_id in each).values()) <= {2}


async def test_a_player_who_vanishes_loses_their_ticket_and_is_seated_with_nobody(stack, guests):
    absentee, ann, bob = await guests(3)
    await absentee.queue(**DUEL)
    async with contextlib.aclosing(absentee.app.places()) as places:
        assert (await anext(places)).HasField("ticket")

    async with stack.database() as admin:  # Any call of the absentee's own would renew their presence.
        present = (
            "SELECT EXISTS (SELECT FROM matchmaker.places WHERE player_id = $1 AND present_until_ms > $2)"
        )
        await eventually(lambda: admin.fetchval(f"SELECT NOT ({present})", absentee.id, now_ms()))
        ours, theirs = await asyncio.gather(ann.app.queue(**DUEL), bob.app.queue(**DUEL))
        await eventually(lambda: admin.fetchval(f"SELECT NOT ({present})", absentee.id, 0))

    assert ours == theirs
    assert (await absentee.place()).idle.reason == IDLE_REASON_ABSENT
    assert await tables_of(stack, absentee) == [[]]


async def test_of_ten_who_race_for_two_seats_two_get_in_and_eight_are_told_that_it_is_full(guests):
    host, *racers = await guests(11)
    code = await host.host()

    outcomes = await asyncio.gather(*(outcome(each.JoinRoom(code=code, language="en")) for each in racers))

    assert Counter(outcomes) == {"OK": 2, "ROOM_FULL": 8}
    winners = {racer.id for racer, told in zip(racers, outcomes, strict=True) if told == "OK"}
    assert {seat.player_id for seat in (await host.place()).room.seats} == {host.id, *winners}


async def test_a_lone_player_in_the_queue_gets_a_match_with_labelled_bots(guests):
    [player] = await guests(1)

    async with player.app.play(await player.app.queue(MODE_SHORT)) as match:
        view = await match.until(lambda view: view.prompt.id)

    labels = [(seat.player_id, bool(seat.bot_level)) for seat in view.setup.seats]
    assert sorted(labels) == [("", True), ("", True), (player.id, False)]


async def test_autoplay_plays_each_mode_through_a_room(stack):
    seats = {"short": 3, "long": 3, "one_on_one": 2, "campaign": 3}

    results = await asyncio.gather(
        *(asyncio.to_thread(stack.json, "autoplay", "--room", "--mode", mode) for mode in seats)
    )

    assert {result["mode"]: len(result["standings"]) for result in results} == seats
    async with stack.database() as admin:
        origins = "SELECT array_agg(origin) FROM matchmaker.tables WHERE match_id = ANY($1)"
        assert await admin.fetchval(origins, [result["match_id"] for result in results]) == [ORIGIN_ROOM] * 4


async def test_an_invitation_arrives_live_and_leads_to_a_match_that_shows_the_hosts_castle(stack, guests):
    host, friend = await guests(2)
    await host.AddFriend(player_id=friend.id)
    await friend.AddFriend(player_id=host.id)
    castle = next(item for item in (await host.ListItems()).items if item.colour)
    await staff(stack, ROLE_SUPPORT).GrantCoins(
        player_id=host.id, coins=castle.price, why="A test", request_id=new_id()
    )
    await host.Buy(item_id=castle.item_id, price=castle.price, request_id=new_id())
    code = await host.host(mode=MODE_ONE_ON_ONE)

    async with contextlib.aclosing(friend.app.places()) as places:
        assert not (await anext(places)).invitations
        await host.Invite(code=code, player_id=friend.id)
        [invitation] = (await anext(places)).invitations
    await friend.app.join_room(invitation.code)
    match_id, _ = await asyncio.gather(friend.app.next_match(), host.app.next_match())

    async with friend.app.play(match_id) as match:
        castles = {seat.player_id: seat.castle_id for seat in match.view.setup.seats}
    assert castles == {host.id: castle.item_id, friend.id: ""}


async def test_during_maintenance_no_match_starts_and_a_running_one_finishes(stack, guests):
    [latecomer] = await guests(1)
    operator = staff(stack, ROLE_OPERATOR)
    async with table(stack, MODE_ONE_ON_ONE) as game:
        await operator.SetMaintenance(message="Back soon")
        try:
            with refused("MAINTENANCE"):
                await latecomer.queue()
            assert len(await game.finish()) == 2
        finally:
            await operator.EndMaintenance()


@pytest.mark.parametrize("transport", ["play", "socket"])
async def test_a_ban_in_mid_match_stops_calls_and_streams_within_five_seconds_and_the_others_finish(
    stack, transport
):
    async def watch_lobby(player):
        async for _ in player.places():
            watching.set()

    async with table(stack, transport=transport) as game:
        banned, watching = game.players[0], asyncio.Event()
        await game.play_until(lambda prompt: prompt.id > 3)
        streams = [watch_lobby(banned), game.matches[0].until(lambda view: False)]
        ends = asyncio.gather(*map(outcome, streams))
        await watching.wait()

        await staff(stack, ROLE_SUPPORT).BanPlayer(
            player_id=banned.id, until_ms=now_ms() + 10**6, why="A test"
        )

        async def is_shut_out(call):
            return await outcome(call()) == "BANNED"

        async with asyncio.timeout(5):
            assert await ends == ["BANNED", "BANNED"]
            for call in (Guest(banned).GetAccount, Guest(banned).GetPlace, Guest(banned).GetProgress):
                await eventually(partial(is_shut_out, call))
            assert await outcome(banned.play(game.id, two_way=False).resign()) == "BANNED"
        await asyncio.gather(*map(guess_to_the_end, game.matches[1:]))

    last = game.matches[1].view.finished.standings[-1]
    assert (last.player_id, last.status) == (banned.id, SEAT_STATUS_LEFT)


async def test_when_one_of_two_matchmakers_is_killed_each_of_300_players_is_seated_once(stack, guests):
    players = await guests(300)

    searches = [asyncio.create_task(each.app.queue(MODE_SHORT, decline_bots=True)) for each in players]
    async with stack.database() as admin:
        seated = "SELECT count(*) FROM matchmaker.seats WHERE player_id = ANY($1)"
        await eventually(lambda: admin.fetchval(seated, [player.id for player in players]))
    stack.kill("matchmaker")
    assert not all(search.done() for search in searches)
    match_ids = await asyncio.gather(*searches)

    assert Counter(Counter(match_ids).values()) == {3: 100}
    assert await tables_of(stack, *players) == [[match_id] for match_id in match_ids]
