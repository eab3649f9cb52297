"""The deck's size, the settings, and what a match must have to open."""

import re

import pytest

from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.game.v1.event_pb2 import Event
from quizkeep.api.game.v1.setup_pb2 import (
    BOT_LEVEL_MEDIUM,
    MODE_CAMPAIGN,
    MODE_LONG,
    MODE_ONE_ON_ONE,
    MODE_SHORT,
)
from quizkeep.game.rulebook import RulebookError, load_settings
from quizkeep.game.rules import IllegalCommand, decide, deck_size, fold, open_match, seat_count
from quizkeep.game.rules.lots import Lot
from tests.rules.scenarios import BLUE, RED, RIGHT, SETTINGS, T0, Land, setup, started, war


@pytest.fixture
def overlay(tmp_path):
    def load(text):
        (path := tmp_path / "settings.toml").write_text(text)
        return load_settings(path)

    return load


@pytest.mark.parametrize(
    ("mode", "players", "choice", "numeric"),
    [
        (MODE_SHORT, 3, 33, 35),
        (MODE_LONG, 3, 42, 44),
        (MODE_ONE_ON_ONE, 2, 22, 24),
        (MODE_CAMPAIGN, 3, 52, 44),
    ],
)
def test_the_deck_holds_the_most_questions_that_a_match_can_use(mode, players, choice, numeric):
    assert (seat_count(mode), deck_size(mode, SETTINGS)) == (players, (choice, numeric))


def test_the_decks_size_follows_the_settings(overlay):
    assert deck_size(MODE_SHORT, overlay("short.war_rounds = 9")) == deck_size(MODE_LONG, SETTINGS)
    assert deck_size(MODE_SHORT, overlay("standard.repairs = 0")) == (18 + 6, 18 + 6 + 6 + 2)
    assert deck_size(MODE_SHORT, overlay("castle_towers = 1")) == (18, 18 + 6 + 2)


def test_the_longest_war_uses_every_choice_question_of_the_deck():
    names = {RED: "red", BLUE: "blue"}
    game = war(MODE_ONE_ON_ONE, red="castle:1 14", blue="castle:15")

    def besiege(castle):
        right = {names[game.mover]: RIGHT}
        game.attack(castle).answers(**right).answers(**right).answers()

    def repair():
        right = {names[game.mover]: RIGHT}
        game.repair().answers(**right).answers(**right)

    for rival_castle in (15, 1):
        besiege(rival_castle)
    repair()
    repair()
    for rival_castle in (15, 1):
        besiege(rival_castle)
    game.pass_turns(6)

    assert game.state.choice_count == len(game.state.setup.deck.choice) == 22


def test_a_match_plays_by_the_numbers_frozen_into_it():
    game = war(standard__price_rise=70, timers__choice_ms=900).attack(3)

    assert game.prompt.timer_ms == 900
    assert game.answers(red=RIGHT).land(3) == Land(RED, worth=200, price=270)


@pytest.mark.parametrize("field", ["mode", "seats", "map", "settings", "seed", "deck"])
def test_a_match_that_could_not_be_played_to_its_end_does_not_open(field):
    lacking = setup()
    lacking.ClearField(field)

    with pytest.raises(IllegalCommand):
        open_match(lacking, T0)


def test_a_match_opens_once_and_has_only_its_own_seats():
    game = war()

    with game.refuses("INVALID_ARGUMENT"):
        game.send(open={})
    for seat in (-1, 3):
        with game.refuses("NOT_YOUR_MATCH"):
            game.resign(seat)


def test_folding_the_stored_events_gives_the_live_state():
    game = started(MODE_CAMPAIGN, bots={BLUE: BOT_LEVEL_MEDIUM}).outage(5_000).play_until()

    assert fold(Event.FromString(event.SerializeToString()) for event in game.log) == game.state


def test_deciding_leaves_the_state_as_it_was():
    game = war().attack(3).move(RED, option=RIGHT)
    stored = [event.SerializeToString() for event in game.log]

    assert decide(game.state, Command(at_ms=T0 + 60_000, tick={}))

    assert game.state == fold(map(Event.FromString, stored))


def test_lots_are_sha256_of_the_seed_and_a_name_so_that_no_release_changes_them():
    # The digest of "abc" in FIPS 180.
    assert Lot(b"a", "bc").number() == 0xBA7816BF8F01CFEA414140DE5DAE2223B00361A396177A9CB410FF61F20015AD


def test_an_operators_file_changes_only_the_keys_that_it_names(overlay):
    expected = load_settings()
    expected.timers.result_ms = 0

    assert overlay("[timers]\nresult_ms = 0") == expected


def test_every_setting_has_a_default():
    tables = [SETTINGS, *(value for field, value in SETTINGS.ListFields() if field.message_type)]

    assert all(len(table.ListFields()) == len(table.DESCRIPTOR.fields) for table in tables)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("timers.choise_ms", "5"),
        ("blitz", "{}"),
        ("timers", "5"),
        ("timers.choice_ms", "0"),
        ("timers.choice_ms", "1.5"),
        ("timers.choice_ms", "'20s'"),
        ("timers.choice_ms", "99999999999"),
        ("castle_towers", "true"),
        ("castle_towers", "{ high = 3 }"),
        ("short.war_rounds", "7"),
        ("one_on_one.war_rounds", "3"),
        ("short.best_picks", "0"),
        ("standard.price_cap", "100"),
        ("campaign.conquest_needs_lands", "2"),
        ("campaign.tie_first_points", "5"),
    ],
)
def test_a_bad_setting_is_refused_by_name(overlay, key, value):
    with pytest.raises(RulebookError, match=re.escape(f"settings.toml: {key} ")):
        overlay(f"{key} = {value}")


def test_a_missing_or_malformed_file_is_refused_by_name(overlay, tmp_path):
    with pytest.raises(RulebookError, match=r"nowhere\.toml"):
        load_settings(tmp_path / "nowhere.toml")
    with pytest.raises(RulebookError, match=r"settings\.toml.*line 1"):
        overlay("[timers\n")


def test_pace_scales_the_prompts_and_the_pause_and_nothing_else():
    expected = load_settings()
    timers = expected.timers
    timers.choice_ms, timers.numeric_ms, timers.pick_ms = 1_000, 750, 500
    timers.war_turn_ms, timers.result_ms = 750, 150

    assert load_settings(pace=0.05) == expected
    assert load_settings(pace=1e-9).timers.result_ms == 1


@pytest.mark.parametrize("pace", [0, -1, float("nan"), float("inf"), 1e9])
def test_an_impossible_pace_is_refused(pace):
    with pytest.raises(RulebookError, match="pace"):
        load_settings(pace=pace)
