"""Conversations that are trees, because a message was edited or a reply made again."""

from collections.abc import Mapping


def branch_to(leaf: str | None, parents: Mapping[str, str | None]) -> list[str]:
    """The ids from the root down to `leaf`. A missing parent, or a loop, ends the walk."""
    seen: dict[str, None] = {}
    while leaf is not None and leaf in parents and leaf not in seen:
        seen[leaf] = None
        leaf = parents[leaf]
    return list(reversed(seen))


def leaves_of(parents: Mapping[str, str | None]) -> list[str]:
    inner = set(parents.values())
    return [id for id in parents if id not in inner]
