"""`quizkeep upgrade`: shows or finishes a deployment's upgrade."""

import asyncio
import dataclasses
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from quizkeep.cli.admin_database import ProvisionedDir, administrator_url, explaining_postgres
from quizkeep.cli.output import AsJson, print_json
from quizkeep.ops.deployment import upgrade
from quizkeep.ops.deployment.database import administrator
from quizkeep.ops.deployment.secrets import ADMIN_DATABASE_URL
from quizkeep.runtime.db.database import Connection

app = typer.Typer(
    help="See or finish a deployment's upgrade. `quizkeep up` finishes by itself.", no_args_is_help=True
)

AdminUrl = Annotated[str, typer.Option(envvar=ADMIN_DATABASE_URL, help="PostgreSQL, as its administrator.")]
Result = TypeVar("Result")


@app.command()
def status(
    as_json: AsJson = False, admin_database_url: AdminUrl = "", secrets_dir: ProvisionedDir = None
) -> None:
    """Print whether the upgrade to this release is finished, and what it waits for."""
    progress = _as_administrator(admin_database_url, secrets_dir, upgrade.progress)
    if as_json:
        print_json({"is_finished": progress.is_finished, **dataclasses.asdict(progress)})
    elif progress.is_finished:
        print(f"The upgrade is finished. The database has format {progress.database_format}.")
    else:
        print(
            f"The upgrade from format {progress.database_format} to {progress.release_format} is not finished,"
            " so you can still roll back.\n"
            f"Connected with an older release: {', '.join(progress.older_services) or 'none'}\n"
            f"Events held back: {progress.held_events:,}\n"
            "When every process runs this release, and you will keep it, run `quizkeep upgrade finish`."
        )


@app.command()
def finish(admin_database_url: AdminUrl = "", secrets_dir: ProvisionedDir = None) -> None:
    """Turn on all that an older release would misread. From then on, no older release starts. Safe to repeat."""
    if _as_administrator(admin_database_url, secrets_dir, upgrade.finish):
        print("The upgrade is finished. An older release will no longer start on this database.")
    else:
        print("The upgrade was finished already.")


def _as_administrator(
    admin_database_url: str, secrets_dir: Path | None, work: Callable[[Connection], Awaitable[Result]]
) -> Result:
    async def run() -> Result:
        async with administrator(administrator_url(admin_database_url, secrets_dir)) as admin:
            return await work(admin)

    with explaining_postgres("The command"):
        return asyncio.run(run())
