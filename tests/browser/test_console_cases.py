"""Cases and verdicts when something is in the way: an earlier case, a colleague, an editor or a lost answer."""

from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from quizkeep.api.common.v1.access_pb2 import ROLE_EDITOR, ROLE_OPERATOR, ROLE_SUPPORT
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.api.match.v1.dispute_pb2 import GRIEVANCE_QUESTION
from quizkeep.api.match.v1.inspection_pb2 import AbortMatchRequest
from quizkeep.api.match.v1.inspection_pb2_grpc import InspectionServiceStub
from quizkeep.api.progression.v1.ledger_pb2 import CAUSE_SUPPORT
from quizkeep.api.questions.v1.bank_pb2 import CorrectQuestionRequest, GetQuestionRequest
from quizkeep.api.questions.v1.bank_pb2_grpc import BankServiceStub
from quizkeep.client import Player
from tests.browser.console_page import answer_and_resign, open_console
from tests.browser.game_page import MESSAGES, rival
from tests.disputes.support_client import case_for, dispute, disputes_of, end, short_duel, support_client
from tests.support.live_table import table
from tests.support.stack import new_id


@pytest.fixture
async def support(stack):
    async with support_client(stack) as support:
        yield support


@pytest.fixture
async def console(stack, new_tab):
    return await open_console(new_tab, stack, ROLE_SUPPORT, "Sanda")


async def test_a_second_complaint_is_added_and_answered_in_the_players_language(
    stack, new_tab, support, console
):
    colleague = f"Mihai {new_id()[:4]}"
    await open_console(new_tab, stack, ROLE_SUPPORT, colleague)
    async with table(stack, MODE_ONE_ON_ONE, languages=["ru", "ru"]) as duel:
        await end(duel)
        player = duel.players[0]
        await support.settle(await dispute(player, duel.id, comment="First."), coins=5)
        await console.go(f"/console/#/matches/{duel.id}")
        await console.open_dialog("Open a case")
        await console.write("What the player said", "First.")
        await console.write("Reason", "By email.")
        await console.is_refused("Open a case", "the player already has this case")
        await console.write("What the player said", "And it froze.")
        await console.check_screen("open-case")
        await console.press("Open a case")
        await expect(console.card("The complaint")).to_contain_text("And it froze.")
        await expect(console.card("Their other cases about this match")).to_contain_text("5 coins granted")

        await console.choose("Assigned to", colleague)
        await console.press("Assign")
        await console.sees(f"{colleague} is working on this case.")
        await console.write("Reply in Russian", "Здравствуйте!")
        await console.choose("Add a stock reply", "Our outage")
        await console.write("Reason", "Ours.")
        await console.is_refused("Preview the verdict", "The reply admits our fault")
        await console.page.get_by_label("Refund the life").check()
        await console.press("Preview the verdict")
        await console.press("Give this verdict")
        override = console.page.get_by_label(f"{colleague} has taken this case")
        await expect(override).to_be_focused()
        await override.check()
        await console.press("Give this verdict")
        await console.sees("Sanda settled 1 case")
        await console.check_screen("settled")

        added, _ = await disputes_of(player)
        assert added.reply == f"Здравствуйте!\n\n{MESSAGES['ru']['stockReply.outage']}"
    await console.press("Audit trail")
    await console.sees(f"Handed to {colleague}.")


async def test_a_correction_must_change_something_and_survives_an_editors_save(stack, console):
    async with short_duel(stack) as duel, stack.channel(stack.token(ROLE_EDITOR)) as channel:
        bank, named = BankServiceStub(channel), {"question_id": duel.question.question.question_id}
        first = (await bank.GetQuestion(GetQuestionRequest(**named))).question
        number = first.content.right_number

        async def save_as_editor(right_number):
            now = (await bank.GetQuestion(GetQuestionRequest(**named))).question
            now.content.right_number = right_number
            await bank.CorrectQuestion(
                CorrectQuestionRequest(version=now.version, content=now.content, why="Mine.", **named)
            )
            return now.version

        opened = await dispute(duel.players[0], duel.id, duel.question.id, grievance=GRIEVANCE_QUESTION)
        await console.go(f"/console/#/questions/{named['question_id']}")
        await expect(console.card("Wording")).to_contain_text(duel.question.question.text)
        await expect(console.card("Wording").get_by_role("textbox")).to_have_count(0)
        await console.check_screen("question-for-support")
        await console.go(f"/console/#/cases/{opened.dispute_id}")
        await console.card("Verdict").locator("[name=questionAction]").select_option(label="Correct it")
        await console.write("Right answer", str(number))
        await console.write("Reply in English", "It is corrected.")
        await console.write("Reason", "A wrong key.")
        await console.is_refused("Preview the verdict", "Correction must change the question's words")
        await console.write("Right answer", str(number + 1))
        await console.press("Preview the verdict")
        changes = console.page.locator(".changes dd")
        await expect(changes).to_have_text([f"Before: {number}", f"After: {number + 1}"])
        await console.check_screen("correction-preview")
        try:
            await save_as_editor(number + 2)
            await console.is_refused("Give this verdict", "Someone has just saved a new version")
            assert list(await disputes_of(duel.players[0])) == [opened]
            await console.check_screen("correction")
            await console.press("Preview the verdict")
            await expect(changes).to_have_text([f"Before: {number + 2}", f"After: {number + 1}"])
            await console.press("Give this verdict")
            await console.sees("Sanda settled 1 case")
            [seen] = await disputes_of(duel.players[0])
            assert (seen.reply, seen.redress.question_mended) == ("It is corrected.", True)
        finally:
            await save_as_editor(number)  # Other tests share the bank.


async def press_and_lose_the_answer(console, button, rpc):
    """The server carries out the call, and the page gets an error that its SDK does not retry."""

    async def lose(route):
        await route.fetch()
        await route.fulfill(headers={"content-type": "application/grpc-web+proto", "grpc-status": "15"})

    await console.page.route(f"**/{rpc}", lose)
    await console.is_refused(button, "")
    await console.page.unroute(f"**/{rpc}")


async def test_pressing_again_after_a_lost_answer_does_nothing_twice(stack, support, console):
    async with short_duel(stack) as duel:
        player = duel.players[0]
        await support.paid(duel)
        opened = await dispute(player, duel.id)
    await console.go(f"/console/#/players/{player.id}")
    await console.open_dialog("Grant coins")
    await console.write("Coins", "30")
    await console.write("Reason", "Sorry.")
    await press_and_lose_the_answer(console, "Grant coins", "GrantCoins")
    await console.press("Grant coins")
    await console.sees("The coins are granted.")
    await console.act("Grant coins", "Sorry.", Coins="30")  # A new form is a new gift.
    await console.open_dialog("Give a life")
    await console.write("Reason", "Sorry.")
    await press_and_lose_the_answer(console, "Give a life", "RefundLife")
    await console.press("Give a life")
    await console.sees("The player has one more life.")  # A second gift would have found the stock full.
    entries = await support.entries(player, "")
    assert [entry.amount for entry in entries if entry.cause == CAUSE_SUPPORT] == [1, 30, 30]

    await console.go(f"/console/#/cases/{opened.dispute_id}")
    await console.write("A note for colleagues", "Rang her.")
    await press_and_lose_the_answer(console, "Add note", "AddNote")
    await console.write("A note for colleagues", "Rang her twice.")
    await console.is_refused("Add note", "Your earlier attempt did go through")
    await console.press("Add note")
    await expect(console.card("Notes").locator(".note p")).to_have_text(["Rang her.", "Rang her twice."])


async def test_a_search_by_surname_survives_back_and_an_abandoned_match_offers_no_void(stack, console):
    surname = f"Z{new_id()[:6]}"
    async with Player.guest(stack.url, name=f"Ana {surname}"):
        await console.search(surname)
    await console.press(f"Ana {surname}")
    await console.act("Reset the name", "Rude.")
    await console.page.go_back()
    await console.sees(f"Was “Ana {surname}”")
    await expect(console.page.get_by_label("Find a player or a match")).to_have_value(surname)
    await console.check_screen("search")

    async with table(stack, MODE_ONE_ON_ONE) as duel, stack.channel(stack.token(ROLE_OPERATOR)) as operator:
        await InspectionServiceStub(operator).AbortMatch(AbortMatchRequest(match_id=duel.id, why="Stuck."))
        opened = await dispute(duel.players[0], duel.id)
    await console.go(f"/console/#/matches/{duel.id}")
    await console.sees("there is nothing to void")
    await expect(console.button("Void the match…")).to_have_count(0)
    await console.check_screen("abandoned")
    await console.go(f"/console/#/cases/{opened.dispute_id}")
    await console.sees("The match was abandoned, so any life that it cost is back already.")
    await expect(console.page.get_by_label("Void the match")).to_have_count(0)
    await expect(console.card("What the log shows").get_by_text("Abandoned", exact=True)).to_be_visible()


async def test_the_game_says_what_is_disputed_before_the_player_types_and_keeps_their_text(
    stack, support, new_game_page, run_in_background
):
    game = await new_game_page(stack.url, "ro")
    await game.enter("Ilinca")
    run_in_background(rival(stack.url, await game.open_room("ONE_ON_ONE"), play=answer_and_resign))
    await game.tap("room.confirm")
    await game.move(await game.play_until("pad"))
    player, match_id = SimpleNamespace(id=await game.player_id()), game.match_id()
    whole = (await support.cases.OpenCase(case_for(player, match_id))).case.dispute
    await game.tap("dispute")
    which, comment = game.page.locator("select[name=prompt]"), game.page.locator("[name=comment]")
    await expect(which.locator("option").first).to_be_disabled()
    await expect(which).to_have_value("1")

    await comment.fill("Am fost prima.")
    await support.cases.OpenCase(case_for(player, match_id, 1))
    await game.tap("send")
    await game.sees_message("dispute.exists")
    await expect(comment).to_have_value("Am fost prima.")

    await game.tap("close")
    await game.tap("dispute")
    await game.sees_message("dispute.allTaken")
    await support.settle(whole, translated_replies={"ro": "Am verificat.", "ru": "Проверили."})
    await game.page.reload()
    await game.sees("Am verificat.")
