"""Access tokens: short-lived JWTs, signed with EdDSA, that each service verifies for itself."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import jwt

from quizkeep.api.common.v1.access_pb2 import Role
from quizkeep.api.common.v1.reason_pb2 import REASON_TOKEN_EXPIRED, REASON_TOKEN_INVALID
from quizkeep.refusals import Refused
from quizkeep.runtime.auth.keyring import Keyring

LIFETIME_MS = 15 * 60 * 1000
AUDIENCE = "quizkeep"
KEY_HOLDER = "00000000-0000-0000-0000-000000000000"
"""The subject of a token that the command line mints from the secrets folder."""
_LONGEST_TOKEN = 2000


class Claims(NamedTuple):
    subject_id: str
    roles: frozenset[Role.ValueType]
    session_id: str
    issued_at_ms: int
    expires_at_ms: int
    key_id: str = ""
    """The key that signed the token."""


def issue(
    keyring: Keyring, subject_id: str, roles: Iterable[Role.ValueType], session_id: str, at_ms: int
) -> str:
    """Return a token that is valid for `LIFETIME_MS` from `at_ms`."""
    key_id, key = keyring.signing_key()
    claims = {
        "sub": subject_id,  # First, for the gateway's pacing.
        "aud": AUDIENCE,
        "sid": session_id,
        "roles": [Role.Name(role) for role in roles],
        # To the millisecond, so that a token issued just after a revocation is not caught by it.
        "iat": at_ms / 1000,
        "exp": (at_ms + LIFETIME_MS) / 1000,
    }
    return jwt.encode(claims, key, algorithm="EdDSA", headers={"kid": key_id})


def read(token: str, public_keys: Mapping[str, str]) -> Claims:
    """Verify a token and return its claims. Raises TOKEN_EXPIRED or TOKEN_INVALID."""
    if len(token) > _LONGEST_TOKEN:
        raise _invalid()
    try:
        key_id = jwt.get_unverified_header(token)["kid"]
        claims = jwt.decode(
            token,
            public_keys[key_id],
            algorithms=["EdDSA"],
            audience=AUDIENCE,
            # The issuer's clock may be a little ahead of ours.
            options={"require": ["sub", "sid", "roles", "iat", "exp"], "verify_iat": False},
        )
    except jwt.ExpiredSignatureError:
        raise expired() from None
    except (jwt.InvalidTokenError, KeyError):
        raise _invalid() from None
    # A newer release may have issued a role that this one does not know.
    roles = frozenset(role for name, role in Role.items() if name in claims["roles"])
    return Claims(
        claims["sub"], roles, claims["sid"], round(claims["iat"] * 1000), round(claims["exp"] * 1000), key_id
    )


def expired() -> Refused:
    return Refused(REASON_TOKEN_EXPIRED, "The token has expired: refresh it.")


def _invalid() -> Refused:
    return Refused(REASON_TOKEN_INVALID, "The token was not issued here.")
