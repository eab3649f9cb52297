"""Finds everything that would keep a match from being played on a map, or the map from being drawn."""

import re
from collections.abc import Iterator, Mapping, Set
from itertools import combinations
from typing import NamedTuple

from quizkeep.api.game.v1.setup_pb2 import Crossing, GameMap, Land
from quizkeep.game.rules import LAND_COUNTS

MOST_CASTLES = 3
# A map is frozen into every match's log and sent to every phone.
MOST_BYTES = 64 * 1024
MAP_ID = re.compile(r"[a-z][a-z0-9_-]{0,39}")
MAP_ID_RULE = "the id must be 1 to 40 small letters, digits, '-' or '_', starting with a letter"

_LINE = re.compile(r"[Mm][MmLlHhVvCcSsQqTtAaZzEe0-9.,+\- ]+")
_OUTLINE = re.compile(_LINE.pattern + "[Zz]")


class MapFault(NamedTuple):
    key: str  # such as "lands[0].path", counted in the file's order; empty for the whole file
    message: str


def map_faults(board: GameMap) -> Iterator[MapFault]:
    """Yield every fault of a map, but none that only follows from another."""
    if not MAP_ID.fullmatch(board.id):
        yield MapFault("id", MAP_ID_RULE)
    if not any(name.strip() for name in board.names.values()):
        yield MapFault("names", "the map has no name")
    sizes = {"width": board.width, "height": board.height}
    bad_sizes = [key for key, size in sizes.items() if not 0 < size < float("inf")]
    yield from (MapFault(key, f"the {key} must be a number above 0") for key in bad_sizes)
    if (size := board.ByteSize()) > MOST_BYTES:
        yield MapFault("", f"the map takes {size} bytes, and the most is {MOST_BYTES}: simplify its paths")

    count, touching = len(board.lands), {land.id: set(land.neighbours) for land in board.lands}
    if count not in LAND_COUNTS:
        sizes_played = f"{LAND_COUNTS[0]} to {LAND_COUNTS[-1]}"
        yield MapFault("lands", f"a map has {sizes_played} lands, and this one has {count}")
    if not (is_numbered := touching.keys() == set(range(1, count + 1))):
        yield MapFault("lands", f"the lands' ids must be 1 to {count}, each once")
    for index, land in enumerate(board.lands):
        faults = list(_land_faults(land, board, has_size=not bad_sizes))
        if is_numbered:
            faults += _neighbour_faults(land, touching)
        yield from (MapFault(f"lands[{index}].{key}", f"land {land.id} {text}") for key, text in faults)
    for index, crossing in enumerate(board.crossings):
        for key, text in _crossing_faults(crossing, touching):
            yield MapFault(f"crossings[{index}].{key}", text)
    if is_numbered and count in LAND_COUNTS:
        real = {land: (others & touching.keys()) - {land} for land, others in touching.items()}
        yield from (MapFault("lands", text) for text in border_faults(real))


def _land_faults(land: Land, board: GameMap, has_size: bool) -> Iterator[tuple[str, str]]:
    for language in sorted(board.names):
        if not land.names.get(language, "").strip():
            yield f"names.{language}", f"has no name in {language!r}"
    if not _OUTLINE.fullmatch(land.path):
        yield "path", "has a path that is not plain SVG path data, from M to Z"
    for key, at, size in (("label_x", land.label_x, board.width), ("label_y", land.label_y, board.height)):
        if has_size and not 0 < at < size:
            yield key, "has its label outside the map"


def _neighbour_faults(land: Land, touching: Mapping[int, Set[int]]) -> Iterator[tuple[str, str]]:
    if len(touching[land.id]) != len(land.neighbours):
        yield "neighbours", "lists a neighbour twice"
    for other in sorted(touching[land.id]):
        if other == land.id:
            yield "neighbours", "is its own neighbour"
        elif other not in touching:
            yield "neighbours", f"touches land {other}, which does not exist"
        elif land.id not in touching[other]:
            yield "neighbours", f"touches land {other}, but land {other} does not touch land {land.id}"


def _crossing_faults(crossing: Crossing, touching: Mapping[int, Set[int]]) -> Iterator[tuple[str, str]]:
    if len(crossing.lands) != 2 or crossing.lands[1] not in touching.get(crossing.lands[0], ()):
        yield "lands", f"a crossing joins two lands that are neighbours, and {list(crossing.lands)} are not"
    if not _LINE.fullmatch(crossing.path):
        yield "path", "a crossing has a path that is not plain SVG path data"


def border_faults(touching: Mapping[int, Set[int]]) -> Iterator[str]:
    """Yield what is wrong with the lands taken together. `touching` gives each land's neighbours, by ids from 1."""
    if cut_off := touching.keys() - _reachable(touching, 1):
        yield f"land {min(cut_off)} cannot be reached from land 1"
    if castles := blocking_castles(touching):
        sites = " and ".join(f"land {castle}" for castle in castles)
        yield f"building on {sites} would leave the next player no place for a castle"


def blocking_castles(touching: Mapping[int, Set[int]]) -> tuple[int, ...]:
    """Return legal sites of castles that leave no site for the next player's, or none if there is always room."""
    for placed in range(1, MOST_CASTLES):
        for castles in combinations(touching, placed):
            barred = {land for castle in castles for land in touching[castle]}
            if barred.isdisjoint(castles) and barred.union(castles) == touching.keys():
                return castles
    return ()


def _reachable(touching: Mapping[int, Set[int]], start: int) -> set[int]:
    reached = {start}
    while beyond := {other for land in reached for other in touching[land]} - reached:
        reached |= beyond
    return reached
