"""The console's sessions. The cookie holds the token, so revoking one signs its holder out."""

import hmac

from fastapi import APIRouter, Request, Response

from ladder.api.access import GuardedRoute
from ladder_core.errors import Forbidden

SESSION = "ladder_session"
VISIT = "ladder_visit"  # a random stand-in, to protect the sign-in form itself

_FIELD_BYTES = 2**20


def csrf_token(secret: str) -> str:
    """Another site can make a browser send the cookie, but cannot read it to work this out."""
    return hmac.new(secret.encode(errors="replace"), b"csrf", "sha256").hexdigest()


def set_cookie(request: Request, response: Response, name: str, value: str) -> None:
    response.set_cookie(name, value, httponly=True, samesite="lax", secure=request.url.is_secure)


class ConsoleRoute(GuardedRoute):
    def secret(self, request: Request) -> str:
        return request.cookies.get(SESSION, "")

    async def read_form(self, request: Request) -> None:
        form = await request.form(max_files=1, max_fields=50, max_part_size=_FIELD_BYTES)
        secret = request.cookies.get(SESSION if hasattr(request.state, "service") else VISIT)
        sent = str(form.get("csrf", "")).encode(errors="replace")
        if not (secret and hmac.compare_digest(sent, csrf_token(secret).encode())):
            raise Forbidden("The form is out of date, or came from another site. Reload the page.")


def console_router() -> APIRouter:
    return APIRouter(route_class=ConsoleRoute, include_in_schema=False)
