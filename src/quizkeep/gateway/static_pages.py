"""The built web pages and the pack's files as Envoy routes, so that the gateway needs no web server behind it."""

import base64
import gzip
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

from quizkeep.gateway.app_files import SERVICE_WORKER, app_files, service_worker
from quizkeep.gateway.extensions import Json
from quizkeep.gateway.pack_files import first_page, pack_files
from quizkeep.pack import Pack
from quizkeep.pack.static_files import static_addresses

PAGES = Path(__file__).parent / "pages"
MOUNTS = {"game": "/", "console": "/console/"}
"""By folder of `PAGES`, where it is served. The apps keep their own routes after the `#`."""

MAX_FILE_BYTES = 4 << 20
"""More than a pack's file may have, because a language's words are merged from several."""

_CONTENT_TYPES = {
    "": "application/json",  # As Apple asks for .well-known/apple-app-site-association.
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".xml": "application/xml",
}
_PAGE_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        # Older Safaris do not count a WebSocket as 'self'.
        "connect-src 'self' ws://%REQ(:authority)% wss://%REQ(:authority)%; "
        "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "permissions-policy": "camera=(), geolocation=(), microphone=()",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
}
# A pack's files share an origin with the players' and the staff's tokens, so they may run no script.
_PACK_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
}
_READS = {"name": ":method", "string_match": {"safe_regex": {"regex": "GET|HEAD"}}}
_TAKES_HTML = {"name": "accept", "string_match": {"contains": "text/html"}}
_OUTSIDE_API = {"name": ":path", "string_match": {"prefix": "/v1/"}, "invert_match": True}
_TAKES_GZIP = {"name": "accept-encoding", "string_match": {"contains": "gzip"}}


def page_routes(pack: Pack) -> list[Json]:
    routes: list[Json] = []
    for folder, mount in MOUNTS.items():
        for file in sorted((PAGES / folder).rglob("*")):
            if file.is_file():
                path = mount + file.relative_to(PAGES / folder).as_posix().removesuffix("index.html")
                body = (
                    first_page(file.read_text("utf-8"), pack).encode() if path == mount else file.read_bytes()
                )
                routes += _file_routes(path, file.suffix, body, _PAGE_HEADERS)
        if bare := mount.rstrip("/"):
            # A relative address, since a proxy in front may have another scheme and host.
            routes.append(_response(bare, b"", {"location": mount}, status=308))
    routes += _file_routes(SERVICE_WORKER, ".js", service_worker(pack), _PAGE_HEADERS)
    for path, body in (pack_files(pack) | app_files(pack)).items():
        routes += _file_routes(path, PurePosixPath(path).suffix, body, _PACK_HEADERS)
    for name, body in pack.static_files.items():
        for path in static_addresses(name):
            routes += _file_routes(path, PurePosixPath(name).suffix.lower(), body, _PACK_HEADERS)
    return [*routes, _wrong_address_route()]


def _wrong_address_route() -> Json:
    """Send a browser that opens a wrong address to the game. Only programs get the API's refusal, which is JSON."""
    match = {"prefix": "/", "headers": [_READS, _TAKES_HTML, _OUTSIDE_API]}
    return _response("/", b"", {"location": "/"}, status=307) | {"match": match}


def _file_routes(path: str, ending: str, body: bytes, security: Mapping[str, str]) -> Iterator[Json]:
    named_by_content = path.startswith(("/assets/", "/console/assets/", "/pack/assets/"))
    content_type = _CONTENT_TYPES.get(ending, "application/octet-stream")
    headers = {
        **security,
        "content-type": content_type,
        "cache-control": "public, max-age=31536000, immutable" if named_by_content else "no-cache",
        "vary": "accept-encoding",
    }
    if content_type.startswith("text/") or content_type.endswith(("json", "xml")):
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
