import asyncio
import contextlib
import itertools

import asyncpg
import pytest
from hypothesis import settings

from quizkeep.ops.stack import postgres
from quizkeep.runtime import upgrades
from quizkeep.runtime.db import schema
from quizkeep.runtime.db.database import Database
from tests.support.stack import LONG_TIMERS, Stack

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")

collect_ignore = ["upgrade"]  # It needs git's history, so `make test-upgrade` runs it.

_FOLDERS_WITH_COSTLY_FIXTURES = {"clients", "request_limits", "telemetry"}
_database_numbers = itertools.count()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Stacks are most of what the tests cost. So each starts on one worker, and the shared one as late as it can."""
    sharing = {_unit(item) for item in items if "stack" in item.fixturenames}
    items.sort(key=lambda item: _unit(item) in sharing)
    for item in items:
        item.add_marker(pytest.mark.xdist_group(_unit(item)))


def _unit(item):
    folder = item.path.parent.name
    return folder if folder in _FOLDERS_WITH_COSTLY_FIXTURES else f"{folder}.{item.path.stem}"


@pytest.fixture(scope="session")
def stack(tmp_path_factory):
    """One stack for all the tests that break nothing. Prompts are patient, and results are not dwelt on."""
    stack = Stack(
        tmp_path_factory.mktemp("stack"), QUIZKEEP_GRAFANA_URL="https://grafana.example", **LONG_TIMERS
    )
    try:
        yield stack.start()
    finally:
        stack.stop()


@pytest.fixture
def new_stack(tmp_path_factory):
    """Starts a stack of the test's own: `new_stack("--replicas", "match=2", QUIZKEEP_LIVES="false")`."""
    with contextlib.ExitStack() as exits:

        def start(*flags, **environment):
            stack = Stack(tmp_path_factory.mktemp("stack"), *flags, **environment)
            exits.callback(stack.stop)
            return stack.start()

        yield start


@pytest.fixture(scope="session")
def migrated_template(stack):
    asyncio.run(postgres.prepare(stack.folder, stack.process("postgres").port, "migrated"))
    return "migrated"


@pytest.fixture
async def new_database(stack, migrated_template):
    """Opens one service's empty schema as its own role, with no process on it: `await new_database("match")`.

    With `upgrading=True`, the upgrade to this release is not finished in that schema.
    """
    port, name = stack.process("postgres").port, f"test_{next(_database_numbers)}"
    admin = await asyncpg.connect(stack.folder.database_url(port, database="postgres"))
    await admin.execute(f"CREATE DATABASE {name} TEMPLATE {migrated_template}")
    async with contextlib.AsyncExitStack() as exits:

        async def open_schema(service_name, upgrading=False):
            if upgrading:
                async with Database(stack.folder.database_url(port, database=name), service_name) as owner:
                    await owner.execute(
                        "DELETE FROM migrations WHERE name = $1", upgrades.mark(upgrades.FORMAT)
                    )
            url = stack.folder.database_url(port, schema.role(service_name), name)
            return await exits.enter_async_context(Database(url, service_name))

        yield open_schema
    await admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await admin.close()
