"""Decodes the texts of Open Trivia DB, whose files do not say which of its four encodings they use."""

import base64
import html
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any
from urllib.parse import unquote, unquote_plus

_FIELDS = ("type", "difficulty", "category", "question", "correct_answer", "incorrect_answers")
_BASE64_TYPES = [base64.b64encode(kind).decode() for kind in (b"multiple", b"boolean")]


def is_opentdb(entry: Mapping[str, Any]) -> bool:
    return {"question", "correct_answer", "incorrect_answers"} <= entry.keys()


def decoder(entries: Sequence[Mapping[str, Any]]) -> Callable[[str], str]:
    """Return the function that decodes this file's texts. It raises ValueError on a broken text."""
    if any(entry.get("type") in _BASE64_TYPES for entry in entries):
        return lambda text: base64.b64decode(text, validate=True).decode()
    questions = "".join(str(entry.get("question")) for entry in entries)
    if " " in questions or not re.search(r"%[0-9A-F]{2}|\+", questions):
        return html.unescape
    # RFC 3986 writes a space as %20 and a plus as %2B, so a bare plus shows the legacy form.
    unescape = unquote_plus if "+" in questions else unquote
    return lambda text: unescape(text, errors="strict")


def decoded(entry: Mapping[str, Any], decode: Callable[[str], str]) -> dict[str, Any]:
    def each(value: object) -> object:
        if isinstance(value, list):
            return [each(item) for item in value]
        return decode(value) if isinstance(value, str) else value

    return {**entry, **{name: each(entry[name]) for name in _FIELDS if name in entry}}
