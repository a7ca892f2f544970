"""A zip archive whose members are found however a program spelled their names."""

from collections.abc import Iterator
from functools import cached_property, partial
from typing import IO
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from ladder.files.allowance import RUN, check_pieces, check_size
from ladder.files.reading import DEFAULT_LIMITS, Limits
from ladder_core.errors import BadInput, TooLarge

_ENCRYPTED = 0x1
_MEMBER = b"PK\x01\x02"  # starts each entry of the directory (APPNOTE 4.3.12)
_MOST_MEMBERS = 100_000
_BLOCK = 2**20


class Archive(ZipFile):
    def __init__(self, file: IO[bytes], limits: Limits = DEFAULT_LIMITS) -> None:
        # zipfile makes an object of every entry before it can be asked how many there are.
        file.seek(0)
        if sum(block.count(_MEMBER) for block in _blocks(file)) > _MOST_MEMBERS:
            raise TooLarge(
                f"The zip archive holds more than the limit of {_MOST_MEMBERS:,} files. "
                "Unpack the one that you need."
            )
        self._limits = limits
        self._pieces: dict[ZipInfo, int] = {}  # of each part that has been opened
        super().__init__(file)

    def find(self, name: str) -> ZipInfo | None:
        return self._by_name.get(_plain(name))

    def part(self, name: str) -> IO[bytes]:
        """Open one of a workbook's XML files, unless it takes the workbook over its allowance."""
        if (member := self.find(name)) is None:
            raise ValueError(f"it has no part {name}")
        if member not in self._pieces:
            with self.unpack(member) as xml:
                tags = sum(block.count(b"<") for block in _blocks(xml))
            self._pieces[member] = tags + member.file_size // RUN
        check_pieces(sum(self._pieces.values()), self._limits, f"tags and runs of {RUN} characters")
        return self.unpack(member)

    def unpack(self, member: ZipInfo) -> IO[bytes]:
        if member.flag_bits & _ENCRYPTED:
            raise BadInput("The zip archive is protected by a password. Unpack it first.")
        # zipfile unpacks a block of any other method whole, whatever size it grows to.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadInput("The zip archive is compressed in an unusual way. Unpack it first.")
        return self.open(member)

    def check_workbook_size(self, limits: Limits) -> None:
        # The sizes can be trusted: zipfile reads no more of a member than it declares.
        size = sum(member.file_size for member in self.infolist())
        check_size(size, limits, "Unpacked, the workbook is")

    @cached_property
    def _by_name(self) -> dict[str, ZipInfo]:
        return {_plain(member.filename): member for member in self.infolist()}


def _blocks(file: IO[bytes]) -> Iterator[bytes]:
    return iter(partial(file.read, _BLOCK), b"")


def _plain(name: str) -> str:
    return unquote(name).replace("\\", "/").lstrip("/").lower()
