"""Reads the numbers of the rules: the packaged defaults, overridden by an operator's file."""

import math
import tomllib
from collections.abc import Iterator
from functools import partial
from importlib import resources
from pathlib import Path
from typing import Any

from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import Message

from quizkeep.api.game.v1.settings_pb2 import Settings, Timers
from quizkeep.game.rulebook.errors import RulebookError

_DAY_MS = 86_400_000
_TIMER = range(1, _DAY_MS + 1)
_ALLOWANCE = range(_DAY_MS + 1)
_POINTS = range(1_000_001)
_USES = range(11)
_LANDS = range(16)

# What each key may be. A name without its table applies in every table.
_ALLOWED = {
    "castle_towers": range(1, 11),
    **dict.fromkeys(["choice_ms", "numeric_ms", "pick_ms", "war_turn_ms"], _TIMER),
    **dict.fromkeys(["start_ms", "absence_ms", "abandon_ms"], _TIMER),
    **dict.fromkeys(["result_ms", "outage_window_ms", "outage_grace_ms", "lag_cap_ms"], _ALLOWANCE),
    **dict.fromkeys(["castle_worth", "land_price", "price_rise", "price_cap", "tower_bonus"], _POINTS),
    **dict.fromkeys(["marked_land_worth", "free_land_worth", "taken_land_worth"], _POINTS),
    **dict.fromkeys(["defence_bonus", "tie_first_points", "tie_second_points"], _POINTS),
    **dict.fromkeys(["repairs", "fifty_fifty_hints", "audience_hints"], _USES),
    **dict.fromkeys(["second_picks", "loser_picks", "few_lands", "expansion_rounds"], _LANDS),
    **dict.fromkeys(["best_picks", "winner_picks"], _LANDS[1:]),
    "conquest_needs_lands": _LANDS[3:],
    "conquest_rounds": range(7),
    "connection_outages": range(1, 101),
    "short.war_rounds": range(3, 31, 3),
    "long.war_rounds": range(3, 31, 3),
    "one_on_one.war_rounds": range(2, 31, 2),
    "campaign.war_rounds": range(1, 31),
}

_PROMPT_TIMERS = ("choice_ms", "numeric_ms", "pick_ms", "war_turn_ms")
_PACED = (*_PROMPT_TIMERS, "result_ms")


def load_settings(path: Path | None = None, *, pace: float = 1, base: Settings | None = None) -> Settings:
    """Return `base`, or else the default settings, overridden by the TOML file at `path`.

    `pace` multiplies the prompts' timers and the pause after a result: 0.05 is twenty times as fast.
    Raises `RulebookError`, naming the key, for a setting that is unknown or cannot be played.
    """
    settings = Settings()
    defaults = resources.files("quizkeep.game.rulebook").joinpath("settings.toml")
    _overlay(settings, tomllib.loads(defaults.read_text(encoding="utf-8")))
    if base is not None:
        settings.CopyFrom(base)
    if path is not None:
        try:
            _overlay(settings, tomllib.loads(path.read_text(encoding="utf-8-sig")))
            _check_together(settings)
        except OSError as error:
            raise RulebookError(f"{path}: the settings cannot be read: {error.strerror}") from error
        except (RulebookError, tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
            raise RulebookError(f"{path}: {error}") from error
    _set_pace(settings.timers, pace)
    return settings


def allowed_values(key: str) -> range:
    """Return what a number of the rules may be. `key` is its name after its table's, such as "short.war_rounds"."""
    return _ALLOWED.get(key) or _ALLOWED[key.rpartition(".")[2]]


def scale_prompts(timers: Timers, factor: float) -> None:
    """Multiply the time for each prompt, as far as a timer may go."""
    for name in _PROMPT_TIMERS:
        setattr(timers, name, min(max(1, round(getattr(timers, name) * factor)), _DAY_MS))


def _overlay(message: Message, table: dict[str, Any], prefix: str = "") -> None:
    fields = message.DESCRIPTOR.fields_by_name
    for name, value in table.items():
        key = prefix + name
        if name not in fields:
            raise RulebookError(f"{key} is not a setting; here you can set {', '.join(fields)}")
        if fields[name].type == FieldDescriptor.TYPE_BOOL:
            if not isinstance(value, bool):
                raise RulebookError(f"{key} must be true or false, not {value!r}")
            setattr(message, name, value)
        elif fields[name].message_type is None:
            _check(key, value, allowed_values(key))
            setattr(message, name, value)
        elif isinstance(value, dict):
            _overlay(getattr(message, name), value, f"{key}.")
        else:
            raise RulebookError(f"{key} must be a table, written [{key}]")


def change_settings(settings: Settings, table: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Make each change of a TOML table that can be played, and yield the key and the fault of every other."""
    changes = [
        change
        for name, value in table.items()
        for change in (
            [{name: {k: v}} for k, v in value.items()] if isinstance(value, dict) else [{name: value}]
        )
    ]
    for step in (
        *(partial(_overlay, settings, each) for each in changes),
        partial(_check_together, settings),
    ):
        try:
            step()
        except RulebookError as error:
            key, _, fault = str(error).partition(" ")
            yield key, fault


def _check(key: str, value: object, allowed: range) -> None:
    # Not isinstance: to Python, true is a whole number too.
    if type(value) is not int or value not in allowed:
        kind = "a whole number" if allowed.step == 1 else f"a multiple of {allowed.step}"
        raise RulebookError(f"{key} must be {kind} from {allowed[0]} to {allowed[-1]}, not {value!r}")


def _check_together(settings: Settings) -> None:
    if settings.standard.price_cap < settings.standard.land_price:
        raise RulebookError("standard.price_cap must not be below standard.land_price")
    if settings.campaign.tie_first_points < settings.campaign.tie_second_points:
        raise RulebookError("campaign.tie_first_points must not be below campaign.tie_second_points")


def _set_pace(timers: Timers, pace: float) -> None:
    if not (math.isfinite(pace) and pace > 0):
        raise RulebookError(f"pace must be a number above 0, not {pace}")
    for name in _PACED:
        length_ms = getattr(timers, name)
        if length_ms * pace > _DAY_MS:
            raise RulebookError(f"a pace of {pace} makes timers.{name} longer than a day")
        # A pause that was switched off stays off.
        if length_ms:
            setattr(timers, name, max(1, round(length_ms * pace)))
