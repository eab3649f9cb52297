"""Checks timers, pauses, answer times, absences and outages."""

import math

from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.game.v1.event_pb2 import AbortReason, ClockResumed, Event, OutageCause, SeatOut
from quizkeep.api.game.v1.prompt_pb2 import PromptKind
from quizkeep.api.game.v1.result_pb2 import Answer, SeatStatus
from quizkeep.game.simulator.referee.facts import LAND_CHOICES, QUESTIONS, Facts
from quizkeep.game.simulator.referee.violation import require, require_equal

TIMERS_MS = {
    PromptKind.PROMPT_KIND_CHOICE: 20_000,
    PromptKind.PROMPT_KIND_NUMERIC: 15_000,
    PromptKind.PROMPT_KIND_CASTLE: 10_000,
    PromptKind.PROMPT_KIND_PICK: 10_000,
    PromptKind.PROMPT_KIND_MARK: 10_000,
    PromptKind.PROMPT_KIND_WAR_TURN: 15_000,
}
RESULT_MS = 3_000
START_MS = 15_000
ABSENCE_MS = 120_000
TOGETHER_MS = 2_000
ABANDON_MS = 600_000
CONNECTION_OUTAGES = 10


class Clock:
    """Measures every span on a clock that skips outages, so one comparison serves with or without them."""

    def __init__(self, facts: Facts, opened_ms: int) -> None:
        self._facts = facts
        self._opened_ms = opened_ms
        self._result_ms: int | None = None
        self._stops: list[tuple[float, float]] = []
        self._lost_together = False
        self._connections_lost_ms: list[int] = []
        self._wait_ms: float = ABANDON_MS
        self._timers = facts.setup.settings.timers
        self.lag_cap_ms = self._timers.lag_cap_ms
        self.away_since_ms = dict.fromkeys(facts.humans, opened_ms)
        self._have_come: set[int] = set()

    @property
    def stopped(self) -> bool:
        return bool(self._stops) and self._stops[-1][1] == math.inf

    def between(self, start_ms: int, end_ms: int) -> float:
        span: float = end_ms - start_ms
        for since_ms, until_ms in self._stops:
            span -= max(0, min(until_ms, end_ms) - max(since_ms, start_ms))
        return span

    def since(self, start_ms: int) -> float:
        return self.between(start_ms, self._facts.now_ms)

    def overdue_ms(self) -> float:
        """Return how far the open prompt is past its timer. This is negative while time remains."""
        prompt = self._facts.prompt
        return self.since(prompt.opened_at_ms) - TIMERS_MS[prompt.kind] if prompt else -math.inf

    def on_command(self, command: Command) -> None:
        """Track presence from the commands, so that the rules' own events need not be trusted."""
        self._lost_together = False
        match command.WhichOneof("kind"):
            case "connect":
                self.away_since_ms.pop(command.connect, None)
                self._have_come.add(command.connect)
            case "disconnect":
                self.away_since_ms.setdefault(command.disconnect, command.at_ms)
                all_lost = command.disconnect in self._facts.playing and self._all_just_lost()
                self._lost_together = all_lost and self._wait_left_ms() > 0
            case "outage" if command.outage.cause == OutageCause.OUTAGE_CAUSE_TAKEOVER:
                for seat in self._facts.humans:
                    self.away_since_ms.setdefault(seat, command.at_ms)

    def _all_just_lost(self) -> bool:
        humans = self._facts.humans & self._facts.playing
        if not self._facts.started or len(humans) < 2 or not humans <= self.away_since_ms.keys():
            return False
        return all(self._facts.now_ms - self.away_since_ms[seat] <= TOGETHER_MS for seat in humans)

    def _wait_left_ms(self) -> float:
        losses = self._connections_lost_ms
        spent = [end - start for start, end in self._stops if any(start <= at <= end for at in losses)]
        return ABANDON_MS - sum(spent) if len(losses) < CONNECTION_OUTAGES else 0

    def on_event(self, kind: str, event: Event) -> None:
        facts = self._facts
        if not facts.has_humans:
            self._result_ms = None
        match kind:
            case "prompt_opened":
                prompt = event.prompt_opened
                require_equal(prompt.opened_at_ms, facts.now_ms, "a prompt's clock starts when it opens")
                if not self.stopped:
                    timer_ms = self.between(facts.now_ms, prompt.deadline_ms)
                    require_equal(timer_ms, TIMERS_MS[prompt.kind], "a prompt has its full timer")
                seen = self._result_ms is None or self.since(self._result_ms) >= RESULT_MS
                require(seen, "a result is shown for 3 s before the next prompt")
                self._result_ms = None
            case "answered":
                self._answer_time(event.answered.answer)
            case "question_closed":
                require(
                    not facts.awaited() or self.overdue_ms() >= 0, "a question waits for all, or its timer"
                )
                self._result_ms = facts.now_ms
            case "dice_rolled":
                self._result_ms = facts.now_ms
            case _ if (kind in LAND_CHOICES or kind == "attack_declared") and getattr(event, kind).by_lot:
                require(not facts.prompt or self.overdue_ms() >= 0, "the lot moves only at the deadline")
            case "seat_out":
                self._seat_out(event.seat_out)
            case "started":
                waited = self._have_come and self.since(self._opened_ms) >= START_MS
                all_came = self._have_come >= facts.humans & facts.playing
                require(waited or all_came or len(facts.playing) < 2, "a match waits 15 s for its humans")
            case "clock_stopped":
                self._stop(event.clock_stopped.since_ms)
            case "clock_resumed":
                self._resume(event.clock_resumed)
            case "aborted":
                self._aborted(event.aborted.reason)

    def _answer_time(self, answer: Answer) -> None:
        act, prompt = self._facts.command.act, self._facts.prompt
        assert prompt is not None
        raw_ms = max(0, self.since(prompt.opened_at_ms + act.send_delay_ms))
        require_equal(answer.raw_ms, raw_ms, "an answer is timed from the sending, without outages")
        credited_ms = max(0, raw_ms - min(act.round_trip_ms, self.lag_cap_ms))
        require_equal(answer.time_ms, credited_ms, "the round trip is credited, up to the cap")

    def _seat_out(self, out: SeatOut) -> None:
        if out.status == SeatStatus.SEAT_STATUS_LEFT and not out.resigned:
            away_ms = self.since(self.away_since_ms.get(out.seat, self._facts.now_ms))
            require(away_ms >= ABSENCE_MS, "only 120 s without a connection make a leaver")

    def _stop(self, since_ms: int) -> None:
        command = self._facts.command
        if not self.stopped:
            self._wait_ms = ABANDON_MS if command.HasField("outage") else self._wait_left_ms()
        if command.HasField("outage"):
            require(since_ms >= command.outage.since_ms, "an outage runs from the last sign of health")
        else:
            require(self._lost_together, "the clock stops only for an outage")
            require(since_ms >= command.at_ms - TOGETHER_MS, "the clock stops when the connections were lost")
            self._connections_lost_ms.append(since_ms)
        start_ms: float = since_ms
        while self._stops and self._stops[-1][1] >= start_ms:
            start_ms = min(start_ms, self._stops.pop()[0])
        self._stops.append((start_ms, math.inf))

    def _resume(self, resumed: ClockResumed) -> None:
        facts = self._facts
        require(self.stopped, "only a stopped clock resumes")
        require_equal(
            resumed.from_ms, facts.now_ms + self._timers.outage_grace_ms, "a grace follows an outage"
        )
        self._stops[-1] = (self._stops[-1][0], resumed.from_ms)
        if facts.prompt:
            given_ms = self.between(facts.prompt.opened_at_ms, resumed.deadline_ms)
            require_equal(given_ms, TIMERS_MS[facts.prompt.kind], "an outage's time is given back")

    def _aborted(self, reason: int) -> None:
        if reason == AbortReason.ABORT_REASON_NOBODY_CAME:
            waited = self.since(self._opened_ms) >= START_MS
            require(waited and not self._have_come, "a match is abandoned if no human came in 15 s")
        elif reason == AbortReason.ABORT_REASON_NOBODY_RETURNED:
            waited = self.stopped and self._facts.now_ms - self._stops[-1][0] >= self._wait_ms
            require(waited, "a match is abandoned after 10 minutes with nobody back")
        else:
            require_equal(reason, self._facts.command.abort, "a match is otherwise aborted only by order")

    def check_nothing_is_overdue(self) -> None:
        """Check, after a command, that everything that was due has happened."""
        facts, command = self._facts, self._facts.command
        if facts.prompt and facts.prompt.kind in QUESTIONS:
            require(facts.awaited(), "a question closes when all have answered")
        require(facts.started or self.away_since_ms, "a match starts when every human has connected")
        require(self.stopped or not self._lost_together, "the clock stops when all are lost together")
        match command.WhichOneof("kind"):
            case "outage":
                require_equal(
                    self.since(command.outage.since_ms), 0, "the clock stops while the service is down"
                )
            case "connect" if command.connect in facts.playing:
                require(not self.stopped, "the clock runs again when the first player returns")
            case "tick" if not self.stopped:
                require(self.overdue_ms() <= self.lag_cap_ms, "a prompt closes at its deadline")
                require(facts.started or self.since(self._opened_ms) < START_MS, "the start waits only 15 s")
                shown_ms = self.since(self._result_ms) if self._result_ms and facts.has_humans else 0
                require(shown_ms < RESULT_MS, "play goes on 3 s after a result")
                for seat in facts.playing.intersection(self.away_since_ms):
                    require(self.since(self.away_since_ms[seat]) < ABSENCE_MS, "120 s away make a leaver")
