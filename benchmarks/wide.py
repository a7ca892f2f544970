"""Every public operation, by each way in, on a small input and on one ten times as large.

Nothing was tuned to this catalogue: its codes are Cyrillic, of two lengths, and in clusters.
"""

import gc
import random
import tempfile
import time
import tracemalloc
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import ladder
from benchmarks.measure import duration, megabytes, row, sized, timed
from ladder import Catalogue, Client, Ladder
from ladder.shapes import LogQuery
from models import access
from tests.support.cli import Cli
from tests.support.data import write_pairs
from tests.support.site import Site

ROWS = 1_000, 10_000
# For ten times the input, as in the part `scale`. Below these floors, a ratio is only noise.
MOST_GROWTH, LEAST_SECONDS, LEAST_BYTES = 13, 0.2, 5e6


class Inputs:
    """Twice as many codes as rows. Some old codes are retired, and a few rows have no chain."""

    def __init__(self, folder, rows):
        draw, letters = random.Random(rows), "БГДЖИЛПФЦЧШЩЭЮЯ"
        folder.mkdir()
        self.codes, self.pairs = [], []
        while len(self.pairs) < rows:
            family, digits = "".join(draw.choices(letters, k=6)), draw.choice([3, 4])
            drawn = draw.sample(range(1_000), 210)
            codes = [f"{family}-{number:0{digits}}" for number in drawn]
            self.codes += codes[10:]
            self.pairs += zip(codes[:100], draw.choices(codes[100:], k=100), strict=True)
        self.old, self.new = self.pairs[50]
        self.catalogue, self.fewer = folder / "codes.txt", folder / "fewer.txt"
        self.catalogue.write_text("\n".join(self.codes) + "\n")
        self.fewer.write_text("\n".join(set(self.codes) - set(self.codes[::50])) + "\n")
        self.mapping = write_pairs(folder / "mapping.csv", self.pairs)
        self.before, self.after = folder / "before.csv", folder / "after.csv"
        for side, path in enumerate((self.before, self.after)):
            lines = (f"{n},{pair[side]}\n" for n, pair in enumerate(self.pairs))
            path.write_text("id,code\n" + "".join(lines))


def in_memory(given):
    """Yield the name of each method of `Catalogue`, and a call of it."""
    yield "Catalogue.read", lambda: Catalogue.read(given.catalogue)
    ours = Catalogue(given.codes)
    for name, every in {"chain": 5, "length": 5, "count": 5, "chains": 5, "explain": 100}.items():
        yield f"Catalogue.{name}", partial(_loop, getattr(ours, name), given.pairs[::every])
    yield "Catalogue.neighbours", partial(_loop, ours.neighbours, [[old] for old, _ in given.pairs])
    yield "Catalogue.solve", lambda: ours.solve(given.pairs)
    yield "Catalogue.bridge", lambda: ours.bridge(given.pairs)
    yield "Catalogue.compare_bridges", lambda: ours.compare_bridges(given.pairs)
    yield "Catalogue.stats", ours.stats


def stored(given, site):
    """Yield each method of `Ladder` in an order of work: who calls it, how, and its command.

    A command is None where the method has none of its own. `audit check` is only a command.
    """
    out, ada = site.folder / "out", site.service()

    def step(name, *arguments, command=None, by="ada", **options):
        return name, by, arguments, options, command and command.split()

    def latest():
        return ada.wait(next(ada.jobs()).id).id

    old, new, codes, mapping = given.old, given.new, given.catalogue, given.mapping
    yield step("import_catalogue", "c", codes, command=f"catalogue import c {codes}")
    yield step("catalogue", "c", command="catalogue show c")
    yield step("catalogues", command="catalogue list")
    yield step("export_catalogue", "c", command="catalogue export c")
    yield step("plan", old, new, "c", command=f"plan {old} {new} --catalogue c")
    yield step("dry_run", mapping, "c", command=f"submit {mapping} --catalogue c --dry-run")
    yield step("submit", mapping, "c", command=f"submit {mapping} --catalogue c --wait")
    job = latest()
    yield step("status", job, command=f"status {job}")
    yield step("wait", job, command=f"status {job} --wait")
    yield step("statuses", [job])
    yield step("wait_all", [job])
    yield step("results", job, command=f"results {job} --json")
    yield step("export", job, command=f"results {job} -o {out}.csv")
    yield step("export_list", job, "findings", command=f"results {job} --list findings")
    yield step("bridge", job, command=f"bridge {job}")
    yield step("request_bridge", job)
    yield step("stored_bridge", job)
    yield step("compare_bridges", job, command=f"bridge {job} --compare")
    yield step("request_comparison", job)
    yield step("stored_comparison", job)
    yield step("register_bridge", job, command=f"bridge {job} --register")
    yield step("replan", job, command=f"replan {job} --wait")
    job = latest()
    yield step("changes", job)
    yield step("preview", job, given.before, command=f"preview {job} {given.before}")
    yield step("check", job, command=f"check {job}")
    yield step("approve", job, "Read", command=f"approve {job} --reason Read", by="bob")
    yield step(
        "runbook",
        job,
        out,
        accounts=given.before,
        command=f"runbook {job} -o {out} --accounts {given.before}",
    )
    extracts = given.before, given.after
    command = f"reconcile {job} {given.before} {given.after}"
    yield step("reconcile", job, *extracts, command=command)
    yield step("rollouts", job, command=f"rollouts {job}")
    command = f"rollouts {job} --abandon accounts --reason Gone"
    yield step("abandon", job, "accounts", "Gone", command=command, by="bob")
    yield step("trace", old, "c", command=f"trace {old} --catalogue c")
    yield step("evidence", job, command=f"audit export {job} -o {out}.zip")
    yield step("audit check", command=f"audit check {out}.zip --key {ada.audit_key()}")

    other = site.solved(given.pairs[::2], "c").id
    yield step("review", other, "approve", "Read", by="bob")
    yield step("reject", other, "No", command=f"reject {other} --reason No", by="bob")
    yield step("withdraw", other, "No", command=f"withdraw {other} --reason No")
    ada.import_catalogue("c", given.fewer)
    yield step("diff", "c@1", "c", command="catalogue diff c@1 c")
    yield step("export_diff", "c@1", "c", command=f"catalogue diff c@1 c -o {out}-diff.csv")
    yield step("impact", "c", command="catalogue impact c")
    yield step("export_impact", "c", command=f"catalogue impact c -o {out}-impact.csv")
    yield step("jobs", command="jobs")
    yield step("export_register", command=f"jobs -o {out}-register.csv")

    waiting = ada.submit(given.pairs[1::2], "c").id
    yield step("cancel", waiting, command=f"cancel {waiting}")
    yield step("retry", waiting, command=f"retry {waiting} --wait")
    ada.request_bridge(ada.wait(waiting).id)
    yield step("cancel_bridge", waiting, command=f"bridge {waiting} --cancel")

    yield step("audit_log", LogQuery(code=old), command=f"audit log --code {old}")
    yield step("export_log", command=f"audit log -o {out}-log.csv")
    yield step("audit_key", command="audit key")
    yield step("checkpoint", command="audit checkpoint")
    yield step("verify", command="audit verify")
    yield step("replace_audit_key", command="audit key --new")
    yield step("create_token", "eve", "auditor", command="token create eve --role auditor")
    yield step("tokens", command="token list")
    yield step("rotate_token", "eve", command="token rotate eve")
    yield step("revoke_token", "eve", command="token revoke eve")
    access.start_session(site.database, site.token("eve", "auditor"), 600, None)
    yield step("sessions", command="session list")
    yield step("end_sessions", "eve", command="session end eve")


def _used_up(reply):
    return sum(1 for _ in reply) if isinstance(reply, Iterator) else reply


def _loop(method, questions):
    for question in questions:
        _used_up(method(*question))


def _call(opened, name, arguments, options):
    reply = _used_up(getattr(opened, name)(*arguments, **options))
    if name in ("submit", "replan", "retry"):  # a server answers before the job has run
        opened.wait(reply.id)


def calls(face, given, folder):
    """Yield the name of each operation, and a call of it by one way in."""
    if face == "library":
        yield from in_memory(given)
    with Site(folder) as site:
        url = site.enter_context(site.serving()) if face == "HTTP" else None
        people = {
            name: site.enter_context(
                Client(url, site.token(name, "admin"))
                if url
                else ladder.local(site.settings["home"], name)
            )
            for name in ("ada", "bob")
        }
        for name, by, arguments, options, command in stored(given, site):
            if face != "command" and name in vars(Ladder):
                yield name, partial(_call, people[by], name, arguments, options)
            elif face == "command" and command:
                # A plan that is not yet approved makes `check` answer no.
                yield name, partial(Cli(site), *command, actor=by, exits=int(name == "check"))


def seconds(call):
    gc.freeze()  # or one call would pay for a collection of all that the others left
    took, _ = timed(call, time.process_time)
    gc.unfreeze()
    return took


def peak_bytes(call):
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def _public_operations():
    names = {name for name in vars(Ladder) if name[0] != "_"} - {"perform", "close"}
    return names | {f"Catalogue.{name}" for name in vars(Catalogue) if name[0] != "_"}


def wide(folder):
    small, large = (Inputs(folder / str(rows), max(sized(rows), 200)) for rows in ROWS)

    def figures(face, given, measure):
        own = Path(tempfile.mkdtemp(dir=folder))
        return {name: measure(call) for name, call in calls(face, given, own)}

    # A first pass leaves nothing to import or to compile.
    missing = _public_operations() - figures("library", small, seconds).keys()
    assert not missing, f"these have no step: {missing}"
    for face, measure, show, floor in (
        *((face, seconds, duration, LEAST_SECONDS) for face in ("library", "command", "HTTP")),
        ("library", peak_bytes, megabytes, LEAST_BYTES),
    ):
        few, many = (figures(face, given, measure) for given in (small, large))
        for name in sorted(many, key=many.get, reverse=True):
            row(
                f"`{name}`, {face}, {len(large.pairs):,} rows",
                show(many[name]),
                f"{len(small.pairs):,} rows {show(few[name])}",
                many[name] / few[name],
                at_most=MOST_GROWTH if many[name] > floor else None,
            )
