"""Stores the staff session of `quizkeep login` for each deployment, in a file that only its owner can read."""

import asyncio
from pathlib import Path
from urllib.parse import quote

import typer
from google.protobuf import json_format

from quizkeep.api.accounts.v1.staff_pb2 import RefreshStaffRequest, StaffSession
from quizkeep.api.accounts.v1.staff_pb2_grpc import StaffSessionServiceStub
from quizkeep.api.common.v1.reason_pb2 import REASON_SESSION_ENDED, REASON_TRY_AGAIN
from quizkeep.cli.output import not_answering
from quizkeep.client.channel import open_channel
from quizkeep.failure import Failure
from quizkeep.refusals import Refused
from quizkeep.runtime.auth.keyring import write_secret
from quizkeep.runtime.clock import now_ms

# A command uses one token until it ends, so a token with less time left is refreshed first.
_MIN_LIFETIME_MS = 10 * 60_000


def path_for(url: str) -> Path:
    return Path(typer.get_app_dir("quizkeep")) / "logins" / f"{quote(url.rstrip('/'), safe='')}.json"


def save(url: str, session: StaffSession) -> None:
    path = path_for(url)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_secret(path, json_format.MessageToJson(session, preserving_proto_field_name=True))
    except OSError as error:
        raise Failure(f"Cannot keep the login in {path.parent} ({error.strerror}).") from None


def access_token(url: str) -> str:
    try:
        session = json_format.Parse(path_for(url).read_bytes(), StaffSession(), ignore_unknown_fields=True)
    except (OSError, ValueError, json_format.ParseError):
        raise Failure(
            f"--url needs a staff token: run `quizkeep login --url {url}`, or pass --token."
        ) from None
    if session.expires_at_ms - now_ms() < _MIN_LIFETIME_MS:
        session = asyncio.run(_refreshed(url, session))
        save(url, session)
    return session.access_token


async def _refreshed(url: str, session: StaffSession) -> StaffSession:
    request = RefreshStaffRequest(refresh_token=session.refresh_token)
    try:
        async with open_channel(url) as channel:
            return (await StaffSessionServiceStub(channel).RefreshStaff(request)).session
    except Refused as refusal:
        if refusal.reason == REASON_SESSION_ENDED:
            raise Failure(f"Your login has ended: run `quizkeep login --url {url}`.") from None
        if refusal.reason == REASON_TRY_AGAIN:
            raise not_answering(url) from None
        raise
