"""Decks for a room whose host chose the categories."""

from collections import Counter

import pytest

from quizkeep.api.questions.v1.decks_pb2 import DeckNeeds
from tests.questions.bank_driver import asked, choice, finished, ids_of, numeric
from tests.support.stack import new_id

ANN = new_id()


@pytest.fixture
async def stocked(bank):
    sizes = {"history": 60, "sport": 30, "arts": 30, "poetry": 6}
    await bank.load(
        *(choice(f"{name}-{n}", category=name) for name, size in sizes.items() for n in range(size)),
        numeric("year", category="arts"),
    )
    return bank


def categories_of(deck):
    return Counter(card.category for card in deck)


async def preview(bank, *categories, **counts):
    return await bank.drawer.preview(DeckNeeds(languages=["en"], categories=categories, **counts))


async def test_a_deck_holds_only_the_chosen_categories_if_together_they_are_thick_enough(stocked):
    assert categories_of(await stocked.draw(choice=30, categories=["history"])) == {"history": 30}
    assert categories_of(await stocked.draw(choice=30, categories=["sport", "arts"])) == {
        "sport": 15,
        "arts": 15,
    }
    assert not (await preview(stocked, "sport", "arts", choice=30)).topped_up
    assert (await preview(stocked, choice=30)).categories == ["arts", "history", "poetry", "sport"]


@pytest.mark.parametrize(
    ("category", "counts", "from_it"),
    [
        ("sport", {"choice": 30}, 15),
        ("history", {"choice": 70}, 60),
        ("history", {"choice": 30, "numeric": 1}, 30),
        ("cookery", {"choice": 30}, 0),
    ],
)
async def test_a_thin_category_is_topped_up_and_the_check_says_so(stocked, category, counts, from_it):
    deck = await stocked.draw(**counts, categories=[category])

    assert (len(ids_of(deck)), categories_of(deck)[category]) == (sum(counts.values()), from_it)
    assert (await preview(stocked, category, **counts)).topped_up


async def test_a_tiny_category_cannot_make_a_room_ask_its_questions_at_once(stocked):
    decks = [await stocked.draw(choice=30, categories=["poetry"]) for _ in range(20)]

    assert {categories_of(deck)["poetry"] for deck in decks} == {3}
    assert categories_of(deck[0] for deck in decks)["poetry"] <= 6


async def test_a_thin_category_gives_all_it_has_if_the_others_are_thinner(bank):
    await bank.load(*(choice(f"q{n}", category="sport" if n else "arts") for n in range(10)))

    assert len(ids_of(await bank.draw(choice=10, categories=["sport"]))) == 10


async def test_a_chosen_category_never_yields_a_question_of_the_players_running_match(stocked):
    running = await stocked.draw(choice=40, categories=["history"], players=[ANN], match_id=new_id())

    deck = await stocked.draw(choice=30, categories=["history"], players=[ANN], match_id=new_id())

    assert (ids_of(deck) & ids_of(running), categories_of(deck)["history"], len(deck)) == (set(), 20, 30)


async def test_a_custom_rooms_questions_count_as_seen_but_its_answers_steer_no_audience(bank):
    await bank.load(choice("asked"), choice("other"))
    before = await bank.get("asked")

    await bank.end_match(finished([ANN], [asked("asked", 1)], origin="ORIGIN_CUSTOM_ROOM"))

    assert await bank.get("asked") == before
    for _ in range(8):
        assert (await bank.draw(choice=1, players=[ANN]))[0].wordings["en"].text == "other in en?"
