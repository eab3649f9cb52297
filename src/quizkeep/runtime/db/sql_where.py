"""Builds the WHERE clause of a list whose filters are optional."""

from collections.abc import Mapping


def where(filters: Mapping[str, object], first_number: int = 1) -> tuple[str, list[object]]:
    """Return a condition and its arguments, from clauses with `{}` for a value.

    A clause whose value is None is left out, so that each kind of search can use its own index.
    """
    given = {clause: value for clause, value in filters.items() if value is not None}
    clauses = [clause.format(f"${number}") for number, clause in enumerate(given, start=first_number)]
    return " AND ".join(clauses) or "true", list(given.values())
