"""Several files and what is said of them, as one zip. The client and the service both open it."""

import hashlib
import os
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Generic, Self, TypeVar, cast

from ladder.files.saving import write_whole
from ladder.files.temporary import TemporaryFile
from ladder.interface.shape import Shape
from ladder_core.errors import Unavailable

ABOUT = "about.json"

Folder = os.PathLike[str] | str
Told = TypeVar("Told", bound=Shape)
_BLOCK = 2**16


@dataclass(frozen=True)
class Zipped(Generic[Told]):
    """A finished zip, and what its about.json says. Iterating over it gives the zip's blocks."""

    about: Told
    blocks: Iterator[bytes]

    def __iter__(self) -> Iterator[bytes]:
        return self.blocks


class Archive:
    """A zip that is written whole before any is sent, so that a fault is never half a download."""

    def __init__(self) -> None:
        self.digests: dict[str, str] = {}
        self._cleanup = ExitStack()
        self._file = self._cleanup.enter_context(TemporaryFile())
        self._zip = self._cleanup.enter_context(zipfile.ZipFile(self._file, "w"))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def add(self, name: str, blocks: Iterable[bytes]) -> None:
        member, digest = zipfile.ZipInfo(name), hashlib.sha256()  # with no date, so always alike
        member.compress_type, member.external_attr = zipfile.ZIP_DEFLATED, 0o600 << 16
        with self._zip.open(member, "w", force_zip64=True) as file:
            for block in blocks:
                digest.update(block)
                file.write(block)
        self.digests[name] = digest.hexdigest()

    def finish(self, about: Shape) -> Iterator[bytes]:
        self.add(ABOUT, [about.model_dump_json(indent=2).encode()])
        self._zip.close()
        blocks = _blocks(self._file, self._cleanup.pop_all())
        next(blocks)  # from here on, it closes its file even if it is never read
        return blocks


def _blocks(file: IO[bytes], cleanup: ExitStack) -> Iterator[bytes]:
    with cleanup:
        yield b""
        file.seek(0)
        while block := file.read(_BLOCK):
            yield block


@contextmanager
def opened(blocks: Iterable[bytes]) -> Iterator[zipfile.ZipFile]:
    with TemporaryFile() as file:
        file.writelines(blocks)
        try:
            with zipfile.ZipFile(file) as archive:
                yield archive
        except (zipfile.BadZipFile, KeyError) as error:
            raise Unavailable("The reply is damaged, or is not Ladder's. Try again.") from error


def told_by(blocks: Iterable[bytes], archive: zipfile.ZipFile, shape: type[Told]) -> Told:
    """What a zip says of itself. One that this process made still has the parts of its notes."""
    if isinstance(blocks, Zipped):
        return cast(Told, blocks.about)
    return shape.from_reply_text(archive.read(ABOUT))


def extract(archive: zipfile.ZipFile, name: str, path: Path, private: bool = False) -> None:
    with archive.open(name) as member:
        write_whole(iter(lambda: member.read(_BLOCK), b""), path, private=private)
