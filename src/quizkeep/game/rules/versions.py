"""Versions of the rules. A release plays and verifies every version up to its own.

A new rule is a setting that is frozen into the match, and whose absence means the old behaviour. So the rules never
look at a version: it only says which releases can play a match.
"""

from quizkeep.api.game.v1.settings_pb2 import Settings

NEW_SETTINGS = {
    2: ("timers.connection_outages", "campaign.both_wrong_is_no_defence"),
}
"""The settings that each version added."""

RULES_VERSION = max(NEW_SETTINGS)


def version_needed(settings: Settings) -> int:
    """Return the lowest version of the rules that has all these settings."""
    return next(
        version for version in range(1, RULES_VERSION + 1) if limited_to(version, settings) == settings
    )


def limited_to(version: int, settings: Settings) -> Settings:
    """Return a copy of the settings without those that later versions added."""
    limited = Settings()
    limited.CopyFrom(settings)
    for key in (key for since, keys in NEW_SETTINGS.items() if since > version for key in keys):
        table, name = key.split(".")
        getattr(limited, table).ClearField(name)
    return limited
