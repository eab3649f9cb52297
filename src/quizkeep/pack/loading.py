"""Reads a pack, and takes whatever it leaves out from the built-in one."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from quizkeep.pack.faults import Fault, PackError
from quizkeep.pack.folder import BUILT_IN, PackFolder
from quizkeep.pack.languages import Languages
from quizkeep.pack.manifest import FILE, Manifest, read_manifest
from quizkeep.pack.pictures import Art, read_art
from quizkeep.pack.static_files import read_static_files
from quizkeep.pack.words import Words, files_by_language, read_messages


@dataclass(frozen=True)
class Pack:
    name: str
    languages: Languages
    words: Words
    links: Mapping[str, str]
    colours: Mapping[str, str]
    art: Art
    static_files: Mapping[str, bytes]
    """The files of `static/`, by their paths in it."""


def load_pack(path: Path | None = None) -> Pack:
    """Return the pack in a folder, or the built-in one. Raises `PackError` if the game cannot run with it."""
    pack, faults = read_pack(path)
    if not all(fault.is_warning for fault in faults):
        raise PackError(path, faults)
    return pack


def read_pack(path: Path | None) -> tuple[Pack, list[Fault]]:
    """Return as much of the pack as is sound, and every fault."""
    folders = [PackFolder(BUILT_IN), *([PackFolder(path)] if path else [])]
    own = folders[-1]
    if FILE not in own.files and not own.faults:
        own.fault(FILE, "", "is missing: `quizkeep pack new` writes a pack to start from")
    defaults = read_manifest(folders[0], Manifest())
    manifest = read_manifest(own, defaults)
    languages = Languages(manifest.languages, manifest.fallback_language, defaults.fallback_language)
    written: dict[str, dict[str, str]] = {}
    for folder in folders:
        for tag, file in files_by_language(folder, "words/*.json").items():
            written.setdefault(tag, {}).update(read_messages(folder, file))
    static = read_static_files(own)
    words = Words(manifest.name, languages, written)
    pack = Pack(manifest.name, languages, words, manifest.links, manifest.colours, read_art(folders), static)
    return pack, own.faults
