"""Ladder's messages as a page shows them: with no flag, command or library's own words.

An error names its options as `Option`s. Notes, findings, reasons and the errors of jobs are plain
text in a terminal's words, and many are stored and hashed, so they are reworded as they are shown.
"""

import re
from collections.abc import Mapping
from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError
from starlette.exceptions import HTTPException

from ladder.api import problems
from ladder.interface.methods import OPERATIONS
from ladder.interface.parameters import parameters_of
from ladder.shapes import Row
from ladder_core.errors import BadInput
from ladder_core.messages import Option

_PARAMETERS = [p for operation in OPERATIONS.values() for p in parameters_of(operation)]

# For each name that a message may give an option, the label of its field.
_LABELS = {
    **{p.name: p.name.replace("_", " ").capitalize() for p in _PARAMETERS},
    **{p.name: p.label for p in _PARAMETERS if p.about.label},
    "avoid": "Codes to avoid",
    "avoid_file": "File of codes to avoid",
    "avoid_live": "Keep off every live code",
    "lock": "Locked positions",
    "max_steps": "Most steps",
    "remaining": "Only the remaining rows",
    "require_old": "The old code must be registered",
}

_OPERATOR = "whoever runs Ladder"

# What a page says in place of a sentence that names a command. The first that fits is used.
_ADVICE = {
    "status --wait": "Wait for it to end or, if it has stopped, press Retry on its page.",
    "retry": "It can be resumed with Retry, on the job's page.",
    "replan": "Replan, on the job's page, plans its rows again.",
    "withdraw": "A plan can be withdrawn on its page.",
    "jobs": "Look for it under Jobs.",
    "bridge": "Press “Propose a bridge” on the job's page.",
    "worker": f"Ask {_OPERATOR} to start one.",
    "catalogue import": "An admin can import one under Catalogues.",
    "token list": "They are listed under People.",
    "token revoke": "To replace it, first revoke it under People.",
    "db upgrade": f"Ask {_OPERATOR} to upgrade the database.",
    "audit key": "It looks like NAME+1a2b3c4d+BASE64, and can be downloaded under Audit.",
    "audit verify": f"Have the log verified under Audit, and tell {_OPERATOR} what that finds.",
}

_RAISE_A_LIMIT = re.compile(r"\b[Rr]aise(?= LADDER_)")

# Where a message quotes a library: a file's reader, the database's driver, or any in a worker,
# which stores an error that it did not expect as the name of its class and its own text.
_READERS_FAULT = re.compile(r"(?<=damaged and cannot be read) \(.*\)(?=\. Get the original)")
_DATABASE_FAULT = re.compile(r"The database at \S+ cannot be used: .*?(?= Once that is mended|$)")
_UNEXPECTED = re.compile(
    r"(^|(?<=The last time: ))(?:[A-Z]\w*(?:Error|Exception)|(?:[A-Z][a-z]+){2,}): .*?"
    r"(?= Once that is mended|$)"
)

_QUOTED = r"""(?<!\w)(?:'[^']*'|"[^"]*")(?!\w)"""  # a user's own text, which stays as it is
_FLAG = re.compile(rf"{_QUOTED}|(?<![^\s(`])`?--([a-z][a-z-]*)(?: (\d+(?:,\d+)*)\b)?(?!\.?\w)`?")
_COMMAND = re.compile(r"(?:`|: |[Rr]un )ladder ([a-z].*)")
_SENTENCE = re.compile(rf"(?=\S)(?:{_QUOTED}|.)+?(?:(?<=\.)(?= [A-Z])|$)", re.DOTALL)
# A person's reason follows the time at which they gave it, and may hold quotation marks itself.
# A note on a file of codes to avoid starts with the file's name, and never names a flag.
_LEFT_AS_IT_IS = re.compile(r"((?<=UTC: )“.*”|^Codes to avoid, from .*)", re.DOTALL)

# The fields of replies, and the values of templates, that hold Ladder's own messages.
_MESSAGES = {"notes", "rule_notes", "warnings", "problems", "message", "error", "fault", "cause"}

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


def as_label(option: Option) -> str:
    """An option as a form shows it."""
    name = option.name.partition(".")[0]
    label = _LABELS.get(name) or name.replace("_", " ").capitalize()
    value = ("yes" if option.value else "no") if isinstance(option.value, bool) else option.value
    return f"“{label}”" if value is None else f"“{label}: {value}”"


def reworded(message: str) -> str:
    """One of Ladder's messages, with fields in place of flags and pages in place of commands.

    >>> reworded("No worker is alive. Start one with: ladder worker")
    'No worker is alive. Ask whoever runs Ladder to start one.'
    >>> reworded("It is read as '--width'. If zeros were lost, --width 5 restores them.")
    "It is read as '--width'. If zeros were lost, “Width: 5” restores them."
    """
    parts = _LEFT_AS_IT_IS.split(message)
    parts[::2] = map(_in_a_pages_words, parts[::2])
    return "".join(parts)


def _in_a_pages_words(message: str) -> str:
    message = _UNEXPECTED.sub(f"A worker met an unexpected error. Tell {_OPERATOR}.", message)
    message = _DATABASE_FAULT.sub("The database could not be used.", message)
    message = _READERS_FAULT.sub("", message)
    message = _RAISE_A_LIMIT.sub(_ask_to_raise, message)
    message = _SENTENCE.sub(lambda sentence: _without_command(sentence[0]), message)
    return _FLAG.sub(_as_field, message)


def _ask_to_raise(found: re.Match[str]) -> str:
    return f"{'Ask' if found[0].istitle() else 'ask'} {_OPERATOR} to raise"


def _without_command(sentence: str) -> str:
    found = _COMMAND.search(re.sub(_QUOTED, "", sentence))
    fitting = (advice for name, advice in _ADVICE.items() if found and found[1].startswith(name))
    return next(fitting, sentence)


def _as_field(found: re.Match[str]) -> str:
    name = (found[1] or "").replace("-", "_")
    if name not in _LABELS:
        return found[0]
    return as_label(Option(name, True if name == "header" else found[2]))


def for_a_page(value: Any, is_message: bool = False) -> Any:
    """A copy of what a template is given, with Ladder's messages reworded. Users' text is not."""
    if isinstance(value, str):
        return reworded(value) if is_message else value
    if isinstance(value, BaseModel):
        names = {*_MESSAGES, "reason"} if isinstance(value, Row) else _MESSAGES
        return value.model_copy(update={n: for_a_page(v, n in names) for n, v in value})
    if type(value) is dict:
        return {name: for_a_page(one, name in _MESSAGES) for name, one in value.items()}
    if type(value) in (list, tuple):
        return type(value)(for_a_page(one, is_message) for one in value)
    return value


def problem_for_a_page(error: Exception) -> problems.Problem:
    if isinstance(error, RequestValidationError):
        error = refusal_of(error)
    elif isinstance(error, HTTPException) and error.status_code in _OF_STATUS:
        error = HTTPException(error.status_code, _OF_STATUS[error.status_code])
    problem = problems.problem_of(error, as_label)
    return problem.model_copy(update={"detail": reworded(problem.detail)})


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
