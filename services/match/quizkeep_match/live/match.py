"""A match in its owner's memory: the loop of decide, append, commit and send.

Decisions run ahead of commits, so that three answers in one instant share a commit. Nothing is sent to anyone until
it is committed. If a commit fails, the whole match is dropped and folded again from its log.
"""

import asyncio
import functools
from collections.abc import Callable, Sequence

import structlog

from quizkeep.api.common.v1 import reason_pb2 as reasons
from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.game.v1.event_pb2 import (
    OUTAGE_CAUSE_STALL,
    OUTAGE_CAUSE_TAKEOVER,
    AbortReason,
    Event,
    OutageCause,
)
from quizkeep.api.game.v1.prompt_pb2 import Move
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.api.match.v1.match_pb2 import Outcome
from quizkeep.game import rules
from quizkeep.game.rules import bots
from quizkeep.game.seats import humans
from quizkeep.runtime.rpc.errors import try_again
from quizkeep.runtime.telemetry import tracing
from quizkeep_match import errors, metrics
from quizkeep_match.clock import steady_ms
from quizkeep_match.live import bus_events
from quizkeep_match.live.client_stream import ClientStream
from quizkeep_match.live.feed import Feed
from quizkeep_match.live.presence import Presence
from quizkeep_match.live.prompt_timing import PromptTiming, PromptTimings
from quizkeep_match.live.receipts import Receipts, receipt
from quizkeep_match.live.tracing import MatchTracer
from quizkeep_match.ownership.stall_detector import StallDetector
from quizkeep_match.store.log import Log, Row
from quizkeep_match.store.writer import Append, HeldClaim, Writer

_MOST_UNCOMMITTED = 200

log = structlog.get_logger()


class LiveMatch:
    """Runs one match: passes its commands to the rules, queues the results for commit, and keeps its timer."""

    def __init__(
        self,
        stored: Log,
        claim: HeldClaim,
        writer: Writer,
        stall_detector: StallDetector,
        on_fault: Callable[[str], None],
    ) -> None:
        entries = [Entry.FromString(each) for each in stored.entries]
        events = [event for entry in entries for event in entry.events[:]]
        self.state = rules.fold(events)
        setup = self.state.setup
        self._secrecy = rules.Secrecy(setup)
        self._secrecy.follow(events)
        events[0].opened.ClearField("setup")  # It is most of the log, and the state has it.
        self._entries = [entries[0].SerializeToString(), *stored.entries[1:]]
        """Every entry that is decided. The feed has those that are committed."""
        self.feed = Feed(self._secrecy, self.state.seats, self._entries.copy())
        self.claim = claim
        self.at_ms = entries[-1].command.at_ms
        self.due_at_ms = rules.due_at_ms(self.state) or self.at_ms
        """When the committed match next moves by itself. For a healthy match, this is never far in the past."""
        self._writer, self._stall_detector, self._on_fault = writer, stall_detector, on_fault
        self._last_row = stored.last_row._replace(entry=b"")
        self._seats = humans(setup.seats)
        self._has_bots = len(self._seats) < len(setup.seats)
        self._receipts = Receipts(self._entries, self.state.prompt_count)
        self._presence = Presence(entries, setup.settings.timers.absence_ms, self._submit)
        self._timings = PromptTimings(self.state.prompt_count)
        self._outage_at_ms = 0
        self._takeover_sequence = 0
        self.unlogged_stall_ms: int | None = None
        """When a stall began that has ended, and that the match must log before it decides anything else."""
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at_ms: int | None = None
        self._is_frozen = False
        self._tracer = MatchTracer(setup.table, entries) if tracing.is_sampled(claim.match_id) else None
        if self.state.over:
            self.feed.close(match_over=True)
            self._presence.stop()

    @property
    def has_ended(self) -> bool:
        """Whether its end is committed."""
        return self.state.over and self.feed.sequence == self._last_row.sequence

    def seat_of(self, player_id: str) -> int:
        if player_id not in self._seats:
            raise errors.not_your_match()
        return self._seats[player_id]

    def connect(self, seat: int, after: int | None) -> ClientStream:
        stream = self.feed.connect(seat, after)
        if len(self.feed.streams[seat]) == 1:
            self._presence.connected(seat)
        return stream

    def disconnect(self, stream: ClientStream) -> None:
        self.feed.disconnect(stream)
        if not self.feed.streams[stream.seat]:
            self._presence.disconnected(stream.seat)

    def act(self, seat: int, move: Move, arrived_ms: int) -> tuple[int, Outcome]:
        """Decide a move, and return a sequence number with the outcome.

        The outcome, even a refusal, may be sent only once the log is committed up to that number.
        """
        move.DiscardUnknownFields()
        try:
            outcome = self._receipts.for_repeat(seat, move) or self._decide_move(seat, move, arrived_ms)
        except rules.IllegalCommand as illegal:
            outcome = Outcome(refusal=illegal.reason)
        return self._last_row.sequence, outcome

    def outage(self, since_ms: int, cause: OutageCause.ValueType) -> None:
        """Log an outage that began at `since_ms` and ends now, so that the players get its time back."""
        self._outage_at_ms = steady_ms()
        self._timings.discount_outage(since_ms)
        outage = Command.Outage(since_ms=min(since_ms, self._outage_at_ms), cause=cause)
        self._submit(Command(at_ms=self._outage_at_ms, outage=outage))
        if cause == OUTAGE_CAUSE_TAKEOVER:
            self._takeover_sequence = self._last_row.sequence

    async def takeover_committed(self) -> None:
        """Wait until a takeover has given its time back. Before that, a client would count the outage as time used."""
        await self.feed.reached(self._takeover_sequence)

    def log_stall(self) -> None:
        """Log the stall that is waiting to be logged, if there is one."""
        if (since_ms := self.unlogged_stall_ms) is not None and not self._is_frozen:
            self.unlogged_stall_ms = None
            if not self.state.over:
                self._stall_detector.rows_queued(since_ms)
                self.outage(since_ms, OUTAGE_CAUSE_STALL)

    def abort(self, reason: AbortReason.ValueType) -> int:
        """Abort the match, and return the sequence number to wait for."""
        self._submit(Command(at_ms=steady_ms(), abort=reason))
        return self._last_row.sequence

    def freeze(self) -> None:
        """Stop deciding. What is already decided is still committed and sent."""
        self._is_frozen = True
        self._presence.stop()
        self.schedule_timer()
        if self._tracer and self.claim.is_lost:
            self._tracer.claim_lost()

    def _decide_move(self, seat: int, move: Move, arrived_ms: int) -> Outcome:
        if self.state.over:
            return Outcome(refusal=reasons.REASON_MATCH_OVER)
        if move.prompt_id > self._timings.last_prompt_id and not move.HasField("resign"):
            # The prompt may be decided, but it has not been sent to anyone.
            return Outcome(refusal=reasons.REASON_STALE_PROMPT)
        self.log_stall()  # It may shorten the prompt's delay.
        round_trip_ms = self._timings.round_trip_ms(move.prompt_id, seat)
        command = Command(at_ms=arrived_ms)
        act = command.act
        act.move.CopyFrom(move)
        act.seat, act.send_delay_ms = seat, self._timings.delay_ms(move.prompt_id)
        act.round_trip_ms = self.feed.round_trips[seat].low_ms() if round_trip_ms is None else round_trip_ms
        if (entry := self._submit(command)) is None:
            raise try_again()
        return (
            receipt(entry.sequence)
            if self._receipts.note(entry)
            else Outcome(refusal=reasons.REASON_TOO_LATE)
        )

    def _submit(self, command: Command) -> Entry | None:
        """Decide a command and queue its entry. Return None if it changed nothing, or if the match is frozen."""
        if self._is_frozen or self.state.over:
            return None
        self._stop_clock_if_stalled()
        command.at_ms = self.at_ms = max(command.at_ms, self.at_ms)
        try:
            if self._tracer is None:
                return self._append(command)
            with self._tracer.deciding(command, self.state):
                return self._append(command)
        except rules.IllegalCommand:
            raise
        except Exception:
            self._fault()
            return None

    def _append(self, command: Command) -> Entry | None:
        self.state, events = rules.step(self.state, command)
        if not events:
            return None
        self._secrecy.follow(events)
        entry = Entry(command=command, events=events, traceparent=tracing.current() if self._tracer else "")
        row = self._last_row = self._last_row.followed_by(entry)
        on_commit = functools.partial(self._on_committed, row, command.at_ms, events, self.state.prompt_count)
        self._entries.append(row.entry)
        outgoing = []
        if bus_events.are_published(events):
            outgoing = bus_events.of_last_entry(self._entries, row.hash, self.state.setup, self._secrecy)
        self._writer.append(Append(self.claim, row, outgoing, on_commit))
        if self._tracer:
            self._tracer.appended(entry)
        if row.sequence - self.feed.sequence > _MOST_UNCOMMITTED:
            self.claim.lose()
        return entry

    def _stop_clock_if_stalled(self) -> None:
        """Log an outage if the replica is stalled, so that no move or deadline is judged with that time."""
        self.log_stall()
        now_ms = steady_ms()
        if self._stall_detector.is_stalled(now_ms) and now_ms > self._outage_at_ms + self._grace_ms:
            self.outage(self._stall_detector.healthy_at_ms, OUTAGE_CAUSE_STALL)

    @property
    def _grace_ms(self) -> int:
        return max(self.state.setup.settings.timers.outage_grace_ms, 100)

    def _on_committed(self, row: Row, at_ms: int, events: Sequence[Event], prompt_id: int) -> None:
        latency_ms = steady_ms() - at_ms
        metrics.COMMAND_LATENCY.observe(latency_ms / 1000)
        if self._tracer:
            self._tracer.committed(self.feed.streams)
        if prompt_id > self._timings.last_prompt_id:
            delay_ms = 0 if self._outage_at_ms > at_ms else max(0, latency_ms)
            round_trips_ms = tuple([trips.low_ms() for trips in self.feed.round_trips])
            self._timings.note(prompt_id, PromptTiming(at_ms, delay_ms, round_trips_ms))
        try:
            self.feed.publish(row.entry, at_ms, events)
        except Exception:
            self._fault()
        if self.has_ended:
            self.feed.close(match_over=True)
            self.claim.lose()
        elif row is self._last_row:
            self.schedule_timer()

    def schedule_timer(self) -> None:
        """Set the timer for the next deadline or bot's move. While a prompt is unsent, its commit does this."""
        at_ms, _ = self._next_due()
        if at_ms is not None and self.feed.sequence == self._last_row.sequence:
            self.due_at_ms = at_ms
        if at_ms == self._timer_at_ms:  # Most answers leave the deadline as it is.
            return
        if self._timer:
            self._timer.cancel()
        self._timer, self._timer_at_ms = None, at_ms
        if at_ms is not None:
            self._timer = asyncio.get_running_loop().call_later(
                max(at_ms - steady_ms(), 0) / 1000, self._on_timer
            )

    def _on_timer(self) -> None:
        self._timer = self._timer_at_ms = None
        (at_ms, bot_move), now_ms = self._next_due(), steady_ms()
        if at_ms is not None and at_ms <= now_ms:
            metrics.TIMER_LATENESS.observe((now_ms - at_ms) / 1000)
            if self._tracer:
                self._tracer.timer_fired(at_ms)
            try:
                if self._submit(bot_move or Command(at_ms=now_ms, tick=Command.Tick())):
                    return
            except rules.IllegalCommand:
                self._fault()  # An outage just logged cannot make a bot's move illegal: this is a bug.
        self.schedule_timer()

    def _next_due(self) -> tuple[int | None, Command | None]:
        """Return when the match next moves by itself, if it does. If that is a bot's move, also return the move."""
        state = self.state
        if self._is_frozen or state.over or state.prompt_count > self._timings.last_prompt_id:
            return None, None
        try:
            due_ms = rules.due_at_ms(state)
            bot_move = bots.next_command(state) if self._has_bots else None
        except Exception:
            self._fault()
            return None, None
        if bot_move and (due_ms is None or bot_move.at_ms <= due_ms):
            return bot_move.at_ms, bot_move
        return None if due_ms is None else due_ms + self._timings.delay_ms(state.prompt_count), None

    def _fault(self) -> None:
        """Give up the match after a bug, so that it is aborted and refunded."""
        log.exception("a match is set aside", match_id=self.claim.match_id)
        self._on_fault(self.claim.match_id)
        self.claim.lose()
