"""A new rule is a setting, whose absence means the old behaviour."""

import dataclasses
from pathlib import Path

import pytest
from google.protobuf.descriptor_pb2 import FileDescriptorSet

from quizkeep.api.game.v1.event_pb2 import Event
from quizkeep.api.game.v1.settings_pb2 import Settings
from quizkeep.api.game.v1.setup_pb2 import MODE_CAMPAIGN
from quizkeep.game import rules
from quizkeep.game.rules.versions import NEW_SETTINGS
from tests.rules.scenarios import BLUE, GREEN, GRID, RED, RIGHT, SETTINGS, WRONG, war

FIRST_API = Path(__file__).parents[2] / "releases" / "0.1.0" / "api.binpb"


def test_a_match_needs_the_lowest_version_that_has_all_its_settings():
    for version in range(1, rules.RULES_VERSION + 1):
        assert rules.version_needed(rules.limited_to(version, SETTINGS), GRID) == version


def test_every_setting_that_the_first_release_lacks_belongs_to_a_later_version():
    [file] = [
        each
        for each in FileDescriptorSet.FromString(FIRST_API.read_bytes()).file
        if each.name == Settings.DESCRIPTOR.file.name
    ]
    released = {(message.name, field.name) for message in file.message_type for field in message.field}
    tables = {field.name: field.message_type for field in Settings.DESCRIPTOR.fields if field.message_type}

    added = {
        f"{key}.{field.name}"
        for key, table in (tables | {"": Settings.DESCRIPTOR}).items()
        for field in table.fields
        if (table.name, field.name) not in released
    }

    assert added == {key for keys in NEW_SETTINGS.values() for key in keys}


@pytest.mark.parametrize(
    ("defender_answers", "is_set", "defences"), [(WRONG, True, 0), (RIGHT, True, 1), (WRONG, False, 1)]
)
def test_a_campaign_duel_in_which_both_are_wrong_is_no_defence(defender_answers, is_set, defences):
    game = war(MODE_CAMPAIGN, campaign__both_wrong_is_no_defence=is_set)

    game.attack(3).answers(red=WRONG, blue=defender_answers).resign(RED).resign(GREEN)

    assert game.standing(BLUE).feats.lands_defended == defences


def test_an_event_of_a_later_releases_kind_changes_only_the_lands_and_scores():
    state = war().state
    unknown_kind = b"\xc2\x3e\x00"  # An empty message in field 1000.
    event = Event.FromString(Event(scores=[1, 2, 3]).SerializeToString() + unknown_kind)

    assert rules.evolve(state, event) == dataclasses.replace(state, scores=(1, 2, 3))
