"""Folds away differences of spelling, for comparing and searching. Stored text is never folded."""

from quizkeep.unicode import normalized

# Cyrillic letters go to the Latin ones that they pass for, in either case.
_LOOK_ALIKES = dict(zip("авеёкмнорстух", "abeekmhopctyx", strict=True))
_PUNCTUATION = {**dict.fromkeys("‘’", "'"), **dict.fromkeys("“”„«»", '"'), **dict.fromkeys("–—−", "-")}
_ACCENTED = {chr(code): normalized("NFD", chr(code))[0] for code in range(0xC0, 0x250)}
_FOLDS = str.maketrans(_ACCENTED | _LOOK_ALIKES | _PUNCTUATION)


def fold(text: str) -> str:
    """Drop letter case and Latin diacritics (ș, ş and s are one), and merge look-alike letters."""
    return text.lower() if text.isascii() else text.casefold().translate(_FOLDS)
