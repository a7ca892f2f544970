"""Commands whose arguments and options are made from an operation's parameters."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_type_hints

import click

from ladder.cli import options
from ladder.interface.parameters import Parameter, parameters_of, request_from


class RequestCommand(click.Command):
    """A command whose function takes a `request`, annotated with the class of its operation.

    The command gets an argument for each required parameter of that operation, and an option for
    each other that has help. `fixed` has the values of those that the command settles itself.
    """

    def __init__(
        self, *arguments: Any, fixed: dict[str, Any] | None = None, **settings: Any
    ) -> None:
        super().__init__(*arguments, **settings)
        self.operation = get_type_hints(self.callback)["request"]
        self._fixed = fixed or {}
        self._parameters = [
            parameter
            for parameter in parameters_of(self.operation)
            if parameter.required or parameter.offered or parameter.kind == "rules"
            if parameter.name not in self._fixed
        ]
        self.params[:0] = [one for p in self._parameters for one in _for_click(p)]

    def invoke(self, ctx: click.Context) -> Any:
        typed, values = ctx.params, dict[str, Any]()
        for parameter in sorted(self._parameters, key=lambda one: one.kind != "rules"):
            if parameter.kind == "rules":  # first, as a file of codes to avoid needs `width`
                values["rules"] = options.take_rules(typed)
            elif parameter.kind == "file" and parameter.about.sent:
                if (path := typed.pop(parameter.name)) or parameter.required:  # --assign "" is none
                    values[parameter.name] = options.file_named(path)
            elif (value := typed.pop(parameter.name)) not in (None, ()):
                values[parameter.name] = value
        typed["request"] = request_from(self.operation, self._fixed | values)
        return super().invoke(ctx)


def _for_click(parameter: Parameter) -> Iterator[click.Parameter]:
    about, name = parameter.about, parameter.name
    if parameter.kind == "rules":
        yield from options.RULES
    elif parameter.required and not parameter.offered:
        yield click.Argument([name], metavar=about.metavar)
    elif parameter.kind == "flag":
        flag = f"--{name}".replace("_", "-")
        flags = flag if parameter.default is False else f"{flag}/--no-{flag[2:]}"
        declared = [*(about.flags or [flags]), name]
        yield click.Option(declared, is_flag=True, default=parameter.default, help=about.help)
    else:
        yield click.Option(
            [*(about.flags or [f"--{name}".replace("_", "-")]), name],
            type=_type_of(parameter),
            metavar=about.metavar or {"number": "N", "file": "FILE"}.get(parameter.kind),
            required=parameter.required,
            multiple=parameter.repeated,
            help=about.help + (" You may repeat it." if parameter.repeated else ""),
        )


def _type_of(parameter: Parameter) -> Any:
    if parameter.choices:
        return click.Choice(parameter.choices)
    if parameter.kind == "number":
        bounds: Any = parameter.bounds
        return click.IntRange(bounds.ge, bounds.le) if bounds else int
    return Path if parameter.kind == "file" and not parameter.about.sent else str
