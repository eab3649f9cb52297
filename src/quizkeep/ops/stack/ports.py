"""Free ports for the stack's processes."""

import contextlib
import socket
import sys

from quizkeep.ops.stack.folder import StackError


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
