"""A stream that is already open ends when its player is banned, over gRPC and over a WebSocket."""

from quizkeep.api.accounts.v1.moderation_pb2 import BanPlayerRequest
from quizkeep.api.accounts.v1.moderation_pb2_grpc import ModerationServiceStub
from quizkeep.api.common.v1.access_pb2 import ROLE_SUPPORT
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.api.matchmaker.v1.lobby_pb2 import WatchPlaceRequest, WatchPlaceResponse
from quizkeep.runtime.clock import now_ms
from tests.support.live_table import seated
from tests.support.two_way import PLACE_SOCKET, each_two_way, joined, open_socket, outcome_of, refusal_of


@each_two_way
async def test_a_ban_closes_the_streams_of_a_match_and_the_lobby_and_they_do_not_open_again(stack, way):
    async with seated(stack.url, MODE_ONE_ON_ONE) as ((cheat, _), match_id):
        token = cheat.session.access_token
        async with (
            joined(stack.url, way, token, match_id) as playing,
            open_socket(stack.url, PLACE_SOCKET, response_class=WatchPlaceResponse) as lobby,
            stack.channel(stack.token(ROLE_SUPPORT)) as support,
        ):
            await lobby.write(WatchPlaceRequest(access_token=token))
            assert [await outcome_of(each) for each in (playing, lobby)] == ["OK"] * 2

            await ModerationServiceStub(support).BanPlayer(
                BanPlayerRequest(
                    player_id=cheat.session.player_id, until_ms=now_ms() + 3_600_000, why="Cheating"
                )
            )

            assert [(await refusal_of(each)).reason_name for each in (playing, lobby)] == [
                "TOKEN_REVOKED"
            ] * 2
        async with joined(stack.url, way, token, match_id) as again:
            assert await outcome_of(again) == "TOKEN_REVOKED"
