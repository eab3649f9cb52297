"""Writes packs for tests."""

import json

import httpx


def write_pack(folder, files):
    """Write files by their paths in the pack. A dict becomes JSON. `pack.toml` is empty unless it is given."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "pack.toml").touch()
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        content = json.dumps(content) if isinstance(content, dict) else content
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


async def served_pack(url):
    async with httpx.AsyncClient(trust_env=False) as http:
        return (await http.get(f"{url}/pack/pack.json")).raise_for_status().json()
