"""Free ports for the stack's processes."""

import contextlib
import socket
import sys

from quizkeep.ops.stack.folder import StackError
from quizkeep.runtime.sockets.addresses import socket_port


def reserve(exits: contextlib.ExitStack, host: str = "127.0.0.1", port: int = 0) -> int:
    """Claim a port, or any free one, for as long as `exits` stays open.

    On Linux a socket that is bound but not listening keeps the port from being handed to anyone else, and still lets a
    child listen on it. So a process that is restarted finds its port free.
    """
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        holder = exits.enter_context(socket.socket(family))
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind((host, port))
    except OSError as error:
        raise StackError(
            f"Cannot listen on {host}:{port} ({error.strerror}): choose another --port or --host."
        ) from None
    reserved: int = holder.getsockname()[1]
    if sys.platform != "linux":
        holder.close()
    return reserved


def reserve_for_replica(exits: contextlib.ExitStack) -> int:
    """Claim a free port for a replica's gRPC, together with the port of its WebSockets, which follows from it."""
    while True:
        port = reserve(exits)
        holder = exits.enter_context(socket.socket())
        with contextlib.suppress(OSError):
            holder.bind(("127.0.0.1", socket_port(port)))
            # Set only now, so that the bind fails if another stack has reserved this port.
            holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            if sys.platform != "linux":
                holder.close()
            return port
