"""Whole matches, played by clicking."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from quizkeep.api.game.v1.setup_pb2 import MODE_SHORT
from quizkeep.client import Player
from tests.browser.game_page import rival
from tests.browser.idle_stream_cutter import IdleStreamCutter
from tests.browser.tab import DESKTOP, INSECURE_HOST
from tests.support.live_table import read_log
from tests.support.stack import eventually

MARKUP = "<img src onerror=f()>"


async def logged_events(stack, match_id, kind):
    log = await read_log(stack, match_id)
    return [getattr(event, kind) for entry in log for event in entry.events if event.HasField(kind)]


async def test_three_browsers_meet_through_a_link_and_play_to_a_rematch(stack, new_gamer):
    insecure = stack.url.replace("127.0.0.1", INSECURE_HOST)
    host = await new_gamer(insecure, "ru")
    guests = [await new_gamer(stack.url, "ro"), await new_gamer(stack.url, viewport=DESKTOP)]
    gamers = [host, *guests]
    names = ["Александра Великолепная", "Ștefan {name} $&", MARKUP]

    await host.enter(names[0])
    assert await host.page.evaluate("[isSecureContext, 'randomUUID' in crypto]") == [False, False]
    link = await host.open_room("SHORT")
    await host.tap("copy")
    await host.reads("copied")
    for guest, name in zip(guests, names[1:], strict=True):
        await guest.page.goto(link)
        await guest.fill(guest.words["welcome.name"], name)
        await guest.tap("room.join")
    await host.sees(MARKUP)
    await host.audit("room")
    for gamer in gamers:
        await gamer.tap("room.confirm")

    asked = await host.play_until("pad")
    question = await host.page.locator(".question").inner_text()
    assert re.search("[а-я]", question)
    await host.page.keyboard.type("19x4.5")
    await host.page.reload()
    assert await host.asked() == asked
    await expect(host.page.locator(".question")).to_have_text(question)
    await expect(host.page.get_by_label(host.words["pad.number"])).to_have_value("1945")
    await host.audit("numeric-question")
    await host.page.keyboard.press("Enter")
    await host.reads("question.locked")
    await asyncio.gather(*(gamer.play_to_the_end() for gamer in gamers))

    (finished,) = await logged_events(stack, host.match_id(), "finished")
    name_of = dict(zip([await gamer.player_id() for gamer in gamers], names, strict=True))
    for gamer in gamers:
        assert await gamer.standings() == [
            (name_of[each.player_id], each.score) for each in finished.standings
        ]
        assert await gamer.page.locator("img").count() == 0
    first_question, *_ = await logged_events(stack, host.match_id(), "question_closed")
    assert 1945 in [answer.number for answer in first_question.answers]
    await host.reads("cause.FIRST_MATCH")
    await host.audit("result")

    first_match = host.match_id()
    for gamer in gamers:
        await gamer.tap("result.rematch")
    await expect(host.page.locator(".panel.asking")).to_be_visible()
    assert host.match_id() != first_match


@pytest.mark.parametrize(("mode", "language"), [("LONG", "en"), ("CAMPAIGN", "ru")])
async def test_a_browser_plays_a_whole_match(stack, new_gamer, meanwhile, mode, language):
    gamer = await new_gamer(stack.url, language)
    await gamer.enter("Ana")
    link = await gamer.open_room(mode)
    rivals = [meanwhile(rival(stack.url, link)) for _ in range(2)]
    await gamer.tap("room.confirm")

    if mode == "CAMPAIGN":
        await gamer.play_until("targets")
        await gamer.audit("castles")
        await gamer.play_until("options")
        await gamer.audit("choice-question")
    await gamer.play_to_the_end()

    standings = (await rivals[0]).finished.standings
    own_id = await gamer.player_id()
    assert await gamer.standings() == [
        ("Ana" if each.player_id == own_id else "Rival", each.score) for each in standings
    ]


async def test_a_browser_plays_a_whole_match_through_a_proxy_that_cuts_idle_streams(
    stack, new_gamer, meanwhile
):
    async with IdleStreamCutter(stack.process("gateway").port, idle_s=0.3) as proxy:
        gamer = await new_gamer(proxy.url, "ru")
        await gamer.enter("Анна")
        other = meanwhile(rival(stack.url, await gamer.open_room("ONE_ON_ONE")))
        await gamer.tap("room.confirm")

        for kind in ("pad", "targets", "pad", "targets", "options"):
            asked = await gamer.play_until(kind)
            proxy.match_streams_cut = 0
            await eventually(lambda: proxy.match_streams_cut)
            await gamer.move(asked)
        await gamer.play_to_the_end()

        standings = (await other).finished.standings
        assert [score for _, score in await gamer.standings()] == [each.score for each in standings]
        closed = await logged_events(stack, gamer.match_id(), "question_closed")
        assert all(answer.WhichOneof("given") for question in closed for answer in question.answers)
        await gamer.reads("cause.FIRST_MATCH")
        await watch_the_replay(gamer, closed[0], standings)
        await gamer.page.close()
    gamer.forgive_lost_connections()


async def watch_the_replay(gamer, first_question, standings):
    await gamer.tap("result.replay")
    await gamer.tap("replay.next")
    await gamer.tap("replay.next")
    line = gamer.page.locator(".number-line")
    await expect(line.locator(".shot b")).to_have_text([str(each.number) for each in first_question.answers])
    await expect(line.locator("small")).to_contain_text(
        [f"{each.time_ms / 1000:.3f} с".replace(".", ",") for each in first_question.answers]
    )
    await gamer.audit("reveal")
    scrubber = gamer.page.get_by_label(gamer.words["replay.step"])
    for shown, name in ((".die", "dice"), (".verdict", "duel")):
        while not await gamer.page.locator(shown).count():
            assert await scrubber.input_value() != await scrubber.get_attribute("max"), f"no {name}"
            await scrubber.press("ArrowRight")
        await gamer.audit(name)
    await scrubber.press("End")
    await expect(gamer.page.locator(".seats .score b").first).to_have_text(
        re.compile(f"^({'|'.join(str(each.score) for each in standings)})$")
    )


async def test_one_click_leads_to_a_match_that_outlives_a_lost_connection_and_a_second_tab(
    stack, new_gamer, meanwhile
):
    async def queue():
        async with (
            Player.guest(stack.url, language="ru") as player,
            player.play(await player.queue(MODE_SHORT, decline_bots=True)) as match,
        ):
            await match.until(lambda _: False)

    for _ in range(2):
        meanwhile(queue())
    gamer = await new_gamer(stack.url, "ru")
    # Ten minutes fast. The timer goes by the server's clock all the same.
    await gamer.page.add_init_script("const now = Date.now; Date.now = () => now() + 600_000")
    await gamer.go("/")
    await gamer.audit("welcome")
    await gamer.tap("play")
    asked = await gamer.play_until("pad")
    assert 30 < int(await gamer.page.get_by_role("timer").inner_text()) <= 120

    second = await new_gamer(stack.url, "ru", beside=gamer)
    await second.go("/")
    assert await second.asked() == asked

    await gamer.page.context.set_offline(True)
    await gamer.page.get_by_label(gamer.words["pad.number"]).fill("-42")
    await gamer.tap("pad.submit")
    await gamer.reads("question.sending")
    await gamer.page.context.set_offline(False)
    for tab in (gamer, second):
        await tab.reads("question.locked")
        await expect(tab.page.locator(".guess")).to_have_text("-42")

    await second.tap("match.resign")
    await second.audit("resign")
    await second.tap("match.resign")
    await gamer.reads("match.out")
    await gamer.tap("nav.home")
    await gamer.reads("quests")
    for tab in (gamer, second):
        tab.forgive_lost_connections()


async def test_a_duel_with_its_hint_is_played_by_keyboard_alone(stack, new_gamer, meanwhile):
    gamer = await new_gamer(stack.url, "ru")
    keys = gamer.page.keyboard
    await gamer.enter()
    meanwhile(rival(stack.url, await gamer.open_room("ONE_ON_ONE")))
    await gamer.tap("room.confirm")

    while (asked := await gamer.asked())["kind"] != "options":
        for key in ("7", "Enter") if asked["kind"] == "pad" else ("Tab", "Enter"):
            await keys.press(key)
        await gamer.moved(asked)
    for key in [*["Tab"] * 5, "Enter"]:
        await keys.press(key)
    await expect(gamer.page.locator(".option:enabled")).to_have_count(2)
    await gamer.audit("hint")
    number = await gamer.page.locator(".option:enabled kbd").first.inner_text()
    await keys.press(number)

    async def own_answers():
        answers = await logged_events(stack, gamer.match_id(), "answered")
        (hint,) = [
            each for each in await logged_events(stack, gamer.match_id(), "hint_used") if each.seat == seat
        ]
        return [
            each.answer.option for each in answers if (each.prompt_id, each.seat) == (hint.prompt_id, seat)
        ]

    (opened,) = await logged_events(stack, gamer.match_id(), "opened")
    seat = [each.player_id for each in opened.setup.seats].index(await gamer.player_id())
    assert await eventually(own_answers) == [int(number) - 1]
