"""Matches in Firefox and in WebKit, played by clicking."""

import re

from tests.browser.game_page import rival
from tests.other_browsers.driven_game import WORDS
from tests.support.live_table import read_log
from tests.support.stack import eventually


async def own_answers(stack, game):
    """Return the page's player's answers in the match's log, by prompt."""
    match_id = await game.run("return location.hash.split('/').at(-1)")
    player_id = await game.run("return JSON.parse(localStorage['quizkeep.session']).playerId")
    events = [event for entry in await read_log(stack, match_id) for event in entry.events]
    seat = [each.player_id for each in events[0].opened.setup.seats].index(player_id)
    answers = [event.answered for event in events if event.HasField("answered")]
    return {str(each.prompt_id): each.answer for each in answers if each.seat == seat}


async def test_a_whole_match_is_played_over_the_socket_and_outlives_a_reload(
    stack, proxy, game, run_in_background
):
    await game.sees("h1")
    await game.check_screen("welcome")
    other = run_in_background(rival(stack.url, await game.open_room("Ана", "ONE_ON_ONE")))
    await game.check_screen("room")
    await game.tap("room.confirm")

    await game.play_until("targets")
    await game.check_screen("map")
    asked = await game.play_until("pad")
    question = await game.read(".question")
    await game.type(".pad input", "1945")
    await game.reload()
    assert await game.next_prompt() == asked
    assert await game.read(".question") == question
    assert await game.read(".pad input", "value") == ["1945"]
    await game.check_screen("numeric-question")
    await game.tap("pad.submit")
    await game.sees_no(f".panel.asking[data-prompt='{asked['id']}']")
    await game.play_until("options")
    await game.check_screen("choice-question")
    await game.play_until(None)

    await game.sees(".earnings", WORDS["cause.FIRST_MATCH"])
    await game.sees(".standings", "Ана")
    await game.check_screen("result")
    scores = [int(re.sub(r"\D", "", text)) for text in await game.read(".standings .figure")]
    assert scores == [each.score for each in (await other).finished.standings]
    answers = await own_answers(stack, game)
    assert answers[asked["id"]].number == 1945
    assert proxy.match_sockets >= 2
    # Without sockets every move is a call. With them, only a move whose receipt is late is also a call.
    assert proxy.calls["Act"] < len(answers)
    assert proxy.calls["WatchEarnings"]


async def test_when_all_packets_are_dropped_the_player_is_warned_and_the_answer_arrives_later(
    stack, proxy, game, run_in_background
):
    run_in_background(rival(stack.url, await game.open_room("Ana", "ONE_ON_ONE")))
    await game.tap("room.confirm")
    asked = await game.play_until("pad")
    sockets = proxy.match_sockets

    with proxy.silenced():
        await game.type(".pad input", "77")
        await game.tap("pad.submit")
        await game.sees("[role=status]", WORDS["question.sending"])
        await game.sees("[role=status]", WORDS["offline"])
        await game.check_screen("no-connection")
        assert asked["id"] not in await own_answers(stack, game)

    await game.sees_no("[role=status]", WORDS["offline"])
    await eventually(lambda: proxy.match_sockets > sockets)
    following = await game.next_prompt()
    assert int(following["id"]) > int(asked["id"])
    assert (await own_answers(stack, game))[asked["id"]].number == 77
    await game.move(following)


async def test_the_probe_sees_errors_and_what_the_security_policy_forbids(game):
    await game.sees("h1")
    await game.run(
        "document.head.append(Object.assign(document.createElement('style'), {textContent: 'a {}'}))"
    )
    await game.run("document.body.append(Object.assign(new Image(), {src: '/missing.png'}))")
    errors = []

    async def has_both():
        errors.extend(await game.take_errors())
        return all(any(text in error for error in errors) for text in ("by style-src", "missing.png"))

    await eventually(has_both)
