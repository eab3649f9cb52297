"""Bots: seats whose moves follow from the seed and the state, so that they play on after a restart."""

from quizkeep.game.rules.bots.turns import next_command

__all__ = ["next_command"]
