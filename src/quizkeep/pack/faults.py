"""What can be wrong with a pack, and where."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from quizkeep.failure import Failure


@dataclass(frozen=True)
class Fault:
    file: str
    """The path inside the pack."""
    key: str
    """The place in the file. It is empty if the fault is the whole file's."""
    problem: str
    is_warning: bool = False
    """Whether the game can run in spite of it. Whatever an upgrade can cause, such as a missing text, is a warning."""

    def __str__(self) -> str:
        return ": ".join(filter(None, [self.file, self.key, self.problem]))


class PackError(Failure):
    """A pack cannot be used. The message lists every reason."""

    def __init__(self, folder: Path | None, faults: Iterable[Fault]) -> None:
        lines = "".join(f"\n  {fault}" for fault in faults if not fault.is_warning)
        super().__init__(f"The pack in {folder} cannot be used:{lines}")


def suggestion(given: str, known: Iterable[str]) -> str:
    """Return the end of a sentence that names the known word that is most like `given`, or "" if none is."""
    by_folded = {word.casefold(): word for word in known}
    nearest = difflib.get_close_matches(given.casefold(), by_folded, n=1, cutoff=0.7)
    return f"; did you mean {by_folded[nearest[0]]}?" if nearest else ""
