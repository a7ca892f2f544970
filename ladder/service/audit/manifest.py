"""An evidence pack's signed table of contents (see docs/formats.md)."""

import re
from dataclasses import dataclass
from typing import Self

from ladder.service.audit.signed_notes import BadNote
from ladder_core.findings import TEMPORARY_CODES_FILE

PACK_FORMAT = 2

MANIFEST = "manifest.txt"
CHECKPOINT = "checkpoint.txt"
ENTRIES = "entries.jsonl"
CATALOGUE = "catalogue.txt"
IMPORT = "import.json"  # not in the packs of releases 1.0 and 1.1
RULES = "rules.json"
INPUT = "input.jsonl"
RESULTS = "results.jsonl"
REVIEWS = "reviews.json"
BRIDGE = "bridge.json"  # only if one was proposed
FINDINGS = "findings.json"  # not in the first release's packs
TEMPORARY = TEMPORARY_CODES_FILE  # only if the plan has any
SUMMARY = "summary.html"

# Its second line is no number, so a manifest can never pass for a checkpoint, nor the reverse.
_HEAD = re.compile(r"ladder evidence pack ([0-9]{1,9})\njob ([0-9a-f]+)\n")
_MEMBER = re.compile(r"([0-9a-f]{64}) ([0-9]{1,18}) (\S+)")


@dataclass(frozen=True)
class Manifest:
    job: str
    members: dict[str, tuple[str, int]]  # name: digest, bytes
    format: int = PACK_FORMAT

    @classmethod
    def parse(cls, text: str) -> Self:
        head = _HEAD.match(text)
        if head and int(head[1]) > PACK_FORMAT:
            raise BadNote(
                f"is of format {head[1]}, and this Ladder reads formats up to {PACK_FORMAT}. "
                "Check the pack with a newer Ladder"
            )
        lines = [_MEMBER.fullmatch(line) for line in text.split("\n")[2:-1]]
        if not (head and all(lines)):
            raise BadNote("is not the manifest of an evidence pack")
        members = {line[3]: (line[1], int(line[2])) for line in lines if line}
        return cls(head[2], members, int(head[1]))

    def __str__(self) -> str:
        lines = (f"{digest} {size} {name}\n" for name, (digest, size) in self.members.items())
        return f"ladder evidence pack {self.format}\njob {self.job}\n{''.join(lines)}"
