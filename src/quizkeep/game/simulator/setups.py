"""Makes random setups, with made-up seats and questions."""

import hashlib
import uuid
from collections.abc import Sequence
from functools import cache
from random import Random

from quizkeep.api.game.v1.deck_pb2 import Card, Deck, Difficulty, Wording
from quizkeep.api.game.v1.setup_pb2 import BotLevel, GameMap, Mode, Origin, Seat, Setup
from quizkeep.game import rules
from quizkeep.game.rulebook import load_maps, load_settings

LANGUAGES = ("en", "ru", "ro")
HUMAN = BotLevel.BOT_LEVEL_UNSPECIFIED

_BANK_SIZE = 500
_DIFFICULTIES = (Difficulty.DIFFICULTY_EASY, Difficulty.DIFFICULTY_MEDIUM, Difficulty.DIFFICULTY_HARD)
_settings = cache(load_settings)


def random_setup(
    mode: Mode.ValueType, levels: Sequence[BotLevel.ValueType], rng: Random, maps: Sequence[GameMap] = ()
) -> Setup:
    """Return a setup with the default settings, whose deck has exactly as many cards as the rules ask for.

    Its map is one of `maps`, or else a built-in one.
    """
    seed, match_id = rng.randbytes(32), _an_id(rng)
    seats = [
        Seat(player_id="" if level else _an_id(rng), bot_level=level, language=rng.choice(LANGUAGES))
        for level in levels
    ]
    map_ = rng.choice(maps or _maps())
    choice, numeric = rules.deck_size(mode, _settings(), len(map_.lands))
    bank = _bank()
    return Setup(
        match_id=match_id,
        rules_version=rules.version_needed(_settings(), map_),
        mode=mode,
        origin=Origin.ORIGIN_QUEUE,
        seats=seats,
        settings=_settings(),
        map=map_,
        seed=seed,
        seed_hash=hashlib.sha256(seed).digest(),
        deck=Deck(choice=rng.sample(bank.choice, choice), numeric=rng.sample(bank.numeric, numeric)),
    )


@cache
def _maps() -> list[GameMap]:
    return list(load_maps().values())


@cache
def _bank() -> Deck:
    rng = Random("bank")
    bank = Deck()
    for _ in range(_BANK_SIZE):
        card = _card(rng, options=4)
        card.right_option = rng.randrange(4)
        card.bank_options.extend(rng.sample(range(4), 4))
        favourite = card.right_option if rng.random() < 0.85 else rng.randrange(4)
        card.audience_percents.extend(55 if option == favourite else 15 for option in range(4))
        bank.choice.append(card)
        card = _card(rng, options=0)
        year, count, any_size = (
            rng.randint(1000, 2020),
            rng.randint(0, 120),
            10 ** rng.randint(2, 15),
        )
        card.right_number = rng.choice((year, year, count, count, rng.randint(-any_size, any_size)))
        bank.numeric.append(card)
    return bank


def _card(rng: Random, options: int) -> Card:
    question_id = _an_id(rng)
    wordings = {
        language: Wording(
            text=f"{language} {question_id[:8]}?",
            options=[f"{language}{option}" for option in range(options)],
        )
        for language in LANGUAGES
    }
    return Card(question_id=question_id, version=1, difficulty=rng.choice(_DIFFICULTIES), wordings=wordings)


def _an_id(rng: Random) -> str:
    return str(uuid.UUID(int=rng.getrandbits(128), version=4))
