"""The manifest, the icons and the service worker that the gateway makes from a pack."""

import json
import struct

import pytest
import resvg_py

from quizkeep.gateway.app_files import app_files, service_worker
from quizkeep.pack import PackError, load_pack, read_pack
from tests.support.packs import write_pack

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="{}" d="M0 0h9v9H0z"/></svg>'
TOUCH_ICON = "/pack/icons/180.png"


@pytest.fixture
def new_pack(tmp_path_factory):
    def make(files):
        folder = tmp_path_factory.mktemp("pack")
        write_pack(folder, {"pack.toml": 'name = "Vár"', **files})
        return load_pack(folder)

    return make


def png(svg, size):
    return resvg_py.svg_to_bytes(svg, width=size, height=size)


def test_the_manifest_has_the_packs_name_and_colour_and_icons_of_the_sizes_that_it_states(new_pack):
    files = app_files(new_pack({"pack.toml": 'name = "Vár"\ncolours.background = "#200"'}))

    manifest = json.loads(files["/pack/manifest.webmanifest"])

    assert (manifest["name"], manifest["theme_color"]) == ("Vár", "#220000")
    assert len(manifest["icons"]) == 3
    for icon in manifest["icons"]:
        assert "{}x{}".format(*struct.unpack(">II", files[icon["src"]][16:24])) == icon["sizes"]


@pytest.mark.parametrize("file", ["icon.svg", "icon.png"])
def test_an_icon_fills_its_square(new_pack, file):
    red = SQUARE.format("red")

    files = app_files(new_pack({file: red if file.endswith("svg") else png(red, 180)}))

    assert files[TOUCH_ICON] == png(red, 180)


def test_a_pack_with_only_a_logo_gets_every_icon_from_that(new_pack):
    red, blue = (app_files(new_pack({"logo.svg": SQUARE.format(colour)})) for colour in ("red", "blue"))
    built_in = app_files(load_pack())

    icons = [path for path in built_in if path.endswith(".png")]

    assert [len({red[path], blue[path], built_in[path]}) for path in icons] == [3] * 4


def test_the_check_warns_of_text_that_an_icon_would_lose(tmp_path):
    logo = '<svg xmlns="http://www.w3.org/2000/svg"><text>Vár</text></svg>'

    _, faults = read_pack(write_pack(tmp_path, {"logo.svg": logo}))

    assert [(fault.file, fault.is_warning) for fault in faults] == [("logo.svg", True)]


def test_the_offline_page_has_the_packs_words_as_text(new_pack):
    worker = service_worker(new_pack({"words/en.json": {"offline.title": "<i>{game}</i> $is away"}}))

    pages = json.loads(worker.decode().splitlines()[0].removeprefix("const PAGES = ").removesuffix(";"))

    assert "&lt;i&gt;Vár&lt;/i&gt; $is away" in pages["en"]


def test_a_static_file_cannot_replace_the_service_worker(new_pack):
    with pytest.raises(PackError, match=r"would hide /service-worker\.js"):
        new_pack({"static/service-worker.js": ""})
