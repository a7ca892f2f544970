"""`ladder catalogue …`"""

from pathlib import Path

import click

from ladder.cli import options
from ladder.cli.backend import backend
from ladder.cli.output import (
    facts,
    note,
    notes,
    say,
    say_json,
    say_json_lines,
    table,
    working,
    write,
)
from ladder.cli.requests import RequestCommand
from ladder.interface.catalogues import ImportCatalogue
from ladder_core.phrases import plural, some, when

_DIFF_SHOWN = 20
_EVERY = 2**31

_as_csv = click.option(
    "-o", "--output", type=Path, metavar="FILE", help="Also write the whole list here, as CSV."
)


@click.group()
def catalogue() -> None:
    """Import and inspect lists of registered codes.

    Each import makes a new version, which never changes. REF is NAME@N for one version, or NAME
    for the latest.

    \b
    Examples:
      ladder catalogue import products examples/products.txt
      ladder catalogue diff products@1 products@2
    """


@catalogue.command("import", cls=RequestCommand)
@options.as_json
def import_(request: ImportCatalogue, as_json: bool) -> None:
    """Make a catalogue's next version from a file. Give - as FILE to read standard input.

    \b
    Examples:
      ladder catalogue import mcc mcc_codes.xls --column mcc --width 4
      ladder catalogue import routing FedACHdir.txt --column chars:1-9
      ladder catalogue import products products.csv --where status=open
      ladder catalogue import products new-codes.txt --add
      ladder catalogue import products retired.txt --remove
    """
    with backend() as service, working("Importing"):
        version = service.perform(request)
    notes(version.reading.notes)
    notes(version.warnings, about="Warning")
    if not version.created:
        state = "lacks" if request.remove else "holds exactly"
        note(f"{version.ref} {state} these codes already, so no version was made.")
    if as_json:
        say_json(version)
    else:
        say(f"{version.ref}: {plural(version.codes, 'code')}, digest {version.digest}")


@catalogue.command("list")
@options.as_json
def list_(as_json: bool) -> None:
    """List every version of every catalogue."""
    with backend() as service:
        versions = service.catalogues()
        if as_json:
            say_json_lines(versions)
            return
        rows = (
            (v.ref, f"{v.codes:,}", v.digest[:12], when(v.imported_at), v.imported_by)
            for v in versions
        )
        empty = "There are no catalogues yet. To add one: ladder catalogue import NAME FILE"
        table(("catalogue", "codes", "digest", "imported", "by"), rows, empty)


@catalogue.command()
@click.argument("ref")
@options.as_json
def show(ref: str, as_json: bool) -> None:
    """Show a version, and how well its codes are connected."""
    with backend() as service, working("Indexing"):
        version = service.catalogue(ref)
    if as_json:
        say_json(version)
    else:
        counted = ("codes", "edges", "components", "largest", "isolated")
        facts(
            {
                "catalogue": version.ref,
                "digest": version.digest,
                "imported": f"{when(version.imported_at)} by {version.imported_by}",
                "lengths": some(version.lengths),
                **{name: f"{getattr(version, name):,}" for name in counted},
            }
        )
    notes(version.warnings, about="Warning")


@catalogue.command()
@click.argument("ref")
@options.output
def export(ref: str, output: Path | None) -> None:
    """Print a version's codes. This is the text that its digest is taken of."""
    with backend() as service:
        write(service.export_catalogue(ref), output)


@catalogue.command()
@click.argument("before", metavar="REF")
@click.argument("after", metavar="REF")
@click.option("--all", "every", is_flag=True, help=f"List every code, not the first {_DIFF_SHOWN}.")
@_as_csv
@options.as_json
def diff(before: str, after: str, every: bool, output: Path | None, as_json: bool) -> None:
    """Show how two versions differ."""
    with backend() as service:
        if output:
            write(service.export_diff(before, after), output)
        found = service.diff(before, after, _EVERY if every or as_json else _DIFF_SHOWN)
    if as_json:
        say_json(found)
        return
    say(f"{found.before} to {found.after}: {found.gone:,} gone, {found.added:,} added")
    for sign, codes in (("-", found.gone_codes), ("+", found.added_codes)):
        for code in codes:
            say(f"{sign} {code}")
    if found.gone + found.added > len(found.gone_codes) + len(found.added_codes):
        note("These are the first of each; --all lists the rest.")


@catalogue.command()
@click.argument("ref")
@_as_csv
@options.as_json
def impact(ref: str, output: Path | None, as_json: bool) -> None:
    """List the plans that this version breaks. They need a code that it no longer has."""
    with backend() as service:
        if output:
            write(service.export_impact(ref), output)
        plans = service.impact(ref)
        if as_json:
            say_json_lines(plans)
            return
        rows = (
            (p.job, p.catalogue, p.review_in_words, some(p.codes, 5), some(p.rows), p.name)
            for p in plans
        )
        empty = "No plan on an earlier version of this catalogue needs a code that is gone."
        table(("job", "planned on", "review", "gone", "rows", "title"), rows, empty)
