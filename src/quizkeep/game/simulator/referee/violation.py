"""The error that the referee raises, and its assertions."""


class RuleViolation(Exception):
    """A match broke a rule. The message states the rule, and what was seen instead."""


def require(holds: object, rule: str) -> None:
    if not holds:
        raise RuleViolation(rule)


def require_equal(found: object, expected: object, rule: str) -> None:
    if found != expected:
        raise RuleViolation(f"{rule}: expected {expected}, found {found}")
