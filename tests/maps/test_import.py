"""`quizkeep map import` makes a map that is played as it is drawn, or says what to do."""

import json
import sys
from itertools import combinations
from random import Random
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely
from typer.testing import CliRunner

from quizkeep.cli.main import build_app
from quizkeep.failure import Failure
from quizkeep.game.rulebook import load_map
from tests.maps.made_up_regions import bricks, drawn, geojson, moved, topojson

APP = build_app(["map"])
CITY = shapely.box(1.9, -1.6, 2.1, -1.4)  # inside B2


class Importer:
    def __init__(self, folder):
        self.folder, self.file, self.preview = folder, folder / "maps/mine.json", folder / "maps/mine.svg"
        (folder / "pack.toml").write_text('languages = ["en", "hu", "pt-BR"]\nmaps = ["mine"]')

    def run(self, content, *flags):
        """`content` is bytes, a document, or shapes by name."""
        if isinstance(content, dict):
            content = json.dumps(content if "type" in content else geojson(content)).encode()
        (source := self.folder / "regions.json").write_bytes(content)
        command = ["map", "import", str(source), "--pack", str(self.folder), "--id", "mine", *flags]
        return CliRunner().invoke(APP, command, catch_exceptions=False)

    def __call__(self, content, *flags):
        """Returns the lands by their English names, after checking that the picture agrees with the rules."""
        result = self.run(content, "--replace", *flags)
        assert result.exit_code == 0, result.output
        self.notes, self.board = result.stderr, load_map(self.file)
        shapes = {land.id: drawn(land.path) for land in self.board.lands}
        crossings = [list(crossing.lands) for crossing in self.board.crossings]
        for one, other in combinations(self.board.lands, 2):
            is_joined = shapes[one.id].distance(shapes[other.id]) <= 5 or [one.id, other.id] in crossings
            assert is_joined == (other.id in one.neighbours)
            assert shapes[one.id].intersection(shapes[other.id]).area < 1
        for land in self.board.lands:
            assert shapes[land.id].contains(shapely.Point(land.label_x, land.label_y))
        self.whole = shapely.union_all(list(shapes.values()))
        return {land.names["en"]: land for land in self.board.lands}

    def refusal(self, content, *flags):
        with pytest.raises(Failure) as failure:
            self.run(content, *flags)
        assert not self.file.exists()
        return str(failure.value)


@pytest.fixture
def imported(tmp_path):
    return Importer(tmp_path)


def neighbours(lands):
    names = {land.id: name for name, land in lands.items()}
    return {name: {names[other] for other in land.neighbours} for name, land in lands.items()}


def with_slivers(regions):
    """No two regions agree on their border, as when each was simplified by itself."""
    rng = Random(1)

    def shaken(shape):
        points = shape.segmentize(0.1).exterior.coords[1:]
        return shapely.Polygon([[at + rng.uniform(-0.004, 0.004) for at in point] for point in points])

    return {name: shaken(shape) for name, shape in regions.items()}


def cut_at_the_antimeridian(regions):
    east, west = shapely.box(0, -90, 180, 90), shapely.box(-180, -90, 0, 90)
    halves = (
        moved(regions, lambda points: np.add(points, (178.25, 0))),
        moved(regions, lambda points: np.add(points, (-181.75, 0))),
    )
    return {name: (halves[0][name] & east) | (halves[1][name] & west) for name in regions}


def with_clutter(document):
    point = {"type": "Point", "coordinates": [1, 1]}
    document["features"] += [{"geometry": None, "properties": None}, {"geometry": point, "properties": {}}]
    for feature in document["features"][:4]:
        feature["geometry"]["coordinates"] = [
            [[x, y, 9] for x, y in feature["geometry"]["coordinates"][0][::-1]]
        ]
    return document


SAME_COUNTRY = {
    "plain": (bricks(),),
    "TopoJSON": (topojson(bricks()),),
    "a byte order mark": (json.dumps(geojson(bricks())).encode("utf-8-sig"),),
    "UTF-16": (json.dumps(geojson(bricks())).encode("utf-16"),),
    "points, heights and reversed rings": (with_clutter(geojson(bricks())),),
    "slivers": (with_slivers(bricks()),),
    "cut at the antimeridian": (cut_at_the_antimeridian(bricks()),),
    "longitudes beyond 180": (moved(bricks(), lambda points: np.add(points, (178, 0))),),
    "metres": (moved(bricks(), lambda points: points * 100_000 + 600_000),),
    "pixels": (moved(bricks(), lambda points: points * (200, -200)), "--coordinates", "pixels"),
    "a city in a hole": (bricks() | {"B2": bricks()["B2"] - CITY, "City": CITY},),
    "a city on top": (bricks() | {"City": CITY},),
    "an overseas part": (bricks() | {"A1": bricks()["A1"] | shapely.box(40, 0, 40.5, 0.5)},),
    "a colony": (bricks() | {"Colony": shapely.box(170, 0, 171, 1)}, "--leave-out", "Colony"),
}


@pytest.mark.parametrize("arguments", SAME_COUNTRY.values(), ids=SAME_COUNTRY)
def test_a_country_gives_the_same_lands_however_its_file_was_made(imported, arguments):
    lands = imported(*arguments)

    assert lands.keys() == bricks().keys()
    assert neighbours(lands) == {
        name: {other for other, brick in bricks().items() if brick.touches(shape)}
        for name, shape in bricks().items()
    }
    assert (lands["A1"].label_x, lands["A1"].label_y) == pytest.approx((111, 111), abs=4)
    assert (imported.board.width, imported.board.height) == pytest.approx((1000, 889), abs=4)
    assert imported.whole.geom_type == "Polygon" and not imported.whole.interiors
    assert not imported.board.crossings


def test_a_northern_country_keeps_its_proportions(imported):
    imported(moved(bricks(), lambda points: np.add(points, (0, 62))))

    # At 60° a degree of longitude is half as long as one of latitude.
    assert imported.board.width / imported.board.height == pytest.approx(4.5 / 2 / 4, rel=0.05)


def test_a_map_is_turned_clockwise(imported):
    land = imported(bricks(), "--rotate", "90")["A1"]

    assert (land.label_x, land.label_y) == pytest.approx((889 - 111, 111), abs=4)


def test_lands_that_share_only_a_corner_are_neighbours(imported):
    lands = imported(bricks() | {"Cape": shapely.box(-1, 0, 0, 1)})

    assert neighbours(lands)["Cape"] == {"A1"} and not imported.board.crossings


def test_a_city_is_merged_with_a_note_unless_it_is_kept(imported):
    imported(bricks() | {"City": CITY})
    assert "B2 takes in City" in imported.notes

    assert neighbours(imported(bricks() | {"City": CITY}, "--keep", "City"))["City"] == {"B2"}
    assert "Hard to tap on a phone: City" in imported.notes


def test_an_island_gets_two_short_crossings_and_any_that_is_asked_for(imported):
    regions = bricks() | {"Isle": shapely.box(0.6, 0.5, 1.4, 1.3)}

    assert neighbours(imported(regions))["Isle"] == {"A1", "A2"}
    assert neighbours(imported(regions, "--link", "Isle+A4"))["Isle"] == {"A1", "A2", "A4"}
    assert len(imported.board.crossings) == 3


def test_a_country_of_islands_alone_is_connected(imported):
    imported({name: shape.buffer(-0.15) for name, shape in bricks().items()})

    assert len(imported.board.crossings) >= 15


@pytest.mark.parametrize("count", [12, 17, 24])
def test_many_regions_are_merged_into_whole_lands_of_a_like_size(imported, count):
    shapes = [drawn(land.path) for land in imported(bricks(9, 9), "--lands", str(count)).values()]

    assert [shape.geom_type for shape in shapes] == ["Polygon"] * count
    assert max(shape.area for shape in shapes) < 4 * min(shape.area for shape in shapes)


def test_regions_are_merged_and_renamed_on_request_and_when_they_share_a_name(imported):
    document = geojson(bricks())
    document["features"][-1]["properties"]["name"] = "D3"

    lands = imported(document, "--merge", "North = A1 + A2", "--merge", "C2+C1", "--merge", "Béke=B4")

    assert lands.keys() == bricks().keys() - {"A1", "A2", "C1", "B4", "D4"} | {"North", "Béke"}
    assert neighbours(lands)["North"] == {"A3", "B1", "B2"}


def test_names_are_taken_for_each_language_that_the_file_has(imported):
    document = geojson(bricks())
    document["features"][0]["properties"] |= {
        "NAME_HU": " Első\x00\ud800 ",
        "name:pt": "Um",
        "angol": "<One> & co",
    }

    lands = imported(document, "--name-field", "en=angol", "--name", "Realm", "--name", "hu=Birodalom")

    assert lands["<One> & co"].names == {"en": "<One> & co", "hu": "Első", "pt-br": "Um"}
    assert lands["A2"].names == {"en": "A2", "hu": "A2", "pt-br": "A2"}
    assert imported.board.names == {"en": "Realm", "hu": "Birodalom", "pt-br": "Realm"}
    assert "<One> & co" in ElementTree.parse(imported.preview).getroot().itertext()


def test_a_regional_language_repeats_no_name_of_its_base_unless_one_differs(imported):
    (imported.folder / "pack.toml").write_text('languages = ["en", "pt", "pt-BR"]')

    imported(bricks(), "--name", "Realm", "--name", "pt=Reino")
    assert imported.board.names == {"en": "Realm", "pt": "Reino"}

    imported(bricks(), "--name", "Realm", "--name", "pt=Reino", "--name", "pt-BR=Império")
    assert imported.board.names == {"en": "Realm", "pt": "Reino", "pt-br": "Império"}


def wheel():
    hub = shapely.Point(0, 0).buffer(1, quad_segs=3)
    rim = hub.exterior.coords
    spokes = (shapely.Polygon([(0, 0), rim[n], rim[n + 1]]) for n in range(12))
    return {"Hub": hub} | {f"R{n}": shapely.transform(s, lambda p: p * 2) - hub for n, s in enumerate(spokes)}


TWO_LAYERS = topojson(bricks())
TWO_LAYERS["objects"]["nation"] = {"type": "Polygon", "arcs": [[0]]}
REFUSED = {
    "only 9 of the 12 lands": (bricks(3, 3),),
    "25 regions, and a map has at most 24 lands. Give --lands": (bricks(5, 5),),
    "Give --lands 16 or fewer": (bricks(), "--lands", "20"),
    "name 13 lands, and --lands allows 12": (
        bricks(),
        "--lands=12",
        *(f"--keep={n}" for n in [*bricks()][3:]),
    ),
    "no such region. Did you mean A1?": (bricks(), "--merge", "A1 x+B1"),
    "names A1 twice": (bricks(), "--merge", "A1+A2", "--merge", "A1+B1"),
    "--link takes two lands": (bricks(), "--link", "A1"),
    "field 'nev' for --name-field. Choose one of name ('A1')": (bricks(), "--name-field", "nev"),
    '--merge "Name=#17"': (bricks() | {"": shapely.box(0, 0, 1, 1)},),
    'Add --leave-out "Colony"': (bricks() | {"Colony": shapely.box(40, 0, 41, 1)},),
    "more than half of the Earth": (moved(bricks(), lambda points: points * (70, 5)),),
    "Give --coordinates projected": (moved(bricks(), lambda points: points * 200),),
    "Castles on Hub would border every other land": (wheel(),),
    "layers are regions, nation": (TWO_LAYERS,),
    "nation is a single shape": (TWO_LAYERS, "--layer", "nation"),
    "It has no polygons": ({name: shape.exterior for name, shape in bricks().items()},),
    "Feature 1 is damaged": ({"type": "FeatureCollection", "features": [{"geometry": {"type": "Polygon"}}]},),
    "in its geometry, something is missing, misspelled": (
        json.dumps(topojson(bricks())).replace("Polygon", "polygon", 1).encode(),
    ),
    "neither a GeoJSON FeatureCollection nor": (b"[]",),
    "not JSON": (b"<kml>",),
    "not UTF-8": ('{"name": "Győr"}'.encode("cp1250"),),
}


@pytest.mark.parametrize("remedy", REFUSED)
def test_a_file_that_gives_no_map_is_refused_with_the_cause(imported, remedy):
    message = imported.refusal(*REFUSED[remedy])

    assert "regions.json: " in message and remedy in message


def test_a_map_is_replaced_only_on_request_and_only_by_a_sound_one(imported):
    imported(bricks())
    before = imported.file.read_bytes()

    with pytest.raises(Failure, match=r"exists already.*--replace"):
        imported.run(bricks(4, 5))
    with pytest.raises(Failure, match="only 9"):
        imported.run(bricks(3, 3), "--replace")

    assert imported.file.read_bytes() == before
    assert len(imported(bricks(4, 5))) == 20


@pytest.mark.parametrize("flags", [["--id", "../up"], ["--name", "fr=Royaume"], ["--lands", "25"]])
def test_a_bad_flag_writes_nothing(imported, flags):
    assert imported.run(bricks(), *flags).exit_code == 2
    assert not imported.file.parent.exists()


def test_a_folder_that_is_no_pack_is_refused(imported):
    (imported.folder / "pack.toml").unlink()

    assert "quizkeep pack new" in imported.refusal(bricks())


def test_without_the_extra_the_command_says_how_to_install_it(imported, monkeypatch):
    monkeypatch.delitem(sys.modules, "quizkeep.map_import.conversion", raising=False)
    monkeypatch.setitem(sys.modules, "shapely", None)

    assert "pip install 'quizkeep[maps]'" in imported.refusal(b"{}")
