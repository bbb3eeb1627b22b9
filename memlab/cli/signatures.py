"""Makes a Click command of a function whose parameters are annotated with `Argument` or `Option`.

A parameter that is annotated with a dataclass stands for a group of options, which are that class's fields.
Typer does much the same, but it loads pydantic, which takes longer than reading a thousand messages.
"""

import inspect
from collections.abc import Callable
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any, get_args, get_origin

import click


class Argument:
    def __init__(self, *, metavar: str, help: str | None = None) -> None:
        self.metavar, self.help = metavar, help


class Option:
    """With no `flags`, it is named after its parameter."""

    def __init__(self, *flags: str, help: str, metavar: str | None = None, min: int | None = None) -> None:
        self.flags, self.help, self.metavar, self.min = flags, help, metavar, min


class InOrder(click.Group):
    """Its help lists the commands in the order in which they were added."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


def command_of(function: Callable[..., None]) -> click.Command:
    parameters = _parameters_of(function)
    groups: dict[str, Any] = {each.name: each.annotation for each in parameters if is_dataclass(each.annotation)}
    own = [each for each in parameters if each.name not in groups]
    shared = [each for group in groups.values() for each in _parameters_of(group)]

    def run(**given: Any) -> None:
        for name, group in groups.items():
            given[name] = group(**{each.name: given.pop(each.name) for each in _parameters_of(group)})
        function(**given)

    name = function.__name__.removesuffix("_").replace("_", "-")
    params, help = list(map(_parameter, own + shared)), function.__doc__ or ""
    return click.Command(name, callback=run, params=params, help=help, short_help=help.partition("\n")[0])


def _parameters_of(function: Any) -> list[inspect.Parameter]:
    return list(inspect.signature(function).parameters.values())


def _parameter(parameter: inspect.Parameter) -> click.Parameter:
    kind, about = get_args(parameter.annotation)
    if type(None) in get_args(kind):
        kind = get_args(kind)[0]
    if is_list := get_origin(kind) is list:
        [kind] = get_args(kind)
    settings: dict[str, Any] = {"metavar": about.metavar, "help": about.help}
    settings["type"] = click.Path(path_type=Path) if kind is Path else kind
    settings |= {"required": True} if parameter.default is parameter.empty else {"default": parameter.default}
    if is_list:
        settings["callback"] = lambda _context, _parameter, values: list(values or ()) or None
    if isinstance(about, Argument):
        return click.Argument([parameter.name], nargs=-1 if is_list else 1, **settings)
    if about.min is not None:
        settings["type"] = click.IntRange(min=about.min)
    flags = about.flags or [f"--{parameter.name.replace('_', '-')}"]
    return click.Option([*flags, parameter.name], is_flag=kind is bool, multiple=is_list, show_default=True, **settings)
