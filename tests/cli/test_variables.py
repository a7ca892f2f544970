"""Settings that come from files, and variables that are misspelt."""

import pytest

from ladder import Client
from ladder import local as in_process
from ladder_core.errors import Misconfigured
from tests.support.site import Site
from worker.settings import Settings, load_settings, unknown_variables

SECRET = "postgresql://ladder:hunter2-secret@db/ladder"


@pytest.fixture
def in_file(tmp_path, monkeypatch):
    def in_file(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        monkeypatch.setenv(f"{name}_FILE", str(tmp_path / name))

    return in_file


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["", "\n", "\r\n", " \n\n"])
def test_a_file_is_read_as_any_editor_saves_it(in_file, monkeypatch, encoding, ending):
    monkeypatch.setenv("LADDER_DATABASE_URL", "")  # as Compose passes one on that is not set
    in_file("LADDER_DATABASE_URL", (SECRET + ending).encode(encoding))
    in_file("LADDER_APPROVALS", f"2{ending}".encode(encoding))
    loaded = load_settings()
    assert (loaded.database_url, loaded.approvals, unknown_variables()) == (SECRET, 2, {})


@pytest.mark.parametrize("field", Settings.model_fields)
def test_every_setting_looks_for_its_file(in_file, field):
    in_file(f"LADDER_{field.upper()}", "\n")
    with pytest.raises(Misconfigured, match=f"LADDER_{field.upper()}_FILE names is empty"):
        load_settings()


def test_a_setting_in_json_is_parsed_from_its_file(in_file, monkeypatch):
    monkeypatch.setenv("LADDER_OIDC_ISSUER", "https://provider.example")
    monkeypatch.setenv("LADDER_OIDC_CLIENT_ID", "ladder")
    in_file("LADDER_OIDC_CLIENT_SECRET", "hunter2\n")
    in_file("LADDER_OIDC_ROLES", '{\r\n  "Board": ["reviewer"]\r\n}\r\n')
    assert load_settings().oidc_roles == {"Board": ["reviewer"]}
    in_file("LADDER_OIDC_ROLES", "{Board}")
    with pytest.raises(Misconfigured, match=r"^LADDER_OIDC_ROLES_FILE: .*JSON"):
        load_settings()


@pytest.mark.parametrize("name", ["LADDER_DATABASE_URL", "LADDER_URL"])
@pytest.mark.parametrize(
    ("fault", "says"),
    [
        ("both", "are both set"),
        ("value for a path", "No such file"),
        ("folder", "cannot be read"),
        (b"\xef\xbb\xbf\r\n", "is empty"),
        (b"\xe9", "not text"),
        (b"a\0b\0", "not text"),
    ],
)
def test_a_file_that_cannot_be_used_never_falls_back_to_sqlite(direct, tmp_path, name, fault, says):
    file, home = tmp_path / "secret", tmp_path / "untouched"
    file.write_bytes(fault if isinstance(fault, bytes) else SECRET.encode())
    path = {"value for a path": SECRET, "folder": tmp_path}.get(fault, file)
    given = {f"{name}_FILE": str(path), name: SECRET if fault == "both" else ""}
    [line] = direct("jobs", exits=2, LADDER_HOME=str(home), **given).stderr.splitlines()
    assert f"{name}_FILE" in line
    assert says in line
    assert "hunter2" not in line
    assert not home.exists()


@pytest.mark.parametrize(
    ("name", "content"),
    [("LADDER_APPROVALS", "hunter2"), ("LADDER_SIGNING_KEY", "-----BEGIN KEY-----\nhunter2\n")],
)
def test_a_bad_value_is_blamed_on_its_file_and_is_not_shown(in_file, name, content):
    in_file(name, content)
    with pytest.raises(Misconfigured, match=f"^{name}_FILE: ") as raised:
        load_settings()
    assert "hunter2" not in str(raised.value)


def test_a_setting_that_is_given_needs_no_file(in_file):
    in_file("LADDER_DATABASE_URL", "")
    assert load_settings(database_url=None).database_url is None


def test_the_client_and_the_commands_take_the_server_from_files(local, direct, in_file, tmp_path):
    with local.serving() as url:
        in_file("LADDER_URL", f"{url}\n")
        in_file("LADDER_TOKEN", local.token("grace", "admin") + "\r\n")
        with Client() as client:
            assert [token.name for token in client.tokens()] == ["grace"]
        done = direct("token", "list", LADDER_HOME=str(tmp_path / "elsewhere"))
        assert "grace" in done.stdout
        assert "Warning" not in done.stderr


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("LADDER_DATABSE_URL", "LADDER_DATABASE_URL"),
        ("LADDER_DATABASE_URL_FIEL", "LADDER_DATABASE_URL_FILE"),
        ("LADDER_APPROVAL", "LADDER_APPROVALS"),
        ("LADDER_APPROVALS_REQUIRED", "LADDER_APPROVALS"),
        ("LADDER_TOKN", "LADDER_TOKEN"),
        ("ladder_url", "LADDER_URL"),
        ("LADDER_DB_URL", "LADDER_DATABASE_URL"),
        ("LADDER_TOKN_FILE", "LADDER_TOKEN_FILE"),
    ],
)
def test_a_misspelt_variable_stops_the_command_before_it_writes(direct, tmp_path, name, meant):
    home = tmp_path / "untouched"
    done = direct("token", "list", exits=2, LADDER_HOME=str(home), **{name: SECRET})
    assert done.stderr == (
        f"Error: {name} is not a setting. Did you mean {meant}? Rename it, or unset it.\n"
    )
    assert not home.exists()


@pytest.mark.parametrize(
    ("name", "url", "meant"),
    [
        ("LADDER_DB", "postgresql+psycopg://db/ladder", "LADDER_DATABASE_URL"),
        ("LADDER_POSTGRES_URL", "postgres://db/ladder", "LADDER_DATABASE_URL"),
        ("LADDER_REDIS_URL", "rediss://queue/0", "LADDER_BROKER_URL"),
    ],
)
def test_a_url_under_another_name_is_not_passed_over(monkeypatch, name, url, meant):
    monkeypatch.delenv(meant, raising=False)
    monkeypatch.setenv(name, url)
    with pytest.raises(Misconfigured, match=f"{name} is not a setting. Did you mean {meant}"):
        load_settings()
    monkeypatch.setenv(meant, url)
    assert load_settings() and list(unknown_variables()) == [name]


def test_a_misspelt_variable_stops_a_server_a_worker_and_the_library(direct, monkeypatch, tmp_path):
    monkeypatch.setenv("LADDER_APPROVAL", "2")
    for command in ("serve", "worker"):
        assert "Did you mean LADDER_APPROVALS?" in direct(command, exits=2).stderr
    for start in (load_settings, lambda: in_process(tmp_path)):
        with pytest.raises(Misconfigured, match="Did you mean LADDER_APPROVALS"):
            start()


@pytest.mark.parametrize("name", ["PORT", "HOST", "VERSION", "IMAGE", "LOG_FILE", "ENV_FILE"])
def test_a_variable_that_is_like_no_setting_gets_one_warning_without_its_value(direct, name):
    done = direct("token", "list", "--json", **{f"LADDER_{name}": "hunter2-secret"})
    assert done.stderr == f"Warning: LADDER_{name} is not a setting, so it is ignored.\n"


def test_what_kubernetes_sets_and_what_is_read_in_lower_case_get_no_warning(monkeypatch):
    for service in ("LADDER", "LADDER_DB"):
        for part in ("SERVICE_HOST", "SERVICE_PORT_HTTP", "PORT", "PORT_8000_TCP_ADDR"):
            monkeypatch.setenv(f"{service}_{part}", "1")
    monkeypatch.setenv("ladder_approvals", "3")
    assert (unknown_variables(), load_settings().approvals) == ({}, 3)


def test_a_server_and_a_worker_warn_once_in_json(tmp_path, redis):
    with Site(tmp_path, broker_url=redis.url) as site:
        for process in site.server(colour="hunter2")[0], site.worker(colour="hunter2"):
            [event] = process.events("setting.unknown")
            assert event["variable"] == "LADDER_COLOUR"
            assert process.output.count("is not a setting") == 1
            assert "hunter2" not in process.output
