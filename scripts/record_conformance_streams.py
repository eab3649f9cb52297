"""Record conformance/*.jsonl from simulated matches: `python -m scripts.record_conformance_streams`.

Run it when an event or a field of the view is added. A test fails until then.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from google.protobuf.json_format import MessageToDict, ParseDict
from google.protobuf.message import Message

from quizkeep.api.game.v1.view_pb2 import Update, View
from quizkeep.api.match.v1.match_pb2 import END_MATCH_OVER, Heartbeat, WatchResponse
from quizkeep.game import rules
from quizkeep.game.rules import MODES
from quizkeep.game.simulator.log import updates_for
from quizkeep.game.simulator.match import SimulatedMatch

FOLDER = Path(__file__).resolve().parent.parent / "conformance"
SEED = 1
MATCHES_PER_MODE = 90

Json = dict[str, Any]


class Stream(NamedTuple):
    mode: str
    seat: int
    updates: list[Update]
    covers: frozenset[str]
    """The situations in it that a client must handle correctly."""


def streams(mode: str) -> Iterator[Stream]:
    for number in range(MATCHES_PER_MODE):
        match = SimulatedMatch(MODES[mode], SEED, number)
        match.play()
        for seat, occupant in enumerate(match.setup.seats):
            if occupant.player_id:
                updates = updates_for(seat, match.log)
                yield Stream(mode, seat, updates, frozenset(situations(seat, updates)))


def situations(seat: int, updates: list[Update]) -> Iterator[str]:
    """Yield a label for each kind of event, and for each field of the view that the event changes."""
    view = View(seat=seat)
    for event in (event for update in updates for event in update.events):
        kind, before = event.WhichOneof("kind"), View.FromString(view.SerializeToString())
        rules.advance(view, Update(events=[event]))
        yield str(kind)
        if kind in ("seat_out", "clock_resumed"):
            yield f"{kind} {event.seat_out.seat == seat} {before.HasField('prompt')} {view.HasField('prompt')}"
        if kind in ("hint_used", "finished"):
            yield f"{kind} {event.hint_used.hint} {event.finished.reached_war}"
        for name in ("own_hint", "marks", "dice", "attack", "repair", "clock_stopped"):
            if getattr(before, name) != getattr(view, name):
                yield f"{kind} changes {name}"


def choose(candidates: list[Stream]) -> Iterator[tuple[str, Stream]]:
    """Yield a whole match of each mode, and then short matches until every situation is covered."""
    uncovered = set().union(*(stream.covers for stream in candidates))

    def best(among: list[Stream]) -> Stream:
        stream = max(among, key=lambda each: len(each.covers & uncovered) / (len(each.updates) + 150))
        uncovered.difference_update(stream.covers)
        return stream

    for mode in MODES:
        whole = [
            each for each in candidates if each.mode == mode and {"duel_decided", "finished"} <= each.covers
        ]
        yield mode, best([each for each in whole if "seat_out" not in each.covers])
    number = 0
    while uncovered:
        number += 1
        yield f"mishaps_{number}", best(candidates)


def messages(stream: Stream) -> list[Json]:
    responses = [WatchResponse(updates=[update]) for update in stream.updates]
    responses[0].heartbeat.CopyFrom(
        Heartbeat(nonce="1", server_time_ms=stream.updates[0].at_ms, seat=stream.seat)
    )
    responses[-1].end = END_MATCH_OVER
    return [to_json(response) for response in responses]


def from_a_newer_server(stream: Stream) -> list[Json]:
    """Return the opening of a match, followed by an event, a field and an enum value that no client knows."""
    opening = messages(stream)[:12]
    holding = {"land": 1, "seat": 1, "worth": 700, "price": 700, "flag": "red"}
    events = [
        {"comet_fell": {"land": 1}, "holdings": [holding], "scores": [100, 700]},
        {"phase_began": {"phase": 99}},
        {"prompt_opened": {"id": 99, "kind": 99, "seats": [stream.seat], "deadline_ms": "1900000000000"}},
        {"aborted": {"reason": 99}},
    ]
    rest = [
        {"updates": [{"sequence": n, "events": [event]}]} for n, event in enumerate(events, len(opening) + 1)
    ]
    return [*opening, *rest, {"end": "END_MATCH_OVER", "farewell": "Good game"}]


def write(name: str, seat: int, sent: list[Json]) -> None:
    view, lines = View(seat=seat), []
    for message in sent:
        for update in ParseDict(message, WatchResponse(), ignore_unknown_fields=True).updates:
            rules.advance(view, update)
        state = to_json(view)
        if lines:
            del state["setup"]
        lines.append(
            json.dumps({"message": message, "view": state}, ensure_ascii=False, separators=(",", ":"))
        )
    (FOLDER / f"{name}.jsonl").write_text("\n".join(lines) + "\n", encoding="utf-8")


def to_json(message: Message) -> Json:
    return MessageToDict(message, preserving_proto_field_name=True)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for old in FOLDER.glob("*.jsonl"):
        old.unlink()
    recorded = dict(choose([stream for mode in MODES for stream in streams(mode)]))
    for name, stream in recorded.items():
        write(name, stream.seat, messages(stream))
    write("newer_server", recorded["one_on_one"].seat, from_a_newer_server(recorded["one_on_one"]))


if __name__ == "__main__":
    main()
