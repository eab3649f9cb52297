import asyncio

import asyncpg
import pytest

from quizkeep.ops.stack import postgres
from quizkeep.runtime.db import schema
from quizkeep.runtime.db.database import Database
from quizkeep_progression.store.players import PERSONAL_TABLES
from tests.progression.in_process import InProcessService

TABLES = (*PERSONAL_TABLES, "players", "matches", "rank_counts", "outbox")


@pytest.fixture(scope="session")
def database_name(stack):
    asyncio.run(postgres.prepare(stack.folder, stack.process("postgres").port, "progression_tests"))
    return "progression_tests"


@pytest.fixture
async def database(stack, database_name):
    """One database, emptied for each test: a copy for each of so many tests would take longer than they do."""
    port = stack.process("postgres").port
    admin = await asyncpg.connect(stack.folder.database_url(port, database=database_name))
    await admin.execute("".join(f"DELETE FROM progression.{table};" for table in TABLES))
    await admin.close()
    url = stack.folder.database_url(port, schema.role("progression"), database_name)
    async with Database(url, "progression") as database:
        yield database


@pytest.fixture
async def service(database):
    """The service. Its ledger must add up after every test."""
    service = InProcessService(database)
    yield service
    assert await service.problems() == []
