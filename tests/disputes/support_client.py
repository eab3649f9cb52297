"""A client for one member of support, and helpers that play and dispute a short match."""

import contextlib

from quizkeep.api.accounts.v1.staff_pb2 import ListAuditEntriesRequest
from quizkeep.api.accounts.v1.staff_pb2_grpc import StaffServiceStub
from quizkeep.api.common.v1.access_pb2 import ROLE_SUPPORT
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.api.match.v1 import archive_pb2, case_pb2, dispute_pb2, verdict_pb2
from quizkeep.api.match.v1.archive_pb2_grpc import ArchiveServiceStub
from quizkeep.api.match.v1.case_pb2_grpc import CaseServiceStub
from quizkeep.api.match.v1.dispute_pb2_grpc import DisputeServiceStub
from quizkeep.api.match.v1.finding_pb2 import FindingKind
from quizkeep.api.match.v1.verdict_pb2_grpc import VerdictServiceStub
from quizkeep.api.progression.v1 import staff_pb2 as ledger_pb2
from quizkeep.api.progression.v1.ledger_pb2 import ASSET_XP
from quizkeep.api.progression.v1.staff_pb2_grpc import LedgerServiceStub
from tests.support.live_table import table
from tests.support.stack import eventually, new_id


class SupportClient:
    def __init__(self, channel, staff_id):
        self.channel, self.id = channel, staff_id
        self.cases, self.verdicts = CaseServiceStub(channel), VerdictServiceStub(channel)
        self.archive, self.ledger = ArchiveServiceStub(channel), LedgerServiceStub(channel)

    async def get(self, dispute):
        return await self.cases.GetCase(case_pb2.GetCaseRequest(case_id=dispute.dispute_id))

    async def case_ids(self, **filters):
        listed = await self.cases.ListCases(case_pb2.ListCasesRequest(**filters))
        return [case.dispute.dispute_id for case in listed.cases]

    async def groups(self):
        return (await self.cases.ListCaseGroups(case_pb2.ListCaseGroupsRequest())).groups

    async def preview(self, about, **ruling):
        """Preview a verdict. `about` is a dispute, or a group such as `{"question_id": ...}`."""
        about = about if isinstance(about, dict) else {"case_id": about.dispute_id}
        ruling = verdict_pb2.Ruling(**{"reply": "We have looked.", "why": "As the log shows."} | ruling)
        return (
            await self.verdicts.PreviewVerdict(verdict_pb2.PreviewVerdictRequest(ruling=ruling, **about))
        ).verdict

    async def give(self, preview):
        return (
            await self.verdicts.GiveVerdict(verdict_pb2.GiveVerdictRequest(verdict_id=preview.verdict_id))
        ).verdict

    async def settle(self, about, **ruling):
        return await self.carried_out(await self.give(await self.preview(about, **ruling)))

    async def carried_out(self, verdict):
        async def done():
            now = await self.give(verdict)
            return all(each.status != verdict_pb2.REMEDY_STATUS_PENDING for each in now.remedies) and now

        return await eventually(done)

    async def void(self, match_id):
        return (
            await self.archive.VoidMatch(archive_pb2.VoidMatchRequest(match_id=match_id, why="Our fault."))
        ).match

    async def entries(self, player, match_id):
        request = ledger_pb2.ListPlayerEntriesRequest(player_id=player.id, match_id=match_id)
        return (await self.ledger.ListPlayerEntries(request)).entries

    async def net(self, player, match_id, asset):
        """Return the sum of a player's ledger entries for a match, in one asset."""
        return sum(entry.amount for entry in await self.entries(player, match_id) if entry.asset == asset)

    async def paid(self, duel):
        """Wait until progression has settled a match that seat 0 played to its end."""
        await eventually(lambda: self.net(duel.players[0], duel.id, ASSET_XP))

    async def audited(self, count):
        """Return this member's audit entries, once there are that many."""

        async def trail():
            listed = await StaffServiceStub(self.channel).ListAuditEntries(
                ListAuditEntriesRequest(staff_id=self.id)
            )
            return len(listed.entries) >= count and listed.entries

        return sorted((entry.action, entry.subject_id, entry.why) for entry in await eventually(trail))


@contextlib.asynccontextmanager
async def support_client(stack):
    staff_id = new_id()
    async with stack.channel(stack.token(ROLE_SUPPORT, staff_id)) as channel:
        yield SupportClient(channel, staff_id)


@contextlib.asynccontextmanager
async def short_duel(stack):
    """A match for two that has ended after its first question, `duel.question`, because seat 1 resigned."""
    async with table(stack, MODE_ONE_ON_ONE) as duel:
        duel.question = await duel.prompt()
        for match in duel.matches:
            await match.move(duel.question, number=7)
        await end(duel)
        yield duel


async def end(duel):
    await duel.matches[1].resign()
    await duel.matches[0].until(lambda view: view.HasField("finished"))


async def dispute(player, match_id, prompt_id=0, comment="", grievance=dispute_pb2.GRIEVANCE_TIMING):
    request = dispute_pb2.OpenDisputeRequest(
        match_id=match_id, prompt_id=prompt_id, grievance=grievance, comment=comment
    )
    return (await DisputeServiceStub(player.channel).OpenDispute(request)).dispute


def case_for(player, match_id, prompt_id=0):
    return case_pb2.OpenCaseRequest(
        player_id=player.id,
        match_id=match_id,
        prompt_id=prompt_id,
        grievance=dispute_pb2.GRIEVANCE_OTHER,
        why="By email.",
    )


async def disputes_of(player, **fields):
    return (
        await DisputeServiceStub(player.channel).ListDisputes(dispute_pb2.ListDisputesRequest(**fields))
    ).disputes


def kinds(findings):
    return [FindingKind.Name(finding.kind).removeprefix("FINDING_KIND_") for finding in findings]
