"""What every part of the matchmaker works with."""

from dataclasses import dataclass

from quizkeep.runtime.broadcast import Nudges
from quizkeep.runtime.clock import Clock, now_ms
from quizkeep.runtime.database import Database
from quizkeep.runtime.outbox import Outbox
from quizkeep_matchmaker.admission import Admission
from quizkeep_matchmaker.policy import Policy, in_ms


@dataclass(frozen=True)
class Foyer:
    database: Database
    outbox: Outbox
    nudges: Nudges
    admission: Admission
    policy: Policy
    public_url: str
    clock: Clock = now_ms

    def after(self, seconds: float) -> int:
        """That long from now, in Unix milliseconds."""
        return self.clock() + in_ms(seconds)
