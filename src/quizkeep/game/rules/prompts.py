"""Opens prompts, and the pauses between them."""

from collections.abc import Iterable

from quizkeep.api.game.v1.event_pb2 import Event, Paused
from quizkeep.api.game.v1.prompt_pb2 import (
    PROMPT_KIND_CHOICE,
    PROMPT_KIND_NUMERIC,
    PROMPT_KIND_WAR_TURN,
    HintOffer,
    Prompt,
    PromptKind,
    Stake,
)
from quizkeep.game.rules.decision import Decision


def ask_for_land(decision: Decision, kind: PromptKind.ValueType, seat: int, lands: list[int]) -> None:
    """Ask for a castle's site, a pick or a mark. Each has its own timer."""
    timer_ms = decision.state.setup.settings.timers.pick_ms
    _open(decision, Prompt(kind=kind, seats=[seat], lands=lands), timer_ms)


def ask_for_war_turn(decision: Decision, seat: int, may_repair: bool) -> None:
    state = decision.state
    targets = state.board.targets(seat)
    prompt = Prompt(kind=PROMPT_KIND_WAR_TURN, seats=[seat], lands=targets, may_repair=may_repair)
    _open(decision, prompt, state.setup.settings.timers.war_turn_ms)


def ask_choice(
    decision: Decision, stake: Stake.ValueType, seats: Iterable[int], hints: Iterable[HintOffer] = ()
) -> None:
    """Ask those of `seats` who still play the deck's next choice question."""
    state = decision.state
    asked = filter(state.plays, seats)
    prompt = Prompt(kind=PROMPT_KIND_CHOICE, stake=stake, seats=asked, card=state.choice_count)
    prompt.hint_offers.extend(hints)
    _open(decision, prompt, state.setup.settings.timers.choice_ms)


def ask_numeric(decision: Decision, stake: Stake.ValueType, seats: Iterable[int]) -> None:
    """Ask those of `seats` who still play the deck's next numeric question."""
    state = decision.state
    asked = filter(state.plays, seats)
    prompt = Prompt(kind=PROMPT_KIND_NUMERIC, stake=stake, seats=asked, card=state.numeric_count)
    _open(decision, prompt, state.setup.settings.timers.numeric_ms)


def pause(decision: Decision) -> None:
    """Pause so that the players can look at a result. There is no pause if only bots play."""
    result_ms = decision.state.setup.settings.timers.result_ms
    if result_ms and decision.state.humans_playing():
        paused = Paused(since_ms=decision.now_ms, until_ms=decision.deadline_ms(result_ms))
        decision.emit(Event(paused=paused))


def _open(decision: Decision, prompt: Prompt, timer_ms: int) -> None:
    prompt.id = decision.state.prompt_count + 1
    prompt.timer_ms = timer_ms
    prompt.opened_at_ms = decision.now_ms
    prompt.deadline_ms = decision.deadline_ms(timer_ms)
    decision.emit(Event(prompt_opened=prompt))
