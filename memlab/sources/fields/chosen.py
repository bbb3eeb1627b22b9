"""The fields that a user chooses with --field ROLE=NAME, and how to ask for such a choice."""

import shlex
from collections.abc import Collection, Iterable, Mapping

from memlab.errors import InputError
from memlab.sources.fields.names import words
from memlab.sources.tables import KeyPath, dotted

NO_FIELD = "none"


class UnclearFields(InputError):
    """The fields cannot be told apart without guessing. The message lists the options that would settle it."""


def option(role: str, path: KeyPath = (NO_FIELD,)) -> str:
    return f"--field {shlex.quote(f'{role}={dotted(path)}')}"


def unclear(problem: str, options: Iterable[str]) -> UnclearFields:
    return UnclearFields(f"{problem}. Choose with one of:\n  " + "\n  ".join(options))


def only_one(role: str, paths: list[KeyPath], problem: str) -> tuple[KeyPath, ...]:
    """One path, or one key that lies at different depths of the same object in different rows, deepest first."""
    same_key = len({(path[0], path[-1]) for path in paths}) == 1 and len(set(map(len, paths))) == len(paths)
    if len(paths) > 1 and not same_key:
        raise unclear(problem, [option(role, path) for path in paths])
    return tuple(sorted(paths, key=len, reverse=True))


def checked_roles(chosen: Mapping[str, str] | None, roles: Collection[str]) -> Mapping[str, str]:
    for role in chosen or ():
        if role not in roles:
            raise InputError(f"--field {role}=...: the role must be one of {', '.join(roles)}")
    return chosen or {}


def fields_named(name: str, paths: Iterable[KeyPath], *, or_its_end: bool = False) -> list[KeyPath]:
    """The paths that a user's name may mean. An exact match comes first, then one in another case or spelling.

    With `or_its_end`, "when" may also mean `metadata.when`.
    """
    names = {path: [dotted(path[depth:]) for depth in range(len(path) if or_its_end else 1)] for path in paths}
    return (
        [path for path, own in names.items() if own[0] == name]
        or [path for path, own in names.items() if name in own]
        or [path for path, own in names.items() if name.casefold() in map(str.casefold, own)]
        or [path for path, own in names.items() if words(name) and words(name) in map(words, own)]
    )
