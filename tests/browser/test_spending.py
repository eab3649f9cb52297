"""Nothing is spent or sent twice, however a button is pressed."""

import pytest
from playwright.async_api import expect

from tests.browser.players import caller_of, give_coins, use_up_lives, without_the_page

BUY = "Buy for 1000 keli"


async def open_shop(stack, game):
    await game.enter()
    await give_coins(stack, await game.player_id(), 5000)
    await game.tap("nav.shop")
    await expect(game.button("5000 keli")).to_be_visible()


async def coins_of(stack, game):
    return (await (await caller_of(stack, game)).GetProgress()).progress.coins


async def test_a_double_click_asks_once_and_buys_once_and_the_coins_stay_in_sight(stack, new_game_page):
    game = await new_game_page(stack.url)
    await open_shop(stack, game)

    await game.button(BUY).dblclick()
    await game.sees("You have 5000 keli.")
    assert game.calls["Buy"] == 0
    await game.button(BUY).dblclick()

    notice = await game.page.get_by_text("yours now").bounding_box()
    coins = await game.button("4000 keli").bounding_box()
    assert notice["y"] > coins["y"] + coins["height"]
    await expect(game.page.get_by_role("dialog")).to_have_count(0)
    assert (game.calls["Buy"], await coins_of(stack, game)) == (1, 4000)


@pytest.mark.parametrize(("pointer", "detail"), [("mouse", 2), ("touch", 1)])
async def test_a_second_tap_does_nothing_even_if_the_first_ones_work_is_over(
    stack, new_game_page, pointer, detail
):
    """The taps are made up, because a busy machine cannot time real ones. Safari gives every tap the `detail` 1."""
    game = await new_game_page(stack.url)
    await game.enter()
    await game.tap("nav.settings")

    async def tap(button, detail, at_ms):
        await button.dispatch_event("pointerdown", {"pointerType": pointer})
        await button.evaluate(
            """(button, [detail, value]) => button.dispatchEvent(Object.defineProperty(
                new MouseEvent("click", {detail, bubbles: true, cancelable: true}), "timeStamp", {value}))""",
            [detail, at_ms],
        )

    save = game.page.locator("form:has([name=name]) button")
    await tap(save, 1, at_ms=0)
    await game.sees_message("saved")
    await tap(save, detail, at_ms=200)
    await tap(game.button(game.messages["account.erase"]), 1, at_ms=2000)

    await game.sees_message("account.eraseWarning")
    assert game.calls["UpdateAccount"] == 1


async def test_buying_again_after_a_lost_answer_pays_once(stack, new_game_page):
    async def lose_the_answer(route):
        await route.fetch()
        await route.fulfill(headers={"content-type": "application/grpc-web+proto", "grpc-status": "15"})

    game = await new_game_page(stack.url)
    await open_shop(stack, game)
    await game.page.route("**/Buy", lose_the_answer, times=1)
    await game.press(BUY)
    await game.sees("You have 5000 keli.")
    await game.press(BUY)
    await game.sees_message("refusal.INTERNAL")
    assert await coins_of(stack, game) == 4000

    await game.press(BUY)

    await game.sees("yours now")
    assert await coins_of(stack, game) == 4000


async def test_with_no_lives_home_says_when_they_return_and_leads_to_the_shop(stack, new_game_page):
    game = await new_game_page(stack.url)
    await game.enter()
    async with await without_the_page(stack, game) as player:
        await use_up_lives(stack, player)
        await give_coins(stack, player.id, 100)
    await game.go("/")

    offer = game.page.locator(".offer", has_text=game.messages["lives.none"])
    await expect(offer.get_by_role("timer")).to_contain_text("Lives refill in")
    await expect(game.button("Play")).to_have_count(0)
    await game.check_screen("no-lives")
    await offer.get_by_role("button", name="Shop").click()
    await game.press("Buy for 100 keli")
    await game.page.get_by_role("dialog").get_by_text("Buy for 100 keli").click()
    await game.tap("nav.home")
    await expect(game.button("Play")).to_be_visible()
    await expect(offer).to_have_count(0)
