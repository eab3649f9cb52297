"""Finds which lands touch as they are drawn, and the crossings that join islands to the rest."""

from collections.abc import Iterable, Sequence
from itertools import combinations

import shapely

from quizkeep.failure import Failure
from quizkeep.map_import.regions import Region, find

TOUCHING_DISTANCE = 5
"""The outlines of lands that are this close run together on a phone. Even a shared corner counts."""
# A second crossing to an island may be this much longer than its first.
_DETOUR = 80

Pair = tuple[int, int]
"""The indexes of two lands, the lower first."""


def touching_pairs(lands: Sequence[Region]) -> set[Pair]:
    return {
        (one, other)
        for one, other in combinations(range(len(lands)), 2)
        if lands[one].shape.dwithin(lands[other].shape, TOUCHING_DISTANCE)
    }


def crossings(
    lands: Sequence[Region], touching: set[Pair], links: Iterable[str]
) -> dict[Pair, shapely.LineString]:
    """Return the crossings that the user named, and the shortest ones that make every land reachable.

    An island also gets a second way in where there is a short one, so that a single land cannot shut it off.
    """
    coasts = [_landing_ground(land, lands) for land in lands]
    lines = {
        (one, other): shapely.shortest_line(coasts[one], coasts[other])
        for one, other in combinations(range(len(lands)), 2)
        if (one, other) not in touching
    }
    over_water = {pair for pair, line in lines.items() if not _passes_a_third_land(line, pair, lands)}
    shortest_first = sorted(lines, key=lambda pair: (pair not in over_water, lines[pair].length))
    chosen: set[Pair] = set()
    for pair in shortest_first:
        if pair[1] not in _reachable(pair[0], touching | chosen):
            chosen.add(pair)
    for island in sorted({frozenset(_reachable(land, touching)) for land in range(len(lands))}, key=min):
        ways_in = [pair for pair in shortest_first if len(island.intersection(pair)) == 1]
        if len(used := chosen.intersection(ways_in)) == 1:
            longest = lines[used.pop()].length + _DETOUR
            spare = [pair for pair in ways_in if pair in over_water - chosen and lines[pair].length < longest]
            chosen.update(spare[:1])
    chosen |= {_named_pair(link, lands) for link in links} - touching
    return {pair: lines[pair] for pair in sorted(chosen)}


def _landing_ground(land: Region, lands: Sequence[Region]) -> shapely.Geometry:
    """Return the land's main part without the edges along its borders, where a crossing would end on two lands."""
    main = land.parts()[0]
    others = shapely.union_all([other.shape for other in lands if other is not land])
    return main.difference(others.buffer(3 * TOUCHING_DISTANCE)) or main


def _passes_a_third_land(line: shapely.LineString, pair: Pair, lands: Sequence[Region]) -> bool:
    """Return whether a line comes so close to another land that it may seem to lead there."""
    others = (land for index, land in enumerate(lands) if index not in pair)
    return any(line.dwithin(land.shape, TOUCHING_DISTANCE) for land in others)


def _named_pair(link: str, lands: Sequence[Region]) -> Pair:
    names = {find(name, lands, "--link") for name in link.split("+")}
    if len(names) != 2:
        raise Failure(f'--link takes two lands, as in "Sardinia+Sicily", and {link!r} is not two.')
    one, other = (index for index, land in enumerate(lands) if land.name in names)
    return one, other


def _reachable(start: int, pairs: set[Pair]) -> set[int]:
    reached = {start}
    while beyond := {land for pair in pairs if not reached.isdisjoint(pair) for land in pair} - reached:
        reached |= beyond
    return reached
