import asyncio

import asyncpg
import pytest

from quizkeep.api.bus.v1.table_pb2 import MatchAborted, MatchCreated
from quizkeep.api.game.v1 import setup_pb2 as setup
from quizkeep.api.matchmaker.v1 import lobby_pb2 as lobby
from tests.accounts.callers import refused
from tests.matchmaker.harness import World, humans, ids

DUEL = setup.MODE_ONE_ON_ONE


async def test_players_learn_their_match_only_once_it_is_created(world):
    ann, bob, cat = world.players(3)
    table = await world.seat(ann, bob, cat)

    assert humans(table) == ids(ann, bob, cat)
    assert {(seat.language, seat.castle_id) for seat in table.seats} == {("en", "marble")}
    assert (await ann.place()).match == lobby.SeatedMatch(mode=setup.MODE_SHORT, origin=setup.ORIGIN_QUEUE)
    await world.hear(MatchCreated(table=table))
    assert (await ann.place()).match.match_id == table.match_id


async def test_a_lone_player_gets_bots_and_one_who_declined_them_waits(world):
    ann, bob = world.players(2)
    assert (await ann.queue(language="ru")).ticket.bots_at_ms == world.now_ms + 10_000
    assert (await bob.queue(language="ru", decline_bots=True)).ticket.bots_at_ms == 0

    await world.wait(10, present=[ann, bob])
    await world.run_pass()

    (table,) = await world.tables()
    bots = [(seat.bot_level, seat.language) for seat in table.seats if not seat.player_id]
    assert humans(table) == ids(ann) and bots == [(setup.BOT_LEVEL_MEDIUM, "ru")] * 2
    assert await bob.kind() == "ticket"


async def test_ratings_come_from_progression(world):
    ann, bob, cat = world.players(3)
    world.peers.ratings = {ann.id: 1500, bob.id: 900, cat.id: 1450}

    assert humans(await world.seat(ann, bob, cat, mode=DUEL)) == ids(ann, cat)


async def test_a_block_made_during_the_wait_is_honoured(world):
    ann, bob, cat = world.players(3)
    await ann.queue(DUEL)
    await bob.queue(DUEL)
    world.block(ann, bob)

    assert await world.run_pass() == 0
    assert cat.id in humans(await world.seat(cat, mode=DUEL))


async def test_an_account_that_is_gone_holds_up_nobody(world):
    ann, bob, cat = world.players(3)
    await ann.queue(DUEL)
    await world.wait(1)
    await bob.queue(DUEL)
    world.peers.unknown.add(bob.id)

    assert await world.run_pass() == 0
    assert humans(await world.seat(cat, mode=DUEL)) == ids(ann, cat)


async def test_a_silent_player_is_passed_over_and_keeps_their_turn_for_a_while(world):
    ann, bob = world.players(2)
    await ann.queue(DUEL, decline_bots=True)
    await world.wait(30)
    await bob.queue(DUEL)

    assert await world.run_pass() == 0
    assert await ann.kind() == "ticket"
    assert await world.run_pass() == 1


async def test_one_of_two_streams_closing_leaves_a_player_present(world):
    ann, bob = world.players(2)
    await ann.queue(DUEL)
    with world.watchers.watching(ann.id):
        with world.watchers.watching(ann.id):
            pass
        await world.watchers.report_gone()

        assert humans(await world.seat(bob, mode=DUEL)) == ids(ann, bob)


async def test_the_services_own_outage_expires_no_ticket(world):
    (ann,) = world.players(1)
    await ann.queue()
    world.now_ms += 600_000

    await world.wait(20)
    assert await ann.kind() == "ticket"
    await world.wait(40)
    assert (await ann.place()).idle.reason == lobby.IDLE_REASON_ABSENT


async def test_a_cancel_names_its_own_search_whenever_it_arrives(world):
    (ann,) = world.players(1)
    await ann.LeaveQueue(join_request_id="first")
    assert (await ann.queue(request_id="first")).HasField("idle")

    await ann.queue(request_id="second")
    assert (await ann.LeaveQueue(join_request_id="first")).place.HasField("ticket")
    assert (await ann.LeaveQueue(join_request_id="second")).place.idle.reason == lobby.IDLE_REASON_CANCELLED


async def test_a_language_is_one_in_any_letter_case(world):
    ann, bob = world.players(2)
    await ann.queue(DUEL, "pt-BR")
    await bob.queue(DUEL, "pt-br")

    assert await world.run_pass() == 1
    assert [seat.language for seat in (await world.tables())[0].seats] == ["pt-br", "pt-br"]


async def test_a_refused_search_makes_no_ticket(world):
    (ann,) = world.players(1)
    await ann.queue(request_id="used")
    with refused("ALREADY_SEATED"):
        await ann.queue(DUEL)
    await ann.LeaveQueue()
    world.peers.out_of_lives, world.peers.thin_banks = {ann.id}, [["de"]]

    for reason, fields in (
        ("REQUEST_ID_REUSED", {"request_id": "used", "mode": DUEL}),
        ("INVALID_ARGUMENT", {"mode": 0}),
        ("INVALID_ARGUMENT", {"mode": 99}),
        ("INVALID_ARGUMENT", {"language": "en'; --"}),
        ("INVALID_ARGUMENT", {"request_id": "x" * 65}),
        ("BANK_TOO_SMALL", {"language": "de"}),
        ("NO_LIVES", {}),
    ):
        with refused(reason):
            await ann.queue(**fields)
    assert await ann.kind() == "idle"


async def test_practice_starts_at_once_and_only_once(world):
    (ann,) = world.players(1)
    wish = {"request_id": "a", "mode": DUEL, "language": "en", "bot_level": setup.BOT_LEVEL_HARD}

    await asyncio.gather(*(ann.StartPractice(**wish) for _ in range(3)))
    (table,) = await world.tables()
    assert table.origin == world.peers.admissions[-1].origin == setup.ORIGIN_PRACTICE
    assert sorted(seat.bot_level for seat in table.seats) == [0, setup.BOT_LEVEL_HARD]

    await world.hear(MatchAborted(table=table))
    assert (await ann.StartPractice(**wish)).place.idle.reason == lobby.IDLE_REASON_MATCH_ABORTED


async def test_maintenance_empties_the_queue_and_seats_no_table(world):
    ann, bob, cat, dan = world.players(4)
    await ann.queue(DUEL)
    await bob.queue(DUEL)
    code = await cat.host(dan, mode=DUEL)
    await cat.Confirm(code=code)
    world.peers.maintenance = True

    await world.run_pass()

    assert (await ann.place()).idle.reason == lobby.IDLE_REASON_MAINTENANCE
    practice = ann.StartPractice(request_id="a", mode=DUEL, language="en")
    for call in (ann.queue(), ann.host(), practice, dan.Confirm(code=code)):
        with refused("MAINTENANCE"):
            await call
    assert await world.tables() == []


async def test_new_tables_wait_while_the_match_service_is_behind(database):
    world = World(database, max_pending_tables=1)
    ann, bob, cat, dan, eve, fay, gus = world.players(7)
    first = await world.seat(ann, bob, cat, dan, mode=DUEL)
    code = await eve.host(fay, mode=DUEL)
    await eve.Confirm(code=code)
    await fay.Confirm(code=code)
    with refused("TRY_AGAIN"):
        await gus.StartPractice(request_id="a", mode=DUEL, language="en")
    await world.run_pass()
    assert await world.tables() == [first]

    await world.hear(MatchCreated(table=first))
    await world.run_pass()
    _, second = await world.tables()
    assert humans(second) == ids(eve, fay)

    await world.hear(MatchAborted(table=second))
    assert await world.run_pass() == 1


async def test_passes_that_run_together_seat_each_player_once(world):
    players = world.players(30)
    for player in players:
        await player.queue()

    await asyncio.gather(*(world.run_pass() for _ in range(4)))
    await world.run_pass()

    seated = [seat for table in await world.tables() for seat in humans(table)]
    assert sorted(seated) == sorted(ids(*players))


async def test_the_database_refuses_a_player_in_two_places(world):
    ann, bob = world.players(2)
    await ann.queue()
    code = await bob.host()

    with pytest.raises(asyncpg.UniqueViolationError):
        await world.database.execute("INSERT INTO places SELECT * FROM places WHERE player_id = $1", ann.id)
    with pytest.raises(asyncpg.CheckViolationError):
        await world.database.execute(
            "UPDATE places SET room_code = $2, room_seat = 1 WHERE player_id = $1", ann.id, code
        )
