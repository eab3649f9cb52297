"""The phrases by which an option of a question refers to the other options, and so cannot be shuffled freely."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from quizkeep.pack.faults import suggestion
from quizkeep.pack.folder import PackFolder
from quizkeep.pack.words import files_by_language

_KEYS = ("last", "no_shuffle")
# Each one multiplies the time that a match can take.
_MAX_STARS = 3


@dataclass(frozen=True)
class OptionPhrases:
    """The phrases of all languages together, because a bank may hold languages that the pack does not list."""

    languages: frozenset[str]
    """Those that have any phrase."""
    last: re.Pattern[str]
    """Matches the whole of an option such as "All of the above"."""
    no_shuffle: re.Pattern[str]
    """Matches the whole of an option such as "Both A and B"."""


def read_option_phrases(folders: Sequence[PackFolder]) -> OptionPhrases:
    """Read `option_phrases/LANG.toml`. A pack's list replaces the built-in one of the same language and key."""
    by_language: dict[str, dict[str, list[str]]] = {}
    for folder in folders:
        for tag, file in files_by_language(folder, "option_phrases/*.toml").items():
            for key, phrases in folder.toml(file).items():
                if problem := _problem(key, phrases):
                    folder.fault(file, key, problem)
                else:
                    by_language.setdefault(tag, {})[key] = phrases
    return OptionPhrases(frozenset(by_language), *(_pattern(by_language.values(), key) for key in _KEYS))


def _problem(key: str, phrases: object) -> str:
    if key not in _KEYS:
        return f"is not a key of this file{suggestion(key, _KEYS)}"
    if not (isinstance(phrases, list) and all(isinstance(each, str) for each in phrases)):
        return 'must be a list of phrases, written ["one", "another"]'
    for phrase in phrases:
        if not re.search(r"\w", phrase):
            return f"{phrase!r} has no word"
        if sum(max(each.count("*") for each in word.split("|")) for word in phrase.split()) > _MAX_STARS:
            return f"{phrase!r} has more than {_MAX_STARS} stars"
    return ""


def _pattern(tables: Iterable[Mapping[str, list[str]]], key: str) -> re.Pattern[str]:
    phrases = (" ".join(map(_word, phrase.split())) for table in tables for phrase in table.get(key, ()))
    return re.compile(rf"(?:{'|'.join(phrases)})\.?", re.IGNORECASE | re.DOTALL)


def _word(word: str) -> str:
    choices = (".*".join(map(re.escape, choice.split("*"))) for choice in word.split("|"))
    return f"(?:{'|'.join(choices)})"
