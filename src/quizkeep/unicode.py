"""Unicode normalisation, in a time that grows only with the text's length."""

import re
import unicodedata
from typing import Literal

LONGEST_RUN = 256
# All that may be or become a combining mark: what is neither ASCII nor a letter, and two halfwidth Japanese signs.
_MAYBE_MARKS = re.compile(r"(?:[^\x00-\x7f\w]|[\uff9e\uff9f])++")


def normalized(form: Literal["NFC", "NFD", "NFKC", "NFKD"], text: str) -> str:
    """Return the text in that form, or as it is if it has more marks in a row than any language writes.

    Python sorts a run of marks in quadratic time, so one request could otherwise take seconds.
    """
    if len(text) > LONGEST_RUN and any(len(run) > LONGEST_RUN for run in _MAYBE_MARKS.findall(text)):
        return text
    return unicodedata.normalize(form, text)  # noqa: TID251
