"""Whole matches, played by clicking."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from quizkeep.api.game.v1.setup_pb2 import MODE_SHORT
from quizkeep.client import Player
from tests.browser.game_page import rival
from tests.browser.proxies import SocketRefuser
from tests.browser.tab import DESKTOP, INSECURE_HOST
from tests.support.live_table import read_log
from tests.support.stack import eventually

MARKUP = "<img src onerror=f()>"


async def logged_events(stack, match_id, kind):
    log = await read_log(stack, match_id)
    return [getattr(event, kind) for entry in log for event in entry.events if event.HasField(kind)]


async def test_three_browsers_meet_through_a_link_and_play_to_a_rematch(stack, new_game_page):
    insecure = stack.url.replace("127.0.0.1", INSECURE_HOST)
    host = await new_game_page(insecure, "ru")
    guests = [await new_game_page(stack.url, "ro"), await new_game_page(stack.url, viewport=DESKTOP)]
    games = [host, *guests]
    names = ["Александра Великолепная", "Ștefan {name} $&", MARKUP]

    await host.enter(names[0])
    assert await host.page.evaluate("[isSecureContext, 'randomUUID' in crypto]") == [False, False]
    link = await host.open_room("SHORT")
    await host.tap("copy")
    await host.sees_message("copied")
    for guest, name in zip(guests, names[1:], strict=True):
        await guest.page.goto(link)
        await guest.fill(guest.messages["welcome.name"], name)
        await guest.tap("room.join")
    await host.sees(MARKUP)
    await host.check_screen("room")
    for game in games:
        await game.tap("room.confirm")

    asked = await host.play_until("pad")
    question = await host.page.locator(".question").inner_text()
    assert re.search("[а-я]", question)
    await host.page.keyboard.type("19x4.5")
    await host.page.reload()
    assert await host.next_prompt() == asked
    await expect(host.page.locator(".question")).to_have_text(question)
    await expect(host.page.get_by_label(host.messages["pad.number"])).to_have_value("1945")
    await host.check_screen("numeric-question")
    await host.page.keyboard.press("Enter")
    await host.sees_message("question.locked")
    await asyncio.gather(*(game.play_to_the_end() for game in games))

    (finished,) = await logged_events(stack, host.match_id(), "finished")
    name_of = dict(zip([await game.player_id() for game in games], names, strict=True))
    for game in games:
        assert await game.standings() == [
            (name_of[each.player_id], each.score) for each in finished.standings
        ]
        assert await game.page.locator("img:not([src^='/pack/'])").count() == 0
    first_question, *_ = await logged_events(stack, host.match_id(), "question_closed")
    assert 1945 in [answer.number for answer in first_question.answers]
    await host.sees_message("cause.FIRST_MATCH")
    await host.check_screen("result")

    first_match = host.match_id()
    for game in games:
        await game.tap("result.rematch")
    await expect(host.page.locator(".panel.asking")).to_be_visible()
    assert host.match_id() != first_match


@pytest.mark.parametrize(("mode", "language"), [("LONG", "en"), ("CAMPAIGN", "ru")])
async def test_a_browser_plays_a_whole_match(stack, new_game_page, run_in_background, mode, language):
    game = await new_game_page(stack.url, language)
    await game.enter("Ana")
    link = await game.open_room(mode)
    rivals = [run_in_background(rival(stack.url, link)) for _ in range(2)]
    await game.tap("room.confirm")
    await eventually(lambda: game.has_live_match_socket)

    if mode == "CAMPAIGN":
        await game.play_until("targets")
        await game.check_screen("castles")
        await game.play_until("options")
        await game.check_screen("choice-question")
    await game.play_to_the_end()

    standings = (await rivals[0]).finished.standings
    own_id = await game.player_id()
    assert await game.standings() == [
        ("Ana" if each.player_id == own_id else "Rival", each.score) for each in standings
    ]
    # A busy server can make the page repeat a move as a call, or lose its socket. Only then may a move miss the socket.
    assert game.moves_over_sockets == game.moves or len(game.match_sockets) > 1
    assert game.moves_over_sockets > game.calls["Act"]


async def test_a_browser_plays_a_whole_match_through_a_proxy_that_refuses_sockets_and_cuts_idle_streams(
    stack, new_game_page, run_in_background
):
    async with SocketRefuser(stack.process("gateway").port, idle_s=0.3) as proxy:
        game = await new_game_page(proxy.url, "ru")
        await game.enter("Анна")
        other = run_in_background(rival(stack.url, await game.open_room("ONE_ON_ONE")))
        await game.tap("room.confirm")

        for kind in ("pad", "targets", "pad", "targets", "options"):
            asked = await game.play_until(kind)
            proxy.match_streams_cut = 0
            await eventually(lambda: proxy.match_streams_cut)
            await game.move(asked)
        await game.play_to_the_end()

        standings = (await other).finished.standings
        assert [score for _, score in await game.standings()] == [each.score for each in standings]
        closed = await logged_events(stack, game.match_id(), "question_closed")
        assert all(answer.WhichOneof("given") for question in closed for answer in question.answers)
        assert game.calls["Act"] > game.moves_over_sockets == 0
        await game.sees_message("cause.FIRST_MATCH")
        await watch_the_replay(game, closed[0], standings)
        await game.page.close()
    game.ignore_network_errors()


async def watch_the_replay(game, first_question, standings):
    await game.tap("result.replay")
    await game.tap("replay.next")
    await game.tap("replay.next")
    line = game.page.locator(".number-line")
    await expect(line.locator(".guess-marker b")).to_have_text(
        [str(each.number) for each in first_question.answers]
    )
    await expect(line.locator("small")).to_contain_text(
        [f"{each.time_ms / 1000:.3f} с".replace(".", ",") for each in first_question.answers]
    )
    await game.check_screen("reveal")
    scrubber = game.page.get_by_label(game.messages["replay.step"])
    for shown, name in ((".die", "dice"), (".verdict", "duel")):
        while not await game.page.locator(shown).count():
            assert await scrubber.input_value() != await scrubber.get_attribute("max"), f"no {name}"
            await scrubber.press("ArrowRight")
        await game.check_screen(name)
    await scrubber.press("End")
    await expect(game.page.locator(".seats .score b").first).to_have_text(
        re.compile(f"^({'|'.join(str(each.score) for each in standings)})$")
    )


async def test_one_click_leads_to_a_match_that_outlives_a_lost_connection_and_a_second_tab(
    stack, new_game_page, run_in_background
):
    async def queue():
        async with (
            Player.guest(stack.url, language="ru") as player,
            player.play(await player.queue(MODE_SHORT, decline_bots=True)) as match,
        ):
            await match.until(lambda _: False)

    for _ in range(2):
        run_in_background(queue())
    game = await new_game_page(stack.url, "ru")
    # Ten minutes fast. The timer goes by the server's clock all the same.
    await game.page.add_init_script("const now = Date.now; Date.now = () => now() + 600_000")
    await game.go("/")
    await game.check_screen("welcome")
    await game.tap("play")
    asked = await game.play_until("pad")
    assert 30 < int(await game.page.get_by_role("timer").inner_text()) <= 120

    second = await new_game_page(stack.url, "ru", beside=game)
    await second.go("/")
    assert await second.next_prompt() == asked

    await game.page.context.set_offline(True)
    await game.page.get_by_label(game.messages["pad.number"]).fill("-42")
    await game.tap("pad.submit")
    await game.sees_message("question.sending")
    await game.page.context.set_offline(False)
    for tab in (game, second):
        await tab.sees_message("question.locked")
        await expect(tab.page.locator(".guess")).to_have_text("-42")

    await second.tap("match.resign")
    await second.check_screen("resign")
    await second.tap("match.resign")
    await game.sees_message("match.out")
    await game.tap("nav.home")
    await game.sees_message("quests")
    for tab in (game, second):
        tab.ignore_network_errors()


async def test_a_duel_with_its_hint_is_played_by_keyboard_alone(stack, new_game_page, run_in_background):
    game = await new_game_page(stack.url, "ru")
    keys = game.page.keyboard
    await game.enter()
    run_in_background(rival(stack.url, await game.open_room("ONE_ON_ONE")))
    await game.tap("room.confirm")

    while (asked := await game.next_prompt())["kind"] != "options":
        for key in ("7", "Enter") if asked["kind"] == "pad" else ("Tab", "Enter"):
            await keys.press(key)
        await game.wait_until_moved(asked)
    for key in [*["Tab"] * 5, "Enter"]:
        await keys.press(key)
    await expect(game.page.locator(".option:enabled")).to_have_count(2)
    await expect(game.page.locator(".options")).to_be_focused()
    await keys.press("Tab")
    await expect(game.page.locator(".option:enabled").first).to_be_focused()
    await game.check_screen("hint")
    number = await game.page.locator(".option:enabled kbd").first.inner_text()
    await keys.press(number)

    async def own_answers():
        answers = await logged_events(stack, game.match_id(), "answered")
        (hint,) = [
            each for each in await logged_events(stack, game.match_id(), "hint_used") if each.seat == seat
        ]
        return [
            each.answer.option for each in answers if (each.prompt_id, each.seat) == (hint.prompt_id, seat)
        ]

    (opened,) = await logged_events(stack, game.match_id(), "opened")
    seat = [each.player_id for each in opened.setup.seats].index(await game.player_id())
    assert await eventually(own_answers) == [int(number) - 1]
