"""Compares a message's plural forms with those of its language, by the Unicode rules that browsers also follow."""

from collections.abc import Iterator
from functools import cache

from quizkeep.pack import messages

# Some languages have further forms for fractions and for millions, which the game never counts.
_COUNTS = range(1, 1001)


def plural_problems(message: str, tag: str) -> Iterator[str]:
    """Name each form that the language needs and the message lacks, and each that the language never uses."""
    for plural in messages.plurals(message):
        # With `other` alone, the translator says that the words do not change.
        if plural.forms == {"other"} or not (numbers := _numbers_by_form(tag, plural.is_ordinal)):
            continue
        # In Russian or Polish no count takes `other`, so translators often write `many` there.
        written = plural.forms if numbers["other"] else plural.forms | {"many"}
        for form, of_form in numbers.items():
            shown = (n + plural.offset for n in of_form)
            example = next((n for n in shown if f"={n}" not in plural.forms), None)
            if example and form not in written:
                yield f"lacks the plural form {form}, which {tag} needs for numbers such as {example}"
        for form in sorted(plural.forms - numbers.keys()):
            if not form.startswith("="):
                yield f"has the plural form {form}, which {tag} never uses: for one number, write =0 or =2"


@cache
def _numbers_by_form(tag: str, is_ordinal: bool) -> dict[str, list[int]]:
    """Return every form of a language, with the counts that take it. It is empty for an unknown language."""
    # Imported here, because a server whose pack has no plurals of its own never needs it.
    from babel import Locale, UnknownLocaleError

    try:
        locale = Locale(tag.partition("-")[0])
    except UnknownLocaleError:
        return {}
    rule = locale.ordinal_form if is_ordinal else locale.plural_form
    return {form: [n for n in _COUNTS if rule(n) == form] for form in sorted({*rule.tags, "other"})}
