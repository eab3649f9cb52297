"""Codes that people read aloud and type: friend codes and one-time codes."""

import hashlib
import secrets

# Crockford's alphabet leaves out the letters that are mistaken for digits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")

FRIEND_CODE_LENGTH = 8
ONE_TIME_CODE_LENGTH = 20
_MAX_TYPED_LENGTH = 100


def new_code(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def for_display(code: str) -> str:
    """Return the code in groups of four."""
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def from_input(typed: str) -> str:
    """Return the code that a person meant, ignoring letter case, spaces and dashes. Overlong text is no code."""
    if len(typed) > _MAX_TYPED_LENGTH:
        return ""
    return "".join(filter(str.isalnum, typed.upper())).translate(_MISREAD)


def digest(secret: str) -> bytes:
    """Return what is stored in place of a random secret, which needs neither salt nor a slow hash."""
    return hashlib.sha256(secret.encode()).digest()
