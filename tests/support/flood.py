"""Keeping a server that runs in this process busy, for as long as a test needs."""

import socket
import threading
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

import httpx2

from ladder.api import heavy_requests
from ladder.service.audit import log
from tests.support.servers import until


def connected(url, token, line, *headers):
    """A socket on which the head of a request has been sent."""
    address = httpx2.URL(url)
    connection = socket.create_connection((address.host, address.port), timeout=60)
    head = f"{line} HTTP/1.1", f"Host: {address.host}", f"Authorization: Bearer {token}", *headers
    connection.sendall("\r\n".join([*head, "", ""]).encode())
    return connection


@contextmanager
def every_turn_taken(url, token):
    """Verifications that do not end until the block does."""
    real, begun, may_end = log.verify_database, [], threading.Event()

    def held(*arguments):
        begun.append(arguments)
        may_end.wait()
        return real(*arguments)

    with patch.object(log, "verify_database", held), ExitStack() as stack:
        callers = [
            stack.enter_context(connected(url, token, "POST /v1/audit/verify"))
            for _ in range(heavy_requests.TURNS)
        ]
        try:
            until(lambda: len(begun) == heavy_requests.TURNS)
            yield
        finally:
            may_end.set()
        assert all(caller.recv(100).startswith(b"HTTP/1.1 200") for caller in callers)
