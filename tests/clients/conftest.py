import fcntl
import subprocess

import pytest

from tests.clients.published_files import ROOT


@pytest.fixture(scope="session")
def node_project(tmp_path_factory):
    """Somebody else's project, with the packed TypeScript SDK installed in it."""
    project = tmp_path_factory.mktemp("node")
    (project / "package.json").write_text('{"type": "module"}')
    with (ROOT / "web/sdk/package.json").open() as manifest:
        fcntl.flock(manifest, fcntl.LOCK_EX)  # Packing builds in place, and pytest may have several workers.
        pack = ["npm", "pack", "--silent", "--workspace", "web/sdk", "--pack-destination", project]
        subprocess.run(pack, cwd=ROOT, check=True)
    install = ["npm", "install", "--silent", "--prefer-offline", "--no-audit", *project.glob("*.tgz")]
    subprocess.run(install, cwd=project, check=True)
    return project
