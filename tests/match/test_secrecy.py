"""Nothing that a seat can get before the reveal holds a secret."""

import pytest

from quizkeep.api.game.v1.prompt_pb2 import HINT_FIFTY_FIFTY, STAKE_DUEL
from quizkeep.api.match.v1.match_pb2 import GetViewRequest, WatchRequest
from quizkeep.api.match.v1.match_pb2_grpc import MatchServiceStub
from quizkeep.client import Refused
from tests.support.live_table import each_transport, table
from tests.support.two_way import joined

RIVALS_NUMBER = 987_654_321_012


async def all_that_is_shown(game, seat):
    """The live stream, a snapshot, a resume from the very start, and a view, over each transport."""
    stub, match = MatchServiceStub(game.players[seat].channel), game.matches[seat]
    shown = [await stub.GetView(GetViewRequest(match_id=game.id))]
    await match.until(lambda view: view.sequence == shown[0].view.sequence)
    for request in (WatchRequest(match_id=game.id), WatchRequest(match_id=game.id, after_sequence=0)):
        call = stub.Watch(request)
        shown.append(await anext(aiter(call)))
        call.cancel()
    token = game.players[seat].session.access_token
    for way, after in (("socket", None), ("json", 0)):
        async with joined(
            game.stack.url, way, token, game.id, after_sequence=after, with_view=True
        ) as socket:
            shown.append(await socket.read())
    return shown + game.updates[seat]


def parts(message):
    """The message and every message within it."""
    yield message
    for field, value in message.ListFields():
        if field.message_type and not field.message_type.GetOptions().map_entry:
            for inner in value if field.is_repeated else [value]:
                yield from parts(inner)


def of_type(name, messages):
    return [part for message in messages for part in parts(message) if part.DESCRIPTOR.name == name]


@each_transport
async def test_a_rivals_number_is_secret_until_the_reveal(stack, transport):
    async with table(stack, transport=transport) as game:
        question = await game.prompt()
        await game.matches[0].move(question, number=RIVALS_NUMBER)

        assert str(RIVALS_NUMBER) in str(await all_that_is_shown(game, 0))
        assert str(RIVALS_NUMBER) not in str(await all_that_is_shown(game, 1))

        await game.matches[1].move(question, number=1)
        await game.matches[2].move(question, number=2)
        assert str(RIVALS_NUMBER) in str(await all_that_is_shown(game, 1))


@each_transport
async def test_no_key_rivals_answer_rivals_hint_later_question_or_seed_reaches_a_seat(stack, transport):
    async with table(stack, transport=transport) as game:
        duel = await game.play_until(lambda prompt: prompt.stake == STAKE_DUEL)
        rival, defender = duel.seats
        await game.matches[rival].move(duel, hint=HINT_FIFTY_FIFTY)
        await game.matches[rival].move(duel, option=1)
        setup = (await game.log())[0].events[0].opened.setup
        asked, *later = setup.deck.choice

        for seat in (defender, 3 - rival - defender):
            shown = await all_that_is_shown(game, seat)
            with pytest.raises(Refused) as refused:
                await game.matches[seat].move(duel, option=9)
            raw = b"".join(each.SerializeToString() for each in shown)
            raw += f"{refused.value} {refused.value.metadata}".encode()

            assert asked.question_id.encode() in raw
            assert not [card for card in later if card.question_id.encode() in raw]
            assert setup.seed not in raw
            assert not of_type("Card", shown)
            assert not of_type("HintUsed", shown)
            assert duel.id not in [closed.prompt_id for closed in of_type("QuestionClosed", shown)]
            notices = [each for each in of_type("Answered", shown) if each.prompt_id == duel.id]
            assert {(each.seat, each.HasField("answer")) for each in notices} == {(rival, False)}
            assert not [view for view in of_type("View", shown) if view.HasField("own_answer")]
