"""The war: rounds in which everyone has one turn, for an attack or a repair."""

from dataclasses import dataclass

from quizkeep.api.game.v1.event_pb2 import PHASE_WAR, Attack, Event, LandChosen, QuestionClosed, TurnEnded
from quizkeep.api.game.v1.prompt_pb2 import STAKE_DUEL, STAKE_REPAIR, STAKE_TIE_BREAK, Hint, Stake
from quizkeep.game.rules.castle_repair import is_damaged, settle_repair
from quizkeep.game.rules.decision import Decision
from quizkeep.game.rules.duel import settle_duel
from quizkeep.game.rules.hints import offers
from quizkeep.game.rules.phases.phase_rules import DeckSize, PhaseRules
from quizkeep.game.rules.points import Points
from quizkeep.game.rules.prompts import ask_choice, ask_for_war_turn, ask_numeric
from quizkeep.game.rules.state import State
from quizkeep.game.rules.turn_order import Order, TurnOrderRule


@dataclass
class War(PhaseRules):
    rounds: int
    orders: TurnOrderRule
    points: Points
    towers: int
    repairs: int  # the turns that each player may spend on them
    hints: tuple[Hint.ValueType, ...] = ()  # what each player begins with
    phase = PHASE_WAR

    def is_needed(self, state: State) -> bool:
        return True

    def round_tracker(self, state: State) -> list[Order]:
        return self.orders(state, state.lot("war order"), self.rounds)

    def next_step(self, decision: Decision) -> bool:
        state = decision.state
        attack = state.attack
        if attack and state.duel_undecided:
            ask_numeric(decision, STAKE_TIE_BREAK, [attack.attacker, attack.defender])
        elif attack:
            self._ask(decision, STAKE_DUEL, attack.attacker, attack.defender)
        elif state.repair:
            self._ask(decision, STAKE_REPAIR, state.repair.seat)
        elif (seat := state.next_to_move()) is not None:
            may_repair = is_damaged(state, seat) and state.players[seat].tally.repairs_begun < self.repairs
            ask_for_war_turn(decision, seat, may_repair)
        elif state.round < self.rounds:
            decision.begin_round()
        else:
            return False
        return True

    def choose(self, decision: Decision, chosen: LandChosen) -> None:
        defender = decision.state.board.holdings[chosen.land].seat
        attack = Attack(attacker=chosen.seat, defender=defender, land=chosen.land, by_lot=chosen.by_lot)
        decision.emit(Event(attack_declared=attack))

    def settle(self, decision: Decision, closed: QuestionClosed) -> None:
        state = decision.state
        if state.attack:
            settle_duel(decision, state.attack, closed, self.points)
        elif state.repair:
            settle_repair(decision, state.repair, closed)

    def most_questions(self, seat_count: int, land_count: int) -> DeckSize:
        """Return the most questions that the war can ask.

        Every turn asks one choice question, and every duel may need a tie-break. A siege asks more, but a castle can
        be brought down to its last tower only once, and once again for each repair. So this tries every number of
        repairs, with as many such sieges as the other turns allow.
        """
        turns = self.rounds * seat_count
        choice = numeric = 0
        for repairs in range(min(turns, self.repairs * seat_count) + 1):
            attacks = turns - repairs
            duels = attacks + min(attacks, seat_count + repairs) * (self.towers - 1)
            choice = max(choice, duels + repairs * (self.towers - 1))
            numeric = max(numeric, duels)
        return DeckSize(choice, numeric)

    def _ask(self, decision: Decision, stake: Stake.ValueType, mover: int, *rivals: int) -> None:
        """Ask the turn's next choice question. If the mover has left, end the turn instead."""
        seats = (mover, *rivals)
        if decision.state.plays(mover):
            ask_choice(decision, stake, seats, offers(decision.state, seats, self.hints))
        else:
            decision.emit(Event(turn_ended=TurnEnded(seat=mover)))
