"""The fields that a user chooses with --field ROLE=NAME."""

from collections.abc import Collection, Iterable, Mapping

from memlab.errors import InputError
from memlab.sources.fields.names import words
from memlab.sources.tables import KeyPath, dotted


def checked_roles(chosen: Mapping[str, str] | None, roles: Collection[str]) -> Mapping[str, str]:
    for role in chosen or ():
        if role not in roles:
            raise InputError(f"--field {role}=...: the role must be one of {', '.join(roles)}")
    return chosen or {}


def fields_named(name: str, paths: Iterable[KeyPath], *, or_its_end: bool = False) -> list[KeyPath]:
    """Those that a name may mean: the whole dotted path, else its end if that will do, else either in other letters."""
    names = {path: [dotted(path[depth:]) for depth in range(len(path) if or_its_end else 1)] for path in paths}
    return (
        [path for path, own in names.items() if own[0] == name]
        or [path for path, own in names.items() if name in own]
        or [path for path, own in names.items() if name.casefold() in map(str.casefold, own)]
        or [path for path, own in names.items() if words(name) and words(name) in map(words, own)]
    )
