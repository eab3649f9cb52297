import pytest

from quizkeep.api.bus.v1.table_pb2 import MatchAborted, MatchFinished, PlayerOut
from quizkeep.api.game.v1.event_pb2 import ABORT_REASON_FAULT, ABORT_REASON_NOBODY_CAME
from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_ELIMINATED, SEAT_STATUS_LEFT
from quizkeep.api.game.v1.setup_pb2 import BOT_LEVEL_EASY
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE as DUEL
from quizkeep_matchmaker.store import requests
from tests.matchmaker.harness import Matchmaker
from tests.support.refusals import refused
from tests.support.stack import new_id

HOUR_MS = 3_600_000


@pytest.fixture
def service(database):
    return Matchmaker(database, abandoned_matches_per_hour=2, bot_fill_s=0, cool_downs_s=[0])


async def practice(service, player):
    await player.StartPractice(request_id=new_id(), mode=DUEL, language="en")


async def queue_with_bots(service, player):
    await service.seat(player, mode=DUEL)


async def room_of_bots(service, player):
    code = (await player.place()).room.code or await player.host(mode=DUEL)
    await player.SetBot(code=code, seat=1, bot_level=BOT_LEVEL_EASY)
    await player.Confirm(code=code)


async def rematch(service, player):
    if offer := (await player.place()).rematch.match_id:
        await player.AcceptRematch(match_id=offer)
    else:
        await room_of_bots(service, player)


@pytest.mark.parametrize("start", [practice, queue_with_bots, room_of_bots, rematch])
async def test_a_player_may_abandon_only_so_many_matches_in_an_hour(service, start):
    (ann,) = service.players(1)
    until_ms = service.now_ms + HOUR_MS
    for _ in range(2):
        await start(service, ann)
        table = (await service.tables())[-1]
        await service.handle(
            PlayerOut(table=table, player_id=ann.id, status=SEAT_STATUS_LEFT), MatchFinished(table=table)
        )
        service.now_ms += 1000

    with refused("COOLING_DOWN") as refusal:
        await start(service, ann)

    assert refusal.value.metadata == {"until_ms": str(until_ms)}
    service.now_ms = until_ms
    await start(service, ann)
    assert len(await service.tables()) == 3


async def test_a_match_that_nobody_came_to_counts_but_one_played_out_or_lost_to_a_fault_does_not(service):
    (ann,) = service.players(1)
    for ending in 2 * [
        MatchFinished(),
        PlayerOut(player_id=ann.id, status=SEAT_STATUS_ELIMINATED),
        MatchAborted(reason=ABORT_REASON_FAULT),
        MatchAborted(reason=ABORT_REASON_NOBODY_CAME),
    ]:
        await practice(service, ann)
        ending.table.CopyFrom((await service.tables())[-1])
        await service.handle(ending)

    with refused("COOLING_DOWN"):
        await practice(service, ann)


async def test_only_a_players_latest_requests_are_kept(service, monkeypatch):
    monkeypatch.setattr(requests, "MOST_KEPT", 3)
    ann, bob = service.players(2)
    await bob.LeaveQueue(join_request_id="z")

    for request_id in "abcde":
        service.now_ms += 1
        await ann.LeaveQueue(join_request_id=request_id)

    assert {row["request_id"] for row in await service.database.fetch("TABLE requests")} == set("cdez")


async def test_a_code_is_refused_by_its_length_before_it_is_read(service):
    (ann,) = service.players(1)
    code = await ann.host()

    with refused("INVALID_ARGUMENT"):
        await ann.GetRoom(code=code + " " * 100)
