"""The parts of Envoy's configuration that face strangers: TLS, whose address a call has, and what a client may cost."""

import base64

from google.protobuf.json_format import MessageToJson

from quizkeep.api.common.v1.reason_pb2 import REASON_MESSAGE_TOO_LARGE, REASON_RATE_LIMITED
from quizkeep.gateway.extensions import Json, typed
from quizkeep.gateway.settings import GatewaySettings
from quizkeep.refusals import REASON_HEADER, Refused, status_of, trailers_of
from quizkeep.runtime.allowance import BURST_S
from quizkeep.runtime.rpc import LARGEST_STAFF_REQUEST_BYTES

BUFFER_BYTES = 64 * 1024
"""What Envoy holds for a stream or a connection that is not read, before it makes the sender wait."""

WINDOWS = {
    "initial_stream_window_size": BUFFER_BYTES,
    # Many players share a connection to a service. What the stalled ones leave unread must never fill its window.
    "initial_connection_window_size": 2**31 - 1,
}

IS_GRPC = {"name": "content-type", "string_match": {"prefix": "application/grpc"}}

_LARGEST_BODY = {"max_request_bytes": LARGEST_STAFF_REQUEST_BYTES}
JSON_BUFFER = {
    "name": "buffer",
    "disabled": True,
    "typed_config": typed("filters.http.buffer.v3.Buffer", **_LARGEST_BODY),
}
"""The transcoder's own limit misses one long string, which it would hold whole. Streams must not pass through this."""
WITH_JSON_BUFFER = {
    "typed_per_filter_config": {
        "buffer": typed("filters.http.buffer.v3.BufferPerRoute", buffer=_LARGEST_BODY)
    }
}

_REMEMBERED_ADDRESSES = 100_000


def tls(settings: GatewaySettings) -> Json:
    """Fields of the listener's filter chain."""
    if not (settings.tls_certificate_file and settings.tls_key_file):
        return {}
    certificate = {
        "certificate_chain": {"filename": str(settings.tls_certificate_file.absolute())},
        "private_key": {"filename": str(settings.tls_key_file.absolute())},
    }
    context = typed(
        "transport_sockets.tls.v3.DownstreamTlsContext",
        common_tls_context={
            "tls_certificates": [certificate],
            "tls_params": {"tls_minimum_protocol_version": "TLSv1_2"},
            "alpn_protocols": ["h2", "http/1.1"],
        },
    )
    return {
        "transport_socket": {"name": "tls", "typed_config": context},
        "transport_socket_connect_timeout": "10s",
    }


def client_address(settings: GatewaySettings) -> Json:
    """Fields of the connection manager. The client is the nearest hop that is not a trusted proxy."""
    if not settings.trusted_proxies:
        return {"use_remote_address": True}
    networks = [
        {"address_prefix": str(network.network_address), "prefix_len": network.prefixlen}
        for network in settings.trusted_proxies
    ]
    forwarded_for = typed(
        "http.original_ip_detection.xff.v3.XffConfig", xff_trusted_cidrs={"cidrs": networks}
    )
    return {"original_ip_detection_extensions": [{"name": "xff", "typed_config": forwarded_for}]}


def rate_limit(settings: GatewaySettings) -> list[Json]:
    """The HTTP filters, if any, that give each address an allowance. An IPv6 subscriber's /64 is one address."""
    if not (per_s := settings.calls_per_address_per_s):
        return []
    bucket = {"max_tokens": per_s * BURST_S, "tokens_per_fill": per_s, "fill_interval": "1s"}
    always = {"default_value": {"numerator": 100}}
    limit = typed(
        "filters.http.local_ratelimit.v3.LocalRateLimit",
        stat_prefix="address",
        filter_enabled=always,
        filter_enforced=always,
        rate_limits=[{"actions": [{"masked_remote_address": {"v6_prefix_mask_len": 64}}]}],
        # A key with no value stands for one bucket for each value.
        descriptors=[{"entries": [{"key": "masked_remote_address"}], "token_bucket": bucket}],
        max_dynamic_descriptors=_REMEMBERED_ADDRESSES,
        token_bucket=bucket,
        always_consume_default_token_bucket=False,
        rate_limited_as_resource_exhausted=True,
    )
    return [{"name": "rate_limit", "typed_config": limit}]


def own_refusals() -> Json:
    """Dresses what Envoy refuses by itself as a service's refusal, in each protocol."""
    too_many = Refused(REASON_RATE_LIMITED, "Too many calls from this address: slow down.")
    too_large = Refused(REASON_MESSAGE_TOO_LARGE, "The request is too large.")
    return {"mappers": [_in_grpc(429, too_many), _in_json(429, too_many), _in_json(413, too_large)]}


def _in_grpc(http_status: int, refusal: Refused) -> Json:
    """gRPC-Web too, whose requests have been translated by then."""
    headers = {"grpc-status": str(refusal.status.value[0]), "grpc-message": str(refusal)} | {
        name: value if isinstance(value, str) else base64.b64encode(value).decode()
        for name, value in trailers_of(refusal)
    }
    return {
        "filter": {
            "and_filter": {"filters": [_has_status(http_status), {"header_filter": {"header": IS_GRPC}}]}
        },
        "status_code": 200,
        "body": {"inline_string": ""},
        "headers_to_add": [{"header": {"key": name, "value": value}} for name, value in headers.items()],
    }


def _in_json(http_status: int, refusal: Refused) -> Json:
    return {
        "filter": _has_status(http_status),
        "body": {"inline_string": MessageToJson(status_of(refusal), indent=None)},
        "body_format_override": {
            "text_format_source": {"inline_string": "%LOCAL_REPLY_BODY%"},
            "content_type": "application/json",
        },
        "headers_to_add": [{"header": {"key": REASON_HEADER, "value": refusal.reason_name}}],
    }


def _has_status(http_status: int) -> Json:
    value = {"default_value": http_status, "runtime_key": f"quizkeep.status_{http_status}"}
    return {"status_code_filter": {"comparison": {"value": value}}}


def connection_limit(settings: GatewaySettings) -> Json:
    """The overload manager."""
    connections = typed(
        "resource_monitors.downstream_connections.v3.DownstreamConnectionsConfig",
        max_active_downstream_connections=settings.max_connections,
    )
    name = "envoy.resource_monitors.global_downstream_max_connections"
    return {"resource_monitors": [{"name": name, "typed_config": connections}]}
