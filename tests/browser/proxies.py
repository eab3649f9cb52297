"""Proxies that do what some players' networks do."""

import asyncio

from chaos.stack.tcp_proxy import TcpProxy


class IdleStreamCutter(TcpProxy):
    """Cuts every stream on which the server has gone quiet, be it a call or a socket."""

    def __init__(self, server_port, idle_s):
        super().__init__(server_port)
        self.match_streams_cut = 0
        self._idle_s, self._last_requests, self._timers = idle_s, {}, {}

    def inspect(self, connection, data, from_client):
        is_request = from_client and data.startswith((b"GET ", b"POST "))
        if is_request:
            self._last_requests[connection] = data.split()[1]
        if (is_request or not from_client) and connection in self._timers:
            self._timers.pop(connection).cancel()
        # Only a stream that has been answered can be idle. A call that is slow on a busy machine is not.
        path = self._last_requests.get(connection, b"")
        is_stream = b"Service/Watch" in path or path.endswith(b"/socket")
        if not from_client and is_stream and not data.startswith(b"HTTP/1.1 101"):
            self._timers[connection] = asyncio.get_running_loop().call_later(
                self._idle_s, self._cut, connection
            )
        return True

    def _cut(self, connection):
        if connection in self.connections:
            self.match_streams_cut += b"match" in self._last_requests[connection].replace(b"matchmaker", b"")
            connection.reset()


class SocketRefuser(IdleStreamCutter):
    """Also refuses every upgrade to a WebSocket."""

    def inspect(self, connection, data, from_client):
        if from_client and b"\r\nupgrade: websocket\r\n" in data.lower():
            connection.sockets[0].write(b"HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\n\r\n")
            return False
        return super().inspect(connection, data, from_client)
