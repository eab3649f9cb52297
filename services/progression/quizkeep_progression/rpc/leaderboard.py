"""The three slices of a leaderboard."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from quizkeep.api.progression.v1 import leaderboard_pb2 as api
from quizkeep.api.progression.v1.ledger_pb2 import ASSET_RATING
from quizkeep.game.rules import MODE_NAMES
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.rpc import validation
from quizkeep.runtime.rpc.paging import Page
from quizkeep_progression.economy.days import monday_of, start_ms
from quizkeep_progression.economy.payout import week_account
from quizkeep_progression.economy.player import Account
from quizkeep_progression.players import Treasury
from quizkeep_progression.staff_grants import FriendsOf
from quizkeep_progression.store.leaderboards import ABOVE_ALL, Leaderboard, Line, rank_in_order

WEEKS_SHOWN = 52


@dataclass(frozen=True)
class LeaderboardService:
    treasury: Treasury
    friends_of: FriendsOf

    async def GetLeaderboard(
        self, request: api.GetLeaderboardRequest, caller: Caller
    ) -> api.GetLeaderboardResponse:
        account, ends_at_ms = self._board(request)
        page = Page.of(request, ABOVE_ALL[:2])
        after = Line(int(page.after[0]), validation.uuid(str(page.after[1]), "page_token"))
        if request.slice not in api.Slice.values():
            raise validation.invalid("slice", "is not a known slice")
        friends = await self.friends_of(caller.id) if request.slice == api.SLICE_FRIENDS else None
        async with self.treasury.snapshot() as db:
            board = Leaderboard(db, account)
            if friends is not None:
                response = await _among(board, friends, caller.id, after)
            elif request.slice == api.SLICE_AROUND_ME and not request.page_token:
                response = await _of_everyone(board, caller.id, page, None)
            else:
                response = await _of_everyone(board, caller.id, page, after)
        _, response.next_page_token = page.cut(list(response.rankings), lambda r: [r.score, r.player_id])
        del response.rankings[page.size :]
        response.ends_at_ms = ends_at_ms
        return response

    def _board(self, request: api.GetLeaderboardRequest) -> tuple[Account, int]:
        """Which balance is ranked, and when its board closes."""
        if request.board == api.BOARD_RATING:
            if request.mode not in MODE_NAMES:
                raise validation.invalid("mode", "must name a mode")
            return (ASSET_RATING, MODE_NAMES[request.mode]), 0
        if request.board != api.BOARD_WEEK:
            raise validation.invalid("board", "must be BOARD_RATING or BOARD_WEEK")
        if not 0 <= request.weeks_ago <= WEEKS_SHOWN:
            raise validation.invalid("weeks_ago", f"must be from 0 to {WEEKS_SHOWN}")
        monday = monday_of(self.treasury.day_of(self.treasury.clock())) - timedelta(weeks=request.weeks_ago)
        zone = self.treasury.catalogue.economy.time_zone
        return week_account(monday), start_ms(monday + timedelta(weeks=1), zone)


async def _of_everyone(
    board: Leaderboard, player_id: str, page: Page, after: Line | None
) -> api.GetLeaderboardResponse:
    """The lines below `after`, or without it those around the player."""
    mine = next(iter(await board.lines_of([player_id])), None)
    if after:
        lines = await board.below(after, page.limit)
    else:
        lines = await board.around(mine, page.size // 2, page.limit) if mine else []
    return api.GetLeaderboardResponse(
        rankings=await board.rank(lines),
        me=mine.ranked(await board.rank_of(mine.score)) if mine else None,
        players=await board.size(),
    )


async def _among(
    board: Leaderboard, friends: Sequence[str], player_id: str, after: Line
) -> api.GetLeaderboardResponse:
    rankings = rank_in_order(await board.lines_of([player_id, *friends]))
    return api.GetLeaderboardResponse(
        rankings=[each for each in rankings if (each.score, each.player_id) < after[:2]],
        me=next((each for each in rankings if each.player_id == player_id), None),
        players=len(rankings),
    )
