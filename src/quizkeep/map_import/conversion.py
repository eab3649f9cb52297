"""The steps from a file of regions to a map that passes every check."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import shapely

from quizkeep.api.game.v1.setup_pb2 import GameMap
from quizkeep.failure import Failure
from quizkeep.game.rulebook.map_checks import blocking_castles, map_faults
from quizkeep.game.rules import LAND_COUNTS
from quizkeep.map_import import borders, merging, outlines, projection
from quizkeep.map_import.geo_files import read_features
from quizkeep.map_import.options import Options
from quizkeep.map_import.regions import Note, Region, find, listed, named_regions

_MERGE_ATTEMPTS = 100


def convert(file: Path, options: Options, note: Note) -> GameMap:
    """Return the map. Raises `Failure` with the cause and its remedy. The same input always gives the same map."""
    regions = _chosen(named_regions(read_features(file, options.layer), options, note), options)
    regions = projection.flattened(regions, options.coordinates, options.rotate_degrees, note)
    regions = [region for region in regions if not region.shape.is_empty]
    _check_enough(regions, options)
    regions = projection.fitted(outlines.without_distant_parts(regions, note))
    regions = merging.merged_by_name(outlines.tiled(regions, note), options.merges, options.map_names)
    _check_enough(regions, options)
    if options.land_count is None:
        regions = merging.without_small_regions(regions, note)
    if len(regions) > LAND_COUNTS[-1] and options.land_count is None:
        raise Failure(
            f"It has {len(regions)} regions, and a map has at most {LAND_COUNTS[-1]} lands. Give --lands to"
            " merge the smallest, or use --merge, --leave-out, or a --name-field that names larger regions."
        )
    board = _with_room_for_castles(regions, options, note)
    if faults := [fault.message for fault in map_faults(board)]:
        raise Failure(f"The map that it gives cannot be used: {'; '.join(faults)}.")
    return board


def _chosen(regions: Sequence[Region], options: Options) -> list[Region]:
    left_out = {find(name, regions, "--leave-out") for name in options.leave_out}
    regions = [region for region in regions if region.name not in left_out]
    kept = {find(name, regions, "--keep") for name in options.keep}
    return [region._replace(is_kept=region.name in kept) for region in regions]


def _check_enough(regions: Sequence[Region], options: Options) -> None:
    count = len({region.name for region in regions})
    if count < LAND_COUNTS[0]:
        raise Failure(
            f"It gives only {count} of the {LAND_COUNTS[0]} lands that a map needs. Regions with the same"
            f" {options.name_field!r} are one land. Merge and leave out fewer, choose another --name-field, or"
            " use a file of smaller regions."
        )
    if options.land_count and count < options.land_count:
        raise Failure(f"It gives only {count} lands, and none is ever split. Give --lands {count} or fewer.")


def _with_room_for_castles(regions: Sequence[Region], options: Options, note: Note) -> GameMap:
    """Return the first way of merging in which any two castles leave a site for the third."""
    count = options.land_count or len(regions)
    for attempt in range(_MERGE_ATTEMPTS if count < len(regions) else 1):
        notes: list[str] = []
        lands = _drawn(merging.merged_down_to(count, regions, attempt, notes.append))
        board = _board(lands, options)
        if not (castles := blocking_castles({land.id: set(land.neighbours) for land in board.lands})):
            break
    else:
        raise Failure(
            f"Castles on {' and '.join(lands[castle - 1].name for castle in castles)} would border every other"
            " land, and leave the next player no site. Make more lands with --lands or --keep, merge"
            " their neighbours differently, or use a file of smaller regions."
        )
    if nameless := [land.name for land in lands if not land.names]:
        raise Failure(
            f"The field {options.name_field!r} is empty in feature {listed(nameless)}. Give a name, as in"
            f' --merge "Name={nameless[0]}", or add --leave-out "{nameless[0]}".'
        )
    if small := [land.name for land in lands if land.shape.area < merging.SMALLEST_AREA]:
        notes.append(f"Hard to tap on a phone: {listed(small)}. Fewer --lands, --merge or --rotate may help.")
    for text in notes:
        note(text)
    return board


def _drawn(lands: Sequence[Region]) -> list[Region]:
    """Return the lands with their final outlines, from the top of the map to the bottom."""
    lands = outlines.simplified(projection.fitted(outlines.without_specks(lands)))
    if lost := [land.name for land in lands if land.shape.is_empty]:
        raise Failure(f"Too small to draw: {listed(lost)}. Use --merge or --leave-out.")
    return sorted(lands, key=lambda land: (land.shape.centroid.y, land.shape.centroid.x))


def _board(lands: Sequence[Region], options: Options) -> GameMap:
    *_, width, height = shapely.total_bounds([land.shape for land in lands])
    board = GameMap(id=options.map_id, names=options.map_names, width=width, height=height)
    for land_id, land in enumerate(lands, 1):
        x, y = _label_point(land.shape)
        board.lands.add(id=land_id, names=land.names, path=_outline_path(land.shape), label_x=x, label_y=y)
    touching = borders.touching_pairs(lands)
    crossings = borders.crossings(lands, touching, options.links)
    for one, other in sorted(touching | crossings.keys()):
        board.lands[one].neighbours.append(other + 1)
        board.lands[other].neighbours.append(one + 1)
    for (one, other), line in crossings.items():
        board.crossings.add(lands=[one + 1, other + 1], path=_line_path(line))
    return board


def _label_point(shape: shapely.Geometry) -> tuple[int, int]:
    """Return the point nearest to the land's middle among those that are nearly farthest from its edge."""
    room = shapely.maximum_inscribed_circle(shape, 0.1).length
    x, y = shapely.shortest_line(shape.buffer(-0.85 * room), shape.centroid).coords[0]
    return round(x), round(y)


def _outline_path(shape: shapely.Geometry) -> str:
    """Return SVG path data. Holes run the other way round, so that they stay empty under either fill rule."""
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shape)))
    return "".join(f"{_line_path(shapely.LineString(ring.coords[:-1]))}z" for ring in rings)


def _line_path(line: shapely.LineString) -> str:
    points = shapely.get_coordinates(line).round().astype(int)
    steps = " ".join(f"{x} {y}" for x, y in np.diff(points, axis=0) if x or y)
    return f"M{points[0, 0]} {points[0, 1]}l{steps or '0 0'}".replace(" -", "-")
