"""The heaviest load that a guest can send within the default limits. Each attack is one batch of calls, repeated."""

import asyncio
import contextlib
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field

from google.protobuf.message import Message

from bench.load.grpc_connection import GrpcConnection
from bench.load.match_streams import SocketStream
from quizkeep.api.accounts.v1.account_pb2 import ExportAccountRequest, SetEmailRequest, SignInEmailRequest
from quizkeep.api.game.v1.prompt_pb2 import Move
from quizkeep.api.game.v1.setup_pb2 import MODE_SHORT
from quizkeep.api.match.v1 import match_pb2 as pb
from quizkeep.api.match.v1.replay_pb2 import GetReplayRequest
from quizkeep.api.progression.v1 import leaderboard_pb2 as boards
from quizkeep.gateway.rate_limits import Peak
from quizkeep.runtime.auth.rate_limit import BURST_S
from quizkeep.runtime.settings import RateSettings, ServiceSettings

_PLAYER_PER_S = RateSettings.model_fields["calls_per_player_per_s"].default
_STREAMS = ServiceSettings.model_fields["streams_per_player"].default
PEAK = Peak.of(_PLAYER_PER_S)
BATCH_INTERVAL_S = PEAK.at_once / PEAK.per_s
"""The time after which the gateway lets a whole batch through again."""

_STALE = Move(prompt_id=999, option=0)


@dataclass
class Attacker:
    connection: GrpcConnection
    ended_match: str
    live_match: str
    batches: int = 0
    sent: int = 0
    answered: int = 0
    """The number of responses. A refusal has no response."""
    _streams: list[int] = field(default_factory=list)
    _sockets: list[SocketStream] = field(default_factory=list)
    _email: str = field(default_factory=lambda: f"{uuid.uuid4()}@example.org")

    def view_live(self, calls: int = PEAK.at_once) -> None:
        self._call("match.v1.MatchService/GetView", pb.GetViewRequest(match_id=self.live_match), calls)

    def view_ended(self, calls: int = PEAK.at_once) -> None:
        self._call("match.v1.MatchService/GetView", pb.GetViewRequest(match_id=self.ended_match), calls)

    def replay(self) -> None:
        self._call("match.v1.ReplayService/GetReplay", GetReplayRequest(match_id=self.ended_match))

    def watch(self) -> None:
        """Open streams from the start of the log, and cancel those that have been answered."""
        self.cancel_streams()
        self._open_streams("Watch", pb.WatchRequest(match_id=self.live_match, after_sequence=0), PEAK.at_once)

    def act(self) -> None:
        self._call("match.v1.MatchService/Act", pb.ActRequest(match_id=self.live_match, move=_STALE))

    def play(self) -> None:
        """Floods as many streams as a player may open, and opens new ones once the service will have ended them."""
        if self.batches % round(1 / BATCH_INTERVAL_S) == 0:
            self.cancel_streams()
            join = pb.PlayRequest(join=pb.WatchRequest(match_id=self.live_match))
            self._open_streams("Play", join, _STREAMS - 1)
        for stream in self._streams * 2:
            self.sent += 1
            self.connection.send(stream, pb.PlayRequest(move=_STALE))

    def socket_moves(self) -> None:
        """Flood WebSockets in the way that `play` floods gRPC streams."""
        if self.batches % round(1 / BATCH_INTERVAL_S) == 0:
            self.cancel_streams()
            join = pb.WatchRequest(match_id=self.live_match, with_view=True)
            self._sockets = [SocketStream(self.connection, join, self._count) for _ in range(_STREAMS - 1)]
            self.sent += len(self._sockets)
        for socket in self._sockets * 2:
            self.sent += 1
            socket.send(pb.PlayRequest(move=_STALE))

    def socket_joins(self) -> None:
        """Open WebSockets that ask for the whole log and for whole views, and close each once it is answered."""
        join = pb.WatchRequest(match_id=self.live_match, after_sequence=0, with_view=True)

        def open_one() -> None:
            def listen(response: bytes | None) -> None:
                self._count(response)
                socket.close()

            socket = SocketStream(self.connection, join, listen)

        self.sent += PEAK.at_once
        for _ in range(PEAK.at_once):
            open_one()

    def saved_up(self) -> None:
        """Send the rate limit's whole burst at once."""
        if self.batches % round(BURST_S / 2 / BATCH_INTERVAL_S) == 0:
            self.view_live(_PLAYER_PER_S * BURST_S)

    def other_services(self) -> None:
        account = {"email": self._email, "password": "correct horse battery"}
        page = boards.GetLeaderboardRequest(
            board=boards.BOARD_RATING, mode=MODE_SHORT, slice=boards.SLICE_AROUND_ME, page_size=200
        )
        self._call("accounts.v1.AccountService/SetEmail", SetEmailRequest(**account), 1)
        self._call("accounts.v1.AccountService/SignInEmail", SignInEmailRequest(**account), 4)
        self._call("accounts.v1.AccountService/ExportAccount", ExportAccountRequest(), 1)
        self._call("progression.v1.LeaderboardService/GetLeaderboard", page, 4)

    def forged(self) -> None:
        """Each call has a new token, whose signature must be checked and is wrong."""
        own = self.connection.token
        for _ in range(PEAK.at_once):
            self.connection.token = own[:-40] + uuid.uuid4().hex + own[-8:]
            self.view_live(1)
        self.connection.token = own

    def cancel_streams(self) -> None:
        """Cancel the streams that have been answered. Envoy closes a connection that cancels many others."""
        while self._streams:
            self.connection.cancel(self._streams.pop())
        while self._sockets:
            self._sockets.pop().close()

    def _call(self, method: str, request: Message, calls: int = PEAK.at_once) -> None:
        self.sent += calls
        for _ in range(calls):
            self.connection.open(method, request, self._count)

    def _open_streams(self, method: str, request: Message, count: int) -> None:
        def open_one() -> None:
            def listen(response: bytes | None) -> None:
                self._count(response)
                if response is not None and call not in self._streams:
                    self._streams.append(call)

            call = self.connection.open(
                f"match.v1.MatchService/{method}", request, listen, last=method == "Watch"
            )

        self.sent += count
        for _ in range(count):
            open_one()

    def _count(self, response: bytes | None) -> None:
        self.answered += response is not None


Attack = Callable[[Attacker], None]


async def repeat(attacks: list[tuple[Attacker, Attack]], seconds: float) -> None:
    """Repeat the attacks for a while. All send at the same instant, which is the worst case for the next move."""
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while True:
                for attacker, attack in attacks:
                    attack(attacker)
                    attacker.batches += 1
                await asyncio.sleep(BATCH_INTERVAL_S)
    for attacker, _ in attacks:
        attacker.cancel_streams()
