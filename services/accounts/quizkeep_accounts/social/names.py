"""Validates players' names, and generates one for a player who gives none."""

import re
import secrets
import unicodedata
from dataclasses import dataclass

from quizkeep.api.common.v1.reason_pb2 import REASON_NAME_INVALID, REASON_NAME_NOT_ALLOWED
from quizkeep.refusals import Refused
from quizkeep.unicode import normalized
from quizkeep_accounts.social.word_list import WordList, looks_like

MAX_NAME_LENGTH = 24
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

# The names that the game gives to bots and erased players, in each of its languages.
_RESERVED = (
    *("Bot", "Former player", "Sir Cog", "Lady Spring", "Baron Bolt"),
    *("Fost jucător", "Sir Șurub", "Lady Rotiță", "Baronul Nit"),
    *("Бот", "Бывший игрок", "Сэр Винтик", "Леди Пружина", "Барон Болт"),
)

# For each language, a pattern and its words. Russian and Romanian nouns are masculine, to agree with the adjectives.
_NAME_PARTS = {
    "en": (
        "{adjective} {animal} {number}",
        "Bold Brave Bright Calm Clever Curious Daring Eager Gentle Jolly Keen Lucky Merry Noble Swift Wise",
        "Badger Beaver Crane Dolphin Falcon Fox Hare Heron Lynx Otter Owl Panda Raven Stag Tiger Wolf",
    ),
    "ro": (
        "{animal} {adjective} {number}",
        "Ager Blând Calm Curajos Curios Dibaci Falnic Harnic Isteț Iute Nobil Norocos Senin Vesel Viteaz",
        "Arici Bursuc Castor Cerb Cocor Corb Delfin Iepure Leu Lup Șoim Tigru Urs Vultur Zimbru",
    ),
    "ru": (
        "{adjective} {animal} {number}",
        "Бодрый Быстрый Верный Весёлый Добрый Зоркий Ловкий Мудрый Отважный Славный Смелый Умный Храбрый",
        "Барс Барсук Бобр Волк Ворон Дельфин Ёж Журавль Зубр Лев Лис Олень Сокол Тигр Филин",
    ),
}


@dataclass(frozen=True)
class Names:
    word_list: WordList

    def checked(self, typed: str) -> str:
        """Return the name as it is stored: composed, with single spaces."""
        name = " ".join(typed.split())
        if len(name) <= _MAX_TYPED_LENGTH:
            name = normalized("NFC", name)
        if not 1 <= len(name) <= MAX_NAME_LENGTH:
            raise Refused(REASON_NAME_INVALID, f"A name has 1 to {MAX_NAME_LENGTH} characters.")
        if not _is_readable(name):
            raise Refused(REASON_NAME_INVALID, "A name needs a letter or a digit, and no hidden characters.")
        if self.word_list.forbids(name) or looks_like(name, _RESERVED):
            raise Refused(REASON_NAME_NOT_ALLOWED, "That name is not allowed here. Please choose another.")
        return name

    def generate(self, language: str) -> str:
        pattern, adjectives, animals = _NAME_PARTS.get(language.partition("-")[0], _NAME_PARTS["en"])
        number = 10 + secrets.randbelow(50)
        for _ in range(20):
            adjective, animal = secrets.choice(adjectives.split()), secrets.choice(animals.split())
            name = pattern.format(adjective=adjective, animal=animal, number=number)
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
