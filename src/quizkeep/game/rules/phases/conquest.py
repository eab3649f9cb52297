"""The campaign's conquest phase: each player marks a free land, and a right answer takes it."""

from dataclasses import dataclass

from quizkeep.api.game.v1.event_pb2 import PHASE_CONQUEST, Event, Holding, LandChosen, QuestionClosed
from quizkeep.api.game.v1.prompt_pb2 import PROMPT_KIND_MARK, STAKE_MARKS
from quizkeep.game.rules.decision import Decision
from quizkeep.game.rules.phases.phase_rules import DeckSize, PhaseRules
from quizkeep.game.rules.prompts import ask_choice, ask_for_land
from quizkeep.game.rules.questions import right_seats
from quizkeep.game.rules.state import State
from quizkeep.game.rules.turn_order import Order, every_order_once


@dataclass
class Conquest(PhaseRules):
    rounds: int
    needs_lands: int
    worth: int
    price: int
    phase = PHASE_CONQUEST

    def round_tracker(self, state: State) -> list[Order]:
        return every_order_once(state, state.lot("conquest order"), self.rounds)

    def next_step(self, decision: Decision) -> bool:
        state = decision.state
        if (seat := state.next_to_move()) is not None:
            lands = state.board.picks(seat, marked=[mark.land for mark in state.marks])
            ask_for_land(decision, PROMPT_KIND_MARK, seat, lands)
        elif state.marks and not state.round_has_asked:
            ask_choice(decision, STAKE_MARKS, state.seats)
        elif state.round < self.rounds and len(state.board.free()) >= self.needs_lands:
            decision.begin_round()
        else:
            return False
        return True

    def choose(self, decision: Decision, chosen: LandChosen) -> None:
        decision.emit(Event(land_marked=chosen))

    def settle(self, decision: Decision, closed: QuestionClosed) -> None:
        right = right_seats(closed)
        for mark in decision.state.marks:
            if mark.seat in right:
                land = Holding(land=mark.land, seat=mark.seat, worth=self.worth, price=self.price)
                decision.emit(Event(land_picked=mark), [land])

    def most_questions(self, seat_count: int, land_count: int) -> DeckSize:
        return DeckSize(choice=self.rounds)
