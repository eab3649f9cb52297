"""What the user asks of an import."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum


class Coordinates(StrEnum):
    DEGREES = "degrees"  # longitude, then latitude
    PROJECTED = "projected"  # y grows northwards
    PIXELS = "pixels"  # y grows downwards


@dataclass(frozen=True)
class Options:
    """Each field is a flag of `quizkeep map import`."""

    map_id: str
    map_names: Mapping[str, str]  # by language; the lands are named in the same languages
    name_field: str
    language_fields: Mapping[str, str] = field(default_factory=dict)
    layer: str | None = None
    coordinates: Coordinates | None = None
    rotate_degrees: float = 0
    leave_out: Sequence[str] = ()
    keep: Sequence[str] = ()
    merges: Sequence[str] = ()
    links: Sequence[str] = ()
    land_count: int | None = None
