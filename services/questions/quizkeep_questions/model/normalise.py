"""Normalises text: `tidy` for storing it, and `fold` for comparing and searching it."""

from quizkeep.unicode import normalized

# Cyrillic letters become the Latin ones that they look like, in upper or in lower case.
_LOOK_ALIKES = dict(zip("авеёкмнорстух", "abeekmhopctyx", strict=True))
_PUNCTUATION = {**dict.fromkeys("‘’", "'"), **dict.fromkeys("“”„«»", '"'), **dict.fromkeys("–—−", "-")}
_ACCENTED = {chr(code): normalized("NFD", chr(code))[0] for code in range(0xC0, 0x250)}
_FOLDS = str.maketrans(_ACCENTED | _LOOK_ALIKES | _PUNCTUATION)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b"))


def tidy(text: str) -> str:
    """Return the text as it is stored and shown: on one line, with single spaces."""
    if not text.isascii():
        text = normalized("NFC", text.translate(_INVISIBLE))
    return " ".join(text.split())


def fold(text: str) -> str:
    """Drop letter case and Latin diacritics (ș, ş and s are one), and merge look-alike letters."""
    return text.lower() if text.isascii() else text.casefold().translate(_FOLDS)
