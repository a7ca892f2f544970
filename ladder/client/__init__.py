"""The Python client. It imports neither `models` nor `worker`: users have modules so named."""

import math
import os
import shutil
import time
import uuid
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import IO, Any, TypeVar
from urllib.parse import quote

from ladder import given, shapes
from ladder.applying import archive
from ladder.applying.archive import Folder
from ladder.client.transport import Transport
from ladder.files.shapes import ReadOptions
from ladder.files.temporary import TemporaryFile
from ladder.given import Codes, File, Pairs
from ladder.protocol import Ladder
from ladder.shapes import Job, Rules, Upload
from ladder.words import (
    Decision,
    Dialect,
    FindingKind,
    Format,
    JobState,
    LogFormat,
    Outcome,
    ReviewState,
    Role,
    View,
)
from ladder_core.errors import NotFound, TimedOut, Unavailable

S = TypeVar("S", bound=shapes.Shape)

_LONG_POLL = 25.0
_OUTAGE_SECONDS = 60.0  # how long a wait outlasts a server that has gone away


class Client(Ladder):
    """A Ladder server. `url` and `token` default to LADDER_URL and LADDER_TOKEN.

    Failures raise subclasses of `ladder.LadderError`. A submission is sent under an idempotency
    key, the caller's or a fresh one, so retrying it never makes a second job.

    >>> with Client(url, token) as ladder:
    ...     ladder.plan("SAV", "LON", "products").chain
    ['SAV', 'SAN', 'SON', 'LON']
    """

    def __init__(
        self,
        url: str | None = None,
        token: str | None = None,
        timeout: float = 300,
        retries: int = 3,
    ) -> None:
        url = url or os.environ.get("LADDER_URL", "")
        self._http = Transport(url, token or os.environ.get("LADDER_TOKEN", ""), timeout, retries)

    def close(self) -> None:
        self._http.close()

    # Jobs

    def plan(
        self,
        old: str,
        new: str,
        catalogue: str,
        rules: Rules | None = None,
        alternatives: int | None = None,
        key: str | None = None,
        timeout: float | None = None,
        on_delay: Callable[[str], None] | None = None,
        explain: bool = False,
    ) -> shapes.Plan:
        [(old, new)] = given.pairs_in([(old, new)])
        body = {"old": old, "new": new, "catalogue": catalogue, "alternatives": alternatives}
        request = {
            "json": {**body, "rules": _json(rules), **_set(explain=explain)},
            "key": _key(key),
        }
        deadline, wait = _deadline(timeout), 5.0
        while True:
            reply = self._http.json(
                "POST", "/plans", params={"wait": _until(deadline, wait)}, **request
            )
            if "outcome" in reply:
                return shapes.Plan.from_reply(reply)
            if time.monotonic() >= deadline:
                raise TimedOut(reply["detail"], reply["job"])
            if on_delay:
                on_delay(reply["detail"])
            on_delay, wait = None, _LONG_POLL

    def submit(
        self,
        source: File | Pairs,
        catalogue: str,
        rules: Rules | None = None,
        key: str | None = None,
        options: ReadOptions | None = None,
        title: str | None = None,
        ticket: str | None = None,
    ) -> Job:
        named = {"catalogue": catalogue, **_set(title=title, ticket=ticket)}
        if given.is_file(source):
            fields = {**named, "rules": rules and rules.model_dump_json()}
            return self._upload(Job, "/jobs/upload", {"file": source}, options, fields, _key(key))
        pairs = [{"old": old, "new": new} for old, new in given.pairs_in(source)]
        width = options.width if options else None
        body = {**named, "pairs": pairs, "rules": _json(rules), "width": width}
        return self._post(Job, "/jobs", json=body, key=_key(key))

    def dry_run(
        self,
        file: File | Pairs,
        catalogue: str | Upload | Codes,
        rules: Rules | None = None,
        options: ReadOptions | None = None,
    ) -> shapes.DryRun:
        files = {"file": given.pairs_file(file)}
        fields = {"rules": rules and rules.model_dump_json()}
        if isinstance(catalogue, str):
            fields["catalogue"] = catalogue
        else:
            files["catalogue_file"] = given.codes_file(catalogue)
        return self._upload(shapes.DryRun, "/dry-runs", files, options, fields)

    def status(self, job_id: str, *, brief: bool = False) -> Job:
        return self._get(Job, _job(job_id), **_set(brief=brief))

    def wait(
        self,
        job_id: str,
        timeout: float | None = None,
        progress: Callable[[Job], None] | None = None,
    ) -> Job:
        deadline, job = _deadline(timeout), self.status(job_id)
        answered, rules = time.monotonic(), job.rules  # they may be megabytes, and never change
        while not job.finished:
            if progress:
                progress(job)
            if time.monotonic() >= deadline:
                raise TimedOut(f"Job {job.id} is not done yet.", job.id)
            try:
                wait = _until(deadline, 0.5 if progress else _LONG_POLL)
                job = self._get(Job, _job(job.id), wait=wait, brief=True)
                job.rules, answered = rules, time.monotonic()
            except Unavailable:
                if time.monotonic() - answered > _OUTAGE_SECONDS:
                    raise
                time.sleep(_until(deadline, 0.5))
        return job

    def jobs(
        self,
        state: JobState | None = None,
        review: ReviewState | None = None,
        *,
        catalogue: str | None = None,
        by: str | None = None,
        code: str | None = None,
        brief: bool = False,
    ) -> Iterator[Job]:
        wanted = {"state": state, "review": review, "catalogue": catalogue, "by": by, "code": code}
        return self._pages(Job, "/jobs", **wanted, **_set(brief=brief))

    def cancel(self, job_id: str) -> Job:
        return self._post(Job, f"{_job(job_id)}/cancel")

    def retry(self, job_id: str) -> Job:
        return self._post(Job, f"{_job(job_id)}/retry")

    def replan(
        self,
        job_id: str,
        catalogue: str | None = None,
        key: str | None = None,
        rules: Rules | None = None,
        title: str | None = None,
        ticket: str | None = None,
    ) -> Job:
        body = {"catalogue": catalogue, **_set(rules=_json(rules), title=title, ticket=ticket)}
        return self._post(Job, f"{_job(job_id)}/replan", json=body, key=_key(key))

    # Results

    def results(
        self, job_id: str, outcome: Outcome | None = None, code: str | None = None
    ) -> Iterator[shapes.Row]:
        path = f"{_job(job_id)}/results"
        return self._pages(shapes.Row, path, outcome=outcome, code=code, limit=5_000)

    def export(
        self,
        job_id: str,
        format: Format = "csv",
        view: View = "rows",
        outcome: Outcome | None = None,
        code: str | None = None,
    ) -> Iterator[bytes]:
        path = f"{_job(job_id)}/export"
        return self._http.stream(path, format=format, view=view, outcome=outcome, code=code)

    def changes(self, job_id: str) -> shapes.Changes:
        return self._get(shapes.Changes, f"{_job(job_id)}/changes")

    def bridge(self, job_id: str, timeout: float | None = None) -> shapes.Bridge:
        deadline, pause, bridge = _deadline(timeout), 0.05, self.request_bridge(job_id)
        while bridge.state == "pending":
            if time.monotonic() >= deadline:
                raise TimedOut(f"The bridge for job {job_id} is not done yet.", job_id)
            time.sleep(_until(deadline, pause))
            bridge, pause = self.stored_bridge(job_id), min(pause * 1.5, 1)
        return bridge

    def request_bridge(self, job_id: str) -> shapes.Bridge:
        with suppress(NotFound):  # every role may read one that is there
            if (bridge := self.stored_bridge(job_id)).state != "failed":
                return bridge
        return self._post(shapes.Bridge, f"{_job(job_id)}/bridge")

    def cancel_bridge(self, job_id: str) -> shapes.Bridge:
        return self._post(shapes.Bridge, f"{_job(job_id)}/bridge/cancel")

    def stored_bridge(self, job_id: str) -> shapes.Bridge:
        return self._get(shapes.Bridge, f"{_job(job_id)}/bridge")

    def check(self, job_id: str, allow: Collection[FindingKind] = ()) -> shapes.Check:
        params = {"allow": [allow] if isinstance(allow, str) else list(allow)}
        reply = self._http.json("GET", f"{_job(job_id)}/check", params=params, patient=True)
        return shapes.Check.from_reply(reply)

    def review(
        self, job_id: str, decision: Decision, reason: str, ticket: str | None = None
    ) -> shapes.Decided:
        body = {"decision": decision, "reason": reason, "ticket": ticket}
        return self._post(shapes.Decided, f"{_job(job_id)}/reviews", json=body, patient=True)

    # Applying

    def runbook(
        self,
        job_id: str,
        folder: Folder,
        *,
        dialect: Dialect | None = None,
        table: str | None = None,
        key: str | None = None,
        column: str | None = None,
        accounts: File | None = None,
        assign: File | None = None,
        draft: bool = False,
        options: ReadOptions | None = None,
    ) -> shapes.Runbook:
        archive.check_folder(folder)
        files = _set(accounts=accounts, assign=assign)
        fields = {"dialect": dialect, "table": table, "key": key, "column": column, "draft": draft}
        with _form(files, options, fields) as form:
            blocks = self._http.post_for_file(f"{_job(job_id)}/runbook", **form)
        return archive.save_runbook(blocks, folder)

    def reconcile(
        self,
        job_id: str,
        before: File,
        after: File,
        *,
        key: str | None = None,
        column: str | None = None,
        assign: File | None = None,
        report: Folder | None = None,
        options: ReadOptions | None = None,
    ) -> shapes.Reconciliation:
        files = {"before": before, "after": after, **_set(assign=assign)}
        with _form(files, options, {"key": key, "column": column, "format": "zip"}) as form:
            blocks = self._http.post_for_file(f"{_job(job_id)}/reconciliations", **form)
        return archive.save_report(blocks, report)

    # Catalogues

    def import_catalogue(
        self, name: str, file: File | Codes, options: ReadOptions | None = None, add: bool = False
    ) -> shapes.Imported:
        files, fields = {"file": given.codes_file(file)}, {"name": name, "add": add}
        return self._upload(shapes.Imported, "/catalogues", files, options, fields)

    def catalogues(self) -> Iterator[shapes.Version]:
        return self._pages(shapes.Version, "/catalogues")

    def catalogue(self, ref: str) -> shapes.VersionDetail:
        return self._get(shapes.VersionDetail, _path("catalogues", ref))

    def export_catalogue(self, ref: str) -> Iterator[bytes]:
        return self._http.stream(f"{_path('catalogues', ref)}/export")

    def diff(self, before: str, after: str, limit: int = 1000) -> shapes.Diff:
        return self._get(shapes.Diff, f"{_path('catalogues', before)}/diff", to=after, limit=limit)

    def impact(self, ref: str) -> Iterator[shapes.Impact]:
        return self._pages(shapes.Impact, f"{_path('catalogues', ref)}/impact", limit=5_000)

    # Audit

    def audit_log(self, query: shapes.LogQuery | None = None) -> Iterator[shapes.Entry]:
        return self._pages(shapes.Entry, "/audit/entries", limit=2_000, **_json(query))

    def export_log(
        self, query: shapes.LogQuery | None = None, format: LogFormat = "csv"
    ) -> Iterator[bytes]:
        return self._http.stream("/audit/export", format=format, **_json(query))

    def audit_key(self) -> str:
        return str(self._http.json("GET", "/audit/key")["key"])

    def checkpoint(self) -> str:
        return str(self._http.json("POST", "/audit/checkpoints", patient=True)["checkpoint"])

    def verify(self, checkpoint: str | None = None, key: str | None = None) -> shapes.Verdict:
        body = {"checkpoint": checkpoint, "key": key}
        return self._post(shapes.Verdict, "/audit/verify", json=body, patient=True)

    def evidence(self, job_id: str) -> Iterator[bytes]:
        return self._http.stream(f"{_job(job_id)}/evidence", patient=True)

    # Tokens

    def create_token(self, name: str, role: Role, expires: str | None = None) -> shapes.NewToken:
        body = {"name": name, "role": role, "expires": expires}
        return self._post(shapes.NewToken, "/tokens", json=body)

    def tokens(self) -> Iterator[shapes.Token]:
        return self._pages(shapes.Token, "/tokens")

    def revoke_token(self, name: str) -> shapes.Token:
        return shapes.Token.from_reply(self._http.json("DELETE", _path("tokens", name)))

    def _get(self, shape: type[S], path: str, /, **params: Any) -> S:
        return shape.from_reply(self._http.json("GET", path, params=params))

    def _post(self, shape: type[S], path: str, /, **request: Any) -> S:
        return shape.from_reply(self._http.json("POST", path, **request))

    def _pages(self, shape: type[S], path: str, /, **params: Any) -> Iterator[S]:
        def items(page: dict[str, Any]) -> Iterator[S]:
            yield from map(shape.from_reply, page["items"])
            while page["next"] is not None:
                page = self._http.json("GET", path, params={**params, "cursor": page["next"]})
                yield from map(shape.from_reply, page["items"])

        return items(self._http.json("GET", path, params=params))

    def _upload(
        self,
        shape: type[S],
        path: str,
        files: dict[str, File],
        options: ReadOptions | None,
        fields: dict[str, Any],
        key: str | None = None,
    ) -> S:
        with _form(files, options, fields) as form:
            return self._post(shape, path, key=key, **form)


@contextmanager
def _form(
    files: dict[str, File], options: ReadOptions | None, fields: dict[str, Any]
) -> Iterator[dict[str, Any]]:
    fields = {**(options.model_dump(exclude_defaults=True) if options else {}), **fields}
    data = {name: value for name, value in fields.items() if value is not None}
    with ExitStack() as stack:
        yield {
            "data": data,
            "files": {name: _rewindable(file, stack) for name, file in files.items()},
        }


def _rewindable(file: File, stack: ExitStack) -> tuple[str, IO[bytes]]:
    """A retry sends the file again, so a pipe is copied first."""
    file = stack.enter_context(given.opened(file))
    name = file.name.encode(errors="replace").decode()
    if file.stream.seekable() and not file.stream.tell():
        return name, file.stream
    copy = stack.enter_context(TemporaryFile())
    shutil.copyfileobj(file.stream, copy)
    copy.seek(0)
    return name, copy


def _path(kind: str, name: str) -> str:
    if "/" in name or not name.strip("."):  # either would be taken for part of the route
        raise NotFound(f"None of the {kind} is named {name!r}.")
    return f"/{kind}/{quote(name, safe='@', errors='replace')}"


def _job(job_id: str) -> str:
    return _path("jobs", job_id)


def _json(shape: shapes.Shape | None) -> dict[str, Any]:
    return shape.model_dump() if shape else {}


def _set(**fields: Any) -> dict[str, Any]:
    """Only the fields that are used, as an earlier server refuses those that it does not know."""
    return {name: value for name, value in fields.items() if value}


def _key(key: str | None) -> str:
    return uuid.uuid4().hex if key is None else key


def _deadline(timeout: float | None) -> float:
    return math.inf if timeout is None else time.monotonic() + timeout


def _until(deadline: float, most: float) -> float:
    return max(0, min(most, deadline - time.monotonic()))
