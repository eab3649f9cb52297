"""The numbers that make a bot easy, medium or hard."""

from collections.abc import Mapping
from typing import NamedTuple

from quizkeep.api.game.v1.deck_pb2 import DIFFICULTY_EASY, DIFFICULTY_HARD, DIFFICULTY_MEDIUM, Card
from quizkeep.api.game.v1.setup_pb2 import BOT_LEVEL_EASY, BOT_LEVEL_HARD, BOT_LEVEL_MEDIUM, BotLevel


class Skill(NamedTuple):
    knowledge: tuple[float, float, float]  # the chance of knowing an easy, a medium and a hard answer
    error: float  # how far off a numeric guess tends to be, as a share of the answer
    slowness: float  # the share of a question's timer that it tends to take
    care: float  # the chance that it thinks about a land, rather than naming any

    def knows(self, card: Card) -> float:
        easy, medium, hard = self.knowledge
        chances = {DIFFICULTY_EASY: easy, DIFFICULTY_MEDIUM: medium, DIFFICULTY_HARD: hard}
        return chances.get(card.difficulty, medium)


SKILLS: Mapping[BotLevel.ValueType, Skill] = {
    BOT_LEVEL_EASY: Skill(knowledge=(0.45, 0.2, 0.05), error=0.6, slowness=0.4, care=0.2),
    BOT_LEVEL_MEDIUM: Skill(knowledge=(0.72, 0.45, 0.2), error=0.3, slowness=0.32, care=0.7),
    BOT_LEVEL_HARD: Skill(knowledge=(0.92, 0.72, 0.45), error=0.12, slowness=0.24, care=1),
}
