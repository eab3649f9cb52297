"""Versions of the rules. A release plays and verifies every version up to its own.

A new rule is a setting that is frozen into the match, and whose absence means the old behaviour, or else a size of
map that older releases refuse. So the rules never look at a version: it only says which releases can play a match.
"""

from quizkeep.api.game.v1.settings_pb2 import Settings
from quizkeep.api.game.v1.setup_pb2 import GameMap
from quizkeep.game.rules.board import STANDARD_LAND_COUNT

NEW_SETTINGS = {
    2: ("timers.connection_outages", "campaign.both_wrong_is_no_defence"),
}
"""The settings that each version added."""

RULES_VERSION = max(NEW_SETTINGS)


def version_needed(settings: Settings, map_: GameMap) -> int:
    """Return the lowest version of the rules that has all these settings, and plays on this map."""
    return next(
        version
        for version in range(1, RULES_VERSION + 1)
        if limited_to(version, settings) == settings and plays_on(version, map_)
    )


def plays_on(version: int, map_: GameMap) -> bool:
    """Return whether this version of the rules knows the map's size. Version 1 knows only the standard one."""
    return version >= 2 or len(map_.lands) == STANDARD_LAND_COUNT


def limited_to(version: int, settings: Settings) -> Settings:
    """Return a copy of the settings without those that later versions added."""
    limited = Settings()
    limited.CopyFrom(settings)
    for key in (key for since, keys in NEW_SETTINGS.items() if since > version for key in keys):
        table, name = key.split(".")
        getattr(limited, table).ClearField(name)
    return limited
