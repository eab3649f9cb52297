"""What the gateway serves of a pack: its manifest, words, theme and art under `/pack/`, and each app's first page."""

import hashlib
import html
import json
import re
from pathlib import PurePosixPath

from quizkeep.pack import Pack
from quizkeep.pack.pictures import File
from quizkeep.pack.shades import palette
from quizkeep.pack.words import LANGUAGE_NAME, SERVERS_KEYS

_SYSTEM_FONTS = "system-ui, sans-serif"


def pack_files(pack: Pack) -> dict[str, bytes]:
    """Return the files under `/pack/`, by their addresses."""
    art = pack.art
    manifest = {
        "name": pack.name,
        "languages": [
            {"tag": tag, "name": pack.words.complete(tag)[LANGUAGE_NAME]} for tag in pack.languages.offered
        ],
        "fallbackLanguage": pack.languages.fallback,
        "links": pack.links,
        "logo": _address(art.logo),
        "coin": _address(art.coin),
        "castles": {castle: _address(file) for castle, file in art.castles.items()},
    }
    files = [art.logo, art.icon, art.coin, *art.castles.values(), *art.fonts.values()]
    return {
        "/pack/pack.json": _json(manifest),
        "/pack/theme.css": _theme(pack).encode(),
        **{f"/pack/words/{tag}.json": _json(_words(pack, tag)) for tag in pack.languages.offered},
        **{_address(file): file.content for file in files},
    }


def first_page(template: str, pack: Pack) -> str:
    """Return an app's `index.html`, with each `{{name}}` filled in."""
    language = pack.languages.fallback
    values = {
        "name": pack.name,
        "language": language,
        "icon": _address(pack.art.icon),
        "colour": pack.colours["background"],
        "tagline": pack.words.text("tagline", language),
        "offline": pack.words.text("offline", language),
        "noScript": pack.words.text("noScript", language),
    }
    return re.sub(r"\{\{(\w+)\}\}", lambda found: html.escape(values[found[1]]), template)


def _address(file: File) -> str:
    """Return an address that changes with the content, so that browsers may keep the file for ever."""
    return f"/pack/assets/{hashlib.sha256(file.content).hexdigest()[:16]}{PurePosixPath(file.name).suffix}"


def _words(pack: Pack, tag: str) -> dict[str, str]:
    return {key: text for key, text in pack.words.complete(tag).items() if not key.startswith(SERVERS_KEYS)}


def _theme(pack: Pack) -> str:
    fonts = pack.art.fonts
    faces = [
        f'@font-face {{ font-family: "Pack {role}"; font-weight: 100 900; font-display: swap;'
        f' src: url("{_address(file)}"); }}\n'
        for role, file in fonts.items()
    ]
    variables = {role: f'"Pack {role}", {_SYSTEM_FONTS}' for role in fonts}
    for name, rgb in palette(pack.colours).items():
        variables |= {name: f"#{bytes(rgb).hex()}", f"{name}-rgb": " ".join(map(str, rgb))}
    # More specific than the page's own :root, so that the order of the style sheets does not matter. A dialog's
    # backdrop inherits nothing before Safari 17.4.
    rule = ["html:root, ::backdrop {\n", *(f"  --{k}: {v};\n" for k, v in variables.items()), "}\n"]
    return "".join([*faces, *rule])


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
