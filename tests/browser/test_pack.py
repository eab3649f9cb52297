"""How the pages follow a pack: its languages, their directions and their faults."""

import json
import re

import pytest
from playwright.async_api import expect

from quizkeep.api.common.v1.access_pb2 import ROLE_EDITOR
from quizkeep.pack import load_pack
from tests.browser.console_page import open_console
from tests.browser.game_page import GamePage, rival
from tests.support.stack import LONG_TIMERS, Stack

NAME = "The Great Quiz of the Seven Lands"
MANIFEST = f"""
name = "{NAME}"
languages = ["he", "en", "en-GB"]
fallback_language = "en"
"""
WORDS = {
    "en-GB": {"language.name": "British English", "play": "Have a go"},
    "en": {"coins": "{n, plural, one {# ducat} other {# ducats}}", "tagline": "<b>{game}</b> awaits."},
    "he": {
        "language.name": "עברית",
        "tagline": "ענו על שאלות. כבשו ארצות.",
        "play": "לשחק",
        "home.title": "בחרו קרב",
        "nav.home": "בית",
        "nav.shop": "חנות",
        "nav.history": "היסטוריה",
        "quests": "המשימות של היום",
        "level": "שלב {n, number}",
        "mode.ONE_ON_ONE": "אחד על אחד",
        "category.science": "מדע",
        "phase.WAR": "מלחמה",
        "story.attack": "{name} תוקף את {land}.",
        "story.right": "התשובה הנכונה: {answer}.",
        "welcome.name": "השם שלך",
        "welcome.look": "קודם להסתכל",
        "origin.ROOM": "עם חברים",
        "room.confirm": "אפשר להתחיל",
        "ask.repair": "לתקן את הטירה",
        "result.replay": "שידור חוזר",
        "replay.next": "צעד קדימה",
        "pad.submit": "לענות",
    },
}


@pytest.fixture(scope="module")
def pack_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    (folder / "pack.toml").write_text(MANIFEST)
    (folder / "words").mkdir()
    for language, words in WORDS.items():
        (folder / f"words/{language}.json").write_text(json.dumps(words))
    return folder


@pytest.fixture(scope="module")
def pack_stack(new_stack_folder, pack_folder, tmp_path_factory):
    """A stack that has the pack, and enough questions in Hebrew for a match."""
    sums = [f"כמה זה {n} ועוד 1?,,,,,{n + 1}" for n in range(30)]
    options = [f"איזה מספר בא אחרי {n}?,{n + 1},{n + 2},{n + 3},אף אחד,A" for n in range(30)]
    questions = tmp_path_factory.mktemp("questions") / "hebrew.csv"
    questions.write_text("\n".join(["Question,A,B,C,D,Answer", *sums, *options]), "utf-8")
    with Stack(new_stack_folder(), "--pack", str(pack_folder), **LONG_TIMERS) as stack:
        stack.run("questions", "import", str(questions), "--language", "he", "--category", "science")
        yield stack


@pytest.fixture
def open_game(pack_stack, pack_folder, new_tab):
    """A `GamePage` whose browser prefers `locale`, and which the test expects to be in `language`."""
    words = load_pack(pack_folder).words

    async def open_page(locale, language, **options):
        game = await new_tab(pack_stack.url, kind=GamePage, locale=locale, **options)
        game.messages = words.complete(language)
        return game

    return open_page


async def from_the_left(locator):
    """Return the positions in the document of the elements, in the order in which they stand from the left."""
    await locator.first.wait_for()
    lefts = await locator.evaluate_all("all => all.map((each) => each.getBoundingClientRect().left)")
    return sorted(range(len(lefts)), key=lefts.__getitem__)


@pytest.mark.parametrize(
    ("locale", "language", "play"),
    [("en-GB", "en-gb", "Have a go"), ("en-AU", "en", "Play"), ("he-IL", "he", "לשחק"), ("ru", "en", "Play")],
)
async def test_a_browser_gets_its_region_or_its_base_language_or_the_fallback(
    open_game, locale, language, play
):
    game = await open_game(locale, language)
    await game.go("/")

    await expect(game.button(play)).to_be_visible()
    await expect(game.page.locator("html")).to_have_attribute("lang", language)
    await expect(game.page.get_by_role("radio")).to_have_count(3)


async def test_one_message_renames_the_coin_and_a_long_name_fits(open_game):
    game = await open_game("en", "en")
    await game.go("/")
    await game.sees(f"<b>{NAME}</b> awaits.")
    await game.check_screen("long-name")
    await game.enter()
    await game.tap("chest.open")
    await game.sees("ducats!")
    await game.tap("nav.shop")

    await expect(game.button("Buy for 800 ducats")).to_be_visible()
    await expect(game.page).to_have_title(f"Shop · {NAME}")


async def test_hebrew_is_laid_out_from_the_right_but_numbers_and_the_map_are_not(
    pack_stack, open_game, run_in_background
):
    game = await open_game("he", "he")
    page = game.page
    await game.enter("Dana!")
    assert await from_the_left(page.locator("nav a")) == [4, 3, 2, 1, 0]
    await game.sees("\u2066Have a room code?\u2069")  # An untranslated text keeps its own direction.
    await game.check_screen("rtl-home")
    link = await game.open_room("ONE_ON_ONE")
    await expect(page.locator(".room-code bdi")).to_have_css("direction", "ltr")
    await game.check_screen("rtl-room")
    # The rival must read Hebrew too, since no question exists in both languages.
    run_in_background(rival(pack_stack.url, link, language="he"))
    await game.tap("room.confirm")

    await game.play_until("pad")
    assert await from_the_left(page.locator(".seats > li")) == [1, 0]
    assert await from_the_left(
        page.locator(".pad .button:not(.gold)").filter(has_text=re.compile("[123]"))
    ) == [0, 1, 2]
    await expect(page.locator(".board")).to_have_css("direction", "ltr")
    await game.check_screen("rtl-pad")
    await game.play_until("options")
    assert await from_the_left(page.locator(".option").first.locator("kbd, .text")) == [1, 0]
    await game.check_screen("rtl-options")
    await game.play_to_the_end()
    await game.check_screen("rtl-result")

    await game.tap("result.replay")
    await expect(page.locator(".icon-next")).to_have_css("scale", "-1 1")
    while not await page.locator(".number-line").count():
        await game.tap("replay.next")
    await expect(page.locator(".lane").first).to_have_css("direction", "ltr")
    await game.check_screen("rtl-number-line")

    await game.go("/#/settings")
    await game.check_screen("rtl-settings")
    await page.get_by_role("radio", name="British English").check()
    await game.sees("Profile")
    assert await from_the_left(page.locator("nav a")) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("file", ["pack.json", "words/he.json"])
async def test_a_page_that_cannot_load_the_pack_says_so_and_starts_when_it_can(open_game, file):
    game = await open_game("he", "he")
    await game.page.route(f"**/pack/{file}", lambda route: route.abort())
    await game.go("/")
    await expect(game.page.get_by_role("alert")).to_have_text("No connection. Trying again…")
    await game.check_screen("unreachable")

    await game.page.unroute_all()

    await game.sees_message("tagline")
    await expect(game.page.get_by_role("alert")).to_have_count(0)
    game.ignore_network_errors()


async def test_a_language_that_cannot_be_loaded_is_not_chosen(open_game):
    game = await open_game("en", "en")
    await game.page.route("**/pack/words/he.json", lambda route: route.abort())
    await game.go("/")

    await game.page.get_by_role("radio", name="עברית").click()

    await game.sees_message("refusal.TRY_AGAIN")
    await expect(game.page.get_by_role("radio", name="English", exact=True)).to_be_checked()
    await expect(game.page.locator("html")).to_have_attribute("dir", "ltr")
    game.ignore_network_errors()


async def test_a_faulty_message_is_shown_as_written_and_the_screen_still_works(open_game):
    game = await open_game("en", "en")
    faulty = game.messages | {"tagline": "Unclosed {game", "welcome.account": "Unknown {argument}"}
    await game.page.route("**/pack/words/en.json", lambda route: route.fulfill(json=faulty))
    await game.go("/")

    await game.sees("Unclosed {game")
    await game.press("Unknown {argument}")
    await game.sees_message("signIn.forgot")


async def test_the_console_has_fields_filters_and_categories_for_the_packs_languages(pack_stack, new_tab):
    console = await open_console(new_tab, pack_stack, ROLE_EDITOR, "Vera", locale="he")
    page = console.page
    await console.go("/console/#/questions/new")
    await expect(page.locator(".wordings legend")).to_have_text(["Hebrew", "English", "British English"])
    await expect(page.get_by_label("The question in Hebrew")).to_have_css("direction", "rtl")
    await expect(page.get_by_label("The question in English")).to_have_css("direction", "ltr")

    await console.go("/console/#/questions/bank")
    await console.choose("Not yet in a language", "Not yet in English")
    await page.get_by_role("combobox", name="In a language", exact=True).select_option(label="In Hebrew")
    await console.press("Find")

    await expect(page.locator("tbody tr").first.locator("td").nth(2)).to_have_text("מדע")
    await console.check_screen("rtl-bank")
    await page.locator("tbody a").first.click()
    await console.sees("Version 1")
    await console.check_screen("rtl-question")
