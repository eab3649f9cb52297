"""Checks the strength of passwords, and hashes them with Argon2id."""

import re
import secrets
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from quizkeep.api.common.v1 import reason_pb2 as reasons
from quizkeep.refusals import Refused
from quizkeep.unicode import normalized
from quizkeep_accounts.sign_in.hashing_queue import HashingQueue

MIN_PLAYER_LENGTH = 8
MIN_STAFF_LENGTH = 12
MAX_LENGTH = 128
# Another keyboard may send the same password with each accent as a separate character.
_MAX_TYPED_LENGTH = 4 * MAX_LENGTH
_MIN_DISTINCT_CHARACTERS = 4
_OBVIOUS = ("password1234", "01234567890123", "9876543210", "qwertyuiop123", "qwerty123456", "abcdefghijklm")
_MIN_UNGUESSABLE_STAFF_CHARACTERS = 7
_ROWS = ("01234567890", "abcdefghijklmnopqrstuvwxyz", "qwertyuiop", "asdfghjkl", "zxcvbnm")
_GUESSABLE = re.compile(
    "p[a@]ss(w[o0]rd)?|admin(istrator)?|support|editor|operator|console|welcome|letmein|changeme|iloveyou|(19|20)[0-9]{2}|"
    + "|".join(
        run[start : start + length]
        for length in range(26, 2, -1)
        for row in _ROWS
        for run in (row, row[::-1])
        for start in range(len(run) - length + 1)
    )
)

_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_queue = HashingQueue()


def check_strength(password: str, min_length: int) -> None:
    if len(password) > MAX_LENGTH:
        raise Refused(reasons.REASON_INVALID_ARGUMENT, f"A password has at most {MAX_LENGTH} characters.")
    if len(password) < min_length:
        raise Refused(reasons.REASON_PASSWORD_TOO_WEAK, f"A password needs at least {min_length} characters.")
    if len(set(password)) < _MIN_DISTINCT_CHARACTERS or any(password.lower() in run for run in _OBVIOUS):
        raise Refused(reasons.REASON_PASSWORD_TOO_WEAK, "That password is too easy to guess.")
    if (
        min_length >= MIN_STAFF_LENGTH
        and len(_unguessable_part(password)) < _MIN_UNGUESSABLE_STAFF_CHARACTERS
    ):
        raise Refused(
            reasons.REASON_PASSWORD_TOO_WEAK,
            "That password is too easy to guess. Try a few words that have nothing to do with each other.",
        )


def _unguessable_part(password: str) -> str:
    """Return what is left without repeats, and without the words, years and runs of keys that are tried first."""
    return re.sub(r"(.+?)\1+", r"\1", _GUESSABLE.sub("", password.lower()))


async def hashed(password: str, min_length: int, network: str) -> str:
    """Return the hash of a new password, if it is good enough."""
    check_strength(password, min_length)
    return await _queue.run(network, lambda: _hasher.hash(_normalise(password)))


async def matches(password: str, stored: str | None, network: str) -> bool:
    """Check a password. It takes as long without a stored hash, so timing does not show whether an account exists."""
    if len(password) > _MAX_TYPED_LENGTH:
        return False
    return await _queue.run(network, lambda: _matches(_normalise(password), stored))


def wrong_credentials() -> Refused:
    return Refused(reasons.REASON_WRONG_CREDENTIALS, "The email or the password is wrong.")


def wrong_password() -> Refused:
    return Refused(reasons.REASON_WRONG_PASSWORD, "That is not your password.")


def _matches(password: str, stored: str | None) -> bool:
    try:
        return _hasher.verify(stored or _dummy_hash(), password)
    except VerifyMismatchError:
        return False


@cache
def _dummy_hash() -> str:
    return _hasher.hash(secrets.token_hex())


def _normalise(password: str) -> str:
    # Keyboards differ in whether an accent is a character of its own.
    return normalized("NFKC", password)
