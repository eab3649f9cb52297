"""Made-up files of regions. Most begin as a wall of bricks, in which no four regions meet at a corner."""

import json
import re

import shapely
from shapely.geometry import mapping
from typer.testing import CliRunner

from quizkeep.cli.main import build_app


def bricks(rows=4, columns=4):
    """Regions of one degree, near the equator. A1 is at the top left, and every other row is shifted to the east."""
    return {
        f"{chr(ord('A') + row)}{column + 1}": shapely.box(
            column + row % 2 / 2, -row - 1, column + row % 2 / 2 + 1, -row
        )
        for row in range(rows)
        for column in range(columns)
    }


def moved(regions, move):
    return {name: shapely.transform(shape, move) for name, shape in regions.items()}


def geojson(regions):
    features = [
        {"type": "Feature", "properties": {"name": name}, "geometry": mapping(shape)}
        for name, shape in regions.items()
    ]
    return json.loads(json.dumps({"type": "FeatureCollection", "features": features}))


def topojson(regions):
    """Each outline is two arcs of whole steps, of which the second is stored backwards."""
    arcs, geometries = [], []
    for name, shape in regions.items():
        points = [(round((x + 5) * 2), round((y + 9) * 2)) for x, y in shape.exterior.coords]
        for arc in (points[:3], points[:1:-1]):
            arcs.append([[x - a, y - b] for (a, b), (x, y) in zip([(0, 0), *arc], arc, strict=False)])
        ring = [len(arcs) - 2, ~(len(arcs) - 1)]
        geometries.append({"type": "Polygon", "properties": {"name": name}, "arcs": [ring]})
    return {
        "type": "Topology",
        "transform": {"scale": [0.5, 0.5], "translate": [-5, -9]},
        "objects": {"regions": {"type": "GeometryCollection", "geometries": geometries}},
        "arcs": arcs,
    }


def drawn(path):
    """The shape that a browser fills for an imported land's path, by the rule `nonzero`."""
    rings = []
    for subpath in path.split("M")[1:]:
        numbers = [int(number) for number in re.findall(r"-?\d+", subpath)]
        points = [(numbers[0], numbers[1])]
        for dx, dy in zip(numbers[2::2], numbers[3::2], strict=True):
            points.append((points[-1][0] + dx, points[-1][1] + dy))
        rings.append(shapely.Polygon(points))
    filled, holes = ([ring for ring in rings if ring.exterior.is_ccw == way] for way in (True, False))
    return shapely.union_all(filled).difference(shapely.union_all(holes))


def write_large_pack(folder):
    """Make `folder` a pack whose only map has 24 lands with long names. One is an island with two crossings."""
    regions = bricks(4, 6) | {"D6": shapely.box(2.6, 0.5, 3.4, 1.3)}
    source = folder / ".regions.json"
    source.write_text(
        json.dumps(geojson({f"Far-Away County {name}": each for name, each in regions.items()}))
    )
    (folder / "pack.toml").write_text('maps = ["large"]')
    command = ["map", "import", str(source), "--pack", str(folder), "--id", "large"]
    assert CliRunner().invoke(build_app(["map"]), command, catch_exceptions=False).exit_code == 0
    return folder
