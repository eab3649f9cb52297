"""Errors are told apart: an outage is retried, and a bug is reported."""

import asyncio
import errno
import socket

import pytest
from prometheus_client import REGISTRY
from structlog.testing import capture_logs

from quizkeep.runtime.db.database import Database
from quizkeep.runtime.rpc.errors import as_refusal, log_job_failure
from quizkeep.runtime.tasks import retry_while_db_down
from quizkeep_match.store.dedicated_connection import DedicatedConnection


async def pass_too_few_arguments(db):
    await db.execute("SELECT $1::int, $2::int", 1)


async def run_two_queries_at_once(db):
    for outcome in await asyncio.gather(db.fetch("SELECT"), db.fetch("SELECT"), return_exceptions=True):
        if isinstance(outcome, Exception):
            raise outcome


async def miss_a_file(_db):
    raise FileNotFoundError(errno.ENOENT, "No such file")


async def lose_the_connection_in_a_query(db):
    await db.execute("SELECT pg_terminate_backend(pg_backend_pid())")


async def lose_the_connection_between_queries(db):
    closed = asyncio.Event()
    db.add_termination_listener(lambda _: closed.set())
    await db.execute("SET idle_in_transaction_session_timeout = 1; SET idle_session_timeout = 1")
    await closed.wait()
    await db.execute("SELECT")


async def wait_too_long(db):
    await db.execute("SELECT pg_sleep(5)", timeout=0.01)


REASONS = {
    pass_too_few_arguments: "INTERNAL",
    run_two_queries_at_once: "INTERNAL",
    miss_a_file: "INTERNAL",
    lose_the_connection_in_a_query: "TRY_AGAIN",
    lose_the_connection_between_queries: "TRY_AGAIN",
    wait_too_long: "TRY_AGAIN",
}


async def reason_of(connect_with, work):
    try:
        async with connect_with() as db:
            await work(db)
    except Exception as error:
        return as_refusal(error).reason_name


async def test_only_a_failure_of_the_connection_is_an_outage(new_database):
    database = await new_database("match")

    for connect_with in (database.transaction, DedicatedConnection(database, 60_000).open):
        assert {work: await reason_of(connect_with, work) for work in REASONS} == REASONS


async def test_any_failure_to_connect_is_an_outage(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        refusing = f"postgresql://127.0.0.1:{closed.getsockname()[1]}/"
        for url in (refusing, f"postgresql:///?host={tmp_path}"):  # The second is a missing file.
            database = Database(url, "match")
            for connect in (database.connect, database.__aenter__):
                with pytest.raises(ConnectionError):
                    await connect()


async def test_a_wrong_query_is_not_waited_out(new_database):
    database = await new_database("match")

    with pytest.raises(Exception, match="expects 2 arguments"):
        await asyncio.wait_for(retry_while_db_down(pass_too_few_arguments, database), 30)


def test_a_bug_in_a_job_is_counted_and_logged_with_its_traceback_and_an_outage_is_not():
    bug, before = PermissionError(), REGISTRY.get_sample_value("quizkeep_job_failures_total")

    with capture_logs() as lines:
        log_job_failure("pruning", ConnectionError())
        log_job_failure("pruning", bug)

    assert [line.get("exc_info") for line in lines] == [None, bug]
    assert REGISTRY.get_sample_value("quizkeep_job_failures_total") == before + 1
