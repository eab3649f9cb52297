"""The game as an app on a phone: installed, offline, kept awake, and back from the background."""

import pytest
from playwright.async_api import expect

from chaos.stack.tcp_proxy import TcpProxy
from tests.accounts.callers import Caller
from tests.browser.game_page import MESSAGES, rival
from tests.browser.players import befriend, caller_of, give_coins, invite
from tests.support.stack import eventually

# Headless Chromium has no screen to keep on, and never hides a page.
PHONE = """
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
        const lock = {release: async () => void locks.delete(lock)};
        locks.add(lock);
        return lock;
    };
    window.setHidden = (hidden) => {
        const visibilityState = hidden ? "hidden" : "visible";
        for (const [key, value] of Object.entries({hidden, visibilityState}))
            Object.defineProperty(document, key, {value, configurable: true});
        if (hidden) locks.clear();
        document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
    };
"""
WORKER_SPEAKS = """async (language) => {
    const {active} = await navigator.serviceWorker.ready;
    return active.state === "activated" && active.scriptURL.endsWith(language);
}"""


@pytest.fixture
async def phone(stack, new_game_page):
    game = await new_game_page(stack.url)
    await game.page.add_init_script(PHONE)
    return game


async def test_chromium_would_install_the_game_and_ios_finds_a_png(stack, new_game_page):
    game = await new_game_page(stack.url)
    await game.go("/")
    devtools = await game.page.context.new_cdp_session(game.page)

    manifest = await devtools.send("Page.getAppManifest")
    faults = (await devtools.send("Page.getInstallabilityErrors"))["installabilityErrors"]
    touch_icon = await game.page.locator("link[rel=apple-touch-icon]").get_attribute("href")

    assert (manifest["manifest"]["name"], manifest["errors"]) == ("Quizkeep", [])
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    assert (await (await game.page.request.get(stack.url + touch_icon)).body()).startswith(b"\x89PNG")


async def test_offline_the_game_says_so_in_the_players_language_and_comes_back_by_itself(
    stack, new_game_page
):
    async with TcpProxy(stack.process("gateway").port) as proxy:
        game = await new_game_page(proxy.url, service_workers="allow")
        await game.go("/")
        await game.page.get_by_role("radio", name=MESSAGES["ru"]["language.name"]).check()
        game.messages = MESSAGES["ru"]
        await eventually(lambda: game.page.evaluate(WORKER_SPEAKS, "ru"))
        await game.tap("welcome.account")
        others = await game.page.context.new_page()
        for path in ("/console/", "/v1/server"):
            assert not (await others.goto(proxy.url + path)).from_service_worker
        await others.close()

        await game.page.context.set_offline(True)
        await game.page.reload()
        await game.sees_message("offline.text")
        await game.check_screen("offline")
        await game.page.context.set_offline(False)

        await expect(game.button(game.messages["signIn"])).to_be_visible()
        assert await game.page.evaluate("caches.keys()") == []
        await game.page.close()
    game.ignore_network_errors()


async def test_the_screen_stays_on_only_in_a_match_and_again_after_the_background(
    stack, phone, run_in_background
):
    async def holds(locks):
        await eventually(lambda: phone.page.evaluate("(n) => locks.size === n", locks))

    await phone.enter()
    link = await phone.open_room("ONE_ON_ONE")
    await holds(0)
    run_in_background(rival(stack.url, link))
    await phone.tap("room.confirm")
    await phone.next_prompt()
    await holds(1)

    await phone.page.evaluate("setHidden(true)")
    await phone.page.evaluate("setHidden(false)")
    await holds(1)

    await phone.tap("match.resign")
    await phone.page.get_by_role("dialog").get_by_role("button", name=phone.messages["match.resign"]).click()
    await holds(0)


async def test_back_from_the_background_the_lobby_the_purse_and_the_list_are_new_at_once(stack, phone):
    await phone.page.clock.install()
    await phone.enter()
    await phone.tap("nav.friends")
    await phone.sees_message("friends.none")
    player, friend = await caller_of(stack, phone), await Caller(stack).guest("Bea")
    await phone.page.evaluate("setHidden(true)")
    now_s = await phone.page.evaluate("Date.now()") // 1000
    await phone.page.clock.pause_at(now_s + 6)  # No poll can bring the news.
    await befriend(player, friend)
    await give_coins(stack, player.id, 777)
    await invite(friend, player.id)

    await phone.page.evaluate("setHidden(false)")

    async def shows_the_news():
        await phone.page.clock.run_for(1)  # The page draws in timers with no delay.
        parts = {".balance": "777", "main .list": "Bea", ".offer": "Bea"}
        return all([await phone.page.locator(part, has_text=text).count() for part, text in parts.items()])

    await eventually(shows_the_news)
