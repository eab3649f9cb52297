"""Reads the features of a GeoJSON or TopoJSON file."""

import json
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely
from shapely.errors import ShapelyError
from shapely.geometry import shape

from quizkeep.failure import Failure

_WITHOUT_AREA = (None, "Point", "MultiPoint", "LineString", "MultiLineString")
_DAMAGED = "something is missing, misspelled or not a number. Export the file again."


class Feature(NamedTuple):
    number: int  # from 1, in the file's order
    properties: dict[str, Any]
    outline: shapely.Geometry  # empty for a point, a line or a feature without geometry


def read_features(file: Path, layer: str | None) -> list[Feature]:
    document = _document(file)
    arcs = None
    match document:
        case {"type": "Topology", "objects": dict(layers), "arcs": list()}:
            records, arcs = _layer(layers, layer), _arcs(document)
        case {"type": "FeatureCollection", "features": list(records)}:
            pass
        case {"type": "Feature" | "Polygon" | "MultiPolygon"}:
            raise Failure("It holds a single shape. Use a file with one feature for each region.")
        case _:
            raise Failure(
                "It is neither a GeoJSON FeatureCollection nor a TopoJSON Topology. Export it as one of them."
            )
    features = []
    for number, record in enumerate(records, 1):
        try:
            geometry = record.get("geometry") if arcs is None else _with_coordinates(record, arcs)
            properties = {"id": record.get("id")} | (record.get("properties") or {})
            features.append(Feature(number, properties, _outline(geometry)))
        except (AttributeError, LookupError, TypeError, ValueError, ShapelyError):
            raise Failure(f"Feature {number} is damaged: in its geometry, {_DAMAGED}") from None
    return features


def _document(file: Path) -> Any:
    try:
        return json.loads(file.read_bytes())
    except OSError as error:
        raise Failure(f"It cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Failure(
            "It is not UTF-8 text. Save it as UTF-8, or export a shapefile or an archive as GeoJSON."
        ) from None
    except (ValueError, RecursionError) as error:
        raise Failure(f"It is not JSON ({error}). Export it as GeoJSON or TopoJSON.") from None


def _outline(geometry: dict[str, Any] | None) -> shapely.Geometry:
    if not geometry or geometry["type"] in _WITHOUT_AREA:
        return shapely.Polygon()
    outline = shapely.force_2d(shape(geometry))
    if not np.isfinite(shapely.get_coordinates(outline)).all():
        raise ValueError("a coordinate is not a number")
    return polygons_of(outline)


def polygons_of(geometry: shapely.Geometry) -> shapely.MultiPolygon:
    """Return a geometry without its points and lines."""
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return shapely.MultiPolygon([part for part in parts if isinstance(part, shapely.Polygon)])


def _layer(layers: dict[str, Any], name: str | None) -> list[Any]:
    if name is None and len(layers) == 1:
        [name] = layers
    match layers.get(name or ""):
        case None:
            raise Failure(f"Its layers are {', '.join(layers)}. Choose that of the regions with --layer.")
        case {"geometries": list(records)}:
            return records
        case _:
            raise Failure(f"The layer {name} is a single shape. Use one with a shape for each region.")


def _arcs(topology: dict[str, Any]) -> list[Any]:
    """Return each arc's points. With a transform, the file holds whole steps from one point to the next."""
    try:
        arcs = [np.array([point[:2] for point in arc], dtype=float) for arc in topology["arcs"]]
        if transform := topology.get("transform"):
            arcs = [arc.cumsum(axis=0) * transform["scale"] + transform["translate"] for arc in arcs]
    except (LookupError, TypeError, ValueError):
        raise Failure(f"It is damaged: in its arcs or their transform, {_DAMAGED}") from None
    return arcs


def _with_coordinates(record: dict[str, Any], arcs: list[Any]) -> dict[str, Any] | None:
    """Return a TopoJSON geometry as GeoJSON. The index ~n means arc n backwards."""

    def polygon(rings: list[list[int]]) -> list[Any]:
        joined = (np.vstack([arcs[n] if n >= 0 else arcs[~n][::-1] for n in ring]) for ring in rings)
        # Rounding to whole steps shrinks an islet to a point or a line.
        return [points.tolist() for points in joined if len(points) >= 4]

    match record.get("type"):
        case "Polygon":
            return {"type": "Polygon", "coordinates": polygon(record["arcs"])}
        case "MultiPolygon":
            return {"type": "MultiPolygon", "coordinates": list(filter(None, map(polygon, record["arcs"])))}
        case "GeometryCollection":
            members = (_with_coordinates(member, arcs) for member in record["geometries"])
            return {"type": "GeometryCollection", "geometries": list(filter(None, members))}
        case kind if kind in _WITHOUT_AREA:
            return None
        case kind:
            raise ValueError(f"{kind!r} is not a type of geometry")
