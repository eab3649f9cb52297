"""The phase in which dice decide who gets the last free lands, one at a time."""

from dataclasses import dataclass

from quizkeep.api.game.v1.event_pb2 import PHASE_DECIDING_ROLL, DiceRolled, Event, Holding, LandChosen
from quizkeep.game.rules.decision import Decision
from quizkeep.game.rules.phases.phase_rules import DeckSize, PhaseRules
from quizkeep.game.rules.prompts import pause

DIE = range(1, 7)


@dataclass
class DecidingRoll(PhaseRules):
    price: int
    phase = PHASE_DECIDING_ROLL

    def next_step(self, decision: Decision) -> bool:
        free = decision.state.board.free()
        if not free:
            return False
        decision.begin_round()
        state = decision.state
        dice = [state.lot(f"die/{state.round}/{seat}").choice(DIE) for seat in state.seats]
        decision.emit(Event(dice_rolled=DiceRolled(dice=dice)))
        # After a tie the land is still free, so both roll again.
        if dice.count(max(dice)) == 1:
            winner = dice.index(max(dice))
            land = Holding(land=free[0], seat=winner, worth=self.price, price=self.price)
            decision.emit(Event(land_picked=LandChosen(seat=winner, land=land.land)), [land])
        pause(decision)
        return True

    def most_questions(self, seat_count: int, land_count: int) -> DeckSize:
        return DeckSize()
