"""Turns exceptions into refusals for callers, and logs failed jobs. No exception's own text leaves a service."""

import asyncpg
import grpc
import structlog
from prometheus_client import Counter

from quizkeep.api.common.v1.reason_pb2 import REASON_INTERNAL, REASON_INVALID_ARGUMENT, REASON_TRY_AGAIN
from quizkeep.refusals import Refused
from quizkeep.runtime.db.database import UNAVAILABLE

_JOB_FAILURES = Counter("quizkeep_job_failures", "Failures of background jobs that no outage explains.")

log = structlog.get_logger()


def as_refusal(error: Exception) -> Refused:
    if isinstance(error, Refused):
        return error
    if isinstance(error, grpc.aio.AioRpcError):
        refusal = Refused.from_rpc_error(error)
        return try_again() if refusal.reason == REASON_TRY_AGAIN else refusal
    if isinstance(error, asyncpg.DataError):
        return Refused(
            REASON_INVALID_ARGUMENT, "A value is out of range, or holds a character that cannot be stored."
        )
    if isinstance(error, UNAVAILABLE):
        return try_again()
    return Refused(REASON_INTERNAL, "Something went wrong in the service.")


def is_outage(error: Exception) -> bool:
    return as_refusal(error).reason == REASON_TRY_AGAIN


def log_job_failure(job: str, error: Exception) -> None:
    """Log the failure of work that will run again. A bug is also counted, so that an alert can fire."""
    if is_outage(error):
        log.warning("a job met an outage", job=job, error=repr(error))
    else:
        _JOB_FAILURES.inc()
        log.error("a job failed", job=job, exc_info=error)


def try_again() -> Refused:
    return Refused(REASON_TRY_AGAIN, "The service cannot answer just now: try again.")
