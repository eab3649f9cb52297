"""The way in for every call: to look at a player as they are now, or to change them under their lock."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import date, timedelta
from hashlib import sha256

from google.protobuf.message import Message

from quizkeep.api.common.v1.reason_pb2 import REASON_PLAYER_NOT_FOUND, REASON_REQUEST_ID_REUSED
from quizkeep.api.progression.v1.progress_pb2 import Progress
from quizkeep.refusals import Refused
from quizkeep.runtime.clock import Clock
from quizkeep.runtime.db.database import Connection, Database
from quizkeep.runtime.rpc import validation
from quizkeep_progression.economy import lives
from quizkeep_progression.economy.config import Catalogue
from quizkeep_progression.economy.days import day_of
from quizkeep_progression.economy.player import Day, Player
from quizkeep_progression.store.players import Books, open_books, read_day, read_player
from quizkeep_progression.views import progress_of

REQUESTS_KEPT = timedelta(days=30)
_PRUNED_AT_ONCE = 5000


@dataclass(frozen=True)
class Visit:
    """A player at one moment, with the refills that were due."""

    player: Player
    today: Day
    now_ms: int
    catalogue: Catalogue

    def progress(self) -> Progress:
        return progress_of(self.player, self.today, self.catalogue, self.now_ms)


@dataclass(frozen=True)
class Treasury:
    database: Database
    catalogue: Catalogue
    clock: Clock

    def day_of(self, at_ms: int) -> date:
        return day_of(at_ms, self.catalogue.economy.time_zone)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Connection]:
        """A connection whose reads all see one moment."""
        async with self.database.transaction() as db:
            await db.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield db

    async def look(self, player_id: str) -> Visit:
        now_ms = self.clock()
        async with self.snapshot() as db:
            player = _not_erased(await read_player(db, player_id))
            today = await read_day(db, player_id, self.day_of(now_ms), self.catalogue)
        lives.catch_up(player, now_ms, self.catalogue.economy)
        return Visit(player, today, now_ms, self.catalogue)

    @asynccontextmanager
    async def locked(self, player_id: str) -> AsyncIterator[tuple[Books, Player]]:
        async with (
            self.database.transaction() as db,
            open_books(db, [player_id], self.catalogue, self.clock(), with_weeks=False) as books,
        ):
            yield books, _not_erased(books.players.get(player_id))

    @asynccontextmanager
    async def change(self, player_id: str) -> AsyncIterator[tuple[Books, Visit]]:
        """What is done to the visit is saved, unless the block raises."""
        async with self.locked(player_id) as (books, player):
            now_ms = self.clock()
            lives.catch_up(player, now_ms, self.catalogue.economy)
            yield books, Visit(player, await books.day(player, self.day_of(now_ms)), now_ms, self.catalogue)

    async def once(
        self,
        player_id: str,
        request_id: str,
        request: Message,
        act: Callable[[Books, Visit], Awaitable[int]],
        *,
        by_staff: bool = False,
    ) -> tuple[int, Progress]:
        """Act, unless this request was served before. Gives what `act` gave that first time, and the progress now."""
        key = player_id, by_staff, validation.request_id(request_id)
        fingerprint = sha256(request.DESCRIPTOR.name.encode() + request.SerializeToString()).digest()
        async with self.change(player_id) as (books, visit):
            earlier = await books.db.fetchrow(
                "SELECT * FROM requests WHERE (player_id, by_staff, request_id) = ($1, $2, $3)", *key
            )
            if earlier and earlier["fingerprint"] != fingerprint:
                raise Refused(REASON_REQUEST_ID_REUSED, "This `request_id` was used for another request.")
            result = earlier["result"] if earlier else await act(books, visit)
            if not earlier:
                await books.db.execute(
                    "INSERT INTO requests VALUES ($1, $2, $3, $4, $5)", *key, fingerprint, result
                )
        return result, visit.progress()

    async def prune_requests(self) -> None:
        """Forget players' old requests. Those of staff stay, because a remedy can be sent again at any time."""
        status = ""
        while status != "DELETE 0":
            status = await self.database.execute(
                """DELETE FROM requests WHERE (player_id, by_staff, request_id) IN (
                       SELECT player_id, by_staff, request_id FROM requests
                       WHERE NOT by_staff AND created_at < now() - $1::interval LIMIT $2 FOR UPDATE SKIP LOCKED)""",
                *(REQUESTS_KEPT, _PRUNED_AT_ONCE),
            )


def _not_erased(player: Player | None) -> Player:
    if player is None:
        raise Refused(REASON_PLAYER_NOT_FOUND, "This player has erased their account.")
    return player
