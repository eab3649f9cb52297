"""Plans a balanced deck from the sizes of the bank's shelves, without looking at a single question."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from quizkeep.api.game.v1.deck_pb2 import DIFFICULTY_EASY, DIFFICULTY_HARD, DIFFICULTY_MEDIUM

_DIFFICULTY_SHARES: dict[int, float] = {DIFFICULTY_EASY: 0.35, DIFFICULTY_MEDIUM: 0.45, DIFFICULTY_HARD: 0.2}
# A smaller category gets a smaller share, or its few questions would come up in every match.
_FULL_CATEGORY = 60
# However many questions a template has, it competes for its one place as this many.
_FULL_TEMPLATE = 8


class Shelf(NamedTuple):
    """Questions of one kind, set of languages, category, difficulty and template."""

    shelf_id: str
    kind: str
    category: str
    difficulty: int
    template: str
    size: int


def capacity(shelves: Sequence[Shelf]) -> int:
    """The most questions that one deck can take from these shelves."""
    return sum(shelf.size for shelf in shelves if not shelf.template) + len(_templates(shelves))


def by_kind(shelves: Sequence[Shelf], choice: int, dice: Random) -> tuple[list[Shelf], list[Shelf]]:
    """The choice and the numeric shelves. A template that both have goes to one, and to choice if it is short."""
    choices = [shelf for shelf in shelves if shelf.kind == "choice"]
    numerics = [shelf for shelf in shelves if shelf.kind == "numeric"]
    shared = sorted(_templates(choices) & _templates(numerics))
    dice.shuffle(shared)
    cut = max(0, choice - capacity(choices) + len(shared))
    return _without(choices, shared[cut:]), _without(numerics, shared[:cut])


def _templates(shelves: Iterable[Shelf]) -> set[str]:
    return {shelf.template for shelf in shelves} - {""}


def _without(shelves: list[Shelf], templates: list[str]) -> list[Shelf]:
    unwanted = set(templates)
    return [shelf for shelf in shelves if shelf.template not in unwanted]


def plan(shelves: Sequence[Shelf], taken: Sequence[Shelf], count: int, dice: Random) -> list[Shelf]:
    """The shelves for up to `count` more cards, after those `taken`.

    Each card goes to the category and the difficulty that are furthest behind their shares. So the plan's every
    beginning is balanced too, which matters because a match seldom asks its whole deck.
    """
    uses, templates = Counter(taken), _templates(taken)
    categories = Counter(shelf.category for shelf in taken)
    difficulties = Counter(shelf.difficulty for shelf in taken)
    stock: dict[str, list[Shelf]] = {}
    for shelf in shelves:
        stock.setdefault(shelf.category, []).append(shelf)
    shares = {category: min(capacity(found), _FULL_CATEGORY) for category, found in stock.items()}
    due = {category: (categories[category] + dice.random()) / shares[category] for category in stock}
    planned: list[Shelf] = []
    while due and len(planned) < count:
        category = min(due, key=due.__getitem__)
        left = [each for each in stock[category] if uses[each] < each.size and each.template not in templates]
        if not left:
            del due[category]
            continue
        shelf = _most_behind(left, difficulties, dice)
        planned.append(shelf)
        uses[shelf] += 1
        templates |= _templates([shelf])
        categories[category] += 1
        difficulties[shelf.difficulty] += 1
        due[category] = (categories[category] + dice.random()) / shares[category]
    return planned


def _most_behind(shelves: list[Shelf], difficulties: Counter[int], dice: Random) -> Shelf:
    difficulty = min(
        {shelf.difficulty for shelf in shelves},
        key=lambda each: (difficulties[each] + dice.random()) / _DIFFICULTY_SHARES[each],
    )
    fitting = [shelf for shelf in shelves if shelf.difficulty == difficulty]
    weights = [min(shelf.size, _FULL_TEMPLATE) if shelf.template else shelf.size for shelf in fitting]
    return dice.choices(fitting, weights)[0]
