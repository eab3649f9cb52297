"""Players who sign in, queue, guess their way through `short` matches and wait to be paid, all through the gateway."""

import asyncio
import math
import random
import time
import uuid
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from google.protobuf.message import Message

from bench.load.grpc_connection import Wire
from quizkeep.api.accounts.v1.account_pb2 import SignInGuestRequest, SignInGuestResponse
from quizkeep.api.game.v1.event_pb2 import PHASE_WAR, Event
from quizkeep.api.game.v1.prompt_pb2 import Move
from quizkeep.api.game.v1.setup_pb2 import MODE_SHORT
from quizkeep.api.match.v1 import match_pb2 as pb
from quizkeep.api.matchmaker.v1.lobby_pb2 import WatchPlaceRequest, WatchPlaceResponse
from quizkeep.api.matchmaker.v1.queue_pb2 import JoinQueueRequest
from quizkeep.api.progression.v1.history_pb2 import WatchEarningsRequest
from quizkeep.client.guessing import guess

SEATS = 3
LAST_ROUND = 6
_TOKEN_KEPT_S = 600
_PATIENCE_S = 120


@dataclass
class Tally:
    latencies_ms: list[float] = field(default_factory=list)
    """From sending a move until all three seats have the entry that holds it."""
    timers_late_ms: list[int] = field(default_factory=list)
    refused: int = 0
    outages: int = 0
    finished: int = 0


class Crowd:
    """Tables wait before their first move, and before their last round, until that is allowed."""

    def __init__(
        self, port: int, *, two_way: bool = True, thinking_s: tuple[float, float] | None = None
    ) -> None:
        self.port, self.two_way, self.thinking_s = port, two_way, thinking_s
        self.chance = random.Random(1)
        self.tally = Tally()
        self.tables: dict[str, Table] = {}
        self.held: dict[Table, list[Callable[[], None]]] = {}
        self.rounds_allowed: float = -1

    def hold(self) -> None:
        self.rounds_allowed = -1

    def allow(self, war_rounds: float = math.inf) -> None:
        self.rounds_allowed, held, self.held = war_rounds, self.held, {}
        for moves in held.values():
            for move in moves:
                move()

    def take_tally(self) -> Tally:
        tally, self.tally = self.tally, Tally()
        return tally


class Table:
    def __init__(self) -> None:
        self.sequences = [0] * SEATS
        self.delivered_at = [0.0]
        self.in_flight: dict[int, float] = {}
        self.in_war = False
        self.war_round = 0
        self.pause_ends_ms = 0

    def deliver(self, seat: int, sequence: int, tally: Tally) -> None:
        self.sequences[seat] = sequence
        while len(self.delivered_at) <= min(self.sequences):
            self.delivered_at.append(time.perf_counter())
            if sent_at := self.in_flight.pop(len(self.delivered_at) - 1, None):
                tally.latencies_ms.append((self.delivered_at[-1] - sent_at) * 1000)

    def settle(self, sent_at: float, sequence: int, tally: Tally) -> None:
        if not sequence:
            tally.refused += 1
        elif sequence < len(self.delivered_at):
            tally.latencies_ms.append((self.delivered_at[sequence] - sent_at) * 1000)
        else:
            self.in_flight[sequence] = sent_at

    def note(self, event: Event, kind: str, at_ms: int, tally: Tally) -> None:
        """Is told each event once, by the seat that gets it first."""
        match kind:
            case "phase_began":
                self.in_war = event.phase_began.phase == PHASE_WAR
            case "round_began" if self.in_war:
                self.war_round = event.round_began.round
            case "paused":
                self.pause_ends_ms = event.paused.until_ms
            case "pause_ended":
                tally.timers_late_ms.append(at_ms - self.pause_ends_ms)
            case "clock_stopped":
                tally.outages += 1
            case "finished":
                tally.finished += 1


class Seat:
    def __init__(self, crowd: Crowd, wire: Wire, match_id: str) -> None:
        self._crowd, self._wire, self._match_id = crowd, wire, match_id
        self._table = crowd.tables.setdefault(match_id, Table())
        self._number = self._sequence = self._call = 0
        self._unsettled: deque[tuple[float, Move]] = deque()
        self._is_over = False

    async def play(self) -> None:
        while True:
            self._stream_ended = asyncio.Event()
            join = pb.WatchRequest(match_id=self._match_id, after_sequence=self._sequence)
            if self._crowd.two_way:
                request = pb.PlayRequest(join=join)
                self._call = self._wire.open(_rpc("Play"), request, self._read, self._match_id, last=False)
                for _, move in self._unsettled:  # Or its table would wait out a timer.
                    self._wire.send(self._call, pb.PlayRequest(move=move))
            else:
                self._wire.open(_rpc("Watch"), join, self._read, self._match_id)
            await self._stream_ended.wait()
            if self._is_over:
                self._crowd.tables.pop(self._match_id, None)
                return
            await asyncio.sleep(self._crowd.chance.uniform(0.25, 1))

    def _read(self, raw: bytes | None) -> None:
        if raw is None:
            return self._stream_ended.set()
        response, table, tally = pb.PlayResponse.FromString(raw), self._table, self._crowd.tally
        if response.HasField("heartbeat"):
            self._number = response.heartbeat.seat
            self._echo(response.heartbeat.nonce)
        for update in response.updates:
            self._sequence = update.sequence
            is_first = self._sequence > max(table.sequences)
            table.deliver(self._number, self._sequence, tally)
            for event in update.events:
                kind = event.WhichOneof("kind") or ""
                if is_first:
                    table.note(event, kind, update.at_ms, tally)
                if kind == "prompt_opened" and self._number in event.prompt_opened.seats:
                    self._think(guess(event.prompt_opened, self._crowd.chance))
        for outcome in response.outcomes:
            table.settle(self._unsettled.popleft()[0], outcome.receipt.sequence, tally)
        self._is_over = response.end == pb.END_MATCH_OVER
        return None

    def _think(self, move: Move) -> None:
        crowd = self._crowd
        if self._table.war_round > crowd.rounds_allowed:
            crowd.held.setdefault(self._table, []).append(partial(self._think, move))
        elif crowd.thinking_s:
            asyncio.get_running_loop().call_later(crowd.chance.uniform(*crowd.thinking_s), self._move, move)
        else:
            self._move(move)

    def _move(self, move: Move) -> None:
        if self._crowd.two_way:
            self._unsettled.append((time.perf_counter(), move))
            self._wire.send(self._call, pb.PlayRequest(move=move))
            return
        sent_at = [time.perf_counter()]

        def settle(raw: bytes | None) -> None:
            if sent_at:
                receipt = pb.ActResponse.FromString(raw or b"").receipt
                self._table.settle(sent_at.pop(), receipt.sequence, self._crowd.tally)

        self._wire.open(
            _rpc("Act"), pb.ActRequest(match_id=self._match_id, move=move), settle, self._match_id
        )

    def _echo(self, nonce: str) -> None:
        if self._crowd.two_way:
            self._wire.send(self._call, pb.PlayRequest(echo=nonce))
        else:
            request = pb.EchoRequest(match_id=self._match_id, nonce=nonce)
            self._wire.open(_rpc("Echo"), request, lambda _: None, self._match_id)


class Guest:
    def __init__(self, crowd: Crowd, wire: Wire) -> None:
        self.crowd, self.wire = crowd, wire
        self._device_secret = str(uuid.uuid4())
        self._signed_in_at = -math.inf

    @classmethod
    async def arrive(cls, crowd: Crowd, source: str = "127.0.0.1") -> "Guest":
        guest = cls(crowd, await Wire.to(crowd.port, source))
        await guest._keep_signed_in()
        return guest

    async def queue(self) -> str:
        while True:
            join = JoinQueueRequest(
                request_id=str(uuid.uuid4()), mode=MODE_SHORT, language="en", decline_bots=True
            )
            await self._insist("matchmaker.v1.QueueService/JoinQueue", join)
            raw = await self._insist(
                "matchmaker.v1.LobbyService/WatchPlace", WatchPlaceRequest(until_match=True)
            )
            if match_id := WatchPlaceResponse.FromString(raw).place.match.match_id:
                return match_id

    async def play(self, match_id: str) -> None:
        await Seat(self.crowd, self.wire, match_id).play()
        await self._keep_signed_in()
        await self._insist(
            "progression.v1.HistoryService/WatchEarnings", WatchEarningsRequest(match_id=match_id)
        )

    async def _keep_signed_in(self) -> None:
        if time.monotonic() - self._signed_in_at > _TOKEN_KEPT_S:
            request = SignInGuestRequest(device_secret=self._device_secret, language="en")
            raw = await self._insist("accounts.v1.AccountService/SignInGuest", request)
            self.wire.token = SignInGuestResponse.FromString(raw).session.access_token
            self._signed_in_at = time.monotonic()

    async def _insist(self, method: str, request: Message) -> bytes:
        give_up_at = time.monotonic() + _PATIENCE_S
        while (raw := await self.wire.last_response(method, request)) is None:
            if time.monotonic() > give_up_at:
                raise TimeoutError(f"{method} keeps failing")
            await asyncio.sleep(self.crowd.chance.uniform(0.25, 1))
        return raw


def _rpc(name: str) -> str:
    return f"match.v1.MatchService/{name}"
