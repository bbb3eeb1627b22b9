"""Changes to one member of JSON text. Every other character stays as it was, so that an undo gives the same bytes."""

import json
import re
from codecs import iterdecode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, BinaryIO, NamedTuple, cast

from msgspec import UNSET

from memlab.errors import InputError
from memlab.sources.tables import KeyPath

_KEY = re.compile(r'\s*[{,](\s*)("(?:[^"\\]|\\.)*")(\s*:\s*)')
read_value = json.JSONDecoder().raw_decode


class Member(NamedTuple):
    """`start` is where the previous member ends; `indent` and `colon` are the layout around the name."""

    name: str
    start: int
    value_start: int
    end: int
    indent: str
    colon: str


def members(text: str, position: int = 0) -> Iterator[Member]:
    """Those of the object that begins at `position`."""
    while key := _KEY.match(text, position):
        name = json.loads(key[2]) if "\\" in key[2] else key[2][1:-1]
        end = read_value(text, key.end())[1]
        yield Member(name, position, key.end(), end, key[1], key[3])
        position = end


def with_members(text: str, edits: dict[KeyPath, Any]) -> str:
    """Set values in an object, creating the objects above them. `UNSET` removes a member."""
    found = list(members(text))
    # Of members with one name, the last counts.
    named = {member.name: member for member in found}
    values: dict[Member, str | None] = {}
    added = []
    for name, below in by_first_name(edits).items():
        member = named.get(name)
        value = _edited(text[member.value_start : member.end] if member else None, below)
        if member:
            values[member] = value
        elif value is not None:
            added.append((json.dumps(name, ensure_ascii=False), value))
    opening, last = text.index("{") + 1, found[-1] if found else None
    kept = [
        text[member.start : member.value_start] + value
        for member in found
        if (value := values.get(member, text[member.value_start : member.end])) is not None
    ]
    colon = last.colon if last else ": "
    indent = last.indent if last and (last.indent or len(found) > 1) else " " * colon.endswith(" ")
    kept += [f",{indent}{name}{colon}{value}" for name, value in added]
    if kept and kept[0].lstrip().startswith(","):
        kept[0] = text[:opening] + (found[0].indent if found else "") + kept[0].lstrip()[1:].lstrip()
    return ("".join(kept) or text[:opening]) + text[last.end if last else opening :]


def by_first_name(edits: dict[KeyPath, Any]) -> dict[str, dict[KeyPath, Any]]:
    grouped: dict[str, dict[KeyPath, Any]] = {}
    for path, value in edits.items():
        grouped.setdefault(path[0], {})[path[1:]] = value
    return grouped


def _edited(text: str | None, edits: dict[KeyPath, Any]) -> str | None:
    if () in edits:
        return None if edits[()] is UNSET else json.dumps(edits[()])
    if text and text.startswith('"{'):
        return json.dumps(with_members(json.loads(text), edits), ensure_ascii=text.isascii())
    return with_members(text if text and text.startswith("{") else "{}", edits)


@contextmanager
def opened_as_utf8(path: Path) -> Iterator[BinaryIO]:
    """JSON in UTF-16, as PowerShell saves it, is read through a temporary copy that has no byte order mark."""
    with path.open("rb") as stream:
        if (encoding := json.detect_encoding(stream.peek(4)[:4])).startswith("utf-8"):
            yield stream
            return
        with TemporaryFile() as copy:
            try:
                copy.writelines(map(str.encode, iterdecode(stream, encoding)))
            except UnicodeError:
                raise InputError(f"{path} is cut short or damaged {encoding} text: save it again") from None
            copy.seek(0)
            yield cast(BinaryIO, copy)
