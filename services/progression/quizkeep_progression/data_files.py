"""Reads the economy's configuration from its four TOML files."""

import tomllib
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from quizkeep_progression.economy.config import Config

BUILT_IN = Path(__file__).parent / "data"
SECTIONS = ("economy", "quests", "achievements", "shop")


class DataFileError(ValueError):
    """A data file that cannot be used. The message names the file and the place."""


def load_config(folder: Path | None = None) -> Config:
    """Load the built-in files. A file in `folder` replaces the built-in file that has the same name."""
    paths = {section: BUILT_IN / f"{section}.toml" for section in SECTIONS}
    if folder is not None:
        if not folder.is_dir():
            raise DataFileError(f"{folder}: no such folder")
        for path in folder.glob("*.toml"):
            if path.stem not in paths:
                raise DataFileError(f"{path}: expected one of {', '.join(f'{s}.toml' for s in SECTIONS)}")
            paths[path.stem] = path
    try:
        return Config.model_validate({section: _read(path) for section, path in paths.items()})
    except ValidationError as error:
        first = error.errors()[0]
        section, *place = first["loc"]
        where = [str(paths[str(section)]), ".".join(map(str, place))]
        problem = first["msg"].removeprefix("Value error, ")
        raise DataFileError(": ".join(filter(None, [*where, problem]))) from None


def _read(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise DataFileError(f"{path}: {error}") from None
