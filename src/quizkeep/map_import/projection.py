"""Brings the regions from the file's coordinates onto the board, where y grows downwards."""

from collections.abc import Callable, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from quizkeep.failure import Failure
from quizkeep.map_import.geo_files import polygons_of
from quizkeep.map_import.options import Coordinates
from quizkeep.map_import.regions import Note, Region

BOARD_SIZE = 1000
"""The longer side of a map. Castles and labels are drawn for this size, and every length in this package is in it."""

Points = NDArray[np.float64]


def flattened(
    regions: Sequence[Region], coordinates: Coordinates | None, rotate_degrees: float, note: Note
) -> list[Region]:
    """Return the regions as valid shapes on a plane, turned clockwise by `rotate_degrees`."""
    match _checked(coordinates, shapely.get_coordinates([region.shape for region in regions]), note):
        case Coordinates.DEGREES:
            centre = _centre(regions)
            regions = _moved(regions, lambda points: _equal_area(points, centre))
        case Coordinates.PROJECTED:
            regions = _moved(regions, lambda points: points * (1, -1))
    cos, sin = np.cos(np.radians(rotate_degrees)), np.sin(np.radians(rotate_degrees))
    turned = _moved(regions, lambda points: points @ np.array([[cos, sin], [-sin, cos]]))
    valid = shapely.make_valid([region.shape for region in turned], method="structure", keep_collapsed=False)
    return [region._replace(shape=polygons_of(shape)) for region, shape in zip(turned, valid, strict=True)]


def fitted(regions: Sequence[Region]) -> list[Region]:
    """Return the regions moved to the origin, and scaled to the board's size."""
    low, high = shapely.total_bounds([region.shape for region in regions]).reshape(2, 2)
    return _moved(regions, lambda points: (points - low) * BOARD_SIZE / max(high - low))


def _checked(coordinates: Coordinates | None, points: Points, note: Note) -> Coordinates:
    """Return the kind of coordinates. It is inferred only where the numbers leave little doubt."""
    most_x, most_y = np.abs(points).max(axis=0)
    could_be_degrees = most_x <= 360.001 and most_y <= 90.001
    if coordinates in (Coordinates.PROJECTED, Coordinates.PIXELS):
        return coordinates
    if could_be_degrees:
        return Coordinates.DEGREES
    if coordinates is None and max(most_x, most_y) > 20_000:
        note(
            "The coordinates are not degrees, so they are taken as already projected, with north at the top."
        )
        return Coordinates.PROJECTED
    raise Failure(
        f"Its coordinates reach {most_x:g}, {most_y:g}, so they are not longitude and latitude, in that order."
        " Give --coordinates projected if y grows northwards, or --coordinates pixels if it grows downwards."
        " If the latitude comes first, export the file again with the longitude first."
    )


def _centre(regions: Sequence[Region]) -> Points:
    """Return the direction from the Earth's centre to the map's. In three dimensions, 180° is no edge."""
    directions = _directions(shapely.get_coordinates([region.parts()[0] for region in regions]))
    middle = directions.min(axis=0) + directions.max(axis=0)
    if (directions @ middle).min() <= 0:
        raise Failure(
            "Its regions cover more than half of the Earth. Use a file of one country or continent, leave the"
            " farthest out with --leave-out, or project the file first."
        )
    return np.asarray(middle / np.linalg.norm(middle))


def _directions(degrees: Points) -> Points:
    longitude, latitude = np.radians(degrees).T
    return np.column_stack(
        [np.cos(latitude) * np.cos(longitude), np.cos(latitude) * np.sin(longitude), np.sin(latitude)]
    )


def _equal_area(degrees: Points, centre: Points) -> Points:
    """Lambert's azimuthal projection. It keeps areas true, so that northern lands do not grow."""
    longitude = np.arctan2(centre[1], centre[0])
    east = np.array([-np.sin(longitude), np.cos(longitude), 0])
    x, y, height = np.array([east, np.cross(east, centre), centre]) @ _directions(degrees).T
    return np.asarray(np.column_stack([x, y]) * np.sqrt(2 / np.maximum(1 + height, 1e-9))[:, None])


def _moved(regions: Sequence[Region], move: Callable[[Points], Points]) -> list[Region]:
    return [region._replace(shape=shapely.transform(region.shape, move)) for region in regions]
