"""Tells a Prometheus on this machine where the stack's metrics are. The ports are new at every start."""

import json
from collections.abc import Sequence

from quizkeep.ops.stack.child_process import ChildProcess
from quizkeep.ops.stack.folder import Folder


def write_targets(folder: Folder, services: Sequence[ChildProcess]) -> None:
    """Write a list for `file_sd_configs`, in a separate folder that a container's user may read."""
    targets = [
        {
            "targets": [child.environment["QUIZKEEP_METRICS_LISTEN"]],
            "labels": {"service": child.name, "instance": child.label},
        }
        for child in services
    ]
    shared = folder.path / "prometheus"
    shared.mkdir(exist_ok=True)
    shared.chmod(0o755)
    draft = shared / "targets.new"
    draft.write_text(json.dumps(targets, indent=2))
    draft.chmod(0o644)
    draft.replace(shared / "targets.json")
