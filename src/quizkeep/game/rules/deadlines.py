"""What happens when a timer runs out: a prompt's, a pause's, an absence's or an outage's."""

from quizkeep.api.game.v1.event_pb2 import ABORT_REASON_NOBODY_CAME, ABORT_REASON_NOBODY_RETURNED, LandChosen
from quizkeep.game.rules.clock import NEVER
from quizkeep.game.rules.decision import Decision
from quizkeep.game.rules.ending import abort
from quizkeep.game.rules.flow import choose_land, close_question, end_pause, run_until_waiting, start
from quizkeep.game.rules.presence import leave
from quizkeep.game.rules.state import QUESTION_KINDS, State


def due_at_ms(state: State) -> int | None:
    """Return when the next tick will change something, or None once the match is over."""
    if state.over:
        return None
    return min(_wait_ends_ms(state), _abandoned_at_ms(state), *_absences(state).values())


def tick(decision: Decision) -> None:
    """Do everything that has come due, earliest first."""
    while (due_ms := due_at_ms(state := decision.state)) is not None and due_ms <= decision.now_ms:
        if absent := [seat for seat, gone_ms in _absences(state).items() if gone_ms == due_ms]:
            leave(decision, absent, resigned=False)
        elif due_ms == _abandoned_at_ms(state):
            abort(decision, ABORT_REASON_NOBODY_RETURNED)
        else:
            _time_is_up(decision)
        run_until_waiting(decision)


def _time_is_up(decision: Decision) -> None:
    state = decision.state
    if not state.started:
        if any(player.came for player in state.players):
            start(decision)
        else:
            abort(decision, ABORT_REASON_NOBODY_CAME)
    elif not state.asked:
        end_pause(decision)
    elif (prompt := state.asked.prompt).kind in QUESTION_KINDS:
        close_question(decision, state.asked)
    else:
        land = state.lot(f"land/{prompt.id}").choice(prompt.lands)
        choose_land(decision, LandChosen(seat=prompt.seats[0], land=land, by_lot=True))


def _wait_ends_ms(state: State) -> int:
    if not state.wait:
        return NEVER
    # A move made just in time may still be on its way.
    lag_ms = state.setup.settings.timers.lag_cap_ms if state.asked else 0
    return state.clock.after(state.wait.since_ms, state.wait.length_ms + lag_ms)


def _abandoned_at_ms(state: State) -> int:
    return state.outage.abandon_at_ms if state.outage else NEVER


def _absences(state: State) -> dict[int, int]:
    """Return when each player who has no connection will count as having left."""
    return {
        seat: state.clock.after(player.away_since_ms, state.setup.settings.timers.absence_ms)
        for seat, player in enumerate(state.players)
        if player.away_since_ms is not None and state.started and state.plays(seat)
    }
