"""The built web pages as Envoy routes, so that the gateway needs no web server behind it and no files beside it."""

import base64
import gzip
from collections.abc import Iterator, Mapping
from pathlib import Path

from quizkeep.gateway.extensions import Json

PAGES = Path(__file__).parent / "pages"
MOUNTS = {"game": "/", "console": "/console/"}
"""By folder of `PAGES`, where it is served. The apps keep their own routes after the `#`."""

MAX_FILE_BYTES = 1 << 20

_CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
}
_SECURITY_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "permissions-policy": "camera=(), geolocation=(), microphone=()",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
}
_READS = {"name": ":method", "string_match": {"safe_regex": {"regex": "GET|HEAD"}}}
_TAKES_GZIP = {"name": "accept-encoding", "string_match": {"contains": "gzip"}}


def page_routes() -> list[Json]:
    routes: list[Json] = []
    for folder, mount in MOUNTS.items():
        for file in sorted((PAGES / folder).rglob("*")):
            if file.suffix in _CONTENT_TYPES:
                name = file.relative_to(PAGES / folder).as_posix()
                routes += _file_routes(mount + name.removesuffix("index.html"), file)
        if bare := mount.rstrip("/"):
            # A relative address, since a proxy in front may have another scheme and host.
            routes.append(_response(bare, b"", {"location": mount}, status=308))
    return routes


def _file_routes(path: str, file: Path) -> Iterator[Json]:
    named_by_content = file.parent.name == "assets"
    headers = _SECURITY_HEADERS | {
        "content-type": _CONTENT_TYPES[file.suffix],
        "cache-control": "public, max-age=31536000, immutable" if named_by_content else "no-cache",
        "vary": "accept-encoding",
    }
    body = file.read_bytes()
    if file.suffix != ".woff2":  # Compressed already.
        route = _response(path, gzip.compress(body, mtime=0), headers | {"content-encoding": "gzip"})
        route["match"]["headers"].append(_TAKES_GZIP)
        yield route
    yield _response(path, body, headers)


def _response(path: str, body: bytes, headers: Mapping[str, str], status: int = 200) -> Json:
    content = {"body": {"inline_bytes": base64.b64encode(body).decode()}} if body else {}
    return {
        "match": {"path": path, "headers": [_READS]},
        "direct_response": {"status": status, **content},
        "response_headers_to_add": [
            {"header": {"key": key, "value": value}, "append_action": "OVERWRITE_IF_EXISTS_OR_ADD"}
            for key, value in headers.items()
        ],
    }
