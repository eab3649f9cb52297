"""What Safari 15.4, the oldest browser that the pages are built for, does not have. The lists hold the likely ones."""

POLYFILLED = ("AbortSignal.timeout", "Array.prototype.toReversed", "Array.prototype.toSorted")
NOT_POLYFILLED = (
    *("AbortSignal.any", "Array.fromAsync", "Map.groupBy", "Object.groupBy", "Promise.try"),
    *("Promise.withResolvers", "URL.canParse", "URL.parse", "Array.prototype.toSpliced"),
    *("Element.prototype.checkVisibility", "HTMLElement.prototype.showPopover"),
    *("HTMLFormElement.prototype.requestSubmit", "Set.prototype.intersection", "Set.prototype.union"),
)
MISSING_FUNCTIONS = POLYFILLED + NOT_POLYFILLED

MISSING_SYNTAX = {
    ".js": {
        "a lookbehind in a regular expression": r"\(\?<[=!]",
        "a class's static block": r"\bstatic\s*\{",
    },
    ".css": {
        "color-mix(): add a mix to pack/shades.py, or write rgb(var(--gold-rgb) / 50%)": r"color-mix\(",
        "a relative colour: add a shade to pack/shades.py": r"\(from ",
        "nesting": r"[{;}]\s*&",
        "a range in a media query": r"@media[^{]*[<>]",
        "container queries": r"@container|\dcq(?:[whib]|min|max)\b",
        ":dir()": r":dir\(",
        "subgrid": r"\bsubgrid\b",
        "the units lh and rlh": r"\dr?lh\b",
        "light-dark(), round() or mod()": r"\b(?:light-dark|round|mod)\(",
    },
}
