"""Makes a card of a question: its options shuffled, and its audience polled."""

import re
from collections.abc import Sequence
from random import Random

from asyncpg import Record

from quizkeep.api.game.v1.deck_pb2 import Card
from quizkeep.api.questions.v1.question_pb2 import QuestionContent
from quizkeep_questions.model import audience
from quizkeep_questions.model.question import OPTIONS

_SUMS_UP = re.compile(
    r"(all|none|any|both|neither)( (one|\w+))? of (the above|these|them|those)|(all|none) the above"
    r"|(вс[её]|ничего из|ни од(ин|на|но) из) (выше)?(перечисленн|вариант|ответ|указанн)|нет (верного|правильного)"
    r"|(toate|nici ?una?|niciunul)( \w+){0,2} (de mai sus|variantele|acestea)",
    re.I,
)
_NAMES_OTHERS = re.compile(r"(?i:both |și |и )?[A-DАБВГ](, [A-DАБВГ])* (and|&|și|и) [A-DАБВГ]\.?")


def make_card(row: Record, languages: Sequence[str], dice: Random) -> Card:
    content = QuestionContent.FromString(row["content"])
    made = Card(
        question_id=row["question_id"],
        version=row["version"],
        category=content.category,
        difficulty=row["difficulty"],
    )
    order: list[int] = []
    if content.HasField("right_number"):
        made.right_number = content.right_number
    else:
        order = option_order([content.wordings[language].options for language in languages], dice)
        percents = audience.percents(row["votes"], content.right_option, content.difficulty, dice)
        made.right_option = order.index(content.right_option)
        made.bank_options.extend(order)
        made.audience_percents.extend(percents[option] for option in order)
    for language in languages:
        wording = content.wordings[language]
        made.wordings[language].text = wording.text
        made.wordings[language].options.extend(wording.options[option] for option in order)
    return made


def option_order(translations: Sequence[Sequence[str]], dice: Random) -> list[int]:
    """An order for the options. "All of the above" goes last, and "Both A and B" keeps them all in place."""
    order = list(range(OPTIONS))
    if any(_NAMES_OTHERS.fullmatch(option) for options in translations for option in options):
        return order
    dice.shuffle(order)
    return sorted(order, key=lambda place: any(_SUMS_UP.match(options[place]) for options in translations))
