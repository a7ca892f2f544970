"""The two routes for a replan: one takes JSON, and the other a corrected file."""

from typing import Annotated

from fastapi import Form, Request, Response, UploadFile

from ladder.api.access import Serving
from ladder.api.jobs import Pair, PairsBody
from ladder.api.requests import MULTIPART, Body, Key, request_of, upload, with_fields_of
from ladder.api.routes import location, serves
from ladder.interface.corrections import ReplanJob
from ladder.shapes import Job


@with_fields_of(ReplanJob, without=("file", "options"))
class ReplanJobRequest(PairsBody):
    pairs: list[Pair] | None = None


@serves(ReplanJob)
def replan(
    http: Request,
    service: Serving,
    id: str,
    key: Key,
    response: Response,
    body: ReplanJobRequest | None = None,
) -> Job:
    pairs = body.pairs if body else None
    job = service.perform(request_of(ReplanJob, body, job_id=id, file=pairs, key=key))
    response.headers.update(location(http, job.id))
    return job


@with_fields_of(ReplanJob, route=ReplanJob.route_for_file)
class ReplanFileForm(Body):
    file: UploadFile


@serves(ReplanJob, ReplanJob.route_for_file)
def replan_file(
    http: Request,
    service: Serving,
    id: str,
    key: Key,
    response: Response,
    form: Annotated[ReplanFileForm, Form(media_type=MULTIPART)],
) -> Job:
    job = service.perform(request_of(ReplanJob, form, job_id=id, file=upload(form.file), key=key))
    response.headers.update(location(http, job.id))
    return job
