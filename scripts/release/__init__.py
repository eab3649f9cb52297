"""Records in `releases/` what a release promises to keep working, and checks that it still works."""

from pathlib import Path

ROOT = Path(__file__).parents[2]


def releases() -> list[Path]:
    return sorted(folder for folder in (ROOT / "releases").iterdir() if folder.is_dir())
