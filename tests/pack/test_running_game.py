"""A whole stack whose pack has only Hungarian, with an imported Hungarian bank."""

import json
import re

import httpx
import pytest

from quizkeep.game.replay.record import MatchRecord
from quizkeep.gateway.static_pages import PAGES
from quizkeep.ops.packs import all_faults
from tests.accounts.callers import Caller
from tests.accounts.mailbox import Mailbox
from tests.support.packs import write_pack
from tests.support.stack import LONG_TIMERS, Stack, eventually

NAME = 'Vár & <Vívó>, "Kft."'
FILES = {
    "pack.toml": f"name = '{NAME}'\n"
    'languages = ["hu"]\nmaps = ["romania"]\nlinks.terms = "/terms"\ncolours.accent = "#FC8"',
    "words/hu.json": {
        "language.name": "Magyar",
        "play": "Játék",
        "mail.reset.subject": "{game}: új jelszó",
        "mail.reset.body": "Nyisd meg: {link}",
    },
    "guest_names/hu.toml": 'adjectives = ["Bátor"]\nnouns = ["Borz"]',
    "rules.toml": "castle_worth = 777",
    "castles/timber.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
    "static/terms/index.html": "<h1>Feltételek</h1>",
    "static/.well-known/apple-app-site-association": "{}",
}


@pytest.fixture(scope="module")
def mailbox():
    mailbox = Mailbox()
    yield mailbox
    mailbox.stop()


@pytest.fixture(scope="module")
def stack(new_stack_folder, tmp_path_factory, mailbox):
    pack = write_pack(tmp_path_factory.mktemp("pack"), FILES)
    with Stack(new_stack_folder(), "--pack", pack, QUIZKEEP_SMTP_URL=mailbox.url, **LONG_TIMERS) as stack:
        stack.pack = pack
        yield stack


def get(stack, path):
    return httpx.get(stack.url + path, trust_env=False)


def test_the_gateway_serves_the_merged_pack(stack):
    manifest, words = get(stack, "/pack/pack.json").json(), get(stack, "/pack/words/hu.json").json()

    assert (manifest["name"], manifest["languages"]) == (NAME, [{"tag": "hu", "name": "Magyar"}])
    assert (words["play"], words["back"]) == ("Játék", "Back")
    assert "mail.reset.body" not in words
    assert get(stack, "/pack/words/en.json").status_code == 404
    assert get(stack, manifest["castles"]["timber"]).text == FILES["castles/timber.svg"]
    assert "--accent: #ffcc88;" in get(stack, "/pack/theme.css").text
    assert "quizkeep" not in json.dumps([manifest, words]).lower()


def test_the_first_page_has_the_games_name_as_text(stack):
    page = get(stack, "/").text

    assert "<title>Vár &amp; &lt;Vívó&gt;, &quot;Kft.&quot;</title>" in page
    assert '<html lang="hu"' in page
    assert "quizkeep" not in page.lower()


def test_the_game_and_the_console_have_the_packs_icon(stack):
    game, console = (
        re.findall('rel="icon" href="(.*?)"', get(stack, page).text) for page in ("/", "/console/")
    )

    assert game == console
    assert console[0].startswith("/pack/assets/")


def test_a_wrong_address_leads_a_browser_to_the_game_and_is_refused_to_a_program(stack):
    def browse(path):
        return httpx.get(stack.url + path, headers={"accept": "text/html,*/*;q=0.8"}, trust_env=False)

    page = browse("/room/1234567")

    assert (page.status_code, page.headers["location"]) == (307, "/")
    assert {browse(path).status_code for path in ("/", "/terms", "/healthz")} == {200}
    for refusal in get(stack, "/room/1234567"), browse("/v1/nothing"):
        assert refusal.json()["details"][0]["reason"] == "UNKNOWN_CALL"


def test_static_files_are_served_and_may_run_no_script(stack):
    terms = get(stack, "/terms")

    assert terms.text == "<h1>Feltételek</h1>"
    assert terms.headers["content-security-policy"].startswith("default-src 'none';")
    assert "script-src" not in terms.headers["content-security-policy"]
    assert get(stack, "/.well-known/apple-app-site-association").headers["content-type"] == "application/json"
    assert get(stack, "/pack.toml").status_code == 404


def test_no_static_file_can_take_the_address_of_a_built_page(tmp_path):
    files = [file.relative_to(PAGES).as_posix() for file in PAGES.rglob("*") if file.is_file()]
    static = {f"static/{name.removeprefix('game/')}": "" for name in files}

    faults = all_faults(write_pack(tmp_path, static))

    assert {fault.file for fault in faults if "would hide" in fault.problem} == set(static)


def test_clients_that_ask_for_english_play_the_hungarian_bank_on_the_packs_map_and_rules(stack, tmp_path):
    assert "A deck in hu needs" in stack.run("autoplay", check=False).stderr
    rows = [f"{n}. kérdés?,igen {n},nem,talán,soha,A,c{n % 8}" for n in range(60)]
    rows += [f"Mennyi {n} meg egy?,,,,,{n + 1},c{n % 8}" for n in range(60)]
    (tmp_path / "bank.csv").write_text("\n".join(["question,a,b,c,d,answer,category", *rows]))
    stack.run("questions", "import", tmp_path / "bank.csv", "--language", "hu")

    match_id = stack.json("autoplay")["match_id"]

    stack.run("replay", match_id, "--verify", "--export", tmp_path / "match.json")
    setup = MatchRecord.read(tmp_path / "match.json").entries()[0].events[0].opened.setup
    assert (setup.map.id, setup.settings.castle_worth) == ("romania", 777)
    assert {seat.language for seat in setup.seats} == {"hu"}
    assert setup.deck.numeric[0].wordings["hu"].text.endswith("meg egy?")


async def test_a_player_of_another_language_gets_the_packs_name_and_mail(stack, mailbox):
    player = await Caller(stack).registered(language="ru")
    await Caller(stack).RequestPasswordReset(email=player.email)

    [mail] = await eventually(lambda: mailbox.mail_to(player.email))

    assert (await player.account()).name.startswith("Bátor Borz ")
    assert (mail["From"].addresses[0].display_name, mail["Subject"]) == (NAME, f"{NAME}: új jelszó")
    assert mail.get_content().startswith(f"Nyisd meg: {stack.url}/#/reset/")
    assert "quizkeep" not in mail.as_string().lower()


async def test_a_service_starts_again_while_the_packs_folder_has_a_fault(stack):
    write_pack(stack.pack, {"pack.toml": "half an edit"})

    stack.kill("accounts")

    async def a_guest_can_sign_in():
        request = {"device_secret": "a" * 32}
        async with httpx.AsyncClient(trust_env=False) as http:
            return (await http.post(f"{stack.url}/v1/sessions:guest", json=request)).is_success

    await eventually(a_guest_can_sign_in)
