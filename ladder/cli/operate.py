"""Commands for operators: workers, the server, the schema, tokens and sessions."""

import os
import socket
from contextlib import suppress

import click

from ladder.cli import options
from ladder.cli.backend import backend, local_runtime
from ladder.cli.output import note, notes, say, say_json, say_json_lines, table
from ladder.cli.requests import RequestCommand
from ladder.environment import variable
from ladder.interface.access import CreateToken, RotateToken
from ladder.service.audit import signer
from ladder.service.caller import direct_actor
from ladder_core.errors import BadInput
from ladder_core.phrases import plural, when
from models import access, fleet, schema
from worker.runtime import refuse_a_worker_on_windows


@click.command()
@click.option(
    "--concurrency",
    type=click.IntRange(1),
    metavar="N",
    help="Run N processes, and not one a core.",
)
@click.option("--check", is_flag=True, help="Only ask whether one is alive on this machine.")
def worker(concurrency: int | None, check: bool) -> None:
    """Solve jobs from the queue until stopped.

    When its main process gets SIGTERM, the worker finishes its running chunks first.

    \b
    Example:
      LADDER_BROKER_URL=redis://localhost:6379/0 ladder worker --concurrency 4
    """
    refuse_a_worker_on_windows()
    with local_runtime() as runtime:
        if check:
            with runtime.database.read() as connection:
                alive = socket.gethostname() in {w.host for w in fleet.live_workers(connection)}
            say(f"{'A' if alive else 'No'} worker is alive on this machine.")
            raise click.exceptions.Exit(0 if alive else 1)
        if runtime.settings.broker_url is None:
            raise BadInput(
                "A worker needs a queue: set LADDER_BROKER_URL to a Redis URL. "
                "Without one, jobs run in the command that submits them."
            )
    from worker.celery import app  # noqa: PLC0415 (Celery)

    arguments = ["--quiet", "worker", f"--hostname=ladder-{os.getpid()}@%h"]
    arguments += ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    app.worker_main([*arguments, *([f"--concurrency={concurrency}"] if concurrency else [])])


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="Listen on this address.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="Listen on this port.",
)
def serve(host: str, port: int) -> None:
    """Serve the HTTP API and the console. If no queue is set, this runs the jobs too.

    \b
    Example:
      ladder token create ada --role admin
      ladder serve --port 8000
    """
    import uvicorn  # noqa: PLC0415 (FastAPI)

    from ladder.server import create_app  # noqa: PLC0415 (FastAPI)
    from worker.logs import log_as_json, log_unknown_variables  # noqa: PLC0415 (FastAPI)

    with local_runtime() as runtime, _listening(host, port) as listener:
        signer.refuse_revived_access(runtime)
        address = f"[{host}]" if ":" in host else host
        note(f"Ladder is at http://{address}:{listener.getsockname()[1]}")
        with runtime.database.read() as connection:
            if not runtime.settings.oidc_issuer and not access.every_token(connection):
                note("Signing in needs a token. To get one: ladder token create NAME --role admin")
        log_as_json(runtime.settings)
        log_unknown_variables()
        signer.warn_if_key_is_missing(runtime)
        config = uvicorn.Config(
            create_app(runtime), log_config=None, server_header=False, timeout_graceful_shutdown=5
        )
        with suppress(KeyboardInterrupt):  # raised again once the server has shut down
            uvicorn.Server(config).run([listener])


def _listening(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "unknown host"
        raise BadInput(
            f"Nothing can be served at {host}:{port}: {cause}. Choose another --host or --port."
        ) from None


@click.group()
def db() -> None:
    """Look after the database."""


@db.command()
def upgrade() -> None:
    """Create the tables, or bring them up to date. It is safe to repeat."""
    with local_runtime(check_schema=False) as runtime:
        before = schema.upgrade(runtime.database)
    verb = "was already at" if before == schema.REVISION else "is now at"
    say(f"The database at {runtime.database} {verb} schema {schema.REVISION}.")


@db.command("revoke-access")
def revoke_access() -> None:
    """Revoke every token and end every session.

    Run it after a restore, as the backup may have revived some. A server whose last checkpoint
    shows a restore does not start until then.
    """
    if variable("LADDER_URL"):
        raise BadInput(
            "LADDER_URL names a server, but this command works only on a database. Run it with "
            "the server's own settings and LADDER_HOME, and without LADDER_URL."
        )
    with local_runtime() as runtime:
        revoked, sessions = signer.revoke_access(runtime, direct_actor(runtime.settings))
    rows = ((one.name, ", ".join(one.roles)) for one in revoked if not one.rotated_at)
    table(("revoked", "roles"), rows, "There was no token to revoke.")
    say(f"No token works now, and {plural(sessions, 'session')} ended.")
    note("Make new tokens only for those who should have access today.")


@click.group()
def token() -> None:
    """Give and revoke access to the API and the console.

    \b
    Examples:
      ladder token create ada --role reviewer --expires 90d
      ladder token create eve --role reviewer --role auditor
      ladder token rotate ada --overlap 1h
      ladder token revoke ada
    """


@token.command(cls=RequestCommand)
@options.as_json
def create(request: CreateToken, as_json: bool) -> None:
    """Make a token. The audit log shows its holder as NAME."""
    with backend() as service:
        made = service.perform(request)
    note(f"This is {made.name}'s token. Keep it now: it cannot be shown again.")
    notes(made.notes)
    if as_json:
        say_json(made)
    else:
        say(made.token)


@token.command(cls=RequestCommand)
@options.as_json
def rotate(request: RotateToken, as_json: bool) -> None:
    """Replace NAME's token by a new one with the same roles."""
    with backend() as service:
        made = service.perform(request)
    old = f"stops within {request.overlap}" if request.overlap else "has stopped"
    note(f"This is {made.name}'s new token. Keep it now: it cannot be shown again.")
    note(f"The old one {old}.")
    notes(made.notes)
    if as_json:
        say_json(made)
    else:
        say(made.token)


@token.command("list")
@options.as_json
def list_(as_json: bool) -> None:
    """List the tokens, without their secrets."""
    with backend() as service:
        tokens = service.tokens()
        if as_json:
            say_json_lines(tokens)
            return
        rows = (
            (
                *(t.name, ", ".join(t.roles), t.state),
                *map(when, (t.created_at, t.expires_at, t.revoked_at, t.last_used_at)),
                ", ".join(t.counts_as),
            )
            for t in tokens
        )
        header = "name", "roles", "state", "created", "expires", "revoked", "last used", "counts as"
        table(header, rows, "There are no tokens yet.")


@token.command()
@click.argument("name")
@options.as_json
def revoke(name: str, as_json: bool) -> None:
    """Stop a token at once, and any older one that a rotation left working."""
    with backend() as service:
        revoked = service.revoke_token(name)
    if as_json:
        say_json(revoked)
    else:
        say(f"{revoked.name}'s token is revoked.")


@click.group()
def session() -> None:
    """See who is signed in to the console, and sign them out.

    \b
    Examples:
      ladder session list
      ladder session end ada
    """


@session.command("list")
@options.as_json
def list_sessions(as_json: bool) -> None:
    """List the sessions that are open."""
    with backend() as service:
        sessions = service.sessions()
        if as_json:
            say_json_lines(sessions)
            return
        rows = (
            (one.name, one.identity.in_words if one.identity else "token", when(one.expires_at))
            for one in sessions
        )
        table(("name", "signed in", "ends"), rows, "Nobody is signed in.")


@session.command()
@click.argument("name")
@options.as_json
def end(name: str, as_json: bool) -> None:
    """Sign NAME out of the console, in every browser."""
    with backend() as service:
        ended = service.end_sessions(name)
    notes(ended.notes)
    if as_json:
        say_json(ended)
    else:
        say(f"{ended.name} is signed out: {plural(ended.sessions, 'session')} ended.")


COMMANDS = (worker, serve, db, token, session)
