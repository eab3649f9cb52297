"""Records the status, the duration and the span of each call."""

import contextlib
import functools
import re
import time

from google.protobuf.message import Message
from opentelemetry import trace
from opentelemetry.trace import Span, SpanKind
from prometheus_client import Counter, Gauge, Histogram

from quizkeep.api.common.v1.access_pb2 import ROLE_PLAYER, ROLE_SERVICE
from quizkeep.proto_registry import MATCH_HEADER
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.telemetry import tracing
from quizkeep.runtime.telemetry.metrics import LATENCY_BUCKETS_S

_CALLS = Counter("quizkeep_rpc_calls", "Calls and streams that have ended.", ["method", "status"])
_DURATION = Histogram(
    "quizkeep_rpc_duration_seconds", "How long unary calls take.", ["method"], buckets=LATENCY_BUCKETS_S
)
_STREAMS = Gauge("quizkeep_streams_open", "Streams that are open now.", ["method"])

_ID = re.compile(r"[0-9a-f-]{36}")
_NO_SPAN = contextlib.nullcontext(trace.INVALID_SPAN)
# Heartbeats would outnumber a match's moves, and say nothing.
_NEVER_TRACED = frozenset({"quizkeep.api.match.v1.MatchService/Echo"})


class CallTelemetry:
    def __init__(self, method: str) -> None:
        self._method = method
        self._label = short_name(method)
        self._is_traced = method not in _NEVER_TRACED
        # Series appear with a method's first call: most methods are rare.
        self._calls = functools.cache(functools.partial(_CALLS.labels, self._label))

    @functools.cached_property
    def _duration(self) -> Histogram:
        return _DURATION.labels(self._label)

    @functools.cached_property
    def open_streams(self) -> Gauge:
        return _STREAMS.labels(self._label)

    def ended(self, status: str, began_s: float | None = None) -> None:
        """Count a call. `began_s` is by `time.perf_counter`. A stream has none, as its length says nothing of speed."""
        self._calls(status).inc()
        if began_s is not None:
            self._duration.observe(time.perf_counter() - began_s)

    def span(self, request: Message, caller: Caller) -> contextlib.AbstractContextManager[Span]:
        """Return the call's span. It continues a client's trace, but only a service can ask for a call to be traced."""
        note_match(request, caller)
        parent, roles = caller.headers.get("traceparent", ""), caller.claims.roles
        if not (self._is_traced and tracing.is_wanted(parent if ROLE_SERVICE in roles else None)):
            return _NO_SPAN
        attributes = {"rpc.system.name": "grpc", "rpc.method": self._method}
        if caller.id:
            attributes[tracing.PLAYER_ID if ROLE_PLAYER in roles else "staff.id"] = caller.id
        return tracing.within(tracing.begin(self._label, attributes, SpanKind.SERVER, parent=parent))


def note_match(request: Message, caller: Caller) -> None:
    """Make the call's match the current one for logs and spans. Values that are not UUIDs are ignored."""
    match_id = getattr(request, "match_id", "")
    if not match_id and ROLE_SERVICE in caller.claims.roles:
        match_id = caller.headers.get(MATCH_HEADER, "")
    if match_id and _ID.fullmatch(match_id := match_id.lower()):
        tracing.current_match.set(match_id)


def short_name(method: str) -> str:
    """Return `MatchService/Act` for `quizkeep.api.match.v1.MatchService/Act`."""
    return method.rpartition(".")[2]
