"""Makes random legal moves, for tests, for load and for filling a table."""

import random

from quizkeep.api.common.v1 import reason_pb2 as reasons
from quizkeep.api.game.v1.prompt_pb2 import PROMPT_KIND_CHOICE, PROMPT_KIND_NUMERIC, Move, Prompt, PromptKind
from quizkeep.client.match import Match
from quizkeep.refusals import Refused

_HINT_CHANCE = _REPAIR_CHANCE = 0.2

LATE_MOVE_REASONS = (
    reasons.REASON_TOO_LATE,
    reasons.REASON_STALE_PROMPT,
    reasons.REASON_SEAT_OUT,
    reasons.REASON_MATCH_OVER,
)
"""Why a legal move is refused when the match has moved on before it arrives."""


def guess(prompt: Prompt, rng: random.Random) -> Move:
    if prompt.kind == PROMPT_KIND_CHOICE:
        return Move(prompt_id=prompt.id, option=rng.randrange(4))
    if prompt.kind == PROMPT_KIND_NUMERIC:
        return Move(prompt_id=prompt.id, number=rng.randrange(2000))
    if prompt.may_repair and (not prompt.lands or rng.random() < _REPAIR_CHANCE):
        return Move(prompt_id=prompt.id, repair=Move.Repair())
    return Move(prompt_id=prompt.id, land=rng.choice(prompt.lands))


async def guess_to_the_end(match: Match, rng: random.Random | None = None) -> None:
    rng = rng or random.Random()
    async for prompt in match.prompts():
        if prompt.kind not in PromptKind.values():
            continue  # Its timer will move for this seat.
        try:
            if prompt.hints and rng.random() < _HINT_CHANCE:
                await match.move(prompt, hint=rng.choice(prompt.hints))
            await match.send(guess(prompt, rng))
        except Refused as refusal:
            if refusal.reason not in LATE_MOVE_REASONS:
                raise
