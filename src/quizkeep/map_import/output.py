"""Writes a map as its file, and as a picture to check it by."""

import json
from html import escape
from typing import Any

from quizkeep.api.game.v1.setup_pb2 import GameMap

_MARGIN = 60
_STYLE = """
path { stroke-linejoin: round; stroke-linecap: round }
.land { stroke: #4a3520; stroke-width: 2.5 }
.neighbours { stroke: #b3261e; stroke-width: 1.5; opacity: .45 }
.crossing { stroke: #fff; stroke-width: 7; stroke-dasharray: 0 12; fill: none }
text { font: bold 17px sans-serif; text-anchor: middle; stroke: #fff; stroke-width: 4; paint-order: stroke }
"""


def map_json(board: GameMap) -> str:
    """Return the map's file, with a line for each field, so that its names are easy to edit."""
    languages = _languages_that_differ(board)
    lands = [
        {
            "id": land.id,
            "names": {tag: land.names[tag] for tag in languages},
            "neighbours": list(land.neighbours),
            "label_x": round(land.label_x),
            "label_y": round(land.label_y),
            "path": land.path,
        }
        for land in board.lands
    ]
    crossings = [{"lands": list(each.lands), "path": each.path} for each in board.crossings]
    fields = {"id": board.id, "names": {tag: board.names[tag] for tag in languages}}
    size = {"width": round(board.width), "height": round(board.height)}
    return (
        _laid_out(fields | size | {"lands": lands} | ({"crossings": crossings} if crossings else {}), "")
        + "\n"
    )


def _languages_that_differ(board: GameMap) -> list[str]:
    """Leave out a regional language that only repeats its base, so that a correction of the base reaches it too."""
    every_name = [board.names, *(land.names for land in board.lands)]
    return [
        tag
        for tag in sorted(board.names)
        if "-" not in tag or any(names[tag] != names.get(tag.partition("-")[0]) for names in every_name)
    ]


def _laid_out(fields: dict[str, Any], indent: str) -> str:
    lines = []
    for key, value in fields.items():
        if isinstance(value, list) and isinstance(value[0], dict):
            text = "[\n" + ",\n".join(f"    {_laid_out(each, '    ')}" for each in value) + "\n  ]"
        else:
            text = json.dumps(value, ensure_ascii=False)
        lines.append(f'{indent}  "{key}": {text}')
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def preview_svg(board: GameMap, language: str) -> str:
    """Return a picture of the lands with their ids and names, the crossings, and a line between neighbours."""
    labels = {land.id: f"{land.label_x:g} {land.label_y:g}" for land in board.lands}
    neighbours = "".join(
        f"M{labels[land.id]}L{labels[other]}"
        for land in board.lands
        for other in land.neighbours
        if other > land.id
    )
    view_box = f"{-_MARGIN} {-_MARGIN} {board.width + 2 * _MARGIN:g} {board.height + 2 * _MARGIN:g}"
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">',
        f"<title>{escape(board.names[language])}</title><style>{_STYLE}</style>",
        f'<rect x="{-_MARGIN}" y="{-_MARGIN}" width="100%" height="100%" fill="#27506b"/>',
        *(
            f'<path class="land" fill="hsl({land.id * 137 % 360},50%,82%)" d="{land.path}"/>'
            for land in board.lands
        ),
        f'<path class="neighbours" d="{neighbours}"/>',
        *(f'<path class="crossing" d="{crossing.path}"/>' for crossing in board.crossings),
        *(
            f'<g transform="translate({labels[land.id]})"><text y="-3">{land.id}</text>'
            f'<text y="15">{escape(land.names[language])}</text></g>'
            for land in board.lands
        ),
        "</svg>\n",
    ]
    return "\n".join(lines)
