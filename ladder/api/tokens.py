"""Routes for tokens."""

from ladder import shapes
from ladder.api.access import ADMINS, Serving, allow
from ladder.api.bodies import TokenRequest
from ladder.api.replies import Cursor, Limit, counted_page, v1_router

router = v1_router("tokens")


@router.post("/tokens", status_code=201, openapi_extra=allow(ADMINS))
def create_token(service: Serving, body: TokenRequest) -> shapes.NewToken:
    return service.create_token(body.name, body.role, body.expires)


@router.get("/tokens", openapi_extra=allow(ADMINS))
def list_tokens(
    service: Serving, cursor: Cursor = None, limit: Limit = 100
) -> shapes.Page[shapes.Token]:
    return counted_page(service.tokens(), limit, cursor)


@router.delete("/tokens/{name}", openapi_extra=allow(ADMINS))
def revoke_token(service: Serving, name: str) -> shapes.Token:
    return service.revoke_token(name)
