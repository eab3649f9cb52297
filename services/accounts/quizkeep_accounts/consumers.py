"""What the bus tells accounts."""

from quizkeep.api.bus.v1.account_pb2 import StaffActed
from quizkeep.runtime.clock import to_datetime
from quizkeep.runtime.db.database import Connection


async def staff_acted(db: Connection, event: StaffActed) -> None:
    await db.execute(
        "INSERT INTO audit_trail VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
        event.action_id,
        event.staff_id,
        event.action,
        event.subject_id,
        event.why,
        to_datetime(event.at_ms),
    )
