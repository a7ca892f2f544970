"""The client's connection, under its old name and with the two methods that it has lost."""

from collections.abc import Iterator
from typing import Any

from ladder.client.transport import Connection


class Transport(Connection):
    def stream(self, path: str, patient: bool = False, **params: Any) -> Iterator[bytes]:
        return self.file("GET", path, patient=patient, params=params)

    def post_for_file(self, path: str, **form: Any) -> Iterator[bytes]:
        return self.file("POST", path, patient=True, **form)
