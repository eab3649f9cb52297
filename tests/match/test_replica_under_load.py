"""What keeps a replica fast: encoding for the seats, shared queries, freeing ended matches, and noticing overload."""

import asyncio
import gc
import weakref
from unittest import mock

import pytest

from quizkeep.api.bus.v1.table_pb2 import TableSeated
from quizkeep.api.common.v1.reason_pb2 import REASON_ALREADY_MOVED, REASON_TRY_AGAIN
from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.game.v1.event_pb2 import OUTAGE_CAUSE_TAKEOVER
from quizkeep.api.game.v1.prompt_pb2 import HINT_AUDIENCE, Move
from quizkeep.api.game.v1.setup_pb2 import MODE_CAMPAIGN, MODE_SHORT
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.api.match.v1.match_pb2 import Outcome, PlayResponse
from quizkeep.game import rules
from quizkeep.game.simulator.match import SimulatedMatch
from quizkeep.refusals import Refused
from quizkeep_match.clock import steady_ms
from quizkeep_match.consumers import MatchCreator
from quizkeep_match.live import encoding
from quizkeep_match.live.match import LiveMatch
from quizkeep_match.live.receipts import Receipts
from quizkeep_match.ownership import call_delay_probe
from quizkeep_match.ownership.overload import FEWEST_MATCHES, Overload
from quizkeep_match.ownership.shared_calls import SharedCalls
from quizkeep_match.ownership.stall_detector import StallDetector
from quizkeep_match.ownership.stall_log import MATCHES_AT_ONCE, StallLog
from quizkeep_match.store.log import Log, Row
from quizkeep_match.store.writer import HeldClaim
from tests.rules.scenarios import GRID, SETTINGS, setup
from tests.support.stack import eventually, new_id


@pytest.mark.parametrize("mode", [MODE_SHORT, MODE_CAMPAIGN])
@pytest.mark.parametrize("number", range(3))
def test_each_seat_is_sent_the_bytes_that_protobuf_would_write_for_its_update(mode, number):
    (match := SimulatedMatch(mode, seed=1, number=number)).play()
    secrecy, seats = rules.Secrecy(rules.CompactSetup.of(match.setup)), list(map(rules.Seated, range(3)))

    for sequence, (command, events) in enumerate(match.log, start=1):
        secrecy.follow(events)
        sent = encoding.responses(secrecy, seats, sequence, command.at_ms, events)
        expected = [
            PlayResponse(updates=[secrecy.update(seat, sequence, command.at_ms, events)]) for seat in seats
        ]

        assert list(map(PlayResponse.FromString, sent)) == expected
        assert list(map(len, sent)) == [each.ByteSize() for each in expected]


def test_matches_share_their_settings_and_map_only_if_they_are_equal():
    one, two, other = (
        rules.CompactSetup.of(each) for each in (setup(seed=1), setup(seed=2), setup(timers__pick_ms=1234))
    )

    assert one.variant is two.variant
    assert other.settings.timers.pick_ms == 1234 != one.settings.timers.pick_ms


def new_match(appended=None, stall_detector=None):
    """Return a match that waits for its players, and whose rows go to the list `appended`."""
    command = Command(at_ms=steady_ms(), open={})
    row = Row.first("id", Entry(command=command, events=rules.open_match(setup(), command.at_ms)[1]))
    claim, stall_detector = HeldClaim("id", 1, print), stall_detector or StallDetector(lambda: 2**62)
    return LiveMatch(Log([row.entry], row), claim, appended, stall_detector, print)


def commands(appended):
    return [Entry.FromString(each.row.entry).command for each in appended]


async def test_a_stall_is_logged_once_in_every_match_a_few_at_a_time_and_before_any_other_command():
    logs, stall_detector = [[] for _ in range(MATCHES_AT_ONCE + 2)], StallDetector(lambda: 2**62)
    matches = [new_match(each, stall_detector) for each in logs]
    stall_log, since_ms = StallLog(), steady_ms() - 2000

    stall_log.add(matches, since_ms)
    matches[-1].connect(0, None)

    assert (logs[-2], stall_log.since_ms) == ([], since_ms)
    await eventually(lambda: stall_log.since_ms is None)
    assert {commands(each)[0].outage.since_ms for each in logs} == {since_ms}
    assert [each.WhichOneof("kind") for each in commands(logs[-1])] == ["outage", "connect"]
    assert {len(each) for each in logs[:-1]} == {1}
    assert stall_detector.committed_until_ms == since_ms, (
        "if the rows are lost, the next owner gives the time back"
    )


async def test_a_stream_waits_until_a_takeover_has_given_its_time_back():
    match = new_match(appended := [])
    await match.takeover_committed()
    match.outage(steady_ms() - 3000, OUTAGE_CAUSE_TAKEOVER)

    waiting = asyncio.create_task(match.takeover_committed())
    await asyncio.sleep(0)
    assert not waiting.done()
    entry = Entry.FromString(appended[0].row.entry)
    match.feed.publish(appended[0].row.entry, entry.command.at_ms, entry.events)

    await waiting


async def test_a_match_that_waits_through_two_stalls_gets_the_time_of_both():
    logs = [[] for _ in range(MATCHES_AT_ONCE + 1)]
    matches, stall_log, since_ms = list(map(new_match, logs)), StallLog(), steady_ms() - 4000

    stall_log.add(matches, since_ms)
    stall_log.add(matches, since_ms + 2000)

    await eventually(lambda: stall_log.since_ms is None)
    assert [each.outage.since_ms - since_ms for each in commands(logs[0])] == [0, 2000]
    assert [each.outage.since_ms - since_ms for each in commands(logs[-1])] == [0]


async def test_a_match_that_is_given_up_is_freed_without_a_garbage_collection():
    match = new_match()
    match.schedule_timer()
    seen = weakref.ref(match)

    gc.disable()
    try:
        match.freeze()
        del match
        assert seen() is None
    finally:
        gc.enable()


async def test_callers_who_come_during_a_query_share_the_next_one():
    has_begun, may_end = asyncio.Event(), asyncio.Event()

    async def query(keys):
        has_begun.set()
        await may_end.wait()
        return sorted(keys)

    calls = SharedCalls(query, asyncio.Lock())
    first = asyncio.create_task(calls.call(["a"]))
    await has_begun.wait()
    leaver, *later = [asyncio.create_task(calls.call([key])) for key in "bac"]
    await asyncio.sleep(0)
    leaver.cancel()
    may_end.set()

    assert await asyncio.gather(first, *later) == [["a"], ["a", "b", "c"], ["a", "b", "c"]]


async def test_a_failed_query_fails_only_its_own_callers():
    calls = SharedCalls(mock.AsyncMock(side_effect=[ConnectionError, "found"]), asyncio.Lock())

    failures = await asyncio.gather(calls.call("a"), calls.call("b"), return_exceptions=True)

    assert [type(each) for each in failures] == [ConnectionError] * 2
    assert await calls.call("a") == "found"


@pytest.mark.parametrize(
    ("delays_ms", "matches", "is_overloaded"),
    [
        ([200] * 6, FEWEST_MATCHES, True),
        ([200] * 8, FEWEST_MATCHES - 1, False),
        ([900, 2] * 8, FEWEST_MATCHES, False),
        ([200] * 8 + [2] * 3, FEWEST_MATCHES, False),
    ],
)
async def test_only_a_lasting_delay_among_many_matches_is_overload(
    monkeypatch, delays_ms, matches, is_overloaded
):
    times_ms = [time_ms for delay_ms in delays_ms for time_ms in (0, delay_ms)]
    monkeypatch.setattr(call_delay_probe, "steady_ms", iter(times_ms).__next__)
    monkeypatch.setattr(call_delay_probe, "HealthStub", lambda _: mock.AsyncMock())
    probe = call_delay_probe.CallDelayProbe("127.0.0.1:0", StallDetector())

    for _ in delays_ms:
        await probe.send()

    assert Overload(range(matches), probe.lasting_delay_ms).is_present() == is_overloaded


async def test_a_table_waits_while_the_replica_is_overloaded(new_database):
    database = await new_database("match")
    peers, outbox = mock.MagicMock(), mock.AsyncMock()
    creator = MatchCreator(outbox, peers, SETTINGS, [GRID], 10, Overload(range(FEWEST_MATCHES), lambda: 51))

    with pytest.raises(Refused, match="short of CPU") as refusal:
        await creator.on_table_seated(database, TableSeated(table={"match_id": new_id(), "mode": MODE_SHORT}))

    assert refusal.value.reason == REASON_TRY_AGAIN
    assert not outbox.mock_calls


@pytest.mark.parametrize(
    ("seat", "move", "outcome"),
    [
        (1, Move(prompt_id=4, option=2), Outcome(receipt={"sequence": 2})),
        (1, Move(prompt_id=4, hint=HINT_AUDIENCE), Outcome(receipt={"sequence": 1})),
        (1, Move(prompt_id=4, option=3), Outcome(refusal=REASON_ALREADY_MOVED)),
        (2, Move(prompt_id=9, resign={}), Outcome(receipt={"sequence": 3})),
        (1, Move(prompt_id=5, option=2), None),
        (0, Move(prompt_id=4, option=2), None),
        (1, Move(resign={}), None),
    ],
)
def test_a_move_from_before_a_takeover_keeps_its_receipt(seat, move, outcome):
    earlier = [
        (1, Move(prompt_id=4, hint=HINT_AUDIENCE)),
        (1, Move(prompt_id=4, option=2)),
        (2, Move(resign={})),
    ]
    log = [
        Entry(
            sequence=number, command={"act": {"seat": mover, "move": made}}, events=[{}]
        ).SerializeToString()
        for number, (mover, made) in enumerate(earlier, start=1)
    ]

    assert Receipts(log, last_prompt_id=4).for_repeat(seat, move) == outcome
