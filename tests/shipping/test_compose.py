"""No Docker engine is needed: the file is validated, and its commands are run as processes."""

import json
import re
import shutil
import subprocess
import sys

import httpx2
import pytest

from ladder import Client
from tests.support.data import PRODUCTS, ROOT, without
from tests.support.manual import examples
from tests.support.servers import PASSWORD, free_port, program, until
from tests.support.site import LADDER, Process, clean_environment
from worker.settings import Settings

SECRETS = {"POSTGRES_PASSWORD": PASSWORD, "REDIS_PASSWORD": PASSWORD}


def compose_config(folder=ROOT, **variables):
    for tool in (["docker", "compose"], ["docker-compose"]):
        if (
            shutil.which(tool[0])
            and not subprocess.run([*tool, "version"], capture_output=True).returncode
        ):
            command = [*tool, "--env-file", "/dev/null", "config", "--format", "json"]
            environment = {k: v for k, v in clean_environment().items() if k not in SECRETS}
            return subprocess.run(
                command, cwd=folder, env=environment | variables, capture_output=True
            )
    return without("Docker Compose is not installed")


@pytest.fixture(scope="module")
def services():
    return json.loads(compose_config(**SECRETS).stdout)["services"]


def test_it_has_no_secret_of_its_own_and_publishes_only_on_loopback(services):
    assert b"_PASSWORD" in compose_config().stderr
    assert [port["host_ip"] for s in services.values() for port in s.get("ports", [])] == [
        "127.0.0.1"
    ]
    assert {name for name, service in services.items() if "healthcheck" not in service} == {
        "migrate"
    }
    assert "\nUSER ladder\n" in (ROOT / "Dockerfile").read_text()


def test_every_setting_reaches_the_containers_in_either_form():
    fixed = {"home", "database_url", "broker_url", "actor"}
    names = [f"LADDER_{name.upper()}" for name in Settings.model_fields.keys() - fixed]
    names += [f"{name}_FILE" for name in (*names, "LADDER_DATABASE_URL", "LADDER_BROKER_URL")]
    given = dict.fromkeys([*names, "SSL_CERT_FILE", "HTTPS_PROXY", "NO_PROXY"], "2")
    services = json.loads(compose_config(**SECRETS, **given).stdout)["services"]
    for service in (services["api"], services["worker"], services["migrate"]):
        assert given.items() <= service["environment"].items()
        mounts = {
            one["target"]: (one["source"], one.get("read_only")) for one in service["volumes"]
        }
        assert mounts["/run/secrets"] == (str(ROOT / "secrets"), True)


def test_a_misspelt_setting_reaches_the_containers_and_the_hosts_own_do_not(tmp_path):
    shutil.copy(ROOT / "docker-compose.yml", tmp_path)
    lines = "LADDER_APPROVAL=2", "LADDER_HOME=/home/ada", "LADDER_URL=http://host", "LADDER_TOKEN=t"
    (tmp_path / ".env").write_text("\n".join(lines))
    api = json.loads(compose_config(tmp_path, **SECRETS).stdout)["services"]["api"]
    names = [line.partition("=")[0] for line in lines]
    assert [api["environment"][name] for name in names] == ["2", "/var/lib/ladder", "", ""]


def test_cookies_are_secure_behind_a_proxy_on_the_host(local, monkeypatch):
    """The network is moved to loopback addresses, so that a request can come from its gateway."""
    for moved in ({}, {"NETWORK_PREFIX": "127.0.84"}):
        config = json.loads(compose_config(**SECRETS, **moved).stdout)
        gateway = config["networks"]["default"]["ipam"]["config"][0]["gateway"]
        trusted = config["services"]["api"]["environment"]["FORWARDED_ALLOW_IPS"]
        assert gateway in trusted.split(",")
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", trusted)
    with local.serving() as url:
        for source, secure in ((gateway, True), ("127.0.84.2", False)):
            with httpx2.Client(transport=httpx2.HTTPTransport(local_address=source)) as proxy:
                reply = proxy.get(f"{url}/sign-in", headers={"X-Forwarded-Proto": "https"})
            assert ("; Secure" in reply.headers["Set-Cookie"]) == secure


@pytest.mark.usefixtures("redis")  # for its check that Redis is installed
def test_its_very_commands_make_a_working_service(services, postgres, tmp_path):
    [script] = examples("operations", "Run it in containers")
    make_secrets, _, make_token = script.splitlines()
    subprocess.run(["sh", "-c", make_secrets], cwd=tmp_path, check=True)
    assert re.findall(r"(\w+)=[0-9a-f]{32}\n", (tmp_path / ".env").read_text()) == list(SECRETS)
    redis_port, api_port, running = str(free_port()), str(free_port()), []
    stand_ins = {
        "postgres:5432/ladder": postgres.new_database().split("@")[1],
        "redis:6379": f"127.0.0.1:{redis_port}",
        "0.0.0.0": "127.0.0.1",
        "8000": api_port,
    }

    def here(text):
        return next((text.replace(a, b) for a, b in stand_ins.items() if a in text), text)

    def start(name, words=None):
        programs = {"ladder": LADDER, "python": [sys.executable]}
        programs["redis-server"] = [program("redis-server")]
        programs["redis-cli"] = [program("redis-cli"), "-p", redis_port]
        programs["pg_isready"] = [program("pg_isready"), "-p", str(postgres.port)]
        first, *rest = words or ["ladder", *services[name]["command"]]
        variables = {
            key: here(value) for key, value in services[name]["environment"].items() if value
        }
        environment = {**clean_environment(), **variables, "LADDER_HOME": str(tmp_path / name)}
        log = tmp_path / f"{len(running)}.log"
        running.append(Process([*programs[first], *map(here, rest)], environment, log, tmp_path))
        return running[-1]

    def healthy(name):
        return start(name, services[name]["healthcheck"]["test"][1:]).popen.wait() == 0

    try:
        start("redis", [*services["redis"]["command"], "--bind", "127.0.0.1", "--port", redis_port])
        until(lambda: healthy("postgres") and healthy("redis"))
        assert start("migrate").popen.wait() == 0
        assert not healthy("worker")
        start("worker"), start("api")
        until(lambda: healthy("worker") and healthy("api"))
        service, *words = make_token.removeprefix("docker compose exec ").split()
        made = start(service, words)
        made.popen.wait()
        with Client(f"http://127.0.0.1:{api_port}", made.output.split()[-1]) as client:
            client.import_catalogue("products", PRODUCTS)
            assert client.plan("SAV", "LON", "products", timeout=120).steps == 3
    finally:
        for process in running:
            process.kill()
