"""A proxy that cuts every stream on which the server has gone quiet, as some networks do."""

import asyncio

from chaos.stack.tcp_proxy import TcpProxy


class IdleStreamCutter(TcpProxy):
    def __init__(self, server_port, idle_s):
        super().__init__(server_port)
        self.match_streams_cut = 0
        self._idle_s, self._last_requests, self._timers = idle_s, {}, {}

    def inspect(self, connection, data, from_client):
        is_request = from_client and data.startswith((b"GET ", b"POST "))
        if is_request:
            self._last_requests[connection] = data
        if (is_request or not from_client) and connection in self._timers:
            self._timers.pop(connection).cancel()
        # Only a stream that has been answered can be idle. A call that is slow on a busy machine is not.
        if not from_client and b"Service/Watch" in self._last_requests.get(connection, b""):
            self._timers[connection] = asyncio.get_running_loop().call_later(
                self._idle_s, self._cut, connection
            )
        return True

    def _cut(self, connection):
        if connection in self.connections:
            self.match_streams_cut += b"MatchService/Watch" in self._last_requests[connection]
            connection.reset()
