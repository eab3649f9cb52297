"""A proxy that puts a test's script into the game's page, and counts what the page asks for."""

from collections import Counter

import httpx

from chaos.stack.tcp_proxy import TcpProxy

_SCRIPT_PATH = "/probe.js"


class ProbingProxy(TcpProxy):
    """Serves the first page with one more script, and with its real security policy. All else is passed on."""

    def __init__(self, server_port, script):
        super().__init__(server_port)
        self.calls = Counter()
        """How often the page has called each RPC."""
        self.match_sockets = 0
        self._script, self._own_responses = script, {}

    async def __aenter__(self):
        await super().__aenter__()
        async with httpx.AsyncClient(trust_env=False) as client:
            page = await client.get(self.url)
        html = page.text.replace("<script", f'<script src="{_SCRIPT_PATH}"></script><script', 1)
        policy = page.headers["content-security-policy"]
        self._own_responses = {
            "/": _response(html, "text/html", f"content-security-policy: {policy}"),
            _SCRIPT_PATH: _response(self._script, "text/javascript"),
        }
        return self

    def inspect(self, connection, data, from_client):
        if not (from_client and data.startswith((b"GET /", b"POST /"))):
            return True
        path = data.split()[1].decode()
        if response := self._own_responses.get(path):
            connection.sockets[0].write(response)
            return False
        self.calls[path.rpartition("/")[2]] += 1
        self.match_sockets += path.startswith("/v1/matches/") and path.endswith("/socket")
        return True


def _response(text, content_type, *headers):
    body = text.encode()
    lines = ["HTTP/1.1 200 OK", f"content-type: {content_type}; charset=utf-8", *headers]
    return "\r\n".join([*lines, f"content-length: {len(body)}", "connection: close", "", ""]).encode() + body
