"""Bots. Their moves follow from the seed and the state, so they play on in the same way after a restart."""

from quizkeep.game.rules.bots.turns import next_command

__all__ = ["next_command"]
