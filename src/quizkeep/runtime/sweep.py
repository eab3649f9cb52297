"""Checks many objects at a fixed period, with one timer for all of them."""

import asyncio
import itertools
from collections.abc import Iterator
from typing import Generic, Protocol, TypeVar

_TICK_S = 0.1


class Checked(Protocol):
    def check(self) -> None: ...


Member = TypeVar("Member", bound=Checked)


class Sweep(Generic[Member]):
    """Calls each member's `check` once in a period. Members are spread over its ticks, so no tick takes long."""

    def __init__(self, period_s: float) -> None:
        self._groups: list[set[Member]] = [set() for _ in range(round(period_s / _TICK_S))]
        self._next_group = itertools.cycle(self._groups)

    def __iter__(self) -> Iterator[Member]:
        return iter([member for group in self._groups for member in group])

    def add(self, member: Member) -> None:
        next(self._next_group).add(member)

    def discard(self, member: Member) -> None:
        for group in self._groups:
            group.discard(member)

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        for group in itertools.cycle(self._groups):
            began_s = loop.time()
            for member in list(group):
                member.check()
            await asyncio.sleep(began_s + _TICK_S - loop.time())
