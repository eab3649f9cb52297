"""The files of a pack's `static/` folder, which the gateway serves at the root of the site."""

import re
from collections.abc import Iterable, Mapping
from urllib.parse import urlsplit

from quizkeep.pack.faults import suggestion
from quizkeep.pack.folder import PackFolder
from quizkeep.pack.manifest import FILE
from quizkeep.pack.pictures import svg_problems
from quizkeep.pack.words import Words

_FOLDER = "static/"
# Browsers and Envoy spell other characters in several ways, and a route matches only one.
_PLAIN_PATH = re.compile(r"[A-Za-z0-9._/-]+")
_RESERVED = re.compile(
    r"(v\d+|assets|console|pack|healthz|index\.html|service-worker\.js|(font-)?licences?\.txt)(/|$)"
    r"|(quizkeep|grpc)\.",
    re.IGNORECASE,
)


def read_static_files(folder: PackFolder) -> dict[str, bytes]:
    files = {}
    for name, content in folder.files.items():
        if not name.startswith(_FOLDER):
            continue
        path = name.removeprefix(_FOLDER)
        if _RESERVED.match(path):
            folder.fault(name, "", f"would hide /{path}, which belongs to the API or the pages: rename it")
        elif not _PLAIN_PATH.fullmatch(path):
            folder.fault(name, "", "may have only the letters A to Z, digits, '.', '-' and '_' in its name")
        else:
            files[path] = content
        if name.lower().endswith(".svg"):
            for problem in dict.fromkeys(svg_problems(content)):
                folder.fault(name, "", problem)
    return files


def static_addresses(path: str) -> list[str]:
    """Return the addresses of a static file. A folder's `index.html` is also at the folder's address."""
    page = path.removesuffix("/index.html")
    return [f"/{path}", f"/{page}/", f"/{page}"] if page != path else [f"/{path}"]


def check_links(folder: PackFolder, links: Mapping[str, str], files: Iterable[str], words: Words) -> None:
    """Check that each link has a label, and that one which stays on this site leads to a static file."""
    addresses = {address for path in files for address in static_addresses(path)}
    labels = [
        key.removeprefix("link.")
        for key in words.complete(words.languages.fallback)
        if key.startswith("link.")
    ]
    for name, link in links.items():
        if name not in labels:
            advice = (
                suggestion(name, labels) or f': add "link.{name}" to words/{words.languages.fallback}.json'
            )
            folder.fault(FILE, f"links.{name}", f"has no label{advice}")
        if link.startswith("/") and (path := urlsplit(link).path) not in addresses:
            folder.fault(FILE, f"links.{name}", f"there is no file static{path}{suggestion(path, addresses)}")
