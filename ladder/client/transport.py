"""HTTP for the client: timeouts, safe retries, and problems raised as typed errors."""

import time
from collections.abc import Iterator
from contextlib import closing
from typing import Any

import httpx2

from ladder_core import errors
from ladder_core.messages import Option

_LONGEST_PAUSE = 5.0


class Connection:
    def __init__(self, url: str, token: str, timeout: float, retries: int) -> None:
        try:
            base = httpx2.URL(url)
        except httpx2.InvalidURL:
            base = httpx2.URL()
        if base.scheme not in ("http", "https") or not base.host:
            raise errors.BadInput("The server's URL (LADDER_URL) must look like http://HOST:PORT.")
        if not (token := token.strip()) or not (token.isascii() and token.isprintable()):
            raise errors.Unauthenticated(
                "The server needs a token (LADDER_TOKEN), as `ladder token create` prints it."
            )
        self._base = base.copy_with(userinfo=b"")
        self._timeout, self._retries = timeout, retries
        self._http = httpx2.Client(
            base_url=self._base, headers={"Authorization": f"Bearer {token}"}
        )

    def close(self) -> None:
        self._http.close()

    def json(self, method: str, path: str, **request: Any) -> Any:
        response = self._send(method, path, stream=False, **request)
        try:
            return response.json()
        except ValueError:
            raise self._foreign(response) from None

    def file(self, method: str, path: str, **request: Any) -> Iterator[bytes]:
        """A reply in blocks. Errors come at once, not when the first block is asked for."""
        return self._blocks(self._send(method, path, stream=True, **request))

    def _blocks(self, response: httpx2.Response) -> Iterator[bytes]:
        try:
            with closing(response):
                yield from response.iter_bytes()
        except httpx2.HTTPError as error:
            raise errors.Unavailable(f"The download from {self._base} broke off.") from error

    def _send(
        self,
        method: str,
        path: str,
        stream: bool,
        key: str | None = None,
        params: dict[str, Any] | None = None,
        patient: bool = False,  # the server's work grows with what is stored, so no limit fits
        **body: Any,
    ) -> httpx2.Response:
        """Only what is safe to do twice is sent twice: a GET, a request under a key, or one that
        the server was too busy to begin.
        """
        repeatable = method == "GET" or key is not None
        params = {name: value for name, value in (params or {}).items() if value is not None}
        headers = {} if key is None else {b"Idempotency-Key": _quoted(key)}
        timeout = httpx2.Timeout(
            self._timeout + params.get("wait", 0), connect=min(self._timeout, 10)
        )
        if patient:
            timeout.read = None
        attempt = 0
        while True:
            pause = 0.2 * 2**attempt
            request = self._http.build_request(
                method, f"/v1{path}", params=params, headers=headers, timeout=timeout, **body
            )
            try:
                response = self._http.send(request, stream=stream)
                if response.is_success:
                    return response
                with closing(response):
                    response.read()
                error = self._problem(response)
                is_safe = repeatable or response.status_code == errors.Busy.status
                again = is_safe and isinstance(error, errors.Unavailable)
                if (asked := response.headers.get("Retry-After", "")).isdecimal():
                    pause = max(pause, int(asked))
            except httpx2.HTTPError as cause:
                again = repeatable or isinstance(cause, httpx2.ConnectError | httpx2.ConnectTimeout)
                error = errors.Unavailable(
                    f"The server at {self._base} cannot be reached: {str(cause) or 'timed out'}. "
                    "Check that it is running, and that LADDER_URL is right."
                )
            attempt += 1
            if not again or attempt > self._retries:
                raise error
            time.sleep(min(pause, _LONGEST_PAUSE))

    def _problem(self, response: httpx2.Response) -> errors.LadderError:
        try:
            problem = response.json()
            kind = errors.of_type(problem["type"])
            if kind is errors.LadderError:  # a later release's error is the nearest of ours
                kind = errors.of_status(response.status_code, kind)
            parts = problem.get("parts") or [problem["detail"]]
            return kind(
                *(p if isinstance(p, str) else Option(p["name"], p["value"]) for p in parts)
            )
        except (ValueError, LookupError, TypeError):
            return self._foreign(response)

    def _foreign(self, response: httpx2.Response) -> errors.Unavailable:
        return errors.Unavailable(
            f"The reply from {self._base} (HTTP {response.status_code}) is not Ladder's. "
            "Check that the server is running, and that LADDER_URL is right."
        )


def _quoted(key: str) -> bytes:
    """As an RFC 8941 string, so that the key arrives exactly as it was given."""
    if not key.isprintable():
        raise errors.BadInput("An idempotency key must be visible characters on one line.")
    return b'"' + key.encode().replace(b"\\", b"\\\\").replace(b'"', b'\\"') + b'"'
