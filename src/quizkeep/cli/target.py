"""Connects a command to a Quizkeep: the local stack in a folder, or a deployment at a URL."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, TypeVar
from urllib.parse import urlsplit

import grpc
import typer

from quizkeep.api.common.v1.access_pb2 import ROLE_ADMINISTRATOR
from quizkeep.api.common.v1.reason_pb2 import REASON_TRY_AGAIN
from quizkeep.cli import saved_login
from quizkeep.cli.output import not_answering
from quizkeep.client.channel import open_channel
from quizkeep.failure import Failure
from quizkeep.ops.stack.folder import Folder
from quizkeep.refusals import Refused
from quizkeep.runtime.auth import tokens
from quizkeep.runtime.auth.keyring import Keyring
from quizkeep.runtime.clock import now_ms

DEFAULT_DIR = Path(".quizkeep")

Dir = Annotated[Path, typer.Option("--dir", envvar="QUIZKEEP_DIR", help="The local stack's folder.")]
Url = Annotated[
    str, typer.Option(envvar="QUIZKEEP_URL", help="A deployed Quizkeep, instead of the local one.")
]
Token = Annotated[str, typer.Option(envvar="QUIZKEEP_TOKEN", help="A staff token, for --url.")]
SecretsDir = Annotated[
    Path | None,
    typer.Option(envvar="QUIZKEEP_SECRETS_DIR", help="A deployment's secrets, instead of the local stack's."),
]
Why = Annotated[str, typer.Option(help="The reason, for the audit trail.")]

Result = TypeVar("Result")


@dataclass(frozen=True)
class Target:
    """The values of `--dir`, `--url` and `--token`, and calls to the server that they name."""

    folder: Path
    url: str = ""
    token: str = ""

    def gateway_url(self) -> str:
        if self.url:
            if not is_server_url(self.url, "http", "https"):
                raise Failure("--url must start with http:// or https://, and name a host.")
            return self.url
        if running := Folder(self.folder).running():
            return running.url
        raise Failure(f"No Quizkeep is running in {self.folder}: start it with `quizkeep up`, or pass --url.")

    def staff_token(self) -> str:
        if self.token:
            return self.token
        if self.url:
            return saved_login.access_token(self.url)
        return administrator_token(Folder(self.folder).keyring)

    def as_staff(self, work: Callable[[grpc.aio.Channel], Awaitable[Result]]) -> Result:
        """Run `work` with a channel whose calls carry a staff token and raise `Refused`."""
        return self._call(self.gateway_url(), self.staff_token(), work)

    def as_anyone(self, work: Callable[[grpc.aio.Channel], Awaitable[Result]]) -> Result:
        """Like `as_staff`, for calls that need no token."""
        return self._call(self.gateway_url(), "", work)

    @staticmethod
    def _call(url: str, token: str, work: Callable[[grpc.aio.Channel], Awaitable[Result]]) -> Result:
        async def run() -> Result:
            async with open_channel(url, token) as channel:
                return await work(channel)

        try:
            return asyncio.run(run())
        except Refused as refusal:
            if refusal.reason == REASON_TRY_AGAIN:
                raise not_answering(url) from None
            raise


def open_keyring(secrets_dir: Path | None, folder: Path) -> Keyring:
    keyring = Keyring(secrets_dir) if secrets_dir else Folder(folder).keyring
    try:
        keyring.signing_key()
    except (OSError, ValueError):
        raise Failure(
            f"{keyring.folder} holds no token key that you can read: check --secrets-dir or --dir."
        ) from None
    return keyring


def administrator_token(keyring: Keyring) -> str:
    return tokens.issue(keyring, tokens.KEY_HOLDER, [ROLE_ADMINISTRATOR], "", now_ms())


def is_server_url(url: str, *schemes: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in schemes and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
