"""The rules for LADDER_… variables, which the client and the service share.

Any value may be a secret that was put in the wrong place, so no message shows one.
"""

import codecs
from collections.abc import Callable, Collection, Mapping
from difflib import SequenceMatcher

from ladder_core.errors import Misconfigured

PREFIX = "LADDER_"
FILE = "_FILE"
# The command line reads these itself. All others are the fields of `worker.settings.Settings`.
OF_COMMANDS = ("LADDER_URL", "LADDER_TOKEN", "LADDER_DEBUG")
_NEARLY = 0.65  # DB_URL is nearly DATABASE_URL, and HOST is not nearly HOME


def value_of(name: str, environment: Mapping[str, str], read: Callable[[str], bytes]) -> str:
    """A variable's value, or the text of the file that NAME_FILE names. Empty means not set."""
    value, path = environment.get(name, ""), environment.get(name + FILE)
    if not path:
        return value
    if value:
        raise Misconfigured(f"{name} and {name}{FILE} are both set. Keep only one of them.")
    try:
        value = _text(read(path)).strip()
    except OSError as error:
        fault = f"cannot be read ({error.strerror})"
    except UnicodeError:
        fault = "is not text in UTF-8"
    else:
        if value:
            return value
        fault = "is empty"
    raise Misconfigured(
        f"The file that {name}{FILE} names {fault}. It must hold the value of {name}."
    )


def _text(content: bytes) -> str:
    is_from_powershell = content.startswith(codecs.BOM_UTF16_LE)
    text = content.decode("utf-16" if is_from_powershell else "utf-8-sig")
    if "\0" in text:
        raise UnicodeError
    return text


def unknown(environment: Mapping[str, str], known: Collection[str]) -> list[str]:
    """The LADDER_… variables that are set, and that are none of those known, in either form."""
    # For a Service such as `ladder` or `ladder-db`, Kubernetes sets variables in every pod.
    services = [n.removesuffix("_SERVICE_HOST") for n in environment if n.endswith("_SERVICE_HOST")]
    links = tuple(f"{service}_{part}" for service in services for part in ("SERVICE_", "PORT"))
    return sorted(
        name
        for name, value in environment.items()
        if value and name.upper().startswith(PREFIX) and not name.startswith(links)
        if name.removesuffix(FILE) not in known
    )


def nearest(name: str, known: Collection[str]) -> str | None:
    """The known variable that an unknown one was probably meant to be.

    >>> nearest("LADDER_TOKN_FILE", OF_COMMANDS)
    'LADDER_TOKEN_FILE'
    """
    # The prefix and the suffix are left out, as they would make all names look alike.
    suffix = FILE if name.upper().endswith(FILE) else ""
    word = name.upper().removeprefix(PREFIX).removesuffix(suffix)
    forms = ("",) if suffix else ("", FILE)
    words = [one.removeprefix(PREFIX) + form for one in known for form in forms]
    likeness, _, best = max(
        (SequenceMatcher(a=one, b=word).ratio(), len(one), one) for one in words
    )
    if SequenceMatcher(a=FILE, b=word[-len(FILE) :]).ratio() < _NEARLY:
        best = best.removesuffix(FILE)  # which only made the name as long as the unknown one
    return PREFIX + best + suffix if likeness >= _NEARLY else None
