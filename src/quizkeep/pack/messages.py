"""Parses ICU messages, to check them and to fill in those that the servers write."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from pyicumessageformat import Parser

_PARSER = Parser()
_NUMBERS = ("number", "plural", "selectordinal")
_TYPES = (*_NUMBERS, "select")
_STYLES = ("integer", "percent")
# Control characters, and half of an emoji, which JSON can spell but UTF-8 cannot.
_UNSHOWABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")
_PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")


class Plural(NamedTuple):
    forms: set[str]
    is_ordinal: bool
    offset: int


def arguments(message: str) -> dict[str, str]:
    """Return the type of each argument, which is "" for plain text. Raises `ValueError` for a bad message."""
    if found := _UNSHOWABLE.search(message):
        raise ValueError(f"has the character U+{ord(found[0]):04X}, which cannot be shown")
    tokens: list[dict[str, str]] = []
    try:
        parts = _PARSER.parse(message, tokens)
    except SyntaxError as error:
        raise ValueError(f"is not an ICU message: {error}") from None
    # The browser's parser is stricter than this one.
    for token in tokens:
        if token["type"] == "space" and not token["text"].isascii():
            raise ValueError(
                "has a special space, such as a no-break one, between { and }: type a plain space"
            )
        if token["type"] == "style" and token["text"].strip() not in _STYLES:
            raise ValueError(
                f"{token['text']} is not a style of argument: use {' or '.join(_STYLES)}, or none"
            )
    _refuse_repeated_forms(tokens)
    types: dict[str, str] = {}
    for argument in _arguments(parts):
        types[argument["name"]] = types.get(argument["name"]) or argument.get("type", "")
    return types


def plurals(message: str) -> list[Plural]:
    """Return each choice by number in a sound message."""
    return [
        Plural(set(argument["options"]), argument["type"] == "selectordinal", argument.get("offset", 0))
        for argument in _arguments(_PARSER.parse(message))
        if argument.get("type") in ("plural", "selectordinal")
    ]


def fill(message: str, values: Mapping[str, str]) -> str:
    """Return a message that has only plain arguments, with their values."""
    return "".join(part if isinstance(part, str) else values[part["name"]] for part in _PARSER.parse(message))


def literal(text: str) -> str:
    """Return the message that shows this text."""
    return re.sub(r"[{}][{}']*", r"'\g<0>'", text.replace("'", "''"))


def _refuse_repeated_forms(tokens: list[dict[str, str]]) -> None:
    open_braces: list[set[str]] = []
    for token in tokens:
        match token["type"], token["text"]:
            case "syntax", "{":
                open_braces.append(set())
            case "syntax", "}":
                open_braces.pop()
            case "selector", form:
                if form in open_braces[-1]:
                    raise ValueError(f"has the form {form} twice")
                open_braces[-1].add(form)


def _arguments(parts: list[Any]) -> Iterator[dict[str, Any]]:
    for part in parts:
        if isinstance(part, str):
            continue
        kind = part.get("type", "")
        if kind and kind not in _TYPES:
            raise ValueError(f"{kind} is not a type of argument: use one of {', '.join(_TYPES)}")
        yield part
        for form, inner in part.get("options", {}).items():
            if kind in _NUMBERS and form not in _PLURAL_FORMS and not form.removeprefix("=").isdecimal():
                raise ValueError(f"{form} is not a plural form: use {', '.join(_PLURAL_FORMS)}, or =2")
            yield from _arguments(inner)
