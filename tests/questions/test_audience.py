from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizkeep.api.bus.v1.table_pb2 import MatchAborted
from quizkeep.api.game.v1.deck_pb2 import DIFFICULTY_EASY, DIFFICULTY_HARD, DIFFICULTY_MEDIUM
from quizkeep.api.game.v1.prompt_pb2 import HINT_AUDIENCE
from quizkeep_questions.model import answer_statistics
from tests.questions.bank_driver import BOT, EDITOR, asked, choice, finished, numeric
from tests.support.stack import new_id


async def percent_for(bank, option):
    (card,) = await bank.draw(choice=1)
    return card.audience_percents[list(card.bank_options).index(option)]


@pytest.mark.parametrize(
    ("difficulty", "share"), [(DIFFICULTY_EASY, 0.97), (DIFFICULTY_MEDIUM, 0.88), (DIFFICULTY_HARD, 0.65)]
)
def test_with_no_answers_the_majority_is_right_as_often_as_the_difficulty_says(difficulty, share):
    rng = Random(1)
    polls = [answer_statistics.percents([], 2, difficulty, rng) for _ in range(4000)]

    assert sum(poll[2] == max(poll) for poll in polls) / len(polls) == pytest.approx(share, abs=0.02)
    assert all(poll.count(max(poll)) == 1 for poll in polls)


@given(st.lists(st.integers(0, 10**6), min_size=4, max_size=4), st.randoms(use_true_random=False))
def test_percents_are_whole_and_add_up_to_a_hundred(votes, rng):
    poll = answer_statistics.percents(votes, 0, DIFFICULTY_HARD, rng)

    assert sum(poll) == 100
    assert min(poll) >= 0


async def test_the_audience_moves_from_its_prior_to_the_real_votes_and_is_wrong_on_a_hard_question(bank):
    await bank.load(choice("q", right=0, difficulty="hard"))

    async def usual_percent_for_the_trap():
        return sum([await percent_for(bank, 3) for _ in range(20)]) / 20

    before = await usual_percent_for_the_trap()
    await bank.play(asked("q", 3, 3, 0), times=4)
    midway = await usual_percent_for_the_trap()
    await bank.play(asked("q", 3, 3, 0), times=46)

    assert before < 30 < midway < 55
    assert await percent_for(bank, 3) == pytest.approx(66, abs=5)
    assert await percent_for(bank, 0) == pytest.approx(33, abs=3)


async def test_bots_hints_and_silence_cast_no_vote(bank):
    await bank.load(choice("q"))
    question = asked("q", 1, 2, {"option": 3, "hint": HINT_AUDIENCE}, {})

    await bank.end_match(finished([new_id(), BOT, new_id(), new_id()], [question]))

    assert (await bank.get("q")).votes == [0, 1, 0, 0]


async def test_a_match_is_counted_once_even_if_it_was_aborted(bank):
    await bank.load(choice("q"))
    match = finished([new_id()], [asked("q", 1)])
    aborted = MatchAborted(table=match.table, questions=match.questions)

    await bank.end_match(aborted)
    await bank.end_match(aborted)

    assert (await bank.get("q")).votes == [0, 1, 0, 0]


async def test_measured_difficulty_replaces_the_guess(bank):
    await bank.load(choice("c", difficulty="easy"), numeric("n", 7, difficulty="hard"))
    questions = asked("c", 1, 2, 3), asked("n", {"number": 7}, {"number": 7}, {"number": 9})

    await bank.play(questions[0])
    assert (await bank.get("c")).measured_difficulty != DIFFICULTY_HARD
    await bank.play(*questions, times=10)

    assert [card.difficulty for card in await bank.draw(1, 1)] == [DIFFICULTY_HARD, DIFFICULTY_EASY]


async def test_votes_outlive_a_translation_but_not_a_correction(bank):
    await bank.load(choice("q"))
    await bank.play(asked("q", 1))

    await bank.editor.correct(choice("q", "en ro"), 1, EDITOR, "Translated")
    await bank.play(asked("q", 1, version=1))
    assert (await bank.get("q")).votes == [0, 2, 0, 0]

    await bank.editor.correct(choice("q", "en ro", options="abcd"), 2, EDITOR, "Reworded")
    await bank.play(asked("q", 1, version=2))
    await bank.play(asked("q", 3, version=3))
    assert (await bank.get("q")).votes == [0, 0, 0, 1]


async def test_matches_that_end_together_are_each_counted_once_and_seen_by_their_own_players(bank):
    await bank.load(choice("q"), choice("other"))
    ann, bob, cat = new_id(), new_id(), new_id()
    first = finished([ann, bob], [asked("q", 1, 2)])
    second = finished([ann, cat], [asked("q", 1, 3), asked("other", 0, 0)])

    await bank.end_match(first, second, first)

    assert list((await bank.get("q")).votes) == [0, 2, 1, 1]
    seen = await bank.database.fetch("SELECT player_id, count(*) FROM seen GROUP BY 1")
    assert dict(seen) == {ann: 2, bob: 1, cat: 2}


async def test_a_question_that_proves_harder_moves_to_another_shelf_and_the_others_stay(bank):
    await bank.load(choice("trap", right=0, difficulty="easy"), choice("plain", right=0, difficulty="easy"))

    await bank.play(asked("trap", 3, 3, 3), asked("plain", 0, 0, 0), times=12)

    sizes = await bank.database.fetch("SELECT difficulty, sum(size) FROM shelves GROUP BY 1")
    assert dict(sizes) == {DIFFICULTY_EASY: 1, DIFFICULTY_MEDIUM: 0, DIFFICULTY_HARD: 1}
