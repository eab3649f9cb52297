"""Makes real outlines fit for a board: nothing far away, no gaps or overlaps, no specks, and few points."""

import math
from collections.abc import Sequence
from itertools import filterfalse

import numpy as np
import shapely

from quizkeep.failure import Failure
from quizkeep.map_import.geo_files import polygons_of
from quizkeep.map_import.regions import Note, Region, listed

# As shares of the whole area, and of the side of a square that has it.
_ISLET_SHARE = 1 / 2000
_FAR_SHARE = 1 / 2
# In the board's units.
_SNAP_DISTANCE = 1
_WIDEST_GAP = 8
_SPECK_AREA = 150
_REMOTE_AREA, _REMOTE_DISTANCE = 1000, 150
_DETAIL = 4


def without_distant_parts(regions: Sequence[Region], note: Note) -> list[Region]:
    """Drop the overseas parts of regions, which would shrink the rest. Refuse a whole region that is far away."""
    whole_area = sum(region.shape.area for region in regions)
    reach = _FAR_SHARE * math.sqrt(whole_area)
    near = _main_group(regions, reach, _ISLET_SHARE * whole_area)
    far = [each for each in regions if not each.is_kept and not near.dwithin(each.parts()[0], reach)]
    if far_names := dict.fromkeys(region.name for region in far if region.names):
        flags = " ".join(f'--leave-out "{name}"' for name in list(far_names)[:30])
        raise Failure(
            f"Some regions lie so far from the rest that the map would be mostly sea: {listed(far_names)}."
            f" Add {flags}, or name them with --keep."
        )
    trimmed, cut = [], []
    for region in regions:
        main, *others = region.parts()
        anchor = shapely.GeometryCollection([near, main.convex_hull]) if region.is_kept else near
        parts = [part for part in (main, *others) if anchor.dwithin(part, reach)]
        if len(parts) <= len(others):
            cut.append(region.name)
        if parts:
            trimmed.append(region._replace(shape=shapely.MultiPolygon(parts)))
    if cut:
        note(f"Distant parts were left out of {listed(cut)}.")
    return trimmed


def _main_group(regions: Sequence[Region], reach: float, islet_area: float) -> shapely.Geometry:
    """Return, roughly, the largest group of parts in which each is within reach of another. Islets do not count."""
    hulls = shapely.convex_hull(shapely.get_parts([region.shape for region in regions]))
    masses = [mass for mass in shapely.get_parts(shapely.union_all(hulls)) if mass.area > islet_area] or hulls
    groups = shapely.get_parts(shapely.union_all(shapely.buffer(masses, reach / 2)))
    members = ([mass for mass in masses if group.intersects(mass)] for group in groups)
    return max(map(shapely.MultiPolygon, members), key=lambda group: group.area)


def tiled(regions: Sequence[Region], note: Note) -> list[Region]:
    """Return the regions with the very same points along each border.

    Slivers and narrow lakes go to a region beside them. An overlap goes to the smaller region, so that a city which is
    drawn on top of its county remains.
    """
    shapes = shapely.coverage_clean(
        shapely.simplify([region.shape for region in regions], _SNAP_DISTANCE / 10),
        gap_width=_WIDEST_GAP,
        snapping_distance=_SNAP_DISTANCE,
        merge_strategy="min_area",
    )
    cleaned = [region._replace(shape=shape) for region, shape in zip(regions, shapes, strict=True)]
    remaining = [region for region in cleaned if not region.shape.is_empty]
    if lost := {region.name for region in regions} - {region.name for region in remaining}:
        note(f"Left out, because they are too small to see or lie under others: {listed(sorted(lost))}.")
    return remaining


def without_specks(lands: Sequence[Region]) -> list[Region]:
    """Drop the islets that are tiny, or small and remote. Give a tiny scrap of the mainland to the land around it."""
    parts = [land.parts() for land in lands]
    mainland = shapely.GeometryCollection([main for main, *_ in parts])

    def is_speck(part: shapely.Polygon) -> bool:
        is_remote = _SPECK_AREA <= part.area < _REMOTE_AREA and not mainland.dwithin(part, _REMOTE_DISTANCE)
        return bool(part.area < _SPECK_AREA or is_remote)

    kept = [[main, *filterfalse(is_speck, others)] for main, *others in parts]
    bodies = [shapely.MultiPolygon(each) for each in kept]
    shapely.prepare(bodies)
    for speck in (part for _, *others in parts for part in filter(is_speck, others)):
        borders = [speck.intersection(body).length if body.intersects(speck) else 0 for body in bodies]
        if any(borders):
            kept[borders.index(max(borders))].append(speck)
    return [land._replace(shape=shapely.union_all(each)) for land, each in zip(lands, kept, strict=True)]


def simplified(lands: Sequence[Region]) -> list[Region]:
    """Return the lands with few points, at whole numbers. Both sides of a border keep the same points."""
    shapes = shapely.coverage_simplify([land.shape for land in lands], _DETAIL)
    rounded = shapely.make_valid(shapely.transform(shapes, np.round), method="structure")
    return [
        land._replace(shape=shapely.transform(polygons_of(shape), np.round))
        for land, shape in zip(lands, rounded, strict=True)
    ]
