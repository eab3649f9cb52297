"""Builds the configuration of Envoy's extensions."""

import json
from collections.abc import Mapping
from typing import Any

Json = dict[str, Any]


def typed(extension: str, **fields: Any) -> Json:
    return {"@type": f"type.googleapis.com/envoy.extensions.{extension}", **fields}


def lua_filter(name: str, script: str, constants: Mapping[str, object]) -> Json:
    """Return an HTTP filter that runs a script, in which the constants are local variables."""
    source = "".join(f"local {key} = {_lua(value)}\n" for key, value in constants.items()) + script
    return {
        "name": name,
        "typed_config": typed("filters.http.lua.v3.Lua", default_source_code={"inline_string": source}),
    }


def _lua(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"[{_lua(key)}] = {_lua(each)}" for key, each in value.items()) + "}"
    return json.dumps(value)
