"""Random draws from the match's seed. Anyone who has the seed can repeat them, in any programming language."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Lot(NamedTuple):
    """One draw, named for what it decides. The same seed and name always give the same result."""

    seed: bytes
    name: str

    def about(self, detail: object) -> "Lot":
        """Return another draw, which is independent of this one."""
        return Lot(self.seed, f"{self.name}/{detail}")

    def number(self) -> int:
        """Return a 256-bit number. It is so large that its remainders have no measurable bias."""
        return int.from_bytes(sha256(self.seed + self.name.encode()).digest(), "big")

    def fraction(self) -> float:
        """Return a number that is at least 0 and less than 1."""
        return self.number() % 2**53 / 2**53

    def choice(self, items: Sequence[T]) -> T:
        return items[self.number() % len(items)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        drawn = sorted(enumerate(items), key=lambda entry: self.about(entry[0]).number())
        return [item for _, item in drawn]
