"""The command line."""

import io
import logging
import signal
import sys
from typing import Any, NoReturn, cast

import click

from ladder.cli import (
    applying,
    audit,
    bridges,
    catalogues,
    examples,
    job_list,
    jobs,
    operate,
    replan,
    results,
    sign_off,
)
from ladder.cli.output import as_flag, note
from ladder.environment import variable
from ladder_core.errors import LadderError
from worker.settings import refuse_misspelt_variables, unknown_variables

_INTERRUPTED = 130
_LOGGING_JSON = ("serve", "worker")


class _Root(click.Group):
    """Whatever goes wrong ends as one message and an exit code, never as a traceback."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        debug = ""
        try:
            debug = variable("LADDER_DEBUG")
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit, BrokenPipeError):
            raise
        except KeyboardInterrupt:
            _fail("Interrupted.", _INTERRUPTED)
        except LadderError as error:
            _fail(error.spelled(as_flag), error.exit_code)
        except OSError as error:
            _fail(f"{error.filename or 'A file'} cannot be used: {error.strerror or error}.", 2)
        except Exception as error:
            if debug:
                raise
            _fail(f"Unexpected {type(error).__name__}: {error}. LADDER_DEBUG=1 shows where.", 2)


def _fail(message: str, exit_code: int) -> NoReturn:
    note(f"Error: {message}")
    sys.exit(exit_code)


class _Warnings(logging.Handler):
    """What a worker would log as a warning, someone at a terminal reads as a note."""

    def emit(self, record: logging.LogRecord) -> None:
        note(getattr(record, "cause", None) or record.getMessage())


@click.group(
    cls=_Root,
    commands=[
        examples.examples,
        catalogues.catalogue,
        *jobs.COMMANDS,
        replan.replan,
        *results.COMMANDS,
        *bridges.COMMANDS,
        *sign_off.COMMANDS,
        *applying.COMMANDS,
        *job_list.COMMANDS,
        audit.audit,
        *operate.COMMANDS,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="code-ladder", prog_name="ladder")
@click.pass_context
def ladder(ctx: click.Context) -> None:
    """Move accounts from old codes to new ones, one character at a time.

    A catalogue is the list of registered codes. A chain leads from an old code to a new one
    through registered codes only. A job finds a chain for each row of your file, and its results
    are a plan. The commands are listed in the order of the work.

    \b
    Examples:
      ladder plan SAV LON --catalogue examples/products.txt
      ladder submit examples/mapping.csv --catalogue products --wait
      ladder results JOB -o plan.xlsx

    A command exits with 0 when it has done its work, and with 1 when the answer is no. It exits
    with 2 for bad input or a refused action, and with 3 if the database or the server cannot be
    reached.
    """
    refuse_misspelt_variables()
    if ctx.invoked_subcommand not in _LOGGING_JSON:
        for warning in unknown_variables().values():
            note(f"Warning: {warning}")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            if not stream.isatty():  # Windows would use its old code page, which has no arrow
                stream.reconfigure(encoding="utf-8", newline="\n")
            stream.reconfigure(errors="backslashreplace")
    logging.basicConfig(handlers=[_Warnings(logging.WARNING)])
    # SIGTERM gives a running chunk back, as Ctrl-C does. Workers and servers set their own.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Where SciPy is installed, Numba would load its linear algebra, which no kernel here uses.
    sys.modules.setdefault("scipy", cast(Any, None))
    # On Windows, Click would take a code's $, %, ~ or * for a variable or a pattern.
    ladder(prog_name="ladder", windows_expand_args=False)
