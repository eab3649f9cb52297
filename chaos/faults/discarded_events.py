"""Makes one event of one party's match fail as if from a bug, and has an operator discard it."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import TypeVar

from chaos.players import Crowd
from chaos.stack.breakable_stack import Rig
from quizkeep.api.common.v1 import parked_pb2 as pb
from quizkeep.api.common.v1.parked_pb2_grpc import ParkedEventServiceStub
from quizkeep.api.common.v1.reason_pb2 import REASON_EVENT_NOT_PARKED, REASON_TRY_AGAIN
from quizkeep.cli.target import administrator_token
from quizkeep.client import Refused
from quizkeep.client.channel import open_channel
from quizkeep.runtime.db.database import CANNOT_CONNECT

_POLL_S = 0.2
_PATIENCE_S = 90

# At a victim's table, the match service fails on `TableSeated`, or the matchmaker on the match's end.
_TRIGGERS = """
    CREATE SCHEMA chaos;
    CREATE TABLE chaos.victims (player_id uuid, service text);
    CREATE FUNCTION chaos.fail() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER AS $$
    DECLARE victim uuid := (
        SELECT player_id FROM chaos.victims JOIN matchmaker.seats USING (player_id)
        WHERE service = TG_TABLE_SCHEMA AND match_id = (to_jsonb(NEW) ->> TG_ARGV[0])::uuid LIMIT 1
    );
    BEGIN
        IF victim IS NOT NULL THEN RAISE 'a bug that was planted for %', victim; END IF;
        RETURN NEW;
    END $$;
    CREATE TRIGGER chaos BEFORE INSERT ON match.matches FOR EACH ROW EXECUTE FUNCTION chaos.fail('id');
    CREATE TRIGGER chaos BEFORE UPDATE OF ended_at_ms ON matchmaker.tables
        FOR EACH ROW EXECUTE FUNCTION chaos.fail('match_id');
"""

Result = TypeVar("Result")


class Discards:
    def __init__(self, rig: Rig, crowd: Crowd) -> None:
        self._rig, self._crowd = rig, crowd

    async def prepare(self) -> None:
        """Before play, because adding a trigger locks its table."""
        await self._execute(_TRIGGERS)

    async def discard_one(self, service: str) -> str | None:
        """Returns the event's kind, or None if other faults kept the party from its table."""
        host_id = ""

        async def plant(player_id: str) -> None:
            nonlocal host_id
            host_id = player_id
            await _until_it_works(
                self._execute, "INSERT INTO chaos.victims VALUES ($1, $2)", host_id, service
            )

        party, event = self._crowd.send_hasty_pair(plant), None
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_S):
                while not event and (not party.done() or party.result()):
                    await asyncio.sleep(_POLL_S)
                    parked = await _until_it_works(self._list, service)
                    event = next((each for each in parked if host_id and host_id in each.error), None)
        if event:
            await _until_it_works(self._discard, service, event.event_id)
        await _until_it_works(self._execute, "DELETE FROM chaos.victims WHERE service = $1", service)
        return event.kind if event else None

    async def _execute(self, query: str, *arguments: object) -> None:
        async with self._rig.database() as db:
            await db.execute(query, *arguments)

    async def _list(self, service: str) -> list[pb.ParkedEvent]:
        async with open_channel(self._rig.url, administrator_token(self._rig.folder.keyring)) as channel:
            request = pb.ListParkedEventsRequest(page_size=200)
            page = await ParkedEventServiceStub(channel).ListParkedEvents(request, metadata=_to(service))
        return list(page.events)

    async def _discard(self, service: str, event_id: str) -> None:
        async with open_channel(self._rig.url, administrator_token(self._rig.folder.keyring)) as channel:
            request = pb.DiscardParkedEventRequest(event_id=event_id, why="It keeps failing.")
            try:
                await ParkedEventServiceStub(channel).DiscardParkedEvent(request, metadata=_to(service))
            except Refused as refusal:
                if (
                    refusal.reason != REASON_EVENT_NOT_PARKED
                ):  # An earlier try worked, and its reply was lost.
                    raise


def _to(service: str) -> tuple[tuple[str, str]]:
    return (("x-quizkeep-service", service),)


async def _until_it_works(work: Callable[..., Awaitable[Result]], *arguments: object) -> Result:
    """Other faults strike meanwhile."""
    async with asyncio.timeout(_PATIENCE_S):
        while True:
            try:
                return await work(*arguments)
            except CANNOT_CONNECT:
                pass
            except Refused as refusal:
                if refusal.reason != REASON_TRY_AGAIN:
                    raise
            await asyncio.sleep(_POLL_S)
