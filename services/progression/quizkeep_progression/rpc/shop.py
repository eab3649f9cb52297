"""The shop."""

from dataclasses import dataclass

from quizkeep.api.common.v1.reason_pb2 import REASON_CASTLE_NOT_OWNED
from quizkeep.api.progression.v1 import shop_pb2 as api
from quizkeep.refusals import Refused
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep_progression.economy import shop
from quizkeep_progression.paging import page_of
from quizkeep_progression.players import Treasury, Visit
from quizkeep_progression.store.players import Books
from quizkeep_progression.views import items_for


@dataclass(frozen=True)
class ShopService:
    treasury: Treasury

    async def ListItems(self, request: api.ListItemsRequest, caller: Caller) -> api.ListItemsResponse:
        visit = await self.treasury.look(caller.id)
        items, token = page_of(items_for(visit.player, visit.catalogue), request)
        return api.ListItemsResponse(items=items, next_page_token=token)

    async def Buy(self, request: api.BuyRequest, caller: Caller) -> api.BuyResponse:
        async def act(_: Books, visit: Visit) -> int:
            if obstacle := shop.obstacle_to_buying(
                visit.player, request.item_id, request.price, visit.catalogue
            ):
                raise Refused(*obstacle)
            shop.buy(visit.player, request.item_id, visit.catalogue.shop[request.item_id], visit.now_ms)
            return request.price

        _, progress = await self.treasury.once(caller.id, request.request_id, request, act)
        return api.BuyResponse(progress=progress)

    async def ChooseCastle(
        self, request: api.ChooseCastleRequest, caller: Caller
    ) -> api.ChooseCastleResponse:
        async with self.treasury.change(caller.id) as (_, visit):
            if request.castle_id and not shop.owns(visit.player, request.castle_id):
                raise Refused(REASON_CASTLE_NOT_OWNED, "You have not bought this castle.")
            visit.player.castle_id = request.castle_id
        return api.ChooseCastleResponse(progress=visit.progress())
