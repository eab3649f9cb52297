"""The expansion phase: numeric questions decide who picks the free lands."""

from dataclasses import dataclass

from quizkeep.api.game.v1.event_pb2 import (
    PHASE_EXPANSION,
    Event,
    Holding,
    LandChosen,
    Phase,
    QuestionClosed,
    TurnOrder,
)
from quizkeep.api.game.v1.prompt_pb2 import PROMPT_KIND_PICK, STAKE_PICKS
from quizkeep.game.rules.board import LAND_COUNTS
from quizkeep.game.rules.decision import Decision
from quizkeep.game.rules.phases.phase_rules import DeckSize, PhaseRules
from quizkeep.game.rules.prompts import ask_for_land, ask_numeric
from quizkeep.game.rules.questions import ranking


@dataclass
class Expansion(PhaseRules):
    picks: tuple[int, ...]  # for the best answer, the second best, and so on
    worth: int
    price: int
    few_lands: int = 0  # with no more than this free, only the best picks, and only one
    rounds: int = max(LAND_COUNTS)  # by default, until the map is full
    anywhere: bool = False  # whether a pick need not touch the player's lands
    phase: Phase.ValueType = PHASE_EXPANSION

    def next_step(self, decision: Decision) -> bool:
        state = decision.state
        if state.to_move:
            self._pick(decision, state.to_move[0])
        elif state.board.free() and state.round < self.rounds:
            decision.begin_round()
            ask_numeric(decision, STAKE_PICKS, state.seats)
        else:
            return False
        return True

    def settle(self, decision: Decision, closed: QuestionClosed) -> None:
        seats = ranking(closed)
        pickers = [seats[rank] for rank in self._picking_ranks(len(decision.state.board.free()))]
        decision.emit(Event(picks_awarded=TurnOrder(seats=pickers)))

    def choose(self, decision: Decision, chosen: LandChosen) -> None:
        land = Holding(land=chosen.land, seat=chosen.seat, worth=self.worth, price=self.price)
        decision.emit(Event(land_picked=chosen), [land])

    def most_questions(self, seat_count: int, land_count: int) -> DeckSize:
        free, rounds = land_count - seat_count, 0
        while free and rounds < self.rounds:
            free -= len(self._picking_ranks(free))
            rounds += 1
        return DeckSize(numeric=rounds)

    def _picking_ranks(self, free: int) -> list[int]:
        """Return the rank of the answer that earns each pick of a round, in order. The best rank is 0."""
        if free <= self.few_lands:
            return [0]
        return [rank for rank, picks in enumerate(self.picks) for _ in range(picks)][:free]

    def _pick(self, decision: Decision, seat: int) -> None:
        state = decision.state
        lands = state.board.free() if self.anywhere else state.board.picks(seat)
        if state.plays(seat):
            ask_for_land(decision, PROMPT_KIND_PICK, seat, lands)
        else:
            land = state.lot(f"pick/{len(state.board.holdings)}").choice(lands)
            self.choose(decision, LandChosen(seat=seat, land=land, by_lot=True))
