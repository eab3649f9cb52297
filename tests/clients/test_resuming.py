"""A connection can be lost at any moment, and the client resumes without losing anything."""

import asyncio
import contextlib
import random

from chaos.stack.tcp_proxy import TcpProxy
from quizkeep.api.game.v1.event_pb2 import OUTAGE_CAUSE_CONNECTIONS_LOST
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.api.game.v1.view_pb2 import View
from quizkeep.api.match.v1 import match_pb2 as pb
from quizkeep.api.match.v1.match_pb2_grpc import MatchServiceStub
from quizkeep.client import Player, advance
from quizkeep.client.guessing import guess, guess_to_the_end
from tests.support.live_table import TRANSPORTS, each_transport, read_log, seated
from tests.support.stack import eventually, new_id
from tests.support.two_way import joined


@contextlib.asynccontextmanager
async def stream(stack, player, match_id, after, way):
    """An open stream, which is cut when the block ends."""
    if way != "watch":
        async with joined(
            stack.url, way, player.session.access_token, match_id, after_sequence=after
        ) as call:
            yield call
        return
    call = MatchServiceStub(player.channel).Watch(pb.WatchRequest(match_id=match_id, after_sequence=after))
    try:
        yield call
    finally:
        call.cancel()


def events(updates, kind):
    return [getattr(event, kind) for update in updates for event in update.events if event.HasField(kind)]


def met_an_outage(view, updates):
    """Whether the clock has stood still at any time since the view's prompt opened."""
    resumptions = events(updates, "clock_resumed")
    return view.HasField("clock_stopped") or any(
        each.from_ms > view.prompt.opened_at_ms for each in resumptions
    )


@each_transport
async def test_a_stream_cut_after_every_message_resumes_with_no_gap_no_repeat_and_the_same_time_left(
    stack, transport
):
    async with seated(stack.url, MODE_ONE_ON_ONE) as ((player, rival), match_id):
        stub, chance = MatchServiceStub(player.channel), random.Random(1)
        view, updates, moved_on, extra_ms = View(), [], 0, set()
        async with rival.play(match_id) as uncut:
            guessing = asyncio.create_task(guess_to_the_end(uncut, chance))
            while not view.HasField("finished"):
                async with stream(stack, player, match_id, view.sequence, transport) as call:
                    message = await call.read()
                view.seat = message.heartbeat.seat
                updates += message.updates
                for update in message.updates:
                    advance(view, update)
                if view.seat in view.prompt.seats and view.prompt.id > moved_on:
                    # The match waits for this seat, so a snapshot taken after the cut shows the same prompt.
                    async with stream(stack, player, match_id, None, transport) as call:
                        fresh = await call.read()
                    assert (fresh.snapshot.prompt, fresh.snapshot.deadline_ms) == (
                        view.prompt,
                        view.deadline_ms,
                    )
                    assert fresh.snapshot.holdings == view.holdings
                    assert view.prompt.opened_at_ms <= fresh.heartbeat.server_time_ms < view.deadline_ms
                    if not met_an_outage(view, updates):
                        extra_ms.add(view.deadline_ms - view.prompt.opened_at_ms - view.prompt.timer_ms)
                    await stub.Act(pb.ActRequest(match_id=match_id, move=guess(view.prompt, chance)))
                    moved_on = view.prompt.id
            await guessing

        assert [update.sequence for update in updates] == list(range(1, uncut.view.sequence + 1))
        assert view == (await stub.GetView(pb.GetViewRequest(match_id=match_id))).view
        async with stream(stack, player, match_id, 0, transport) as call:
            assert list((await call.read()).updates) == updates
    # Only a stall of the service gives time back, and only to the prompts that it met.
    assert extra_ms == {0}
    assert OUTAGE_CAUSE_CONNECTIONS_LOST not in {stop.cause for stop in events(updates, "clock_stopped")}


async def test_a_stream_can_resume_after_any_update_at_all(stack):
    async with seated(stack.url, MODE_ONE_ON_ONE) as ((player, rival), match_id):
        updates = []
        async with player.play(match_id, on_update=updates.append) as match, rival.play(match_id) as rivals:
            await asyncio.gather(guess_to_the_end(match), guess_to_the_end(rivals))

        for seen in range(len(updates) + 1):
            async with stream(stack, player, match_id, seen, list(TRANSPORTS)[seen % 3]) as call:
                message = await call.read()
            assert (list(message.updates), message.end) == (updates[seen:], pb.END_MATCH_OVER)


def presence(log, seat):
    changes = [
        event.presence_changed
        for entry in log
        for event in entry.events
        if event.HasField("presence_changed")
    ]
    return [change.connected for change in changes if change.seat == seat]


@each_transport
async def test_an_app_started_afresh_finds_its_match_and_the_end_of_its_old_stream_is_no_absence(
    stack, transport
):
    device_secret = new_id()
    async with contextlib.AsyncExitStack() as exits:
        enter = exits.enter_async_context
        rival = await enter(Player.guest(stack.url))
        async with TcpProxy(stack.process("gateway").port) as proxy:
            async with Player.guest(proxy.url, device_secret=device_secret) as old_app:
                await rival.join_room((await old_app.open_room(MODE_ONE_ON_ONE)).code)
                match_id, _ = await asyncio.gather(old_app.next_match(), rival.next_match())
                rivals = await enter(rival.play(match_id))
                async with old_app.play(match_id, **TRANSPORTS[transport]) as old:
                    await old.until(lambda view: view.prompt.id)
                    await old.move(old.view.prompt, number=1848)
                    exits.enter_context(proxy.silenced())  # As a phone's connection dies: without closing.

            app = await enter(Player.guest(stack.url, device_secret=device_secret))
            match = await enter(app.play(await app.next_match(), **TRANSPORTS[transport]))
            assert (match.id, match.view.seat) == (match_id, old.view.seat)
            assert (match.view.prompt.question, match.view.own_answer.number) == (
                old.view.prompt.question,
                1848,
            )

        # The old connection has now closed, and the rest of the match gives the server time to hear of it.
        await asyncio.gather(guess_to_the_end(match), guess_to_the_end(rivals))

    assert match.view.finished.reached_war
    assert presence(await read_log(stack, match_id), match.view.seat) == [True]


@each_transport
async def test_a_player_whose_only_stream_ends_is_absent(stack, transport):
    async with seated(stack.url, MODE_ONE_ON_ONE) as ((player, rival), match_id), rival.play(match_id):
        async with player.play(match_id, **TRANSPORTS[transport]) as match:
            await match.until(lambda view: view.prompt.id)

        async def is_absent():
            return presence(await read_log(stack, match_id), match.view.seat) == [True, False]

        await eventually(is_absent)
