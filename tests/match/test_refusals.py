"""A bad move gets a status and a typed reason, and changes nothing."""

import pytest
from grpc import StatusCode

from quizkeep.api.game.v1.prompt_pb2 import HINT_AUDIENCE, PROMPT_KIND_PICK, Move
from quizkeep.api.match.v1.match_pb2 import ActRequest, GetViewRequest
from quizkeep.api.match.v1.match_pb2_grpc import MatchServiceStub
from quizkeep.client import Refused
from tests.support.live_table import each_transport, table
from tests.support.stack import new_id
from tests.support.two_way import each_two_way, joined, outcome_of


async def reason_and_status(call):
    with pytest.raises(Refused) as refused:
        await call
    return refused.value.reason_name, refused.value.status


@each_transport
async def test_a_move_against_the_rules_is_refused_and_changes_nothing(stack, transport):
    async with table(stack, transport=transport) as game:
        pick = await game.play_until(lambda prompt: prompt.kind == PROMPT_KIND_PICK)
        picker, other = game.matches[pick.seats[0]], game.matches[pick.seats[0] - 1]
        held = picker.view.holdings[0].land
        before = await game.log()

        refusals = [
            await reason_and_status(other.move(pick, land=pick.lands[0])),
            await reason_and_status(picker.move(pick, land=held)),
            await reason_and_status(picker.move(pick, land=2**31 - 1)),
            await reason_and_status(picker.send(Move(prompt_id=pick.id - 1, land=pick.lands[0]))),
            await reason_and_status(picker.send(Move(prompt_id=pick.id + 1, land=pick.lands[0]))),
            await reason_and_status(picker.move(pick, option=1)),
            await reason_and_status(picker.send(Move(prompt_id=pick.id))),
            await reason_and_status(picker.move(pick, hint=HINT_AUDIENCE)),
        ]

        assert refusals == [
            ("NOT_YOUR_TURN", StatusCode.FAILED_PRECONDITION),
            ("ILLEGAL_LAND", StatusCode.INVALID_ARGUMENT),
            ("ILLEGAL_LAND", StatusCode.INVALID_ARGUMENT),
            ("ALREADY_MOVED", StatusCode.ALREADY_EXISTS),
            ("STALE_PROMPT", StatusCode.FAILED_PRECONDITION),
            ("ILLEGAL_MOVE", StatusCode.INVALID_ARGUMENT),
            ("ILLEGAL_MOVE", StatusCode.INVALID_ARGUMENT),
            ("HINT_UNAVAILABLE", StatusCode.FAILED_PRECONDITION),
        ]
        assert await game.log() == before
        assert (await picker.move(pick, land=pick.lands[0])).sequence == len(before) + 1


async def test_a_move_on_a_prompt_that_has_closed_is_stale(stack):
    async with table(stack) as game:
        pick = await game.play_until(lambda prompt: prompt.kind == PROMPT_KIND_PICK)
        await game.play_until(lambda prompt: prompt.id > pick.id)
        before = await game.log()

        late = game.matches[pick.seats[0] - 1].move(pick, land=pick.lands[-1])

        assert await reason_and_status(late) == ("STALE_PROMPT", StatusCode.FAILED_PRECONDITION)
        assert await game.log() == before


async def test_only_those_seated_at_a_match_can_move_in_it_or_see_it(stack):
    async with table(stack) as game, stack.channel(stack.token()) as outsider, stack.channel() as stranger:
        move = Move(prompt_id=(await game.prompt()).id, number=1)
        before = await game.log()

        refusals = [
            await reason_and_status(MatchServiceStub(outsider).Act(ActRequest(match_id=game.id, move=move))),
            await reason_and_status(MatchServiceStub(outsider).GetView(GetViewRequest(match_id=game.id))),
            await reason_and_status(MatchServiceStub(stranger).Act(ActRequest(match_id=game.id, move=move))),
            await reason_and_status(MatchServiceStub(outsider).Act(ActRequest(match_id=new_id(), move=move))),
            await reason_and_status(
                MatchServiceStub(outsider).Act(ActRequest(match_id="' OR 1=1", move=move))
            ),
        ]

        assert refusals == [
            ("NOT_YOUR_MATCH", StatusCode.PERMISSION_DENIED),
            ("NOT_YOUR_MATCH", StatusCode.PERMISSION_DENIED),
            ("TOKEN_MISSING", StatusCode.UNAUTHENTICATED),
            ("MATCH_NOT_FOUND", StatusCode.NOT_FOUND),
            ("INVALID_ARGUMENT", StatusCode.INVALID_ARGUMENT),
        ]
        assert await game.log() == before


@each_two_way
async def test_only_those_seated_at_a_match_can_join_it(stack, way):
    async with table(stack) as game:
        own = game.players[0].session.access_token
        joins = [
            (stack.token(), game.id, {}, "NOT_YOUR_MATCH"),
            (own, new_id(), {}, "MATCH_NOT_FOUND"),
            (own, "1=1", {}, "INVALID_ARGUMENT"),
            (own, game.id, {"after_sequence": 10**6}, "INVALID_ARGUMENT"),
            (own, game.id.upper(), {}, "OK"),
        ]

        for token, match_id, fields, expected in joins:
            async with joined(stack.url, way, token, match_id, **fields) as stream:
                assert await outcome_of(stream) == expected
