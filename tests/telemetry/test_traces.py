"""A match's traces cross every service, and hold no payload."""

import json
import secrets

from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.api.match.v1.match_pb2 import ActRequest
from quizkeep.api.match.v1.match_pb2_grpc import MatchServiceStub
from quizkeep.client.channel import connect
from quizkeep.client.guessing import guess
from tests.support.live_table import read_log, table
from tests.support.stack import eventually
from tests.telemetry.inspection_client import address_of, inspect, replica_at

KNOWN_ATTRIBUTES = {
    *(
        "match.id",
        "match.origin",
        "match.player_ids",
        "match.prompt_id",
        "match.seat",
        "match.sequence",
        "player.id",
        "staff.id",
    ),
    *("command.kind", "timer.lateness_ms", "outage.length_ms", "refusal.reason", "error.type"),
    *("rpc.system.name", "rpc.method"),
    *("messaging.system", "messaging.operation.name", "messaging.destination.name"),
}


async def test_one_trace_runs_from_seating_through_the_draw_to_the_creation(monitored, played_match):
    collector = monitored.collector
    seating = await collector.find(played_match.id, "matchmaker: seat table")
    draw = await collector.find(played_match.id, "questions: DeckService/DrawDeck")
    creation = await collector.find(played_match.id, "matchmaker: process MatchCreated")

    opening = ["matchmaker: seat table", "matchmaker: publish TableSeated", "match: process TableSeated"]
    assert await collector.ancestry(draw) == [*opening, "match: DeckService/DrawDeck", draw.label]
    assert await collector.ancestry(creation) == [*opening, "match: publish MatchCreated", creation.label]
    assert set(seating.attributes["match.player_ids"]) == {played_match.native, played_match.browser}


async def test_every_command_has_a_trace_with_its_decision_its_commit_and_its_deliveries(
    monitored, played_match
):
    collector = monitored.collector
    for entry in (await read_log(monitored.stack, played_match.id))[1:]:
        kind = entry.command.WhichOneof("kind")
        command = await collector.find(
            played_match.id, f"match: command {kind}", {"match.sequence": entry.sequence}
        )
        assert command.trace_id in entry.traceparent
        if kind == "act":
            await eventually(lambda: len(steps_of(collector, command)) == 4)  # noqa: B023
            decide, commit, *deliveries = steps_of(collector, command)
            assert [step.name for step in (decide, commit, *deliveries)] == [
                "decide",
                "commit",
                "deliver",
                "deliver",
            ]
            assert decide.raw.end_time_unix_nano <= commit.raw.start_time_unix_nano
            assert all(commit.raw.end_time_unix_nano <= each.raw.start_time_unix_nano for each in deliveries)
            assert {each.attributes["player.id"] for each in deliveries} == {
                played_match.native,
                played_match.browser,
            }


def steps_of(collector, command):
    steps = [span for span in collector.children(command) if span.name in ("decide", "commit", "deliver")]
    return sorted(steps, key=lambda span: span.raw.start_time_unix_nano)


async def test_no_two_moves_share_a_trace(monitored, played_match):
    log = await read_log(monitored.stack, played_match.id)
    trace_ids = [entry.traceparent.split("-")[1] for entry in log if entry.command.HasField("act")]

    assert len(set(trace_ids)) == len(trace_ids) > 20


async def test_one_trace_runs_from_the_last_move_to_the_payout_and_the_votes(monitored, played_match):
    last_move = [
        entry for entry in await read_log(monitored.stack, played_match.id) if entry.command.HasField("act")
    ][-1]

    for service in ("progression", "questions", "matchmaker"):
        effect = await monitored.collector.find(played_match.id, f"{service}: process MatchFinished")
        ancestry = await monitored.collector.ancestry(effect)
        assert effect.trace_id in last_move.traceparent
        assert [
            label for label in ancestry if label not in ("match: MatchService/Act", "match: command tick")
        ] == [
            "match: command act",
            "match: publish MatchFinished",
            effect.label,
        ]


async def test_a_clients_trace_crosses_the_gateway_and_a_forwarding_replica_whatever_its_flags(monitored):
    stack, collector = monitored.stack, monitored.collector
    async with table(stack, MODE_ONE_ON_ONE) as match:
        non_owner = 3 - replica_at(stack, (await inspect(stack, match.id, replica=1)).owner.address)
        prompt = await match.play_until(lambda prompt: len(prompt.seats) == 2)
        hops = []
        for player, url in zip(
            match.players, (stack.url, f"http://{address_of(stack, non_owner)}"), strict=True
        ):
            trace_id, parent_id = secrets.token_hex(16), secrets.token_hex(8)
            headers = [
                ("authorization", f"Bearer {player.session.access_token}"),
                ("traceparent", f"00-{trace_id}-{parent_id}-00"),
                ("x-match-id", match.id),
            ]
            async with connect(url) as channel:
                request = ActRequest(match_id=match.id, move=guess(prompt, match.chance))
                receipt = (await MatchServiceStub(channel).Act(request, metadata=headers)).receipt
            command = await collector.find(
                match.id, "match: command act", {"match.sequence": receipt.sequence}
            )
            assert (command.trace_id, command.attributes["player.id"]) == (trace_id, player.id)
            hops.append(await calls_between(collector, parent_id, command))
        await match.matches[0].resign()

    assert hops[0] in (["MatchService/Act"], ["MatchService/Act"] * 2)
    assert hops[1] == ["MatchService/Act"] * 2


async def calls_between(collector, root_id, span):
    names = []
    while (parent_id := span.raw.parent_span_id).hex() != root_id:
        (span,) = await eventually(lambda: [s for s in collector.spans if s.raw.span_id == parent_id])
        names.append(span.name)
    return names


async def test_a_refused_move_is_traced_with_its_reason_and_is_no_failure(monitored, played_match):
    refused = await eventually(
        lambda: [
            span
            for span in monitored.collector.of_match(played_match.id)
            if "refusal.reason" in span.attributes and "command.kind" in span.attributes
        ]
    )

    assert [(span.name, span.attributes["player.id"], span.has_failed) for span in refused] == [
        ("command act", played_match.native, False)
    ]


async def test_a_takeover_is_traced_by_the_replica_that_takes_over(monitored, taken_over):
    outage = await monitored.collector.find(taken_over.id, "match: command outage")

    assert outage.attributes["outage.length_ms"] >= 1000


async def test_spans_hold_no_payload_and_no_exceptions_text(monitored, played_match, failed_event_span):
    await monitored.collector.find(played_match.id, "progression: process MatchFinished")
    spans = monitored.collector.spans

    assert {name for span in spans for name in span.attributes} <= KNOWN_ATTRIBUTES
    assert not any(span.raw.events or span.raw.status.message for span in spans)
    assert failed_event_span.has_failed
    assert failed_event_span.attributes["error.type"] == "DataError"


async def test_a_log_line_is_json_and_names_its_trace_and_its_match(monitored, failed_event_span):
    lines = map(json.loads, (monitored.stack.folder.logs / "matchmaker.log").read_text().splitlines())
    line = next(line for line in lines if line.get("trace_id") == failed_event_span.trace_id)

    assert (line["event"], line["service"]) == ("an event is parked", "matchmaker")
    assert line["match_id"] == failed_event_span.attributes["match.id"]
