"""`quizkeep login`, `logout` and `token`."""

import contextlib
import sys
from typing import Annotated

import grpc
import typer

from quizkeep.api.accounts.v1 import staff_pb2 as api
from quizkeep.api.accounts.v1.staff_pb2_grpc import StaffSessionServiceStub
from quizkeep.cli import saved_login
from quizkeep.cli.output import printable
from quizkeep.cli.target import DEFAULT_DIR, Dir, Target, Url
from quizkeep.failure import Failure
from quizkeep.refusals import Refused

Deployment = Annotated[str, typer.Option(envvar="QUIZKEEP_URL", help="The deployed Quizkeep.")]


def login(
    url: Deployment,
    email: Annotated[str, typer.Option(help="Your email. Asked for if it is left out.")] = "",
    code: Annotated[str, typer.Option(help="A one-time code, with which to choose your password.")] = "",
) -> None:
    """Sign in as staff, so that commands with this --url need no token.

    The password is asked for, or read from standard input if that is no terminal.
    """
    target = Target(DEFAULT_DIR, url)
    target.gateway_url()
    if not (email or code or sys.stdin.isatty()):
        raise Failure("Pass --email or --code, as standard input is no terminal.")
    email = "" if code else email or typer.prompt("Email", err=True)
    password = _read_password(is_new=bool(code))

    async def sign_in(channel: grpc.aio.Channel) -> api.StaffSession:
        sessions = StaffSessionServiceStub(channel)
        if code:
            request = api.SetStaffPasswordRequest(code=code, new_password=password)
            return (await sessions.SetStaffPassword(request)).session
        return (await sessions.SignInStaff(api.SignInStaffRequest(email=email, password=password))).session

    session = target.as_anyone(sign_in)
    saved_login.save(url, session)
    print(f"Signed in to {url} as {printable(session.member.email)}.")


def logout(url: Deployment) -> None:
    """End the session that `quizkeep login` began, and forget it."""
    path = saved_login.path_for(url)
    if not path.exists():
        raise Failure(f"You are not signed in to {url}.")

    async def sign_out(channel: grpc.aio.Channel) -> None:
        await StaffSessionServiceStub(channel).SignOutStaff(api.SignOutStaffRequest())

    ended = False
    with contextlib.suppress(Failure, Refused):
        Target(DEFAULT_DIR, url).as_staff(sign_out)
        ended = True
    path.unlink()
    print(f"Signed out of {url}." if ended else f"Forgot the login, though {url} did not confirm its end.")


def token(folder: Dir = DEFAULT_DIR, url: Url = "") -> None:
    """Print a staff token for curl or a script. It lasts at least ten minutes."""
    target = Target(folder, url)
    target.gateway_url()
    print(target.staff_token())


def _read_password(*, is_new: bool) -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    prompt = "New password" if is_new else "Password"
    return str(typer.prompt(prompt, hide_input=True, confirmation_prompt=is_new, err=True))
