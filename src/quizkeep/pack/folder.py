"""Reads a pack's files, and collects their faults so that all can be named at once."""

import json
import os
import tomllib
from collections import Counter
from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import Any

from quizkeep.failure import Failure
from quizkeep.pack.faults import Fault, suggestion

BUILT_IN = Path(__file__).with_name("builtin")
# The gateway holds every file in its configuration.
MAX_FILE_BYTES = 1 << 20
MAX_PACK_BYTES = 16 << 20
MAX_FILES = 500

PICTURE_ENDINGS = (".svg", ".png", ".webp", ".jpg")
# Anything else, such as a README or a file of questions, may lie in the folder, and is not read.
_FILES = (
    *("pack.toml", "rules.toml", "fonts/display.woff2", "fonts/text.woff2"),
    *(
        f"{picture}{ending}"
        for picture in ("logo", "icon", "coin", "castles/*")
        for ending in PICTURE_ENDINGS
    ),
    *("words/*.json", "guest_names/*.toml", "forbidden_words/*.txt", "option_phrases/*.toml"),
    *("maps/*.json", "economy/*.toml", "static/*"),
)
_TOP_NAMES = {pattern.partition("/")[0] for pattern in _FILES}
_LEFT_BY_FILE_MANAGERS = ("thumbs.db", "desktop.ini", "__macosx", "lost+found")


class PackFolder:
    """The files of one pack, by their paths inside it. A file that has a fault reads as if it were absent."""

    def __init__(self, path: Path) -> None:
        if not os.access(f"{path}/.", os.R_OK):
            raise Failure(f"{path} is not a folder that can be read. `quizkeep pack new` writes a pack.")
        self.path = path.resolve()
        self.faults: list[Fault] = []
        self.files: dict[str, bytes] = {}
        room = MAX_PACK_BYTES
        for name, content in self._walk(self.path, ()):
            room -= len(content)
            if room < 0 or len(self.files) == MAX_FILES:
                self.fault(name, "", f"a pack holds at most {MAX_FILES} files and {MAX_PACK_BYTES >> 20} MiB")
                break
            self.files[name] = content

    def fault(self, file: str, key: str, problem: str) -> None:
        self.faults.append(Fault(file, key, problem))

    def warn(self, file: str, key: str, problem: str) -> None:
        self.faults.append(Fault(file, key, problem, is_warning=True))

    def named(self, pattern: str) -> dict[str, str]:
        """Return the files that match a pattern such as `words/*.json`, by their names without the ending."""
        paths = (PurePosixPath(name) for name in self.files)
        return {path.stem: str(path) for path in paths if ("/" / path).match(f"/{pattern}")}

    def text(self, name: str) -> str:
        try:
            return self.files.get(name, b"").decode("utf-8-sig")
        except UnicodeDecodeError:
            self.fault(name, "", "is not UTF-8 text: save it as UTF-8")
            return ""

    def toml(self, name: str) -> dict[str, Any]:
        return self._table(name, "TOML", tomllib.loads)

    def json(self, name: str) -> dict[str, Any]:
        def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
            for key, count in Counter(key for key, _ in pairs).items():
                if count > 1:
                    self.fault(name, key, "is given more than once")
            return dict(pairs)

        return self._table(name, "JSON", lambda text: json.loads(text, object_pairs_hook=once_each))

    def _table(self, name: str, syntax: str, parse: Callable[[str], object]) -> dict[str, Any]:
        text = self.text(name)
        try:
            table = parse(text) if text.strip() else {}
        except (ValueError, RecursionError) as error:
            self.fault(name, "", f"is not {syntax}: {error}")
            return {}
        if not isinstance(table, dict):
            self.fault(name, "", "must hold keys and their values, between { and }")
            return {}
        return table

    def _walk(self, path: Path, inside: tuple[Path, ...]) -> Iterator[tuple[str, bytes]]:
        """Follow only the links that stay in the pack. Kubernetes mounts a ConfigMap's files as such links."""
        name = path.relative_to(self.path).as_posix()
        try:
            path.stat()  # Fails for a link that leads nowhere, or to itself.
            target = path.resolve()
            parts = target.relative_to(self.path).parts if target.is_relative_to(self.path) else None
            if parts is None or any(_is_hidden(part) for part in parts if not part.startswith("..")):
                self.fault(name, "", "is a link that leads out of the pack: put the file itself here")
            elif target in inside:
                self.fault(name, "", "is a link to a folder that holds it")
            elif target.is_dir():
                for child in sorted(path.iterdir()):
                    if not _is_hidden(child.name) and self._is_used(child.relative_to(self.path).as_posix()):
                        yield from self._walk(child, (*inside, target))
            elif not target.is_file():
                self.fault(name, "", "is not an ordinary file")
            elif (size := target.stat().st_size) > MAX_FILE_BYTES:
                self.fault(name, "", f"has {size:,} bytes, and the most is {MAX_FILE_BYTES:,}")
            else:
                yield name, target.read_bytes()
        except OSError as error:
            self.fault(name, "", f"cannot be read: {error.strerror}")

    def _is_used(self, name: str) -> bool:
        """Return whether a file or folder is a part of the pack, and warn of one that was probably meant to be."""
        top, is_inside, _ = name.partition("/")
        if name in _TOP_NAMES or any(fnmatchcase(name, pattern) for pattern in _FILES):
            return True
        if not is_inside:
            if nearest := suggestion(name, _TOP_NAMES):
                self.warn(name, "", f"is not read{nearest}")
        elif not (name.endswith(".md") or (top == "maps" and name.endswith(PICTURE_ENDINGS))):
            patterns = (pattern for pattern in _FILES if pattern.startswith(f"{top}/"))
            self.warn(name, "", f"is not read: this folder is for {', '.join(patterns)}")
        return False


def _is_hidden(name: str) -> bool:
    """Return whether a file is no part of the pack, such as `.git` or an editor's backup. It is never served."""
    if name == ".well-known":
        return False
    return name.startswith(".") or name.endswith("~") or name.lower() in _LEFT_BY_FILE_MANAGERS
