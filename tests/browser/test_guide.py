"""The pages "How to play", and their switch for the tips."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from quizkeep.client import Player
from tests.browser.game_page import MESSAGES, rival
from tests.browser.players import beat
from tests.browser.tab import SMALLEST
from tests.support.packs import write_pack

MODES = ("SHORT", "ONE_ON_ONE", "CAMPAIGN", "LONG")


def guide(game):
    return game.page.get_by_role("dialog", name=game.messages["guide"])


def chapter(game, key):
    return guide(game).locator("section", has=game.page.get_by_role("heading", name=game.messages[key]))


@pytest.fixture
def start_match(stack, new_game_page, run_in_background):
    async def start(language="en", **options):
        game = await new_game_page(stack.url, language, viewport=SMALLEST)
        await game.enter()
        run_in_background(rival(stack.url, await game.open_room("ONE_ON_ONE"), **options))
        await game.tap("room.confirm")
        return game

    return start


@pytest.mark.parametrize("language", MESSAGES)
async def test_a_visitor_reads_each_mode_before_signing_in(stack, new_game_page, language):
    game = await new_game_page(stack.url, language, viewport=SMALLEST)
    await game.go("/")
    await game.sees_message("guide")
    assert not [file for file in game.calls if file.startswith("Guide")]

    await game.tap("guide")

    for mode in MODES:
        await guide(game).get_by_role("radio", name=game.messages[f"mode.{mode}"]).check()
        await expect(chapter(game, "guide.hints")).to_have_count(int(mode != "CAMPAIGN"))
        await expect(chapter(game, "guide.goal").locator(".castle")).to_have_count(2 + (mode != "ONE_ON_ONE"))
        await expect(chapter(game, "phase.WAR").locator("ol > li")).to_have_count(9 if mode == "LONG" else 6)
        await expect(guide(game)).not_to_contain_text(re.compile("[{}]"))
    assert await guide(game).evaluate("dialog => dialog.scrollWidth === dialog.clientWidth")
    await game.check_screen(f"guide-{language}")
    await game.page.keyboard.press("Escape")
    await expect(game.button(game.messages["guide"])).to_be_focused()
    assert game.calls["GetRules"] == 1


async def test_a_link_opens_a_mode_with_the_numbers_of_the_pack_and_the_rules_file(
    new_stack, new_game_page, tmp_path_factory
):
    rules = tmp_path_factory.mktemp("rules") / "rules.toml"
    rules.write_text("timers.choice_ms = 33_000\nlong.war_rounds = 12\nstandard.audience_hints = 0")
    files = {"pack.toml": 'name = "Keep"', "rules.toml": "castle_worth = 777\nstandard.repairs = 0"}
    stack = new_stack(
        "--pack", str(write_pack(tmp_path_factory.mktemp("pack"), files)), QUIZKEEP_RULES_FILE=str(rules)
    )
    game = await new_game_page(stack.url)

    await game.go("/#/how-to-play/long")

    for text in ("worth 777 points", "You have 33\N{NO-BREAK SPACE}s", "lasts 12 rounds", "50:50 takes away"):
        await expect(guide(game)).to_contain_text(text)
    await expect(guide(game)).not_to_contain_text(re.compile("Audience|repair"))


async def test_a_guide_that_cannot_be_loaded_says_so(stack, new_game_page):
    game = await new_game_page(stack.url)
    # The script is asked for twice, by a preload and by the import, and either may bring it.
    await game.page.route("**/assets/GuidePages-*.js", lambda route: route.abort())
    await game.go("/")

    await game.tap("guide")
    await game.sees_message("refusal.TRY_AGAIN")
    await game.page.unroute("**/assets/GuidePages-*.js")
    async with game.page.expect_event("load"):
        await game.tap("retry")
    await game.tap("guide")

    await game.sees_message("guide.duel")
    game.ignore_network_errors()


async def test_in_a_match_the_guide_closes_when_the_player_is_asked_to_move(start_match):
    is_reading = asyncio.Event()

    async def lose_the_first_question(match):
        await is_reading.wait()
        await match.move(await anext(match.prompts()), number=10**15)
        await match.until(lambda _: False)

    game = await start_match(play=lose_the_first_question)
    await game.move(await game.next_prompt())

    await game.tap("guide")
    await game.sees_message("guide.castle.byQuestion")
    await game.sees_message("guide.matchGoesOn")
    await game.check_screen("guide-in-match")
    is_reading.set()

    await expect(guide(game)).to_have_count(0)
    await expect(game.page.locator(".panel.asking h2")).to_be_focused()
    assert (len(game.match_sockets), game.calls["GetRules"]) == (1, 0)


async def test_tips_are_dismissed_for_good_until_the_guide_brings_them_back(start_match):
    game = await start_match()
    tip = game.page.get_by_role("note")

    await game.tap("tip.never")
    await game.page.reload()
    await game.next_prompt()
    await game.tap("guide")
    await expect(game.page.locator(".tip")).to_have_count(0)
    await game.page.get_by_label(game.messages["guide.showTips"]).check()
    await game.tap("close")

    await expect(tip).to_contain_text(game.messages["tip.estimate"])


async def test_a_player_who_has_played_gets_no_tips_on_another_device(stack, new_game_page):
    game = await new_game_page(stack.url)
    await game.enter()
    async with Player.guest(stack.url) as other:
        await beat(game, other)
    await game.tap("nav.home")
    await game.page.evaluate("localStorage.removeItem('quizkeep.tips')")
    await game.page.reload()
    await game.sees_message("quests")

    await game.tap("guide")

    await expect(game.page.get_by_label(game.messages["guide.showTips"])).not_to_be_checked()
