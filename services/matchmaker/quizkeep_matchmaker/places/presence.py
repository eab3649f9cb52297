"""Who is present. A call counts for a few seconds, and a stream for as long as it is open."""

import contextlib
from collections import Counter
from collections.abc import Iterator

from quizkeep_matchmaker.store import places
from quizkeep_matchmaker.store.transaction import Store


class Watchers:
    """The players with a stream open on this replica. One statement updates the presence of them all."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._streams: Counter[str] = Counter()
        self._gone_at_ms: dict[str, int] = {}

    @contextlib.contextmanager
    def watching(self, player_id: str) -> Iterator[None]:
        self._streams[player_id] += 1
        self._gone_at_ms.pop(player_id, None)
        try:
            yield
        finally:
            self._streams[player_id] -= 1
            if not self._streams[player_id]:
                del self._streams[player_id]
                self._gone_at_ms[player_id] = self._store.clock()

    async def renew_presence(self) -> None:
        if self._streams:
            await places.renew_presence(self._store, list(self._streams))

    async def report_gone(self) -> None:
        """End the presence of the players whose last stream has closed."""
        gone, self._gone_at_ms = self._gone_at_ms, {}
        if gone:
            await places.end_presence(self._store, gone)
