"""The faults that a seed gives. Each round holds every kind, and kills every kind of process."""

import itertools
import random
from collections.abc import Collection, Iterator
from typing import NamedTuple

from quizkeep.proto_registry import SERVICE_NAMES

REPLICAS = 2
KINDS = ("kill", "stop", "freeze", "cut", "silence", "delay", "drop", "wipe", "truncate", "fill", "discard")
_OTHER_SERVICES = [name for name in SERVICE_NAMES if name != "match"]


class Fault(NamedTuple):
    kind: str
    target: str
    """A process or a link, as the rig names it; or the disk; or the service whose event is discarded."""
    seconds: float
    severity: float
    """From 0 to 1: how long the delay is, how much is truncated, or how late on a full disk PostgreSQL panics."""
    pause_s: float
    """Before the next fault, which may well come while this one lasts."""


def schedule(seed: int, kinds: Collection[str] = KINDS) -> Iterator[Fault]:
    chance = random.Random(f"{seed}/faults")
    for number in itertools.count():
        planned = [each for each in _round(number, chance) if each[0] in kinds]
        chance.shuffle(planned)
        for kind, target, shortest_s, longest_s in planned:
            seconds = chance.uniform(shortest_s, longest_s)
            yield Fault(kind, target, seconds, chance.random(), chance.uniform(0.1, 1.9))


def _round(number: int, chance: random.Random) -> list[tuple[str, str, float, float]]:
    def replica(name: str) -> str:
        return _label(name, chance.randrange(REPLICAS))

    def any_link() -> str:
        return chance.choice(["{}>postgres", "{}>nats", ">{}"]).format(replica(chance.choice(SERVICE_NAMES)))

    def match_link() -> str:
        return chance.choice(["{}>postgres", "{}>postgres", ">{}"]).format(replica("match"))

    return [
        *(("kill", _label(name, number % REPLICAS), 0, 3) for name in SERVICE_NAMES),
        ("kill", replica("match"), 0, 4),
        ("kill", "postgres", 1, 4),
        ("kill", "nats", 0, 2),
        ("kill", "gateway", 2, 4),
        ("stop", replica("match"), 0, 1),
        ("stop", replica(chance.choice(_OTHER_SERVICES)), 0, 1),
        # Past the lease: first so that it wakes with its players still there, and then so that they have gone.
        ("freeze", replica("match"), 3, 3.5),
        ("freeze", replica("match"), 3.5, 7),
        ("freeze", chance.choice(["gateway", "nats", *map(replica, _OTHER_SERVICES)]), 1, 5),
        ("cut", f"{replica('match')}>postgres", 0.1, 5),
        ("cut", match_link(), 0.1, 4),
        ("cut", any_link(), 0.1, 5),
        ("silence", f"{replica('match')}>postgres", 1, 7),
        ("silence", any_link(), 1, 6),
        ("delay", match_link(), 1, 4),
        ("delay", any_link(), 1, 4),
        ("drop", f"{replica('match')}>postgres", 5, 5),
        ("drop", f"{replica('match')}>postgres", 5, 5),
        ("drop", f"{replica(chance.choice(_OTHER_SERVICES))}>postgres", 5, 5),
        ("wipe", "nats", 0, 1),
        ("truncate", "nats", 0, 1),
        ("fill", "disk", 3, 6),
        ("discard", "match", 0, 0),
        ("discard", "matchmaker", 0, 0),
    ]


def _label(name: str, index: int) -> str:
    return f"{name}-{index + 1}" if index else name
