"""Replicas may migrate together, and a release may be rolled back."""

import asyncio

import asyncpg
import pytest

from quizkeep.ops.deployment import database
from quizkeep.proto_registry import SERVICE_NAMES
from quizkeep.runtime.db import schema
from quizkeep.runtime.db.database import Database
from quizkeep.runtime.settings import StartError


@pytest.fixture
def name(postgres):
    return postgres.unused_name()


@pytest.fixture
def url(postgres, name):
    """The URL of a database that does not exist yet."""
    return postgres.url(name)


@pytest.fixture
def migrate_as_a_newer_release(url, tmp_path, monkeypatch):
    async def migrate(sql):
        (file := tmp_path / "999_next.sql").write_text(sql)
        known = schema.migrations("match")
        admin = await asyncpg.connect(url)
        try:
            with monkeypatch.context() as newer:
                newer.setattr(schema, "migrations", lambda _: known | {f"match/{file.name}": file})
                await schema.migrate(admin, "match")
        finally:
            await admin.close()

    return migrate


async def start_match_service(url):
    async with Database(url, "match") as opened:
        await schema.check(opened, "match")


async def test_each_migration_is_applied_once_when_several_replicas_start_together(postgres, url):
    passwords = {
        name: postgres.folder.keyring.secret(f"password-{schema.role(name)}") for name in SERVICE_NAMES
    }

    applied = await asyncio.gather(*(database.prepare(url, passwords) for _ in range(4)))

    every = [f"{name}: {step}" for name in SERVICE_NAMES for step in schema.migrations(name)]
    assert sorted(step for steps in applied for step in steps) == sorted(every)


async def test_a_service_runs_on_a_newer_schema(url, migrate_as_a_newer_release):
    await database.prepare(url, {})
    await migrate_as_a_newer_release("ALTER TABLE matches ADD COLUMN region text")

    assert await database.prepare(url, {}) == []
    await start_match_service(url)


async def test_a_service_refuses_a_newer_schema_that_is_marked_incompatible(url, migrate_as_a_newer_release):
    await database.prepare(url, {})
    await migrate_as_a_newer_release("-- incompatible\nALTER TABLE matches DROP COLUMN mode")

    with pytest.raises(StartError, match=r"match/999_next\.sql, which needs a newer Quizkeep"):
        await start_match_service(url)


async def test_a_migration_that_fails_leaves_nothing_behind_and_no_service_starts_without_it(
    postgres, name, url, migrate_as_a_newer_release
):
    await postgres.execute(f"CREATE DATABASE {name}")

    with pytest.raises(asyncpg.DivisionByZeroError):
        await migrate_as_a_newer_release("SELECT 1 / 0")

    with pytest.raises(
        StartError, match=r"lacks the migration runtime/001_events\.sql: run `quizkeep migrate`"
    ):
        await start_match_service(url)
