"""A region is a named shape. It begins as a feature of the file, and ends as a land or a part of one."""

import difflib
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import shapely

from quizkeep.failure import Failure
from quizkeep.map_import.geo_files import Feature
from quizkeep.map_import.options import Options
from quizkeep.unicode import normalized

# Control characters, and halves of a character, which JSON can hold but the map and its preview cannot.
_UNWRITABLE = re.compile(r"[\x00-\x1f\ud800-\udfff]")

Note = Callable[[str], None]
"""Tells the user of something that the import decided for them."""


class Region(NamedTuple):
    name: str  # by which options refer to it; "#7" for the seventh feature, if that has no name
    names: Mapping[str, str]  # by language; empty if it has no name
    shape: shapely.Geometry
    is_kept: bool = False  # the user asked for it, so it is never merged into another

    def parts(self) -> list[shapely.Polygon]:
        """Return its polygons, the largest first."""
        return sorted(shapely.get_parts(self.shape), key=lambda part: -part.area)


def named_regions(features: Sequence[Feature], options: Options, note: Note) -> list[Region]:
    """Return a region for each feature that has an area."""
    areas = [feature for feature in features if not feature.outline.is_empty]
    if not areas:
        raise Failure("It has no polygons. Use a file with the regions' areas, not their borders or centres.")
    if skipped := len(features) - len(areas):
        note(f"Features that have no area were skipped: {skipped}.")
    fields = _language_fields(areas, options)
    if lacking := [language for language in options.map_names if language not in fields]:
        note(f"The names in {listed(lacking)} are those of the field {options.name_field!r}: check them.")
    regions = []
    for number, properties, outline in areas:
        name = _text(properties.get(options.name_field))
        names = {tag: _text(properties.get(fields.get(tag, ""))) or name for tag in options.map_names}
        regions.append(Region(name or f"#{number}", names if name else {}, outline))
    return regions


def _language_fields(features: Sequence[Feature], options: Options) -> dict[str, str]:
    """Return the field of each language that has one: the given one, or else one such as `name_hu` or `name:hu`."""
    examples = {
        key: value for each in reversed(features) for key, value in each.properties.items() if _text(value)
    }
    for field in (options.name_field, *options.language_fields.values()):
        if field not in examples:
            texts = [f"{key} ({value!r})" for key, value in examples.items() if isinstance(value, str)]
            texts.sort(key=lambda text: "name" not in text.lower())
            choice = f"Choose one of {listed(texts, 12)}." if texts else "Add a field with the names."
            raise Failure(f"No region has a field {field!r} for --name-field. {choice}")
    by_spelling = {re.sub("[:_]", "-", key.lower()): key for key in examples}
    stem = re.sub("-[a-z]{2}$", "", re.sub("[:_]", "-", options.name_field.lower()))
    found = {
        language: by_spelling[f"{stem}-{tag}"]
        for language in options.map_names
        for tag in (language.partition("-")[0], language.lower())
        if f"{stem}-{tag}" in by_spelling
    }
    return found | dict(options.language_fields)


def _text(value: Any) -> str:
    if not isinstance(value, str | int | float):
        return ""
    return normalized("NFC", " ".join(_UNWRITABLE.sub(" ", str(value)).split()))


def find(name: str, regions: Iterable[Region], flag: str) -> str:
    """Return a name that the user typed as the regions spell it, or refuse it with the closest names."""
    name, names = _text(name), sorted({region.name for region in regions})
    if name not in names:
        close = difflib.get_close_matches(name, names)
        hint = f"Did you mean {listed(close)}?" if close else f"There are {listed(names, 50)}."
        raise Failure(f"{flag} names {name!r}, and there is no such region. {hint}")
    return name


def listed(names: Iterable[str], most: int = 30) -> str:
    names = list(names)
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")
