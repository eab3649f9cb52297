import pytest

from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE as DUEL
from tests.matchmaker.harness import humans, ids
from tests.support.refusals import refused


@pytest.mark.parametrize(("asked", "served"), [("en-GB", "en"), ("pt-BR", "pt-br")])
async def test_a_regional_language_serves_only_if_the_bank_has_it(service, asked, served):
    service.peers.thin_banks = [["en-gb"]]
    ann, bob, cat, dan = service.players(4)

    tickets = [(await ann.queue(language=asked)).ticket for _ in range(2)]
    await bob.StartPractice(request_id="a", mode=DUEL, language=asked)
    code = (await cat.OpenRoom(request_id="a", mode=DUEL, language=asked)).room.code
    room = (await dan.JoinRoom(code=code, language=asked)).room

    (practice,) = await service.tables()
    assert tickets[0] == tickets[1]
    assert {each.language for each in (*tickets, *practice.seats, *room.seats)} == {served}


async def test_a_player_who_falls_back_meets_the_players_of_that_language(service):
    service.peers.thin_banks = [["en-gb"], ["de-at"], ["de"]]
    ann, bob = service.players(2)
    with refused("BANK_TOO_SMALL"):
        await ann.queue(language="de-AT")

    await ann.queue(DUEL, "en-GB")

    assert humans(await service.seat(bob, mode=DUEL)) == ids(ann, bob)
