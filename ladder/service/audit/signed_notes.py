"""C2SP signed notes (signed-note v1) and the checkpoints that they carry (tlog-checkpoint v1)."""

import hashlib
import re
from base64 import b64decode, b64encode
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from ladder_core.errors import BadInput
from ladder_core.messages import Hint

_ED25519 = b"\x01"
_KEY = re.compile(r"([^\s+]+)\+([0-9a-f]{8})\+([A-Za-z0-9+/]{44})")
_SIGNATURE = re.compile(r"— ([^\s+]+) ([A-Za-z0-9+/]+=*)")
# Further lines are extensions, which the format allows and Ladder ignores.
_CHECKPOINT = re.compile(r"(.+)\n(0|[1-9][0-9]{0,18})\n([A-Za-z0-9+/]{43}=)\n(?:.+\n)*")


class BadNote(Exception):
    """The message completes a sentence such as "The checkpoint …"."""


@dataclass(frozen=True)
class Verifier:
    name: str
    public: bytes

    @classmethod
    def parse(cls, text: str) -> Self:
        if match := _KEY.fullmatch(text.strip()):
            key = cls(match[1], b64decode(match[3])[1:])
            if match[1].isprintable() and str(key) == match[0]:
                return key
        raise BadInput(
            "That is not a public key. One looks like NAME+1a2b3c4d+BASE64, and ",
            Hint("`ladder audit key` prints it.", "can be downloaded under Audit."),
        )

    @property
    def id(self) -> bytes:
        return hashlib.sha256(self.name.encode() + b"\n" + _ED25519 + self.public).digest()[:4]

    def __str__(self) -> str:
        return f"{self.name}+{self.id.hex()}+{b64encode(_ED25519 + self.public).decode()}"


def sign_note(text: str, name: str, key: Ed25519PrivateKey) -> str:
    signature = Verifier(name, key.public_key().public_bytes_raw()).id + key.sign(text.encode())
    return f"{text}\n— {name} {b64encode(signature).decode()}\n"


def open_note(note: str, *keys: Verifier) -> str:
    """The note's text, if one of the keys signed it. Signatures by others are passed over."""
    text, blank, signatures = note.rpartition("\n\n")
    lines = [_SIGNATURE.fullmatch(line) for line in signatures.removesuffix("\n").split("\n")]
    if not (blank and all(lines)):
        raise BadNote("is not a signed note")
    for name, encoded in (line.groups() for line in lines if line):
        for key in keys:
            with suppress(InvalidSignature, ValueError):
                signature = b64decode(encoded, validate=True)
                if (name, signature[:4]) == (key.name, key.id):
                    public = Ed25519PublicKey.from_public_bytes(key.public)
                    public.verify(signature[4:], f"{text}\n".encode())
                    return f"{text}\n"
    raise BadNote("has no signature that a trusted public key verifies")


@dataclass(frozen=True)
class Checkpoint:
    origin: str
    size: int
    root: bytes

    @classmethod
    def parse(cls, text: str) -> Self:
        if match := _CHECKPOINT.fullmatch(text):
            return cls(match[1], int(match[2]), b64decode(match[3]))
        raise BadNote("does not hold an origin, a size and a root")

    def __str__(self) -> str:
        return f"{self.origin}\n{self.size}\n{b64encode(self.root).decode()}\n"
