"""The rounds that share out the map follow its size."""

import re
from pathlib import Path

import pytest

from quizkeep.api.game.v1.event_pb2 import PHASE_CONQUEST, PHASE_DECIDING_ROLL, PHASE_EXPANSION, PHASE_WAR
from quizkeep.api.game.v1.setup_pb2 import MODE_CAMPAIGN, MODE_ONE_ON_ONE, MODE_SHORT
from quizkeep.game import rules
from tests.rules.scenarios import SETTINGS, grid_of, opened, started

RULE_BOOK = (Path(__file__).parents[2] / "docs" / "rules.md").read_text()


def stated(row):
    cells = re.search(rf"^\| {row} \|(.*)\|$", RULE_BOOK, re.MULTILINE)[1]
    return [int(cell) for cell in cells.split("|")]


def count_in(phase, kind, game):
    """Plays until the war, and counts the events of one kind in one phase."""
    current, count = None, 0
    for event in game.play_to(PHASE_WAR).log:
        current = event.phase_began.phase or current
        count += current == phase and event.HasField(kind)
    assert not game.state.board.free()
    return count


@pytest.mark.parametrize(
    ("row", "mode", "phase", "kind"),
    [
        ("Rounds in `short` and `long`", MODE_SHORT, PHASE_EXPANSION, "round_began"),
        ("Rounds in `one_on_one`", MODE_ONE_ON_ONE, PHASE_EXPANSION, "round_began"),
        ("Lands that the dice decide", MODE_ONE_ON_ONE, PHASE_DECIDING_ROLL, "land_picked"),
        ("Most rounds of conquest", MODE_CAMPAIGN, PHASE_CONQUEST, "round_began"),
    ],
)
def test_every_size_is_shared_out_as_the_rule_book_says(row, mode, phase, kind):
    assert [count_in(phase, kind, started(mode, lands=lands)) for lands in stated("Lands")] == stated(row)


@pytest.mark.parametrize(("lands", "by_dice"), [(15, 9), (12, 2), (24, 2)])
def test_only_on_fifteen_lands_can_an_operators_numbers_leave_more_than_two_to_the_dice(lands, by_dice):
    game = started(MODE_ONE_ON_ONE, lands=lands, one_on_one__expansion_rounds=2, one_on_one__winner_picks=1)

    assert count_in(PHASE_DECIDING_ROLL, "land_picked", game) == by_dice


def test_an_operators_shorter_conquest_is_shorter_on_every_map():
    game = started(MODE_CAMPAIGN, lands=24, campaign__conquest_rounds=2)

    assert count_in(PHASE_CONQUEST, "round_began", game) == 4


@pytest.mark.parametrize("lands", [11, 25])
def test_no_match_opens_on_another_size(lands):
    with pytest.raises(rules.IllegalCommand, match="12 to 24 lands"):
        opened(lands=lands)


@pytest.mark.parametrize("lands", [15, 24])
def test_the_deck_has_the_stated_size(lands):
    choice, numeric = zip(
        *(rules.deck_size(mode, SETTINGS, lands) for mode in rules.MODES.values()), strict=True
    )

    assert list(choice) == stated(f"Choice questions, on {lands} lands")
    assert list(numeric) == stated(f"Numeric questions, on {lands} lands")


def test_the_largest_deck_need_not_be_that_of_the_largest_map():
    assert rules.largest_deck(MODE_SHORT, SETTINGS, [grid_of(15), grid_of(16)]) == (33, 35)
    assert rules.largest_deck(MODE_SHORT, SETTINGS, [grid_of(16)]) == (33, 34)


@pytest.mark.parametrize(("lands", "version"), [(12, 2), (15, 1), (24, 2)])
def test_only_fifteen_lands_can_be_played_by_the_first_version(lands, version):
    assert rules.version_needed(rules.limited_to(1, SETTINGS), grid_of(lands)) == version
