"""A zip archive whose members are found however a program spelled their names."""

from functools import cached_property
from typing import IO
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from ladder.files.formats.file_copy import check_size
from ladder.files.shapes import Limits
from ladder_core.errors import BadInput

_ENCRYPTED = 0x1


class Archive(ZipFile):
    def find(self, name: str) -> ZipInfo | None:
        return self._by_name.get(_plain(name))

    def part(self, name: str) -> IO[bytes]:
        if (member := self.find(name)) is None:
            raise ValueError(f"it has no part {name}")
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


def _plain(name: str) -> str:
    return unquote(name).replace("\\", "/").lstrip("/").lower()
