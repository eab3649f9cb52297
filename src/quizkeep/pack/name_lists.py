"""The lists behind players' names, by language: the parts of a guest's name, and the words that no name may hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from quizkeep.pack import messages
from quizkeep.pack.faults import suggestion
from quizkeep.pack.folder import PackFolder
from quizkeep.pack.words import files_by_language

MAX_NAME_LENGTH = 24
_PARTS = ("adjective", "noun", "number")
_KEYS = ("pattern", "adjectives", "nouns")


@dataclass(frozen=True)
class GuestNames:
    pattern: str
    adjectives: Sequence[str]
    nouns: Sequence[str]

    def name(self, adjective: str, noun: str, number: int) -> str:
        return messages.fill(self.pattern, {"adjective": adjective, "noun": noun, "number": str(number)})


def read_guest_names(folders: Sequence[PackFolder]) -> dict[str, GuestNames]:
    found: dict[str, GuestNames] = {}
    for folder in folders:
        for tag, file in files_by_language(folder, "guest_names/*.toml").items():
            if (table := folder.toml(file)) and (names := _guest_names(folder, file, table, found.get(tag))):
                found[tag] = names
    return found


def read_forbidden_words(folders: Sequence[PackFolder]) -> dict[str, list[str]]:
    """Return the lines of each language's list. A pack's list replaces the built-in one of its language."""
    return {
        tag: [line for line in folder.text(file).splitlines() if line.partition("#")[0].strip()]
        for folder in folders
        for tag, file in files_by_language(folder, "forbidden_words/*.txt").items()
    }


def _guest_names(
    folder: PackFolder, file: str, table: dict[str, object], built_in: GuestNames | None
) -> GuestNames | None:
    given: dict[str, Any] = (
        vars(built_in) if built_in else {"pattern": "{adjective} {noun} {number}"}
    ) | table
    problems = {
        key: f"is not a key of this file{suggestion(key, _KEYS)}" for key in table if key not in _KEYS
    }
    if not _is_pattern(given["pattern"]):
        problems["pattern"] = "must be a text with no other arguments than {adjective}, {noun} and {number}"
    for key in ("adjectives", "nouns"):
        if not (isinstance(words := given.get(key), list) and words and all(map(_is_word, words))):
            problems[key] = 'must be a list of at least one word, written ["one", "another"]'
    if not problems:
        names = GuestNames(**given)
        longest = names.name(max(names.adjectives, key=len), max(names.nouns, key=len), 99)
        if len(longest) <= MAX_NAME_LENGTH:
            return names
        problems["pattern"] = f"can give {longest!r}, and a name has at most {MAX_NAME_LENGTH} characters"
    for key, problem in problems.items():
        folder.fault(file, key, problem)
    return None


def _is_word(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip()) and min(value) >= " "


def _is_pattern(value: object) -> bool:
    try:
        used = messages.arguments(str(value))
    except ValueError:
        return False
    return _is_word(value) and all(name in _PARTS and not kind for name, kind in used.items())
