"""Reads JSON and JSON Lines by their field names or by `--map`. That covers both shapes of The Trivia API."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, partial
from typing import Any

from quizkeep_questions.files.formats import opentdb, quizkeep_jsonl
from quizkeep_questions.files.parsing.fields import (
    Fields,
    Part,
    fields_named,
    label_of,
    normalise_name,
    parse_mapping,
    part_named,
    refuse_ambiguous,
)
from quizkeep_questions.files.parsing.numbers import Cell
from quizkeep_questions.files.parsing.rows import Row, read_rows
from quizkeep_questions.files.types import Hints, Record, Skipped, Unreadable, to_record
from quizkeep_questions.model.normalise import tidy

_ENVELOPES = ("results", "questions", "data", "items", "quiz", "records", "rows")
_loads = partial(json.loads, parse_float=Decimal, parse_int=Decimal, strict=False)


@dataclass(frozen=True, slots=True)
class _Entry:
    where: str
    value: dict[str, Any]
    # The key of the list that holds it. In a file that is grouped by category, this is the category.
    group: str


def read_json(text: str, hints: Hints) -> Iterator[Record]:
    mapping = parse_mapping(hints.mapping) if hints.mapping else None
    text_field = mapping[Part.TEXT][0].split(".")[0] if mapping else None

    @cache
    def is_question(names: tuple[str, ...]) -> bool:
        return text_field in names if text_field else "texts" in names or fields_named(names) is not None

    try:
        entries = [
            entry for where, value in _documents(text) for entry in _entries(value, where, is_question)
        ]
        readable = [entry for entry in entries if isinstance(entry, _Entry)]
        if not readable:
            raise Unreadable(
                "no object has a question and its answer; name the fields, as in "
                "--map text=title,options=choices,key=solution"
            )
        if not mapping and any("texts" in entry.value for entry in readable):
            return (_read_quizkeep_entry(entry) for entry in entries)
        return _read_by_field_names(entries, mapping, hints)
    except (RecursionError, ArithmeticError):
        raise Unreadable("the JSON is nested too deeply, or holds an absurd number") from None


def _documents(text: str) -> Iterator[tuple[str, Any]]:
    """Yield the whole file as one document, or else each line as a document."""
    try:
        yield "", _loads(text)
        return
    except json.JSONDecodeError as error:
        lines = text.split("\n")
        if sum(line.strip().startswith("{") and line.strip().endswith("}") for line in lines) * 2 < sum(
            bool(line.strip()) for line in lines
        ) or text.lstrip().startswith("["):
            raise Unreadable(
                f"the JSON breaks at line {error.lineno}, column {error.colno}: {error.msg}"
            ) from None
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                yield f"line {number}", _loads(line.lstrip("\ufeff"))
            except json.JSONDecodeError as error:
                yield "", Skipped(f"line {number}", f"the JSON breaks at column {error.colno}: {error.msg}")


def _entries(
    value: Any, where: str, is_question: Callable[[tuple[str, ...]], bool], group: str = ""
) -> list[_Entry | Skipped]:
    """Return the questions at any depth. Other items in a list of questions are returned as skipped."""
    if isinstance(value, Skipped):
        return [value]
    if isinstance(value, dict) and is_question(tuple(value)):
        return [_Entry(where or "the object", value, group)]
    found: list[_Entry | Skipped] = []
    if isinstance(value, dict):
        for name, inner in value.items():
            label = name if isinstance(inner, list) and name.lower() not in _ENVELOPES else group
            found += _entries(
                inner, f"{where}.{name}".lstrip(".") if name.isprintable() else where, is_question, label
            )
    elif isinstance(value, list):
        items = [_entries(item, f"{where}[{n}]", is_question, group) for n, item in enumerate(value)]
        if any(items):
            for n, item in enumerate(items):
                found += item or [Skipped(f"{where}[{n}]", "the question or its answer is missing")]
    if not found and where.startswith("line ") and where[5:].isdigit():
        return [Skipped(where, "the question or its answer is missing")]
    return found


def _read_quizkeep_entry(entry: _Entry | Skipped) -> Record:
    return (
        entry
        if isinstance(entry, Skipped)
        else to_record(entry.where, partial(quizkeep_jsonl.from_object, entry.value))
    )


def _read_by_field_names(
    entries: list[_Entry | Skipped], mapping: Fields | None, hints: Hints
) -> Iterator[Record]:
    values = [entry.value for entry in entries if isinstance(entry, _Entry)]
    decode = opentdb.decoder(values) if any(map(opentdb.is_opentdb, values)) else None
    fields_of = cache(_fields)
    rows: list[Row | Skipped] = []
    for entry in entries:
        if isinstance(entry, Skipped):
            rows.append(entry)
            continue
        try:
            value = opentdb.decoded(entry.value, decode) if decode else entry.value
        except ValueError:
            rows.append(Skipped(entry.where, "a text is not encoded like the rest of the file"))
            continue
        rows.append(_row(entry, value, mapping or fields_of(tuple(value))))
    return read_rows(rows, hints)


def _fields(names: tuple[str, ...]) -> Fields:
    fields = fields_named(names) or {}
    refuse_ambiguous(fields)
    fields.get(Part.OPTIONS, []).sort(key=label_of)
    return fields


def _row(entry: _Entry, value: dict[str, Any], fields: Fields) -> Row:
    found = {part: [_value_at(value, path) for path in paths] for part, paths in fields.items()}
    cells = {part: _cells(values) for part, values in found.items()}
    if Part.KEY not in cells and (flagged := _flagged_options(found.get(Part.OPTIONS, []))):
        cells[Part.KEY] = flagged
    cells.setdefault(Part.CATEGORY, [tidy(entry.group)])
    return Row(entry.where, cells)


def _value_at(value: Any, path: str) -> Any:
    """Return the value at a dotted path. For a list on the path, return the value of each item."""
    if isinstance(value, list):
        return [_value_at(item, path) for item in value]
    if not isinstance(value, dict):
        return None
    name, _, rest = path.partition(".")
    return value[path] if path in value else _value_at(value.get(name), rest) if rest else None


def _cells(value: Any) -> list[Cell]:
    if isinstance(value, list):
        return [cell for item in value for cell in _cells(item)]
    if isinstance(value, dict):
        # This is either one option, as in {"text": ...}, or all the options, keyed by their letters.
        texts = [
            inner
            for name, inner in value.items()
            if normalise_name(name) in ("text", "answer", "option", "label")
        ]
        return _cells(texts[:1] or [value[name] for name in sorted(value, key=label_of)])
    return [value if isinstance(value, Decimal) else "" if value is None else tidy(str(value))]


def _flagged_options(options: list[Any]) -> list[Cell]:
    """Return the texts of the options that are marked as right, as in {"text": "Oslo", "correct": true}."""
    objects = [
        item for field in options if isinstance(field, list) for item in field if isinstance(item, dict)
    ]
    return _cells(
        [
            option
            for option in objects
            if any(
                flag is True and part_named(normalise_name(name).removeprefix("is ")) is Part.KEY
                for name, flag in option.items()
            )
        ]
    )
