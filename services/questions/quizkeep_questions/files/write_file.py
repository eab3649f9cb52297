"""Writes questions in the format that a file's name asks for."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from quizkeep_questions.files.formats.quizkeep_jsonl import write_lines
from quizkeep_questions.files.formats.sheet_export import write_delimited, write_workbook
from quizkeep_questions.model.question import Question

WRITERS: dict[str, Callable[[Iterable[Question], Path], None]] = {
    ".jsonl": write_lines,
    ".csv": partial(write_delimited, separator=","),
    ".tsv": partial(write_delimited, separator="\t"),
    ".xlsx": write_workbook,
}


def write_file(questions: Iterable[Question], path: Path) -> None:
    """Write to a temporary file and rename it, so that a failed export leaves an older file unchanged."""
    unfinished = path.with_name(f".{path.name}.part")
    try:
        WRITERS[path.suffix.lower()](questions, unfinished)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
