"""Paging for lists that are ordered by a time and an id, as all of this service's lists are."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from asyncpg import Record

from quizkeep.runtime.clock import to_datetime
from quizkeep.runtime.rpc import validation
from quizkeep.runtime.rpc.paging import Page, PagedRequest

_NO_ID = "00000000-0000-0000-0000-000000000000"
_YEAR_9999_MS = 253_370_764_800_000


def checked_time(unix_ms: int, field: str) -> datetime:
    """Convert a request's Unix milliseconds, or refuse a time that is out of range."""
    if not 0 <= unix_ms < _YEAR_9999_MS:
        raise validation.invalid(field, "must be in Unix milliseconds, between 1970 and 9999")
    return to_datetime(unix_ms)


@dataclass(frozen=True)
class TimePage:
    """A requested page. Its token holds the time and the id of the previous page's last row."""

    page: Page

    @classmethod
    def oldest_first(cls, request: PagedRequest) -> "TimePage":
        return cls(Page.of(request, ("1900-01-01T00:00Z", _NO_ID)))

    @classmethod
    def newest_first(cls, request: PagedRequest) -> "TimePage":
        return cls(Page.of(request, ("9999-12-31T00:00Z", _NO_ID)))

    @property
    def bounds(self) -> tuple[datetime, str, int]:
        """A query's `$1` to `$3`: the time and the id to continue from, and the limit."""
        at, row_id = map(str, self.page.after)
        try:
            return datetime.fromisoformat(at), row_id, self.page.limit
        except ValueError:
            raise validation.invalid("page_token", "is not one that this list gave") from None

    def cut(self, rows: Sequence[Record], by: str = "created_at") -> tuple[Sequence[Record], str]:
        return self.page.cut(rows, lambda row: (row[by].isoformat(), row["id"]))
