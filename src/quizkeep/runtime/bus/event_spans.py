"""Trace spans for the publishing and the handling of events."""

import contextlib
from collections.abc import Iterator

from google.protobuf.message import DecodeError
from opentelemetry.trace import Span, SpanKind

from quizkeep.api.bus.v1 import table_pb2
from quizkeep.game.seats import humans
from quizkeep.runtime.bus import nats_session
from quizkeep.runtime.telemetry import tracing

_KINDS = {"publish": SpanKind.PRODUCER, "process": SpanKind.CONSUMER}


@contextlib.contextmanager
def span(operation: str, kind: str, payload: bytes, parent: str) -> Iterator[Span]:
    """Trace one operation on an event: `publish` or `process`."""
    table = table_of(kind, payload)
    attributes = {
        "messaging.system": "nats",
        "messaging.operation.name": operation,
        "messaging.destination.name": f"{nats_session.EVENTS}.{kind}",
    }
    with (
        tracing.about_match(table.match_id),
        tracing.span(f"{operation} {kind}", attributes, _KINDS[operation], parent=parent) as opened,
    ):
        if table.seats:
            opened.set_attribute(tracing.PLAYER_IDS, list(humans(table.seats)))
        yield opened


def table_of(kind: str, payload: bytes) -> table_pb2.Table:
    """Return the event's table, or an empty one if the event is not about a match."""
    with contextlib.suppress(AttributeError, DecodeError):
        table: table_pb2.Table = getattr(table_pb2, kind).FromString(payload).table
        return table
    return table_pb2.Table()
