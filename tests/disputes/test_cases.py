"""Opening, listing and assigning cases, and their notes."""

import asyncio
import json

from quizkeep.api.accounts.v1.account_pb2 import EraseAccountRequest, ExportAccountRequest
from quizkeep.api.accounts.v1.account_pb2_grpc import AccountServiceStub
from quizkeep.api.accounts.v1.moderation_pb2 import BanPlayerRequest, LiftBanRequest
from quizkeep.api.accounts.v1.moderation_pb2_grpc import ModerationServiceStub
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.api.match.v1 import case_pb2 as pb
from quizkeep.api.match.v1.archive_pb2 import FindMatchesRequest, ReviewMatchRequest
from quizkeep.api.match.v1.dispute_pb2 import DISPUTE_STATUS_OPEN, ListDisputesRequest
from quizkeep.api.match.v1.dispute_pb2_grpc import DisputeServiceStub
from quizkeep.client import Player
from quizkeep.runtime.clock import now_ms
from quizkeep_match.disputes.case_actions import MOST_OPEN
from tests.disputes.support_client import case_for, dispute, disputes_of, end, kinds, short_duel
from tests.replay.records import store, without_words
from tests.support.live_table import read_log, table
from tests.support.refusals import refusal
from tests.support.stack import eventually, new_id


async def test_a_dispute_reaches_the_queue_once_and_with_its_findings(support, duel):
    player, rival = duel.players

    opened = await asyncio.gather(
        *(dispute(player, duel.id, duel.question.id, "I was first!") for _ in range(5))
    )

    assert all(each == opened[0] for each in opened)
    assert (opened[0].status, opened[0].question_text) == (DISPUTE_STATUS_OPEN, duel.question.question.text)
    assert (list(await disputes_of(player)), list(await disputes_of(rival))) == (opened[:1], [])
    [case] = (await support.cases.ListCases(pb.ListCasesRequest(match_id=duel.id))).cases
    assert (case.player_id, case.dispute.comment) == (player.id, "I was first!")
    assert {"ANSWER_IN_TIME", "TIE_BY_TIME"} <= set(kinds(case.findings))


async def test_a_dispute_that_makes_no_sense_is_refused_with_its_reason(stack, duel):
    player = duel.players[0]
    async with Player.guest(stack.url) as stranger:
        assert await refusal(dispute(stranger, duel.id)) == "NOT_YOUR_MATCH"
    assert await refusal(dispute(player, new_id())) == "MATCH_NOT_FOUND"
    for prompt_id in (-1, 2, 999):
        assert await refusal(dispute(player, duel.id, prompt_id)) == "PROMPT_NOT_FOUND"
    for bad in ({"comment": "x" * 1001}, {"comment": "a\0b"}, {"grievance": 0}, {"grievance": 77}):
        assert await refusal(dispute(player, duel.id, **bad)) == "INVALID_ARGUMENT"
    assert await refusal(disputes_of(player, page_token="nonsense")) == "INVALID_ARGUMENT"
    assert not await disputes_of(player)


async def test_a_dispute_is_opened_though_its_question_can_no_longer_be_read(stack, support, duel):
    await store(stack, duel.id, without_words(await read_log(stack, duel.id)))

    opened = await dispute(duel.players[0], duel.id, duel.question.id)

    assert (opened.status, opened.question_text) == (DISPUTE_STATUS_OPEN, "")
    assert await support.case_ids(match_id=duel.id) == [opened.dispute_id]


async def test_a_dispute_of_a_live_match_gives_nothing_away_and_is_examined_when_it_ends(stack, support):
    async with table(stack, MODE_ONE_ON_ONE) as duel:
        opened = await dispute(duel.players[0], duel.id, (await duel.prompt()).id)

        case = (await support.get(opened)).case
        assert (case.examined, list(case.findings), case.question_id) == (False, [], "")
        assert await refusal(support.preview(opened)) == "MATCH_LIVE"
        by_staff = await support.cases.OpenCase(case_for(duel.players[0], duel.id, opened.prompt_id))
        listed = await support.cases.ListCases(pb.ListCasesRequest(match_id=duel.id))
        assert [each.dispute.question_text for each in (case, by_staff.case, *listed.cases)] == [""] * 4
        assert (await disputes_of(duel.players[0]))[-1].question_text == opened.question_text != ""
        await end(duel)

    async def examined():
        case, _ = (await support.cases.ListCases(pb.ListCasesRequest(match_id=duel.id))).cases
        return case.examined and case

    assert (await eventually(examined)).dispute.question_text == opened.question_text
    assert "NO_ANSWER" in kinds((await eventually(examined)).findings)


async def test_a_player_can_keep_only_so_many_disputes_waiting_and_the_queue_is_paged_oldest_first(
    stack, support
):
    async with table(stack, MODE_ONE_ON_ONE) as duel:
        player, opened, asked = duel.players[0], [], 0
        listing = DisputeServiceStub(player.channel).ListDisputes
        while len(opened) < MOST_OPEN:
            assert not (await listing(ListDisputesRequest())).too_many_open
            asked = (await duel.play_until(lambda prompt, last=asked: prompt.stake and prompt.id > last)).id
            opened.append((await dispute(player, duel.id, asked)).dispute_id)

        assert (await listing(ListDisputesRequest(match_id=new_id()))).too_many_open
        assert await refusal(dispute(player, duel.id)) == "TOO_MANY_DISPUTES"
        assert (await dispute(player, duel.id, asked)).dispute_id == opened[-1]
        opened.append((await support.cases.OpenCase(case_for(player, duel.id))).case.dispute.dispute_id)
        await end(duel)

        first = await support.cases.ListCases(pb.ListCasesRequest(player_id=player.id, page_size=6))
        rest = await support.case_ids(player_id=player.id, page_token=first.next_page_token)
        assert [case.dispute.dispute_id for case in first.cases] + rest == opened
        assert [each.dispute_id for each in await disputes_of(player)] == opened[::-1]


async def test_staff_open_take_and_annotate_a_case_and_each_is_audited_once(support, duel):
    player = duel.players[0]
    for _ in range(2):
        opened = (await support.cases.OpenCase(case_for(player, duel.id))).case.dispute
        case_id = opened.dispute_id
        await support.cases.AssignCase(pb.AssignCaseRequest(case_id=case_id, assignee_id=support.id))
        await support.cases.AddNote(pb.AddNoteRequest(case_id=case_id, request_id="1", text="Looks honest."))

    read = await support.get(opened)
    assert (read.case.opened_by_id, [note.text for note in read.notes]) == (support.id, ["Looks honest."])
    assert await support.case_ids(assignee_id=support.id) == [case_id]
    assert list(await disputes_of(player)) == [opened]
    other_note = pb.AddNoteRequest(case_id=case_id, request_id="1", text="Or not.")
    assert await refusal(support.cases.AddNote(other_note)) == "REQUEST_ID_REUSED"
    assert await support.audited(3) == [
        ("case.assign", case_id, "Took the case."),
        ("case.note", case_id, "Added a note."),
        ("case.open", case_id, "By email."),
    ]


async def test_staff_add_a_case_once_beside_a_settled_one(support, duel):
    player = duel.players[0]
    first = await dispute(player, duel.id, comment="I was first.")
    await support.settle(first)
    request = case_for(player, duel.id)
    request.comment = "And then it froze."

    await asyncio.gather(*(support.cases.OpenCase(request) for _ in range(3)))

    assert [(each.comment, bool(each.reply)) for each in await disputes_of(player)] == [
        ("And then it froze.", False),
        ("I was first.", True),
    ]
    assert (await dispute(player, duel.id, comment="Once more.")).dispute_id == first.dispute_id


async def test_a_ban_in_mid_match_is_named_even_after_it_was_lifted(stack, support):
    moderation = ModerationServiceStub(support.channel)
    async with table(stack, MODE_ONE_ON_ONE) as duel:
        named = {"player_id": duel.players[0].id, "why": "The wrong player."}
        await moderation.BanPlayer(BanPlayerRequest(until_ms=now_ms() + 3_600_000, **named))
        await duel.matches[1].until(lambda view: not view.seats[0].connected)
        await duel.matches[1].resign()
        await duel.matches[1].until(lambda view: view.HasField("finished"))
    await moderation.LiftBan(LiftBanRequest(**named))
    await support.audited(2)

    case = (await support.cases.OpenCase(case_for(duel.players[0], duel.id))).case

    assert kinds(case.findings) == ["BANNED"]
    assert "wrong player" not in case.findings[0].text


async def test_a_match_is_found_by_the_start_of_its_id(support, duel):
    for start in (duel.id[:8], duel.id[:13].upper(), duel.id):
        found = await support.archive.FindMatches(FindMatchesRequest(match_id=start))
        assert [(match.match_id, match.abandoned) for match in found.matches] == [(duel.id, False)]
    for bad in (duel.id[:7], "12345678%", duel.id + "0"):
        assert (
            await refusal(support.archive.FindMatches(FindMatchesRequest(match_id=bad))) == "INVALID_ARGUMENT"
        )


async def test_staff_find_a_match_and_see_each_answers_arrival(support, duel):
    [found] = (await support.archive.FindMatches(FindMatchesRequest(player_id=duel.players[1].id))).matches
    request = ReviewMatchRequest(match_id=found.match_id, player_names=["Ana", "Ion"])

    review = await support.archive.ReviewMatch(request)

    assert (review.match, review.fault, review.decided_again) == (found, "", True)
    assert review.story[-1].text.startswith("The match ends, and Ana wins.")
    [question] = review.questions
    acts = [entry for entry in await duel.log() if entry.command.act.move.HasField("number")]
    assert [(each.sequence, each.at_ms) for each in question.arrivals] == [
        (entry.sequence, entry.command.at_ms) for entry in acts
    ]
    request.seat = 2
    assert await refusal(support.archive.ReviewMatch(request)) == "INVALID_ARGUMENT"


async def test_matches_are_listed_newest_first_a_page_at_a_time(stack, support, duel):
    async with short_duel(stack) as later:
        first = await support.archive.FindMatches(FindMatchesRequest(page_size=1))
        second = await support.archive.FindMatches(
            FindMatchesRequest(page_size=1, page_token=first.next_page_token)
        )

    assert [page.matches[0].match_id for page in (first, second)] == [later.id, duel.id]


async def test_a_players_words_are_in_their_export_and_go_when_they_are_erased(stack, support, duel):
    player, account = duel.players[0], AccountServiceStub(duel.players[0].channel)
    opened = await dispute(player, duel.id, comment="Call me on 555 0100")
    await support.cases.AddNote(
        pb.AddNoteRequest(case_id=opened.dispute_id, request_id="1", text="Rang 555 0100")
    )
    rivals = await dispute(duel.players[1], duel.id)
    export = json.loads((await account.ExportAccount(ExportAccountRequest())).json)
    assert [each["comment"] for each in export["match"]["disputes"]] == ["Call me on 555 0100"]

    await account.EraseAccount(EraseAccountRequest(player_id=player.id))

    async def only_the_rivals_is_left():
        return await support.case_ids(match_id=duel.id) == [rivals.dispute_id]

    await eventually(only_the_rivals_is_left)
    async with stack.database() as db:
        assert not await db.fetch("SELECT FROM match.notes WHERE text LIKE '%555 0100%'")
    assert await refusal(support.cases.OpenCase(case_for(player, duel.id))) == "PLAYER_NOT_FOUND"
