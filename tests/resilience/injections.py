"""Faults that cannot be timed or caused from outside. This module runs inside the services' processes."""

import os
import signal
from pathlib import Path

from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.game import rules
from quizkeep_match.store import writer

CRASHING_NUMBER = 666_666
PHASES_DIR = "KILL_ONCE_IN_EACH_PHASE_NOTING_THEM_IN"


def inject():
    step, report = rules.step, writer._report

    def step_or_raise(state, command):
        if command.act.move.number == CRASHING_NUMBER:
            raise ZeroDivisionError("a bug in the rules")
        return step(state, command)

    def die_or_report(batch, lost):
        events = [event for append in batch for event in Entry.FromString(append.row.entry).events]
        phases = {str(event.phase_began.phase) for event in events if event.HasField("phase_began")}
        noted = Path(os.environ[PHASES_DIR])
        if not lost and (new := [noted / phase for phase in phases if not (noted / phase).exists()]):
            for phase in new:
                phase.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        report(batch, lost)

    rules.step = step_or_raise
    if PHASES_DIR in os.environ:
        writer._report = die_or_report
