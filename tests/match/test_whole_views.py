"""A stream that asks `with_view` gets the view that it would have folded."""

import asyncio
import json
import random

import pytest

from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.api.game.v1.view_pb2 import View
from quizkeep.api.match.v1.match_pb2 import END_MATCH_OVER, GetViewRequest, PlayRequest, WatchRequest
from quizkeep.api.match.v1.match_pb2_grpc import MatchServiceStub
from quizkeep.client import advance
from quizkeep.client.guessing import guess, guess_to_the_end
from tests.support.live_table import seated, table
from tests.support.protocols import bearer, over_http
from tests.support.two_way import each_two_way, joined, open_socket, socket_path


@each_two_way
async def test_a_whole_match_is_played_from_views_alone_and_each_equals_the_fold(stack, way):
    async with (
        seated(stack.url, MODE_ONE_ON_ONE) as ((player, rival), match_id),
        rival.play(match_id) as rivals,
        joined(stack.url, way, player.session.access_token, match_id, with_view=True) as stream,
    ):
        guessing, chance, moved_on = asyncio.create_task(guess_to_the_end(rivals)), random.Random(1), 0
        response = await stream.read()
        assert response.view == response.snapshot
        assert response.view.setup.map.lands
        folded = View.FromString(response.snapshot.SerializeToString())
        folded.ClearField("setup")
        while True:
            view = response.view
            if view.seat in view.prompt.seats and view.prompt.id > moved_on:
                moved_on = view.prompt.id
                await stream.write(PlayRequest(move=guess(view.prompt, chance)))
            if response.end:
                break
            response = await stream.read()
            for update in response.updates:
                advance(folded, update)
            assert response.HasField("view") == bool(response.updates)
            assert not response.updates or response.view == folded
        await guessing

    assert (response.end, response.view.finished) == (END_MATCH_OVER, rivals.view.finished)


@pytest.mark.parametrize("behind", [0, 3])
async def test_a_resumed_watch_starts_with_the_whole_view_and_its_setup(stack, behind):
    async with table(stack, MODE_ONE_ON_ONE) as game:
        await game.play_until(lambda prompt: prompt.id > 2)
        stub = MatchServiceStub(game.players[1].channel)
        view = (await stub.GetView(GetViewRequest(match_id=game.id))).view

        call = stub.Watch(
            WatchRequest(match_id=game.id, after_sequence=view.sequence - behind, with_view=True)
        )
        first = await call.read()
        call.cancel()

    assert (first.view, len(first.updates)) == (view, behind)


async def test_a_sockets_json_is_spelled_as_the_gateway_spells_it(stack):
    async with table(stack, MODE_ONE_ON_ONE) as game:
        await game.play_until(lambda prompt: prompt.id > 4)
        token = game.players[0].session.access_token
        async with open_socket(stack.url, socket_path(game.id), "json") as socket:
            join = {"join": {"access_token": token, "with_view": True, "of_a_later_release": 1}}
            await socket.write(json.dumps(join).encode())
            first = json.loads(await socket.receive())

        assert (
            first["view"]
            == over_http(stack.url, "GET", f"/v1/matches/{game.id}", headers=bearer(token)).json()["view"]
        )
