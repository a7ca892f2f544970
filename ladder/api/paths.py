"""Addresses behind a proxy that serves Ladder under a path, as LADDER_ROOT_PATH says."""

from fastapi import Request


def prefix(request: Request) -> str:
    return str(request.scope.get("root_path", "")).rstrip("/")


def own_path(request: Request) -> str:
    """Without the prefix, whether or not the proxy has taken it off."""
    path, root = str(request.scope["path"]), prefix(request)
    return (path.removeprefix(root) or "/") if f"{path}/".startswith(f"{root}/") else path
