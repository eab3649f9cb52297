"""Connections, leaving and outages."""

from collections.abc import Iterable

from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.game.v1.event_pb2 import (
    OUTAGE_CAUSE_CONNECTIONS_LOST,
    OUTAGE_CAUSE_TAKEOVER,
    ClockResumed,
    ClockStopped,
    Event,
    PresenceChanged,
    SeatOut,
)
from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_LEFT
from quizkeep.game.rules.decision import Decision
from quizkeep.game.rules.state import State


def connect(decision: Decision, seat: int) -> None:
    if decision.state.players[seat].connected:
        return
    _set_presence(decision, seat, connected=True)
    if decision.state.outage and decision.state.plays(seat):
        _resume_clock(decision)


def disconnect(decision: Decision, seat: int) -> None:
    if not decision.state.players[seat].connected:
        return
    _set_presence(decision, seat, connected=False)
    state, now_ms = decision.state, decision.now_ms
    since_ms = _all_lost_since_ms(state, now_ms) if state.plays(seat) else None
    if since_ms is not None and (wait_ms := _wait_left_ms(state)) > 0:
        stopped = ClockStopped(since_ms=since_ms, cause=OUTAGE_CAUSE_CONNECTIONS_LOST, at_ms=now_ms)
        stopped.abandon_at_ms = now_ms + wait_ms
        decision.emit(Event(clock_stopped=stopped))


def record_outage(decision: Decision, outage: Command.Outage) -> None:
    """Give the time that the service lost back to whatever the match is waiting for."""
    state, now_ms = decision.state, decision.now_ms
    stopped = ClockStopped(since_ms=min(outage.since_ms, now_ms), cause=outage.cause, at_ms=now_ms)
    cut_off = []
    if outage.cause == OUTAGE_CAUSE_TAKEOVER:
        cut_off = [seat for seat in state.seats if state.players[seat].connected]

    if state.outage:
        # Nobody could have returned while the service was down.
        downtime_ms = now_ms - max(stopped.since_ms, state.outage.at_ms)
        stopped.abandon_at_ms = state.outage.abandon_at_ms + downtime_ms
    elif sum(map(state.plays, cut_off)) >= 2:
        stopped.abandon_at_ms = now_ms + state.setup.settings.timers.abandon_ms

    decision.emit(Event(clock_stopped=stopped))
    for seat in cut_off:
        _set_presence(decision, seat, connected=False)
    if not stopped.abandon_at_ms:
        _resume_clock(decision)


def leave(decision: Decision, seats: Iterable[int], *, resigned: bool) -> None:
    """Take these seats out of the match, all at the same moment."""
    order = decision.state.next_out_order()
    for seat in seats:
        out = SeatOut(
            seat=seat, status=SEAT_STATUS_LEFT, resigned=resigned, at_ms=decision.now_ms, order=order
        )
        decision.emit(Event(seat_out=out))


def _all_lost_since_ms(state: State, now_ms: int) -> int | None:
    """Return when the first connection was lost, if two or more humans play and all have just lost theirs."""
    humans = [state.players[seat] for seat in state.humans_playing()]
    losses = [human.away_since_ms for human in humans if human.came and human.away_since_ms is not None]
    if (
        len(losses) == len(humans) >= 2
        and now_ms - min(losses) <= state.setup.settings.timers.outage_window_ms
    ):
        return min(losses)
    return None


def _wait_left_ms(state: State) -> int:
    """Return how long the clock may still wait for lost connections. Players must not stop it for ever."""
    timers, losses = state.setup.settings.timers, state.connections_lost_at_ms
    if not timers.connection_outages:
        return timers.abandon_ms
    if len(losses) >= timers.connection_outages:
        return 0
    return timers.abandon_ms - sum(
        stop.until_ms - stop.since_ms
        for stop in state.clock.stops
        if any(stop.since_ms <= lost_ms <= stop.until_ms for lost_ms in losses)
    )


def _resume_clock(decision: Decision) -> None:
    state = decision.state
    resumed = ClockResumed(from_ms=decision.now_ms + state.setup.settings.timers.outage_grace_ms)
    if state.wait:
        resumed.deadline_ms = state.clock.resumed(resumed.from_ms).after(*state.wait)
    decision.emit(Event(clock_resumed=resumed))


def _set_presence(decision: Decision, seat: int, *, connected: bool) -> None:
    presence = PresenceChanged(seat=seat, connected=connected, at_ms=decision.now_ms)
    decision.emit(Event(presence_changed=presence))
