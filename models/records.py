"""The records that digests are taken of, and their exact bytes (see docs/audit.md).

These bytes are a released format: a change here needs a new `FORMAT` and a reader for the old one.
"""

import hashlib
import json
from collections.abc import Iterable, Sequence
from typing import Any

import rfc8785

from ladder_core.plans import Outcome as Outcome
from ladder_core.plans import Pair, Result, Typed
from ladder_core.plans import Rules as Rules
from models.audit.details import PlanInputs

FORMAT = 1
# Reviewers have signed plans' digests, so a later format of entries must leave them as they are.
_PLAN_FORMAT = 1

Json = dict[str, Any]


def too_new(format: int) -> str:
    """Why an entry cannot be read, in words that follow its name."""
    return (
        f"is of format {format}, and this Ladder reads formats up to {FORMAT}. Use a newer Ladder"
    )


def canonical(data: Any) -> str:
    """RFC 8785 canonical JSON."""
    return rfc8785.dumps(data).decode()


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def digest_all(texts: Iterable[str]) -> str:
    """The digest of the texts joined, without joining them."""
    state = hashlib.sha256()
    for text in texts:
        state.update(text.encode())
    return state.hexdigest()


def code_lines(codes: Sequence[str]) -> str:
    return "\n".join(codes) + "\n" if codes else ""


def parse_codes(text: str) -> list[str]:
    return text.split("\n")[:-1]


# The functions below write RFC 8785 by hand, keys in order: they run once for every row, and
# the library takes ten times as long. A test holds them against it.
_quoted = json.encoder.encode_basestring


def _list(texts: Iterable[str]) -> str:
    return f"[{','.join(map(_quoted, texts))}]"


_only_text = frozenset([str]).issuperset


def _cells(cells: list[str]) -> str:
    if _only_text(map(type, cells)):
        return _list(cells)
    written = [
        f'{{"format":{_quoted(cell.number_format)},"text":{_quoted(cell)},"type":"{cell.type}",'
        f'"value":{_quoted(cell.value)}}}'
        if isinstance(cell, Typed)
        else _quoted(cell)
        for cell in cells
    ]
    return f"[{','.join(written)}]"


def pair_lines(pairs: Iterable[Pair]) -> str:
    return "".join(
        f'{{"cells":{"null" if cells is None else _cells(cells)},"new":{_quoted(new)},'
        f'"old":{_quoted(old)},"problem":{"null" if problem is None else _quoted(problem)},'
        f'"row":{row}}}\n'
        for row, old, new, problem, cells in pairs
    )


def result_lines(results: Iterable[Result]) -> str:
    return "".join(
        f'{{"chain":{_list(chain)},"new":{_quoted(new)},"old":{_quoted(old)},'
        f'"old_registered":{"true" if registered else "false"},"outcome":"{outcome}",'
        f'"reason":{_quoted(reason)},"row":{row}}}\n'
        for row, old, new, outcome, reason, chain, registered in results
    )


def parse_pairs(text: str) -> list[Pair]:
    pairs = [Pair(**fields) for fields in json.loads("[" + text[:-1].replace("\n", ",") + "]")]
    if '{"format":' in text:
        for cells in (pair.cells for pair in pairs if pair.cells):
            cells[:] = [Typed(**cell) if isinstance(cell, dict) else cell for cell in cells]
    return pairs


def plan_digest(digests: PlanInputs, results: str) -> str:
    """What a reviewer signs: the results, and all that they were computed from."""
    bound = {name: value for name, value in digests.items() if name in PlanInputs.__annotations__}
    return digest(canonical({"format": _PLAN_FORMAT, **bound, "results_digest": results}))
