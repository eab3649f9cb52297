"""Finishing an upgrade. `tests/upgrade` does the same beside the real release 0.1.0."""

import functools

import asyncpg
import pytest

from quizkeep.ops.deployment import database, upgrade
from quizkeep.proto_registry import SERVICE_NAMES
from quizkeep.runtime import upgrades
from quizkeep.runtime.db import schema
from quizkeep.runtime.db.database import Database
from quizkeep.runtime.settings import StartError
from tests.support.command import run_command
from tests.support.stack import eventually


@pytest.fixture
def url(postgres):
    """Gives the URL, for a role, of a database that does not exist yet."""
    return functools.partial(postgres.url, postgres.unused_name())


@pytest.fixture
async def admin(url):
    """The administrator's connection to a new deployment."""
    await database.prepare(url(), {})
    async with database.administrator(url()) as admin:
        yield admin


@pytest.fixture
def next_release(admin, monkeypatch):
    """From here on, this process is a release of the next format, and the upgrade to it is not finished."""
    monkeypatch.setattr(upgrades, "FORMAT", upgrades.FORMAT + 1)


async def test_a_new_deployment_starts_finished(admin):
    assert (await upgrade.progress(admin)).is_finished
    assert not await upgrade.finish(admin)


async def test_a_service_that_an_upgrade_adds_starts_unfinished_like_the_others(url, admin, next_release):
    await admin.execute(f"DROP SCHEMA {SERVICE_NAMES[0]} CASCADE")

    await database.prepare(url(), {})

    async with Database(url(), SERVICE_NAMES[0]) as added:
        assert await upgrades.is_finished(added, upgrades.FORMAT - 1)
        assert not await upgrades.is_finished(added, upgrades.FORMAT)


async def test_only_an_older_release_stops_the_finish_and_afterwards_it_cannot_start(url, admin, monkeypatch):
    async def older_ones_are_gone():
        return not (await upgrade.progress(admin)).older_services

    older = Database(url(schema.role("match")), "match")
    with monkeypatch.context() as next_release:
        next_release.setattr(upgrades, "FORMAT", upgrades.FORMAT + 1)
        async with Database(url(schema.role("accounts")), "accounts") as newer:
            async with older:
                with pytest.raises(StartError, match="still connected as match: replace or stop it"):
                    await upgrade.finish(admin)
            assert not await upgrades.is_finished(newer, upgrades.FORMAT)
            await eventually(older_ones_are_gone)

            assert await upgrade.finish(admin)
            await schema.check(newer, "accounts")

    for name in SERVICE_NAMES:
        with pytest.raises(StartError, match="needs a newer Quizkeep"):
            await schema.check(admin, name)


async def test_the_finish_gives_way_to_a_backup(url, admin, next_release):
    async with database.administrator(url()) as backup, backup.transaction():
        await backup.execute("LOCK TABLE progression.migrations IN ACCESS SHARE MODE")

        with pytest.raises(StartError, match="busy, perhaps with a backup"):
            await upgrade.finish(admin)

    assert not (await upgrade.progress(admin)).is_finished


async def test_nothing_is_finished_before_it_is_migrated(admin, next_release):
    await admin.execute("DELETE FROM match.migrations WHERE name LIKE 'runtime/002%'")

    with pytest.raises(StartError, match="run `quizkeep migrate`"):
        await upgrade.finish(admin)


async def test_a_misspelt_database_is_named_and_not_created(url):
    refusal = run_command("upgrade", "finish", "--admin-database-url", url(), check=False).stderr

    assert "does not exist): check --admin-database-url." in refusal
    with pytest.raises(asyncpg.InvalidCatalogNameError):
        await asyncpg.connect(url())
