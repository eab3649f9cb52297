"""Codes that people read out and type: friend codes, and one-time codes."""

import hashlib
import secrets

# Crockford's alphabet leaves out the letters that are mistaken for digits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")

FRIEND_CODE_LENGTH = 8
ONE_TIME_CODE_LENGTH = 20
_LONGEST_TYPED = 100


def new_code(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def shown(code: str) -> str:
    """Return the code in groups of four."""
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def as_typed(typed: str) -> str:
    """Return the code that someone meant, whatever its letter case, spaces and dashes. Long text is no code."""
    if len(typed) > _LONGEST_TYPED:
        return ""
    return "".join(filter(str.isalnum, typed.upper())).translate(_MISREAD)


def digest(secret: str) -> bytes:
    """Return what is stored in place of a random secret, which needs neither salt nor a slow hash."""
    return hashlib.sha256(secret.encode()).digest()
