"""Who is still there. A call vouches for a player for a few seconds, and a stream for as long as it is open."""

import contextlib
from collections import Counter
from collections.abc import Iterator, Sequence

from quizkeep_matchmaker.policy import in_ms
from quizkeep_matchmaker.store.transaction import Foyer


async def renew(foyer: Foyer, player_ids: Sequence[str]) -> None:
    """Waits for no lock, and spares the rows that were renewed a moment ago."""
    await foyer.database.execute(
        "UPDATE places SET present_until_ms = $2 WHERE player_id IN (SELECT player_id FROM places"
        " WHERE player_id = ANY($1) AND match_id IS NULL AND present_until_ms < $3 FOR UPDATE SKIP LOCKED)",
        player_ids,
        foyer.after(foyer.policy.presence_s),
        foyer.after(foyer.policy.presence_s * 0.9),
    )


class Watchers:
    """The players with a stream open on this replica, vouched for together in one statement."""

    def __init__(self, foyer: Foyer) -> None:
        self._foyer = foyer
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
                self._gone_at_ms[player_id] = self._foyer.clock()

    async def vouch(self) -> None:
        if self._streams:
            await renew(self._foyer, list(self._streams))

    async def report_gone(self) -> None:
        """A closed stream ends presence at once, unless the player has called since."""
        gone, self._gone_at_ms = self._gone_at_ms, {}
        if gone:
            await self._foyer.database.execute(
                "UPDATE places SET present_until_ms = $4 WHERE player_id IN (SELECT player_id FROM places"
                " JOIN unnest($1::uuid[], $2::bigint[]) AS gone (player_id, at_ms) USING (player_id)"
                " WHERE match_id IS NULL AND present_until_ms <= at_ms + $3 FOR UPDATE OF places SKIP LOCKED)",
                list(gone),
                list(gone.values()),
                in_ms(self._foyer.policy.presence_s),
                self._foyer.clock(),
            )
