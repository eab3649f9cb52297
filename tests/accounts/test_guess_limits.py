import pytest

from quizkeep.runtime.auth.authorizer import ADDRESS_HEADER, Caller
from quizkeep_accounts.sign_in import passwords
from quizkeep_accounts.sign_in.rate_limits import SignInLimiter, SignInLimits
from tests.support.refusals import outcome

WRONG, LIMITED = "WRONG_CREDENTIALS", "TOO_MANY_ATTEMPTS"


@pytest.fixture
async def guess(new_database):
    limits = SignInLimits(sign_in_attempts=2, sign_in_attempts_per_account=5, sign_in_attempts_per_address=4)
    limiter = SignInLimiter(await new_database("accounts"), limits)

    async def check(address, account, right):
        async with limiter.guess(Caller(None, {ADDRESS_HEADER: address}).network, account):
            if not right:
                raise passwords.wrong_credentials()

    return lambda address, account, right=False: outcome(check(address, account, right))


async def test_a_stranger_who_keeps_guessing_does_not_lock_the_owner_out(guess):
    assert [await guess("192.0.2.1", "ann") for _ in range(9)] == [WRONG] * 2 + [LIMITED] * 7
    assert [await guess("192.0.2.2", "ann", right=True) for _ in range(9)] == ["OK"] * 9


async def test_guesses_are_limited_across_addresses_and_across_accounts(guess):
    assert [await guess(f"192.0.2.{n}", "ann") for n in range(6)] == [WRONG] * 5 + [LIMITED]
    assert [await guess("192.0.2.99", f"player {n}") for n in range(5)] == [WRONG] * 4 + [LIMITED]


async def test_one_ipv6_subscriber_counts_as_one_address(guess):
    assert [await guess(f"2001:db8::{n}", "ann") for n in range(3)] == [WRONG] * 2 + [LIMITED]
    assert await guess("2001:db8:0:1::1", "ann") == WRONG
