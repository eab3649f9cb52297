"""Checks a whole pack, and installs the copy from which a game runs.

A process reads its pack whenever it starts. With a checked copy, no later edit of the studio's folder can keep a
process from starting again.
"""

import hashlib
import shutil
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from quizkeep.failure import Failure
from quizkeep.pack import Fault, PackError, read_pack
from quizkeep.pack.folder import PackFolder

CURRENT = "current"
_VERSION_PREFIX = "pack-"


def all_faults(path: Path) -> list[Fault]:
    """Return every fault of a pack, with those of its economy, which only progression understands."""
    from quizkeep_progression.data_files import economy_faults

    pack, faults = read_pack(path)
    return sorted([*faults, *economy_faults(pack)], key=lambda fault: (fault.is_warning, fault.file))


def check(path: Path) -> list[Fault]:
    """Return the warnings, or raise `PackError` if the game cannot run with the pack."""
    faults = all_faults(path)
    if not all(fault.is_warning for fault in faults):
        raise PackError(path, faults)
    return faults


def install(source: Path, into: Path) -> Path:
    """Copy a sound pack to a folder named by its content, point the link `current` at it, and return that folder."""
    folder = PackFolder(source)
    version = into / f"{_VERSION_PREFIX}{_digest(folder.files)}"
    try:
        into.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".", dir=into) as scratch:
            copy, link = Path(scratch, "copy"), Path(scratch, "link")
            copy.mkdir()
            for name, content in folder.files.items():
                (copy / name).parent.mkdir(parents=True, exist_ok=True)
                (copy / name).write_bytes(content)
            # The copy is what is checked, because the source may change at any moment.
            if faults := [fault for fault in (*folder.faults, *all_faults(copy)) if not fault.is_warning]:
                raise PackError(source, faults)
            previous = (into / CURRENT).resolve()
            if not version.exists():
                copy.rename(version)
            link.symlink_to(version.name)
            link.replace(into / CURRENT)
        # A process may be reading the previous version just now.
        for other in into.glob(_VERSION_PREFIX + "[0-9a-f]" * 16):
            if other.name not in (version.name, previous.name):
                shutil.rmtree(other)
    except OSError as error:
        raise Failure(f"Cannot copy the pack to {into}: {error.strerror}.") from None
    return version


def _digest(files: Mapping[str, bytes]) -> str:
    return hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:16]
