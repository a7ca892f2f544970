"""Writing to the terminal: answers to stdout; notes and progress to stderr."""

import os
import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain, islice, pairwise
from pathlib import Path

import click
from pydantic import BaseModel
from rich import progress
from rich.console import Console

from ladder.files.saving import write_whole
from ladder.shapes import Job
from ladder_core.messages import Note, Option, spelled
from ladder_core.phrases import changed_position, visible

ARROW = " → "
_ROWS_MEASURED = 200
_SENTENCE_END = re.compile(r"(?<=\.) ")


class Styled(str):
    """Text whose escape sequences are ours."""


def safe(value: object) -> str:
    if isinstance(value, Note):
        value = spelled(value.parts, as_flag)
    text = "" if value is None else str(value)
    return text if isinstance(value, Styled) else visible(text)


def say(text: object = "") -> None:
    sys.stdout.write(safe(text) + "\n")


def as_flag(option: Option) -> str:
    """An option as it is typed."""
    flag = option.name.replace("_", "-")
    if isinstance(option.value, bool):
        return f"--{flag}" if option.value else f"--no-{flag}"
    return f"--{flag}" if option.value is None else f"--{flag} {option.value}"


def note(text: str) -> None:
    sys.stdout.flush()
    print(safe(text), file=sys.stderr, flush=True)


def notes(texts: Iterable[str], about: str | None = None) -> None:
    for text in dict.fromkeys(texts):  # one file may be given twice, and get the same notes
        note(f"{about}: {safe(text)}" if about else text)


def untold(text: str, told: Iterable[str]) -> str:
    """A text without the sentences that the same command prints elsewhere, in `told`."""
    known = {sentence for other in told for sentence in _SENTENCE_END.split(other)}
    return " ".join(one for one in _SENTENCE_END.split(text) if one not in known)


def say_json(shape: BaseModel) -> None:
    say_json_lines([shape])


def say_json_lines(shapes: Iterable[BaseModel]) -> None:
    # Escaped to ASCII, a line holds no character that a terminal or `splitlines` would act on.
    for shape in shapes:
        sys.stdout.write(shape.model_dump_json(ensure_ascii=True) + "\n")


def width(text: str) -> int:
    text = click.unstyle(text) if isinstance(text, Styled) else text
    if text.isascii():
        return len(text)
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    return len(text) + wide - sum(unicodedata.category(c) in ("Mn", "Me") for c in text)


def _table_lines(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[Styled]:
    """Columns are measured on the first rows, so that a million can stream."""
    cells = ([cell if isinstance(cell, Styled) else safe(cell) for cell in row] for row in rows)
    first = [list(header), *islice(cells, _ROWS_MEASURED)]
    widths = [max(map(width, column)) for column in zip(*first, strict=True)]
    widths[-1] = 0
    for row in chain(first, cells):
        padded = (cell + " " * (room - width(cell)) for cell, room in zip(row, widths, strict=True))
        yield Styled("  ".join(padded).rstrip())


def table(
    header: Sequence[str],
    rows: Iterable[Sequence[object]],
    empty: str = "",
    path: Path | None = None,
) -> None:
    lines = _table_lines(header, rows)
    if path:
        write((f"{line}\n".encode() for line in lines), path)
        return
    first = list(islice(lines, 2))
    if len(first) == 1:
        note(empty)
        return
    for line in chain(first, lines):
        say(line)


def facts(pairs: Mapping[str, object]) -> None:
    room = max(map(len, pairs))
    for name, value in pairs.items():
        if value not in (None, ""):
            say(f"{name:<{room}}  {value}")


def marked(codes: Sequence[str], styled: bool) -> Styled:
    """A chain on one line. On a terminal, each step's changed character stands out."""
    parts = [safe(codes[0])]
    for before, after in pairwise(codes):
        at = changed_position(before, after) - 1
        changed = safe(after[at : at + 1])
        if styled:
            colour = None if os.environ.get("NO_COLOR") else "cyan"
            changed = click.style(changed, fg=colour, bold=True, underline=True)
        parts.append(safe(after[:at]) + changed + safe(after[at + 1 :]))
    return Styled(ARROW.join(parts))


def carets(codes: Sequence[str]) -> str:
    """The line that goes under `marked`, for where there is no colour."""
    line = " " * width(codes[0])
    for before, after in pairwise(codes):
        lead = width(after[: changed_position(before, after) - 1])
        line += " " * (len(ARROW) + lead) + "^".ljust(width(after) - lead)
    return line.rstrip()


def write(blocks: Iterable[bytes], path: Path | None) -> None:
    """To stdout, or to a file that appears whole or not at all."""
    if path is None or str(path) == "-":
        sys.stdout.flush()
        sys.stdout.buffer.writelines(blocks)
        return
    write_whole(blocks, path)


@contextmanager
def progress_bar(what: str) -> Iterator[Callable[[int, int, str], None] | None]:
    """A bar, on a terminal only. It pulses until it is told how much is done, of how much."""
    if not sys.stderr.isatty():
        yield None
        return
    columns = (
        progress.TextColumn(what),
        progress.BarColumn(),
        progress.TextColumn("{task.description}", markup=False),
        progress.TimeElapsedColumn(),
    )
    console = Console(stderr=True)
    with progress.Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total, text: bar.update(
            task, total=total, completed=done, description=safe(text)
        )


@contextmanager
def working(what: str) -> Iterator[Callable[[Job], None] | None]:
    """A progress bar that can be told of a job."""
    with progress_bar(what) as show:
        yield show and (lambda job: show(job.done, job.total, " ".join([job.progress, *job.notes])))
