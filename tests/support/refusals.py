"""Ways to check that a call is refused, and for which reason."""

import contextlib

import pytest

from quizkeep.refusals import Refused


@contextlib.contextmanager
def refused(reason):
    """Assert that the block is refused for this reason."""
    with pytest.raises(Refused) as caught:
        yield caught
    assert caught.value.reason_name == reason, str(caught.value)


async def refusal(call):
    """Assert that the call is refused, and return the reason's name."""
    with pytest.raises(Refused) as caught:
        await call
    return caught.value.reason_name


async def outcome(call):
    """Return "OK" if the call succeeds, or the reason's name if it is refused."""
    try:
        await call
    except Refused as error:
        return error.reason_name
    return "OK"
