from collections import Counter

import pytest

from quizkeep.api.bus.v1.table_pb2 import AskedQuestion
from quizkeep.api.game.v1.deck_pb2 import DIFFICULTY_EASY, DIFFICULTY_HARD, DIFFICULTY_MEDIUM
from quizkeep.game.rulebook import load_settings
from quizkeep.pack import load_pack
from quizkeep.refusals import Refused
from quizkeep_questions.model.question import DIFFICULTIES
from tests.questions.bank_driver import asked, choice, finished, ids, ids_of, numeric
from tests.rules.scenarios import grid_of
from tests.support.stack import new_id

ANN, BOB = new_id(), new_id()


async def test_a_deck_is_balanced_from_its_first_card_however_lopsided_the_bank(bank):
    sizes = {"history": 400, "sport": 60, "arts": 60, "nature": 60}
    await bank.load(
        *(
            choice(f"{category}-{n}", category=category, difficulty=DIFFICULTIES[n % 3])
            for category, size in sizes.items()
            for n in range(size)
        )
    )

    deck = await bank.draw(choice=40)

    assert {card.category for card in deck[:4]} == set(sizes)
    assert Counter(card.category for card in deck) == dict.fromkeys(sizes, 10)
    shares = {DIFFICULTY_EASY: 14, DIFFICULTY_MEDIUM: 18, DIFFICULTY_HARD: 8}
    assert Counter(card.difficulty for card in deck) == pytest.approx(shares, abs=1)


async def test_a_deck_never_holds_two_of_one_template(bank):
    await bank.load(
        *(choice(f"c{n}", template="capital", difficulty=DIFFICULTIES[n % 3]) for n in range(9)),
        numeric("n0", template="capital"),
        choice("plain"),
        numeric("n1"),
    )

    assert len(ids_of(await bank.draw(choice=2, numeric=1)) - ids("plain", "n1")) == 1
    assert ids_of(await bank.draw(choice=1, numeric=2)) == ids("plain", "n0", "n1")
    with pytest.raises(Refused, match="needs 2 choice and 2 numeric"):
        await bank.draw(choice=2, numeric=2)


async def test_a_mixed_table_draws_only_what_exists_in_all_its_languages(bank):
    await bank.load(choice("all", "en ru ro"), choice("both", "en ru"), choice("one", "ru"))

    deck = await bank.draw(choice=2, languages="en ru")

    assert ids_of(deck) == ids("all", "both")
    assert all(set(card.wordings) == {"en", "ru"} for card in deck)
    with pytest.raises(Refused) as refusal:
        await bank.draw(choice=3, languages="en ru")
    assert refusal.value.reason_name == "BANK_TOO_SMALL"


async def test_a_bank_too_small_is_reported_for_each_mode_that_it_cannot_serve(bank):
    await bank.load(*(choice(f"c{n}") for n in range(35)), *(numeric(f"n{n}") for n in range(35)))

    async def modes_short_on(lands):
        shortages = await bank.drawer.shortages(load_settings(), [grid_of(lands)], load_pack().languages)
        return [shortage.split(":")[0] for shortage in shortages]

    assert await modes_short_on(15) == ["long", "campaign"]
    assert await modes_short_on(24) == ["short", "long", "campaign"]


async def test_nothing_that_any_player_has_seen_comes_again_while_other_questions_are_left(bank):
    await bank.load(
        *(choice(f"q{n}", category="ab"[n < 5], difficulty=DIFFICULTIES[n % 3]) for n in range(40))
    )
    met = set()

    for match in range(8):
        deck = await bank.draw(choice=10, players=[ANN, BOB])
        # Half of each deck is never asked, and so stays unseen.
        questions = [AskedQuestion(question_id=card.question_id, version=1) for card in deck[:5]]
        await bank.end_match(finished([[ANN, BOB][match % 2]], questions))
        met |= ids_of(deck[:5])

    assert len(met) == 40


async def test_players_who_have_seen_everything_get_what_they_saw_longest_ago(bank):
    await bank.load(*(choice(f"q{n}") for n in range(6)))
    for n in range(6):
        await bank.end_match(finished([ANN], [asked(f"q{n}")], at_ms=1000 + n))

    assert ids_of(await bank.draw(choice=2, players=[ANN])) == ids("q0", "q1")


async def test_options_are_shuffled_alike_in_every_language_and_keep_their_key(bank):
    await bank.load(choice("q", "en ru", right=2))

    cards = [(await bank.draw(choice=1, languages="en ru"))[0] for _ in range(30)]

    assert {card.right_option for card in cards} == {0, 1, 2, 3}
    for card in cards:
        assert (
            card.wordings["en"].options
            == card.wordings["ru"].options
            == ["wxyz"[n] for n in card.bank_options]
        )
        assert card.bank_options[card.right_option] == 2
