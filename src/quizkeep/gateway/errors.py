"""Gives the form of a service's refusal, with a reason, to the errors that Envoy and gRPC make by themselves."""

import base64

from google.protobuf.json_format import MessageToDict
from grpc import StatusCode

from quizkeep.api.common.v1 import reason_pb2 as reasons
from quizkeep.gateway.connections import IS_GRPC
from quizkeep.gateway.extensions import Json, lua_filter
from quizkeep.refusals import REASON_HEADER, Refused, status_of, trailers_of

_MALFORMED = Refused(reasons.REASON_INVALID_ARGUMENT, "The request is malformed.")
_NOT_ALLOWED = Refused(reasons.REASON_NOT_ALLOWED, "The gateway does not allow this origin, or this upgrade.")
_UNKNOWN = Refused(reasons.REASON_UNKNOWN_CALL, "There is no such call.")
_TOO_LARGE = Refused(reasons.REASON_MESSAGE_TOO_LARGE, "The request is too large.")
_TOO_LONG = Refused(reasons.REASON_MESSAGE_TOO_LARGE, "The URL and the headers are too long, or too many.")
_TOO_OFTEN = Refused(reasons.REASON_RATE_LIMITED, "Too many calls from this address or token: slow down.")
_TOO_SLOW = Refused(reasons.REASON_TRY_AGAIN, "The call timed out.")
_DOWN = Refused(reasons.REASON_TRY_AGAIN, "The service cannot be reached just now.")
_FAULT = Refused(reasons.REASON_INTERNAL, "The call could not be carried out.")

_BY_HTTP_STATUS = {
    403: _NOT_ALLOWED,
    404: _UNKNOWN,
    408: _TOO_SLOW,
    413: _TOO_LARGE,
    414: _TOO_LONG,
    429: _TOO_OFTEN,
    431: _TOO_LONG,
    500: _FAULT,
    502: _DOWN,
    503: _DOWN,
    504: _TOO_SLOW,
}
"""Any other error of Envoy's is about a malformed request."""

_BY_GRPC_STATUS = {
    StatusCode.CANCELLED: _DOWN,
    StatusCode.DEADLINE_EXCEEDED: _TOO_SLOW,
    StatusCode.RESOURCE_EXHAUSTED: _TOO_LARGE,
    StatusCode.UNAVAILABLE: _DOWN,
    StatusCode.UNIMPLEMENTED: _UNKNOWN,
}
"""Any other error of gRPC's is a fault."""

_WAS_JSON = {"name": "x-envoy-original-method", "present_match": True}

_ADD_REASON = """
function envoy_on_response(response)
  local headers = response:headers()
  local status = headers:get("grpc-status")
  if status and status ~= "0" and not headers:get(REASON_HEADER) then
    for name, value in pairs(BY_STATUS[status] or OTHERWISE) do headers:replace(name, value) end
  end
end
"""


def of_envoy() -> Json:
    """Return the connection manager's local replies. The first mapper that fits is used."""
    cases = [(_status("EQ", status), refusal) for status, refusal in _BY_HTTP_STATUS.items()]
    cases.append((_status("GE", 400), _MALFORMED))
    return {"mappers": [form(when, refusal) for when, refusal in cases for form in (_in_grpc, _in_json)]}


def of_grpc() -> Json:
    """Return the HTTP filter that adds a reason to calls which gRPC ended before any handler saw them."""
    by_status = {str(status.value[0]): _headers(refusal) for status, refusal in _BY_GRPC_STATUS.items()}
    constants = {"REASON_HEADER": REASON_HEADER, "BY_STATUS": by_status, "OTHERWISE": _headers(_FAULT)}
    return lua_filter("reasons", _ADD_REASON, constants)


def _in_grpc(when: Json, refusal: Refused) -> Json:
    """Return the mapper for gRPC and gRPC-Web. It leaves out JSON calls, which look like gRPC once translated."""
    is_grpc = [
        {"header_filter": {"header": each}} for each in (IS_GRPC, _WAS_JSON | {"present_match": False})
    ]
    return {
        "filter": {"and_filter": {"filters": [when, *is_grpc]}},
        "status_code": 200,
        "body": {"inline_string": ""},
        "headers_to_add": [
            {"header": {"key": key, "value": value}} for key, value in _headers(refusal).items()
        ],
    }


def _in_json(when: Json, refusal: Refused) -> Json:
    body = MessageToDict(status_of(refusal))
    if refusal is _MALFORMED:  # Envoy's own words name the field or the parameter.
        body["message"] += " %LOCAL_REPLY_BODY%"
    return {
        "filter": when,
        "body_format_override": {"json_format": body},
        "headers_to_add": [{"header": {"key": REASON_HEADER, "value": refusal.reason_name}}],
    }


def _headers(refusal: Refused) -> dict[str, str]:
    return {"grpc-status": str(refusal.status.value[0]), "grpc-message": str(refusal)} | {
        name: value if isinstance(value, str) else base64.b64encode(value).decode()
        for name, value in trailers_of(refusal)
    }


def _status(comparison: str, http_status: int) -> Json:
    value = {"default_value": http_status, "runtime_key": f"quizkeep.status_{http_status}"}
    return {"status_code_filter": {"comparison": {"op": comparison, "value": value}}}
