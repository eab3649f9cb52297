"""When a match's latest prompts were really sent. A prompt's clock starts then, not when it was decided."""

from typing import NamedTuple

_REMEMBERED = 4


class PromptTiming(NamedTuple):
    opened_at_ms: int
    delay_ms: int
    round_trips_ms: tuple[int, ...]
    """By seat, fixed before the question is seen."""


class PromptTimings:
    def __init__(self, last_prompt_id: int) -> None:
        self.last_prompt_id = last_prompt_id
        self._by_prompt: dict[int, PromptTiming] = {}

    def note(self, prompt_id: int, sending: PromptTiming) -> None:
        self.last_prompt_id = prompt_id
        self._by_prompt[prompt_id] = sending
        self._by_prompt.pop(prompt_id - _REMEMBERED, None)

    def delay_ms(self, prompt_id: int) -> int:
        sending = self._by_prompt.get(prompt_id)
        return sending.delay_ms if sending else 0

    def round_trip_ms(self, prompt_id: int, seat: int) -> int | None:
        sending = self._by_prompt.get(prompt_id)
        return sending.round_trips_ms[seat] if sending else None

    def discount_outage(self, since_ms: int) -> None:
        """An outage gives its time back, so the part of a delay that lies within it must not be given again."""
        for prompt_id, sending in self._by_prompt.items():
            delay_ms = max(0, min(sending.delay_ms, since_ms - sending.opened_at_ms))
            self._by_prompt[prompt_id] = sending._replace(delay_ms=delay_ms)
