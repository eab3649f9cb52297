"""Rooms, invitations and rematches."""

from dataclasses import dataclass

from quizkeep.api.matchmaker.v1 import room_pb2 as api
from quizkeep.api.matchmaker.v1.lobby_pb2 import Room
from quizkeep.runtime import fields
from quizkeep.runtime.gate import Caller
from quizkeep_matchmaker.places import presence, view
from quizkeep_matchmaker.rooms import actions, codes, invitations, rematches
from quizkeep_matchmaker.rooms import room as seating
from quizkeep_matchmaker.rpc import choices
from quizkeep_matchmaker.store.transaction import Foyer


@dataclass(frozen=True)
class RoomService:
    foyer: Foyer

    async def OpenRoom(self, request: api.OpenRoomRequest, caller: Caller) -> api.OpenRoomResponse:
        request_id = fields.request_id(request.request_id)
        code = await actions.open_new(self.foyer, await choices.wish(self.foyer, request, caller), request_id)
        return api.OpenRoomResponse(room=await self._own_room(caller, code))

    async def GetRoom(self, request: api.GetRoomRequest, caller: Caller) -> api.GetRoomResponse:
        room = await codes.look_up(self.foyer, caller, codes.parse(request.code))
        return api.GetRoomResponse(room=view.show(self.foyer, room))

    async def JoinRoom(self, request: api.JoinRoomRequest, caller: Caller) -> api.JoinRoomResponse:
        code = codes.parse(request.code)
        await actions.join(self.foyer, caller, code, fields.language(request.language))
        return api.JoinRoomResponse(room=await self._own_room(caller, code))

    async def LeaveRoom(self, request: api.LeaveRoomRequest, caller: Caller) -> api.LeaveRoomResponse:
        await actions.leave(self.foyer, caller.id, codes.parse(request.code))
        return api.LeaveRoomResponse(place=await view.visit(self.foyer, caller.id))

    async def Confirm(self, request: api.ConfirmRequest, caller: Caller) -> api.ConfirmResponse:
        await actions.confirm(self.foyer, caller.id, codes.parse(request.code), request.seating)
        return api.ConfirmResponse(place=await view.visit(self.foyer, caller.id))

    async def SetBot(self, request: api.SetBotRequest, caller: Caller) -> api.SetBotResponse:
        code = codes.parse(request.code)
        await actions.set_bot(self.foyer, caller.id, code, request.seat, choices.bot_level(request.bot_level))
        return api.SetBotResponse(room=await self._own_room(caller, code))

    async def RemovePlayer(
        self, request: api.RemovePlayerRequest, caller: Caller
    ) -> api.RemovePlayerResponse:
        code = codes.parse(request.code)
        await actions.remove_guest(self.foyer, caller.id, code, fields.uuid(request.player_id, "player_id"))
        return api.RemovePlayerResponse(room=await self._own_room(caller, code))

    async def Invite(self, request: api.InviteRequest, caller: Caller) -> api.InviteResponse:
        code = codes.parse(request.code)
        await invitations.send(self.foyer, caller.id, code, fields.uuid(request.player_id, "player_id"))
        return api.InviteResponse(room=await self._own_room(caller, code))

    async def DeclineInvitation(
        self, request: api.DeclineInvitationRequest, caller: Caller
    ) -> api.DeclineInvitationResponse:
        await invitations.decline(self.foyer, caller.id, codes.parse(request.code))
        return api.DeclineInvitationResponse(place=await view.visit(self.foyer, caller.id))

    async def AcceptRematch(
        self, request: api.AcceptRematchRequest, caller: Caller
    ) -> api.AcceptRematchResponse:
        await rematches.accept(self.foyer, caller, fields.uuid(request.match_id, "match_id"))
        return api.AcceptRematchResponse(place=await view.visit(self.foyer, caller.id))

    async def DeclineRematch(
        self, request: api.DeclineRematchRequest, caller: Caller
    ) -> api.DeclineRematchResponse:
        await rematches.decline(self.foyer, caller.id, fields.uuid(request.match_id, "match_id"))
        return api.DeclineRematchResponse(place=await view.visit(self.foyer, caller.id))

    async def _own_room(self, caller: Caller, code: str) -> Room:
        await presence.renew(self.foyer, [caller.id])
        return view.show(
            self.foyer, seating.as_guest(await seating.read(self.foyer.database, code), caller.id)
        )
