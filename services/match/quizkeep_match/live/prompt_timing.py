"""When a match's latest prompts were really sent. A prompt's clock starts then, and not when it was decided."""

from typing import NamedTuple

_REMEMBERED = 4


class PromptTiming(NamedTuple):
    opened_at_ms: int
    delay_ms: int
    round_trips_ms: tuple[int, ...]
    """By seat. They are fixed before the question is seen, so a client cannot choose them for it."""


class PromptTimings:
    def __init__(self, last_prompt_id: int) -> None:
        self.last_prompt_id = last_prompt_id
        self._by_prompt: dict[int, PromptTiming] = {}

    def note(self, prompt_id: int, timing: PromptTiming) -> None:
        self.last_prompt_id = prompt_id
        self._by_prompt[prompt_id] = timing
        self._by_prompt.pop(prompt_id - _REMEMBERED, None)

    def delay_ms(self, prompt_id: int) -> int:
        timing = self._by_prompt.get(prompt_id)
        return timing.delay_ms if timing else 0

    def round_trip_ms(self, prompt_id: int, seat: int) -> int | None:
        timing = self._by_prompt.get(prompt_id)
        return timing.round_trips_ms[seat] if timing else None

    def discount_outage(self, since_ms: int) -> None:
        """Remove from each delay the part that lies in an outage, as the outage gives that time back."""
        for prompt_id, timing in self._by_prompt.items():
            delay_ms = max(0, min(timing.delay_ms, since_ms - timing.opened_at_ms))
            self._by_prompt[prompt_id] = timing._replace(delay_ms=delay_ms)
