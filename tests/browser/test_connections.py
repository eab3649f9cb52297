"""What the player sees when the network, the phone or the server stops in the middle of a match."""

import asyncio
import signal

import pytest
from playwright.async_api import expect

from chaos.stack.tcp_proxy import TcpProxy
from tests.browser.game_page import rival
from tests.browser.proxies import IdleStreamCutter
from tests.support.stack import LONG_TIMERS, eventually

RECORD_THE_TIMER = """timer => {
    window.shown = [];
    const record = () => shown.push(Number(timer.textContent));
    new MutationObserver(record).observe(timer, {subtree: true, childList: true, characterData: true});
    record();
}"""


async def wait_for_ever(match):
    await match.until(lambda _: False)


@pytest.fixture
async def proxy(stack):
    async with TcpProxy(stack.process("gateway").port) as proxy:
        yield proxy


@pytest.fixture
def start_duel(run_in_background):
    """Takes a page into a match against a rival who connects to `url`, and returns the rival's task."""

    async def start(game, url, **options):
        await game.enter()
        other = run_in_background(rival(url, await game.open_room("ONE_ON_ONE"), **options))
        await game.tap("room.confirm")
        return other

    return start


async def stop_timers(game):
    """Stop the page's clock, which must have been installed. From now on, only `run_for` fires its timers."""
    now_s = await game.page.evaluate("Date.now()") // 1000 + 1
    await game.page.clock.set_fixed_time(now_s)  # Or that moment might be past before the pause.
    await game.page.clock.pause_at(now_s)
    await game.page.clock.set_system_time(now_s)


def warning(game):
    return game.page.locator(".notice", has_text=game.messages["offline"])


async def test_when_all_packets_are_dropped_the_player_is_warned_and_a_new_socket_is_tried_within_4_s(
    stack, proxy, new_game_page, start_duel
):
    game = await new_game_page(proxy.url)
    await game.page.clock.install()
    await start_duel(game, stack.url)
    asked = await game.play_until("options")
    await stop_timers(game)

    with proxy.silenced():
        sockets = len(game.match_sockets)
        await game.page.locator(".option:enabled").first.click()
        await game.page.clock.run_for(4000)
        await expect(warning(game)).to_be_visible()
        await eventually(lambda: len(game.match_sockets) > sockets)
        await game.page.clock.resume()
        await game.sees_message("question.sending")
        await game.check_screen("no-connection")

    await expect(warning(game)).to_be_hidden()
    await expect(game.page.locator(f".panel[data-prompt='{asked['id']}']")).to_have_count(0)
    await expect(game.page.get_by_text(game.messages["match.clockStopped"])).to_have_count(0)
    await game.page.close()
    game.ignore_network_errors()


async def test_a_page_that_wakes_in_mid_question_replaces_its_socket_at_once(
    stack, proxy, new_game_page, start_duel
):
    asleep = asyncio.Event()

    async def answer_unseen(match):
        await asleep.wait()
        await match.move(await anext(match.prompts()), number=1900)
        await wait_for_ever(match)

    game = await new_game_page(proxy.url)
    await game.page.clock.install()
    await start_duel(game, stack.url, play=answer_unseen)
    asked = await game.play_until("pad")
    await stop_timers(game)

    with proxy.silenced():
        asleep.set()
        sockets = len(game.match_sockets)
        # A locked phone's timers stand still, but its wall clock runs.
        await game.page.clock.set_system_time(await game.page.evaluate("Date.now()") / 1000 + 30)
        await game.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
        await game.page.clock.run_for(50)
        await eventually(lambda: len(game.match_sockets) > sockets)
    await game.page.clock.resume()

    await expect(game.page.locator(".seats").get_by_label(game.messages["seat.answered"])).to_be_visible()
    assert await game.next_prompt() == asked
    await game.move(asked)
    await expect(warning(game)).to_be_hidden()
    await game.page.close()
    game.ignore_network_errors()


async def test_when_the_server_stops_the_timer_waits_and_the_player_is_told_that_no_time_is_lost(
    new_stack, new_game_page, start_duel
):
    stack = new_stack(**LONG_TIMERS)
    game = await new_game_page(stack.url)
    other = await start_duel(game, stack.url, play=wait_for_ever)
    asked = await game.play_until("pad")
    timer = game.page.get_by_role("timer")
    await expect(timer).not_to_have_text("120")
    await timer.evaluate(RECORD_THE_TIMER)

    stack.supervisor.send_signal(signal.SIGSTOP)  # The service stays down until its outage has been seen.
    try:
        stack.kill("match")
        other.cancel()
        await expect(game.page.locator(".timer.unknown")).to_be_visible()
        held = await timer.inner_text()
    finally:
        stack.supervisor.send_signal(signal.SIGCONT)

    await game.sees_message("match.clockStopped")
    assert int(await timer.inner_text()) >= int(held) - 1
    await game.check_screen("clock-stopped")
    await expect(timer).not_to_have_text(held)
    shown = await game.page.evaluate("shown")
    assert shown == sorted(shown, reverse=True)
    # An outage does not leave the page on calls.
    await eventually(lambda: game.has_live_match_socket)
    moves = game.moves_over_sockets
    await game.move(asked)
    await game.sees_message("question.locked")
    assert game.moves_over_sockets > moves
    game.ignore_network_errors()


async def test_a_whole_match_is_played_over_sockets_that_a_proxy_keeps_cutting(
    stack, new_game_page, start_duel
):
    async with IdleStreamCutter(stack.process("gateway").port, idle_s=0.3) as proxy:
        game = await new_game_page(proxy.url)
        other = await start_duel(game, stack.url)

        for kind in ("pad", "targets", "options"):
            asked = await game.play_until(kind)
            proxy.match_streams_cut = 0
            await eventually(lambda: proxy.match_streams_cut)
            await game.move(asked)
        await game.play_to_the_end()

        standings = (await other).finished.standings
        assert [score for _, score in await game.standings()] == [each.score for each in standings]
        assert len(game.match_sockets) > 3
        await game.page.close()
    game.ignore_network_errors()


async def test_eight_tabs_follow_one_player_from_a_room_into_a_match(stack, new_game_page, run_in_background):
    first = await new_game_page(stack.url)
    await first.enter()
    link = await first.open_room("ONE_ON_ONE")
    tabs = [first]
    for _ in range(7):
        tabs.append(await new_game_page(stack.url, beside=first))
        await tabs[-1].go("/")
        await expect(tabs[-1].page.get_by_label(first.messages["room.link"])).to_have_value(link)

    run_in_background(rival(stack.url, link, play=wait_for_ever))
    await tabs[-1].tap("room.confirm")
    await first.move(await first.play_until("pad"))

    for tab in tabs:
        await tab.sees_message("question.locked")
