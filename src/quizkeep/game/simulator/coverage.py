"""Counts the rare cases that simulated matches reached, to show that a run which passed did test them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from quizkeep.api.game.v1.event_pb2 import Event, OutageCause
from quizkeep.api.game.v1.prompt_pb2 import PromptKind, Stake
from quizkeep.api.game.v1.result_pb2 import SeatStatus
from quizkeep.game.simulator.match import SimulatedMatch

CASES = (
    *("a siege", "a repair", "an elimination", "a duel's tie-break", "a final tie of two"),
    *("a final tie of three", "the last choice card", "the last numeric card", "a bot", "a hint"),
    *("a move by lot", "a refused move", "a late answer", "a resignation", "a leaver by absence"),
    *("a service outage", "all connections lost", "no result"),
)
_PLAIN_CASES = {
    "repair_began": "a repair",
    "hint_used": "a hint",
    "answer_late": "a late answer",
    "aborted": "no result",
}


@dataclass
class Coverage:
    matches: int = 0
    commands: int = 0
    # How many matches reached each of `CASES`.
    reached: Counter[str] = field(default_factory=Counter)
    # By kind of card: the most that one match used, and how many the deck holds.
    most_cards: Counter[str] = field(default_factory=Counter)
    deck: dict[str, int] = field(default_factory=dict)

    def add(self, match: SimulatedMatch) -> None:
        events = [event for entry in match.log for event in entry.events]
        prompts = Counter(event.prompt_opened.kind for event in events if event.HasField("prompt_opened"))
        used = {
            "choice": prompts[PromptKind.PROMPT_KIND_CHOICE],
            "numeric": prompts[PromptKind.PROMPT_KIND_NUMERIC],
        }
        self.deck = {"choice": len(match.setup.deck.choice), "numeric": len(match.setup.deck.numeric)}
        self.matches += 1
        self.commands += len(match.log) + match.refused
        self.most_cards |= Counter(used)
        self.reached.update({case for event in events for case in _cases(event)})
        self.reached.update(f"the last {kind} card" for kind in used if used[kind] == self.deck[kind])
        self.reached["a refused move"] += match.refused > 0
        self.reached["a bot"] += any(seat.bot_level for seat in match.setup.seats)


def _cases(event: Event) -> Iterator[str]:
    match kind := event.WhichOneof("kind"):
        case "duel_decided" if event.duel_decided.siege:
            yield "a siege"
        case "prompt_opened" if event.prompt_opened.stake == Stake.STAKE_TIE_BREAK:
            yield "a duel's tie-break"
        case "prompt_opened" if event.prompt_opened.stake == Stake.STAKE_FINAL_TIE:
            yield "a final tie of three" if len(event.prompt_opened.seats) == 3 else "a final tie of two"
        case "attack_declared" if event.attack_declared.by_lot:
            yield "a move by lot"
        case "seat_out" if event.seat_out.status == SeatStatus.SEAT_STATUS_ELIMINATED:
            yield "an elimination"
        case "seat_out":
            yield "a resignation" if event.seat_out.resigned else "a leaver by absence"
        case "clock_stopped":
            lost = event.clock_stopped.cause == OutageCause.OUTAGE_CAUSE_CONNECTIONS_LOST
            yield "all connections lost" if lost else "a service outage"
        case str() if kind in _PLAIN_CASES:
            yield _PLAIN_CASES[kind]
