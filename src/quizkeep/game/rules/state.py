"""The state of a match, which is the result of folding its events.

A state never changes once it has been returned: `evolution` changes only its own copy. States share what has not
changed, such as the setup. They also share protobuf messages with the events that they came from, so nobody may change
an event.
"""

from dataclasses import dataclass
from typing import NamedTuple

from quizkeep.api.game.v1.deck_pb2 import Card, Wording
from quizkeep.api.game.v1.event_pb2 import (
    PHASE_UNSPECIFIED,
    Attack,
    ClockStopped,
    HintUsed,
    LandChosen,
    Phase,
)
from quizkeep.api.game.v1.prompt_pb2 import (
    HINT_UNSPECIFIED,
    PROMPT_KIND_CHOICE,
    PROMPT_KIND_NUMERIC,
    Hint,
    Prompt,
)
from quizkeep.api.game.v1.result_pb2 import (
    EMBLEM_UNSPECIFIED,
    SEAT_STATUS_PLAYING,
    Answer,
    Emblem,
    SeatStatus,
)
from quizkeep.api.game.v1.setup_pb2 import Setup
from quizkeep.game.rules.board import Board
from quizkeep.game.rules.clock import Clock
from quizkeep.game.rules.compact_setup import CompactSetup
from quizkeep.game.rules.lots import Lot

OPTION_COUNT = 4
QUESTION_KINDS = (PROMPT_KIND_CHOICE, PROMPT_KIND_NUMERIC)


class Tally(NamedTuple):
    """Counts of what a player has done so far."""

    right_answers: int = 0
    exact_answers: int = 0
    lands_taken: int = 0
    lands_defended: int = 0
    towers_felled: int = 0
    castles_taken: int = 0
    tie_breaks_won: int = 0
    repairs_begun: int = 0
    towers_repaired: int = 0


class Player(NamedTuple):
    """Whoever sits at a seat, human or bot."""

    human: bool
    away_since_ms: int | None  # None while connected, and for a bot
    came: bool = False  # has connected at least once
    status: SeatStatus.ValueType = SEAT_STATUS_PLAYING
    out_order: int = 0
    out_at_ms: int = 0
    spent_hints: tuple[Hint.ValueType, ...] = ()
    emblem: Emblem.ValueType = EMBLEM_UNSPECIFIED
    tally: Tally = Tally()

    @property
    def connected(self) -> bool:
        return self.human and self.away_since_ms is None


class Wait(NamedTuple):
    """The time allowed for the start, a prompt or a pause."""

    since_ms: int
    length_ms: int


class Asked(NamedTuple):
    """A prompt, and the replies that it has had."""

    prompt: Prompt
    answers: tuple[Answer, ...] = ()
    hints: tuple[HintUsed, ...] = ()
    late: tuple[int, ...] = ()  # the seats whose late answer is on record

    def answer_of(self, seat: int) -> Answer | None:
        for answer in self.answers:
            if answer.seat == seat:
                return answer
        return None

    def hint_of(self, seat: int) -> Hint.ValueType:
        for used in self.hints:
            if used.seat == seat:
                return used.hint
        return HINT_UNSPECIFIED


@dataclass
class State:
    setup: CompactSetup
    players: tuple[Player, ...]
    scores: tuple[int, ...]
    board: Board
    seats_playing: tuple[int, ...]  # follows from `players`, and is kept because every command asks for it
    started: bool = False
    over: bool = False

    clock: Clock = Clock()  # noqa: RUF009 (it is immutable)
    outage: ClockStopped | None = None  # set while the clock waits for a player to return
    connections_lost_at_ms: tuple[int, ...] = ()  # when each outage of all connections began
    wait: Wait | None = None

    phase: Phase.ValueType = PHASE_UNSPECIFIED
    rounds: tuple[tuple[int, ...], ...] = ()  # the round tracker
    round: int = 0
    to_move: tuple[int, ...] = ()  # who has yet to finish a pick, a mark or a turn in this round

    asked: Asked | None = None  # the open prompt
    last_question: Asked | None = None  # kept for answers that come late
    prompt_count: int = 0
    choice_count: int = 0
    numeric_count: int = 0

    marks: tuple[LandChosen, ...] = ()  # of this round of conquest
    round_has_asked: bool = False  # whether a question has closed in this round
    attack: Attack | None = None
    duel_undecided: bool = False  # its choice question has closed without a verdict
    repair: LandChosen | None = None
    tie_places: tuple[int, ...] = ()  # the seats placed by final tie-breaks, best first

    def copy(self) -> "State":
        """Return a shallow copy. Every event makes one, and `copy.copy` takes ten times as long."""
        copy = object.__new__(State)
        copy.__dict__ = self.__dict__.copy()
        return copy

    @property
    def prompt(self) -> Prompt | None:
        return self.asked.prompt if self.asked else None

    @property
    def seats(self) -> range:
        return range(len(self.players))

    def plays(self, seat: int) -> bool:
        return seat in self.seats_playing

    def playing(self) -> list[int]:
        return list(self.seats_playing)

    def humans_playing(self) -> list[int]:
        return [seat for seat in self.seats_playing if self.players[seat].human]

    def next_to_move(self) -> int | None:
        """Return whose mark or war turn it is. Seats that are out are skipped."""
        return next((seat for seat in self.to_move if self.plays(seat)), None)

    def next_out_order(self) -> int:
        return 1 + max(player.out_order for player in self.players)

    def lot(self, name: str) -> Lot:
        return Lot(self.setup.seed, name)


def card_of(prompt: Prompt, setup: Setup | CompactSetup) -> Card:
    """Return the deck's card for a question's prompt."""
    cards = setup.deck.choice if prompt.kind == PROMPT_KIND_CHOICE else setup.deck.numeric
    return cards[prompt.card]


def wording_of(card: Card, language: str) -> Wording:
    """Return a card's words in this language, or else in another.

    A bot may have no language. The key is tested first, because looking up a missing key would add it to the deck.
    """
    return card.wordings[language if language in card.wordings else min(card.wordings)]
