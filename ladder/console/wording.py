"""Ladder's messages as a page shows them: with fields in place of flags, and no command."""

from collections.abc import Iterable, Mapping
from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from ladder.api import problems
from ladder.interface.methods import OPERATIONS
from ladder.interface.parameters import parameters_of
from ladder_core.errors import BadInput, LadderError, Unreachable
from ladder_core.messages import Hint, Note, Option, spelled

_PARAMETERS = [p for operation in OPERATIONS.values() for p in parameters_of(operation)]

# For each name that a message may give an option, the label of its field.
_LABELS = {
    **{p.name: p.name.replace("_", " ").capitalize() for p in _PARAMETERS},
    **{p.name: p.label for p in _PARAMETERS if p.about.label},
    "avoid": "Codes to avoid",
    "avoid_file": "File of codes to avoid",
    "avoid_live": "Keep off every live code",
    "lock": "Locked positions",
    "max_steps": "Most steps in a chain",
    "remaining": "Only the remaining rows",
    "require_old": "The old code must be registered",
}

_OF_STATUS = {
    400: "The form did not arrive whole, or a field of it is too long. Send it again, and give a "
    "long list as a file.",
    404: "There is no page at this address.",
    405: "This address cannot be opened in that way. Go back, and use the page's own button.",
}

# By the type of pydantic's fault. The braces take that fault's context.
_FAULTS = {
    "missing": "is needed.",
    "int_parsing": "takes a whole number.",
    "int_from_float": "takes a whole number.",
    "greater_than_equal": "takes no number below {ge:,}.",
    "less_than_equal": "takes no number above {le:,}.",
    "string_too_long": "takes at most {max_length:,} characters.",
    "literal_error": "takes {expected}.",
}
_OTHER_FAULT = "has a value that cannot be used. Check it, and try again."


def action_in_words(action: str) -> str:
    """An action of the audit log, such as `job.submitted`, as a page shows it."""
    return action.replace("key.", "signing key ").replace(".", " ").capitalize()


def as_label(option: Option) -> str:
    """An option as a form shows it."""
    name = option.name.partition(".")[0]
    label = _LABELS.get(name) or name.replace("_", " ").capitalize()
    value = ("yes" if option.value else "no") if isinstance(option.value, bool) else option.value
    return f"“{label}”" if value is None else f"“{label}: {value}”"


def in_a_pages_words(parts: Iterable[object]) -> str:
    """A message with the labels of its options, and with a page's own form of each hint."""
    return spelled((part.on_a_page if isinstance(part, Hint) else part for part in parts), as_label)


def as_shown(value: object) -> object:
    """Whatever a template prints: a note in a page's words, and anything else as it is."""
    return in_a_pages_words(value.parts) if isinstance(value, Note) else value


def problem_for_a_page(error: Exception) -> problems.Problem:
    if isinstance(error, RequestValidationError):
        error = refusal_of(error)
    elif isinstance(error, HTTPException) and error.status_code in _OF_STATUS:
        error = HTTPException(error.status_code, _OF_STATUS[error.status_code])
    problem = problems.problem_of(error)
    if isinstance(error, LadderError) and not isinstance(error, Unreachable):
        problem.detail = in_a_pages_words(error.args)
    return problem


def refusal_of(error: RequestValidationError | ValidationError) -> BadInput:
    """What is wrong with each field that could not be read."""
    faults: dict[str, str] = {}
    for fault in error.errors():
        path = fault["loc"][1:] if isinstance(error, RequestValidationError) else fault["loc"]
        faults.setdefault(str(path[0]) if path else "form", _in_words(fault))
    if "file" in faults:  # each form has its own label for it
        return BadInput("No file came with the form. Choose one, and send it again.")
    parts = [part for name, words in faults.items() for part in (" ", Option(name), f" {words}")]
    return BadInput(*parts[1:])


def _in_words(fault: Mapping[str, Any]) -> str:
    return _FAULTS.get(fault["type"], _OTHER_FAULT).format(**fault.get("ctx", {}))
