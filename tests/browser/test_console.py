import re
from types import SimpleNamespace

from playwright.async_api import expect

from quizkeep.api.accounts.v1.friends_pb2 import OFFENCE_CHEATING, ReportPlayerRequest
from quizkeep.api.accounts.v1.friends_pb2_grpc import FriendServiceStub
from quizkeep.api.common.v1.access_pb2 import ROLE_EDITOR, ROLE_SUPPORT
from quizkeep.api.match.v1.dispute_pb2 import GRIEVANCE_QUESTION
from quizkeep.api.progression.v1.ledger_pb2 import ASSET_XP
from quizkeep.api.questions.v1.reports_pb2 import COMPLAINT_UNCLEAR, ReportQuestionRequest
from quizkeep.api.questions.v1.reports_pb2_grpc import QuestionReportServiceStub
from tests.browser.console_page import PASSWORD, hire
from tests.browser.game_page import rival
from tests.disputes.support_client import dispute, disputes_of, short_duel, support_client
from tests.replay.records import store
from tests.support.stack import eventually, new_id

MARKUP = "<img src=x onerror=alert(1)>"


async def answer_and_resign(match):
    async for prompt in match.prompts():
        if prompt.id == 1:
            await match.move(prompt, number=10**9)
            await match.until(lambda view: view.prompt.id > 1)
            await match.resign()
            return


async def test_a_dispute_goes_from_the_game_to_a_void_and_the_player_has_the_life_back(
    stack, new_tab, new_gamer, meanwhile
):
    gamer, words = await new_gamer(stack.url), f"I answered first {MARKUP} {new_id()[:8]}"
    await gamer.enter("Ilinca")
    meanwhile(rival(stack.url, await gamer.open_room("ONE_ON_ONE"), play=answer_and_resign))
    await gamer.tap("room.confirm")
    await gamer.move(await gamer.play_until("pad"))
    player_id, match_id = await gamer.player_id(), gamer.match_id()
    await gamer.tap("dispute")
    await gamer.page.locator("select[name=prompt]").select_option(index=1)
    await gamer.fill(gamer.words["report.comment"], words)
    await gamer.tap("send")
    await gamer.reads("disputeStatus.OPEN")
    await gamer.tap("nav.home")
    await gamer.sees("4 lives")
    async with support_client(stack) as support:
        await eventually(lambda: support.net(SimpleNamespace(id=player_id), match_id, ASSET_XP))

    clerk = await hire(new_tab, stack, ROLE_SUPPORT, "Sanda")
    await clerk.search(player_id)
    await clerk.press("Ilinca")
    await clerk.press("I answered in time")
    await clerk.sees(words)
    await clerk.sees("The player's answer arrived in time")
    await clerk.sees("Verified: the log is unaltered")
    await clerk.press("Take this case")
    await clerk.write("A note for colleagues", "The rival walked out at once.")
    await clerk.press("Add note")
    await expect(clerk.card("Notes").locator(".note")).to_contain_text("Sanda")
    await clerk.audit("case")
    await clerk.page.get_by_label("Void the match").check()
    await clerk.write("Reply to the player", "We have struck the match out.")
    await clerk.write("Reason", "A spoiled match.")
    await clerk.press("Preview the verdict")
    await clerk.sees("Nothing has happened yet. This settles 1 case")
    await clerk.audit("preview")
    await clerk.press("Give this verdict")
    await expect(clerk.card("Verdict").get_by_role("listitem")).to_have_text(re.compile("Void match .*Done"))
    await clerk.press("Ilinca")
    await eventually(
        lambda: shows_after_a_reload(clerk, "Match voided", among=re.compile("Match (finished|voided)"))
    )

    await gamer.tap("nav.history")
    for text in ("We have struck the match out.", gamer.words["redress.voided"], "Upheld", "5 lives"):
        await gamer.sees(text)


async def shows_after_a_reload(clerk, text, among):
    await clerk.page.reload()
    await clerk.sees(among)
    return await clerk.page.get_by_text(text).count()


async def test_support_scrubs_through_a_match_settles_a_group_and_deals_with_a_player(stack, new_tab):
    async with short_duel(stack) as duel:
        player, cheat = duel.players
        for each in duel.players:
            await dispute(each, duel.id, duel.question.id, "Two answers are right.", GRIEVANCE_QUESTION)
        report = ReportPlayerRequest(
            player_id=cheat.id, offence=OFFENCE_CHEATING, match_id=duel.id, comment=MARKUP
        )
        await FriendServiceStub(player.channel).ReportPlayer(report)
        clerk = await hire(new_tab, stack, ROLE_SUPPORT, "Mihai")
        await clerk.audit("queue")

        await clerk.press(f"The question: {duel.question.question.text}")
        await clerk.write("Grant coins", "15")
        await clerk.choose("Start from a stock reply", "The question was wrong")
        await clerk.write("Reason", "Ambiguous.")
        await clerk.press("Preview the verdict")
        await clerk.audit("group")
        await clerk.press("Give this verdict")
        await clerk.sees("No disputes here.")
        assert [(await disputes_of(each))[0].redress.coins for each in duel.players] == [15, 15]

        await clerk.search(duel.id)
        await clerk.press(f"One on one {duel.id[:8]}")
        await scrub_to_the_first_answer(clerk, duel)
        await see_through_a_rewritten_log(clerk, duel)

        await clerk.press("Reported players")
        await clerk.audit("reports")
        await clerk.go(f"/console/#/players/{cheat.id}")
        await clerk.sees(MARKUP)
        await expect(clerk.page.get_by_role("table", name="Ledger")).to_contain_text("Mihai: Ambiguous.")
        await clerk.act("Ban", "A script.", days="3")
        await clerk.sees("Banned until")
        await clerk.audit("player")
        await clerk.act("Uphold", "Banned.")
        await clerk.sees("No reports here.")
        await clerk.press("Audit trail")
        await eventually(lambda: shows_after_a_reload(clerk, "A script.", among="Ambiguous."))
        await clerk.audit("audit")


async def scrub_to_the_first_answer(clerk, duel):
    entry = next(entry for entry in await duel.log() if entry.command.HasField("act"))
    answer = entry.events[0].answered.answer
    now = clerk.page.locator(".story .now")
    await expect(now.last).to_contain_text("The match ends")

    await clerk.write("Step of the match", str(entry.sequence))

    await expect(now).to_contain_text("answers 7 in")
    await expect(clerk.card("Answers and their times").get_by_role("row").nth(1)).to_contain_text(
        f"{answer.time_ms / 1000:.3f} s"
    )
    await clerk.page.get_by_label("Whose view").select_option("1")
    await expect(now).to_have_text(re.compile(r"answers\.$"))
    await expect(clerk.page.locator(".screen")).to_contain_text(duel.question.question.text)
    await expect(clerk.button("Traces of this match")).to_have_attribute(
        "href", re.compile(f"^https://grafana.example/d/quizkeep-match\\?var-match_id={duel.id}&from=")
    )
    await clerk.audit("match")


async def see_through_a_rewritten_log(clerk, duel):
    async with support_client(duel.stack) as support:
        await support.paid(duel)
    sound, forged = await duel.log(), await duel.log()
    forged[0].events[0].opened.setup.deck.numeric[0].wordings["en"].text = "Never asked?"
    await store(duel.stack, duel.id, forged)
    try:
        await clerk.page.reload()
        await expect(clerk.page.get_by_role("alert")).to_contain_text("Do not trust this replay")
    finally:
        await store(duel.stack, duel.id, sound)


async def test_an_editor_signs_in_reviews_and_writes_questions_and_is_kept_out_of_disputes(stack, new_tab):
    async with short_duel(stack) as duel, support_client(stack) as support:
        asked = duel.question.question
        await QuestionReportServiceStub(duel.players[0].channel).ReportQuestion(
            ReportQuestionRequest(
                question_id=asked.question_id, match_id=duel.id, complaint=COMPLAINT_UNCLEAR, comment=MARKUP
            )
        )
        await support.paid(duel)
    clerk = await hire(new_tab, stack, ROLE_EDITOR, "Vera")
    await clerk.press("Sign out")
    await clerk.write("Email", clerk.email)
    await clerk.write("Password", "not the password")
    await clerk.press("Sign in")
    await expect(clerk.page.get_by_role("alert")).to_be_visible()
    await clerk.audit("sign-in")
    await clerk.write("Password", PASSWORD)
    await clerk.press("Sign in")
    await expect(clerk.page.get_by_role("navigation", name="Sections")).to_have_text("Questions")

    await eventually(
        lambda: shows_after_a_reload(clerk, asked.text, among=re.compile("Marked right|No question"))
    )
    await clerk.audit("review")
    await clerk.press(asked.text)
    await clerk.sees(MARKUP)
    await clerk.act("Approve", "It is clear enough.")
    await expect(clerk.card("Open reports")).to_contain_text("None.")

    await clerk.go("/console/#/questions/new")
    await clerk.write("The question in English", f"Which tower is {new_id()[:8]}?")
    for index, option in enumerate(("North", "South", "East", "West")):
        await clerk.page.locator(f"[name='option.en.{index}']").fill(option)
    await clerk.write("Reason", "A test.")
    await clerk.press("Add the question")
    await clerk.sees("Version 1")
    await clerk.choose("Right answer", "Option C")
    await clerk.write("Reason", "The key was wrong.")
    await clerk.press("Save as a new version")
    await expect(clerk.card("Versions").locator("strong")).to_have_text(["East", "North"])
    await clerk.audit("question")
    await clerk.act("Retire", "Only a test.")
    await clerk.sees("Retired")

    await clerk.go("/console/#/cases")
    await clerk.sees("Your role does not allow this.")
