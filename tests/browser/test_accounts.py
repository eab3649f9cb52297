"""Who gets into an account in a browser, and who is kept out."""

import re

import pytest
from playwright.async_api import expect

from quizkeep.api.common.v1.access_pb2 import ROLE_SUPPORT
from quizkeep.runtime.clock import now_ms
from tests.accounts import callers
from tests.accounts.callers import Caller, new_email, staff
from tests.browser.players import PASSWORD, add_email, caller_of, sign_in


async def look_around(game):
    """Enter from the first page as a guest, and return the player's id."""
    await game.tap("welcome.look")
    await game.sees_message("quests")
    return await game.player_id()


@pytest.mark.parametrize(
    ("button", "message"), [("account.signOut", "tagline"), ("account.signOutAll", "account.signedOutHere")]
)
async def test_signing_out_with_no_network_leaves_no_way_into_the_account(
    stack, new_game_page, button, message
):
    game = await new_game_page(stack.url)
    await game.enter("Ana")
    owner_id = await game.player_id()
    await add_email(game)
    await game.page.route("**/SignOut", lambda route: route.abort())

    await game.tap(button)

    await game.sees_message(message)
    assert {"quizkeep.device", "quizkeep.session"}.isdisjoint(
        await game.page.evaluate("Object.keys(localStorage)")
    )
    assert await look_around(game) != owner_id
    game.ignore_network_errors()


async def test_a_guest_is_warned_before_another_account_and_comes_back_only_while_unprotected(
    stack, new_game_page
):
    game, other = await new_game_page(stack.url), await Caller(stack).registered("Other")

    async def visit_the_other_account():
        await game.go("/#/sign-in")
        await sign_in(game, other.email, callers.PASSWORD)
        await expect(game.page.locator(".profile")).to_contain_text("Other")
        await game.tap("nav.settings")
        await game.tap("account.signOut")

    await game.enter("Ana")
    guest_id = await game.player_id()
    for path in ("/#/reset/1", "/#/sign-in"):
        await game.go(path)
        await game.sees("You are playing as the guest Ana.")
    await visit_the_other_account()
    assert await look_around(game) == guest_id

    # The page is not told of this password, so the device's secret stays in its storage.
    await (await caller_of(stack, game)).SetEmail(email=new_email(), password=PASSWORD)
    await visit_the_other_account()
    assert await look_around(game) != guest_id


async def test_erasing_an_account_needs_its_password(stack, new_game_page):
    game = await new_game_page(stack.url)
    await game.enter("Ana")
    player_id = await game.player_id()
    await add_email(game)
    await game.tap("account.erase")
    password = game.page.get_by_role("dialog").get_by_label(game.messages["account.oldPassword"])

    async def is_erased():
        return (await staff(stack, ROLE_SUPPORT).BatchGetProfiles(player_ids=[player_id])).profiles[0].erased

    await password.fill("not the password")
    await game.tap("account.eraseConfirm")
    await game.sees_message("refusal.WRONG_PASSWORD")
    assert not await is_erased()

    await password.fill(PASSWORD)
    await game.tap("account.eraseConfirm")
    await game.sees_message("account.erased")
    assert await is_erased()


async def test_a_banned_player_is_told_until_when_and_is_let_back_when_it_is_lifted(stack, new_game_page):
    game, support = await new_game_page(stack.url), staff(stack, ROLE_SUPPORT)
    await game.enter()
    player_id = await game.player_id()

    await support.BanPlayer(player_id=player_id, until_ms=now_ms() + 86_400_000, why="Cheating")
    await game.sees(re.compile(r"This account is banned until \w+ \d+"))
    await game.page.reload()
    await game.sees("This account is banned")

    await support.LiftBan(player_id=player_id, why="A mistake")
    await game.sees_message("quests")
