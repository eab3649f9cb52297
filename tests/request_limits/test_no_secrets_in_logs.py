"""No secret is logged. This test is in this folder because the folder's stack logs at the debug level."""

import asyncio
import subprocess

from tests.support.protocols import bearer, over_http, over_json
from tests.support.stack import new_id
from tests.support.two_way import socket_outcomes


def test_no_secret_is_in_a_log_or_on_a_command_line(limited_stack, new_address):
    def post(path, body, token=""):
        return over_json(limited_stack.url, path, body, bearer(token) | new_address())

    device, email, password, wrong = new_id(), f"{new_id()}@example.org", new_id(), new_id()
    session = post("/v1/sessions:guest", {"device_secret": device}).json()["session"]
    token = session["access_token"]
    replies = [
        post("/v1/account:setEmail", {"email": email, "password": password}, token),
        post("/v1/sessions:email", {"email": email, "password": password}),
        post("/v1/sessions:refresh", {"refresh_token": session["refresh_token"]}),
        post("/v1/sessions:email", {"email": email, "password": wrong}),
        over_http(limited_stack.url, "GET", "/v1/account", headers=bearer(f"{token}x") | new_address()),
    ]
    for each in (token, f"{token}x"):
        asyncio.run(socket_outcomes(limited_stack.url, each, new_address()))
    files = [path for path in limited_stack.folder.keyring.folder.iterdir() if path.suffix != ".pub"]
    secrets = [max(path.read_text().splitlines(), key=len) for path in files]
    secrets += [device, email, password, wrong, token, session["refresh_token"]]
    pids = ",".join(str(process.pid) for process in limited_stack.folder.running().processes)

    told = "".join(path.read_text(errors="replace") for path in limited_stack.folder.logs.iterdir())
    told += subprocess.check_output(["ps", "-ww", "-o", "args=", "-p", pids], text=True)

    assert [reply.status for reply in replies] == [200, 200, 200, 401, 401]
    assert "serving" in told and "serve accounts" in told and len(files) >= 9
    assert [secret for secret in secrets if secret in told] == []
