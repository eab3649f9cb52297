"""Converts the updates that 0.1.0 sent to players into today's form, which is the only one that the checker knows."""

import json
import subprocess

from quizkeep.api.game.v1.view_pb2 import Update
from quizkeep.game.replay import views
from quizkeep.game.rules import Seated
from tests.upgrade.releases import OLD

_OLD_PROGRAM = """
import json, sys
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.replay import views

for line in sys.stdin:
    seat, *entries = json.loads(line)
    first, entry = (Entry.FromString(bytes.fromhex(each)) for each in entries)
    print(views.update(entry, seat, first.events[0].opened.setup).SerializeToString().hex())
"""


def restate(clients, snapshot):
    """Replace each recorded update that is exactly what 0.1.0 sends with what today's release sends."""
    differences, requests = [], ""
    for client in clients:
        match = snapshot.matches[client.match_id]
        seat = match.humans[client.player_id]
        for index, today in enumerate(views.updates(match.entries, Seated(seat))[: len(client.updates)]):
            if client.updates[index] != today:
                differences.append((client, index, today))
                requests += (
                    json.dumps([seat, match.rows[0].entry.hex(), match.rows[index].entry.hex()]) + "\n"
                )
    replies = subprocess.check_output([OLD.python, "-P", "-c", _OLD_PROGRAM], input=requests, text=True)
    for (client, index, today), reply in zip(differences, replies.splitlines(), strict=True):
        if client.updates[index] == Update.FromString(bytes.fromhex(reply)):
            client.updates[index] = today
