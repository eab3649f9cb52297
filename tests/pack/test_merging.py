"""What a pack leaves out comes from the built-in one, and the settings that name files win over both."""

import json

import pytest

from quizkeep.game.rulebook import load_settings, map_files
from quizkeep.pack import load_pack
from quizkeep.runtime.settings import RulesSettings
from quizkeep_accounts.social.names import Names
from quizkeep_accounts.social.word_list import WordList
from quizkeep_progression.data_files import load_config
from tests.support.packs import write_pack
from tests.support.refusals import refused

ELDERMERE = json.loads((map_files._PACKAGED / "eldermere.json").read_text())


def test_a_text_is_found_in_the_region_then_the_base_then_the_fallback_then_the_built_in_fallback(tmp_path):
    files = {
        "pack.toml": 'name = "Vár"\nlanguages = ["hu", "pt_BR", "ro"]',
        "words/pt-BR.json": {"play": "Jogar em {game}"},
        "words/pt.json": {"play": "Brincar", "back": "Voltar"},
        "words/hu.json": {"back": "Vissza", "save": "Mentés", "language.name": "Magyar"},
        "words/ro.json": {"back": "Îndărăt"},
    }
    words = load_pack(write_pack(tmp_path, files)).words

    found = [words.text(key, "pt-br") for key in ("play", "back", "save", "close")]

    assert found == ["Jogar em Vár", "Voltar", "Mentés", "Close"]
    assert [words.text(key, "ro") for key in ("back", "save")] == ["Îndărăt", "Salvează"]
    assert words.complete("pt-br")["language.name"] == "pt-br"


@pytest.mark.parametrize(
    ("asked", "played"), [("hu", "hu"), ("hu-ro", "hu-ro"), ("pt", "pt-br"), ("pt-pt", "pt-br"), ("en", "hu")]
)
def test_a_language_that_the_pack_lacks_is_played_as_its_nearest(tmp_path, asked, played):
    languages = load_pack(write_pack(tmp_path, {"pack.toml": 'languages = ["hu", "pt-BR"]'})).languages

    assert languages.played(asked) == played


def test_any_language_of_the_bank_is_played_unless_a_pack_lists_its_languages(tmp_path):
    assert load_pack().languages.played("de") == "de"
    assert load_pack(write_pack(tmp_path, {"pack.toml": 'name = "A"'})).languages.played("de") == "de"


def test_the_rules_file_wins_over_the_pack_key_by_key(tmp_path):
    pack = write_pack(tmp_path / "pack", {"rules.toml": "castle_towers = 2\ncastle_worth = 500"})
    (tmp_path / "rules.toml").write_text("castle_worth = 700")

    rules = RulesSettings.model_construct(pack_dir=pack, rules_file=tmp_path / "rules.toml").load_rules()

    assert (rules.castle_towers, rules.castle_worth, rules.timers) == (2, 700, load_settings().timers)


def test_only_the_listed_maps_are_in_play_and_those_of_the_maps_setting(tmp_path):
    files = {
        "pack.toml": 'languages = ["hu"]\nmaps = ["romania"]',
        "words/hu.json": {"map.romania": "Románia", "map.romania.4": "Kolozs"},
    }
    pack = write_pack(tmp_path / "pack", files)
    (tmp_path / "isle.json").write_text(json.dumps(ELDERMERE | {"id": "isle"}))

    maps = RulesSettings.model_construct(pack_dir=pack, maps_dir=tmp_path).load_maps()

    assert list(maps) == ["romania", "isle"]
    assert maps["romania"].names["hu"] == "Románia"
    assert [land.names["hu"] for land in maps["romania"].lands[3:5]] == ["Kolozs", "Mureș"]


@pytest.mark.parametrize("name", ["Hawai'i", "{Isle}", "L'{a}'' }{", "#1"])
def test_a_maps_name_is_no_message(tmp_path, name):
    board = ELDERMERE | {"names": {"en": name}}

    assert (
        load_pack(write_pack(tmp_path, {"maps/eldermere.json": board})).maps["eldermere"].names["en"] == name
    )


def test_the_economy_is_changed_key_by_key_and_needs_texts_only_in_the_packs_languages(tmp_path):
    files = {
        "pack.toml": 'languages = ["hu"]',
        "economy/economy.toml": "lives.stock = 7",
        "economy/shop.toml": 'timber.price = 5\ngolden.enabled = false\n[marble]\nkind = "castle"\nprice = 9\n'
        'colour = "#ffffff"',
        "words/hu.json": {"item.marble.name": "Márvány", "item.marble.description": "Fehér"},
    }

    config = load_config(pack=load_pack(write_pack(tmp_path, files)))

    assert (config.economy.lives.stock, config.economy.lives.max_stock) == (7, 10)
    assert (config.shop["timber"].price, config.shop["timber"].names["hu"]) == (5, "Timber fort")
    assert config.shop["marble"].names == {"hu": "Márvány", "en": "Márvány"}
    assert "golden" not in config.shop


def test_an_operators_data_file_replaces_the_packs_and_keeps_its_own_texts(tmp_path):
    pack = write_pack(tmp_path / "pack", {"economy/shop.toml": "refill.price = 1"})
    texts = '{en = "Tea {1}", ru = "Чай", ro = "Ceai", de = "Tee"}'
    (tmp_path / "shop.toml").write_text(
        f'[refill]\nkind = "refill"\nprice = 2\nnames = {texts}\ndescriptions = {texts}'
    )

    [item] = load_config(tmp_path, load_pack(pack)).shop.values()

    assert (item.price, item.names) == (2, {"en": "Tea {1}", "ru": "Чай", "ro": "Ceai", "de": "Tee"})


def test_names_follow_the_packs_languages(tmp_path):
    files = {
        "pack.toml": 'name = "Várvívó"\nlanguages = ["hu"]',
        "words/hu.json": {"bot.0": "Csavar lovag"},
        "guest_names/hu.toml": 'pattern = "{adjective} {noun}"\nadjectives = ["Bátor"]\nnouns = ["Borz"]',
        "forbidden_words/hu.txt": "répa*",
    }
    pack = load_pack(write_pack(tmp_path, files))
    names = Names(pack, WordList.load(pack))

    assert {names.generate(language) for language in ("hu", "hu-ro", "ru")} == {"Bátor Borz"}
    assert names.checked("Pula") == "Pula"  # Only the Romanian list has it.
    for name in ("Répás", "Admin", "Csavar Lovag", "Varvivo"):
        with refused("NAME_NOT_ALLOWED"):
            names.checked(name)


def test_a_folder_as_kubernetes_mounts_a_config_map_is_read(tmp_path):
    write_pack(tmp_path / "..2027_01_01", {"pack.toml": 'name = "Vár"', "words/en.json": {"play": "Go"}})
    (tmp_path / "..data").symlink_to("..2027_01_01")
    for name in ("pack.toml", "words"):
        (tmp_path / name).symlink_to(f"..data/{name}")

    pack = load_pack(tmp_path)

    assert (pack.name, pack.words.text("play", "en")) == ("Vár", "Go")
