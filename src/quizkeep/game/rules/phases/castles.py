"""The first phase, in which every player gets a castle."""

from dataclasses import dataclass
from enum import Enum, auto

from quizkeep.api.game.v1.event_pb2 import (
    PHASE_CASTLES,
    Event,
    Holding,
    LandChosen,
    QuestionClosed,
    TurnOrder,
)
from quizkeep.api.game.v1.prompt_pb2 import PROMPT_KIND_CASTLE, STAKE_DRAW
from quizkeep.game.rules.decision import Decision
from quizkeep.game.rules.phases.phase_rules import DeckSize, PhaseRules
from quizkeep.game.rules.prompts import ask_for_land, ask_numeric
from quizkeep.game.rules.questions import ranking


class Placing(Enum):
    BY_LOT = auto()
    IN_AN_ORDER_DRAWN_BY_LOT = auto()
    BETTER_ANSWER_FIRST = auto()


@dataclass
class Castles(PhaseRules):
    placing: Placing
    phase = PHASE_CASTLES

    def next_step(self, decision: Decision) -> bool:
        state = decision.state
        if state.to_move:
            self._place(decision, state.to_move[0])
        elif state.board.holdings:
            return False
        elif self.placing is Placing.BETTER_ANSWER_FIRST:
            ask_numeric(decision, STAKE_DRAW, state.seats)
        else:
            order = state.lot("castle order").shuffled(state.seats)
            decision.emit(Event(picks_awarded=TurnOrder(seats=order)))
        return True

    def settle(self, decision: Decision, closed: QuestionClosed) -> None:
        decision.emit(Event(picks_awarded=TurnOrder(seats=ranking(closed))))

    def choose(self, decision: Decision, chosen: LandChosen) -> None:
        settings = decision.state.setup.settings
        worth, towers = settings.castle_worth, settings.castle_towers
        castle = Holding(land=chosen.land, seat=chosen.seat, worth=worth, price=worth, towers=towers)
        decision.emit(Event(castle_placed=chosen), [castle])

    def most_questions(self, seat_count: int, land_count: int) -> DeckSize:
        return DeckSize(numeric=1 if self.placing is Placing.BETTER_ANSWER_FIRST else 0)

    def _place(self, decision: Decision, seat: int) -> None:
        state = decision.state
        sites = state.board.castle_sites()
        if self.placing is Placing.BY_LOT or not state.plays(seat):
            site = state.lot(f"castle/{seat}").choice(sites)
            self.choose(decision, LandChosen(seat=seat, land=site, by_lot=True))
        else:
            ask_for_land(decision, PROMPT_KIND_CASTLE, seat, sites)
