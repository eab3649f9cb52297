"""A service's part in the export and the erasure of a player, both of which the accounts service starts."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass

from quizkeep.api.bus.v1.account_pb2 import PlayerErased
from quizkeep.api.common.v1.export_pb2 import ExportPlayerRequest, ExportPlayerResponse
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.db.database import Connection
from quizkeep.runtime.rpc import validation

Export = Callable[[str], Awaitable[str]]
"""Returns all that the service holds about a player, as JSON."""
Erase = Callable[[Connection, str], Awaitable[None]]
"""Deletes it, and leaves a marker so that a late event does not store the player again."""


@dataclass(frozen=True)
class PlayerDataService:
    export: Export
    erase: Erase

    async def ExportPlayer(self, request: ExportPlayerRequest, caller: Caller) -> ExportPlayerResponse:
        return ExportPlayerResponse(json=await self.export(validation.uuid(request.player_id, "player_id")))

    async def on_player_erased(self, db: Connection, event: PlayerErased) -> None:
        await self.erase(db, validation.uuid(event.player_id, "player_id"))


@dataclass(frozen=True)
class ErasureMarkers:
    """The table `erased_players`, for a service that has no row of its own for each player."""

    lock_name: str
    """Two releases share the lock, so its name must never change."""

    async def lock_unerased(self, db: Connection, player_ids: Iterable[str]) -> list[str]:
        """Make the erasure of these players wait for this transaction, and return those who are not erased."""
        ordered = sorted(set(player_ids))
        await db.execute(
            "SELECT pg_advisory_xact_lock(hashtextextended($2 || ' ' || id, 0)) FROM unnest($1::uuid[]) id",
            *(ordered, self.lock_name),
        )
        erased = await db.fetchval(
            "SELECT array(SELECT player_id FROM erased_players WHERE player_id = ANY($1))", ordered
        )
        return [player_id for player_id in ordered if player_id not in erased]

    async def mark_erased(self, db: Connection, player_id: str) -> None:
        await self.lock_unerased(db, [player_id])
        await db.execute("INSERT INTO erased_players VALUES ($1) ON CONFLICT DO NOTHING", player_id)
