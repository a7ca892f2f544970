"""What the manual lets a program rely on: Python names, commands and flags, routes and fields.

It describes whichever Ladder is first on the path, so it serves a release and today's code alike.
"""

import inspect
import re
from importlib import import_module

import pydantic
from click.testing import CliRunner

import ladder
from ladder.cli import ladder as first_command

PUBLIC_MODULES = ("ladder", "ladder.errors", "ladder.shapes")


def public_names():
    """Each public module's names. In 1.2.0 the attribute `__all__` has more than the source."""
    listed = {module: vars(import_module(module))["__all__"] for module in PUBLIC_MODULES}
    return {
        module: sorted(name for name in names if f"{module}.{name}" not in PUBLIC_MODULES)
        for module, names in listed.items()
    }


def public_methods(kind):
    return sorted(name for name in dir(kind) if not name.startswith("_") and name != "perform")


def parameters(function):
    """Names in order. One that may be left out ends in `=`, and `*` ends those by position."""
    names = []
    for one in inspect.signature(function).parameters.values():
        if one.kind is one.KEYWORD_ONLY and "*" not in names:
            names.append("*")
        optional = one.default is not one.empty or one.kind in (one.VAR_POSITIONAL, one.VAR_KEYWORD)
        names.append(one.name + "=" * optional)
    return [name for name in names if name != "self"]


def python():
    """The public names, the parameters of those that are called, and the fields of the shapes."""
    names, calls, fields, kinds = public_names(), {}, {}, {}
    for module, listed in names.items():
        for name in listed:
            value, path = getattr(import_module(module), name), f"{module}:{name}"
            if inspect.isclass(value) and issubclass(value, pydantic.BaseModel):
                fields[path] = [*value.model_fields, *value.model_computed_fields]
            elif inspect.isclass(value) and issubclass(value, ladder.LadderError):
                kinds[path] = value.kind
            elif value not in (ladder.Ladder, ladder.errors.Option):
                calls[path] = parameters(value)
    for kind in (ladder.Ladder, ladder.Catalogue):
        for name in public_methods(kind):
            calls[f"ladder:{kind.__name__}.{name}"] = parameters(getattr(kind, name))
    return {"names": names, "calls": calls, "fields": fields, "kinds": kinds}


def help_pages(command=first_command, words=()):
    """Every command's page as one text, each under the line that prints it."""
    asked = [*words, "--help"]
    shown = CliRunner().invoke(first_command, asked, prog_name="ladder", terminal_width=80)
    assert shown.exit_code == 0, shown.output
    text = f"$ ladder {' '.join(asked)}\n{shown.stdout}"
    for name in command.list_commands(None) if hasattr(command, "list_commands") else ():
        text += help_pages(command.get_command(None, name), (*words, name))
    return text


def commands(pages):
    """Every command, argument, flag and choice that the help pages show, as a line for each."""
    _, *parts = re.split(r"(?m)^\$ (ladder.*) --help\n", pages)
    for command, page in zip(parts[::2], parts[1::2], strict=True):
        yield command
        usage = page.partition("\n\n")[0].partition("[OPTIONS]")[2]
        for place, argument in enumerate(usage.split(), 1):
            yield f"{command} argument {place}"
            if not argument.startswith("["):
                yield f"required: {command} argument {place}"
        for form, text in re.findall(r"(?m)^  (--?\w.*?)(?:  |$)(.*(?:\n {3,}.*)*)", page):
            flags = re.findall(r"(?<!\S)--?\w[\w-]*", form)
            value = form.rpartition(flags[-1])[2].strip()
            choices = value.strip("[]").split("|") if "|" in value else []
            for flag in flags:
                yield f"{command} {flag}{' VALUE' if value else ''}"
                yield from (f"{command} {flag} {choice}" for choice in choices)
            if "required]" in text:
                yield f"required: {command} {flags[-1]}"


def routes(document):
    """Every route, tag, operation id, parameter and field of an OpenAPI document, likewise."""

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
            yield f"{at} .{name}"
            yield from fields(field, f"{at} .{name}", sent)
        if sent:
            yield from (f"required: {at} .{name}" for name in schema.get("required", ()))

    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            yield route
            yield f"{route} has the id {operation['operationId']}"
            yield from (f"{route} has the tag {tag}" for tag in operation.get("tags", ()))
            for parameter in operation.get("parameters", ()):
                at = f"{route} {parameter['in']}:{parameter['name']}"
                yield from fields(parameter["schema"], at, True)
                if parameter["required"]:
                    yield f"required: {at}"
            for kind, body in operation.get("requestBody", {}).get("content", {}).items():
                yield f"{route} takes {kind}"
                yield from fields(body.get("schema", {}), f"{route} takes {kind}", True)
            for status, reply in operation["responses"].items():
                yield f"{route} {status}"
                for kind, body in reply.get("content", {}).items():
                    yield f"{route} {status} {kind}"
                    yield from fields(body.get("schema", {}), f"{route} {status} {kind}", False)
