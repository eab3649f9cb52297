"""The one place that decides what a seat may see. What is not allowed here is hidden."""

from quizkeep.api.game.v1.event_pb2 import Answered, Event, Opened
from quizkeep.api.game.v1.prompt_pb2 import Prompt, Question
from quizkeep.api.game.v1.setup_pb2 import Setup
from quizkeep.rules.hints import offered_to
from quizkeep.rules.state import QUESTION_KINDS, card_of, wording_of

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


def visible(event: Event, seat: int, setup: Setup) -> Event | None:
    """What `seat` sees of an event: the very same object if it sees it whole, and None if nothing."""
    if is_public(event):
        return event
    match event.WhichOneof("kind"):
        case "prompt_opened":
            return Event(prompt_opened=_as_read(event.prompt_opened, seat, setup))
        case "answered" if event.answered.seat == seat:
            return event
        case "answered":
            return Event(answered=Answered(prompt_id=event.answered.prompt_id, seat=event.answered.seat))
        case "hint_used" if event.hint_used.seat == seat:
            return event
        case "answer_late" if event.answer_late.answer.seat == seat:
            return event
        case "opened":
            return Event(opened=_without_seed_or_deck(event.opened))
    return None


def _as_read(prompt: Prompt, seat: int, setup: Setup) -> Prompt:
    """A question in the seat's language, with the seat's own hints."""
    card = card_of(prompt, setup)
    wording = wording_of(card, setup.seats[seat].language)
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
        question=Question(
            question_id=card.question_id, category=card.category, text=wording.text, options=wording.options
        ),
    )


def _without_seed_or_deck(opened: Opened) -> Opened:
    setup = opened.setup
    public = Setup(
        match_id=setup.match_id,
        rules_version=setup.rules_version,
        mode=setup.mode,
        origin=setup.origin,
        seats=setup.seats,
        settings=setup.settings,
        map=setup.map,
        seed_hash=setup.seed_hash,
    )
    return Opened(setup=public, at_ms=opened.at_ms, start_by_ms=opened.start_by_ms)
