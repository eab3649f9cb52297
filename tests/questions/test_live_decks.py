"""A player who is out of one match and starts another never meets a question of the first."""

import json

import pytest

from quizkeep.api.bus.v1.table_pb2 import MatchAborted
from quizkeep_questions import player_data
from quizkeep_questions.decks import live_decks
from tests.questions.bank_driver import asked, choice, finished, ids_of, numeric
from tests.support.refusals import outcome
from tests.support.stack import new_id

ANN, BOB, FIRST, SECOND = (new_id() for _ in range(4))


@pytest.fixture
async def draw(bank):
    """Draws from a bank of twelve questions of each kind."""
    await bank.load(*(kind(f"{kind.__name__}{n}") for kind in (choice, numeric) for n in range(12)))

    async def draw(size, players, match_id):
        return ids_of(await bank.draw(size, size, players=players, match_id=match_id))

    return draw


@pytest.mark.parametrize("has_seen_all", [False, True])
async def test_two_running_matches_of_one_player_share_no_question(bank, draw, has_seen_all):
    if has_seen_all:
        await bank.end_match(
            finished([ANN], [asked(f"{kind}{n}") for kind in ("choice", "numeric") for n in range(12)])
        )

    first, second = await draw(6, [ANN, BOB], FIRST), await draw(6, [new_id(), ANN], SECOND)

    assert len(first | second) == 24


async def test_the_matches_of_other_players_hold_nothing_back(draw):
    assert await draw(12, [ANN], FIRST) == await draw(12, [BOB], SECOND)


async def test_a_draw_may_be_tried_again_and_either_deck_is_kept_apart(draw):
    assert await draw(12, [BOB], FIRST) == await draw(12, [BOB], FIRST)
    either = await draw(3, [ANN], FIRST) | await draw(3, [ANN], FIRST)

    assert not either & await draw(6, [ANN], SECOND)


@pytest.mark.parametrize("end", ["finished", "aborted", "heard by 0.1.0", "discarded"])
async def test_a_small_bank_deals_again_once_the_first_match_is_over(bank, draw, end):
    await draw(12, [ANN], FIRST)
    await live_decks.prune(bank.database)
    assert await outcome(draw(1, [ANN], SECOND)) == "TRY_AGAIN"

    match end:
        case "finished":
            await bank.end_match(finished([ANN], [], FIRST))
        case "aborted":
            await bank.end_match(MatchAborted(table=finished([ANN], [], FIRST).table))
        case "heard by 0.1.0":
            await bank.database.execute("INSERT INTO ended_matches VALUES ($1)", FIRST)
        case "discarded":
            await bank.database.execute("UPDATE live_decks SET drawn_at = drawn_at - interval '6 hours'")
            await live_decks.prune(bank.database)

    assert len(await draw(12, [ANN], SECOND)) == 24


async def test_an_export_gives_no_deck_away_and_nothing_outlives_the_match_or_the_player(bank, draw):
    deck = await draw(3, [ANN, BOB], FIRST)
    export = await player_data.export(bank.database, ANN)
    assert list(json.loads(export)["decks_drawn"]) == [FIRST]
    assert not any(question_id in export for question_id in deck)

    async with bank.database.transaction() as db:
        await player_data.erase(db, ANN)
    await bank.end_match(finished([ANN, BOB], [], FIRST))
    await draw(3, [ANN], SECOND)
    await draw(3, [BOB], FIRST)

    assert await bank.database.fetch("SELECT * FROM live_decks") == []
