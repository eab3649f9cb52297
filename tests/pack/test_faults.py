"""Each mistake in a pack is named with its file and its key."""

import json
import os
import shutil

import pytest

from quizkeep.game.rulebook import map_files
from quizkeep.ops.packs import all_faults
from quizkeep.pack import PackError, load_pack
from quizkeep.pack.folder import BUILT_IN, MAX_FILE_BYTES, MAX_FILES
from tests.support.packs import write_pack

ELDERMERE = json.loads((map_files._PACKAGED / "eldermere.json").read_text())


def svg(inside):
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink">{inside}</svg>'


def named(folder, *, warnings=False):
    return [str(fault) for fault in all_faults(folder) if fault.is_warning == warnings]


ERRORS = [
    ("pack.toml", 'nmae = "A"', "nmae: is not a key of this file; did you mean name?"),
    ("pack.toml", 'name = "A\\nBcc: b"', "name: must be one line"),
    ("pack.toml", "name = A", "is not TOML: Invalid value (at line 1"),
    ("pack.toml", 'name = "Vár"'.encode("cp1250"), "is not UTF-8 text"),
    ("pack.toml", '[links]\nname = "A"', "links.name: belongs at the top of the file"),
    ("pack.toml", "languages = []", "languages: must be a list"),
    ("pack.toml", 'languages = ["Magyar"]', "languages: 'Magyar' is not a language tag"),
    ("pack.toml", 'fallback_language = "hu"', "fallback_language: must be one of en, ru, ro"),
    ("pack.toml", 'maps = ["rumania"]', "maps: there is no maps/rumania.json; did you mean romania?"),
    ("pack.toml", 'links.terms = "javascript:alert(1)"', "links.terms: must start with https://"),
    ("pack.toml", 'links.terms = "//example.com"', "links.terms: must start with https://"),
    ("pack.toml", 'links.terms = "/terms.html"', "links.terms: there is no file static/terms.html"),
    (
        "pack.toml",
        'links.privcy = "https://example.com"',
        "links.privcy: has no label; did you mean privacy?",
    ),
    (
        "pack.toml",
        'colours.acent = "#fff"',
        "colours.acent: is not one of the game's colours; did you mean accent?",
    ),
    ("pack.toml", 'colours.ink = "red; x: y"', "colours.ink: 'red; x: y' is not a colour"),
    ("pack.toml", 'colours.right = "#999"', "colours.card, colours.right: have a contrast of 2.4"),
    ("rules.toml", "[timers]\npick_ms = 0", "timers.pick_ms: must be a whole number from 1"),
    ("rules.toml", "standard.price_cap = 1", "standard.price_cap: must not be below"),
    ("words/en.json", '{"play": "Go",}', "is not JSON: "),
    ("words/en.json", "[]", "must hold keys and their values"),
    ("words/en.json", '{"play": "Go", "play": "Run"}', "play: is given more than once"),
    ("words/en.json", {"nav": {"home": "Keep"}}, "nav: must be a text in quotes"),
    ("words/en.json", {"level": "Level {n"}, "level: is not an ICU message"),
    ("words/en.json", {"level": "{n, plural, one {#}}"}, "level: is not an ICU message"),
    ("words/en.json", {"level": "{n, plural, egy {#} other {#}}"}, "level: egy is not a plural form"),
    ("words/en.json", {"level": "{n, plural, one {#} one {#} other {#}}"}, "level: has the form one twice"),
    ("option_phrases/en.toml", 'last = "all"', "last: must be a list of phrases"),
    ("option_phrases/en.toml", 'last = ["*"]', "last: '*' has no word"),
    ("option_phrases/en.toml", 'last = ["*a* *b*"]', "last: '*a* *b*' has more than 3 stars"),
    ("option_phrases/en.toml", "lats = []", "lats: is not a key of this file; did you mean last?"),
    ("words/en.json", {"level": "{n, szám}"}, "level: szám is not a type of argument"),
    (
        "words/en.json",
        {"level": "{szint}"},
        "level: uses {szint}, but this text is given only {game} and {n}",
    ),
    ("words/en.json", {"mail.reset.body": "Ouvrez l'{link}"}, "mail.reset.body: must have {link}"),
    (
        "words/en.json",
        {"mail.reset.body": "{link, number}"},
        "mail.reset.body: has an argument that is plain",
    ),
    ("words/en.json", {"level": "{n,\xa0number}"}, "level: has a special space"),
    ("words/en.json", {"level": "{n, number, currency}"}, "level: currency is not a style"),
    ("words/en.json", {"play": "Go \ud83d"}, "play: has the character U+D83D"),
    ("words/english.json", {}, "must be named after a language tag"),
    ("guest_names/en.toml", 'pattern = "{animal}"', "pattern: must be a text with no other arguments"),
    (
        "guest_names/en.toml",
        'nouns = ["Hippopotamusologist"]',
        "pattern: can give 'Curious Hippopotamusologist 99'",
    ),
    ("guest_names/hu.toml", 'adjectives = ["Bátor"]', "nouns: must be a list"),
    ("forbidden_words/en.txt", "admin".encode("utf-16"), "is not UTF-8 text"),
    ("maps/eldermere.json", ELDERMERE | {"width": 0}, "width: the width must be a number above 0"),
    ("economy/economy.toml", "lives.stok = 3", "lives.stok: is not a key of this file; did you mean stock?"),
    ("economy/shop.toml", "timber.price = -1", "timber.price: Input should be greater"),
    ("economy/shop.toml", "timber = 1", "timber: Input should be"),
    ("economy/shops.toml", "", "expected one of economy.toml"),
    ("logo.svg", svg("<script>alert(1)</script>"), "has a <script>"),
    ("logo.svg", svg('<g onload="alert(1)"/>'), "has a script in the attribute onload"),
    (
        "logo.svg",
        svg('<image x:href="https://example.com/a.png"/>'),
        "has a <image> that refers to something",
    ),
    ("logo.svg", svg("<style>@import 'a.css';</style>"), "has a <style> that loads another file"),
    ("logo.svg", "<svg/>", "is not SVG: it must start with <svg xmlns="),
    ("logo.png", b"GIF89a", "is not a PNG file"),
    ("fonts/text.woff2", b"OTTO", "is not a WOFF2 file"),
    ("static/film.webp", bytes(MAX_FILE_BYTES + 1), "has 1,048,577 bytes, and the most is 1,048,576"),
    ("static/my terms.html", "", "may have only the letters"),
    *(
        (f"static/{path}", "", f"would hide /{path}")
        for path in (
            "index.html",
            "v1/me",
            "console/index.html",
            "pack/pack.json",
            "healthz",
            "quizkeep.api.A/B",
        )
    ),
]
WARNINGS = [
    ("pack.toml", 'colours.right = "#777"', "colours.card, colours.right: have a contrast of 3.8"),
    ("words/en.json", {"nav.hoem": "Keep"}, "nav.hoem: is not a text of the game; did you mean nav.home?"),
    ("words/en.json", {"level": "Level"}, "level: leaves out {n}"),
    (
        "words/ru.json",
        {"coins": "{n, plural, one {#} many {#} other {#}}"},
        "coins: lacks the plural form few, which ru needs for numbers such as 2",
    ),
    (
        "words/ru.json",
        {"coins": "{n, plural, =1 {#} few {#} many {#} other {#}}"},
        "coins: lacks the plural form one, which ru needs for numbers such as 21",
    ),
    (
        "words/en.json",
        {"coins": "{n, plural, zero {#} one {#} other {#}}"},
        "coins: has the plural form zero, which en never uses",
    ),
    ("words/hu.json", {}, 'is not used: add "hu" to languages'),
    ("words/hu.po", "", "is not read: this folder is for words/*.json"),
    ("Logo.SVG", "", "is not read; did you mean logo.svg?"),
    ("maps/isle.json", ELDERMERE | {"id": "isle"}, 'is not in play: add "isle" to maps'),
    ("castles/timbre.svg", svg(""), "is not a castle of the shop; did you mean timber?"),
    ("economy/quests.toml", "finish_matches.target = 5", "finish_matches.target: is changed"),
]


@pytest.mark.parametrize(("file", "content", "problem"), ERRORS, ids=[problem for *_, problem in ERRORS])
def test_an_error_is_named_once(tmp_path, file, content, problem):
    [fault] = named(write_pack(tmp_path, {file: content}))

    assert fault.startswith(f"{file}: {problem}")


@pytest.mark.parametrize(("file", "content", "problem"), WARNINGS, ids=[problem for *_, problem in WARNINGS])
def test_a_warning_is_named_and_stops_nothing(tmp_path, file, content, problem):
    [fault] = named(write_pack(tmp_path, {file: content}), warnings=True)

    assert fault.startswith(f"{file}: {problem}")
    assert load_pack(tmp_path).name == "Quizkeep"


@pytest.mark.parametrize(
    ("tag", "coins"),
    [
        ("pt-BR", "{n, plural, =1 {# moeda} other {# moedas}}"),
        ("hu", "{n, plural, other {# tallér}}"),
        ("pl", "{n, plural, one {# moneta} few {# monety} other {# monet}}"),
        ("cs", "{n, plural, one {# mince} few {# mince} other {# mincí}}"),
        ("en", "{n, plural, one {{n, plural, one {#} other {#}}} other {#}}"),
        ("qqq", "{n, plural, two {#} other {#}}"),
    ],
)
def test_plural_forms_that_serve_every_count_are_enough(tmp_path, tag, coins):
    write_pack(tmp_path, {f"words/{tag}.json": {"coins": coins}})

    assert [fault for fault in all_faults(tmp_path) if fault.key == "coins"] == []


def test_a_regional_language_beside_its_base_needs_only_a_name_of_its_own(tmp_path):
    files = {"pack.toml": 'languages = ["pt", "pt-BR"]', "words/pt.json": {"language.name": "Português"}}

    [fault] = [each for each in named(write_pack(tmp_path, files), warnings=True) if "pt-br" in each]

    assert fault.startswith("words/pt-br.json: language.name: is the same as that of pt")


def test_the_translated_names_of_a_map_that_is_switched_off_are_no_fault(tmp_path):
    names = {"map.romania": "Dacia", "map.romania.1": "Alba", "map.romania.99": "Nowhere"}
    write_pack(tmp_path, {"pack.toml": 'maps = ["eldermere"]', "words/en.json": names})

    assert [fault.key for fault in all_faults(tmp_path)] == ["map.romania.99"]


def test_each_bad_language_tag_is_named_and_the_other_languages_are_still_checked(tmp_path):
    write_pack(tmp_path, {"pack.toml": 'languages = ["Polish", "hu", "x"]', "words/hu.json": {}})

    faults = all_faults(tmp_path)

    assert [fault.problem.split()[0] for fault in faults if fault.key == "languages"] == ["'Polish'", "'x'"]
    assert {fault.problem for fault in faults if fault.file == "words/hu.json"} == {"is not translated"}


def test_the_faults_of_all_files_and_of_one_file_are_named_at_once(tmp_path):
    files = {file: content for file, content, _ in ERRORS}
    files["rules.toml"] = "castle_towers = 0\n[timers]\npick_ms = 0\nchoice_ms = 0"

    faults = [fault for fault in all_faults(write_pack(tmp_path, files)) if not fault.is_warning]

    assert {fault.file for fault in faults} == set(files)
    assert [fault.file for fault in faults].count("rules.toml") == 3


def test_the_built_in_pack_passes_the_checks_of_any_other(tmp_path):
    assert all_faults(shutil.copytree(BUILT_IN, tmp_path / "copy")) == []


def test_each_missing_translation_is_named_and_so_is_a_packs_own_text(tmp_path):
    files = {
        "pack.toml": 'languages = ["hu", "en", "en-GB"]',
        "words/hu.json": {
            "play": "Játék",
            "back": "",
            "close": None,
            "save": "[translate] Save",
            "category.chess": "Chess",
        },
    }

    faults = all_faults(write_pack(tmp_path, files))

    missing = {(fault.file, fault.key) for fault in faults if fault.problem == "is not translated"}
    assert {
        ("words/hu.json", key) for key in ("back", "close", "save", "item.timber.name", "map.romania.1")
    } < missing
    assert ("words/hu.json", "play") not in missing
    assert {key for file, key in missing if file != "words/hu.json"} == {"category.chess"}
    assert {"guest_names/hu.toml", "forbidden_words/hu.txt", "option_phrases/hu.toml"} < {
        fault.file for fault in faults
    }


@pytest.mark.parametrize("target", ["../secret.txt", "..", ".env", "static"])
def test_a_link_out_of_the_pack_or_in_a_circle_is_not_followed(tmp_path, target):
    (tmp_path / "secret.txt").write_text("secret")
    folder = write_pack(tmp_path / "pack", {"static/a.txt": "a", ".env": "secret"})
    (folder / "static/link").symlink_to(folder / target)

    with pytest.raises(PackError, match="static/link: is a link"):
        load_pack(folder)


def test_a_pipe_a_dead_link_and_too_many_files_are_refused(tmp_path):
    write_pack(tmp_path, {f"static/z{number}.txt": "" for number in range(MAX_FILES)})
    os.mkfifo(tmp_path / "static/pipe")
    (tmp_path / "static/dead").symlink_to("nowhere")

    dead, pipe, too_many = named(tmp_path)

    assert dead.startswith("static/dead: cannot be read")
    assert pipe == "static/pipe: is not an ordinary file"
    assert f"a pack holds at most {MAX_FILES} files" in too_many


def test_what_editors_and_drawing_programs_leave_behind_is_no_fault(tmp_path):
    drawing = svg('<defs><linearGradient id="a"/></defs><use x:href="#a" style="fill:url( \'#a\')"/>')
    files = {
        "pack.toml": '\ufeffname = "Vár"\r\n',
        "logo.svg": f'<?xml version="1.0"?>\n<!-- Generator -->\n<!DOCTYPE svg PUBLIC "a" "svg11.dtd">{drawing}',
        "words/EN.json": '\ufeff{"play": "Go"}\r\n',
        "README.md": "",
        "questions.csv": bytes(2 * MAX_FILE_BYTES),
        **dict.fromkeys([".git/config", "static/.DS_Store", "static/Thumbs.db", "words/en.json~"], ""),
    }

    assert all_faults(write_pack(tmp_path, files)) == []
    pack = load_pack(tmp_path)
    assert (pack.name, pack.words.text("play", "en"), pack.static_files) == ("Vár", "Go", {})
