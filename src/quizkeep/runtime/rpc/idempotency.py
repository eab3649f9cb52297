"""Idempotency: a call that is sent again with the same `request_id` takes effect once.

Each service stores the id in the same transaction as the call's effect, with what was asked and the result.
"""

from quizkeep.api.common.v1.reason_pb2 import REASON_REQUEST_ID_REUSED
from quizkeep.refusals import Refused


def require_same_request(first: object, again: object) -> None:
    """Refuse a call that has the id of an earlier call but asks for something else. It is not a retry."""
    if first != again:
        raise Refused(REASON_REQUEST_ID_REUSED, "This `request_id` was used for a different request.")
