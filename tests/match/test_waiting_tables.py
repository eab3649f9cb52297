"""Past saturation a table waits for as long as it takes, and then gets its match. The inbox and its tables are real."""

from datetime import UTC, datetime
from unittest import mock

import pytest

from quizkeep.api.bus.v1.table_pb2 import TableSeated
from quizkeep.api.match.v1.table_pb2 import TABLE_STAGE_LIVE, TABLE_STAGE_WAITING
from quizkeep.api.questions.v1.decks_pb2 import DrawDeckResponse
from quizkeep.runtime.bus.delivery import ATTEMPTS, Delivery
from quizkeep.runtime.bus.inbox import Inbox
from quizkeep.runtime.bus.outbox import Outbox, event_id
from quizkeep.runtime.clock import now_ms
from quizkeep.runtime.rpc.errors import try_again
from quizkeep_match import consumers, table_outcomes
from quizkeep_match.ownership.overload import FEWEST_MATCHES, LONGEST_DELAY_MS, Overload
from tests.rules.scenarios import GRID, SETTINGS, setup
from tests.support.stack import new_id


class Replica:
    """Creates matches. The test sets its delay, its clock, and what the questions service answers."""

    def __init__(self, database, monkeypatch):
        self.delay_ms = self.now_ms = 0
        self.draw = mock.AsyncMock(return_value=DrawDeckResponse(deck=setup().deck))
        failed_draws = consumers.FailedDraws(lambda: self.now_ms)
        monkeypatch.setattr(consumers, "FailedDraws", lambda: failed_draws)
        monkeypatch.setattr(consumers, "DeckServiceStub", lambda _: mock.Mock(DrawDeck=self.draw))
        self._database, self._outbox, self._inbox = database, Outbox(database), Inbox(database, "match")
        overload = Overload(range(FEWEST_MATCHES), lambda: self.delay_ms)
        creator = consumers.MatchCreator(self._outbox, mock.Mock(), SETTINGS, [GRID], 10, overload)
        self._inbox.on(TableSeated, creator.on_table_seated)

    async def receive_table(self):
        seats = [{"player_id": new_id(), "language": "en"} for _ in setup().seats]
        table = {"match_id": new_id(), "mode": setup().mode, "origin": "ORIGIN_QUEUE", "seats": seats}
        seated = TableSeated(table=table, seated_at_ms=now_ms())
        key = event_id(seated, seated.table.match_id)
        await self._inbox.deliver(
            Delivery(key, "TableSeated", seated.SerializeToString(), "", datetime.now(UTC))
        )
        return seated

    async def retry_after(self, wait_ms):
        self.now_ms += wait_ms
        await self._database.execute("UPDATE parked SET retry_at = now() WHERE retry_at IS NOT NULL")
        for retry in await self._inbox.retry_parked():
            await retry

    async def outcome(self, *tables):
        """Return what the matchmaker is told when it asks about these tables, and the events published so far."""
        states = await table_outcomes.reconcile(self._database, self._outbox, tables)
        published = await self._database.fetch("SELECT kind FROM outbox")
        return [state.stage for state in states], [kind for (kind,) in published]


@pytest.fixture
async def replica(new_database, monkeypatch):
    return Replica(await new_database("match"), monkeypatch)


async def test_tables_wait_through_a_long_overload_and_then_get_their_matches(replica):
    replica.delay_ms = LONGEST_DELAY_MS + 1
    tables = [await replica.receive_table() for _ in range(2)]
    for _ in range(2 * ATTEMPTS):
        await replica.retry_after(60_000)
    assert await replica.outcome(*tables) == ([TABLE_STAGE_WAITING] * 2, [])
    assert not replica.draw.called

    replica.delay_ms = 0
    await replica.retry_after(2000)

    assert await replica.outcome(*tables) == ([TABLE_STAGE_LIVE] * 2, ["MatchCreated"] * 2)


async def test_an_overload_between_two_failed_draws_does_not_use_up_the_wait_for_a_deck(replica):
    replica.draw.side_effect = [try_again(), try_again(), mock.DEFAULT]
    table = await replica.receive_table()
    replica.delay_ms = LONGEST_DELAY_MS + 1
    await replica.retry_after(2000)

    replica.delay_ms = 0
    await replica.retry_after(120_000)
    await replica.retry_after(2000)

    assert await replica.outcome(table) == ([TABLE_STAGE_LIVE], ["MatchCreated"])
