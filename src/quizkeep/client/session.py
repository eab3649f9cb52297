"""A player's tokens, and calls that refresh them and retry. Every public call is safe to send twice."""

import asyncio
import random
import time
from typing import Any

import grpc

from quizkeep.api.accounts.v1.account_pb2 import RefreshRequest, Session
from quizkeep.api.accounts.v1.account_pb2_grpc import AccountServiceStub
from quizkeep.api.common.v1 import reason_pb2 as reasons
from quizkeep.client.channel import call_once, with_token
from quizkeep.refusals import Refused, is_overwritten

_PASSING = (reasons.REASON_TRY_AGAIN, reasons.REASON_RATE_LIMITED)
_STALE_TOKEN = (reasons.REASON_TOKEN_EXPIRED, reasons.REASON_TOKEN_REVOKED, reasons.REASON_TOKEN_INVALID)
_FIRST_WAIT_S, _LONGEST_WAIT_S = 0.05, 1
_MOST_OVERWRITTEN = 10


class Credentials:
    def __init__(self, session: Session, patience_s: float) -> None:
        self.session = session
        self.patience_s = patience_s
        self.channel: grpc.aio.Channel
        self._refreshing = asyncio.Lock()

    async def refresh(self, stale_token: str) -> None:
        async with self._refreshing:
            if self.session.access_token == stale_token:  # Or else another call has already done it.
                request = RefreshRequest(refresh_token=self.session.refresh_token)
                self.session = (await AccountServiceStub(self.channel).Refresh(request)).session

    def interceptors(self) -> list[Any]:
        return [_Calls(self), _ServerStreams(self)]


class Retries:
    """The failures in a row of one call or stream."""

    def __init__(self, credentials: Credentials) -> None:
        self._credentials = credentials
        self.reset()

    def reset(self) -> None:
        self._failing_since: float | None = None
        self._overwritten = 0
        self._wait_s = _FIRST_WAIT_S
        self._token = self._credentials.session.access_token

    async def recover(self, error: Refused | grpc.aio.AioRpcError) -> None:
        """Return when it is worth trying again, or raise `Refused`."""
        if not isinstance(error, Refused) and is_overwritten(error) and self._overwritten < _MOST_OVERWRITTEN:
            # It may hide a stale token or a refusal that is final, so even a caller with no patience asks again.
            self._overwritten += 1
            await asyncio.sleep(_FIRST_WAIT_S)
            return
        refusal = error if isinstance(error, Refused) else Refused.from_rpc_error(error)
        is_first = self._failing_since is None
        self._failing_since = self._failing_since or time.monotonic()
        has_patience = time.monotonic() - self._failing_since < self._credentials.patience_s
        is_stale = refusal.reason in _STALE_TOKEN and bool(self._credentials.session.refresh_token)
        is_passing = refusal.reason in _PASSING and "until_ms" not in refusal.metadata
        if is_stale and (is_first or has_patience):
            await self._credentials.refresh(self._token)
        elif not (is_passing and has_patience):
            raise refusal from None
        if is_passing or not is_first:
            # Jitter, so that a crowd does not return as one.
            await asyncio.sleep(self._wait_s * random.uniform(0.5, 1))
            self._wait_s = min(self._wait_s * 2, _LONGEST_WAIT_S)
        self._token = self._credentials.session.access_token


class _Calls(grpc.aio.UnaryUnaryClientInterceptor):
    def __init__(self, credentials: Credentials) -> None:
        self._credentials = credentials

    async def intercept_unary_unary(self, continuation: Any, client_call_details: Any, request: Any) -> Any:
        retries = Retries(self._credentials)
        while True:
            try:
                token = self._credentials.session.access_token
                return await call_once(continuation, client_call_details, request, token)
            except Refused as refusal:
                await retries.recover(refusal)


class _ServerStreams(grpc.aio.UnaryStreamClientInterceptor):
    def __init__(self, credentials: Credentials) -> None:
        self._credentials = credentials

    async def intercept_unary_stream(self, continuation: Any, client_call_details: Any, request: Any) -> Any:
        return await continuation(
            with_token(client_call_details, self._credentials.session.access_token), request
        )
