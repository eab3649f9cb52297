"""Checks a pack's messages against the built-in ones, and finds those that are not translated."""

import re
from collections.abc import Mapping

from quizkeep.pack import messages
from quizkeep.pack.faults import suggestion
from quizkeep.pack.folder import PackFolder
from quizkeep.pack.plural_forms import plural_problems
from quizkeep.pack.words import Words

# A pack may add keys of these forms, for things of its own.
_OWN_KEYS = re.compile(
    r"(category|link)\.[^\ud800-\udfff]+|(quest|achievement|item)\.\w+\.(name|description)"
)
# The servers or the console write these, and fill in only plain arguments.
_WRITTEN_BY_SERVERS = re.compile(
    r"(mail|stockReply|quest|achievement|item|language|map|offline)\..*|tagline|noScript|offline"
)


def sound_messages(
    folder: PackFolder, file: str, tag: str, written: Mapping[str, str], originals: Mapping[str, str]
) -> dict[str, str]:
    """Return the messages that the game can show, and note the faults of the others."""
    sound = {}
    for key, message in written.items():
        if key not in originals and not _OWN_KEYS.fullmatch(key):
            folder.warn(file, key, f"is not a text of the game{suggestion(key, originals)}")
            continue
        try:
            left_out = _check_arguments(key, message, originals.get(key, ""))
        except ValueError as error:
            folder.fault(file, key, str(error))
        else:
            sound[key] = message
            if left_out:
                folder.warn(file, key, f"leaves out {_listed(left_out)}")
            for problem in plural_problems(message, tag):
                folder.warn(file, key, problem)
    return sound


def untranslated(words: Words, tag: str) -> dict[str, str]:
    """Return the keys that a language lacks, each with the message that its readers get instead."""
    of_any_language = {
        key: text for other in words.languages.offered for key, text in words.complete(other).items()
    }
    translated = words.translated(tag)
    return {
        key: text for key, text in (of_any_language | words.complete(tag)).items() if key not in translated
    }


def _check_arguments(key: str, message: str, original: str) -> set[str]:
    """Return the original's arguments that the message leaves out. Raises `ValueError` if it cannot be shown."""
    used, given = messages.arguments(message), {*messages.arguments(original), "game"}
    if unknown := used.keys() - given:
        raise ValueError(f"uses {_listed(unknown)}, but this text is given only {_listed(given)}")
    if used.get("game") or (any(used.values()) and _WRITTEN_BY_SERVERS.fullmatch(key)):
        raise ValueError(f"has an argument that is plain text: write it as {_listed(given)}, with no type")
    left_out = given - used.keys() - {"game"}
    if left_out and key.startswith("mail."):
        raise ValueError(f"must have {_listed(left_out)}, or the mail is of no use")
    return left_out


def _listed(arguments: set[str]) -> str:
    return " and ".join(f"{{{name}}}" for name in sorted(arguments))
