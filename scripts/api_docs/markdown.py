"""Writes the API reference in Markdown: an index, a page for each package, and the table of reasons."""

from collections.abc import Iterator

from google.protobuf.descriptor import Descriptor, EnumDescriptor, FieldDescriptor, MethodDescriptor

from quizkeep import proto_registry
from quizkeep.api.common.v1.reason_pb2 import Reason
from scripts.api_docs.contract import (
    Contract,
    Type,
    area,
    callers,
    map_value,
    oneof_name,
    route,
    scalar_name,
    short_name,
    type_of,
)

_NOTICE = "<!-- Generated from the protos by `make proto`. -->"
_REASON = Reason.DESCRIPTOR.full_name


def pages(contract: Contract) -> dict[str, str]:
    areas = sorted({area(each) for each in [*contract.services, *contract.types.values()]})
    blocks = {f"{name}.md": _area_page(contract, name) for name in areas}
    blocks |= {"README.md": _index(contract, areas), "reasons.md": _reasons(contract)}
    return {name: "\n\n".join(filter(None, [_NOTICE, *page])) for name, page in blocks.items()}


def _index(contract: Contract, areas: list[str]) -> Iterator[str]:
    yield "# API reference"
    yield (
        "Every call that the gateway routes. Start with [the guide](../clients.md). The same calls as JSON are in "
        "[openapi.json](openapi.json), and what they can fail with is in [reasons](reasons.md)."
    )
    yield "Packages: " + ", ".join(f"[{name}]({name}.md)" for name in areas) + "."
    for title, is_staff in (("For players", False), ("For staff", True)):
        yield f"## {title}"
        yield _table(
            ["Service", "What it is for"],
            [
                [_link(each), contract.comment(each.full_name).split(". ")[0].split("\n")[0].rstrip(".")]
                for each in contract.services
                if is_staff == any("/staff/" in http.path for http in filter(None, map(route, each.methods)))
            ],
        )


def _reasons(contract: Contract) -> Iterator[str]:
    yield "# Reasons"
    yield contract.comment(_REASON)
    yield _table(
        ["Reason", "Status", "Meaning"],
        [
            [
                f"`{name.removeprefix('REASON_')}`",
                proto_registry.status_name(number),
                contract.comment(f"{_REASON}.{name}"),
            ]
            for name, number in Reason.items()
            if number
        ],
    )


def _area_page(contract: Contract, name: str) -> Iterator[str]:
    yield f"# quizkeep.api.{name}.v1"
    for service in contract.services:
        if area(service) == name:
            yield f"## {service.name}"
            yield contract.comment(service.full_name)
            for method in service.methods:
                yield from _method(contract, method)
    shown = {
        each.full_name for method in contract.methods for each in (method.input_type, method.output_type)
    }
    held = {inner.full_name for each in contract.types.values() for inner in _field_types(each)}
    yield "## Types"
    for full_name, type_ in sorted(contract.types.items()):
        if area(type_) == name and full_name != _REASON and (full_name not in shown or full_name in held):
            yield f"### {short_name(type_)}"
            yield contract.comment(full_name)
            yield (
                _fields(contract, type_, "Field")
                if isinstance(type_, Descriptor)
                else _values(contract, type_)
            )


def _method(contract: Contract, method: MethodDescriptor) -> Iterator[str]:
    http = route(method)
    yield f"### {method.containing_service.name}.{method.name}"
    facts = [f"`{http.verb.upper()} {http.path}`"] if http else []
    if path := proto_registry.socket_path(method):
        facts.append(f"WebSocket at `{path}`")
    facts = [*(facts or ["gRPC only"]), f"for {callers(method)}"]
    if (cost := proto_registry.cost(method)) > 1:
        facts.append(f"counts as {cost} calls")
    yield " · ".join(facts)
    yield contract.comment(method.full_name)
    yield _fields(contract, method.input_type, "Request stream" if method.client_streaming else "Request")
    yield _fields(contract, method.output_type, "Response stream" if method.server_streaming else "Response")


def _fields(contract: Contract, message: Descriptor, title: str) -> str:
    rows = [
        [f"`{each.name}`", _field_type(each), contract.comment(each.full_name)] for each in message.fields
    ]
    return _table([title, "Type", "Meaning"], rows)


def _values(contract: Contract, enum: EnumDescriptor) -> str:
    rows = [[f"`{each.name}`", contract.comment(f"{enum.full_name}.{each.name}")] for each in enum.values]
    return _table(["Value", "Meaning"], rows)


def _field_types(type_: Type) -> list[Type]:
    return list(filter(None, map(type_of, type_.fields))) if isinstance(type_, Descriptor) else []


def _field_type(field: FieldDescriptor) -> str:
    if value := map_value(field):
        return f"map of {_field_type(value)}"
    inner = type_of(field)
    name = _link(inner) if inner else scalar_name(field)
    if field.is_repeated:
        return f"list of {name}"
    if oneof_name(field):
        return f"{name}, one of `{oneof_name(field)}`"
    return f"optional {name}" if field.containing_oneof else name


def _link(declared: object) -> str:
    name = short_name(declared)
    page = "reasons.md" if name == "Reason" else f"{area(declared)}.md#{name.lower().replace('.', '')}"
    return f"[{name}]({page})"


def _table(header: list[str], rows: list[list[str]]) -> str:
    cells = [[" ".join(cell.replace("|", "\\|").split()) for cell in row] for row in rows]
    lines = [header, ["---"] * len(header), *cells] if rows else []
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
