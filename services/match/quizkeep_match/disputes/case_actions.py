"""What players and staff do to a case: open it, assign it, and add notes."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from asyncpg import Record

from quizkeep.api.common.v1 import reason_pb2 as reasons
from quizkeep.api.match.v1.case_pb2 import Note, OpenCaseRequest
from quizkeep.api.match.v1.dispute_pb2 import Grievance, OpenDisputeRequest
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.game import rules
from quizkeep.game.replay import question_reviews
from quizkeep.game.replay.record import ReplayError, damage_as_error
from quizkeep.game.rules.state import wording_of
from quizkeep.game.seats import humans
from quizkeep.refusals import Refused
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.bus.outbox import Outbox
from quizkeep.runtime.db.database import Connection, Database
from quizkeep.runtime.rpc import validation
from quizkeep.runtime.rpc.idempotency import require_same_request
from quizkeep_match import store
from quizkeep_match.disputes import cases
from quizkeep_match.disputes.archive import Archive
from quizkeep_match.disputes.case_analysis import CaseAnalyser
from quizkeep_match.long_log_reads import LongReads

MOST_OPEN = 10


class Complaint(NamedTuple):
    """What a player disputes, as validated from a request."""

    player_id: str
    match_id: str
    prompt_id: int
    grievance: Grievance.ValueType
    comment: str

    @classmethod
    def of(cls, player_id: str, request: OpenDisputeRequest | OpenCaseRequest) -> "Complaint":
        if not request.grievance or request.grievance not in Grievance.values():
            raise validation.invalid("grievance", "must say what went wrong")
        comment = validation.text(request.comment, "comment", longest=1000, required=False)
        return cls(
            player_id,
            validation.uuid(request.match_id, "match_id"),
            request.prompt_id,
            request.grievance,
            comment,
        )


@dataclass(frozen=True)
class CaseActions:
    database: Database
    outbox: Outbox
    archive: Archive
    analyser: CaseAnalyser
    reads: LongReads

    async def open(self, complaint: Complaint, caller: Caller, why: str = "") -> Record:
        """Open a case, or return the one that it repeats.

        A player opens one case about each question. Staff may add more, so theirs repeats only one in the same words.
        """
        staff_id = None if caller.id == complaint.player_id else caller.id
        await self.archive.summary_for(complaint.player_id, complaint.match_id)
        async with self.database.transaction() as db:
            case_id = await _existing_case(db, complaint, is_by_staff=bool(staff_id))
        if case_id:
            return await cases.row(self.database, case_id)
        seat, question_text = await self._seat_and_question(complaint, caller)
        async with self.database.transaction() as db:
            if not (case_id := await _existing_case(db, complaint, is_by_staff=bool(staff_id))):
                case_id = str(uuid.uuid4())
                await db.execute(
                    "INSERT INTO cases (player_id, match_id, prompt_id, grievance, comment, id, seat, question_text,"
                    " opened_by) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
                    *complaint,
                    *(case_id, seat, question_text, staff_id),
                )
                if staff_id:
                    await self.outbox.audit(db, staff_id, "case.open", case_id, why)
        return await self.analysed(case_id)

    async def analysed(self, case_id: str) -> Record:
        """Return a case, after bringing its findings up to date."""
        await self.analyser.refresh(await cases.row(self.database, case_id))
        return await cases.row(self.database, case_id)

    async def assign(self, case_id: str, assignee_id: str | None, staff_id: str) -> Record:
        async with self.database.transaction() as db:
            case = await _lock(db, case_id)
            if case["verdict_id"]:
                raise cases.settled()
            if case["assignee_id"] != assignee_id:
                await db.execute("UPDATE cases SET assignee_id = $2 WHERE id = $1", case_id, assignee_id)
                why = {None: "Put back in the queue.", staff_id: "Took the case."}.get(
                    assignee_id, f"Handed to {assignee_id}."
                )
                await self.outbox.audit(db, staff_id, "case.assign", case_id, why)
            return await cases.row(db, case_id)

    async def note(self, case_id: str, request_id: str, text: str, staff_id: str) -> Note:
        async with self.database.transaction() as db:
            await _lock(db, case_id)
            if await db.fetchval(
                "INSERT INTO notes VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING true",
                *(case_id, request_id, staff_id, text),
            ):
                # Not the note's words, which may quote the player and must go when they are erased.
                await self.outbox.audit(db, staff_id, "case.note", case_id, "Added a note.")
            [row] = await db.fetch(
                "SELECT * FROM notes WHERE case_id = $1 AND request_id = $2", case_id, request_id
            )
        require_same_request((row["staff_id"], row["text"]), (staff_id, text))
        return cases.as_note(row)

    async def _seat_and_question(self, complaint: Complaint, caller: Caller) -> tuple[int, str]:
        """Return the player's seat and the question's text. The match may be live, but the seat has seen both."""
        seats = (await self.archive.table(complaint.match_id)).seats
        seat = humans(seats)[complaint.player_id]
        if not complaint.prompt_id:
            return seat, ""
        async with self.reads.turn(caller):
            rows = await store.log.read(self.database, complaint.match_id)
            try:
                return seat, _question_text(rows, complaint.prompt_id, seat, seats[seat].language)
            except ReplayError:  # The case is opened all the same: a damaged log is a good reason for one.
                return seat, ""


def _question_text(rows: Sequence[store.log.Row], prompt_id: int, seat: int, language: str) -> str:
    with damage_as_error():
        entries = [Entry.FromString(row.entry) for row in rows]
        question = question_reviews.by_prompt(entries).get(prompt_id)
        secrecy = rules.Secrecy.after(event for entry in entries for event in entry.events)
        if question is None or not secrecy.may_read(prompt_id, rules.Seated(seat)):
            raise Refused(
                reasons.REASON_PROMPT_NOT_FOUND, "The seat was shown no question with this `prompt_id`."
            )
        return wording_of(question.card, language).text


async def _existing_case(db: Connection, complaint: Complaint, is_by_staff: bool) -> str | None:
    """Return the id of the case that this complaint repeats, or None if it may be opened.

    The player stays locked until the transaction ends, so the answer holds until then.
    """
    if not await cases.ERASURES.lock_unerased(db, [complaint.player_id]):
        raise Refused(reasons.REASON_PLAYER_NOT_FOUND, "This account was erased.")
    case_id: str | None = await db.fetchval(
        "SELECT id FROM cases WHERE (player_id, match_id, prompt_id) = ($1, $2, $3)"
        " AND ((grievance, comment) = ($4, $5) OR NOT $6) ORDER BY serial LIMIT 1",
        *(*complaint, is_by_staff),
    )
    if not case_id and not is_by_staff and await has_too_many_open(db, complaint.player_id):
        raise Refused(
            reasons.REASON_TOO_MANY_DISPUTES, f"{MOST_OPEN} of your disputes already await a verdict."
        )
    return case_id


async def has_too_many_open(db: Connection | Database, player_id: str) -> bool:
    query = "SELECT count(*) >= $2 FROM cases WHERE player_id = $1 AND verdict_id IS NULL"
    return bool(await db.fetchval(query, player_id, MOST_OPEN))


async def _lock(db: Connection, case_id: str) -> Record:
    if (case := await db.fetchrow("SELECT * FROM cases WHERE id = $1 FOR UPDATE", case_id)) is None:
        raise cases.not_found()
    return case
