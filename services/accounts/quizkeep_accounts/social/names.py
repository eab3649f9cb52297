"""Validates players' names, and generates one for a player who gives none."""

import re
import secrets
import unicodedata

from quizkeep.api.common.v1.reason_pb2 import REASON_NAME_INVALID, REASON_NAME_NOT_ALLOWED
from quizkeep.pack import Pack
from quizkeep.pack.name_lists import MAX_NAME_LENGTH
from quizkeep.refusals import Refused
from quizkeep.unicode import normalized
from quizkeep_accounts.social.word_list import WordList, looks_like

# Before it is composed, a letter may take several characters.
_MAX_TYPED_LENGTH = 8 * MAX_NAME_LENGTH
# Burmese and Tibetan stack this many marks on a letter. More only spill over the lines around them.
MAX_STACKED_MARKS = 4
# Persian, Indic scripts and emoji need these two. Other format characters hide or reverse text.
_JOINERS = "\u200c\u200d"
# Hangul's fillers count as letters, and draw nothing.
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"
# The blocks that Unicode keeps for emoji. A phone knows newer ones than Python does.
_EMOJI = re.compile("[\U0001f000-\U0001faff\U0001fc00-\U0001fffd]")


class Names:
    def __init__(self, pack: Pack, word_list: WordList) -> None:
        self.word_list = word_list
        self.languages = pack.languages
        self._guest_names = pack.guest_names
        self._reserved = {pack.name} | {
            text
            for tag in pack.languages.offered
            for key, text in pack.words.complete(tag).items()
            if key.partition(".")[0] in ("bot", "erasedPlayer")
        }

    def checked(self, typed: str) -> str:
        """Return the name as it is stored: composed, with single spaces."""
        name = " ".join(typed.split())
        if len(name) <= _MAX_TYPED_LENGTH:
            name = normalized("NFC", name)
        if not 1 <= len(name) <= MAX_NAME_LENGTH:
            raise Refused(REASON_NAME_INVALID, f"A name has 1 to {MAX_NAME_LENGTH} characters.")
        if not _is_readable(name):
            raise Refused(REASON_NAME_INVALID, "A name needs a letter or a digit, and no hidden characters.")
        if self.word_list.forbids(name) or looks_like(name, self._reserved):
            raise Refused(REASON_NAME_NOT_ALLOWED, "That name is not allowed here. Please choose another.")
        return name

    def generate(self, language: str) -> str:
        parts = self._guest_names[
            self.languages.first_of(self._guest_names, self.languages.nearest(language))
        ]
        number = 10 + secrets.randbelow(50)
        for _ in range(20):
            name = parts.name(secrets.choice(parts.adjectives), secrets.choice(parts.nouns), number)
            if not self.word_list.forbids(name):
                return name
        return f"#{number}"


def search_key(name: str) -> str:
    """Return the form in which staff search for a name: without letter case or accents."""
    decomposed = normalized("NFKD", " ".join(name.split())).casefold()
    return "".join(character for character in decomposed if not unicodedata.combining(character))


def _is_readable(name: str) -> bool:
    stacked = 0
    for character in name:
        category = "So" if _EMOJI.match(character) else unicodedata.category(character)
        if character in _JOINERS:
            continue
        stacked = stacked + 1 if category.startswith("M") else 0
        if category.startswith("C") or character in _BLANK_LETTERS or stacked > MAX_STACKED_MARKS:
            return False
    return any(character.isalnum() for character in name)
