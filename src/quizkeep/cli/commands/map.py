"""`quizkeep map`: makes a pack's maps from real geography. It needs no server."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from quizkeep.cli.output import printable
from quizkeep.failure import Failure
from quizkeep.map_import.options import Coordinates, Options

if TYPE_CHECKING:
    from quizkeep.pack.manifest import Manifest

app = typer.Typer(help="Make maps for a pack. Needs no server.", no_args_is_help=True)

_REGIONS, _FILE = "Turning regions into lands", "Reading the file"


@app.command("import")
def import_map(
    file: Annotated[Path, typer.Argument(help="GeoJSON or TopoJSON, with a feature for each region.")],
    pack: Annotated[Path, typer.Option(help="The pack's folder. The map becomes maps/ID.json in it.")],
    map_id: Annotated[str, typer.Option("--id", help="The map's id, such as hungary.")],
    name_field: Annotated[
        list[str] | None,
        typer.Option(
            metavar="[LANG=]FIELD",
            show_default="name",
            help="The field that holds a region's name. Regions with the same name become one land. "
            "Repeat it as hu=FIELD for a language whose field is not called FIELD_hu or FIELD:hu.",
        ),
    ] = None,
    name: Annotated[
        list[str] | None,
        typer.Option(metavar="[LANG=]NAME", help="The map's name. Repeat it as hu=NAME for each language."),
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace the map if it exists.")] = False,
    lands: Annotated[
        int | None,
        typer.Option(
            min=12, max=24, help="Merge the smallest until this many are left.", rich_help_panel=_REGIONS
        ),
    ] = None,
    merge: Annotated[
        list[str] | None,
        typer.Option(metavar="[NAME=]A+B", help="Make one land of these regions.", rich_help_panel=_REGIONS),
    ] = None,
    leave_out: Annotated[
        list[str] | None,
        typer.Option(metavar="REGION", help="Leave it off the map.", rich_help_panel=_REGIONS),
    ] = None,
    keep: Annotated[
        list[str] | None,
        typer.Option(metavar="REGION", help="Keep it, however small or far away.", rich_help_panel=_REGIONS),
    ] = None,
    link: Annotated[
        list[str] | None,
        typer.Option(metavar="A+B", help="Add a crossing between two lands.", rich_help_panel=_REGIONS),
    ] = None,
    layer: Annotated[
        str | None, typer.Option(help="The TopoJSON object that holds the regions.", rich_help_panel=_FILE)
    ] = None,
    coordinates: Annotated[
        Coordinates | None,
        typer.Option(
            help="Whether y is a latitude, grows northwards, or grows downwards.", rich_help_panel=_FILE
        ),
    ] = None,
    rotate: Annotated[
        int,
        typer.Option(min=-360, max=360, help="Turn the map clockwise, in degrees.", rich_help_panel=_FILE),
    ] = 0,
) -> None:
    """Turn a file of regions into a map of 12 to 24 lands, with a picture to check it by."""
    from quizkeep.game.rulebook.map_checks import MAP_ID, MAP_ID_RULE
    from quizkeep.map_import.output import map_json, preview_svg

    try:
        from quizkeep.map_import.conversion import convert
    except ModuleNotFoundError as error:
        raise Failure(
            f"Importing a map needs {error.name}. Install Quizkeep with its extra: pip install 'quizkeep[maps]'"
        ) from None
    if not MAP_ID.fullmatch(map_id):
        raise typer.BadParameter(MAP_ID_RULE, param_hint="--id")
    manifest = _manifest(pack)
    map_file, preview_file = (pack / "maps" / f"{map_id}.{ending}" for ending in ("json", "svg"))
    if not replace and (taken := next(filter(Path.exists, (map_file, preview_file)), None)):
        raise Failure(f"{taken} exists already. Choose another --id, or give --replace to overwrite it.")
    field, language_fields = _by_language(name_field or (), "name", manifest.languages, "--name-field")
    map_name, map_names = _by_language(name or (), map_id.title(), manifest.languages, "--name")
    options = Options(
        map_id,
        map_names=dict.fromkeys(manifest.languages, map_name) | map_names,
        name_field=field,
        language_fields=language_fields,
        layer=layer,
        coordinates=coordinates,
        rotate_degrees=rotate,
        leave_out=leave_out or (),
        keep=keep or (),
        merges=merge or (),
        links=link or (),
        land_count=lands,
    )
    try:
        board = convert(file, options, _note)
    except Failure as failure:
        raise Failure(printable(f"{file}: {failure}")) from None
    _write({preview_file: preview_svg(board, manifest.fallback_language), map_file: map_json(board)})
    print(f"Wrote {map_file}. Lands: {len(board.lands)}. Crossings: {len(board.crossings)}.")
    print(f"Open {preview_file} in a browser to check it.")
    if map_id not in manifest.maps:
        print(f'To play on it, add "{map_id}" to `maps` in {pack / "pack.toml"}.')


def _manifest(pack: Path) -> "Manifest":
    """Read only `pack.toml`. The rest of the pack may be unfinished, and may name the map that is being made."""
    from quizkeep.pack import PackError
    from quizkeep.pack.folder import BUILT_IN, PackFolder
    from quizkeep.pack.manifest import FILE, Manifest, read_manifest

    if not (pack / FILE).is_file():
        raise Failure(f"{pack} is not a pack, because it has no {FILE}. Make one with `quizkeep pack new`.")
    folder = PackFolder(pack)
    manifest = read_manifest(folder, read_manifest(PackFolder(BUILT_IN), Manifest()))
    if faults := [fault for fault in folder.faults if fault.file == FILE and fault.key in ("", "languages")]:
        raise PackError(pack, faults)
    return manifest


def _by_language(
    values: Sequence[str], default: str, languages: Sequence[str], flag: str
) -> tuple[str, dict[str, str]]:
    """Return the value that names no language, and those written as LANG=VALUE. pt-br inherits that of pt."""
    from quizkeep.pack.languages import normal_tag, with_base

    given = {normal_tag(tag): value for tag, _, value in (each.rpartition("=") for each in values)}
    if unknown := given.keys() - {"", *languages}:
        problem = f"{min(unknown)} is not one of the pack's languages, which are {', '.join(languages)}"
        raise typer.BadParameter(problem, param_hint=flag)
    of_base = {tag: given[base] for tag in languages if (base := with_base(tag)[-1]) in given}
    return given.pop("", default), of_base | given


def _note(text: str) -> None:
    typer.echo("\n".join(map(printable, text.splitlines())), err=True)


def _write(contents: dict[Path, str]) -> None:
    """Write each file whole or not at all, so that a full disk cannot spoil the map that it replaces."""
    for file, content in contents.items():
        draft = file.with_name(f".{file.name}")
        try:
            file.parent.mkdir(exist_ok=True)
            draft.write_text(content, encoding="utf-8")
            draft.replace(file)
        except OSError as error:
            raise Failure(f"{file} cannot be written: {error.strerror}.") from None
