"""Queries on cases, and their conversion to what players and staff read."""

from collections.abc import Sequence
from typing import NamedTuple

from asyncpg import Record

from quizkeep.api.common.v1.reason_pb2 import REASON_CASE_NOT_FOUND, REASON_CASE_SETTLED
from quizkeep.api.match.v1 import case_pb2 as pb
from quizkeep.api.match.v1.dispute_pb2 import (
    DISPUTE_STATUS_DISMISSED,
    DISPUTE_STATUS_OPEN,
    DISPUTE_STATUS_UPHELD,
    GRIEVANCE_QUESTION,
    Dispute,
)
from quizkeep.api.match.v1.finding_pb2 import Finding
from quizkeep.api.match.v1.verdict_pb2 import REMEDY_STATUS_DONE, Ruling
from quizkeep.refusals import Refused
from quizkeep.runtime.clock import to_ms
from quizkeep.runtime.db.database import Connection, Database
from quizkeep.runtime.db.sql_where import where
from quizkeep.runtime.player_data import ErasureMarkers
from quizkeep.runtime.rpc import validation
from quizkeep.runtime.rpc.paging import Page
from quizkeep_match.disputes import rulings

ERASURES = ErasureMarkers("disputes")

CASES = f"""
    SELECT cases.*, ruling, given_at, EXISTS (SELECT FROM voids WHERE match_id = cases.match_id) AS voided, array(
        SELECT kind FROM remedies WHERE verdict_id = cases.verdict_id AND status = {REMEDY_STATUS_DONE} AND remark = ''
            AND (player_id IS NULL OR player_id = cases.player_id) AND (match_id IS NULL OR match_id = cases.match_id)
    ) AS remedies_done
    FROM cases LEFT JOIN verdicts ON verdicts.id = verdict_id
"""
BLAMES_THE_QUESTION = f"grievance = {GRIEVANCE_QUESTION}"
"""Only these cases are in their question's group. A verdict on the question would not answer a charge of cheating."""

_SHELF_CONDITIONS = {
    pb.CASE_SHELF_UNSPECIFIED: "verdict_id IS NULL",
    pb.CASE_SHELF_OPEN: "verdict_id IS NULL",
    pb.CASE_SHELF_SETTLED: "verdict_id IS NOT NULL",
    pb.CASE_SHELF_ALL: "true",
}
_ID_FILTERS = ("player_id", "match_id", "assignee_id", "outage_id")
_GROUPS = f"""
    SELECT question_id, NULL::uuid AS outage_id, count(*) AS open_cases, min(question_text) AS question_text,
        NULL::bigint AS outage_at_ms
    FROM cases WHERE verdict_id IS NULL AND question_id IS NOT NULL AND {BLAMES_THE_QUESTION}
    GROUP BY question_id HAVING count(*) > 1
    UNION ALL
    SELECT NULL, outage_id, count(*), NULL, min(since_ms)
    FROM cases JOIN outages ON outages.id = outage_id WHERE verdict_id IS NULL GROUP BY outage_id HAVING count(*) > 1
    ORDER BY open_cases DESC, question_id, outage_id LIMIT 100
"""


class CasePage(NamedTuple):
    rows: Sequence[Record]
    next_page_token: str


async def row(db: Connection | Database, case_id: str) -> Record:
    if (found := await db.fetchrow(f"{CASES} WHERE cases.id = $1", case_id)) is None:
        raise not_found()
    return found


async def list_cases(database: Database, request: pb.ListCasesRequest) -> CasePage:
    if request.shelf not in _SHELF_CONDITIONS:
        raise validation.invalid("shelf", "must name a shelf")
    page = Page.of(request, first=[0])
    if not 0 <= int(page.after[0]) < 2**63:
        raise validation.invalid("page_token", "is not one that this list gave")
    is_queue = request.shelf in (pb.CASE_SHELF_UNSPECIFIED, pb.CASE_SHELF_OPEN)
    condition, values = where(
        {f"{name} = {{}}": validation.optional_uuid(getattr(request, name), name) for name in _ID_FILTERS}
        | {
            f"{BLAMES_THE_QUESTION} AND question_id = {{}}": validation.optional_uuid(
                request.question_id, "question_id"
            )
        }
        | {"serial > {}" if is_queue else "serial < {}": page.after[0] or None}
    )
    found = await database.fetch(
        f"{CASES} WHERE {_SHELF_CONDITIONS[request.shelf]} AND {condition}"
        f" ORDER BY serial {'ASC' if is_queue else 'DESC'} LIMIT {page.limit}",
        *values,
    )
    rows, token = page.cut(found, lambda row: [row["serial"]])
    return CasePage(rows, token)


async def groups(database: Database) -> list[pb.CaseGroup]:
    return [pb.CaseGroup(**dict(row.items())) for row in await database.fetch(_GROUPS)]


async def notes(database: Database, case_id: str) -> list[pb.Note]:
    rows = await database.fetch("SELECT * FROM notes WHERE case_id = $1 ORDER BY written_at", case_id)
    return [as_note(row) for row in rows]


def as_note(row: Record) -> pb.Note:
    return pb.Note(staff_id=row["staff_id"], text=row["text"], at_ms=to_ms(row["written_at"]))


def as_case(row: Record) -> pb.Case:
    dispute = as_dispute(row)
    if row["findings"] is None:  # The match may be live, and staff could pass an answer on.
        dispute.ClearField("question_text")
    return pb.Case(
        dispute=dispute,
        player_id=row["player_id"],
        seat=row["seat"],
        opened_by_id=row["opened_by"],
        assignee_id=row["assignee_id"],
        examined=row["findings"] is not None,
        findings=map(Finding.FromString, row["findings"] or ()),
        question_id=row["question_id"],
        outage_id=row["outage_id"],
    )


def as_dispute(row: Record) -> Dispute:
    dispute = Dispute(
        dispute_id=row["id"],
        match_id=row["match_id"],
        prompt_id=row["prompt_id"],
        question_text=row["question_text"],
        grievance=row["grievance"],
        comment=row["comment"],
        opened_at_ms=to_ms(row["opened_at"]),
        status=DISPUTE_STATUS_OPEN,
    )
    if row["verdict_id"]:
        ruling = Ruling.FromString(row["ruling"])
        dispute.status = DISPUTE_STATUS_UPHELD if rulings.upholds(ruling) else DISPUTE_STATUS_DISMISSED
        dispute.reply, dispute.settled_at_ms = ruling.reply, to_ms(row["given_at"])
        dispute.translated_replies.update(ruling.translated_replies)
        dispute.redress.CopyFrom(rulings.redress(ruling, row))
    return dispute


def not_found() -> Refused:
    return Refused(REASON_CASE_NOT_FOUND, "No case has this id.")


def settled() -> Refused:
    return Refused(REASON_CASE_SETTLED, "The case already has a verdict.")
