"""The final tie-break: numeric questions rank the players with equal scores, so that no place is shared."""

from dataclasses import dataclass

from quizkeep.api.game.v1.event_pb2 import PHASE_FINAL_TIE, Event, QuestionClosed, TieSettled
from quizkeep.api.game.v1.prompt_pb2 import STAKE_FINAL_TIE
from quizkeep.api.game.v1.result_pb2 import EMBLEM_SKULL, EMBLEM_STAR, EMBLEM_UNSPECIFIED
from quizkeep.game.rules.decision import Decision
from quizkeep.game.rules.ending import tied_seats
from quizkeep.game.rules.phases.phase_rules import DeckSize, PhaseRules
from quizkeep.game.rules.prompts import ask_numeric
from quizkeep.game.rules.questions import ranking
from quizkeep.game.rules.state import State


class FinalTie(PhaseRules):
    """Each question places the best of the tied, so a three-way tie takes two."""

    phase = PHASE_FINAL_TIE

    def is_needed(self, state: State) -> bool:
        return True

    def next_step(self, decision: Decision) -> bool:
        ask_numeric(decision, STAKE_FINAL_TIE, tied_seats(decision.state))
        return True

    def settle(self, decision: Decision, closed: QuestionClosed) -> None:
        decision.emit(Event(tie_settled=TieSettled(seats=ranking(closed)[:1])))

    def most_questions(self, seat_count: int, land_count: int) -> DeckSize:
        return DeckSize(numeric=seat_count - 1)


@dataclass
class StarAndSkullTie(FinalTie):
    """One question settles even a three-way tie, which also gives points, a star and a skull."""

    first_points: int
    second_points: int

    def settle(self, decision: Decision, closed: QuestionClosed) -> None:
        state = decision.state
        match [seat for seat in ranking(closed) if state.plays(seat)]:
            case [first, second, _] as seats:
                scores = list(state.scores)
                scores[first] += self.first_points
                scores[second] += self.second_points
                tie = TieSettled(seats=seats, emblems=[EMBLEM_STAR, EMBLEM_UNSPECIFIED, EMBLEM_SKULL])
                decision.emit(Event(tie_settled=tie, scores=scores))
            case _:
                super().settle(decision, closed)

    def most_questions(self, seat_count: int, land_count: int) -> DeckSize:
        return DeckSize(numeric=1)
