"""The matchmaker's call to ask what became of its tables."""

from dataclasses import dataclass

from quizkeep.api.match.v1.table_pb2 import ReconcileTablesRequest, ReconcileTablesResponse
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.bus.outbox import Outbox
from quizkeep.runtime.db.database import Database
from quizkeep.runtime.rpc import validation
from quizkeep_match import table_outcomes

_MOST_TABLES = 200


@dataclass(frozen=True)
class TableService:
    database: Database
    outbox: Outbox

    async def ReconcileTables(
        self, request: ReconcileTablesRequest, caller: Caller
    ) -> ReconcileTablesResponse:
        if len(request.tables) > _MOST_TABLES:
            raise validation.invalid("tables", f"must be at most {_MOST_TABLES}")
        for seated in request.tables:
            seated.table.match_id = validation.uuid(seated.table.match_id, "tables.table.match_id")
        states = await table_outcomes.reconcile(self.database, self.outbox, request.tables)
        return ReconcileTablesResponse(states=states)
