"""A client that openapi-python-client generates from the server's own document."""

import io
import os
import shutil
import subprocess
import zipfile
from importlib import import_module

from tests.support.data import MAPPING, ROOT, without
from tests.support.manual import examples
from tests.support.site import clean_environment


def generate(url, folder):
    # The generator formats what it writes with the Ruff that is installed beside it.
    path = os.pathsep.join([str(ROOT / ".tools" / "generator" / "bin"), os.environ["PATH"]])
    if not shutil.which("openapi-python-client", path=path):
        without("openapi-python-client is not installed; .ci/run installs it")
    script, _ = examples("api", "A client with a small install")
    command = ["sh", "-c", f"{script.strip()} --fail-on-warning"]
    environment = {**clean_environment(), "PATH": path, "LADDER_URL": url}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_generated_client_is_whole_and_submits_waits_and_reads(
    web, tmp_path, monkeypatch, capsys
):
    # First, as the server makes it once, and the generator would wait only five seconds for that.
    document = web(None, "GET", "/openapi.json").json()
    generate(web.url, tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    models, types = import_module("ladder_client.models"), import_module("ladder_client.types")

    classes = {name.replace("_", "").replace("-", "") for name in document["components"]["schemas"]}
    assert classes - set(models.__all__) == set()
    call = {}
    for route in (route for methods in document["paths"].values() for route in methods.values()):
        name, tag = route["operationId"], route.get("tags", ["default"])[0]
        call[name] = import_module(f"ladder_client.api.{tag}.{name}")

    connect = import_module("ladder_client").AuthenticatedClient
    with connect(web.url, web.tokens["admin"]) as client:
        pairs = models.JobRequest(
            catalogue="products",
            pairs=[models.Pair(old="SAV", new="LON")],
            rules=models.RulesInput(max_steps=5),
        )
        file = types.File(io.BytesIO(MAPPING.read_bytes()), "mapping.csv")
        form = models.SubmitJobRequest(catalogue="products", file=file)
        ids = [
            call["submit"].sync(client=client, body=pairs).id,
            call["submit_file"].sync(client=client, body=form).id,
        ]
        ended = call["list_jobs"].sync(client=client, id=ids, wait=60).items
        assert [(job.state, job.total) for job in ended] == [("succeeded", 1), ("succeeded", 9)]
        [row] = call["results"].sync(ids[0], client=client).items
        assert row.chain == ["SAV", "SAN", "SON", "LON"]

        states = [models.ListJobsStateType0Item(word) for word in ("succeeded", "failed")]
        assert len(call["list_jobs"].sync(client=client, state=states).items) == 2
        assert zipfile.is_zipfile(call["evidence"].sync(ids[0], client=client).payload)
        assert call["status"].sync("ffffffffffff", client=client).type_ == "urn:ladder:not-found"

    _, program = examples("api", "A client with a small install")
    monkeypatch.setenv("LADDER_URL", web.url)
    monkeypatch.setenv("LADDER_TOKEN", web.tokens["submitter"])
    exec(program, {})
    assert capsys.readouterr().out.endswith("succeeded\n")
