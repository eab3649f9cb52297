"""Lets the expected course of a match be written as straight-line code, which reads the events as they come.

A `Parser` is a generator that is sent one event each time it yields. Seats can leave at any moment, so a parser peeks
at the next event before it asks who is still playing.
"""

from collections import Counter
from collections.abc import Generator, Iterable
from typing import TypeVar

from quizkeep.api.game.v1.event_pb2 import Event, LandChosen, Phase, QuestionClosed
from quizkeep.api.game.v1.prompt_pb2 import Prompt, PromptKind, Stake
from quizkeep.game.simulator.referee.board import Board
from quizkeep.game.simulator.referee.facts import LAND_CHOICES, Facts
from quizkeep.game.simulator.referee.violation import require, require_equal

T = TypeVar("T")
Parser = Generator[None, Event, T]

GAMEPLAY_EVENTS = frozenset(
    (
        *LAND_CHOICES,
        *(
            "phase_began",
            "prompt_opened",
            "question_closed",
            "picks_awarded",
            "dice_rolled",
            "attack_declared",
        ),
        *("duel_decided", "castle_fell", "repair_began", "tower_repaired", "finished"),
    )
)
_OUTCOMES = {
    PromptKind.PROMPT_KIND_CASTLE: "castle_placed",
    PromptKind.PROMPT_KIND_PICK: "land_picked",
    PromptKind.PROMPT_KIND_MARK: "land_marked",
}
_CHOICE_STAKES = (Stake.STAKE_MARKS, Stake.STAKE_DUEL, Stake.STAKE_REPAIR)


class LastOneStanding(Exception):
    """Stops the parser wherever it is, because the match has ended with only one player left."""

    def __init__(self, finished: Event) -> None:
        self.finished = finished


class EventReader:
    """Small parsers, each of which takes the next events and checks that they are the expected ones."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.board = Board(facts)
        self.feats: list[Counter[str]] = [Counter() for _ in facts.seats]
        self._next: Event | None = None

    def peek(self) -> Parser[str]:
        """Wait for the next event and return its kind, without taking it."""
        if self._next is None:
            self._next = yield
        kind = self._next.WhichOneof("kind") or ""
        if kind == "finished" and len(self.facts.playing) < 2:
            raise LastOneStanding(self._next)
        return kind

    def take(self, kind: str) -> Parser[Event]:
        require_equal((yield from self.peek()), kind, "the match takes its course in order")
        event, self._next = self._next, None
        assert event is not None
        return event

    def plays(self, seat: int) -> Parser[bool]:
        """Return whether the seat is still playing when the next event comes."""
        yield from self.peek()
        return seat in self.facts.playing

    def phase(self, phase: Phase.ValueType) -> Parser[list[tuple[int, ...]]]:
        began = (yield from self.take("phase_began")).phase_began
        require_equal(Phase.Name(began.phase), Phase.Name(phase), "the phases come in order")
        orders = [tuple(order.seats) for order in began.rounds]
        require(all(sorted(order) == list(self.facts.seats) for order in orders), "all move once a round")
        return orders

    def prompt(self, kind: int, seats: Iterable[int], lands: Iterable[int] = ()) -> Parser[Prompt]:
        prompt = (yield from self.take("prompt_opened")).prompt_opened
        require_equal(prompt.kind, kind, "the prompt is of the kind that is due")
        asked = sorted(self.facts.playing.intersection(seats))
        require_equal(sorted(prompt.seats), asked, "the prompt asks those whose move it is")
        require_equal(sorted(prompt.lands), sorted(lands), "the lands on offer are exactly the legal ones")
        return prompt

    def choose(self, kind: PromptKind.ValueType, seat: int, legal: set[int]) -> Parser[int]:
        """Read a castle's site or a pick. For a player who has left, it is made by lot with no prompt."""
        if (yield from self.plays(seat)):
            yield from self.prompt(kind, [seat], legal)
        return (yield from self.chosen(kind, seat, legal))

    def chosen(self, kind: PromptKind.ValueType, seat: int, legal: set[int]) -> Parser[int]:
        outcome = _OUTCOMES[kind]
        chosen: LandChosen = getattr((yield from self.take(outcome)), outcome)
        require_equal(chosen.seat, seat, "the land goes to the seat whose move it is")
        require(chosen.land in legal, "only a legal land is chosen")
        return chosen.land

    def question(self, stake: Stake.ValueType, seats: Iterable[int]) -> Parser[QuestionClosed]:
        """Read a question and its close. A final tie-break has no answers if too few are left to play it."""
        kind = PromptKind.PROMPT_KIND_CHOICE if stake in _CHOICE_STAKES else PromptKind.PROMPT_KIND_NUMERIC
        prompt = yield from self.prompt(kind, seats)
        require_equal(prompt.stake, stake, "the question says what it decides")
        if (yield from self.peek()) == "finished" and len(self.facts.playing.intersection(prompt.seats)) < 2:
            return QuestionClosed()
        return (yield from self.take("question_closed")).question_closed

    def ranking(self, stake: Stake.ValueType, seats: Iterable[int]) -> Parser[list[int]]:
        return [answer.seat for answer in (yield from self.question(stake, seats)).answers]

    def who_is_right(self, stake: Stake.ValueType, seats: Iterable[int]) -> Parser[set[int]]:
        return {answer.seat for answer in (yield from self.question(stake, seats)).answers if answer.right}
