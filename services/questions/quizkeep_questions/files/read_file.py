"""Reads a question file of any known format."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from quizkeep_questions.files.formats import aiken, gift, opentriviaqa
from quizkeep_questions.files.formats.csv_file import read_delimited, starts_with_header
from quizkeep_questions.files.formats.json_file import read_json
from quizkeep_questions.files.formats.xlsx_file import read_workbook
from quizkeep_questions.files.parsing.encoding import decode
from quizkeep_questions.files.types import Format, Found, Hints, ReadResult, Record, Skipped, Unreadable
from quizkeep_questions.model.question import Question

MAX_BYTES = 128 << 20
_SUFFIXES = {".csv": Format.CSV, ".tsv": Format.CSV, ".gift": Format.GIFT}
# GIFT comes last, as its braces may occur in any question's text.
_BY_SIGNATURE = ((Format.OPENTRIVIAQA, opentriviaqa), (Format.AIKEN, aiken), (Format.GIFT, gift))
_JSON = re.compile(r'\s*+(\[\s*+[\[{\]"]|\{\s*+["}])')
_FENCE = re.compile(r"^```[a-z]*$", re.M)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def read_file(path: Path, hints: Hints | None = None) -> ReadResult:
    """Return the file's questions and skipped records. Raises `Unreadable` if the whole file is refused."""
    too_large = Unreadable(f"the file is larger than {MAX_BYTES >> 20} MiB; split it")
    try:
        if path.stat().st_size > MAX_BYTES:
            raise too_large
        with path.open("rb") as file:
            # A pipe has no size, so the read is limited too.
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"the file cannot be opened: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise too_large
    format, records = _records(data, path.suffix.lower(), hints or Hints())
    result = ReadResult(format)
    for record in _without_repeats(_with_translations_joined(records)):
        if isinstance(record, Found):
            result.found.append(record)
        else:
            result.skipped.append(record)
    return result


def _records(data: bytes, suffix: str, hints: Hints) -> tuple[Format, Iterator[Record]]:
    if data.startswith(_OLD_OFFICE):
        raise Unreadable("this is an old XLS workbook, or one locked with a password; save it as XLSX or CSV")
    if hints.format is Format.XLSX or data.startswith(b"PK\x03\x04"):
        return Format.XLSX, read_workbook(data, hints, MAX_BYTES)
    # Text copied from a chat or a wiki comes inside a code fence. Its lines are only emptied, to keep line numbers.
    text = _FENCE.sub("", decode(data, hints.encoding))
    if not text.strip():
        raise Unreadable("the file is empty")
    match format := hints.format or _detect_format(text, suffix):
        case Format.JSON:
            return format, read_json(text, hints)
        case Format.OPENTRIVIAQA:
            return format, opentriviaqa.read_opentriviaqa(text)
        case Format.AIKEN:
            return format, aiken.read_aiken(text)
        case Format.GIFT:
            return format, gift.read_gift(text)
        case _:
            return format, read_delimited(text, hints)


def _detect_format(text: str, suffix: str) -> Format:
    if _JSON.match(text) or suffix in (".json", ".jsonl"):
        return Format.JSON
    if suffix in _SUFFIXES:
        return _SUFFIXES[suffix]
    if starts_with_header(text):
        return Format.CSV
    return next((format for format, module in _BY_SIGNATURE if module.SIGNATURE.search(text)), Format.CSV)


def _with_translations_joined(records: Iterable[Record]) -> list[Record]:
    """Join the rows that share an id into one question. If they disagree, skip them all."""
    joined: list[Record] = []
    places: dict[str, int] = {}
    for record in records:
        if (
            isinstance(record, Skipped)
            or not record.question.id
            or (place := places.setdefault(record.question.id, len(joined))) == len(joined)
        ):
            joined.append(record)
        elif isinstance(first := joined[place], Skipped):
            joined.append(Skipped(record.where, f"its translation at {first.where} was skipped"))
        elif conflict := _conflict(first.question, record.question):
            joined[place] = Skipped(first.where, f"{record.where} has the same id and {conflict}")
            joined.append(Skipped(record.where, f"{first.where} has the same id and {conflict}"))
        else:
            joined[place] = Found(first.where, _join(first.question, record.question))
    return joined


def _conflict(first: Question, second: Question) -> str | None:
    if any(first.texts.get(language, wording) != wording for language, wording in second.texts.items()):
        return "language"
    if (first.right, first.number) != (second.right, second.number):
        return "another answer"
    for label in ("category", "difficulty", "template"):
        if len({getattr(first, label), getattr(second, label)} - {""}) > 1:
            return f"another {label}"
    return None


def _join(first: Question, second: Question) -> Question:
    return replace(
        first,
        texts={**first.texts, **second.texts},
        category=first.category or second.category,
        difficulty=first.difficulty or second.difficulty,
        template=first.template or second.template,
    )


def _without_repeats(records: Iterable[Record]) -> Iterator[Record]:
    seen: dict[bytes, str] = {}
    for record in records:
        if isinstance(record, Found):
            fingerprints = record.question.fingerprints
            earlier = next((seen[each] for each in fingerprints if each in seen), None)
            # A question with an id may correct a stored one, so the bank decides about it.
            if earlier and not record.question.id:
                yield Skipped(record.where, f"it repeats the question at {earlier}")
                continue
            seen.update(dict.fromkeys(fingerprints, record.where))
        yield record
