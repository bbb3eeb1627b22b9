"""The brackets of a JSON text, found without parsing it, so that a large array can be cut between its items."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_QUOTE = ord('"')


class Brackets(NamedTuple):
    """The places in `block` of brackets outside strings, which of them open, and the depth after each."""

    block: bytes
    places: NDArray[np.intp]
    opens: NDArray[np.bool_]
    depths: NDArray[np.int64]


def scan(blocks: Iterable[bytes], brackets: bytes) -> Iterator[Brackets]:
    """`brackets` names those that count, such as b"[]". Whether the JSON is valid is left to its parser."""
    wanted = bytes(byte == _QUOTE or byte in brackets for byte in range(256))
    depth, in_string, escaped = 0, False, False
    for block in blocks:
        plain = b"_" + block[1:] if escaped and block else block
        if b"\\" in plain:
            plain = plain.replace(b"\\\\", b"__").replace(b'\\"', b"__")
        escaped = plain.endswith(b"\\") if block else escaped
        places = np.flatnonzero(np.frombuffer(plain.translate(wanted), bool))
        marks = np.frombuffer(plain, np.uint8)[places]
        found = np.flatnonzero(marks != _QUOTE)
        quotes_before = found - np.arange(len(found))
        outside = found[quotes_before % 2 == in_string]
        in_string ^= bool((len(marks) - len(found)) % 2)
        opens = (marks[outside] == ord("[")) | (marks[outside] == ord("{"))
        depths = depth + np.cumsum(np.where(opens, 1, -1))
        depth = int(depths[-1]) if len(depths) else depth
        yield Brackets(block, places[outside], opens, depths)
