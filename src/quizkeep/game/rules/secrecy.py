"""The one place that decides what a seat may see. What is not allowed here is hidden."""

from collections.abc import Iterable
from typing import Self

from quizkeep.api.game.v1.event_pb2 import Answered, Event, Opened
from quizkeep.api.game.v1.prompt_pb2 import Prompt, Question
from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_LEFT
from quizkeep.api.game.v1.setup_pb2 import Setup
from quizkeep.api.game.v1.view_pb2 import Update
from quizkeep.game.rules.hints import offered_to
from quizkeep.game.rules.state import QUESTION_KINDS, card_of, wording_of

_PUBLIC = frozenset(
    {
        "started",
        "presence_changed",
        "phase_began",
        "round_began",
        "question_closed",
        "picks_awarded",
        "castle_placed",
        "land_picked",
        "land_marked",
        "dice_rolled",
        "attack_declared",
        "duel_decided",
        "castle_fell",
        "repair_began",
        "tower_repaired",
        "turn_ended",
        "tie_settled",
        "seat_out",
        "paused",
        "pause_ended",
        "clock_stopped",
        "clock_resumed",
        "finished",
        "aborted",
    }
)


def is_public(event: Event) -> bool:
    """Whether every seat sees it whole."""
    kind = event.WhichOneof("kind")
    return kind in _PUBLIC or (kind == "prompt_opened" and event.prompt_opened.kind not in QUESTION_KINDS)


class Secrecy:
    """What each seat may see of one match. It must `follow` an event before it is asked about any later one."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._humans_playing = {number for number, seat in enumerate(setup.seats) if not seat.bot_level}
        self._prompt_id = 0
        self._last_readable_prompt_id: dict[int, int] = {}

    @classmethod
    def after(cls, events: Iterable[Event]) -> Self:
        """Return the secrecy of a match that has had these events, of which the first is `opened`."""
        remaining = iter(events)
        first = next(remaining, Event())
        if not first.HasField("opened"):
            raise ValueError("a match's first event must be `opened`")
        secrecy = cls(first.opened.setup)
        secrecy.follow(remaining)
        return secrecy

    def follow(self, events: Iterable[Event]) -> None:
        """Note when each seat stops reading questions: when it leaves, or when only bots still play.

        Bots finish a match in an instant, so a player who resigned at once would else be given its whole deck.
        """
        for event in events:
            kind = event.WhichOneof("kind")
            if kind == "prompt_opened":
                self._prompt_id = event.prompt_opened.id
            elif kind == "seat_out":
                out = event.seat_out
                self._humans_playing.discard(out.seat)
                for seat in range(len(self._setup.seats)):
                    if not self._humans_playing or (seat == out.seat and out.status == SEAT_STATUS_LEFT):
                        self._last_readable_prompt_id.setdefault(seat, self._prompt_id)

    def may_read(self, prompt_id: int, seat: int) -> bool:
        """Return whether the seat is shown the question of this prompt."""
        return prompt_id <= self._last_readable_prompt_id.get(seat, prompt_id)

    def is_read(self, prompt_id: int) -> bool:
        """Return whether any seat is shown the question of this prompt."""
        return any(self.may_read(prompt_id, seat) for seat in range(len(self._setup.seats)))

    def visible(self, event: Event, seat: int) -> Event | None:
        """Return what `seat` sees of an event: the very same object if it sees it whole, and None if nothing."""
        if is_public(event):
            return event
        match event.WhichOneof("kind"):
            case "prompt_opened":
                return Event(prompt_opened=self._question_prompt(event.prompt_opened, seat))
            case "answered" if event.answered.seat == seat:
                return event
            case "answered":
                return Event(answered=Answered(prompt_id=event.answered.prompt_id, seat=event.answered.seat))
            case "hint_used" if event.hint_used.seat == seat:
                return event
            case "answer_late" if event.answer_late.answer.seat == seat:
                return event
            case "opened":
                opened = event.opened
                return Event(
                    opened=Opened(
                        setup=self.public_setup(), at_ms=opened.at_ms, start_by_ms=opened.start_by_ms
                    )
                )
        return None

    def seen(self, events: Iterable[Event], seat: int) -> list[Event]:
        return [shown for event in events if (shown := self.visible(event, seat)) is not None]

    def update(self, seat: int, sequence: int, at_ms: int, events: Iterable[Event]) -> Update:
        """Return what the seat is sent of one entry of the log."""
        return Update(sequence=sequence, at_ms=at_ms, events=self.seen(events, seat))

    def public_setup(self) -> Setup:
        """Return the setup without the seed and the deck."""
        setup = self._setup
        return Setup(
            match_id=setup.match_id,
            rules_version=setup.rules_version,
            mode=setup.mode,
            origin=setup.origin,
            seats=setup.seats,
            settings=setup.settings,
            map=setup.map,
            seed_hash=setup.seed_hash,
        )

    def _question_prompt(self, prompt: Prompt, seat: int) -> Prompt:
        """Return the prompt with the seat's own hints, and the question in the seat's language."""
        return Prompt(
            id=prompt.id,
            kind=prompt.kind,
            seats=prompt.seats,
            stake=prompt.stake,
            card=prompt.card,
            opened_at_ms=prompt.opened_at_ms,
            deadline_ms=prompt.deadline_ms,
            timer_ms=prompt.timer_ms,
            hints=offered_to(prompt, seat),
            question=self._question(prompt, seat) if self.may_read(prompt.id, seat) else None,
        )

    def _question(self, prompt: Prompt, seat: int) -> Question:
        card = card_of(prompt, self._setup)
        wording = wording_of(card, self._setup.seats[seat].language)
        return Question(
            question_id=card.question_id, category=card.category, text=wording.text, options=wording.options
        )
