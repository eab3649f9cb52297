"""All SQL on the tables `log` and `matches`, and the writer that commits moves."""

from quizkeep_match.store import claims, log, matches

__all__ = ["claims", "log", "matches"]
