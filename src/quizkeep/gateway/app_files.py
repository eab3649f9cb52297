"""What lets a phone install the game: its manifest, its icons and its service worker, all made from the pack."""

import base64
import html
import json
from importlib import resources
from pathlib import PurePosixPath
from string import Template

import resvg_py

from quizkeep.pack import Pack

SERVICE_WORKER = "/service-worker.js"
"""At the root, because a worker sees only the addresses under its own folder."""

_PICTURE_TYPES = {".svg": "svg+xml", ".png": "png", ".webp": "webp", ".jpg": "jpeg"}
_LOGO_SHARE = 0.8
"""Of an icon's width. An icon was drawn to fill its square, but a logo needs a margin."""
_MASKABLE_SHARE = 0.72
"""Android crops a maskable icon to a shape of the phone's choice."""


def app_files(pack: Pack) -> dict[str, bytes]:
    """Return the manifest and the icons, by their addresses."""
    files = {"/pack/icons/180.png": _icon(pack, 180)}  # For iOS, which finds it through index.html.
    icons = []
    for size, purpose, share in [(192, "any", 1), (512, "any", 1), (512, "maskable", _MASKABLE_SHARE)]:
        address = f"/pack/icons/{size}-{purpose}.png"
        files[address] = _icon(pack, size, share)
        icons.append({"src": address, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose})
    manifest = {
        "id": "/",
        "name": pack.name,
        "short_name": pack.name,
        "description": pack.words.text("tagline", pack.languages.fallback),
        "lang": pack.languages.fallback,
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": pack.colours["background"],
        "theme_color": pack.colours["background"],
        "icons": icons,
    }
    return {"/pack/manifest.webmanifest": json.dumps(manifest).encode(), **files}


def service_worker(pack: Pack) -> bytes:
    """Return the worker's script. It holds its own page, so it needs no cache, and it changes when the pack does."""
    folder = resources.files(__package__) / "offline"
    page = Template((folder / "page.html").read_text("utf-8"))
    languages = dict.fromkeys([pack.languages.fallback, *pack.languages.offered])
    pages = {tag: page.substitute(_page_values(pack, tag)) for tag in languages}
    return f"const PAGES = {json.dumps(pages)};\n{(folder / 'worker.js').read_text('utf-8')}".encode()


def _page_values(pack: Pack, tag: str) -> dict[str, str]:
    texts = {key: pack.words.text(f"offline.{key}", tag) for key in ("title", "text")}
    values = {**pack.colours, **texts, "name": pack.name, "language": tag}
    return {key: html.escape(value) for key, value in values.items()}


def _icon(pack: Pack, size: int, share: float = 1) -> bytes:
    """Return the pack's icon as an opaque, square PNG, which is the only kind that every phone takes."""
    icon = pack.art.icon
    side = share * (_LOGO_SHARE if icon == pack.art.logo else 1) * size
    margin = (size - side) / 2
    kind = _PICTURE_TYPES[PurePosixPath(icon.name).suffix]
    picture = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}">'
        f'<image x="{margin}" y="{margin}" width="{side}" height="{side}"'
        f' href="data:image/{kind};base64,{base64.b64encode(icon.content).decode()}"/></svg>'
    )
    return resvg_py.svg_to_bytes(picture, background=pack.colours["background"], dpi=96)
