"""All that is translated: `words/LANG.json`, which maps keys to ICU messages."""

from collections.abc import Mapping
from dataclasses import dataclass

from quizkeep.pack import messages
from quizkeep.pack.folder import PackFolder
from quizkeep.pack.languages import TAG, Languages, normal_tag, with_base

LANGUAGE_NAME = "language.name"
SERVERS_KEYS = ("mail.", "quest.", "achievement.", "item.", "map.", "offline.")
"""How the keys start whose finished texts reach players by mail, the API or the gateway, so that no page loads them."""
TO_TRANSLATE = "[translate] "
"""Starts a message that waits for its translator. Such a message counts as absent."""


@dataclass(frozen=True)
class Words:
    game: str
    """The game's name, which every message may use as the argument `game`."""
    languages: Languages
    written: Mapping[str, Mapping[str, str]]
    """By language, the pack's messages over the built-in ones."""

    def translated(self, tag: str) -> dict[str, str]:
        """Return the messages that exist in a language or in its base."""
        return self._merged(with_base(tag))

    def complete(self, tag: str) -> dict[str, str]:
        """Return every message for a reader of `tag`. One that is not translated is in a fallback language."""
        own_name = self.translated(tag).get(LANGUAGE_NAME, tag)
        return self._merged(self.languages.search_order(tag)) | {LANGUAGE_NAME: own_name}

    def text(self, key: str, tag: str, **values: str) -> str:
        """Return the finished text of a message that has only plain arguments, or "" if there is no such key."""
        searched = (self.written.get(each, {}) for each in self.languages.search_order(tag))
        message = next((written[key] for written in searched if key in written), "")
        return messages.fill(message, {"game": self.game, **values})

    def _merged(self, best_first: list[str]) -> dict[str, str]:
        return {key: text for tag in reversed(best_first) for key, text in self.written.get(tag, {}).items()}


def files_by_language(folder: PackFolder, pattern: str) -> dict[str, str]:
    """Return the files that match a pattern such as `words/*.json`, by the language in their names."""
    files: dict[str, str] = {}
    for stem, file in folder.named(pattern).items():
        if not TAG.fullmatch(tag := normal_tag(stem)):
            folder.fault(file, "", "must be named after a language tag, such as hu or pt-BR")
        elif files.setdefault(tag, file) != file:
            folder.fault(file, "", f"is for the same language as {files[tag]}")
    return files


def read_messages(folder: PackFolder, file: str) -> dict[str, str]:
    """Return a file's messages. An empty one is left out, because translators' tools write those for work to do."""
    found = {}
    for key, message in folder.json(file).items():
        if not isinstance(message, str | None):
            folder.fault(file, key, 'must be a text in quotes. Keys are not nested: write "nav.home": "…"')
        elif message and message.strip() and not message.startswith(TO_TRANSLATE):
            found[key] = message
    return found
