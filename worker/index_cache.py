"""Indexes by catalogue digest: built once a machine, shared by its processes, bounded in size."""

import hashlib
import json
import logging
import mmap
import os
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

import filelock
import numpy as np

from ladder_core.errors import Refused
from ladder_core.search.index import Index, build_index
from models import catalogues, records
from models.database import Database
from models.tables import Version

log = logging.getLogger(__name__)

_ABANDONED_SECONDS = 3600

FORMAT = 2
_HEADER = 4096
_ALIGN = 64


class IndexCache:
    def __init__(self, database: Database, folder: Path, memory: int, disk: int) -> None:
        self._database, self._folder = database, folder
        self._memory_limit, self._disk_limit = memory, disk
        self._loaded: dict[str, Index] = {}  # the least recently used first
        self._lock = threading.Lock()

    def get(self, version: Version, on_build: Callable[[], None] = lambda: None) -> Index:
        index = (
            self._loaded.get(version.digest)
            or map_index(self._path(version), version.digest)
            or self._build_once(version, on_build)
        )
        with suppress(OSError):
            os.utime(self._path(version), ns=(time.time_ns(),) * 2)  # its last use, for _make_room
        with self._lock:
            self._loaded.pop(version.digest, None)
            room = self._memory_limit - index.nbytes
            while self._loaded and sum(other.nbytes for other in self._loaded.values()) > room:
                del self._loaded[next(iter(self._loaded))]
            self._loaded[version.digest] = index
        return index

    def discard(self, version: Version) -> None:
        """Distrust an index, so that its next use builds it afresh."""
        with self._lock:
            self._loaded.pop(version.digest, None)
        with suppress(OSError):
            self._path(version).unlink()

    def _path(self, version: Version) -> Path:
        return self._folder / f"{version.digest}.index"

    def _build_once(self, version: Version, on_build: Callable[[], None]) -> Index:
        path = self._path(version)
        with ExitStack() as held:
            # Wait for another builder, but not for one that is frozen or a folder that is broken.
            with suppress(OSError):
                self._folder.mkdir(parents=True, exist_ok=True)
                patience = 10 + version.codes / 100_000
                held.enter_context(filelock.FileLock(path.with_suffix(".lock"), timeout=patience))
            if index := map_index(path, version.digest):
                return index
            index = build_index(self._parts(version))
            log.info("index.built", extra={"catalogue": version.ref, "bytes": index.nbytes})
            try:
                self._make_room(index.nbytes)
                write_index(path, version.digest, index)
            except OSError as error:
                cause = f"The index stays in memory, as {self._folder} cannot be written: {error}"
                log.warning("index.not_cached", extra={"cause": cause})
        on_build()
        return map_index(path, version.digest) or index

    def _parts(self, version: Version) -> Iterator[list[str]]:
        digest = hashlib.sha256()
        for text in catalogues.texts(self._database, version):
            digest.update(text.encode())
            yield records.parse_codes(text)
        if digest.hexdigest() != version.digest:
            raise Refused(
                f"The stored codes of {version.ref} do not match its digest. "
                "Verify the audit log, and restore the database from a backup."
            )

    def _make_room(self, needed: int) -> None:
        """Delete the files used longest ago. A process that has one mapped keeps its pages."""
        files = []
        for path in self._folder.iterdir():
            with suppress(FileNotFoundError):  # another process is tidying too
                status = path.stat()
                if path.suffix == ".index":
                    files.append((status.st_mtime, status.st_size, path))
                elif path.suffix == ".tmp" and time.time() - status.st_mtime > _ABANDONED_SECONDS:
                    path.unlink()
        for _, size, path in sorted(files, reverse=True):
            needed += size
            if needed > self._disk_limit:
                path.unlink(missing_ok=True)
                path.with_suffix(".lock").unlink(missing_ok=True)


def write_index(path: Path, digest: str, index: Index) -> None:
    """Write one line of JSON and then the arrays, so that readers see the whole file or none."""
    temporary = path.with_suffix(f".{os.getpid()}.tmp")
    layout, checksum = {}, 0
    try:
        with temporary.open("wb") as file:
            file.seek(_HEADER)
            for name, array in index.arrays().items():
                layout[name] = [array.dtype.str, array.shape, file.tell()]
                for data in (array.reshape(-1).view(np.uint8).data, bytes(-array.nbytes % _ALIGN)):
                    file.write(data)
                    checksum = zlib.crc32(data, checksum)
            checksum = zlib.crc32(json.dumps(layout).encode(), checksum)
            header = {"format": FORMAT, "digest": digest, "crc32": checksum, "arrays": layout}
            file.seek(0)
            file.write(json.dumps(header).encode().ljust(_HEADER - 1) + b"\n")
        # No fsync: a file torn by a power cut fails its checksum, and is built again.
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def map_index(path: Path, digest: str) -> Index | None:
    """The index, in pages that all processes share. None if absent, damaged or of another format.

    The kernels do not check bounds, so nothing is used before the checksum has been.
    """
    try:
        with path.open("rb") as file:
            data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = json.loads(data[:_HEADER])
        checksum = zlib.crc32(memoryview(data)[_HEADER:])
        checksum = zlib.crc32(json.dumps(header["arrays"]).encode(), checksum)
        if (header["format"], header["digest"], header["crc32"]) != (FORMAT, digest, checksum):
            return None
        return Index(
            **{
                name: np.ndarray(shape, dtype, data, offset)
                for name, (dtype, shape, offset) in header["arrays"].items()
            }
        )
    except (OSError, ValueError, KeyError, TypeError):
        return None
