"""Staff's calls: reading a player's ledger, making grants, and checking the ledger."""

from dataclasses import dataclass

from quizkeep.api.common.v1.reason_pb2 import REASON_MATCH_NOT_FOUND
from quizkeep.api.progression.v1 import staff_pb2 as api
from quizkeep.refusals import Refused
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.rpc import validation
from quizkeep.runtime.rpc.paging import Page
from quizkeep_progression.paging import page_of_entries, page_of_matches
from quizkeep_progression.player_access import Players
from quizkeep_progression.staff_grants import StaffGrants
from quizkeep_progression.store import history, ledger_check


@dataclass(frozen=True)
class LedgerService:
    players: Players
    grants: StaffGrants

    async def GetPlayerProgress(
        self, request: api.GetPlayerProgressRequest, caller: Caller
    ) -> api.GetPlayerProgressResponse:
        snapshot = await self.players.read(await self.grants.require_player(request.player_id))
        return api.GetPlayerProgressResponse(progress=snapshot.progress())

    async def ListPlayerEntries(
        self, request: api.ListPlayerEntriesRequest, caller: Caller
    ) -> api.ListPlayerEntriesResponse:
        player_id = await self.grants.require_player(request.player_id)
        match_id = request.match_id and validation.uuid(request.match_id, "match_id")
        entries, token = await page_of_entries(self.players, player_id, request, match_id, for_staff=True)
        return api.ListPlayerEntriesResponse(entries=entries, next_page_token=token)

    async def ListPlayerMatches(
        self, request: api.ListPlayerMatchesRequest, caller: Caller
    ) -> api.ListPlayerMatchesResponse:
        matches, token = await page_of_matches(
            self.players, await self.grants.require_player(request.player_id), request
        )
        return api.ListPlayerMatchesResponse(matches=matches, next_page_token=token)

    async def RefundLife(self, request: api.RefundLifeRequest, caller: Caller) -> api.RefundLifeResponse:
        given, progress = await self.grants.refund_life(request, caller.id)
        return api.RefundLifeResponse(lives=given, progress=progress)

    async def GrantCoins(self, request: api.GrantCoinsRequest, caller: Caller) -> api.GrantCoinsResponse:
        _, progress = await self.grants.grant_coins(request, caller.id)
        return api.GrantCoinsResponse(progress=progress)

    async def GetLogHash(self, request: api.GetLogHashRequest, caller: Caller) -> api.GetLogHashResponse:
        async with self.players.read_only() as db:
            log_hash = await history.log_hash(db, validation.uuid(request.match_id, "match_id"))
        if log_hash is None:
            raise Refused(REASON_MATCH_NOT_FOUND, "Progression has not heard that this match ended.")
        return api.GetLogHashResponse(log_hash=log_hash)

    async def CheckLedger(self, request: api.CheckLedgerRequest, caller: Caller) -> api.CheckLedgerResponse:
        page = Page.of(request, ledger_check.START)
        validation.uuid(str(page.after[0]), "page_token")
        async with self.players.read_only() as db:
            return await ledger_check.check_ledger(db, page)
