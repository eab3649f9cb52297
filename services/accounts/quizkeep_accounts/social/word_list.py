"""The operator's list of words that no name may contain. It also matches common disguises, such as "4dm1n"."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from quizkeep.pack import Pack
from quizkeep.unicode import normalized

# Both the list and the name are folded, so a word in one script matches its look-alike in another.
_LOOK_ALIKES = str.maketrans("авекмнорстухіѕјαβεικνορτυχ", "abekmhopctyxisjabeikvoptux")
_DIGITS_AS_LETTERS = str.maketrans("03457@$!|", "oeastas11")
# An upright stroke may be an i or an l. All are read as 1, which matches either.
_STROKE = re.compile(r"I|l(?=[A-Z])")


class WordList:
    """The forbidden words, one on each line. A `*` at either end stands for any letters, and `#` starts a comment."""

    def __init__(self, lines: Iterable[str]) -> None:
        entries = [line.partition("#")[0].strip() for line in lines]
        stems = {entry: stem for entry in entries if (stem := _stem(entry))}
        self._words = _any_of(
            f"{'.*' * entry.startswith('*')}{stem}{'.*' * entry.endswith('*')}"
            for entry, stem in stems.items()
        )
        self._stems = _any_of(stems.values())

    @classmethod
    def load(cls, pack: Pack, path: Path | None = None) -> "WordList":
        """Return the list in the file, or else the lists of all the languages that the pack's players may read."""
        if path:
            return cls(path.read_text(encoding="utf-8-sig").splitlines())
        tags = {each for tag in pack.languages.offered for each in pack.languages.search_order(tag)}
        return cls(line for tag in sorted(tags) for line in pack.forbidden_words.get(tag, ()))

    def forbids(self, name: str) -> bool:
        for reading in _readings(name):
            if any(self._words.fullmatch(word) for word in _words(reading)):
                return True
            # Wildcards do not reach across spaces, or two innocent words could spell a third.
            if self._stems.fullmatch("".join(_fold(reading).split())):
                return True
        return False


def looks_like(name: str, others: Iterable[str]) -> bool:
    """Return whether the whole name, without any number after it, looks like one of the others."""
    return not set(map(_skeleton, _readings(name))).isdisjoint(map(_skeleton, others))


def _skeleton(name: str) -> str:
    return re.sub("[il]", "1", _fold(name)).replace(" ", "")


def _readings(name: str) -> set[str]:
    """Return the ways to read a name. A digit may be part of a word, stand for a letter, separate words or end them."""
    readings = {re.sub(r"(\d+)", r" \1 ", name)}
    for text in (name, re.sub(r"[\W\d_]+$", "", name)):
        readings |= {
            text,
            text.translate(_DIGITS_AS_LETTERS),
            _STROKE.sub("1", text).translate(_DIGITS_AS_LETTERS),
        }
    return readings


def _fold(text: str) -> str:
    """Return the letters and digits, in one case and one script, with a space for anything else."""
    decomposed = normalized("NFKD", text).casefold().translate(_LOOK_ALIKES)
    visible = (c for c in decomposed if unicodedata.category(c) not in ("Mn", "Mc", "Me", "Cf"))
    return "".join(c if c.isalnum() else " " for c in visible)


def _words(name: str) -> Iterator[str]:
    capitals_apart = "".join(
        f" {c}" if before.islower() and c.isupper() else c
        for before, c in zip(f" {name}", name, strict=False)
    )
    for reading in (name, capitals_apart):
        for spelled_out, run in groupby(_fold(reading).split(), key=lambda word: len(word) == 1):
            words = list(run)
            yield from ["".join(words)] if spelled_out else words


def _stem(entry: str) -> str:
    """Return a pattern for the entry's letters, any of which may be repeated."""
    letters = "".join(_fold(entry).split())
    return "".join(_letter(letter, len(list(run)), "*" in entry) for letter, run in groupby(letters))


def _letter(letter: str, count: int, has_wildcard: bool) -> str:
    """Return a pattern for a run of one letter.

    In an entry with a wildcard, i and l match each other. A whole word often differs from an innocent one, such as
    "Mule", only by an i or an l. So there an l matches an i only if no vowel follows it.
    """
    times = f"{{{count},}}"
    if letter in "il" and has_wildcard:
        return f"[il1]{times}"
    if letter == "i":
        return f"(?:[i1]{times}|l{times}(?![aeiou]))"
    return f"[l1]{times}" if letter == "l" else re.escape(letter) + times


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(patterns) or "(?!)")
