"""What a room's choices do to the numbers of its match."""

import pytest

from quizkeep.api.game.v1.setup_pb2 import MODE_CAMPAIGN, MODE_SHORT, PACE_FAST, PACE_SLOW, RoomChoices
from quizkeep.game import rules
from quizkeep.game.room_choices import offered_war_rounds, settings_with
from quizkeep.game.rulebook import load_settings

HOUR_MS = 3_600_000
MOST_LANDS = 24


@pytest.mark.parametrize(
    ("pace", "timers_s"), [(PACE_SLOW, (40, 30, 20, 30)), (PACE_FAST, (10, 7.5, 5, 7.5))]
)
def test_the_pace_scales_the_prompts_and_the_rounds_are_for_the_one_mode(pace, timers_s):
    usual, expected = load_settings(), load_settings()
    for name, seconds in zip(("choice_ms", "numeric_ms", "pick_ms", "war_turn_ms"), timers_s, strict=True):
        setattr(expected.timers, name, int(seconds * 1000))
    expected.campaign.war_rounds = 1

    assert settings_with(RoomChoices(pace=pace, war_rounds=1), MODE_CAMPAIGN, usual) == expected
    assert usual == load_settings() == settings_with(RoomChoices(), MODE_CAMPAIGN, usual)


def test_the_operators_own_number_of_rounds_is_offered_however_high():
    settings = load_settings()
    settings.short.war_rounds = 30

    assert offered_war_rounds(MODE_SHORT, settings) == [3, 6, 9, 12, 30]


@pytest.mark.parametrize("mode", rules.MODE_NAMES)
def test_the_slowest_and_longest_match_ends_within_three_hours_if_every_timer_runs_out(mode):
    rounds = max(offered_war_rounds(mode, load_settings()))
    settings = settings_with(RoomChoices(pace=PACE_SLOW, war_rounds=rounds), mode, load_settings())
    timers, deck = settings.timers, rules.deck_size(mode, settings, MOST_LANDS)
    prompts = [
        (deck.choice, timers.choice_ms),
        (deck.numeric, timers.numeric_ms),
        (rounds * rules.seat_count(mode), timers.war_turn_ms),
        (2 * MOST_LANDS, timers.pick_ms),
    ]

    assert sum(count * (length_ms + timers.result_ms) for count, length_ms in prompts) < 3 * HOUR_MS
