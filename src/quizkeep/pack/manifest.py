"""Reads `pack.toml`: the game's name, languages, maps, links and colours."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from quizkeep.pack.faults import suggestion
from quizkeep.pack.folder import PackFolder
from quizkeep.pack.languages import TAG, normal_tag

FILE = "pack.toml"
MAX_NAME_LENGTH = 40
MAX_LANGUAGES = 20

_COLOUR = re.compile(r"#([0-9a-f]{3}){1,2}", re.IGNORECASE)
# A browser reads //host and /\host as another site.
_LINK = re.compile(r"(https://[^/\s\\]|mailto:\S|/(?![/\\]))\S*")


@dataclass(frozen=True)
class Manifest:
    name: str = ""
    languages: tuple[str, ...] = ()
    fallback_language: str = ""
    maps: tuple[str, ...] = ()
    links: Mapping[str, str] = field(default_factory=dict)
    colours: Mapping[str, str] = field(default_factory=dict)
    given: frozenset[str] = frozenset()
    """The keys that the file itself sets."""


def read_manifest(folder: PackFolder, defaults: Manifest) -> Manifest:
    """Return the manifest, in which `defaults` supplies each key that is absent or faulty."""
    if FILE not in folder.files and not any(fault.file == FILE for fault in folder.faults):
        folder.fault(FILE, "", "is missing: `quizkeep pack new` writes a pack to start from")
    given: dict[str, Any] = {}
    for key, value in folder.toml(FILE).items():
        if key not in _READERS:
            folder.fault(FILE, key, f"is not a key of this file{suggestion(key, _READERS)}")
        elif key in ("links", "colours"):
            given[key] = {**getattr(defaults, key), **_table(folder, key, value, defaults)}
        elif key == "languages":
            if tags := _languages(folder, value):
                given[key] = tags
        elif checked := _checked(folder, key, _READERS[key], value):
            given[key] = checked
    if "languages" in given:
        given.setdefault("fallback_language", given["languages"][0])
    manifest = replace(defaults, **given, given=frozenset(given))
    if manifest.fallback_language not in manifest.languages:
        folder.fault(FILE, "fallback_language", f"must be one of {', '.join(manifest.languages)}")
        return replace(manifest, fallback_language=manifest.languages[0])
    return manifest


def _languages(folder: PackFolder, value: object) -> tuple[str, ...]:
    """Return the sound tags even beside faulty ones, so that the other files are checked for the right languages."""
    written = _checked(folder, "languages", _list, value) or ()
    checked = (_checked(folder, "languages", checked_tag, each) for each in written)
    tags = tuple(dict.fromkeys(filter(None, checked)))
    if len(tags) > MAX_LANGUAGES:
        folder.fault(FILE, "languages", f"lists {len(tags)} languages, and the most is {MAX_LANGUAGES}")
    return tags[:MAX_LANGUAGES]


def _table(folder: PackFolder, name: str, table: object, defaults: Manifest) -> dict[str, str]:
    if not isinstance(table, dict):
        folder.fault(FILE, name, f"must be a table, written [{name}]")
        return {}
    entries = {}
    for key, value in table.items():
        place = f"{name}.{key}"
        if key in _READERS:
            folder.fault(FILE, place, "belongs at the top of the file, above the first [table]")
        elif name == "colours" and defaults.colours and key not in defaults.colours:
            folder.fault(FILE, place, f"is not one of the game's colours{suggestion(key, defaults.colours)}")
        elif checked := _checked(folder, place, _READERS[name], value):
            entries[key] = checked
    return entries


def _checked(folder: PackFolder, key: str, read: Callable[[Any], Any], value: object) -> Any:
    try:
        return read(value)
    except ValueError as error:
        folder.fault(FILE, key, str(error))
        return None


def checked_name(value: object) -> str:
    if not (isinstance(value, str) and 1 <= len(value.strip()) <= MAX_NAME_LENGTH):
        raise ValueError(f"must be a text of 1 to {MAX_NAME_LENGTH} characters")
    if re.search(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", value):
        raise ValueError("must be one line, with no control characters")
    return value.strip()


def checked_tag(value: object) -> str:
    if not (isinstance(value, str) and TAG.fullmatch(normal_tag(value))):
        raise ValueError(f"{value!r} is not a language tag, such as hu or pt-BR")
    return normal_tag(value)


def _list(value: object) -> tuple[str, ...]:
    if not (isinstance(value, list) and value and all(isinstance(each, str) for each in value)):
        raise ValueError('must be a list of at least one text, written ["one", "another"]')
    return tuple(dict.fromkeys(value))


def _link(value: object) -> str:
    if not (isinstance(value, str) and _LINK.fullmatch(value) and value.isprintable()):
        raise ValueError("must start with https://, with mailto:, or with / for a file of static/")
    return value


def _colour(value: object) -> str:
    if not (isinstance(value, str) and _COLOUR.fullmatch(value)):
        raise ValueError(f'{value!r} is not a colour such as "#1a3a51"')
    digits = value[1:].lower()
    return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))


_READERS: dict[str, Callable[[Any], Any]] = {
    "name": checked_name,
    "languages": _list,
    "fallback_language": checked_tag,
    "maps": _list,
    "links": _link,
    "colours": _colour,
}
