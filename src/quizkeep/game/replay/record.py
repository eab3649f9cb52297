"""A match's whole log, and the file format that it is exported to."""

import base64
import contextlib
import json
import os
import stat
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from google.protobuf.message import DecodeError

from quizkeep.api.match.v1.log_pb2 import Entry, Row

FORMAT = "quizkeep-match"
VERSION = 1
_LARGEST_FILE_BYTES = 64 * 1024 * 1024


class ReplayError(Exception):
    """A match cannot be replayed. The message says why, in one sentence."""


@contextlib.contextmanager
def damage_as_error() -> Iterator[None]:
    """Raise `ReplayError` if the block fails on an unverified log, which may name things that do not exist."""
    try:
        yield
    except (DecodeError, LookupError, ValueError, OverflowError) as error:
        raise ReplayError("The log is damaged and cannot be told: --verify names the place.") from error


@dataclass(frozen=True)
class MatchRecord:
    match_id: str
    rows: list[Row]
    witnessed_hash: bytes = b""
    """The last row's hash, as progression received it when the match ended. It is empty if progression has none."""

    def entries(self) -> list[Entry]:
        with damage_as_error():
            entries = [Entry.FromString(row.entry) for row in self.rows]
            if not entries[0].events[0].opened.setup.seats:
                raise ValueError
        return entries

    def write(self, path: Path) -> None:
        document = {
            "format": FORMAT,
            "version": VERSION,
            "match_id": self.match_id,
            "witnessed_hash": self.witnessed_hash.hex(),
            "rows": [
                {
                    "sequence": row.sequence,
                    "hash": row.hash.hex(),
                    "entry": base64.b64encode(row.entry).decode(),
                }
                for row in self.rows
            ],
        }
        try:
            with open(path, "w", opener=_open_private) as file:
                file.write(json.dumps(document, indent=1) + "\n")
        except OSError as error:
            raise ReplayError(f"Cannot write {path}: {error.strerror}.") from None

    @classmethod
    def read(cls, path: Path) -> "MatchRecord":
        try:
            if path.stat().st_size > _LARGEST_FILE_BYTES:
                raise ValueError
            document = json.loads(path.read_bytes())
            if document["format"] != FORMAT or not document["match_id"].isascii():
                raise ValueError
            if document["version"] > VERSION:
                raise ReplayError(f"{path} was exported by a newer Quizkeep: upgrade to read it.")
            rows = [
                Row(
                    sequence=row["sequence"],
                    hash=bytes.fromhex(row["hash"]),
                    entry=base64.b64decode(row["entry"], validate=True),
                )
                for row in document["rows"]
            ]
            return cls(document["match_id"], rows, bytes.fromhex(document["witnessed_hash"]))
        except OSError as error:
            raise ReplayError(f"Cannot read {path}: {error.strerror}.") from None
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise ReplayError(f"{path} is damaged, or is not an exported match: export it again.") from None


def _open_private(name: str, flags: int) -> int:
    """Open a file that only its owner may read, even if it exists. An export holds a whole deck with its answers."""
    descriptor = os.open(name, flags, 0o600)
    if stat.S_ISREG(os.fstat(descriptor).st_mode):
        os.fchmod(descriptor, 0o600)
    return descriptor
