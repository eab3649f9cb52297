"""Reads a pack, and takes whatever it leaves out from the built-in one."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from quizkeep.api.game.v1.settings_pb2 import Settings
from quizkeep.api.game.v1.setup_pb2 import GameMap
from quizkeep.pack.colours import check_contrast
from quizkeep.pack.faults import Fault, PackError
from quizkeep.pack.folder import BUILT_IN, PackFolder
from quizkeep.pack.languages import Languages, with_base, without_regions_of_others
from quizkeep.pack.manifest import FILE, Manifest, read_manifest
from quizkeep.pack.name_lists import GuestNames, read_forbidden_words, read_guest_names
from quizkeep.pack.option_phrases import OptionPhrases, read_option_phrases
from quizkeep.pack.pictures import Art, read_art
from quizkeep.pack.rules_and_maps import names_as_words, read_maps, read_rules, translated
from quizkeep.pack.static_files import check_links, read_static_files
from quizkeep.pack.word_checks import sound_messages, untranslated
from quizkeep.pack.words import LANGUAGE_NAME, Words, files_by_language, read_messages


@dataclass(frozen=True)
class Pack:
    name: str
    languages: Languages
    words: Words
    guest_names: Mapping[str, GuestNames]
    """By language."""
    forbidden_words: Mapping[str, Sequence[str]]
    """By language, the lines of its list."""
    option_phrases: OptionPhrases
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
    every_map = read_maps(own, manifest)
    maps = {id_: board for id_, board in every_map.items() if id_ in manifest.maps}
    switched_off = [board for id_, board in every_map.items() if id_ not in maps]
    written = _written(folders, defaults.fallback_language, maps.values(), switched_off)
    words = Words(manifest.name, languages, written)
    pack = Pack(
        name=manifest.name,
        languages=languages,
        words=words,
        guest_names=read_guest_names(folders),
        forbidden_words=read_forbidden_words(folders),
        option_phrases=read_option_phrases(folders),
        rules=read_rules(own),
        maps={id_: translated(board, words) for id_, board in maps.items()},
        economy={name: own.toml(file) for name, file in own.named("economy/*.toml").items()},
        links=manifest.links,
        colours=manifest.colours,
        art=read_art(folders),
        static_files=read_static_files(own),
    )
    check_links(own, pack.links, pack.static_files, pack.words)
    check_contrast(own, pack.colours)
    _check_languages(own, pack)
    return pack, list(dict.fromkeys(own.faults))


def _written(
    folders: Sequence[PackFolder], original: str, maps: Iterable[GameMap], switched_off: Iterable[GameMap]
) -> dict[str, dict[str, str]]:
    """Return the messages by language. The built-in ones in the language `original` say which arguments exist."""
    written = names_as_words(maps)
    originals = {key: "" for names in written.values() for key in names}
    # A pack may keep these translations for when it puts the map in play again.
    unused = {key for names in names_as_words(switched_off).values() for key in names}
    for folder in folders:
        for tag, file in files_by_language(folder, "words/*.json").items():
            found = {key: text for key, text in read_messages(folder, file).items() if key not in unused}
            if folder is not folders[0]:
                found = sound_messages(folder, file, tag, found, originals)
            elif tag == original:
                originals |= found
            written.setdefault(tag, {}).update(found)
    return written


def _check_languages(folder: PackFolder, pack: Pack) -> None:
    files = files_by_language(folder, "words/*.json")
    faulty = {(fault.file, fault.key) for fault in folder.faults}
    filled_in = {
        "guest_names/{}.toml": set(pack.guest_names),
        "forbidden_words/{}.txt": {tag for tag, lines in pack.forbidden_words.items() if lines},
        "option_phrases/{}.toml": set(pack.option_phrases.languages),
    }
    for tag in without_regions_of_others(pack.languages.offered):
        file = files.get(tag, f"words/{tag}.json")
        for key in untranslated(pack.words, tag):
            if faulty.isdisjoint([(file, key), (file, "")]):
                folder.warn(file, key, "is not translated")
        for name, tags in filled_in.items():
            if tags.isdisjoint(with_base(tag)) and name.format(tag) not in dict(faulty):
                folder.warn(name.format(tag), "", "has no words yet, so only a fallback language's are used")
    named: dict[str, str] = {}
    for tag in pack.languages.offered:
        if (first := named.setdefault(pack.words.complete(tag)[LANGUAGE_NAME], tag)) != tag:
            problem = f"is the same as that of {first}, so players cannot tell the two apart"
            folder.warn(files.get(tag, f"words/{tag}.json"), LANGUAGE_NAME, problem)
    read = {each for tag in pack.languages.offered for each in pack.languages.search_order(tag)}
    for tag in sorted(files.keys() - read):
        folder.warn(files[tag], "", f'is not used: add "{tag}" to languages in {FILE}')
