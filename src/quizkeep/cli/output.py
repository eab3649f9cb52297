"""Prints tables, JSON, times and users' text."""

import json
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

import typer
from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message

from quizkeep.failure import Failure
from quizkeep.runtime.clock import to_datetime

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]


def not_answering(url: str) -> Failure:
    return Failure(
        f"Quizkeep at {url} is not answering, or too busy: check that it is running, and try again."
    )


def format_time(unix_ms: int) -> str:
    return f"{to_datetime(unix_ms):%Y-%m-%d %H:%M} UTC"


def message_to_dict(message: Message) -> dict[str, Any]:
    """Return a message in the form of the gateway's JSON."""
    return MessageToDict(message, always_print_fields_with_no_presence=True, preserving_proto_field_name=True)


def print_json(value: Any) -> None:
    if isinstance(value, Message):
        value = message_to_dict(value)
    print(json.dumps(value, ensure_ascii=False), flush=True)


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for title in header:
        table.add_column(title, overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(str(cell))) for cell in row))
    console = Console()
    console.width = console.width if console.is_terminal else 1000
    console.print(table)


def printable(text: str) -> str:
    """Replace control characters with spaces, so that a user's text cannot control the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
