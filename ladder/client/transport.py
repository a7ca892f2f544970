"""HTTP for the client: timeouts, safe retries, and problems raised as typed errors."""

import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple

import httpx2
from tenacity import RetryCallState, Retrying, retry_if_result, stop_after_attempt, wait_exponential

from ladder_core import errors
from ladder_core.messages import part_from_json

_LONGEST_PAUSE = 5.0
_NEVER_BY_PROXY = ("localhost", "127.0.0.1", "[::1]")  # HTTP_PROXY would get the token in the clear


class _Failure(NamedTuple):
    error: errors.LadderError
    may_repeat: bool
    retry_after: int = 0  # seconds, if the server asks for a pause


def _last_result(state: RetryCallState) -> Any:
    return state.outcome and state.outcome.result()


def _pause(state: RetryCallState) -> float:
    asked: int = _last_result(state).retry_after
    return min(max(wait_exponential(0.2)(state), asked), _LONGEST_PAUSE)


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
            mounts={f"all://{host}": None for host in _NEVER_BY_PROXY},
            base_url=self._base,
            headers={"Authorization": f"Bearer {token}"},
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
        request = partial(
            self._http.build_request, method, f"/v1{path}", params=params, headers=headers, **body
        )
        retrying = Retrying(
            retry=retry_if_result(lambda sent: isinstance(sent, _Failure) and sent.may_repeat),
            wait=_pause,
            stop=stop_after_attempt(1 + self._retries),
            retry_error_callback=_last_result,
            sleep=time.sleep,
        )
        sent = retrying(lambda: self._send_once(request(timeout=timeout), stream, repeatable))
        if isinstance(sent, _Failure):
            raise sent.error
        return sent

    def _send_once(
        self, request: httpx2.Request, stream: bool, repeatable: bool
    ) -> httpx2.Response | _Failure:
        try:
            response = self._http.send(request, stream=stream)
            if response.is_success:
                return response
            with closing(response):
                response.read()
        except httpx2.HTTPError as cause:
            unsent = isinstance(cause, httpx2.ConnectError | httpx2.ConnectTimeout)
            unreachable = errors.Unavailable(
                f"The server at {self._base} cannot be reached: {str(cause) or 'timed out'}. "
                "Check that it is running, and that LADDER_URL is right."
            )
            return _Failure(unreachable, repeatable or unsent)
        error, asked = self._problem(response), response.headers.get("Retry-After", "")
        is_safe = repeatable or response.status_code == errors.Busy.status
        may_repeat = is_safe and isinstance(error, errors.Unavailable)
        return _Failure(error, may_repeat, int(asked) if asked.isdecimal() else 0)

    def _problem(self, response: httpx2.Response) -> errors.LadderError:
        try:
            problem = response.json()
            kind = errors.of_type(problem["type"])
            if kind is errors.LadderError:  # a later release's error is the nearest of ours
                kind = errors.of_status(response.status_code, kind)
            parts = problem.get("parts") or [problem["detail"]]
            return kind(*map(part_from_json, parts))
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
