"""Another user of the machine gets nothing from the local stack."""

import asyncio
import stat

import asyncpg
import pytest

from quizkeep.proto_registry import SERVICE_NAMES
from quizkeep.runtime.auth.keyring import Keyring
from quizkeep.runtime.db import schema


def test_secrets_are_made_once_and_differ_between_deployments(tmp_path):
    def contents(keyring):
        keyring.fill()
        return {path.read_text() for path in keyring.folder.iterdir()}

    first = contents(Keyring(tmp_path / "one"))

    assert contents(Keyring(tmp_path / "one")) == first
    assert len(first - contents(Keyring(tmp_path / "other"))) == 3


def test_only_their_owner_can_read_the_files_that_hold_secrets(stack):
    folder = stack.folder
    paths = [folder.keyring.folder, *folder.keyring.folder.iterdir(), *folder.path.glob("*.json")]

    assert {"service-secret", "password-postgres", "password-nats", "nats.json"} <= {
        path.name for path in paths
    }
    assert {stat.filemode(path.stat().st_mode) for path in paths} == {"drwx------", "-rw-------"}


@pytest.mark.parametrize("role", ["postgres", "quizkeep_match"])
async def test_postgresql_needs_a_password(stack, role):
    with pytest.raises(asyncpg.InvalidPasswordError):
        await asyncpg.connect(
            host="127.0.0.1",
            port=stack.process("postgres").port,
            user=role,
            password="guess",
            database="quizkeep",
        )


@pytest.mark.parametrize("credentials", [b"", b', "user": "quizkeep", "pass": "guess"'])
async def test_nats_needs_a_password(stack, credentials):
    reader, writer = await asyncio.open_connection("127.0.0.1", stack.process("nats").port)
    await reader.readline()

    writer.write(b'CONNECT {"verbose": false%s}\r\nPING\r\n' % credentials)

    assert await reader.readline() == b"-ERR 'Authorization Violation'\r\n"
    writer.close()


@pytest.mark.parametrize("name", SERVICE_NAMES)
async def test_a_services_role_can_use_no_other_schema_and_change_no_table(stack, name):
    db = await asyncpg.connect(stack.folder.database_url(stack.process("postgres").port, schema.role(name)))
    forbidden = [f"TABLE {other}.outbox" for other in SERVICE_NAMES if other != name]
    forbidden += [
        f"DROP TABLE {name}.parked",
        f"CREATE TABLE {name}.own ()",
        f"DELETE FROM {name}.migrations",
    ]

    await db.fetch(f"TABLE {name}.parked")
    for statement in forbidden:
        with pytest.raises(asyncpg.InsufficientPrivilegeError):
            await db.execute(statement)
    await db.close()
