import asyncio
import json

import pytest

from quizkeep.api.accounts.v1.friends_pb2 import OFFENCE_CHEATING, OFFENCE_NAME
from quizkeep.api.accounts.v1.sanction_pb2 import ApplyBanRequest
from quizkeep.api.accounts.v1.sanction_pb2_grpc import SanctionServiceStub
from quizkeep.api.bus.v1.account_pb2 import PlayerErased, StaffActed
from quizkeep.proto_registry import SERVICE_NAMES
from quizkeep.runtime.clock import now_ms
from quizkeep_accounts.moderation.reports import REPORTS_PER_DAY
from tests.accounts.callers import PASSWORD
from tests.support.refusals import outcome, refused
from tests.support.stack import eventually, new_id

HOUR_MS = 3_600_000


async def audit_entries(reader, count, **filters):
    async def entries():
        found = (await reader.ListAuditEntries(**filters)).entries
        return len(found) >= count and found

    return await eventually(entries)


async def test_support_finds_a_player_by_name_email_friend_code_or_id(anyone, support):
    tag = new_id()[:8]
    player = await anyone.registered(f"Ștefan {tag} Mare")
    code = (await player.account()).friend_code

    for query in (f"stefan {tag}", f"MARE {tag[:6]}", player.email.upper(), code.lower(), player.id.upper()):
        found = (await support.FindPlayers(query=query)).players
        assert [each.account.player_id for each in found] == [player.id], query
    for query in ("%", "_tefan", "\u0301", "' OR true --", "\\", "a:* | !b"):
        assert not (await support.FindPlayers(query=query)).players


async def test_a_name_that_was_reset_still_finds_its_player(anyone, support):
    tag = new_id()[:8]
    player = await anyone.registered(f"Ana-{tag} O'Neil")

    await support.ResetName(player_id=player.id, why="Rude")

    [found] = (await support.FindPlayers(query=f"o'neil {tag}")).players
    assert (found.account.player_id, found.reset_names) == (player.id, [f"Ana-{tag} O'Neil"])
    assert tag not in found.account.name
    assert tag in (await player.ExportAccount()).json


async def test_a_banned_player_is_shut_out_every_way_and_told_until_when(anyone, support):
    cheat = await anyone.registered()
    until_ms = now_ms() + HOUR_MS

    banned = await support.BanPlayer(player_id=cheat.id, until_ms=until_ms, why="A private note")

    assert banned.player.ban.until_ms == until_ms
    with refused("TOKEN_REVOKED"):
        await cheat.GetAccount()
    code = (await support.IssueRecoveryCode(player_id=cheat.id, why="Asked")).code
    for way_in in (
        anyone.Refresh(refresh_token=cheat.refresh_token),
        anyone.SignInGuest(device_secret=cheat.device_secret),
        anyone.SignInEmail(email=cheat.email, password=PASSWORD),
        anyone.Recover(code=code, device_secret=new_id()),
    ):
        with refused("BANNED") as caught:
            await way_in
        assert caught.value.metadata == {"until_ms": str(until_ms)}
        assert "private" not in str(caught.value)


async def test_a_lifted_ban_leaves_the_player_signed_in(anyone, support):
    ann = await anyone.guest()
    await support.BanPlayer(player_id=ann.id, until_ms=now_ms() + HOUR_MS, why="Cheating")

    lifted = await support.LiftBan(player_id=ann.id, why="The wrong player")

    assert not lifted.player.HasField("ban")
    back = anyone.signed_in(await anyone.Refresh(refresh_token=ann.refresh_token))
    assert (await back.account()).player_id == ann.id


async def test_a_verdicts_ban_never_shortens_one_that_support_sets_at_the_same_moment(stack, anyone, support):
    ann, until_ms = await anyone.guest(), now_ms() + HOUR_MS
    verdict = ApplyBanRequest(
        staff_id=support.id, ban={"player_id": ann.id, "until_ms": until_ms, "why": "Rude"}
    )

    async with stack.inner_channel("accounts") as channel:
        await asyncio.gather(
            SanctionServiceStub(channel).ApplyBan(verdict),
            support.BanPlayer(player_id=ann.id, until_ms=until_ms + HOUR_MS, why="Cheating"),
        )
        assert (await SanctionServiceStub(channel).ApplyBan(verdict)).longer_ban_stands

    assert (await support.GetPlayer(player_id=ann.id)).player.ban.until_ms == until_ms + HOUR_MS


async def test_a_ban_ends_by_itself(stack, anyone, support):
    ann = await anyone.guest()
    await support.BanPlayer(player_id=ann.id, until_ms=now_ms() + HOUR_MS, why="Cheating")
    async with stack.database() as db:
        await db.execute(
            "UPDATE accounts.players SET banned_until = banned_until - interval '1 hour' WHERE id = $1",
            ann.id,
        )

    assert await outcome(anyone.Refresh(refresh_token=ann.refresh_token)) == "OK"


@pytest.mark.parametrize(
    "fields", [{"until_ms": 1}, {"until_ms": 2**63 - 1}, {"why": " "}, {"why": "x" * 501}]
)
async def test_a_ban_needs_a_real_end_and_a_reason(anyone, support, fields):
    ann = await anyone.guest()

    with refused("INVALID_ARGUMENT"):
        await support.BanPlayer(
            player_id=ann.id, **{"until_ms": now_ms() + HOUR_MS, "why": "Cheating"} | fields
        )
    assert await outcome(ann.GetAccount()) == "OK"


async def test_each_action_is_in_the_audit_trail_once_however_often_it_is_retried(anyone, support):
    rude = await anyone.guest("Rude Name")
    until_ms = now_ms() + HOUR_MS

    names = {(await support.ResetName(player_id=rude.id, why="Rude")).player.account.name for _ in range(2)}
    for _ in range(2):
        await support.BanPlayer(player_id=rude.id, until_ms=until_ms, why="Again")
    for _ in range(2):
        await support.LiftBan(player_id=rude.id, why="Said sorry")
    await support.IssueRecoveryCode(player_id=rude.id, why="Lost phone")

    assert len(names) == 1
    assert names != {"Rude Name"}
    await audit_entries(support, 1, subject_id=rude.id, action="player.issue")
    assert [
        (each.staff_id, each.action, each.why.split(" (")[0])
        for each in await audit_entries(support, 4, subject_id=rude.id)
    ] == [
        (support.id, "player.issue_recovery_code", "Lost phone"),
        (support.id, "player.lift_ban", "Said sorry"),
        (support.id, "player.ban", "Again"),
        (support.id, "player.reset_name", "Rude"),
    ]


async def test_the_audit_trail_keeps_what_staff_did_in_other_services(stack, support):
    def voided(at_ms):
        return StaffActed(
            action_id=new_id(), staff_id=support.id, action="match.void", why="Outage", at_ms=at_ms
        )

    events = [voided(2000), voided(3000), voided(1000)]
    for event in [events[0], *events]:
        await stack.publish(event, new_id())

    await audit_entries(support, 3, staff_id=support.id)
    first = await support.ListAuditEntries(staff_id=support.id, action="match.", page_size=2)
    rest = await support.ListAuditEntries(staff_id=support.id, page_token=first.next_page_token)
    assert [each.at_ms for each in [*first.entries, *rest.entries]] == [3000, 2000, 1000]


async def test_a_report_waits_in_the_queue_until_support_closes_it(anyone, support):
    ann, rude = await anyone.guest("Ann"), await anyone.guest("Rude Name")
    complaint = {"player_id": rude.id, "offence": OFFENCE_NAME, "comment": "Look at <this>"}
    [report_id] = {(await ann.ReportPlayer(**complaint)).report_id for _ in range(2)}
    await rude.UpdateAccount(name="Sweet Name")

    [report] = (await support.ListPlayerReports(player_id=rude.id)).reports
    assert (report.reporter.name, report.name_then, report.player.name) == ("Ann", "Rude Name", "Sweet Name")
    assert (report.offence, report.comment) == (OFFENCE_NAME, "Look at <this>")
    assert (await support.GetPlayer(player_id=rude.id)).player.open_reports == 1

    for _ in range(2):
        await support.ClosePlayerReport(report_id=report_id, upheld=True, why="It was rude")

    assert not (await support.ListPlayerReports(player_id=rude.id)).reports
    [closed] = (await support.ListPlayerReports(player_id=rude.id, closed=True)).reports
    assert (closed.upheld, closed.closed_by_id) == (True, support.id)
    with refused("PLAYER_REPORT_CLOSED"):
        await support.ClosePlayerReport(report_id=report_id, upheld=False, why="Second thoughts")
    with refused("PLAYER_REPORT_NOT_FOUND"):
        await support.ClosePlayerReport(report_id=new_id(), why="A slip")


async def test_reports_are_limited_in_length_and_number(anyone):
    ann, bob = await anyone.guest(), await anyone.guest()

    def report(**fields):
        return ann.ReportPlayer(player_id=bob.id, match_id=new_id(), **{"offence": OFFENCE_CHEATING} | fields)

    for bad in ({"comment": "x" * 1001}, {"comment": "a\x00b"}, {"offence": 0}, {"offence": 99}):
        with refused("INVALID_ARGUMENT"):
            await report(**bad)
    outcomes = [await outcome(report()) for _ in range(REPORTS_PER_DAY + 1)]
    assert outcomes == ["OK"] * REPORTS_PER_DAY + ["RATE_LIMITED"]


async def test_an_export_holds_every_services_part_and_no_text_that_others_wrote(anyone):
    ann, bob = await anyone.registered("Ană"), await anyone.registered("Bob")
    await ann.AddFriend(player_id=bob.id)
    await ann.ReportPlayer(player_id=bob.id, offence=OFFENCE_NAME, comment="Her words")
    await bob.ReportPlayer(player_id=ann.id, offence=OFFENCE_NAME, comment="His words")

    text = (await ann.ExportAccount()).json

    export = json.loads(text)
    assert all(isinstance(export[service], dict) for service in SERVICE_NAMES)
    own = export["accounts"]
    assert (own["name"], own["email"], own["friends"][0]["player_id"]) == ("Ană", ann.email, bob.id)
    assert own["reports_made"][0]["comment"] == "Her words"
    assert not any(other in text for other in ("His words", bob.email, "argon2"))


async def test_erasure_leaves_only_the_players_id(stack, anyone, support):
    name, words = f"Gone {new_id()[:8]}", new_id()
    gone, bob = await anyone.registered(name), await anyone.guest()
    await gone.AddFriend(player_id=bob.id)
    await gone.ReportPlayer(player_id=bob.id, offence=OFFENCE_NAME, comment=words)
    await bob.ReportPlayer(player_id=gone.id, offence=OFFENCE_NAME)
    with refused("INVALID_ARGUMENT"):
        await gone.EraseAccount(player_id=bob.id)

    await gone.EraseAccount(player_id=gone.id)

    assert await outcome(gone.GetAccount()) == "TOKEN_REVOKED"
    assert await outcome(anyone.Refresh(refresh_token=gone.refresh_token)) == "SESSION_ENDED"
    assert await outcome(anyone.SignInEmail(email=gone.email, password=PASSWORD)) == "WRONG_CREDENTIALS"
    assert await outcome(bob.AddFriend(player_id=gone.id)) == "PLAYER_NOT_FOUND"
    assert (await anyone.guest(device_secret=gone.device_secret)).id != gone.id
    [profile] = (await bob.BatchGetProfiles(player_ids=[gone.id])).profiles
    assert (profile.name, profile.erased) == ("", True)
    async with stack.database() as db:
        tables = await db.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'accounts'")
        stored = {
            table: str(await db.fetch(f"SELECT t::text FROM accounts.{table} AS t")) for [table] in tables
        }
        told = await db.fetch("SELECT payload FROM accounts.outbox WHERE kind = 'PlayerErased'")
    assert [table for table, rows in stored.items() if gone.id in rows] == ["erased_players"]
    assert not any(trace in str(stored) for trace in (name, gone.email, words))
    assert PlayerErased(player_id=gone.id) in [PlayerErased.FromString(payload) for [payload] in told]


async def test_only_an_administrator_erases_a_player_on_their_behalf(anyone, support, administrator):
    ann = await anyone.guest()
    with refused("NOT_ALLOWED"):
        await support.ErasePlayer(player_id=ann.id, why="Asked by letter")

    for _ in range(2):
        await administrator.ErasePlayer(player_id=ann.id, why="Asked by letter")

    assert await outcome(support.GetPlayer(player_id=ann.id)) == "PLAYER_NOT_FOUND"
    assert [each.action for each in await audit_entries(support, 1, subject_id=ann.id)] == ["player.erase"]
    with refused("PLAYER_NOT_FOUND"):
        await administrator.ErasePlayer(player_id=new_id(), why="A slip")
