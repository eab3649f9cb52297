"""Finds and runs what is published for authors of clients: the guide, the examples and the recordings."""

import asyncio
import functools
import json
import re
from pathlib import Path

from google.protobuf.json_format import ParseDict

from quizkeep.api.game.v1.view_pb2 import View
from quizkeep.api.match.v1.match_pb2 import WatchResponse

ROOT = Path(__file__).parent.parent.parent
EXAMPLES = ROOT / "examples"
RECORDINGS = ROOT / "conformance"
NODE = ("node", "--experimental-websocket", "--no-warnings")
"""Node with a `WebSocket`, which is there by default from version 22."""


def shell_steps(heading):
    """The commands under one heading of the guide."""
    section = (ROOT / "docs/clients.md").read_text().split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return "".join(re.findall(r"```sh\n(.*?)```", section, re.DOTALL))


@functools.cache
def recording(path):
    """Its messages, each with the view that it leads to."""
    lines = [json.loads(line) for line in path.read_bytes().splitlines()]
    return [
        (
            ParseDict(line["message"], WatchResponse(), ignore_unknown_fields=True),
            ParseDict({"setup": lines[0]["view"]["setup"]} | line["view"], View()),
        )
        for line in lines
    ]


async def output_of(*command, **options):
    process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE, **options)
    try:
        output = (await process.communicate())[0].decode()
    finally:
        if process.returncode is None:
            process.kill()
    assert process.returncode == 0, output
    return output
