"""Writes the API reference and the OpenAPI file from the protos, for `make proto`."""

import json
from pathlib import Path

from google.protobuf.descriptor_pb2 import FileDescriptorSet

from scripts.api_docs import markdown, openapi
from scripts.api_docs.contract import Contract


def write(sources: FileDescriptorSet, folder: Path) -> None:
    """Write all the files into a new folder. `sources` holds the protos' comments, which generated code lacks."""
    contract = Contract(sources)
    pages = markdown.pages(contract) | {"openapi.json": json.dumps(openapi.document(contract), indent=1)}
    folder.mkdir(parents=True)
    for name, text in pages.items():
        (folder / name).write_text(text.rstrip() + "\n", encoding="utf-8")
