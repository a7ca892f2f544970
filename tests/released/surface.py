"""What a program can rely on: imports, commands, flags, routes and JSON fields, as lines of text.

It describes whichever Ladder is first on the path, so one function serves every release.
"""

import inspect
from importlib import import_module

import click

PACKAGES = ("ladder", "ladder_core", "models", "worker")
# Up to 1.1.0, every name was held. Since then, only those of docs/reference.md are.
PUBLIC_MODULES = ("ladder", "ladder.errors", "ladder.shapes")


def public_names():
    """What each module lists in its source. Its attribute `__all__` has retired names too."""
    return {module: sorted(vars(import_module(module))["__all__"]) for module in PUBLIC_MODULES}


def _signature(function):
    return inspect.signature(getattr(function, "py_func", function)).parameters.values()


def positional(function):
    """The names of the parameters that may be given by position."""
    return [p.name for p in _signature(function) if p.kind <= p.POSITIONAL_OR_KEYWORD]


def parameters(function):
    """Names in order. One that may be left out ends in `=`."""
    listed = _signature(function)
    optional = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
    return [p.name + "=" * (p.default is not p.empty or p.kind in optional) for p in listed]


def functions(modules):
    """Each function, constructor and method, by its module and name."""
    found = {}
    for module, names in modules.items():
        for name in names:
            value = getattr(import_module(module), name)
            if inspect.isfunction(value) or hasattr(value, "py_func"):
                found[f"{module}:{name}"] = value
            elif inspect.isclass(value):
                for method, function in inspect.getmembers(value, inspect.isfunction):
                    ours = str(function.__module__).startswith(PACKAGES)
                    internal = method.startswith("_") or method == "perform"
                    if ours and (method == "__init__" or not internal):
                        found[f"{module}:{name}.{method}"] = function
    return found


def commands(command=None, path="ladder"):
    command = command or import_module("ladder.cli").ladder
    yield path
    arguments = [p for p in command.params if isinstance(p, click.Argument)]
    yield f"{path} takes {len(arguments)} arguments"
    for option in (p for p in command.params if isinstance(p, click.Option)):
        for flag in (*option.opts, *option.secondary_opts):
            yield f"{path} {flag}{'' if option.is_flag else ' VALUE'}"
            yield from (f"{path} {flag} {choice}" for choice in getattr(option.type, "choices", ()))
        if option.required:
            yield f"required: {path} {option.opts[-1]}"
    for name, child in getattr(command, "commands", {}).items():
        yield from commands(child, f"{path} {name}")


def routes(document):
    """Every route, and every parameter and field of the API's OpenAPI document."""
    for router in import_module("ladder.server").ROUTERS:
        yield from (f"{method} {route.path}" for route in router.routes for method in route.methods)

    def fields(schema, at, sent):
        if "$ref" in schema:
            schema = document["components"]["schemas"][schema["$ref"].split("/")[-1]]
        if "type" in schema:
            yield f"{at}: {schema['type']}"
        yield from (f"{at} = {word}" for word in schema.get("enum", ()))
        for choice in schema.get("anyOf", ()):
            yield from fields(choice, at, sent)
        if "items" in schema:
            yield from fields(schema["items"], f"{at}[]", sent)
        for name, field in schema.get("properties", {}).items():
            yield from fields(field, f"{at}.{name}", sent)
        if sent:
            yield from (f"required: {at}.{name}" for name in schema.get("required", ()))

    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            for parameter in operation.get("parameters", ()):
                yield from fields(parameter["schema"], f"{route} ?{parameter['name']}", True)
                if parameter["required"]:
                    yield f"required: {route} ?{parameter['name']}"
            for body in operation.get("requestBody", {}).get("content", {}).values():
                yield from fields(body["schema"], f"{route} body", True)
            for status, reply in operation["responses"].items():
                for body in reply.get("content", {}).values() if status < "300" else ():
                    yield from fields(body.get("schema", {}), f"{route} {status}", False)


def describe(document):
    modules = public_names()
    found = functions(modules).items()
    return {
        "imports": modules,
        "calls": {call: parameters(function) for call, function in found},
        "positional": {call: len(positional(function)) for call, function in found},
        "commands": sorted(set(commands())),
        "routes": sorted(set(routes(document))),
    }
