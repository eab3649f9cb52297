"""The Hungarian pack of `examples/`, played as it is."""

import re

import pytest
from playwright.async_api import expect

from quizkeep.pack import load_pack
from tests.browser.game_page import MESSAGES, GamePage, rival
from tests.browser.tab import ROOT
from tests.support.stack import LONG_TIMERS, Stack

FOLDER = ROOT / "examples/pack"
RIVAL = "Öreg harcos"

_READ_TEXTS = """() => [
    document.title,
    document.querySelector("meta[name=description]").content,
    document.body.innerText,
    ...[...document.querySelectorAll("[aria-label], [title], [placeholder]")].flatMap((each) =>
        ["aria-label", "title", "placeholder"].map((name) => each.getAttribute(name) ?? "")),
].join(" ")"""
_MONTHS = "jan febr márc ápr máj jún júl aug szept okt nov dec"


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


def untranslated(pack):
    return MESSAGES["en"].keys() - pack.words.translated("hu").keys()


def allowed_words(pack):
    """Return the words of the pack's own texts, and of messages that are newer than its translation."""
    messages = pack.words.complete("hu").values()
    files = [FOLDER / "questions.csv", *FOLDER.glob("maps/*.json"), *FOLDER.glob("*/hu.t*")]
    return words_in(" ".join([pack.name, _MONTHS, *messages, *(file.read_text("utf-8") for file in files)]))


class HungarianPage(GamePage):
    def __init__(self, page, origin):
        super().__init__(page, origin)
        pack = load_pack(FOLDER)
        self.messages, self.allowed = pack.words.complete("hu"), allowed_words(pack)

    async def check_screen(self, name):
        """Also check that every word, seen or only read aloud, comes from the pack."""
        await expect(self.page.get_by_text(self.messages["loading"])).to_have_count(0)
        shown = words_in(await self.page.evaluate(_READ_TEXTS))
        assert shown - self.allowed == set(), f"on the screen {name}"
        assert shown.isdisjoint({"quizkeep", "keli"}), f"on the screen {name}"
        await super().check_screen(f"hu-{name}")

    async def visit(self, *keys):
        """Press each of these buttons, and check the screen that it opens."""
        for key in keys:
            await self.tap(key)
            await self.sees_message(key)
            await self.check_screen(key)


@pytest.fixture(scope="module")
def hungarian_stack(new_stack_folder):
    with Stack(new_stack_folder(), "--pack", str(FOLDER), **LONG_TIMERS) as stack:
        stack.run("questions", "import", str(FOLDER / "questions.csv"), "--language", "hu")
        yield stack


@pytest.fixture
async def game(hungarian_stack, new_tab):
    """A page whose browser prefers English, which the pack does not offer."""
    return await new_tab(hungarian_stack.url, kind=HungarianPage, locale="en-US")


def test_the_translation_has_not_fallen_far_behind():
    """A new message need not be translated at once. If this fails, add the listed keys to words/hu.json."""
    missing = untranslated(load_pack(FOLDER))

    assert len(missing) < len(MESSAGES["en"]) / 4, sorted(missing)


async def test_the_screens_between_matches_have_only_the_packs_words_pictures_and_colours(game):
    page = game.page
    await game.go("/#/reset/1")
    await game.sees_message("account.newPassword")
    await game.check_screen("reset")
    await game.tap("back")
    await game.sees_message("tagline")
    await game.check_screen("welcome")
    await expect(page).to_have_title("Tulipánvár")
    await expect(page.locator("button.gold")).to_have_css("background-color", "rgb(255, 157, 92)")
    await expect_file(game, page.locator(".logo"), "src", "logo.svg")
    await expect_file(game, page.locator("link[rel=icon]"), "href", "logo.svg")
    await expect_file(game, game.button(game.messages["link.terms"]), "href", "static/feltetelek.html")
    await game.tap("guide")
    await game.sees_message("guide.duel")
    await game.check_screen("guide")
    await expect_file(game, page.locator(".example .board image").first, "href", "castles/plain.svg")
    await game.tap("close")
    await game.tap("welcome.account")
    await game.sees_message("signIn.forgot")
    await game.check_screen("sign-in")
    await game.visit("signIn.forgot", "signIn.recover")

    await game.enter()
    await game.tap("chest.open")
    await game.sees(re.compile(r"\d+ tallér volt benne"))
    await game.check_screen("home")
    await expect_file(game, page.locator(".balance img"), "src", "coin.svg")
    await expect_file(game, page.locator(".profile image").first, "href", "castles/plain.svg")
    for dialog in ("origin.PRACTICE", "home.haveCode"):
        await game.visit(dialog)
        await game.tap("close")
    await game.visit("nav.awards", "nav.friends", "nav.shop", "nav.settings")
    await expect_file(game, game.button(game.messages["link.privacy"]), "href", "static/adatvedelem.html")
    async with page.expect_download() as download:
        await game.tap("account.export")
    assert (await download.value).suggested_filename == "Tulipánvár.json"
    await game.visit("account.erase")
    await game.tap("close")
    await page.get_by_label(game.messages["settings.humansOnly"]).check()  # So that no match starts.
    await game.tap("nav.home")
    await game.tap("play")
    await game.sees_message("queue.humans")
    await game.check_screen("queue")
    await game.tap("cancel")
    await game.sees_message("quests")
    await game.go("/#/room/1234567")
    await game.sees_message("refusal.ROOM_NOT_FOUND")
    await game.check_screen("refusal")


async def test_a_match_is_played_in_hungarian_on_the_map_of_hungary(hungarian_stack, game, run_in_background):
    await game.enter()
    link = await game.open_room("ONE_ON_ONE")
    await game.check_screen("room")
    run_in_background(rival(hungarian_stack.url, link, RIVAL, language="hu"))
    await game.tap("room.confirm")

    for kind in ("pad", "targets", "options"):
        await game.play_until(kind)
        await game.check_screen(kind)
    await expect(game.page.get_by_role("img", name=re.compile("^Baranya:"))).to_be_visible()
    await game.play_to_the_end()

    await game.sees_message("cause.FIRST_MATCH")
    await game.check_screen("result")
    for dialog in ("report.question", "dispute"):
        await game.visit(dialog)
        await game.tap("close")
    await game.tap("result.replay")
    await game.tap("replay.next")
    await game.check_screen("replay")
    await game.go("/#/")
    await game.visit("nav.ranks", "nav.history")


async def expect_file(game, element, attribute, name):
    """Check that an element's address serves this file of the pack."""
    response = await game.page.request.get(game.origin + await element.get_attribute(attribute))
    assert await response.body() == (FOLDER / name).read_bytes()


async def test_a_room_offers_only_the_packs_map_and_warns_that_its_small_categories_are_topped_up(game):
    await game.enter()
    await game.choose_mode("ONE_ON_ONE")
    await game.tap("home.customRoom")
    maps = game.page.get_by_role("combobox", name=game.messages["choices.map"]).get_by_role("option")
    await expect(maps).to_have_text([game.messages["choices.anyMap"], "Magyarország"])
    await game.page.get_by_role("checkbox").first.check()
    await game.check_screen("room-choices")
    await game.tap("room.open")

    await game.sees_message("choices.toppedUp")
    await game.check_screen("room-topped-up")
