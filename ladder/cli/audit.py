"""`ladder audit …`"""

import json
import os
from pathlib import Path

import click

from ladder.cli import options, reports
from ladder.cli.backend import backend
from ladder.cli.output import note, notes, say, say_json, table, working, write
from ladder.cli.requests import RequestCommand
from ladder.files.saving import small_text
from ladder.interface.audit import ListEntries
from ladder.service.audit.check import check_pack
from ladder.shapes import Verdict
from worker.settings import load_settings


@click.group()
def audit() -> None:
    """Read the audit log, and prove what it says.

    \b
    Examples:
      ladder audit log --code SAN --since 2026-01-01
      ladder audit checkpoint > checkpoint.txt
      ladder audit verify --checkpoint checkpoint.txt
      ladder audit export 3f2a -o pack.zip
      ladder audit check pack.zip --key "$(ladder audit key)"
    """


@audit.command(cls=RequestCommand)
@click.option(
    "--format",
    type=click.Choice(["table", "jsonl", "csv"]),
    help="Without this, the name after -o decides, or you get a table.",
)
@options.output
@options.as_json
def log(request: ListEntries, format: str | None, output: Path | None, as_json: bool) -> None:
    """List audit entries, oldest first."""
    chosen = options.format_of(output, format, as_json, "csv", "jsonl")
    with backend() as service:
        if chosen != "table":
            write(service.export_log(request.query, chosen), output)
            return
        header = "index", "at", "actor", "signed in", "action", "job", "about"
        rows = (
            (
                *(entry.index, entry.at and entry.at[:19] + "Z", entry.actor),
                *(entry.signed_in, entry.action, entry.job, entry.gist),
            )
            for entry in service.perform(request)
        )
        table(header, rows, "No entry matches.", output)


@audit.command()
@click.option("--new", is_flag=True, help="Replace the signing key, and print its public key.")
@options.as_json
def key(new: bool, as_json: bool) -> None:
    """Print the log's public key, which verifies checkpoints and packs."""
    with backend() as service:
        text = service.replace_audit_key().key if new else service.audit_key()
    if new:
        note("Give this public key to auditors, and the new signing key to every other server.")
    say(json.dumps({"key": text}) if as_json else text)


@audit.command()
@options.output
@options.as_json
def checkpoint(output: Path | None, as_json: bool) -> None:
    """Sign the log as it stands. Keep this note out of reach of the database's admin."""
    with backend() as service, working("Checking"):
        text = service.checkpoint()
    write([(json.dumps({"checkpoint": text}) + "\n" if as_json else text).encode()], output)


@audit.command()
@click.option(
    "--checkpoint", metavar="FILE", help="Require the log to extend this earlier checkpoint."
)
@click.option(
    "--key", metavar="PUBLIC_KEY", help="Trust only this public key. You may name a file."
)
@options.as_json
def verify(checkpoint: str | None, key: str | None, as_json: bool) -> None:
    """Compare all that is stored with the log. It exits with 1 if anything differs."""
    text = None
    if checkpoint is not None:
        with options.upload(checkpoint) as file:
            text = small_text(file.stream)
    with backend() as service, working("Verifying"):
        verdict = service.verify(text, key and _key_in(key))
    _conclude(verdict, as_json)


@audit.command()
@options.job
@click.option(
    "-o", "--output", type=Path, metavar="PACK.zip", required=True, help="Write to this file."
)
def export(job_id: str, output: Path) -> None:
    """Write a plan's evidence pack. An outsider can check it offline."""
    with backend() as service, working("Packing"):
        write(service.evidence(job_id), output)
    note(f"Wrote {output}. To check it: ladder audit check {output} --key PUBLIC_KEY")


@audit.command()
@click.argument("pack", type=Path, metavar="PACK.zip")
@click.option(
    "--key",
    metavar="PUBLIC_KEY",
    required=True,
    help="Trust only this public key. You may name a file.",
)
@click.option("--sample", type=click.IntRange(1), metavar="N", help="Replay only N random rows.")
@click.option(
    "--with",
    "kept",
    type=Path,
    metavar="FILE",
    multiple=True,
    help="Hold a runbook's folder or zip, or an extract, against the pack's hashes. Repeat it.",
)
@options.as_json
def check(pack: Path, key: str, sample: int | None, kept: tuple[Path, ...], as_json: bool) -> None:
    """Check an evidence pack offline. It exits with 1 if the pack, or a kept file, is wrong."""
    with working("Checking"):
        verdict = check_pack(pack, _key_in(key), load_settings().max_pack_bytes, sample, kept)
    _conclude(verdict, as_json)


def _key_in(given: str) -> str:
    """A public key, or the name of a file that holds one."""
    if not os.path.exists(given):  # noqa: PTH110 (Path would raise on a name that is too long)
        return given
    with options.upload(given) as file:
        return small_text(file.stream)


def _conclude(verdict: Verdict, as_json: bool) -> None:
    notes(verdict.notes)
    (say_json if as_json else reports.verdict)(verdict)
    if not verdict.ok:
        raise click.exceptions.Exit(1)
