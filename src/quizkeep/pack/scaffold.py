"""Writes the files from which a studio starts: a new pack, and a language's work for its translator."""

import json
from collections.abc import Sequence
from pathlib import Path
from string import Template

from quizkeep.failure import Failure
from quizkeep.pack.faults import PackError
from quizkeep.pack.folder import BUILT_IN, PackFolder
from quizkeep.pack.languages import with_base, without_regions_of_others
from quizkeep.pack.loading import load_pack, read_pack
from quizkeep.pack.manifest import FILE
from quizkeep.pack.word_checks import untranslated
from quizkeep.pack.words import LANGUAGE_NAME, TO_TRANSLATE, files_by_language

_TEMPLATE = Path(__file__).with_name("template")
# The only built-in texts that a new pack copies, because they are the brand's.
_BRAND_KEYS = ("tagline", "coins")
_OWN_NAME = "This language's name, in this language"


def write_new_pack(path: Path, name: str, languages: Sequence[str]) -> None:
    if path.is_dir() and any(not child.name.startswith(".") for child in path.iterdir()):
        raise Failure(f"{path} is not empty: name a new folder.")
    built_in = load_pack()
    languages = languages or built_in.languages.offered
    for file in _TEMPLATE.rglob("*.toml"):
        text = Template(file.read_text("utf-8")).substitute(
            name=_quoted(name),
            languages=_quoted(languages),
            maps=_quoted(list(built_in.maps)),
            colours=_as_comments((BUILT_IN / FILE).read_text("utf-8").partition("[colours]\n")[2]).rstrip(),
        )
        _write(path / file.relative_to(_TEMPLATE), text)
    _write(path / "logo.svg", (BUILT_IN / "logo.svg").read_text("utf-8"))
    for tag in languages:
        if words := built_in.words.translated(tag):
            _write(path / f"words/{tag}.json", _as_json({key: words[key] for key in _BRAND_KEYS}))
        elif tag in without_regions_of_others(languages):
            start_translation(path, tag)
        else:
            _write(path / f"words/{tag}.json", _as_json({LANGUAGE_NAME: TO_TRANSLATE + _OWN_NAME}))


def start_translation(path: Path, tag: str) -> tuple[Path, int]:
    """Add each text that a language lacks to its file, marked for the translator. Return the file and their number."""
    pack, faults = read_pack(path)
    folder = PackFolder(path)
    file = files_by_language(folder, "words/*.json").get(tag, f"words/{tag}.json")
    # Rewriting a file that could not be read whole would lose a translator's work.
    if unsound := [fault for fault in faults if fault.file in (FILE, "words", file) and not fault.is_warning]:
        raise PackError(path, unsound)
    missing = untranslated(pack.words, tag)
    if LANGUAGE_NAME in missing:
        missing[LANGUAGE_NAME] = _OWN_NAME
    in_order = sorted(missing.items(), key=lambda entry: entry[0].startswith("map."))
    _write(path / file, _as_json(folder.json(file) | {key: TO_TRANSLATE + text for key, text in in_order}))

    for kind, (translated, purpose) in {
        "guest_names": (set(pack.guest_names), "A player who gives no name gets one from these parts."),
        "option_phrases": (
            pack.option_phrases.languages,
            "Options with these phrases are not shuffled freely.",
        ),
    }.items():
        if translated.isdisjoint(with_base(tag)) and tag not in files_by_language(folder, f"{kind}/*.toml"):
            example = (BUILT_IN / f"{kind}/{pack.languages.built_in_fallback}.toml").read_text("utf-8")
            heading = f"# {purpose} Translate them, and remove the first # of each line below.\n\n"
            _write(path / f"{kind}/{tag}.toml", heading + _as_comments(example))
    if pack.forbidden_words.keys().isdisjoint(with_base(tag)):
        heading = (
            "# Words that no name may hold. A line is a word, and a * at either end stands for any letters.\n"
        )
        _write(path / f"forbidden_words/{tag}.txt", heading)
    return path / file, len(missing)


def _write(file: Path, text: str) -> None:
    """Replace the file only when all of the new text is on the disk."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}")
    draft.write_text(text, "utf-8")
    draft.replace(file)


def _quoted(value: object) -> str:
    """Return a text or a list of texts as TOML, which spells them as JSON does."""
    return json.dumps(value, ensure_ascii=False)


def _as_json(table: dict[str, str]) -> str:
    return json.dumps(table, ensure_ascii=False, indent=2) + "\n"


def _as_comments(text: str) -> str:
    return "".join(f"# {line}\n" for line in text.splitlines())
