"""Turns a file's bytes into text, in the encodings that editors and spreadsheets save."""

import codecs
import re
from collections import Counter

from quizkeep_questions.files.types import Unreadable, quoted

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CYRILLIC = ("cp1251", "koi8-r", "cp866")
_COMMON_RUSSIAN = "оеаинтсрвл"
_ROMANIAN_WORDS = re.compile(rb"\b(care|este|din|cel|cea|mai|fost|sunt|corect|varianta)\b", re.I)
_ENGLISH_WORDS = re.compile(rb"\b(the|what|which|who|how|was|of|is|question|answer)\b", re.I)
# What Mac and DOS code pages look like when read as Windows ones: a capital or a symbol inside a word.
_GARBLED = re.compile("[a-z][À-ÖØ-ÞĂŞŢŠŽŒ‚ƒ„†‡ˆ‰‹›˜¤¢£][a-z]|[\x80-\x9f]")
_ADVICE = "pass --encoding, such as cp1250, cp1251, cp1252 or mac-roman, or save the file as UTF-8"


def decode(data: bytes, encoding: str | None = None) -> str:
    """Return the file's text, with a line feed at the end of each line."""
    encoding = encoding or _wide_encoding(data)
    text = _decode_as(data, encoding) if encoding else _decode_lines(data.removeprefix(codecs.BOM_UTF8))
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if text.count("\x00", 0, 4096) > min(len(text), 4096) // 400 + 1:
        raise Unreadable("this is neither text nor an XLSX workbook; if it is text, pass --encoding")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # Latin and Cyrillic text in UTF-16 has a tiny number in every second byte.
    even, odd = (sum(byte <= 4 for byte in data[start:2000:2]) for start in (0, 1))
    if max(even, odd) > min(len(data), 2000) * 0.4 > 4 * min(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except LookupError:
        raise Unreadable(f"there is no encoding called {quoted(encoding)}; {_ADVICE}") from None
    except UnicodeError:
        raise Unreadable(f"the file is not valid {encoding}; {_ADVICE}") from None


def _decode_lines(data: bytes) -> str:
    """Decode as UTF-8 where that is valid. Pasting often leaves single lines in a Windows code page."""
    if _is_utf8(data):
        return data.decode()
    lines = data.splitlines(keepends=True)
    invalid = [line for line in lines if not _is_utf8(line)]
    legacy = _cyrillic_page(b"".join(invalid)) or _latin_page(data, invalid)
    non_ascii = sum(not line.isascii() for line in lines)
    # A short word in a code page can be valid UTF-8 by chance.
    if len(invalid) > 0.9 * non_ascii:
        return _decode_as(data, legacy)
    return "".join(line.decode() if _is_utf8(line) else _decode_as(line, legacy) for line in lines)


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def _cyrillic_page(invalid: bytes) -> str | None:
    """Return the code page that turns runs of high bytes into the most common Russian letters, if there are runs."""
    sample = invalid[:100_000]
    words = b"".join(re.findall(rb"[\x80-\xff]{3,}", sample))
    if len(words) * 2 <= sum(byte >= 0x80 for byte in sample):
        return None
    scores = {}
    for page in _CYRILLIC:
        letters = Counter(words.decode(page, "replace"))
        scores[page] = sum(letters[letter] for letter in _COMMON_RUSSIAN) / len(words)
    best = max(scores, key=lambda page: scores[page])
    if scores[best] < 0.4:
        raise Unreadable(f"the file is not UTF-8, and its letters do not show its encoding; {_ADVICE}")
    return best


def _latin_page(data: bytes, invalid: list[bytes]) -> str:
    romanian, english = (len(words.findall(data[:200_000])) for words in (_ROMANIAN_WORDS, _ENGLISH_WORDS))
    page = "cp1250" if romanian > english else "cp1252"
    garbled = sum(bool(_GARBLED.search(line.decode(page, "replace"))) for line in invalid)
    pages_agree = all(
        line.decode("cp1250", "replace") == line.decode("cp1252", "replace") for line in invalid
    )
    if garbled * 5 > len(invalid) or not (pages_agree or max(romanian, english) > 2 * min(romanian, english)):
        raise Unreadable(f"the file is not UTF-8, and its letters do not show its encoding; {_ADVICE}")
    return page
