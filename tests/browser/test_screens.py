"""The game's screens between matches."""

import asyncio
import json
import re

import pytest
from playwright.async_api import expect

from quizkeep.api.accounts.v1.moderation_pb2 import IssueRecoveryCodeRequest
from quizkeep.api.accounts.v1.moderation_pb2_grpc import ModerationServiceStub
from quizkeep.api.common.v1.access_pb2 import ROLE_SUPPORT
from quizkeep.api.progression.v1.staff_pb2 import GrantCoinsRequest
from quizkeep.api.progression.v1.staff_pb2_grpc import LedgerServiceStub
from tests.accounts.mailbox import Mailbox
from tests.browser.game_page import rival
from tests.browser.players import PASSWORD, add_email, sign_in
from tests.support.stack import eventually, new_id


async def test_the_chest_pays_and_a_bought_castle_stands_in_the_next_match(stack, new_game_page):
    game = await new_game_page(stack.url, "ru")
    await game.enter("Александра Великолепная")
    await expect(game.page.locator(".goals > li")).to_have_count(3)
    await game.sees("5 жизней")
    await game.check_screen("home")
    await game.tap("chest.open")
    found = int(re.search(r"\d+", await game.page.get_by_text("Вы нашли").inner_text())[0])
    await expect(game.button(f"{found} кели")).to_be_visible()

    await game.tap("nav.shop")
    await game.press("Купить за 800 кели")
    await game.page.get_by_role("dialog").get_by_text("Купить за 800 кели").click()
    await game.sees_message("refusal.NOT_ENOUGH_COINS")
    async with stack.channel(stack.token(ROLE_SUPPORT)) as channel:
        gift = GrantCoinsRequest(
            player_id=await game.player_id(), request_id=new_id(), why="A gift", coins=800
        )
        await LedgerServiceStub(channel).GrantCoins(gift)
    await game.press("Купить за 800 кели")
    await game.sees("Куплено")
    await game.check_screen("shop")

    await game.tap("nav.home")
    await game.tap("origin.PRACTICE")
    await game.check_screen("practice")
    await game.tap("play")
    await game.sees_message("bot")
    await expect(game.page.locator(".board .castle")).to_have_count(3)
    await expect(game.page.locator(".board .castle:has([fill='#bfe6f7'])")).to_have_count(1)


async def test_friends_meet_by_code_and_invitation_and_a_host_runs_the_room(stack, new_game_page):
    host, friend = await new_game_page(stack.url, "ru"), await new_game_page(stack.url, "ro")
    await asyncio.gather(host.enter("Анна"), friend.enter("<b>Ion</b>"))
    await host.tap("nav.friends")
    await friend.tap("nav.friends")
    await expect(code := host.page.get_by_label(host.messages["friends.code"])).not_to_have_value("")
    await friend.fill(friend.messages["friends.theirCode"], await code.input_value())
    await friend.tap("friends.add")
    await friend.sees_message("friendState.SENT")
    await host.page.reload()
    await host.sees("<b>Ion</b>")
    await host.check_screen("friends")
    await host.tap("accept")
    await host.sees_message("friends.added")

    await host.tap("nav.home")
    link = await host.open_room("CAMPAIGN")
    await host.sees("Ждём ещё 2 игроков")
    await host.tap("room.addBot")
    await host.sees("Ждём ещё 1 игрока")
    await host.check_screen("room-with-bot")
    await host.tap("room.invite")
    await friend.sees("Анна te invită: Campanie")
    await friend.check_screen("invitation")
    await friend.tap("accept")
    await host.press("Убрать: <b>Ion</b>")
    await host.tap("remove")
    await friend.sees_message("idle.REMOVED")
    await friend.page.goto(link)
    await friend.sees("Анна te invită")
    await friend.check_screen("join-room")
    await friend.tap("room.join")
    await friend.sees_message("refusal.NOT_WELCOME")
    await host.tap("room.leave")
    await host.sees_message("quests")
    await friend.page.reload()
    await friend.sees_message("refusal.ROOM_NOT_FOUND")
    await friend.check_screen("refusal")

    await host.page.goto(f"{stack.url}/#/settings")
    await host.page.get_by_label(host.messages["settings.humansOnly"]).check()
    await host.tap("nav.home")
    await host.tap("play")
    await host.sees_message("queue.humans")
    await host.check_screen("queue")
    await host.tap("cancel")
    await host.sees_message("quests")


async def test_an_ended_match_is_in_the_history_and_can_be_complained_of(
    stack, new_game_page, run_in_background
):
    async def resign_at_the_first_question(match):
        await match.until(lambda view: any(seat.answered for seat in view.seats))
        await match.resign()

    game = await new_game_page(stack.url, "ru")
    await game.enter("Анна")
    run_in_background(
        rival(stack.url, await game.open_room("ONE_ON_ONE"), "Борис", resign_at_the_first_question)
    )
    await game.tap("room.confirm")
    await game.play_to_the_end()
    await game.sees_message("result.won")
    await game.sees_message("cause.FIRST_MATCH")
    await game.tap("nav.home")
    await game.sees("4 жизни")
    await game.tap("nav.awards")
    await expect(game.page.locator(".totals dd").first).to_have_text("1")
    await game.check_screen("awards")
    await game.tap("nav.ranks")
    await game.sees("вы · 1 матч")
    await game.check_screen("ranks")
    await game.tap("nav.history")
    await game.page.get_by_role("link", name=game.messages["mode.ONE_ON_ONE"]).click()

    await game.tap("report.question")
    await game.check_screen("report-question")
    await game.tap("send")
    await game.sees_message("report.thanks")
    await game.press("Действия: Борис")
    await game.tap("report.player")
    await game.check_screen("report-player")
    await game.tap("send")
    await expect(game.page.get_by_role("dialog")).to_have_count(0)
    await game.tap("dispute")
    await game.page.get_by_role("combobox").select_option(index=1)
    question = (await game.page.locator("option:checked").inner_text()).removeprefix("1. ")
    await game.fill(game.messages["report.comment"], "<i>Мой ответ был первым</i>")
    await game.check_screen("dispute")
    await game.tap("send")
    await game.sees_message("dispute.sent")

    await game.go("/#/history")
    await expect(game.page.locator(".menu-layout .disputes")).to_contain_text(question)
    await game.sees("<i>Мой ответ был первым</i>")
    await game.sees_message("disputeStatus.OPEN")
    await game.check_screen("history")


async def test_an_account_moves_to_another_device_and_is_exported_recovered_and_erased(stack, new_game_page):
    phone, laptop = await new_game_page(stack.url, "ru"), await new_game_page(stack.url)
    await phone.enter("Анна")
    player_id, email = await phone.player_id(), await add_email(phone)
    await phone.check_screen("settings")
    async with phone.page.expect_download() as download:
        await phone.tap("account.export")
    assert email in json.dumps(json.loads((await (await download.value).path()).read_text()))

    await laptop.go("/")
    await laptop.tap("welcome.account")
    await sign_in(laptop, email, "not the password")
    await laptop.sees_message("refusal.WRONG_CREDENTIALS")
    await laptop.check_screen("sign-in")
    await sign_in(laptop, email, PASSWORD)
    await laptop.sees("Задания дня")  # The account's language follows it.
    await laptop.go("/#/settings")
    await laptop.page.get_by_role("radio", name="English").check()
    await laptop.tap("account.signOut")
    await laptop.tap("welcome.account")

    async with stack.channel(stack.token(ROLE_SUPPORT)) as channel:
        request = IssueRecoveryCodeRequest(player_id=player_id, why="A lost password")
        code = (await ModerationServiceStub(channel).IssueRecoveryCode(request)).code
    await laptop.tap("signIn.recover")
    await laptop.fill(laptop.messages["signIn.code"], code)
    await laptop.tap("signIn")
    await laptop.sees("Анна")
    await phone.sees_message("tagline")

    await laptop.go("/#/settings")
    await laptop.page.get_by_role("radio", name="English").check()
    await laptop.tap("account.erase")
    await laptop.tap("account.eraseConfirm")
    await laptop.sees_message("account.erased")
    await laptop.tap("welcome.look")
    await laptop.sees_message("quests")
    assert await laptop.player_id() != player_id


@pytest.fixture
def mailbox():
    mailbox = Mailbox()
    yield mailbox
    mailbox.stop()


async def test_the_link_in_an_email_sets_a_new_password(mailbox, new_stack, new_game_page):
    stack = new_stack(QUIZKEEP_SMTP_URL=mailbox.url)
    game = await new_game_page(stack.url)
    await game.enter("Ana")
    email = await add_email(game)
    await game.tap("account.signOut")
    await game.tap("welcome.account")
    await game.tap("signIn.forgot")
    await game.fill(game.messages["account.email"], email)
    await game.tap("send")

    (mail,) = await eventually(lambda: mailbox.mail_to(email))
    await game.page.goto(re.search(r"http\S+", mail.get_content())[0])
    await game.fill(game.messages["account.newPassword"], "nine red banners")
    await game.check_screen("reset")
    await game.tap("save")

    await game.tap("nav.settings")
    await game.fill(game.messages["account.oldPassword"], "nine red banners")
    await game.fill(game.messages["account.newPassword"], "short")
    await game.tap("account.changePassword")
    await game.sees_message("refusal.PASSWORD_TOO_WEAK")
    await game.fill(game.messages["account.newPassword"], PASSWORD)
    await game.tap("account.changePassword")
    await expect(game.page.get_by_label(game.messages["account.oldPassword"])).to_have_value("")
