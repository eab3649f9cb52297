"""What happens to a new match when every replica holds as many matches as it may."""

from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.api.matchmaker.v1.lobby_pb2 import GetPlaceRequest
from quizkeep.api.matchmaker.v1.lobby_pb2_grpc import LobbyServiceStub
from quizkeep.api.matchmaker.v1.queue_pb2 import StartPracticeRequest
from quizkeep.api.matchmaker.v1.queue_pb2_grpc import QueueServiceStub
from quizkeep.client import Player
from tests.support.live_table import table
from tests.support.stack import eventually, new_id


async def test_with_every_replica_full_a_new_match_waits_while_the_others_play_and_starts_when_one_ends(
    limited_stack,
):
    async with (
        table(limited_stack, MODE_ONE_ON_ONE) as first,
        table(limited_stack, MODE_ONE_ON_ONE) as second,
        Player.guest(limited_stack.url) as late,
        limited_stack.database() as db,
    ):
        request = StartPracticeRequest(request_id=new_id(), mode=MODE_ONE_ON_ONE, language="en")
        await QueueServiceStub(late.channel).StartPractice(request)
        await eventually(
            lambda: db.fetchval("SELECT attempts > 1 FROM match.parked WHERE kind = 'TableSeated'")
        )
        await first.play_until(lambda prompt: prompt.id > 3)

        place = (await LobbyServiceStub(late.channel).GetPlace(GetPlaceRequest())).place
        assert (place.HasField("match"), place.match.match_id) == (True, "")
        assert await db.fetchval("SELECT count(*) FROM match.matches WHERE ended_at IS NULL") == 2

        await second.matches[0].resign()
        async with late.play(await late.next_match()) as match:
            await match.until(lambda view: view.prompt.id)
            for leaver in match, first.matches[0]:
                await leaver.resign()
