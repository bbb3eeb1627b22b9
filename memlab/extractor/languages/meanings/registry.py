"""The table of meanings, and the kinds of lead that a doubtful time needs."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

Meaning = TypeVar("Meaning", bound=Callable[..., Any])

# By name: the category of what each gives, and its function.
MEANINGS: dict[str, tuple[str, Callable[..., Any]]] = {}

# The kinds of lead without which a doubtful time is no date.
WITH_A_LEAD, WITH_A_BOUND, NEVER_ALONE = frozenset({"at", "bound"}), frozenset({"bound"}), frozenset[str]()


def meaning(category: str) -> Callable[[Meaning], Meaning]:
    def register(function: Meaning) -> Meaning:
        MEANINGS[function.__name__] = category, function
        return function

    return register


def variants(category: str, function: Callable[..., Any], **first_arguments: tuple[object, ...]) -> None:
    """Meanings that differ only in the first arguments of one function."""
    for name, arguments in first_arguments.items():
        MEANINGS[name] = category, partial(function, *arguments)
