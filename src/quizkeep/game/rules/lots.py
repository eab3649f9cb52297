"""Lots and dice. Anyone who has the seed can draw them again, in any language."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Lot(NamedTuple):
    """One draw, named for what it decides. The same seed and name always give the same result."""

    seed: bytes
    name: str

    def about(self, detail: object) -> "Lot":
        """Another draw, independent of this one."""
        return Lot(self.seed, f"{self.name}/{detail}")

    def number(self) -> int:
        """A 256-bit number: so large that taking a remainder favours nothing."""
        return int.from_bytes(sha256(self.seed + self.name.encode()).digest(), "big")

    def fraction(self) -> float:
        """From 0 up to, but never, 1."""
        return self.number() % 2**53 / 2**53

    def choice(self, items: Sequence[T]) -> T:
        return items[self.number() % len(items)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        drawn = sorted(enumerate(items), key=lambda entry: self.about(entry[0]).number())
        return [item for _, item in drawn]
