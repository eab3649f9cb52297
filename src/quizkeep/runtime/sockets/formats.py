"""The two forms of a socket's messages: protobuf in binary frames, and the API's JSON in text frames."""

import functools
import json

from google.protobuf import json_format
from google.protobuf.message import Message
from picows import WSMsgType

from quizkeep.api.common.v1.reason_pb2 import REASON_INVALID_ARGUMENT
from quizkeep.proto_registry import JSON_SUBPROTOCOL, PROTO_SUBPROTOCOL
from quizkeep.refusals import Refused
from quizkeep.runtime.rpc.binding import Method, too_large

_LONGEST_EXPLANATION = 200
_LARGEST_JSON_BYTES = 4096
"""JSON is parsed in Python, and a first message before its token is checked. No real request is near this size."""


class ProtoFormat:
    subprotocol = PROTO_SUBPROTOCOL
    frame_type = WSMsgType.BINARY
    calls_per_kb = 0.0
    """What a stream's first response, which may be a whole match, counts as in its player's rate limit."""

    def __init__(self, method: Method) -> None:
        self._method = method

    def parse(self, raw: bytes) -> Message:
        return self._method.parse(raw)

    def encode(self, response: bytes) -> bytes:
        """Return a frame's payload, given a serialised response."""
        return response


class JsonFormat(ProtoFormat):
    subprotocol = JSON_SUBPROTOCOL
    frame_type = WSMsgType.TEXT
    calls_per_kb = 2.0

    def parse(self, raw: bytes) -> Message:
        if len(raw) > _LARGEST_JSON_BYTES:
            raise too_large(_LARGEST_JSON_BYTES)
        try:
            return json_format.Parse(raw.decode(), self._method.request_class(), ignore_unknown_fields=True)
        except (json_format.ParseError, UnicodeDecodeError) as error:
            explanation = str(error)[:_LONGEST_EXPLANATION].encode(errors="replace").decode()
            raise Refused(REASON_INVALID_ARGUMENT, f"The request is malformed. {explanation}") from None

    def encode(self, response: bytes) -> bytes:
        return _as_json(self._method.response_class, response)


@functools.lru_cache(maxsize=8)  # The seats of a match are often sent the same, one after another.
def _as_json(response_class: type[Message], response: bytes) -> bytes:
    fields = json_format.MessageToDict(
        response_class.FromString(response),
        always_print_fields_with_no_presence=True,
        preserving_proto_field_name=True,
    )
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()
