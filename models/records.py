"""The records that digests are taken of, and their exact bytes (see docs/audit.md).

These bytes are a released format: a change here needs a new `FORMAT` and a reader for the old one.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, Self

import rfc8785

FORMAT = 1
# Reviewers have signed plans' digests, so a later format of entries must leave them as they are.
_PLAN_FORMAT = 1

Json = dict[str, Any]


class Outcome(StrEnum):
    """What became of a row. The first that applies wins."""

    INVALID = "invalid"
    LENGTH_MISMATCH = "length_mismatch"
    UNKNOWN_NEW = "unknown_new"
    UNKNOWN_OLD = "unknown_old"
    NO_CHAIN = "no_chain"
    BLOCKED = "blocked"
    FOUND = "found"


@dataclass(frozen=True)
class Rules:
    avoid: frozenset[str] = frozenset()
    lock: frozenset[int] = frozenset()  # positions, from 1
    max_steps: int | None = None
    require_old: bool = False

    def to_json(self) -> Json:
        return {
            "avoid": sorted(self.avoid),
            "lock": sorted(self.lock),
            "max_steps": self.max_steps,
            "require_old": self.require_old,
        }

    @classmethod
    def from_json(cls, data: Json) -> Self:
        avoid, lock = frozenset(data["avoid"]), frozenset(data["lock"])
        return cls(avoid, lock, data["max_steps"], data["require_old"])

    def broken_locks(self, old: str, new: str) -> list[int]:
        """The locked positions at which two codes of one length differ."""
        return sorted(p for p in self.lock if p <= len(old) and old[p - 1] != new[p - 1])


class Pair(NamedTuple):
    """One row of a job's input."""

    row: int
    old: str
    new: str
    problem: str | None = None
    cells: list[str] | None = None


class Result(NamedTuple):
    row: int
    old: str
    new: str
    outcome: str
    reason: str
    chain: Sequence[str]
    old_registered: bool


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


# The two functions below write RFC 8785 by hand, keys in order: they run once for every row, and
# the library takes ten times as long. A test holds them against it.
_quoted = json.encoder.encode_basestring


def _list(texts: Iterable[str]) -> str:
    return f"[{','.join(map(_quoted, texts))}]"


def pair_lines(pairs: Iterable[Pair]) -> str:
    return "".join(
        f'{{"cells":{"null" if cells is None else _list(cells)},"new":{_quoted(new)},'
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
    return [Pair(**fields) for fields in json.loads("[" + text[:-1].replace("\n", ",") + "]")]


def plan_digest(digests: Mapping[str, str], results: str) -> str:
    """What a reviewer signs: the results, and all that they were computed from."""
    bound = {name: digests[name] for name in ("catalogue_digest", "input_digest", "rules_digest")}
    return digest(canonical({"format": _PLAN_FORMAT, **bound, "results_digest": results}))
