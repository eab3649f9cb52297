import itertools

import pytest

from tests.support.stack import LONG_TIMERS, Stack

_addresses = (f"2001:db8:{number:x}::1" for number in itertools.count(1))


@pytest.fixture(scope="package")
def limited_stack(new_stack_folder):
    """A stack with low limits, behind a load balancer that the tests play by sending `x-forwarded-for`."""
    settings = {
        "QUIZKEEP_TRUSTED_PROXIES": "127.0.0.1/32, 10.0.0.0/8",
        "QUIZKEEP_CALLS_PER_ADDRESS_PER_S": "15",
        "QUIZKEEP_CALLS_PER_PLAYER_PER_S": "8",
        "QUIZKEEP_STREAMS_PER_PLAYER": "3",
        "QUIZKEEP_SIGN_IN_ATTEMPTS": "2",
        "QUIZKEEP_MATCHES_PER_REPLICA": "2",
        "QUIZKEEP_CORS_ORIGINS": "https://game.example",
        "QUIZKEEP_LOG_LEVEL": "debug",
    }
    with Stack(new_stack_folder(), **LONG_TIMERS, **settings) as stack:
        yield stack


@pytest.fixture
def new_address():
    """Gives the header of a client who has not called before."""
    return lambda: {"x-forwarded-for": next(_addresses)}
