"""The two hints: 50:50, and asking the audience."""

from collections.abc import Iterable, Sequence

from quizkeep.api.common.v1.reason_pb2 import REASON_HINT_UNAVAILABLE
from quizkeep.api.game.v1.event_pb2 import Event, HintUsed
from quizkeep.api.game.v1.prompt_pb2 import HINT_FIFTY_FIFTY, Hint, HintOffer, Prompt
from quizkeep.game.rules.decision import Decision
from quizkeep.game.rules.illegal import IllegalCommand
from quizkeep.game.rules.state import OPTION_COUNT, Asked, State, card_of


def offers(state: State, seats: Iterable[int], stock: Sequence[Hint.ValueType]) -> list[HintOffer]:
    """Return the hints that each of these seats has left of the `stock` with which everyone began."""
    offers = []
    for seat in filter(state.plays, seats):
        spent = state.players[seat].spent_hints
        if left := sorted({hint for hint in stock if spent.count(hint) < stock.count(hint)}):
            offers.append(HintOffer(seat=seat, hints=left))
    return offers


def offered_to(prompt: Prompt, seat: int) -> Sequence[Hint.ValueType]:
    for offer in prompt.hint_offers[:]:
        if offer.seat == seat:
            return offer.hints[:]
    return ()


def use_hint(decision: Decision, asked: Asked, seat: int, hint: Hint.ValueType) -> None:
    state, prompt = decision.state, asked.prompt
    if asked.answer_of(seat):
        raise IllegalCommand(REASON_HINT_UNAVAILABLE, "You have already answered this question.")
    if asked.hint_of(seat):
        raise IllegalCommand(REASON_HINT_UNAVAILABLE, "You have already used a hint on this question.")
    if hint not in offered_to(prompt, seat):
        raise IllegalCommand(REASON_HINT_UNAVAILABLE, "That hint is spent, or cannot be used now.")

    card = card_of(prompt, state.setup)
    used = HintUsed(prompt_id=prompt.id, seat=seat, hint=hint)
    if hint == HINT_FIFTY_FIFTY:
        wrong = [option for option in range(OPTION_COUNT) if option != card.right_option]
        # One lot for the question, not for each seat: two friends cannot narrow it down together.
        spared = state.lot(f"fifty-fifty/{prompt.id}").choice(wrong)
        used.removed_options.extend(option for option in wrong if option != spared)
    else:
        used.audience_percents.extend(card.audience_percents)
    decision.emit(Event(hint_used=used))
