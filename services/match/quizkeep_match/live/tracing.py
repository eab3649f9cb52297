"""The traces of a sampled match: one for each command, with its decision, its commit and its delivery to each seat.

A match that is not sampled has no tracer, so it costs nothing.
"""

import contextlib
from collections import deque
from collections.abc import Iterator, Sequence

from opentelemetry import trace
from opentelemetry.trace import Span, SpanKind

from quizkeep.api.common.v1.reason_pb2 import Reason
from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.game.v1.setup_pb2 import Setup
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.game import rules
from quizkeep.runtime.telemetry import tracing
from quizkeep.runtime.telemetry.tracing import LeafSpan
from quizkeep_match.clock import steady_ms
from quizkeep_match.live.client_stream import ClientStream

_SETS_THE_TIMER = ("open", "act", "tick")


class MatchTracer:
    def __init__(self, setup: Setup, entries: Sequence[Entry]) -> None:
        self._setup = setup
        self._ids = {tracing.MATCH_ID: setup.match_id}
        self._uncommitted: deque[tuple[Span, LeafSpan]] = deque()
        self._timer_cause = next(
            each.traceparent for each in reversed(entries) if _sets_the_timer(each.command)
        )
        self._lateness_ms: int | None = None
        self._decision: LeafSpan | None = None
        self._about_seats = [self._about(seat) for seat in range(len(setup.seats))]

    def timer_fired(self, due_ms: int) -> None:
        """Note that the next command comes from the timer."""
        self._lateness_ms = steady_ms() - due_ms

    @contextlib.contextmanager
    def deciding(self, command: Command, state: rules.State) -> Iterator[None]:
        """Trace the decision of a command. The command's span stays open if its entry is `appended`."""
        command_span = self._begin(command, state)
        self._decision = LeafSpan("decide", self._ids, SpanKind.INTERNAL, command_span)
        try:
            with trace.use_span(command_span, record_exception=False, set_status_on_exception=False):
                yield
        except rules.IllegalCommand as illegal:
            command_span.set_attribute(tracing.REFUSAL, Reason.Name(illegal.reason).removeprefix("REASON_"))
            raise
        except Exception as error:
            tracing.note_error(command_span, error)
            raise
        finally:
            if self._decision:
                self._end_decision()
                command_span.end()

    def appended(self, entry: Entry) -> None:
        command_span = trace.get_current_span()
        command_span.set_attribute("match.sequence", entry.sequence)
        self._end_decision()
        self._uncommitted.append((command_span, LeafSpan("commit", self._ids, SpanKind.CLIENT, command_span)))
        if _sets_the_timer(entry.command):
            self._timer_cause = entry.traceparent

    def committed(self, streams: Sequence[Sequence[ClientStream]]) -> None:
        """End the spans of the oldest uncommitted entry, and begin one for its delivery to each stream."""
        command_span, commit = self._uncommitted.popleft()
        commit.end()
        for seat, its_streams in enumerate(streams):
            for stream in its_streams:
                delivery = LeafSpan("deliver", self._about_seats[seat], SpanKind.PRODUCER, command_span)
                stream.after_next_send(delivery.end)
        command_span.end()

    def claim_lost(self) -> None:
        """Fail the spans of the uncommitted entries, because this replica will not learn their result."""
        while self._uncommitted:
            command_span, commit = self._uncommitted.popleft()
            commit.end("ownership_lost")
            tracing.fail(command_span, "ownership_lost")
            command_span.end()

    def _end_decision(self) -> None:
        if self._decision:
            self._decision.end()
            self._decision = None

    def _begin(self, command: Command, state: rules.State) -> Span:
        kind = command.WhichOneof("kind")
        seat = {"act": command.act.seat, "connect": command.connect, "disconnect": command.disconnect}
        name, attributes = f"command {kind}", self._about(seat.get(kind or "")) | {"command.kind": str(kind)}
        if state.prompt:
            attributes["match.prompt_id"] = state.prompt.id
        if kind == "outage":  # It hits every match at once, so it belongs to no call's trace.
            attributes["outage.length_ms"] = command.at_ms - command.outage.since_ms
            return tracing.begin(name, attributes, parent="")
        lateness_ms, self._lateness_ms = self._lateness_ms, None
        if lateness_ms is None:
            return tracing.begin(name, attributes)
        attributes["timer.lateness_ms"] = lateness_ms
        # A pause's end belongs to the move that began it. Other timers only link to theirs, or no trace would end.
        if kind == "tick" and state.started and not state.prompt:
            return tracing.begin(name, attributes, parent=self._timer_cause)
        return tracing.begin(name, attributes, parent="", cause=self._timer_cause)

    def _about(self, seat: int | None) -> dict[str, str | int]:
        attributes: dict[str, str | int] = dict(self._ids)
        if seat is not None:
            attributes["match.seat"] = seat
            if player_id := self._setup.seats[seat].player_id:
                attributes[tracing.PLAYER_ID] = player_id
        return attributes


def _sets_the_timer(command: Command) -> bool:
    return command.WhichOneof("kind") in _SETS_THE_TIMER
