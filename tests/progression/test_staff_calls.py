import itertools

import asyncpg
import pytest

from quizkeep.api.bus.v1.account_pb2 import PlayerErased, StaffActed
from quizkeep.api.progression.v1.history_pb2 import MATCH_OUTCOME_VOIDED
from quizkeep.api.progression.v1.progress_pb2 import ListEntriesRequest
from quizkeep.api.progression.v1.staff_pb2 import GetLogHashRequest, ListPlayerEntriesRequest
from quizkeep_progression.player_data import PERSONAL_TABLES
from tests.progression.in_process import FULL, STAFF, World, caller
from tests.progression.match_events import ANA, BORIS, BOT, CORA, Match
from tests.support.refusals import refusal
from tests.support.stack import new_id


async def test_a_void_leaves_a_player_as_before_the_match_in_whatever_order_the_events_come(world):
    world.restart(FULL)
    for order in sorted(set(itertools.permutations(["started", "finished", "voided", "voided"]))):
        players = new_id(), new_id()
        await world.hear(Match(*reversed(players), BOT).finished)
        before = [(await world.progress(each), await world.quests(each)) for each in players]
        board = await world.board(players[0])
        match = Match(
            *players, mode="one_on_one", right_answers=120, emblem="EMBLEM_STAR", feats={"castles_taken": 1}
        )

        await world.hear(*(getattr(match, event) for event in order))

        assert [(await world.progress(each), await world.quests(each)) for each in players] == before
        assert await world.board(players[0]) == board
        assert MATCH_OUTCOME_VOIDED in [played.outcome for played in await world.matches(players[0])]
    assert (await world.board(ANA, "BOARD_RATING", mode="MODE_ONE_ON_ONE")).players == 0


async def test_a_void_takes_back_spent_coins_by_new_entries_and_leaves_a_debt(world):
    await world.grant(ANA, 60)
    match = await world.play(Match(ANA, BORIS, CORA))
    await world.buy(ANA, "timber")

    await world.hear(match.voided)

    assert [coins for _, coins in await world.lines(ANA, "coins", match)] == [10, 30, 50, -10, -30, -50]
    progress = await world.progress(ANA)
    assert (progress.coins, progress.castle_id) == (-90, "timber")


async def test_an_award_that_another_match_also_earns_outlives_a_void(world):
    first, second = await world.play(Match(ANA, BOT, BOT)), await world.play(Match(ANA, BOT, BOT))

    await world.hear(first.voided)
    assert (await world.progress(ANA)).coins == 10 + 30
    await world.hear(second.voided)
    assert (await world.progress(ANA)).coins == 0
    await world.play(Match(ANA, BOT, BOT))
    progress = await world.progress(ANA)
    assert (progress.xp, progress.coins) == (120, 10 + 30 + 50)


async def test_voiding_a_skull_that_a_star_has_struck_off_gives_the_star(world):
    skull = await world.play(Match(ANA, BOT, BOT, mode="campaign", emblem="EMBLEM_SKULL"))
    await world.play(Match(ANA, BOT, BOT, mode="campaign", emblem="EMBLEM_STAR"))

    await world.hear(skull.voided)

    progress = await world.progress(ANA)
    assert (progress.stars, progress.skulls) == (1, 0)


async def test_a_matchs_life_comes_back_once_between_a_refund_and_a_void(world):
    match, *_ = [await world.play(Match(ANA, BOT, BOT)) for _ in range(3)]

    assert [await world.refund(ANA, match_id=match.id, request_id=id_) for id_ in "aab"] == [1, 1, 0]
    await world.hear(match.voided)

    assert await world.lives(ANA) == 3
    assert [await world.refund(ANA) for _ in range(3)] == [1, 1, 0]


async def test_a_grant_is_made_and_audited_once_and_only_staff_see_who_and_why(world):
    match = await world.play(Match(BORIS, ANA, CORA))
    for _ in range(2):
        await world.grant(ANA, 40, request_id="case 7", why="A slow night", match_id=match.id)

    assert await refusal(world.grant(ANA, 41, request_id="case 7")) == "REQUEST_ID_REUSED"
    for coins, why in [(0, "x"), (-5, "x"), (10_001, "x"), (1, " "), (1, "\x00")]:
        assert await refusal(world.grant(ANA, coins, why=why)) == "INVALID_ARGUMENT"
    [acted] = [
        StaffActed.FromString(row[0]) for row in await world.database.fetch("SELECT payload FROM outbox")
    ]
    assert (acted.staff_id, acted.action, acted.subject_id) == (STAFF.id, "player.grant_coins", ANA)
    for_staff = (await world.staff.ListPlayerEntries(ListPlayerEntriesRequest(player_id=ANA), STAFF)).entries[
        0
    ]
    for_player = (await world.progress_service.ListEntries(ListEntriesRequest(), caller(ANA))).entries[0]
    assert (for_staff.amount, for_staff.staff_id, for_staff.why) == (40, STAFF.id, "A slow night")
    assert (for_player.amount, for_player.staff_id, for_player.why) == (40, "", "")
    await world.hear(match.voided)
    assert (await world.progress(ANA)).coins == 40


async def test_pruning_forgets_a_players_old_requests_and_never_a_gift(world):
    await world.grant(ANA, 40, request_id="case 7")
    await world.open_chest(ANA, "old")
    await world.database.execute("UPDATE requests SET created_at = now() - interval '31 days'")
    await world.open_chest(BORIS, "new")

    await world.treasury.prune_requests()

    assert {row[0] for row in await world.database.fetch("SELECT request_id FROM requests")} == {
        "case 7",
        "new",
    }
    await world.grant(ANA, 40, request_id="case 7")
    assert await refusal(world.open_chest(ANA, "old")) == "CHEST_ALREADY_OPENED"
    assert (await world.progress(ANA)).coins == 40 + 25


async def test_the_first_log_hash_is_held_for_good(world):
    match = Match(ANA, BOT, BOT, origin="practice")
    request = GetLogHashRequest(match_id=match.id)
    assert await refusal(world.staff.GetLogHash(request, STAFF)) == "MATCH_NOT_FOUND"
    await world.hear(match.finished)

    match.finished.log_hash = b"rewritten"
    await world.hear(match.finished, match.voided, PlayerErased(player_id=ANA))

    assert (await world.staff.GetLogHash(request, STAFF)).log_hash == match.id.encode()
    for statement in (
        "UPDATE matches SET log_hash = ''",
        "DELETE FROM matches",
        "UPDATE entries SET amount = 1",
    ):
        with pytest.raises(asyncpg.InsufficientPrivilegeError):
            await world.database.execute(statement)


async def test_erasure_leaves_a_tombstone_that_no_late_event_gets_past(world):
    paid, late = await world.play(Match(ANA, BORIS, CORA)), Match(BORIS, ANA, CORA)
    await world.open_chest(ANA)

    await world.hear(
        PlayerErased(player_id=ANA), late.started, late.finished, paid.voided, PlayerErased(player_id=ANA)
    )

    tables = await world.database.fetch(
        "SELECT table_name FROM information_schema.columns WHERE column_name = 'player_id'"
    )
    assert {row[0] for row in tables} == {"players", *PERSONAL_TABLES}
    for table in PERSONAL_TABLES:
        assert not await world.database.fetch(f"SELECT * FROM {table} WHERE player_id = $1", ANA)
    for call in (world.progress(ANA), world.admit(ANA), world.open_chest(ANA), world.grant(ANA, 1)):
        assert await refusal(call) == "PLAYER_NOT_FOUND"
    assert (await world.progress(BORIS)).ratings[0].rating > 1000


TWICE = """
    INSERT INTO entries (player_id, asset, scope, amount, balance, cause, detail, once, reverses, staff_id, why, at_ms)
    SELECT player_id, asset, scope, amount, 120, cause, detail, once, '', '', '', 0 FROM entries
    WHERE cause = 'first_win';
    UPDATE balances SET balance = 120 WHERE asset = 'coins'
"""


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        (
            "UPDATE balances SET balance = 91 WHERE asset = 'coins'",
            "coins is 91, but its entries add up to 90",
        ),
        ("DELETE FROM balances WHERE asset = 'xp'", "xp is 0, but its entries add up to 120"),
        (
            "DELETE FROM entries WHERE cause = 'first_win'",
            "leaves coins at 90, but those so far add up to 60",
        ),
        ("UPDATE balances SET balance = 6 WHERE asset = 'lives'", "6 lives do not fit a stock of 5"),
        ("UPDATE balances SET balance = -1 WHERE asset = 'xp'", "xp is below zero"),
        (TWICE, "coins for first_win:2027-03-10 was entered 2 times and reversed 0 times"),
        ("DELETE FROM rank_counts", "the ranks by week_points 2027-03-08 do not match the scores"),
    ],
    ids=["balance", "no balance", "lost entry", "lives", "negative", "paid twice", "ranks"],
)
async def test_the_check_names_each_kind_of_damage(database, damage, problem):
    world = World(database)
    await world.play(Match(ANA, BOT, BOT))

    await world.database.execute(damage)

    assert problem in " / ".join(await world.problems())
