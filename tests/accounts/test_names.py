import json
from pathlib import Path

import pytest

from quizkeep.api.common.v1.reason_pb2 import REASON_NAME_INVALID, REASON_NAME_NOT_ALLOWED
from quizkeep.pack import load_pack
from quizkeep.refusals import Refused
from quizkeep_accounts import readable_codes
from quizkeep_accounts.social.names import Names, search_key
from quizkeep_accounts.social.word_list import WordList

STARTER = Names(load_pack(), WordList.load(load_pack()))


def refusal_of(name, names=STARTER):
    with pytest.raises(Refused) as caught:
        names.checked(name)
    return caught.value.reason


@pytest.mark.parametrize(
    "name",
    [
        *("Ștefan", "Мария", "明", "علی\u200cرضا", "प्रिया", "ကျော်", "Nguyễn", "O'Neil-2"),
        *("Ana 👩\u200d🚀", "<b>Bo</b>", "Ana \U0001fae9", "Bo \U0001fc00"),
    ],
)
def test_a_name_may_be_in_any_script(name):
    assert STARTER.checked(name) == name


def test_a_name_is_stored_composed_and_with_single_spaces():
    assert STARTER.checked("  Rene\u0301 \t\n Dupont ") == "René Dupont"


@pytest.mark.parametrize(
    "name",
    [
        *("", "  ", "x" * 25, "a\x00b", "ab\u202ecd", "a\u200bb", "\u3164\u3164", "..."),
        *("Z" + "\u0336" * 9, "\u200d", "a\U000e0080b", "a\U0001fffe"),
    ],
)
def test_a_name_that_cannot_be_read_is_refused(name):
    assert refusal_of(name) == REASON_NAME_INVALID


@pytest.mark.parametrize(
    "name",
    [
        *("ADMIN", "the admin", "TheAdmin", "aDmIn", "admin42", "4dm1n", "4dm1n42", "аdmin"),
        *("ádmïn", "ａｄｍｉｎ", "aaadmiiin", "a.d.m.i.n", "Mr a d m i n", "ad min", "ad\u200dmin"),
        *("xxquizkeepxx", "Модератор", "MOДEPATOP", "curvă"),
    ],
)
def test_a_listed_word_is_seen_through_its_disguises(name):
    assert refusal_of(name) == REASON_NAME_NOT_ALLOWED


@pytest.mark.parametrize(
    "name", ["Badminton", "Scunthorpe", "Bass Hit", "Nazir", "Nigeria", "Popular", "Барсука"]
)
def test_an_innocent_name_that_holds_a_listed_words_letters_is_allowed(name):
    assert STARTER.checked(name) == name


@pytest.mark.parametrize(
    "name",
    [
        *("Nazli Orvan", "NAZLI", "Nazlı", "Mule Deer", "MULE", "Ana Puia", "Boot", "Botond"),
        *("Bot Hunter", "Baron"),
    ],
)
def test_an_innocent_name_that_is_nearly_a_forbidden_one_is_allowed(name):
    assert STARTER.checked(name) == name


@pytest.mark.parametrize(
    "name",
    [
        *("nazi", "NAZI", "Nazl", "nazls", "naz1", "naz!", "Naziii", "n a z l", "muie", "MUlE"),
        *("mu1e", "PuIa", "pu1a", "shlt", "admln", "TheAdmln", "bltch", "nlgger", "nliigger"),
        *("HitIer", "hltler", "h1t1er", "assho1e", "qulzkeep"),
    ],
)
def test_an_i_and_an_l_do_not_disguise_each_other(name):
    assert refusal_of(name) == REASON_NAME_NOT_ALLOWED


def test_no_player_takes_a_name_that_the_game_gives_to_bots_or_erased_players():
    names = {
        text
        for path in (Path(__file__).parents[2] / "src/quizkeep/pack/builtin/words").glob("*.json")
        for key, text in json.loads(path.read_text(encoding="utf-8")).items()
        if key.partition(".")[0] in ("bot", "erasedPlayer")
    }

    assert {"Bot", "Former player", "Сэр Винтик"} < names
    assert {refusal_of(name, Names(load_pack(), WordList([]))) for name in names} == {REASON_NAME_NOT_ALLOWED}


@pytest.mark.parametrize(
    "name",
    [
        *("BOT", "B0t", "Bo7", "b.o.t", "Bоt", "Bot 2", "B0t #13", "[Bot]", "Бoт", "FormerPIayer"),
        *("Fost jucator", "S1r C0g"),
    ],
)
def test_a_reserved_name_is_seen_through_its_disguises(name):
    assert refusal_of(name) == REASON_NAME_NOT_ALLOWED


def test_an_operators_list_replaces_the_starter_list(tmp_path):
    (tmp_path / "words.txt").write_text("\ufeffturnip*  # and its kin\n\n*\n777\nbad egg\n", encoding="utf-8")
    names = Names(load_pack(), WordList.load(load_pack(), tmp_path / "words.txt"))

    assert {refusal_of(name, names) for name in ("Turnips", "Ann777", "Bad Egg")} == {REASON_NAME_NOT_ALLOWED}
    assert [names.checked(name) for name in ("Admin", "Ann 77", "Egg")] == ["Admin", "Ann 77", "Egg"]


@pytest.mark.parametrize("language", ["en", "ro", "ru-RU", "ja"])
def test_a_generated_name_is_one_that_a_player_could_choose(language):
    names = Names(load_pack(), WordList(["otter", "lup", "волк"]))

    generated = {names.generate(language) for _ in range(200)}

    assert len(generated) > 150
    assert {names.checked(name) for name in generated} == generated


def test_staff_need_neither_case_nor_accents_to_find_a_name():
    assert search_key("ȘTEFAN  cel Mare") == search_key("stefan cel mare")


def test_a_code_survives_being_read_aloud():
    assert readable_codes.for_display("10ABCDEF") == "10AB-CDEF"
    assert readable_codes.from_input(" lo ab–cdef ") == "10ABCDEF"
