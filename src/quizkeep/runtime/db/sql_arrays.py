"""Array parameters whose statements PostgreSQL plans only once."""


def any_length(parameter: str) -> str:
    """Return SQL for an array parameter, such as `$1::uuid[]`, that hides its length from the planner.

    If PostgreSQL sees a short array, it plans the statement again for every call. For a frequent statement with several
    joins, that costs more than running it.
    """
    return f"(SELECT {parameter})::{parameter.partition('::')[2]}"
