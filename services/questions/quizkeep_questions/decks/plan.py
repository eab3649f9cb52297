"""Plans a balanced deck from the sizes of the bank's shelves, without reading any question."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from random import Random
from typing import NamedTuple

from quizkeep.api.game.v1.deck_pb2 import DIFFICULTY_EASY, DIFFICULTY_HARD, DIFFICULTY_MEDIUM

_DIFFICULTY_SHARES: dict[int, float] = {DIFFICULTY_EASY: 0.35, DIFFICULTY_MEDIUM: 0.45, DIFFICULTY_HARD: 0.2}
# A smaller category gets a smaller share, or its few questions would come up in every match.
_FULL_CATEGORY = 60
# A template has one place in a deck. Its chance to get that place stops growing at this many questions.
_FULL_TEMPLATE = 8


class Shelf(NamedTuple):
    """A row of the table `shelves`: the questions of one kind, set of languages, category, difficulty and template."""

    shelf_id: str
    kind: str
    category: str
    difficulty: int
    template: str
    size: int


def capacity(shelves: Sequence[Shelf]) -> int:
    """Return the most questions that one deck can take from these shelves. It takes one for each template."""
    return sum(shelf.size for shelf in shelves if not shelf.template) + len(_templates(shelves))


def of_categories(shelves: Sequence[Shelf], categories: Collection[str]) -> list[Shelf]:
    return [shelf for shelf in shelves if shelf.category in categories]


def places_for(chosen: Sequence[Shelf], count: int) -> int:
    """Return how many of a deck's `count` cards come from the shelves that a room chose. The rest is topped up.

    Shelves that together are smaller than a full category get a share that follows their size. If they gave all that
    they have, a room could be made to ask a known question, and so to reveal the key to one that is open elsewhere.
    """
    return min(count, math.ceil(count * capacity(chosen) / max(count, _FULL_CATEGORY)))


def by_kind(shelves: Sequence[Shelf], choice: int, rng: Random) -> tuple[list[Shelf], list[Shelf]]:
    """Split the shelves into choice and numeric. A template of both kinds goes to choice only if choice needs it."""
    choices = [shelf for shelf in shelves if shelf.kind == "choice"]
    numerics = [shelf for shelf in shelves if shelf.kind == "numeric"]
    shared = sorted(_templates(choices) & _templates(numerics))
    rng.shuffle(shared)
    cut = max(0, choice - capacity(choices) + len(shared))
    return _without(choices, shared[cut:]), _without(numerics, shared[:cut])


def _templates(shelves: Iterable[Shelf]) -> set[str]:
    return {shelf.template for shelf in shelves} - {""}


def _without(shelves: list[Shelf], templates: list[str]) -> list[Shelf]:
    unwanted = set(templates)
    return [shelf for shelf in shelves if shelf.template not in unwanted]


def plan(shelves: Sequence[Shelf], taken: Sequence[Shelf], count: int, rng: Random) -> list[Shelf]:
    """Return the shelves for up to `count` more cards, after those already `taken`.

    Each card goes to the category and the difficulty that are furthest behind their shares. So the first cards of a
    deck are balanced too, which matters because a match seldom asks its whole deck.
    """
    uses, templates = Counter(taken), _templates(taken)
    categories = Counter(shelf.category for shelf in taken)
    difficulties = Counter(shelf.difficulty for shelf in taken)
    groups: dict[str, list[Shelf]] = {}
    for shelf in shelves:
        groups.setdefault(shelf.category, []).append(shelf)
    shares = {category: min(capacity(found), _FULL_CATEGORY) for category, found in groups.items()}
    due = {category: (categories[category] + rng.random()) / shares[category] for category in groups}
    planned: list[Shelf] = []
    while due and len(planned) < count:
        category = min(due, key=due.__getitem__)
        left = [
            each for each in groups[category] if uses[each] < each.size and each.template not in templates
        ]
        if not left:
            del due[category]
            continue
        shelf = _most_behind(left, difficulties, rng)
        planned.append(shelf)
        uses[shelf] += 1
        templates |= _templates([shelf])
        categories[category] += 1
        difficulties[shelf.difficulty] += 1
        due[category] = (categories[category] + rng.random()) / shares[category]
    return planned


def _most_behind(shelves: list[Shelf], difficulties: Counter[int], rng: Random) -> Shelf:
    difficulty = min(
        {shelf.difficulty for shelf in shelves},
        key=lambda each: (difficulties[each] + rng.random()) / _DIFFICULTY_SHARES[each],
    )
    fitting = [shelf for shelf in shelves if shelf.difficulty == difficulty]
    weights = [min(shelf.size, _FULL_TEMPLATE) if shelf.template else shelf.size for shelf in fitting]
    return rng.choices(fitting, weights)[0]
