"""An index on disk: one line of JSON, then its arrays, ready to be mapped into memory."""

import json
import mmap
import os
import zlib
from pathlib import Path

import numpy as np

from ladder_core.search.index import Index

FORMAT = 2
_HEADER = 4096
_ALIGN = 64


def write_index(path: Path, digest: str, index: Index) -> None:
    """Write an index so that readers see the whole file or none."""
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
