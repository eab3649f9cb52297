"""What a person may say about a file, and what comes of reading it."""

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
    """How a file points at the right option."""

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
    """Answers to what a file does not prove about itself. `None` leaves the matter to the file."""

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


def parse_record(where: str, parse: Callable[[], Question]) -> Record:
    """One bad record costs only itself."""
    try:
        return Found(where, check(parse()))
    except Unplayable as reason:
        return Skipped(where, str(reason))


def quoted(value: object) -> str:
    """A piece of the file, short and safe to print in a message."""
    text = str(value)
    return repr(text if len(text) <= 40 else text[:39] + "…")
