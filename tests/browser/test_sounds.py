"""Sound and vibration. The page's real audio runs, and the test notes what is started on it."""

import pytest
from playwright.async_api import expect

from tests.browser.staged_match import war
from tests.rules.scenarios import BLUE, RED, RIGHT, WRONG

_LISTEN = """
    window.heard = {notes: [], vibrations: []};
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
        heard.notes.push(this.frequency.value);
        start.call(this, at);
    };
    navigator.vibrate = (pattern) => heard.vibrations.push(pattern);
    window.AudioContext = class extends AudioContext {
        constructor() {
            super();
            window.audio = this;
        }
    };
"""
FIRST_NOTES = {587: "turn", 1175: "tick", 523: "right", 311: "wrong", 190: "tower", 147: "castle"}


@pytest.fixture
async def stage(new_stage):
    stage = await new_stage()
    await stage.tab.page.add_init_script(_LISTEN)
    await stage.tab.page.reload()
    return stage


async def allow_sound(page):
    await page.locator("main h1").first.click()
    await page.wait_for_function("() => audio.state === 'running'")


async def heard(stage, selector):
    """Wait for the selector. Return the sounds since the last time, and check that the phone vibrated with them."""
    page = stage.tab.page
    await page.locator(selector).first.wait_for()
    notes, vibrations = await page.evaluate("[heard.notes.splice(0), heard.vibrations.splice(0)]")
    assert bool(notes) == bool(vibrations)
    return [FIRST_NOTES[note] for note in notes if note in FIRST_NOTES]


async def test_each_moment_has_its_sound(stage):
    game = await stage.show(war(blue="castle:5/2 4 6 9 10"))
    await allow_sound(stage.tab.page)

    for play, selector, sounds in (
        (lambda: game.attack(5), ".hints", ["turn"]),
        (lambda: game.move(RED, option=RIGHT).move(BLUE, option=WRONG), ".verdict", ["right", "tower"]),
        (game.skip_pause, ".hints", ["turn"]),
        (lambda: game.move(RED, option=RIGHT).time_out(), ".fall", ["right", "tower", "castle"]),
        (game.skip_pause, ".timer", []),
        (game.attack, ".hints", ["turn"]),
        (game.time_out, ".verdict", ["wrong"]),
    ):
        play()
        stage.send()
        assert await heard(stage, selector) == sounds


async def test_the_last_seconds_tick_only_for_a_player_who_has_yet_to_move(stage):
    await stage.show(war())
    await allow_sound(stage.tab.page)
    last_second = "[role=timer]:text-is('0')"

    await stage.show(war(timers__choice_ms=2000).attack(4).move(RED, option=RIGHT))
    assert await heard(stage, last_second) == []
    await stage.show(war(timers__war_turn_ms=5000))
    sounds = await heard(stage, f".asking {last_second}")
    assert set(sounds) == {"tick"}
    assert len(sounds) <= 5


async def test_the_mute_is_remembered(stage):
    game = await stage.show(war())
    await stage.tab.tap("match.mute")
    await stage.tab.page.reload()
    await stage.tab.press("Cluj Boris you would gain 200")
    assert await heard(stage, ".hints") == []

    await stage.tab.tap("match.unmute")
    await stage.tab.page.wait_for_function("() => audio.state === 'running'")
    game.time_out()
    stage.send()
    assert await heard(stage, ".verdict") == ["wrong"]


async def test_what_is_caught_up_on_or_replayed_is_silent(stage):
    page = stage.tab.page
    game = await stage.show(war())
    await allow_sound(page)

    await stage.cut()
    game.attack(5).answers(red=RIGHT)
    stage.send()
    stage.may_join.set()
    assert await heard(stage, ".hints") == []

    game.time_out()
    stage.send(age_ms=10_000)
    assert await heard(stage, ".verdict") == []

    await page.evaluate("location.hash = location.hash.replace('match', 'replay')")
    scrubber = page.get_by_label(stage.tab.messages["replay.step"])
    await scrubber.press("End")
    await scrubber.press("ArrowLeft")
    assert await heard(stage, ".verdict") == []
    await expect(page.locator(".change")).to_have_count(0)
