"""The types that all readers share: the user's hints about a file, and the result of reading it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

from quizkeep_questions.model.question import Question, Unplayable, check


class Unreadable(ValueError):
    """The whole file is refused. The message names the cause and, where one helps, the option to pass."""


class Format(StrEnum):
    CSV = "csv"
    XLSX = "xlsx"
    JSON = "json"
    OPENTRIVIAQA = "opentriviaqa"
    AIKEN = "aiken"
    GIFT = "gift"


class KeyStyle(StrEnum):
    """How a file names the right option."""

    TEXT = "text"
    LETTER = "letter"
    FROM_0 = "from-0"
    FROM_1 = "from-1"
    FIRST = "first"


class DecimalMark(StrEnum):
    POINT = "point"
    COMMA = "comma"


@dataclass(frozen=True, slots=True)
class Hints:
    """What the user says about a file. For a field that is `None`, the reader infers it from the file."""

    format: Format | None = None
    encoding: str | None = None
    separator: str | None = None
    mapping: str | None = None
    key: KeyStyle | None = None
    decimal_mark: DecimalMark | None = None


@dataclass(frozen=True, slots=True)
class Found:
    where: str
    question: Question


@dataclass(frozen=True, slots=True)
class Skipped:
    where: str
    reason: str


Record = Found | Skipped


@dataclass(slots=True)
class ReadResult:
    format: Format
    found: list[Found] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)


def to_record(where: str, parse: Callable[[], Question]) -> Record:
    """Return the checked question, or the reason to skip it. One bad record does not fail the file."""
    try:
        return Found(where, check(parse()))
    except Unplayable as reason:
        return Skipped(where, str(reason))


def quoted(value: object) -> str:
    """Return a piece of the file in a form that is short and safe to print in a message."""
    text = str(value)
    return repr(text if len(text) <= 40 else text[:39] + "…")
