"""The `ladder` command: it prepares the process, and then runs the command line.

It is outside the package, because this must come before the package's imports, and a program that
imports Ladder as a library must be left as it was.
"""

import gc
import os


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # no kernel uses it, and idle threads spin
    # Pydantic would read the metadata of every installed package, in search of plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    gc.disable()  # all that the imports make stays alive, so collecting would only cost time
    from ladder import cli  # noqa: PLC0415

    gc.freeze()
    gc.set_threshold(200_000)  # a short command is then never collected at all
    gc.enable()
    try:
        cli.main()
    finally:
        gc.freeze()  # nor as it exits


if __name__ == "__main__":
    main()
