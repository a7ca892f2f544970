"""Options that several commands take, and the files that they name."""

import os
import re
import sys
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import click

from ladder.cli.output import notes
from ladder.files.reading import Limits
from ladder.files.sources import File, opened
from ladder.interface.methods import Ladder
from ladder.interface.rules import read_avoided
from ladder.shapes import Rules, Upload
from ladder_core.errors import BadInput
from ladder_core.phrases import plural
from ladder_core.plans import MAX_CODE_LENGTH


def _positions(_context: click.Context, _option: object, given: tuple[str, ...]) -> list[int]:
    parts = [part.strip() for text in given for part in text.split(",")]
    if not all(re.fullmatch("[0-9]{1,2}", p) and 1 <= int(p) <= MAX_CODE_LENGTH for p in parts):
        raise click.BadParameter(f"give positions from 1 to {MAX_CODE_LENGTH}, such as 1,2.")
    return list(map(int, parts))


as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
job = click.argument("job_id", metavar="JOB")
output = click.option("-o", "--output", type=Path, metavar="FILE", help="Write to this file.")
RULES = (
    click.Option(
        ["--avoid"],
        multiple=True,
        metavar="CODE",
        help="Let no chain pass through this code. You may repeat it.",
    ),
    click.Option(["--avoid-file"], metavar="FILE", help="Avoid every code in this file."),
    click.Option(
        ["--avoid-live"], is_flag=True, help="Avoid every code that the catalogue has now."
    ),
    click.Option(
        ["--lock"],
        multiple=True,
        metavar="1,2",
        callback=_positions,
        help="Never change these positions, counted from 1.",
    ),
    click.Option(
        ["--max-steps"],
        type=click.IntRange(0, 10**9),
        metavar="N",
        help="Allow no chain of more than N steps.",
    ),
    click.Option(
        ["--require-old"], is_flag=True, help="Require the old code to be registered too."
    ),
)


def format_of(output: Path | None, given: str | None, as_json: bool, *formats: str) -> Any:
    """As given; else as the output's name suggests; else a table."""
    suffix = output.suffix.lower()[1:] if output else ""
    suggested = "jsonl" if as_json or suffix in ("json", "ndjson") else suffix
    if given is None and suggested in ("xls", "xlsx", "ods", "tsv") and suggested not in formats:
        raise BadInput(f"A .{suffix} file cannot be written here. Use .{' or .'.join(formats)}.")
    return given or (suggested if suggested in formats else "table")


def take_rules(given: dict[str, Any]) -> Rules | None:
    """Take the values of `RULES` out of a command's arguments. If none is set, this is None."""
    avoid, noted = list(given.pop("avoid")), list[str]()
    if (path := given.pop("avoid_file")) is not None:
        with upload(path) as file:
            codes, noted = read_avoided(file, given.get("width"), Limits())
        avoid += codes
    others = {name: given.pop(name) for name in ("avoid_live", "lock", "max_steps", "require_old")}
    typed = Rules(avoid=avoid, avoid_notes=noted, **others).model_dump(exclude_defaults=True)
    return Rules(**typed) if typed else None  # a replan keeps the rules that are not set


def file_named(path: str) -> File:
    """The file that a user named, where - is standard input."""
    return Upload("stdin", sys.stdin.buffer) if path == "-" else Path(path)


def upload(path: str) -> AbstractContextManager[Upload]:
    """Open the file that a user named."""
    return opened(file_named(path))


def is_file(ref: str) -> bool:
    # A name cannot hold a slash, so then a missing file is the error that helps.
    return ref == "-" or "/" in ref or (os.path.exists(ref) and not Path(ref).is_dir())  # noqa: PTH110


def catalogue_name(file: Upload) -> str:
    """The catalogue that a file stands for."""
    return re.sub(r"[@\\]", "-", Path(file.name).stem)


def imported(service: Ladder, ref: str) -> str:
    """The name of a catalogue or, for a file, that of the version which has its codes."""
    if not is_file(ref):
        return ref
    with upload(ref) as file:
        name = catalogue_name(file)
        try:
            version = service.import_catalogue(name, file, reuse=True)
        except BadInput as error:
            hint = f" To give such options, import it first: ladder catalogue import {name} {ref}"
            parts = f"{file.name}: ", *error.args, hint if error.option else ""
            raise type(error)(*parts) from None
    notes(version.reading.notes, about=file.name)
    notes(version.warnings, about="Warning")
    if version.created:
        notes([f"Imported {file.name} as {version.ref}: {plural(version.codes, 'code')}."])
    return version.ref
