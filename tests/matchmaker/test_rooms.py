import asyncio
from collections import Counter

from quizkeep.api.bus.v1.table_pb2 import MatchAborted, MatchFinished
from quizkeep.api.game.v1 import setup_pb2 as setup
from quizkeep.api.matchmaker.v1 import lobby_pb2 as lobby
from quizkeep.runtime.clock import now_ms
from tests.matchmaker.harness import Matchmaker, humans, ids
from tests.support.refusals import outcome, refused

DUEL, HARD = setup.MODE_ONE_ON_ONE, setup.BOT_LEVEL_HARD


async def confirmed(player):
    return {seat.player_id for seat in (await player.place()).room.seats if seat.player_id and seat.confirmed}


async def test_a_room_starts_when_it_is_full_and_all_have_confirmed(service):
    ann, bob = service.players(2)
    code = await ann.host()
    room = (await bob.JoinRoom(code=f"{code[:3]} {code[3:5]}-{code[5:]}", language="ro")).room
    assert room.link == f"https://quiz.example/#/room/{code}"
    with refused("ROOM_NOT_FULL"):
        await ann.Confirm(code=code)
    await ann.SetBot(code=code, seat=2, bot_level=HARD)

    assert (await ann.Confirm(code=code)).place.HasField("room")
    replies = await asyncio.gather(*(bob.Confirm(code=code) for _ in range(3)))

    assert all(reply.place.match.origin == setup.ORIGIN_ROOM for reply in replies)
    (table,) = await service.tables()
    assert {(seat.player_id, seat.language, seat.castle_id, seat.bot_level) for seat in table.seats} == {
        (ann.id, "en", "marble", 0),
        (bob.id, "ro", "marble", 0),
        ("", "en", "", HARD),
    }
    with refused("ROOM_NOT_FOUND"):
        await ann.GetRoom(code=code)


async def test_any_change_of_seats_clears_the_confirmations_and_a_retry_does_not(service):
    ann, bob = service.players(2)
    code = await ann.host(bob)
    await ann.SetBot(code=code, seat=2, bot_level=HARD)
    for change in (
        lambda: ann.SetBot(code=code, seat=2, bot_level=setup.BOT_LEVEL_EASY),
        lambda: bob.JoinRoom(code=code, language="ru"),
    ):
        seen = (await ann.Confirm(code=code)).place.room.seating
        await change()
        assert await confirmed(ann) == set()
        with refused("SEATING_CHANGED"):
            await ann.Confirm(code=code, seating=seen)
        await ann.Confirm(code=code)
        await change()
        assert await confirmed(ann) == ids(ann)

    await bob.LeaveRoom(code=code)
    assert await confirmed(ann) == set()


async def test_opening_a_room_again_with_the_same_request_gives_the_same_room(service):
    (ann,) = service.players(1)

    replies = await asyncio.gather(
        *(ann.OpenRoom(request_id="a", mode=DUEL, language="en") for _ in range(4))
    )

    assert len({reply.room.code for reply in replies}) == 1
    with refused("ALREADY_SEATED"):
        await ann.host()


async def test_confirming_needs_a_life_and_questions_in_all_the_languages(service):
    ann, bob = service.players(2)
    code = await ann.host(mode=DUEL)
    await bob.JoinRoom(code=code, language="ro")
    service.peers.thin_banks, service.peers.out_of_lives = [["en", "ro"]], {bob.id}

    with refused("BANK_TOO_SMALL"):
        await ann.Confirm(code=code)
    await bob.JoinRoom(code=code, language="en")
    with refused("NO_LIVES"):
        await bob.Confirm(code=code)
    assert await confirmed(ann) == set()


async def test_only_the_host_arranges_the_seats(service):
    ann, bob, cat = service.players(3)
    code = await ann.host(bob)

    for reason, call in (
        ("NOT_HOST", bob.SetBot(code=code, seat=2, bot_level=HARD)),
        ("NOT_HOST", bob.RemovePlayer(code=code, player_id=ann.id)),
        ("NOT_IN_ROOM", cat.Confirm(code=code)),
        ("SEAT_TAKEN", ann.SetBot(code=code, seat=1, bot_level=HARD)),
        ("INVALID_ARGUMENT", ann.SetBot(code=code, seat=3, bot_level=HARD)),
        ("INVALID_ARGUMENT", ann.SetBot(code=code, seat=-1, bot_level=HARD)),
        ("INVALID_ARGUMENT", ann.SetBot(code=code, seat=2, bot_level=9)),
        ("INVALID_ARGUMENT", ann.RemovePlayer(code=code, player_id=ann.id)),
        ("INVALID_ARGUMENT", cat.JoinRoom(code="12345", language="en")),
    ):
        with refused(reason):
            await call
    assert (await ann.place()).room.seating == 2


async def test_a_removed_guest_stays_out_until_the_host_invites_them(service):
    ann, bob, cat = service.players(3)
    service.befriend(ann, bob)
    service.befriend(cat, bob)
    code = await ann.host(bob, cat)

    await ann.RemovePlayer(code=code, player_id=bob.id)

    assert (await bob.place()).idle.reason == lobby.IDLE_REASON_REMOVED
    for call in (bob.JoinRoom(code=code, language="en"), cat.Invite(code=code, player_id=bob.id)):
        with refused("NOT_WELCOME"):
            await call
    await ann.Invite(code=code, player_id=bob.id)
    assert (await bob.JoinRoom(code=code, language="en")).room.invited_ids == []


async def test_a_block_keeps_a_player_from_joining_and_a_table_from_starting(service):
    ann, bob, cat = service.players(3)
    service.block(ann, cat)
    code = await ann.host(mode=DUEL)
    with refused("NOT_WELCOME"):
        await cat.JoinRoom(code=code, language="en")

    await bob.JoinRoom(code=code, language="en")
    await ann.Confirm(code=code)
    service.block(ann, bob)
    with refused("NOT_WELCOME"):
        await bob.Confirm(code=code)


async def test_a_host_who_leaves_passes_the_room_on_and_the_last_closes_it(service):
    ann, bob, cat = service.players(3)
    code = await ann.host(bob, cat)

    await ann.LeaveRoom(code=code)
    assert (await cat.place()).room.host_id == bob.id
    await asyncio.gather(*(each.LeaveRoom(code=code) for each in (ann, bob, cat)))

    with refused("ROOM_NOT_FOUND"):
        await ann.JoinRoom(code=code, language="en")


async def test_a_seat_survives_five_minutes_without_a_connection(service):
    ann, bob = service.players(2)
    await ann.host(bob)

    await service.wait(300, present=[bob])
    away = (await bob.place()).room.seats[0]
    assert (away.player_id, away.connected) == (ann.id, False)

    await service.wait(10, present=[bob])
    assert (await bob.place()).room.host_id == bob.id
    assert (await ann.place()).idle.reason == lobby.IDLE_REASON_ABSENT


async def test_a_room_in_which_nothing_happens_expires(database):
    service = Matchmaker(database, room_idle_s=60)
    ann, bob = service.players(2)
    code = await ann.host()
    await service.wait(50, present=[ann])
    await bob.JoinRoom(code=code, language="en")

    await service.wait(59, present=[ann, bob])
    assert await ann.kind() == "room"
    await service.wait(1)
    assert (await bob.place()).idle.reason == lobby.IDLE_REASON_ROOM_EXPIRED


async def test_an_invitation_is_for_friends_and_shows_while_a_seat_is_free(service):
    ann, bob, cat = service.players(3)
    service.befriend(ann, bob)
    code = await ann.host(mode=DUEL)
    with refused("NOT_A_FRIEND"):
        await ann.Invite(code=code, player_id=cat.id)

    assert (await ann.Invite(code=code, player_id=bob.id)).room.invited_ids == [bob.id]
    invitation = lobby.Invitation(code=code, from_player_id=ann.id, mode=DUEL, sent_at_ms=service.now_ms)
    assert list((await bob.place()).invitations) == [invitation]
    await ann.SetBot(code=code, seat=1, bot_level=HARD)
    assert not (await bob.place()).invitations
    await ann.SetBot(code=code, seat=1)
    assert (await bob.place()).invitations

    await bob.DeclineInvitation(code=code)
    assert (await ann.place()).room.invited_ids == []
    assert not (await bob.place()).invitations


async def test_guessing_codes_is_limited_even_all_at_once(service):
    ann, bob = service.players(2)
    code = await ann.host()
    await asyncio.gather(*(bob.GetRoom(code=code) for _ in range(25)))  # Right codes start no window.
    started_ms = now_ms()

    guesses = await asyncio.gather(*(outcome(bob.GetRoom(code=f"{number:07}")) for number in range(25)))

    assert Counter(guesses) == {"ROOM_NOT_FOUND": 10, "TOO_MANY_ATTEMPTS": 15}
    with refused("TOO_MANY_ATTEMPTS") as refusal:
        await bob.JoinRoom(code=code, language="en")
    assert started_ms <= int(refusal.value.metadata["until_ms"]) - 600_000 <= now_ms()
    await service.database.execute("UPDATE attempts SET resets_at = resets_at - interval '10 minutes'")
    assert (await bob.GetRoom(code=code)).room.host_id == ann.id


async def test_new_accounts_on_one_network_share_a_limit_on_guesses(database):
    service = Matchmaker(database, wrong_room_codes_per_address=2)
    addresses = "2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:0:1::1"

    guesses = [await outcome(service.players(1, address)[0].GetRoom(code="0000000")) for address in addresses]

    assert guesses == ["ROOM_NOT_FOUND", "ROOM_NOT_FOUND", "TOO_MANY_ATTEMPTS", "ROOM_NOT_FOUND"]


async def test_a_rematch_keeps_the_table(service):
    ann, bob = service.players(2)
    code = await ann.host()
    await bob.JoinRoom(code=code, language="ru")
    await ann.SetBot(code=code, seat=2, bot_level=HARD)
    await asyncio.gather(ann.Confirm(code=code), bob.Confirm(code=code))
    (first,) = await service.tables()
    await service.handle(MatchFinished(table=first))

    for _retry in range(2):
        await ann.AcceptRematch(match_id=first.match_id)
    assert (await bob.place()).rematch.accepted_ids == [ann.id]
    for _retry in range(2):
        assert (await bob.AcceptRematch(match_id=first.match_id)).place.HasField("match")

    _, second = await service.tables()
    assert second.match_id != first.match_id
    assert sorted(map(str, second.seats)) == sorted(map(str, first.seats))


async def test_players_who_accept_a_rematch_together_get_one_table(service):
    players = service.players(3)
    first = await service.seat(*players)
    await service.handle(MatchFinished(table=first))

    await asyncio.gather(*(player.AcceptRematch(match_id=first.match_id) for player in players))

    _, second = await service.tables()
    assert (humans(second), second.origin) == (ids(*players), setup.ORIGIN_ROOM)


async def test_a_rematch_with_a_changed_table_must_be_confirmed(service):
    ann, bob, cat = service.players(3)
    first = await service.seat(ann, bob, cat)
    await service.handle(MatchFinished(table=first))
    code = (await ann.AcceptRematch(match_id=first.match_id)).place.room.code
    assert not (await cat.DeclineRematch(match_id=first.match_id)).place.HasField("rematch")
    await ann.SetBot(code=code, seat=2, bot_level=HARD)

    await bob.AcceptRematch(match_id=first.match_id)

    assert await confirmed(bob) == set()
    assert await service.tables() == [first]


async def test_a_rematch_is_only_for_the_players_of_a_match_just_finished(service):
    ann, bob, cat = service.players(3)
    aborted = await service.seat(ann, bob, mode=DUEL)
    await service.handle(MatchAborted(table=aborted))
    with refused("NO_REMATCH"):
        await ann.AcceptRematch(match_id=aborted.match_id)

    table = await service.seat(ann, bob, mode=DUEL)
    await service.handle(MatchFinished(table=table))
    with refused("NO_REMATCH"):
        await cat.AcceptRematch(match_id=table.match_id)

    service.now_ms = (await ann.place()).rematch.expires_at_ms
    assert not (await ann.place()).HasField("rematch")
    with refused("NO_REMATCH"):
        await ann.AcceptRematch(match_id=table.match_id)


async def test_a_host_can_undo_a_removal_and_only_the_host_sees_who_was_removed(service):
    ann, bob, cat = service.players(3)
    code = await ann.host(bob, cat)
    assert (await ann.RemovePlayer(code=code, player_id=bob.id)).room.removed_ids == [bob.id]
    assert (await cat.place()).room.removed_ids == (await bob.GetRoom(code=code)).room.removed_ids == []
    with refused("NOT_HOST"):
        await cat.ReadmitPlayer(code=code, player_id=bob.id)
    with refused("NOT_WELCOME"):
        await bob.JoinRoom(code=code, language="en")

    for _retry in range(2):
        assert (await ann.ReadmitPlayer(code=code, player_id=bob.id)).room.removed_ids == []

    await bob.JoinRoom(code=code, language="en")


async def test_a_room_shows_each_castle_before_anyone_confirms_even_of_a_player_with_no_life(service):
    ann, bob = service.players(2)
    service.peers.out_of_lives.add(bob.id)

    await ann.host(bob)

    assert [seat.castle_id for seat in (await ann.place()).room.seats] == ["marble", "marble", ""]
