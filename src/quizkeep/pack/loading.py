"""Reads a pack, and takes whatever it leaves out from the built-in one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from quizkeep.api.game.v1.settings_pb2 import Settings
from quizkeep.api.game.v1.setup_pb2 import GameMap
from quizkeep.pack.faults import Fault, PackError
from quizkeep.pack.folder import BUILT_IN, PackFolder
from quizkeep.pack.languages import Languages, with_base
from quizkeep.pack.manifest import FILE, Manifest, read_manifest
from quizkeep.pack.name_lists import GuestNames, read_forbidden_words, read_guest_names
from quizkeep.pack.pictures import Art, read_art
from quizkeep.pack.rules_and_maps import read_maps, read_rules
from quizkeep.pack.static_files import check_links, read_static_files
from quizkeep.pack.word_checks import sound_messages, untranslated
from quizkeep.pack.words import Words, files_by_language, read_messages


@dataclass(frozen=True)
class Pack:
    name: str
    languages: Languages
    words: Words
    guest_names: Mapping[str, GuestNames]
    """By language."""
    forbidden_words: Mapping[str, Sequence[str]]
    """By language, the lines of its list."""
    rules: Settings
    maps: Mapping[str, GameMap]
    """The maps in play, by id."""
    economy: Mapping[str, Mapping[str, Any]]
    """The files of `economy/`, by name. Progression knows what they mean, and checks them."""
    links: Mapping[str, str]
    colours: Mapping[str, str]
    art: Art
    static_files: Mapping[str, bytes]
    """The files of `static/`, by their paths in it."""

    @property
    def categories(self) -> list[str]:
        """The ids of the categories that have a name."""
        keys = self.words.complete(self.languages.fallback)
        return [key.removeprefix("category.") for key in keys if key.startswith("category.")]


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
    defaults = read_manifest(folders[0], Manifest())
    manifest = read_manifest(own, defaults)
    is_closed = path is not None and "languages" in manifest.given
    languages = Languages(
        manifest.languages, manifest.fallback_language, defaults.fallback_language, is_closed
    )
    pack = Pack(
        name=manifest.name,
        languages=languages,
        words=Words(manifest.name, languages, _written(folders, defaults.fallback_language)),
        guest_names=read_guest_names(folders),
        forbidden_words=read_forbidden_words(folders),
        rules=read_rules(own),
        maps=read_maps(own, manifest),
        economy={name: own.toml(file) for name, file in own.named("economy/*.toml").items()},
        links=manifest.links,
        colours=manifest.colours,
        art=read_art(folders),
        static_files=read_static_files(own),
    )
    check_links(own, pack.links, pack.static_files, pack.words)
    _check_languages(own, pack)
    return pack, list(dict.fromkeys(own.faults))


def _written(folders: Sequence[PackFolder], original_language: str) -> dict[str, dict[str, str]]:
    built_in, *others = folders
    written = {
        tag: read_messages(built_in, file)
        for tag, file in files_by_language(built_in, "words/*.json").items()
    }
    originals = dict(written[original_language])
    for folder in others:
        for tag, file in files_by_language(folder, "words/*.json").items():
            sound = sound_messages(folder, file, read_messages(folder, file), originals)
            written.setdefault(tag, {}).update(sound)
    return written


def _check_languages(folder: PackFolder, pack: Pack) -> None:
    files = files_by_language(folder, "words/*.json")
    faulty = {(fault.file, fault.key) for fault in folder.faults}
    lists = {"guest_names/{}.toml": pack.guest_names, "forbidden_words/{}.txt": pack.forbidden_words}
    for tag in pack.languages.offered:
        file = files.get(tag, f"words/{tag}.json")
        for key in untranslated(pack.words, tag):
            if faulty.isdisjoint([(file, key), (file, "")]):
                folder.warn(file, key, "is not translated")
        for name, by_language in lists.items():
            if by_language.keys().isdisjoint(with_base(tag)):
                used = pack.languages.first_of(by_language, tag)
                folder.warn(name.format(tag), "", f"has no list, so that of {used} is used")
    read = {each for tag in pack.languages.offered for each in pack.languages.search_order(tag)}
    for tag in sorted(files.keys() - read):
        folder.warn(files[tag], "", f'is not used: add "{tag}" to languages in {FILE}')
