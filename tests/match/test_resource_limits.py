"""What one player can make the match service do and store."""

import asyncio
import contextlib
from unittest import mock

import pytest
import structlog

from quizkeep.api.common.v1.access_pb2 import ROLE_OPERATOR
from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE, MODE_SHORT
from quizkeep.api.match.v1.dispute_pb2 import GRIEVANCE_TIMING, OpenDisputeRequest
from quizkeep.api.match.v1.dispute_pb2_grpc import DisputeServiceStub
from quizkeep.api.match.v1.inspection_pb2 import InspectMatchRequest
from quizkeep.api.match.v1.inspection_pb2_grpc import InspectionServiceStub
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.api.match.v1.match_pb2 import (
    END_MATCH_OVER,
    END_RECONNECT,
    GetViewRequest,
    PlayResponse,
    WatchRequest,
)
from quizkeep.api.match.v1.match_pb2_grpc import MatchServiceStub
from quizkeep.api.match.v1.replay_pb2 import GetReplayRequest
from quizkeep.api.match.v1.replay_pb2_grpc import ReplayServiceStub
from quizkeep.client import Player
from quizkeep.game import rules
from quizkeep.game.replay import views
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.auth.rate_limit import RateLimiter
from quizkeep.runtime.auth.tokens import Claims
from quizkeep_match import long_log_reads
from quizkeep_match.consumers import FailedDraws
from quizkeep_match.live.feed import MAX_STREAMS_PER_SEAT, Feed
from quizkeep_match.live.presence import LOGGED_DISCONNECTIONS, Presence
from tests.replay.records import played
from tests.support.live_table import read_log, seated
from tests.support.refusals import refusal
from tests.support.stack import eventually


def caller(player_id, allowance=None):
    return Caller(Claims(player_id, frozenset(), "", 0, 0), {}, allowance)


class Seat:
    """Seat 0 of a match whose rules log only a change of presence."""

    def __init__(self, earlier=(), absence_ms=60_000):
        self.logged = []
        self.presence = Presence(earlier, absence_ms, self.submit)

    def submit(self, command):
        kind = command.WhichOneof("kind")
        if kind != (self.logged or ["disconnect"])[-1]:
            self.logged.append(kind)
            return Entry(command=command)
        return None

    def reconnect(self, times):
        for _ in range(times):
            self.presence.connected(0)
            self.presence.disconnected(0)


async def test_a_seat_that_reconnects_without_end_stops_filling_the_log_and_counts_as_connected():
    seat = Seat()

    seat.reconnect(1000)

    assert seat.logged == ["connect", "disconnect"] * LOGGED_DISCONNECTIONS + ["connect"]


@pytest.mark.parametrize("logged", [LOGGED_DISCONNECTIONS, 1000])
async def test_past_the_bound_a_long_absence_is_logged_and_is_the_last(logged):
    seat = Seat([Entry(command=Command(disconnect=0))] * logged, absence_ms=1)

    seat.reconnect(10)
    await eventually(lambda: "disconnect" in seat.logged)
    seat.presence.connected(0)

    assert seat.logged == ["connect", "disconnect"]


async def test_opening_and_cancelling_streams_leaves_a_bounded_log(stack):
    async with (
        seated(stack.url, MODE_ONE_ON_ONE) as (players, match_id),
        stack.channel(stack.token(subject_id=players[0].id)) as channel,
        stack.channel(stack.token(ROLE_OPERATOR)) as operator,
    ):

        async def has_no_stream():
            shown = await InspectionServiceStub(operator).InspectMatch(InspectMatchRequest(match_id=match_id))
            return not any(seat.connections for seat in shown.seats)

        for _ in range(LOGGED_DISCONNECTIONS + 10):
            stream = MatchServiceStub(channel).Watch(WatchRequest(match_id=match_id))
            await stream.read()
            stream.cancel()
            await eventually(has_no_stream)

    kinds = [entry.command.WhichOneof("kind") for entry in await read_log(stack, match_id)]
    assert kinds == ["open", *["connect", "disconnect"] * LOGGED_DISCONNECTIONS, "connect"]


def test_a_view_adds_up_each_entry_once_and_is_the_sum_of_the_updates(monkeypatch):
    entries = played().entries()
    expected = [views.view(entries[:count], rules.Seated(1)) for count in range(2, len(entries) + 1)]
    secrecy = rules.Secrecy.after(event for entry in entries for event in entry.events)
    feed = Feed(secrecy, range(2), [entries[0].SerializeToString()])
    monkeypatch.setattr(rules, "advance", advance := mock.Mock(wraps=rules.advance))

    for entry, view in zip(entries[1:], expected, strict=True):
        feed.publish(entry.SerializeToString(), entry.command.at_ms, entry.events)
        assert feed.view(1) == feed.view(1) == view

    assert advance.call_count == len(entries)


def test_a_seats_newest_stream_ends_its_oldest_past_the_bound():
    first = played().entries()[0]
    feed = Feed(rules.Secrecy.after(first.events), range(2), [first.SerializeToString()])
    rival, *own = [feed.connect(seat, after=1) for seat in [1] + [0] * (MAX_STREAMS_PER_SEAT + 1)]

    feed.close(match_over=True)

    sent = [PlayResponse.FromString(stream.take_response()).end for stream in (rival, *own)]
    assert sent == [END_MATCH_OVER, END_RECONNECT, *[END_MATCH_OVER] * MAX_STREAMS_PER_SEAT]


async def test_long_reads_run_one_at_a_time_and_a_player_with_many_does_not_hold_up_another():
    reads, order = long_log_reads.LongReads(), []

    async def read(name):
        async with reads.turn(caller(name)):
            order.append(f"{name}(")
            await asyncio.sleep(0)
            order.append(")")

    await asyncio.gather(*map(read, "aaab"))

    assert "".join(order) == "a()b()a()a()"


async def test_a_long_read_is_refused_at_once_past_the_allowance_or_the_players_own_queue(monkeypatch):
    monkeypatch.setattr(long_log_reads, "MAX_WAITING_PER_PLAYER", 1)
    reads, player = long_log_reads.LongReads(), caller("a", RateLimiter(5, clock=lambda: 0))

    async def read(who):
        async with reads.turn(who, cost=25):
            return "read"

    assert [await read(player), await read(player), await refusal(read(player))] == [
        "read",
        "read",
        "RATE_LIMITED",
    ]
    async with reads.turn(caller("b")):
        another_player = asyncio.create_task(read(caller("c")))
        assert await refusal(read(caller("b"))) == "RATE_LIMITED"
    assert await another_player == "read"


async def test_a_damaged_log_is_logged_with_its_cause():
    async def show_view():
        Feed(rules.Secrecy.after(played().entries()[0].events), range(2), [b"\xff"]).view(0)

    with structlog.testing.capture_logs() as lines:
        assert await refusal(show_view()) == "LOG_DAMAGED"

    assert [(line["log_level"], line["exc_info"]) for line in lines] == [("error", True)]


async def test_no_call_shows_a_question_that_bots_played_after_the_player_resigned(stack):
    async with Player.guest(stack.url) as player, contextlib.AsyncExitStack() as exits:
        await player.practice(MODE_SHORT)
        match_id, sent = await player.next_match(), []
        async with player.play(match_id, on_update=sent.append) as match:
            await match.until(lambda view: view.prompt.id)
            first = match.view.prompt.question.question_id
            await match.resign()
            await match.until(lambda view: view.HasField("finished"))
        channel = await exits.enter_async_context(stack.channel(stack.token(subject_id=player.id)))
        replay = await ReplayServiceStub(channel).GetReplay(GetReplayRequest(match_id=match_id))
        watched = (
            await MatchServiceStub(channel).Watch(WatchRequest(match_id=match_id, after_sequence=0)).read()
        )
        view = (await MatchServiceStub(channel).GetView(GetViewRequest(match_id=match_id))).view

        for updates in (sent, replay.updates, watched.updates):
            prompts = [event.prompt_opened for update in updates for event in update.events]
            assert {prompt.question.question_id for prompt in prompts} | {first} == {first, ""}
        assert not view.reveal.prompt.HasField("question")
        unseen = max(prompt.id for prompt in prompts if prompt.stake)
        dispute = OpenDisputeRequest(match_id=match_id, prompt_id=unseen, grievance=GRIEVANCE_TIMING)
        assert await refusal(DisputeServiceStub(channel).OpenDispute(dispute)) == "PROMPT_NOT_FOUND"
        async with stack.database() as db:
            query = "SELECT question_id::text FROM questions.seen WHERE player_id = $1"
            assert [row[0] for row in await eventually(lambda: db.fetch(query, player.id))] == [first]


@pytest.mark.parametrize(("later_ms", "may_retry"), [(59_999, True), (60_000, False)])
def test_the_wait_for_a_deck_counts_from_the_tables_first_failed_draw(later_ms, may_retry):
    now_ms = 1_000_000
    draws = FailedDraws(lambda: now_ms)
    assert draws.may_retry("table")

    now_ms += later_ms

    assert draws.may_retry("table") == may_retry
    assert draws.may_retry("another")
