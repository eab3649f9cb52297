"""All that a player does between matches."""

import asyncio
import json
import re
import uuid

import pytest
from playwright.async_api import expect

from quizkeep.api.accounts.v1.moderation_pb2 import BanPlayerRequest, IssueRecoveryCodeRequest
from quizkeep.api.accounts.v1.moderation_pb2_grpc import ModerationServiceStub
from quizkeep.api.common.v1.access_pb2 import ROLE_SUPPORT
from quizkeep.api.progression.v1.staff_pb2 import GrantCoinsRequest
from quizkeep.api.progression.v1.staff_pb2_grpc import LedgerServiceStub
from quizkeep.runtime.clock import now_ms
from tests.accounts.mailbox import Mailbox
from tests.browser.game_page import rival
from tests.support.stack import eventually, new_id

PASSWORD = "seven green towers"


async def add_email(gamer):
    email = f"{uuid.uuid4().hex[:8]}@example.com"
    await gamer.tap("nav.settings")
    await gamer.fill(gamer.words["account.email"], email)
    await gamer.fill(gamer.words["account.password"], PASSWORD)
    await gamer.tap("save")
    await gamer.reads("account.kept")
    return email


async def sign_in(gamer, email, password):
    await gamer.fill(gamer.words["account.email"], email)
    await gamer.fill(gamer.words["account.password"], password)
    await gamer.tap("signIn")


async def test_the_chest_pays_and_a_bought_castle_stands_in_the_next_match(stack, new_gamer):
    gamer = await new_gamer(stack.url, "ru")
    await gamer.enter("Александра Великолепная")
    await expect(gamer.page.locator(".goals > li")).to_have_count(3)
    await gamer.sees("5 жизней")
    await gamer.audit("home")
    await gamer.tap("chest.open")
    found = int(re.search(r"\d+", await gamer.page.get_by_text("Вы нашли").inner_text())[0])
    await expect(gamer.button(f"{found} кели")).to_be_visible()

    await gamer.tap("nav.shop")
    await gamer.press("Купить за 800 кели")
    await gamer.reads("refusal.NOT_ENOUGH_COINS")
    async with stack.channel(stack.token(ROLE_SUPPORT)) as channel:
        gift = GrantCoinsRequest(
            player_id=await gamer.player_id(), request_id=new_id(), why="A gift", coins=800
        )
        await LedgerServiceStub(channel).GrantCoins(gift)
    await gamer.press("Купить за 800 кели")
    await gamer.sees("Куплено")
    await gamer.audit("shop")

    await gamer.tap("nav.home")
    await gamer.tap("origin.PRACTICE")
    await gamer.audit("practice")
    await gamer.tap("play")
    await gamer.reads("bot")
    await expect(gamer.page.locator(".board .castle")).to_have_count(3)
    await expect(gamer.page.locator(".board .castle:has([fill='#bfe6f7'])")).to_have_count(1)


async def test_friends_meet_by_code_and_invitation_and_a_host_runs_the_room(stack, new_gamer):
    host, friend = await new_gamer(stack.url, "ru"), await new_gamer(stack.url, "ro")
    await asyncio.gather(host.enter("Анна"), friend.enter("<b>Ion</b>"))
    await host.tap("nav.friends")
    await friend.tap("nav.friends")
    await expect(code := host.page.get_by_label(host.words["friends.code"])).not_to_have_value("")
    await friend.fill(friend.words["friends.theirCode"], await code.input_value())
    await friend.tap("friends.add")
    await friend.reads("friendState.SENT")
    await host.page.reload()
    await host.sees("<b>Ion</b>")
    await host.audit("friends")
    await host.tap("accept")
    await host.reads("friends.added")

    await host.tap("nav.home")
    link = await host.open_room("CAMPAIGN")
    await host.sees("Ждём ещё 2 игроков")
    await host.tap("room.addBot")
    await host.sees("Ждём ещё 1 игрока")
    await host.audit("room-with-bot")
    await host.tap("room.invite")
    await friend.sees("Анна te invită: Campanie")
    await friend.audit("invitation")
    await friend.tap("accept")
    await host.press("Убрать: <b>Ion</b>")
    await friend.reads("idle.REMOVED")
    await friend.page.goto(link)
    await friend.sees("Анна te invită")
    await friend.audit("doorway")
    await friend.tap("room.join")
    await friend.reads("refusal.NOT_WELCOME")
    await host.tap("room.leave")
    await host.reads("quests")
    await friend.page.reload()
    await friend.reads("refusal.ROOM_NOT_FOUND")
    await friend.audit("refusal")

    await host.page.goto(f"{stack.url}/#/settings")
    await host.page.get_by_label(host.words["settings.humansOnly"]).check()
    await host.tap("nav.home")
    await host.tap("play")
    await host.reads("queue.humans")
    await host.audit("queue")
    await host.tap("cancel")
    await host.reads("quests")


async def test_an_ended_match_is_in_the_history_and_can_be_complained_of(stack, new_gamer, meanwhile):
    async def resign_at_the_first_question(match):
        await match.until(lambda view: any(seat.answered for seat in view.seats))
        await match.resign()

    gamer = await new_gamer(stack.url, "ru")
    await gamer.enter("Анна")
    meanwhile(rival(stack.url, await gamer.open_room("ONE_ON_ONE"), "Борис", resign_at_the_first_question))
    await gamer.tap("room.confirm")
    await gamer.play_to_the_end()
    await gamer.reads("result.won")
    await gamer.reads("cause.FIRST_MATCH")
    await gamer.tap("nav.home")
    await gamer.sees("4 жизни")
    await gamer.tap("nav.awards")
    await expect(gamer.page.locator(".totals dd").first).to_have_text("1")
    await gamer.audit("awards")
    await gamer.tap("nav.ranks")
    await gamer.sees("вы · 1 матч")
    await gamer.audit("ranks")
    await gamer.tap("nav.history")
    await gamer.page.get_by_role("link", name=gamer.words["mode.ONE_ON_ONE"]).click()

    await gamer.tap("report.question")
    await gamer.audit("report-question")
    await gamer.tap("send")
    await gamer.reads("report.thanks")
    await gamer.press("Действия: Борис")
    await gamer.tap("report.player")
    await gamer.audit("report-player")
    await gamer.tap("send")
    await expect(gamer.page.get_by_role("dialog")).to_have_count(0)
    await gamer.tap("dispute")
    await gamer.page.get_by_role("combobox").select_option(index=1)
    question = (await gamer.page.locator("option:checked").inner_text()).removeprefix("1. ")
    await gamer.fill(gamer.words["report.comment"], "<i>Мой ответ был первым</i>")
    await gamer.audit("dispute")
    await gamer.tap("send")
    await gamer.reads("dispute.sent")

    await gamer.go("/#/history")
    await expect(gamer.page.locator(".frame .disputes")).to_contain_text(question)
    await gamer.sees("<i>Мой ответ был первым</i>")
    await gamer.reads("disputeStatus.OPEN")
    await gamer.audit("history")


async def test_an_account_moves_to_another_device_and_is_exported_recovered_and_erased(stack, new_gamer):
    phone, laptop = await new_gamer(stack.url, "ru"), await new_gamer(stack.url)
    await phone.enter("Анна")
    player_id, email = await phone.player_id(), await add_email(phone)
    await phone.audit("settings")
    async with phone.page.expect_download() as download:
        await phone.tap("account.export")
    assert email in json.dumps(json.loads((await (await download.value).path()).read_text()))

    await laptop.go("/")
    await laptop.tap("welcome.account")
    await sign_in(laptop, email, "not the password")
    await laptop.reads("refusal.WRONG_CREDENTIALS")
    await laptop.audit("sign-in")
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
    await laptop.fill(laptop.words["signIn.code"], code)
    await laptop.tap("signIn")
    await laptop.sees("Анна")
    await phone.reads("tagline")

    await laptop.go("/#/settings")
    await laptop.page.get_by_role("radio", name="English").check()
    await laptop.tap("account.erase")
    await laptop.tap("account.eraseConfirm")
    await laptop.reads("account.erased")
    await laptop.tap("welcome.look")
    await laptop.reads("quests")
    assert await laptop.player_id() != player_id


async def test_a_banned_player_is_told_until_when(stack, new_gamer):
    gamer = await new_gamer(stack.url)
    await gamer.enter()
    async with stack.channel(stack.token(ROLE_SUPPORT)) as channel:
        ban = BanPlayerRequest(
            player_id=await gamer.player_id(), until_ms=now_ms() + 86_400_000, why="Cheating"
        )
        await ModerationServiceStub(channel).BanPlayer(ban)

    await gamer.sees(re.compile(r"This account is banned until \w+ \d+"))


@pytest.fixture
def mailbox():
    mailbox = Mailbox()
    yield mailbox
    mailbox.stop()


async def test_the_link_in_a_letter_sets_a_new_password(mailbox, new_stack, new_gamer):
    stack = new_stack(QUIZKEEP_SMTP_URL=mailbox.url)
    gamer = await new_gamer(stack.url)
    await gamer.enter("Ana")
    email = await add_email(gamer)
    await gamer.tap("account.signOut")
    await gamer.tap("welcome.account")
    await gamer.tap("signIn.forgot")
    await gamer.fill(gamer.words["account.email"], email)
    await gamer.tap("send")

    (mail,) = await eventually(lambda: mailbox.mail_to(email))
    await gamer.page.goto(re.search(r"http\S+", mail.get_content())[0])
    await gamer.fill(gamer.words["account.newPassword"], "nine red banners")
    await gamer.audit("reset")
    await gamer.tap("save")

    await gamer.tap("nav.settings")
    await gamer.fill(gamer.words["account.oldPassword"], "nine red banners")
    await gamer.fill(gamer.words["account.newPassword"], "short")
    await gamer.tap("account.changePassword")
    await gamer.reads("refusal.PASSWORD_TOO_WEAK")
    await gamer.fill(gamer.words["account.newPassword"], PASSWORD)
    await gamer.tap("account.changePassword")
    await expect(gamer.page.get_by_label(gamer.words["account.oldPassword"])).to_have_value("")
