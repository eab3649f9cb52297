"""The history says what really happened."""

import asyncio

from playwright.async_api import expect

from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.client import Player
from quizkeep.client.guessing import guess_to_the_end
from tests.accounts.callers import call_by_name
from tests.browser.players import without_the_page
from tests.support.stack import eventually


async def play(player, seating, moves=guess_to_the_end):
    async with player.play(await seating) as match:
        await moves(match)


async def resign(match):
    await match.until(lambda view: view.prompt.id)
    await match.resign()


async def test_a_match_is_labelled_by_who_played_and_a_leaver_gets_no_medal(stack, new_game_page):
    game = await new_game_page(stack.url)
    await game.enter()
    async with await without_the_page(stack, game) as ana, Player.guest(stack.url) as rival:

        def queue(player):
            return player.queue(MODE_ONE_ON_ONE, decline_bots=True)

        await asyncio.gather(play(ana, queue(ana)), play(rival, queue(rival)))
        await asyncio.gather(play(ana, queue(ana)), play(rival, queue(rival), resign))
        await rival.join_room((await ana.open_room(MODE_ONE_ON_ONE)).code)
        await asyncio.gather(play(ana, ana.next_match()), play(rival, rival.next_match(), resign))
        code = (await ana.open_room(MODE_ONE_ON_ONE)).code
        await call_by_name(ana.channel, "SetBot", code=code, seat=1, bot_level="BOT_LEVEL_EASY")
        await play(ana, ana.next_match(), resign)
        await play(ana, ana.queue(MODE_ONE_ON_ONE), resign)

        async def are_all_settled():
            is_idle = (await call_by_name(ana.channel, "GetPlace")).place.HasField("idle")
            return is_idle and len((await call_by_name(ana.channel, "ListMatches")).matches) == 5

        await eventually(are_all_settled)

    await game.go("/#/history")

    rows = game.page.locator(".list > li")
    await expect(rows).to_contain_text(
        ["Against bots", "Against bots", "With friends", "Random rivals", "Rated"]
    )
    await expect(rows.first).to_contain_text(game.messages["history.left"])
    await expect(rows.first.get_by_role("img")).to_have_accessible_name(game.messages["status.LEFT"])
    await expect(rows.nth(2).get_by_role("img")).to_have_accessible_name("Place 1")
    await game.check_screen("history-labels")
