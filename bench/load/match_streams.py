"""The three ways to play a match, behind one interface: each takes `PlayRequest`s and gives encoded `PlayResponse`s."""

import asyncio

import picows

from bench.load.grpc_connection import GrpcConnection, Listener
from quizkeep.api.common.v1.reason_pb2 import REASON_TRY_AGAIN
from quizkeep.api.match.v1 import match_pb2 as pb

_SERVICE = "match.v1.MatchService"


class SocketStream(picows.WSListener):
    """A WebSocket with binary frames, as the browser game uses."""

    def __init__(self, connection: GrpcConnection, join: pb.WatchRequest, listener: Listener) -> None:
        self._join = pb.PlayRequest(join=join)
        self._join.join.access_token = connection.token
        self._listener: Listener | None = listener
        self._socket: picows.WSTransport | None = None
        self._unsent = [self._join]
        self._connecting = asyncio.create_task(self._connect(connection, join.match_id))

    def send(self, request: pb.PlayRequest) -> None:
        if self._socket:
            self._socket.send(picows.WSMsgType.BINARY, request.SerializeToString())
        else:
            self._unsent.append(request)

    def close(self) -> None:
        self._listener = None
        self._connecting.cancel()
        if self._socket:
            self._socket.disconnect(graceful=False)

    def on_ws_connected(self, transport: picows.WSTransport) -> None:
        self._socket = transport
        for request in self._unsent:
            self.send(request)

    def on_ws_frame(self, transport: picows.WSTransport, frame: picows.WSFrame) -> None:
        if frame.msg_type == picows.WSMsgType.CLOSE:
            transport.disconnect()
        elif self._listener:
            self._listener(frame.get_payload_as_bytes())

    def on_ws_disconnected(self, transport: picows.WSTransport | None) -> None:
        if self._listener:
            self._listener(None)

    async def _connect(self, connection: GrpcConnection, match_id: str) -> None:
        try:
            await picows.ws_connect(
                lambda: self,
                f"ws://127.0.0.1:{connection.port}/v1/matches/{match_id}/socket",
                extra_headers={"Sec-WebSocket-Protocol": "quizkeep.proto"},
                local_addr=(connection.source, 0),
            )
        except (OSError, picows.WSError):
            self.on_ws_disconnected(None)


class PlayStream:
    """The two-way gRPC stream."""

    def __init__(self, connection: GrpcConnection, join: pb.WatchRequest, listener: Listener) -> None:
        self._connection = connection
        self._call = connection.open(
            f"{_SERVICE}/Play", pb.PlayRequest(join=join), listener, join.match_id, last=False
        )

    def send(self, request: pb.PlayRequest) -> None:
        self._connection.send(self._call, request)

    def close(self) -> None:
        self._connection.cancel(self._call)


class WatchAndAct:
    """A `Watch` stream, with one call for each move and each echo."""

    def __init__(self, connection: GrpcConnection, join: pb.WatchRequest, listener: Listener) -> None:
        self._connection, self._match_id, self._listener = connection, join.match_id, listener
        self._call = connection.open(f"{_SERVICE}/Watch", join, listener, self._match_id)
        self._is_open = True

    def send(self, request: pb.PlayRequest) -> None:
        if request.HasField("move"):
            self._act(pb.ActRequest(match_id=self._match_id, move=request.move))
        else:
            echo = pb.EchoRequest(match_id=self._match_id, nonce=request.echo)
            self._connection.open(f"{_SERVICE}/Echo", echo, lambda _: None, self._match_id)

    def close(self) -> None:
        self._is_open = False
        self._connection.cancel(self._call)

    def _act(self, request: pb.ActRequest) -> None:
        outcome = pb.Outcome(
            refusal=REASON_TRY_AGAIN
        )  # The connection does not read a refusal's true reason.

        def on_response(raw: bytes | None) -> None:
            if raw is not None:
                outcome.receipt.CopyFrom(pb.ActResponse.FromString(raw).receipt)
            elif self._is_open:
                self._listener(pb.PlayResponse(outcomes=[outcome]).SerializeToString())

        self._connection.open(f"{_SERVICE}/Act", request, on_response, self._match_id)


WAYS = {"socket": SocketStream, "play": PlayStream, "act": WatchAndAct}
