"""Generate src/quizkeep/api and docs/api from the protos. With --check, fail if what is committed differs.

With --imports, only copy the protos that ours import.
"""

import filecmp
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from google.api import annotations_pb2
from google.protobuf.descriptor_pb2 import FileDescriptorSet

ROOT = Path(__file__).resolve().parent.parent
PROTOS = ROOT / "protos"
GOOGLEAPIS = ROOT / ".cache/googleapis"
API = ROOT / "src/quizkeep/api"
REFERENCE = ROOT / "docs/api"


def copy_googleapis() -> None:
    """Put Google's HTTP annotations and error details where protoc and buf find them."""
    for name in ("api/annotations", "api/http", "rpc/error_details", "rpc/status"):
        copy = GOOGLEAPIS / f"google/{name}.proto"
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(Path(annotations_pb2.__file__).parent.parent / f"{name}.proto", copy)


def protoc(outputs: list[str], protos: list[Path]) -> None:
    command = [sys.executable, "-m", "grpc_tools.protoc", f"-I{PROTOS}", f"-I{GOOGLEAPIS}", *outputs]
    plugins = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    if subprocess.run([*command, *protos], env=os.environ | {"PATH": plugins}).returncode:
        sys.exit(1)


def generate_code(out: Path) -> Path:
    protos = sorted(PROTOS.rglob("*.proto"))
    protoc([f"--python_out={out}", f"--mypy_out=quiet:{out}"], protos)
    with_services = [proto for proto in protos if "\nservice " in proto.read_text()]
    protoc([f"--grpc_python_out={out}", f"--mypy_grpc_out=quiet:{out}"], with_services)
    api = out / "quizkeep/api"
    for folder in [api, *(path for path in api.rglob("*") if path.is_dir())]:
        (folder / "__init__.py").write_text('"""Generated from the protos by `make proto`."""\n')
    return api


def generate_reference(out: Path) -> Path:
    from scripts import api_docs  # It imports the generated code, which has only now been brought up to date.

    sources = out / "sources.binpb"
    protoc([f"--descriptor_set_out={sources}", "--include_source_info"], sorted(PROTOS.rglob("*.proto")))
    api_docs.write(FileDescriptorSet.FromString(sources.read_bytes()), out / "reference")
    return out / "reference"


def files(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("*.*") if path.suffix != ".pyc"}


def replace(fresh: Path, committed: Path) -> None:
    shutil.rmtree(committed, ignore_errors=True)
    shutil.copytree(fresh, committed)


def check(fresh: Path, committed: Path) -> None:
    _, changed, missing = filecmp.cmpfiles(fresh, committed, files(fresh) | files(committed), shallow=False)
    if stale := sorted(map(str, changed + missing)):
        sys.exit(f"{committed.relative_to(ROOT)} is out of date ({', '.join(stale)}): run `make proto`.")


def main() -> None:
    copy_googleapis()
    if "--imports" in sys.argv:
        return
    apply = check if "--check" in sys.argv else replace
    with tempfile.TemporaryDirectory() as scratch:
        apply(generate_code(Path(scratch)), API)
        apply(generate_reference(Path(scratch)), REFERENCE)


if __name__ == "__main__":
    main()
