"""Makes up maps of any size, with borders but no outlines."""

from itertools import combinations
from random import Random

from quizkeep.api.game.v1.setup_pb2 import GameMap
from quizkeep.game.rulebook.map_checks import border_faults

_MAP_COUNT = 20


def made_up_maps(land_count: int, seed: int) -> list[GameMap]:
    """Return playable maps, from one with the fewest borders possible to some as crowded as a real country."""
    rng = Random(f"maps {land_count} {seed}")
    maps: list[GameMap] = []
    while len(maps) < _MAP_COUNT:
        touching = _borders(land_count, 2 * land_count * len(maps) // _MAP_COUNT, rng)
        if not any(border_faults(touching)):
            maps.append(board := GameMap(id=f"made-up-{len(maps) + 1}"))
            for land, neighbours in touching.items():
                board.lands.add(id=land, neighbours=sorted(neighbours))
    return maps


def _borders(land_count: int, spare_borders: int, rng: Random) -> dict[int, set[int]]:
    """Join each land to an earlier one, so that all are connected, and then add the spare borders anywhere."""
    lands = range(1, land_count + 1)
    borders = [(rng.randrange(1, land), land) for land in lands[1:]]
    borders += rng.sample(list(combinations(lands, 2)), spare_borders)
    touching: dict[int, set[int]] = {land: set() for land in lands}
    for one, other in borders:
        touching[one].add(other)
        touching[other].add(one)
    return touching
