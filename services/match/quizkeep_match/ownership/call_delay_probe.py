"""Measures how long calls wait for this replica, by making one. Calls queue inside gRPC, unseen by handlers."""

import contextlib
from typing import Any

import grpc
from grpc_health.v1.health_pb2 import HealthCheckRequest
from grpc_health.v1.health_pb2_grpc import HealthStub

from quizkeep.runtime.rpc.peers import CHANNEL_OPTIONS
from quizkeep_match.ownership.stall_detector import StallDetector


class CallDelayProbe:
    def __init__(self, own_address: str, stall_detector: StallDetector) -> None:
        self._health: Any = HealthStub(grpc.aio.insecure_channel(own_address, CHANNEL_OPTIONS))
        self._stall_detector = stall_detector

    async def send(self) -> None:
        """Make one call. A move that was sent with it waited as long, so a long wait counts as a stall."""
        self._stall_detector.probe_began()
        try:
            with contextlib.suppress(grpc.aio.AioRpcError):  # The server is stopping.
                await self._health.Check(HealthCheckRequest())
        finally:
            self._stall_detector.probe_ended()
