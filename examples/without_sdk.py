"""Plays one match using only the code generated from the protos, as a native app would.

Its argument is the gateway's `host:port`. It has no retries: see "Errors" and "Resuming" in docs/clients.md.
"""

import queue
import sys
import uuid

import grpc

from quizkeep.api.accounts.v1 import account_pb2, account_pb2_grpc
from quizkeep.api.game.v1 import prompt_pb2, setup_pb2
from quizkeep.api.match.v1 import match_pb2, match_pb2_grpc
from quizkeep.api.matchmaker.v1 import lobby_pb2, lobby_pb2_grpc, queue_pb2, queue_pb2_grpc


def guess(prompt: prompt_pb2.Prompt) -> prompt_pb2.Move:
    if prompt.kind == prompt_pb2.PROMPT_KIND_CHOICE:
        return prompt_pb2.Move(prompt_id=prompt.id, option=0)
    if prompt.kind == prompt_pb2.PROMPT_KIND_NUMERIC:
        return prompt_pb2.Move(prompt_id=prompt.id, number=1900)
    return prompt_pb2.Move(prompt_id=prompt.id, land=prompt.lands[0])


channel = grpc.insecure_channel(sys.argv[1])

sign_in = account_pb2.SignInGuestRequest(device_secret=str(uuid.uuid4()))
session = account_pb2_grpc.AccountServiceStub(channel).SignInGuest(sign_in).session
token = ("authorization", f"Bearer {session.access_token}")

ticket = queue_pb2.JoinQueueRequest(
    request_id=str(uuid.uuid4()), mode=setup_pb2.MODE_ONE_ON_ONE, language="en"
)
queue_pb2_grpc.QueueServiceStub(channel).JoinQueue(ticket, metadata=[token])
watch = lobby_pb2.WatchPlaceRequest(until_match=True)
*_, last = lobby_pb2_grpc.LobbyServiceStub(channel).WatchPlace(watch, metadata=[token])
match_id = last.place.match.match_id

outgoing: queue.Queue[match_pb2.PlayRequest | None] = queue.Queue()
outgoing.put(match_pb2.PlayRequest(join=match_pb2.WatchRequest(match_id=match_id, after_sequence=0)))
play = match_pb2_grpc.MatchServiceStub(channel).Play
for response in play(iter(outgoing.get, None), metadata=[token, ("x-match-id", match_id)]):
    if response.HasField("heartbeat"):
        seat = response.heartbeat.seat
        outgoing.put(match_pb2.PlayRequest(echo=response.heartbeat.nonce))
    for event in (event for update in response.updates for event in update.events):
        if seat in event.prompt_opened.seats:
            outgoing.put(match_pb2.PlayRequest(move=guess(event.prompt_opened)))
        for each in event.finished.standings:
            print(f"{each.place}. {'me' if each.seat == seat else 'rival'}: {each.score}")
outgoing.put(None)
