"""What the gateway and a service's WebSocket server agree on."""

HEALTH_PATH = "/healthz"
GATEWAY_HEADER = "x-quizkeep-gateway"
"""Names one running gateway, in its health checks and in its upgrades."""

_OFFSET = 10_000


def socket_port(grpc_port: int) -> int:
    """Return the port of a replica's WebSockets. It is far from gRPC's, whose neighbours other replicas may have."""
    return grpc_port + _OFFSET if grpc_port + _OFFSET <= 65535 else grpc_port - _OFFSET
