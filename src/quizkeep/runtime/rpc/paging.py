"""Paged lists. A page token is the sort key of the last row sent, so pages hold still as rows are added."""

import base64
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from quizkeep.runtime.rpc import validation

DEFAULT_SIZE = 50
LARGEST_SIZE = 200
_LONGEST_TOKEN = 500

Row = TypeVar("Row")
Key = Sequence[int | str]


class PagedRequest(Protocol):
    @property
    def page_size(self) -> int: ...
    @property
    def page_token(self) -> str: ...


@dataclass(frozen=True)
class Page:
    size: int
    after: Key
    """Select the rows past this key, `limit` of them."""

    @classmethod
    def of(cls, request: PagedRequest, first: Key) -> "Page":
        """Read a request's page. `first` is a key before every row, and a token must hold values of the same types."""
        if request.page_size < 0:
            raise validation.invalid("page_size", "must not be negative")
        after = _decode(request.page_token, first) if request.page_token else first
        return cls(min(request.page_size or DEFAULT_SIZE, LARGEST_SIZE), after)

    @property
    def limit(self) -> int:
        """One more than a page, to learn whether another page follows."""
        return self.size + 1

    def cut(self, rows: Sequence[Row], key: Callable[[Row], Key]) -> tuple[Sequence[Row], str]:
        """The page's rows, and the `next_page_token`."""
        if len(rows) <= self.size:
            return rows, ""
        return rows[: self.size], base64.urlsafe_b64encode(
            json.dumps(key(rows[self.size - 1])).encode()
        ).decode()


def _decode(token: str, like: Key) -> Key:
    try:
        key = json.loads(base64.urlsafe_b64decode(token)) if len(token) <= _LONGEST_TOKEN else None
    except (ValueError, RecursionError):
        key = None
    if not isinstance(key, list) or list(map(type, key)) != list(map(type, like)):
        raise validation.invalid("page_token", "is not one that this list gave")
    return key
