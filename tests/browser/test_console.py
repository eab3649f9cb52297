import re
from types import SimpleNamespace

from playwright.async_api import expect

from quizkeep.api.accounts.v1.friends_pb2 import OFFENCE_CHEATING, ReportPlayerRequest
from quizkeep.api.accounts.v1.friends_pb2_grpc import FriendServiceStub
from quizkeep.api.common.v1.access_pb2 import ROLE_SUPPORT
from quizkeep.api.match.v1.dispute_pb2 import GRIEVANCE_QUESTION
from quizkeep.api.progression.v1.ledger_pb2 import ASSET_XP
from tests.browser.console_page import (
    MARKUP,
    add_member,
    answer_and_resign,
    open_console,
    shows_after_a_reload,
)
from tests.browser.game_page import rival
from tests.disputes.support_client import dispute, disputes_of, short_duel, support_client
from tests.replay.records import store
from tests.support.stack import eventually, new_id


async def test_a_dispute_goes_from_the_game_to_a_void_and_the_player_has_the_life_back(
    stack, new_tab, new_game_page, run_in_background
):
    game, words = await new_game_page(stack.url), f"I answered first {MARKUP} {new_id()[:8]}"
    await game.enter("Ilinca")
    run_in_background(rival(stack.url, await game.open_room("ONE_ON_ONE"), play=answer_and_resign))
    await game.tap("room.confirm")
    await game.move(await game.play_until("pad"))
    player_id, match_id = await game.player_id(), game.match_id()
    await game.tap("dispute")
    await game.page.locator("select[name=prompt]").select_option(index=1)
    await game.fill(game.messages["report.comment"], words)
    await game.tap("send")
    await game.sees_message("disputeStatus.OPEN")
    await game.tap("nav.home")
    await game.sees("4 lives")
    async with support_client(stack) as support:
        await eventually(lambda: support.net(SimpleNamespace(id=player_id), match_id, ASSET_XP))

    await add_member(stack, ROLE_SUPPORT, "A colleague whose name is much wider than a phone's screen")
    console = await open_console(new_tab, stack, ROLE_SUPPORT, "Sanda")
    await console.search(player_id)
    await console.press("Ilinca")
    await console.press("I answered in time")
    await console.sees(words)
    await console.sees("The player's answer arrived in time")
    await console.sees("Verified: the log is unaltered")
    await console.press("Take this case")
    await console.write("A note for colleagues", "The rival walked out at once.")
    await console.press("Add note")
    await expect(console.card("Notes").locator(".note")).to_contain_text("Sanda")
    await console.check_screen("case")
    await console.page.get_by_label("Void the match").check()
    await console.write("Reply in English", "We have struck the match out.")
    await console.write("Reason", "A spoiled match.")
    await console.press("Preview the verdict")
    await console.sees("Nothing has happened yet. This settles 1 case")
    await console.check_screen("preview")
    await console.press("Give this verdict")
    await expect(console.card("Verdict").get_by_role("listitem")).to_have_text(
        re.compile("Void match .*Done")
    )
    await console.press("Ilinca")
    await eventually(
        lambda: shows_after_a_reload(console, "Match voided", among=re.compile("Match (finished|voided)"))
    )
    for table in ("Matches", "Ledger"):
        await expect(console.page.get_by_role("table", name=table)).to_contain_text(
            "Voided by Sanda: A spoiled match."
        )

    await game.tap("nav.history")
    for text in ("We have struck the match out.", game.messages["redress.voided"], "Upheld", "5 lives"):
        await game.sees(text)


async def test_support_scrubs_through_a_match_settles_a_group_and_deals_with_a_player(stack, new_tab):
    async with short_duel(stack) as duel:
        player, cheat = duel.players
        for each in duel.players:
            await dispute(each, duel.id, duel.question.id, "Two answers are right.", GRIEVANCE_QUESTION)
        report = ReportPlayerRequest(
            player_id=cheat.id, offence=OFFENCE_CHEATING, match_id=duel.id, comment=MARKUP
        )
        await FriendServiceStub(player.channel).ReportPlayer(report)
        console = await open_console(new_tab, stack, ROLE_SUPPORT, "Mihai")
        await console.check_screen("queue")

        await console.press(f"The question: {duel.question.question.text}")
        await console.write("Grant coins", "15")
        await console.choose("Add a stock reply", "The question was wrong")
        await console.write("Reason", "Ambiguous.")
        await console.press("Preview the verdict")
        await console.check_screen("group")
        await console.press("Give this verdict")
        await console.sees("No disputes here.")
        assert [(await disputes_of(each))[0].redress.coins for each in duel.players] == [15, 15]

        await console.search(f"Match {duel.id[:8]}")
        await console.press(f"One on one {duel.id[:8]}")
        await scrub_to_the_first_answer(console, duel)
        await check_that_a_rewritten_log_is_detected(console, duel)

        await console.search("a+b/c?%40@example.com")
        await console.sees("For “a+b/c?%40@example.com”")

        await console.press("Matches")
        await console.check_screen("matches")
        await console.press("Reported players")
        await console.check_screen("reports")
        await console.go(f"/console/#/players/{cheat.id}")
        await console.sees(MARKUP)
        await expect(console.page.get_by_role("table", name="Ledger")).to_contain_text("Mihai: Ambiguous.")
        await console.act("Ban", "A script.", days="3")
        await console.sees("Banned until")
        await console.check_screen("player")
        await console.act("Uphold", "Banned.")
        await console.sees("No reports here.")
        await console.press("Audit trail")
        await eventually(lambda: shows_after_a_reload(console, "A script.", among="Ambiguous."))
        await console.check_screen("audit")


async def scrub_to_the_first_answer(console, duel):
    entry = next(entry for entry in await duel.log() if entry.command.HasField("act"))
    answer = entry.events[0].answered.answer
    now = console.page.locator(".story .now")
    await expect(now.last).to_contain_text("The match ends")

    await console.write("Step of the match", str(entry.sequence))

    await expect(now).to_contain_text("answers 7 in")
    await expect(console.card("Answers and their times").get_by_role("row").nth(1)).to_contain_text(
        f"{answer.time_ms / 1000:.3f} s"
    )
    await console.page.get_by_label("Whose view").select_option("1")
    await expect(now).to_have_text(re.compile(r"answers\.$"))
    await expect(console.page.locator(".screen")).to_contain_text(duel.question.question.text)
    times = console.page.locator(".arrivals")
    await expect(times).to_contain_text("They have not been shown the right answer")
    await expect(times.get_by_role("row")).to_have_count(0)
    await expect(console.page.locator(".story .ahead")).to_have_count(0)
    await console.check_screen("match-as-a-seat")
    await console.write("Step of the match", str(len(await duel.log())))
    await expect(times).to_contain_text("The right answer is")
    await expect(console.button("Traces of this match")).to_have_attribute(
        "href", re.compile(f"^https://grafana.example/d/quizkeep-match\\?var-match_id={duel.id}&from=")
    )
    await console.check_screen("match")


async def check_that_a_rewritten_log_is_detected(console, duel):
    async with support_client(duel.stack) as support:
        await support.paid(duel)
    sound, forged = await duel.log(), await duel.log()
    forged[0].events[0].opened.setup.deck.numeric[0].wordings["en"].text = "Never asked?"
    await store(duel.stack, duel.id, forged)
    try:
        await console.page.reload()
        await expect(console.page.get_by_role("alert")).to_contain_text("Do not trust this replay")
    finally:
        await store(duel.stack, duel.id, sound)
