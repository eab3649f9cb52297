"""The hash chain of a match's log."""

import hashlib


def anchor(match_id: str) -> bytes:
    """Return the value that the first row's hash starts from, so that one match's log cannot pass for another's."""
    return match_id.encode()


def link(previous_hash: bytes, entry: bytes) -> bytes:
    return hashlib.sha256(previous_hash + entry).digest()
