"""Simulated players, who sign in, queue, guess through `short` matches and wait to be paid, via the gateway."""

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

from bench.load.grpc_connection import GrpcConnection
from bench.load.match_streams import WAYS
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
_TOKEN_REUSE_S = 600
_TIMEOUT_S = 120
_FIRST_SILENCE_LIMIT_S = 15


@dataclass
class Measurements:
    latencies_ms: list[float] = field(default_factory=list)
    """From sending a move until all three seats have the entry that holds it."""
    timers_late_ms: list[int] = field(default_factory=list)
    refused: int = 0
    outages: int = 0
    reconnections: int = 0
    finished: int = 0


class PlayerGroup:
    """The settings and measurements that players share. Their tables wait at a war round until `allow` lets them on."""

    def __init__(
        self, port: int, *, way: str = "socket", thinking_s: tuple[float, float] | None = None
    ) -> None:
        self.port, self.way, self.thinking_s = port, way, thinking_s
        self.rng = random.Random(1)
        self.measurements = Measurements()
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

    def take_measurements(self) -> Measurements:
        measurements, self.measurements = self.measurements, Measurements()
        return measurements


class Table:
    """Tracks what the seats of one match have received, to time each move."""

    def __init__(self) -> None:
        self.sequences = [0] * SEATS
        self.delivered_at = [0.0]
        self.in_flight: dict[int, float] = {}
        self.in_war = False
        self.war_round = 0
        self.pause_ends_ms = 0

    def deliver(self, seat: int, sequence: int, measurements: Measurements) -> None:
        self.sequences[seat] = sequence
        while len(self.delivered_at) <= min(self.sequences):
            self.delivered_at.append(time.perf_counter())
            if sent_at := self.in_flight.pop(len(self.delivered_at) - 1, None):
                measurements.latencies_ms.append((self.delivered_at[-1] - sent_at) * 1000)

    def record_outcome(self, sent_at: float, sequence: int, measurements: Measurements) -> None:
        if not sequence:
            measurements.refused += 1
        elif sequence < len(self.delivered_at):
            measurements.latencies_ms.append((self.delivered_at[sequence] - sent_at) * 1000)
        else:
            self.in_flight[sequence] = sent_at

    def on_event(self, event: Event, kind: str, at_ms: int, measurements: Measurements) -> None:
        """Handle an event. It is called once per event, by the seat that receives it first."""
        match kind:
            case "phase_began":
                self.in_war = event.phase_began.phase == PHASE_WAR
            case "round_began" if self.in_war:
                self.war_round = event.round_began.round
            case "paused":
                self.pause_ends_ms = event.paused.until_ms
            case "pause_ended":
                measurements.timers_late_ms.append(at_ms - self.pause_ends_ms)
            case "clock_stopped":
                measurements.outages += 1
            case "finished":
                measurements.finished += 1


class Seat:
    """One player's stream in one match. As in the SDKs, it reconnects when the stream ends or stays silent."""

    def __init__(self, group: PlayerGroup, connection: GrpcConnection, match_id: str) -> None:
        self._group, self._connection, self._match_id = group, connection, match_id
        self._table = group.tables.setdefault(match_id, Table())
        self._number = self._sequence = self._failures = 0
        self._silence_limit_s: float = _FIRST_SILENCE_LIMIT_S
        self._unanswered: deque[tuple[float, Move]] = deque()
        self._is_over = False

    async def play(self) -> None:
        while True:
            await self._follow_one_stream()
            if self._is_over:
                self._group.tables.pop(self._match_id, None)
                return
            self._group.measurements.reconnections += 1
            await asyncio.sleep(min(0.05 * 2**self._failures, 1) * self._group.rng.uniform(0.5, 1))
            self._failures += 1

    async def _follow_one_stream(self) -> None:
        self._stream_ended, self._heard_at = asyncio.Event(), time.monotonic()
        join = pb.WatchRequest(match_id=self._match_id, after_sequence=self._sequence)
        self._stream = WAYS[self._group.way](self._connection, join, self._read)
        self._check_silence()
        try:
            for _, move in self._unanswered:
                self._stream.send(pb.PlayRequest(move=move))
            await self._stream_ended.wait()
        finally:
            self._silence_timer.cancel()
            self._stream.close()

    def _check_silence(self) -> None:
        left_s = self._heard_at + self._silence_limit_s - time.monotonic()
        self._silence_timer = asyncio.get_running_loop().call_later(max(left_s, 0.01), self._check_silence)
        if left_s <= 0:
            self._stream_ended.set()

    def _read(self, raw: bytes | None) -> None:
        if raw is None:
            return self._stream_ended.set()
        self._heard_at = time.monotonic()
        response, table, measurements = pb.PlayResponse.FromString(raw), self._table, self._group.measurements
        if response.HasField("heartbeat"):
            self._on_heartbeat(response.heartbeat)
        for update in response.updates:
            self._sequence = update.sequence
            is_first = self._sequence > max(table.sequences)
            table.deliver(self._number, self._sequence, measurements)
            for event in update.events:
                kind = event.WhichOneof("kind") or ""
                if is_first:
                    table.on_event(event, kind, update.at_ms, measurements)
                if kind == "prompt_opened" and self._number in event.prompt_opened.seats:
                    self._think(guess(event.prompt_opened, self._group.rng))
        for outcome in response.outcomes:
            table.record_outcome(self._unanswered.popleft()[0], outcome.receipt.sequence, measurements)
        self._is_over |= response.end == pb.END_MATCH_OVER
        return None

    def _on_heartbeat(self, heartbeat: pb.Heartbeat) -> None:
        self._number, self._failures = heartbeat.seat, 0
        if heartbeat.nonce:
            self._stream.send(pb.PlayRequest(echo=heartbeat.nonce))
        if 0 < heartbeat.silence_limit_ms / 1000 < self._silence_limit_s:
            self._silence_limit_s = heartbeat.silence_limit_ms / 1000
            self._silence_timer.cancel()
            self._check_silence()

    def _think(self, move: Move) -> None:
        group = self._group
        if self._table.war_round > group.rounds_allowed:
            group.held.setdefault(self._table, []).append(partial(self._think, move))
        elif group.thinking_s:
            asyncio.get_running_loop().call_later(group.rng.uniform(*group.thinking_s), self._move, move)
        else:
            self._move(move)

    def _move(self, move: Move) -> None:
        self._unanswered.append((time.perf_counter(), move))
        if not self._stream_ended.is_set():
            self._stream.send(pb.PlayRequest(move=move))


class Guest:
    """One player, with a connection of their own."""

    def __init__(self, group: PlayerGroup, connection: GrpcConnection) -> None:
        self.group, self.connection = group, connection
        self._device_secret = str(uuid.uuid4())
        self._signed_in_at = -math.inf

    @classmethod
    async def sign_in(cls, group: PlayerGroup, source: str = "127.0.0.1") -> "Guest":
        guest = cls(group, await GrpcConnection.to(group.port, source))
        await guest._keep_signed_in()
        return guest

    async def queue(self) -> str:
        while True:
            join = JoinQueueRequest(
                request_id=str(uuid.uuid4()), mode=MODE_SHORT, language="en", decline_bots=True
            )
            await self._call_with_retries("matchmaker.v1.QueueService/JoinQueue", join)
            raw = await self._call_with_retries(
                "matchmaker.v1.LobbyService/WatchPlace", WatchPlaceRequest(until_match=True)
            )
            if match_id := WatchPlaceResponse.FromString(raw).place.match.match_id:
                return match_id

    async def play(self, match_id: str) -> None:
        """Play a match and wait for its payout. A player holds one connection at a time, in every way of playing."""
        if self.group.way == "socket":
            self.connection.close()
        await Seat(self.group, self.connection, match_id).play()
        await self.connection.reopen()
        await self._keep_signed_in()
        await self._call_with_retries(
            "progression.v1.HistoryService/WatchEarnings", WatchEarningsRequest(match_id=match_id)
        )

    async def _keep_signed_in(self) -> None:
        if time.monotonic() - self._signed_in_at > _TOKEN_REUSE_S:
            request = SignInGuestRequest(device_secret=self._device_secret, language="en")
            raw = await self._call_with_retries("accounts.v1.AccountService/SignInGuest", request)
            self.connection.token = SignInGuestResponse.FromString(raw).session.access_token
            self._signed_in_at = time.monotonic()

    async def _call_with_retries(self, method: str, request: Message) -> bytes:
        give_up_at = time.monotonic() + _TIMEOUT_S
        while (raw := await self.connection.last_response(method, request)) is None:
            if time.monotonic() > give_up_at:
                raise TimeoutError(f"{method} keeps failing")
            await asyncio.sleep(self.group.rng.uniform(0.25, 1))
        return raw
