"""What a client's author does first: start a server that other devices can reach, and follow the guide."""

import asyncio
import json
import os
import shutil
import sys
import sysconfig
from urllib.parse import urlsplit

import httpx
import pytest
import segno

from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.client import Player
from quizkeep.client.guessing import guess_to_the_end
from quizkeep.ops.stack import addresses
from scripts.fetch_tools import tool
from tests.clients.published_files import EXAMPLES, NODE, ROOT, output_of, shell_steps
from tests.support.stack import LONG_TIMERS, Stack

FRIENDLY, OTHER_FRIENDLY, STRANGE = (
    "https://quiz.example",
    "capacitor://localhost",
    "https://quiz.example.org",
)


@pytest.fixture(scope="module")
def server(new_stack_folder, tmp_path_factory):
    """Its queue is empty, and waits for humans."""
    folder = tmp_path_factory.mktemp("server")
    settings = {"QUIZKEEP_BOT_FILL_S": "3600", "QUIZKEEP_CORS_ORIGINS": f"{FRIENDLY}/, {OTHER_FRIENDLY}"}
    stack = Stack(new_stack_folder(), "--host", "0.0.0.0", **LONG_TIMERS, **settings)
    try:
        with (folder / "stderr").open("w") as stderr:
            stack.start(stderr)
        stack.welcome = (folder / "stderr").read_text()
        yield stack
    finally:
        stack.stop()


async def against_a_rival(server, playing):
    """The output of a program that queues for one match, and the view that its rival ends with."""

    async def rival():
        async with (
            Player.guest(server.url) as player,
            player.play(await player.queue(MODE_ONE_ON_ONE)) as match,
        ):
            await guess_to_the_end(match)
        return match.view

    async with asyncio.TaskGroup() as group:
        output, view = group.create_task(playing), group.create_task(rival())
    return output.result(), view.result()


def standings_as_the_rival_prints_them(view):
    return [
        f"{each.place}. {'rival' if each.seat == view.seat else 'me'}: {each.score}"
        for each in view.finished.standings
    ]


def follow_the_guide(server, heading):
    script = shell_steps(heading).replace("127.0.0.1:8080", urlsplit(server.url).netloc)
    path = os.pathsep.join([str(tool("jq").parent), str(tool("grpcurl").parent), os.environ["PATH"]])
    return output_of("bash", "-euo", "pipefail", "-c", script, env={"PATH": path})


async def test_a_script_with_no_library_plays_a_whole_match_over_sockets_in_json(server):
    output, view = await against_a_rival(server, output_of(*NODE, EXAMPLES / "socket.mjs", server.url))

    assert output.splitlines() == standings_as_the_rival_prints_them(view)


def test_the_guide_shows_that_script_whole_in_under_40_lines():
    script = (EXAMPLES / "socket.mjs").read_text()

    assert f"```js\n{script}```" in (ROOT / "docs/clients.md").read_text()
    assert len(script.splitlines()) < 40


async def test_curl_plays_a_whole_match_by_following_the_guide(server):
    output, view = await against_a_rival(server, follow_the_guide(server, "A match with curl"))

    assert [json.loads(line) for line in output.splitlines()[-2:]] == [
        {"place": each.place, "player_id": each.player_id, "score": each.score}
        for each in view.finished.standings
    ]
    assert "receipt" in output
    assert "ErrorInfo" not in output


async def test_grpcurl_reaches_a_match_by_following_the_guide(server):
    output, view = await against_a_rival(server, follow_the_guide(server, "A match with grpcurl"))

    assert f"Asked: {(await first_question(server, view)).strip()}\n" in output
    assert view.finished.standings[0].seat == view.seat


async def first_question(server, view):
    token = server.token(subject_id=view.setup.seats[view.seat].player_id)
    async with httpx.AsyncClient(base_url=server.url, headers={"authorization": f"Bearer {token}"}) as http:
        updates = (await http.get(f"/v1/replays/{view.setup.match_id}")).json()["updates"]
    prompts = [
        event["prompt_opened"] for update in updates for event in update["events"] if "prompt_opened" in event
    ]
    return prompts[0]["question"]["text"]


async def test_a_client_generated_from_the_protos_alone_plays_a_match(server, tmp_path):
    protos = sorted((ROOT / "protos").rglob("*.proto"))
    outputs = [f"--python_out={tmp_path}", f"--grpc_python_out={tmp_path}"]
    libraries = sysconfig.get_path("purelib")
    await output_of(
        sys.executable, "-m", "grpc_tools.protoc", f"-I{ROOT}/protos", f"-I{libraries}", *outputs, *protos
    )
    (tmp_path / "quizkeep/__init__.py").touch()  # So that nothing else of that name can be imported.
    environment = {"PYTHONPATH": str(tmp_path)}

    client = output_of(
        sys.executable, EXAMPLES / "without_sdk.py", urlsplit(server.url).netloc, env=environment
    )
    output, view = await against_a_rival(server, client)

    assert output.splitlines() == standings_as_the_rival_prints_them(view)


async def test_the_python_bot_and_the_typescript_bot_play_each_other(server, node_project):
    shutil.copy(EXAMPLES / "bot.ts", node_project)
    (node_project / "node.d.ts").write_text("declare const process: { argv: string[] };")
    compiler = [ROOT / "node_modules/.bin/tsc", "--strict", "--module", "nodenext", "--target", "es2022"]
    await output_of(*compiler, "bot.ts", "node.d.ts", cwd=node_project)

    python, typescript = await asyncio.gather(
        output_of(sys.executable, EXAMPLES / "bot.py", server.url),
        output_of(*NODE, node_project / "bot.js", server.url),
    )

    assert len(python.splitlines()) == 2
    assert python == typescript.replace("me", "ME").replace("rival", "me").replace("ME", "rival")


@pytest.mark.parametrize("name", ["bot.py", "bot.ts"])
def test_a_bot_takes_under_30_lines(name):
    assert len((EXAMPLES / name).read_text().splitlines()) < 30


async def test_a_room_opened_on_loopback_has_a_link_to_the_address_that_was_printed_for_phones(server):
    shared = f"http://{addresses.shared_host('0.0.0.0')}:{urlsplit(server.url).port}/"

    async with Player.guest(server.url) as host, httpx.AsyncClient(trust_env=False) as phone:
        room = await host.open_room(MODE_ONE_ON_ONE)
        page = await phone.get(room.link)

    assert server.url.startswith("http://127.0.0.1:")
    assert f"Play at {shared}\n" in server.welcome
    assert room.link == f"{shared}#/room/{room.code}"
    assert page.headers["content-type"].startswith("text/html")
    if not shared.startswith(server.url):  # This machine is on a network.
        assert dark_modules(server.welcome) == [
            list(row) for row in segno.make_qr(shared).matrix_iter(border=2)
        ]


def dark_modules(text):
    lines = [line for line in text.splitlines() if line.startswith(("█", "▀"))]
    return [[int(cell not in light) for cell in line] for line in lines for light in ("█▀", "█▄")][:-1]


@pytest.mark.parametrize("path", ["/v1/server", "/quizkeep.api.accounts.v1.ServerService/GetServerInfo"])
@pytest.mark.parametrize(
    ("origin", "is_let_in"), [(FRIENDLY, True), (OTHER_FRIENDLY, True), (STRANGE, False)]
)
def test_only_pages_of_the_listed_origins_may_call(server, path, origin, is_let_in):
    wanted = {"authorization", "content-type", "grpc-timeout", "x-grpc-web", "x-match-id", "x-user-agent"}
    asking = {"access-control-request-method": "POST", "access-control-request-headers": ",".join(wanted)}

    preflight = httpx.options(server.url + path, headers={"origin": origin, **asking})

    assert preflight.headers.get("access-control-allow-origin") == (origin if is_let_in else None)
    assert (wanted <= set(preflight.headers.get("access-control-allow-headers", "").split(","))) == is_let_in
    assert preflight.is_success == is_let_in


def test_a_page_of_a_listed_origin_can_read_a_refusal(server):
    grpc_web = {"origin": FRIENDLY, "content-type": "application/grpc-web+proto"}
    path = "/quizkeep.api.accounts.v1.AccountService/GetAccount"

    in_grpc = httpx.post(server.url + path, headers=grpc_web, content=bytes(5))
    in_json = httpx.get(f"{server.url}/v1/account", headers={"origin": FRIENDLY})

    assert in_grpc.headers["quizkeep-reason"] == in_json.json()["details"][0]["reason"] == "TOKEN_MISSING"
    assert {each.headers["access-control-allow-origin"] for each in (in_grpc, in_json)} == {FRIENDLY}
    assert "grpc-status-details-bin" in in_grpc.headers["access-control-expose-headers"].split(",")
