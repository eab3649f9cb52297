"""What the log says so far, without any check. The checkers compare each new event with it."""

from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.game.v1.deck_pb2 import Card
from quizkeep.api.game.v1.event_pb2 import Attack, Event, HintUsed, Holding, Phase
from quizkeep.api.game.v1.prompt_pb2 import Hint, Prompt, PromptKind, Stake
from quizkeep.api.game.v1.result_pb2 import Answer, SeatStatus
from quizkeep.api.game.v1.setup_pb2 import Mode, Setup

QUESTIONS = (PromptKind.PROMPT_KIND_CHOICE, PromptKind.PROMPT_KIND_NUMERIC)
LAND_CHOICES = ("castle_placed", "land_picked", "land_marked")


class Facts:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.campaign = setup.mode == Mode.MODE_CAMPAIGN
        self.seats = range(len(setup.seats))
        self.humans = {seat for seat in self.seats if not setup.seats[seat].bot_level}
        self.command = Command()
        self.now_ms = 0
        self.started = False
        self.over = False
        self.phase: int = Phase.PHASE_UNSPECIFIED
        self.playing = set(self.seats)
        self.status: list[int] = [SeatStatus.SEAT_STATUS_PLAYING for _ in self.seats]
        self.holdings: dict[int, Holding] = {}
        self.scores = [0 for _ in self.seats]
        self.attack = Attack()
        self.prompt: Prompt | None = None
        self.card = Card()
        self.answers: dict[int, Answer] = {}
        self.hints: dict[int, HintUsed] = {}
        self.spent_hints: set[tuple[int, int]] = set()
        self.readers: dict[int, set[int]] = {}
        """For each question, the seats that may read it."""

    @property
    def has_humans(self) -> bool:
        """Whether a human still plays. A match that none does is played out without its timers."""
        return not self.humans.isdisjoint(self.playing)

    def awaited(self) -> set[int]:
        """Return the seats that have yet to move on the open prompt."""
        return self.playing.intersection(self.prompt.seats).difference(self.answers) if self.prompt else set()

    def usable_hints(self, seat: int) -> list[Hint.ValueType]:
        if (
            self.campaign
            or not self.prompt
            or self.prompt.stake not in (Stake.STAKE_DUEL, Stake.STAKE_REPAIR)
        ):
            return []
        if seat not in self.awaited() or seat in self.hints:
            return []
        both = (Hint.HINT_FIFTY_FIFTY, Hint.HINT_AUDIENCE)
        return [hint for hint in both if (seat, hint) not in self.spent_hints]

    def card_of(self, prompt: Prompt) -> Card:
        deck = self.setup.deck
        return (deck.choice if prompt.kind == PromptKind.PROMPT_KIND_CHOICE else deck.numeric)[prompt.card]

    def note(self, kind: str, event: Event) -> None:
        for holding in event.holdings:
            self.holdings[holding.land] = holding
        if event.scores:
            self.scores = list(event.scores)
        match kind:
            case "prompt_opened":
                self.prompt, self.answers, self.hints = event.prompt_opened, {}, {}
                if self.prompt.kind in QUESTIONS:
                    self.card = self.card_of(self.prompt)
                    stayed = {seat for seat in self.seats if self.status[seat] != SeatStatus.SEAT_STATUS_LEFT}
                    self.readers[self.prompt.id] = stayed if self.has_humans else set()
            case "answered":
                self.answers[event.answered.seat] = event.answered.answer
            case "question_closed" | "castle_placed" | "land_picked" | "land_marked" | "repair_began":
                self.prompt = None
            case "attack_declared":
                self.prompt, self.attack = None, event.attack_declared
            case "hint_used":
                self.hints[event.hint_used.seat] = event.hint_used
                self.spent_hints.add((event.hint_used.seat, event.hint_used.hint))
            case "seat_out":
                self.playing.discard(event.seat_out.seat)
                self.status[event.seat_out.seat] = event.seat_out.status
                if self.prompt and self.playing.isdisjoint(self.prompt.seats):
                    self.prompt = None
            case "phase_began":
                self.phase = event.phase_began.phase
            case "started":
                self.started = True
            case "finished" | "aborted":
                self.prompt, self.over = None, True
