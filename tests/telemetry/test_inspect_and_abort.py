"""Staff inspect a match through any replica, and an operator aborts it."""

from quizkeep.api.common.v1.access_pb2 import ROLE_PLAYER, ROLE_SUPPORT
from quizkeep.api.game.v1.event_pb2 import ABORT_REASON_OPERATOR
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.api.match.v1 import inspection_pb2 as api
from quizkeep.api.progression.v1.staff_pb2 import GetPlayerProgressRequest
from quizkeep.api.progression.v1.staff_pb2_grpc import LedgerServiceStub
from quizkeep.client.guessing import guess
from tests.support.live_table import seated, table
from tests.support.refusals import refusal
from tests.support.stack import eventually, new_id
from tests.telemetry.inspection_client import abort, inspect, replica_at


async def test_any_replica_tells_a_matchs_owner_prompt_deadline_and_connections(monitored):
    stack = monitored.stack
    async with table(stack, MODE_ONE_ON_ONE) as match:
        prompt = await match.play_until(lambda prompt: prompt.question.text and len(prompt.seats) == 2)
        await match.matches[0].send(guess(prompt, match.chance))
        async with match.players[1].play(match.id):
            told = [await inspect(stack, match.id, replica, role=ROLE_SUPPORT) for replica in (1, 2)]
        printed = stack.run("match", "show", match.id).stdout
        await match.matches[0].resign()

    for found in told:
        assert found.status == api.MATCH_STATUS_PLAYING
        assert found.owner == told[0].owner
        assert found.owner.responding
        assert (found.prompt.id, found.deadline_ms) == (prompt.id, prompt.deadline_ms)
        assert [(seat.player_id, seat.awaited, seat.connections) for seat in found.seats] == [
            (match.players[0].id, False, 1),
            (match.players[1].id, True, 2),
        ]
        assert not found.prompt.HasField("question")
    assert f"Owner:      {told[0].owner.address}, epoch 1\n" in printed
    assert f"Prompt:     {prompt.id}, " in printed


async def test_a_match_whose_owner_is_frozen_is_still_shown(taken_over):
    before, meanwhile = taken_over.before, taken_over.meanwhile

    assert not (meanwhile.owner.responding and meanwhile.owner.address == before.owner.address)
    assert meanwhile.prompt.id == before.prompt.id > 0


async def all_have_lives(stack, players, count):
    async with stack.channel(stack.token(ROLE_SUPPORT)) as channel:
        for player in players:
            told = await LedgerServiceStub(channel).GetPlayerProgress(
                GetPlayerProgressRequest(player_id=player.id)
            )
            if told.progress.lives.count != count:
                return False
    return True


async def test_an_abort_reaches_the_owner_returns_the_lives_and_is_audited(monitored):
    stack, operator_id = monitored.stack, new_id()
    async with table(stack, MODE_ONE_ON_ONE) as match, stack.database() as db:
        non_owner = 3 - replica_at(stack, (await inspect(stack, match.id, replica=1)).owner.address)
        await eventually(lambda: all_have_lives(stack, match.players, 4))

        ending = await abort(stack, match.id, non_owner, why="It froze.", staff_id=operator_id)

        view = await match.matches[0].until(lambda view: view.sequence == ending.sequence)
        assert view.aborted.reason == ABORT_REASON_OPERATOR
        assert await refusal(abort(stack, match.id, non_owner)) == "MATCH_OVER"
        assert (await inspect(stack, match.id, non_owner)).status == api.MATCH_STATUS_ABORTED
        await eventually(lambda: all_have_lives(stack, match.players, 5))
        trail = "SELECT staff_id, action, why FROM accounts.audit_trail WHERE subject_id = $1"
        orders = await eventually(lambda: db.fetch(trail, match.id))
        assert [tuple(order) for order in orders] == [(operator_id, "match.abort", "It froze.")]


async def test_the_command_line_aborts_a_match_that_nobody_has_joined(monitored):
    stack = monitored.stack
    async with seated(stack.url, MODE_ONE_ON_ONE) as (_, match_id):
        assert (await inspect(stack, match_id, replica=1)).status == api.MATCH_STATUS_STARTING

        stack.run("match", "abort", match_id)

    assert stack.json("match", "show", match_id)["abort_reason"] == "ABORT_REASON_OPERATOR"


async def test_only_an_operator_aborts_and_only_a_match_that_is_being_played(monitored, played_match):
    stack = monitored.stack

    assert await refusal(inspect(stack, played_match.id, replica=1, role=ROLE_PLAYER)) == "NOT_ALLOWED"
    assert await refusal(abort(stack, played_match.id, replica=1, role=ROLE_SUPPORT)) == "NOT_ALLOWED"
    assert await refusal(abort(stack, played_match.id, replica=1)) == "MATCH_OVER"
    assert await refusal(abort(stack, played_match.id, replica=1, why=" ")) == "INVALID_ARGUMENT"
    for call in (inspect, abort):
        assert await refusal(call(stack, new_id(), replica=1)) == "MATCH_NOT_FOUND"
        assert await refusal(call(stack, "match X", replica=1)) == "INVALID_ARGUMENT"
    assert (await inspect(stack, played_match.id, replica=1)).status == api.MATCH_STATUS_FINISHED
