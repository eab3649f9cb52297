"""Loading maps from files, and refusing those that cannot be played on."""

import json
import re

import pytest
from google.protobuf.json_format import MessageToDict

from quizkeep.game.rulebook import RulebookError, load_maps, playable_maps
from quizkeep.game.rulebook.map_files import read_map
from tests.rules.scenarios import grid_of

RING = [(land, land % 15 + 1) for land in range(1, 16)]


def a_map(borders=RING):
    board = MessageToDict(load_maps()["romania"], preserving_proto_field_name=True) | {"id": "mine"}
    for land in board["lands"]:
        land["neighbours"] = [a + b - land["id"] for a, b in borders if land["id"] in (a, b)]
    return board


def load(folder, board):
    (folder / f"{board['id']}.json").write_text(json.dumps(board))
    return load_maps(folder)


def refused(fault):
    return pytest.raises(RulebookError, match=rf"\.json: .*{re.escape(fault)}")


def test_the_packaged_maps_are_small_and_named_in_three_languages():
    maps = load_maps()

    assert set(maps) == {"eldermere", "romania"}
    for board in maps.values():
        assert board.ByteSize() < 8 * 1024
        for language in ("en", "ru", "ro"):
            assert len({land.names[language] for land in board.lands} - {""}) == 15


def test_an_operator_adds_a_map_by_adding_a_file(tmp_path):
    board = a_map()
    board["lands"].reverse()

    maps = load(tmp_path, board)

    assert set(maps) == {"eldermere", "romania", "mine"}
    assert [land.id for land in maps["mine"].lands] == list(range(1, 16))


def test_an_operators_map_replaces_a_packaged_one_of_its_id(tmp_path):
    assert load(tmp_path, a_map() | {"id": "romania", "width": 2000})["romania"].width == 2000


@pytest.mark.parametrize(
    ("borders", "fault"),
    [
        ([(n, n + 1) for n in range(1, 15) if n != 9], "land 10 cannot be reached"),
        ([(1, n) for n in range(2, 16)], "building on land 1 would leave the next player no place"),
        (
            [(1, n) for n in range(2, 9)] + [(15, n) for n in range(8, 15)],
            "building on land 1 and land 15 would leave the next player no place",
        ),
    ],
)
def test_a_map_is_connected_and_leaves_every_player_a_place_for_a_castle(tmp_path, borders, fault):
    with refused(fault):
        load(tmp_path, a_map(borders))


def test_two_lands_that_touch_are_no_legal_choice_of_castles_so_they_may_border_everything(tmp_path):
    hubs = [(1, 15)] + [(1, n) for n in range(2, 8)] + [(15, n) for n in range(8, 15)]

    assert "mine" in load(tmp_path, a_map(hubs))


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"neighbours": [2, 15, 7]}, "land 7 does not touch land 1"),
        ({"neighbours": [2, 15, 16]}, "land 16, which does not exist"),
        ({"neighbours": [1, 2, 15]}, "land 1 is its own neighbour"),
        ({"neighbours": [2, 2, 15]}, "land 1 lists a neighbour twice"),
        ({"id": 2}, "ids must be 1 to 15, each once"),
        ({"names": {"en": "One", "ro": "Unu"}}, "land 1 has no name in 'ru'"),
        ({"path": 'M0 0z"/><script>alert(1)</script><path d="M0 0z'}, "not plain SVG path data"),
        ({"path": ""}, "not plain SVG path data"),
        ({"path": "M0 0" + "l1 1" * 20_000 + "z"}, "simplify its paths"),
        ({"label_x": 5000}, "land 1 has its label outside the map"),
        ({"label_y": "NaN"}, "land 1 has its label outside the map"),
        ({"neighbors": [2]}, '"neighbors"'),
    ],
)
def test_a_faulty_land_is_refused_with_the_file_and_the_fault(tmp_path, change, fault):
    board = a_map()
    board["lands"][0] |= change

    with refused(fault):
        load(tmp_path, board)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"lands": []}, "a map has 12 to 24 lands, and this one has 0"),
        ({"id": "My Map"}, "the id must be"),
        ({"names": {"ru": " "}}, "the map has no name"),
        ({"height": 0}, "height must be a number above 0"),
    ],
)
def test_a_faulty_map_is_refused_with_the_file_and_the_fault(tmp_path, change, fault):
    with refused(fault):
        load(tmp_path, a_map() | change)


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"{", "is not a map"),
        (b"7", "is not a map"),
        (b"\xff\xfe{", "is not UTF-8"),
        (b'{"id": "other"}', "must be named other.json"),
    ],
)
def test_a_file_that_is_no_map_is_refused(tmp_path, content, fault):
    (tmp_path / "mine.json").write_bytes(content)

    with refused(fault):
        load_maps(tmp_path)


def test_all_faults_are_found_at_once_each_with_its_key(tmp_path):
    board = a_map() | {"width": 0, "crossings": [{"lands": [1, 3], "path": "<b>"}]}
    board["lands"][0] |= {"path": "", "neighbours": [2, 15, 99]}
    del board["lands"][4]["names"]["ru"]
    (file := tmp_path / "mine.json").write_text(json.dumps(board))

    assert [fault.key for fault in read_map(file)[1]] == [
        *("width", "lands[0].path", "lands[0].neighbours", "lands[4].names.ru"),
        *("crossings[0].lands", "crossings[0].path"),
    ]


def test_the_first_rules_get_only_maps_of_fifteen_lands_without_crossings_and_never_none():
    large, standard, islands = grid_of(20), grid_of(15), grid_of(15)
    islands.crossings.add(lands=[1, 2])

    assert playable_maps(2, [large, standard, islands]) == [large, standard, islands]
    assert playable_maps(1, [large, standard, islands]) == [standard]
    assert [board.id for board in playable_maps(1, [large])] == ["eldermere", "romania"]


def test_a_missing_folder_is_refused(tmp_path):
    with pytest.raises(RulebookError, match="no such folder"):
        load_maps(tmp_path / "absent")
