"""Addresses and messages without their passwords. A password may hold any character, and an address be of any form."""

import re
import sys
from pathlib import PurePath

_KEY = r"""(?:pass(?:word|wd)?|pwd|secret|token|api[_-]?key)(?:\s*=|["']\s*:)\s*"""
_QUOTED = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|\{[^}]*\}"""
_IN_AN_ADDRESS = re.compile(rf"(?is)({_KEY}).+"), re.compile(r"(?s)^(\s*[^\s:]+:/*+)(?<!^[A-Za-z]:/)(?![\s\\]).+(?=@)")
_IN_A_MESSAGE = re.compile(rf"(?i)({_KEY})(?:{_QUOTED}|\S)+"), re.compile(r"(?<!\S)([^\s:]+:/*+)(?!USER:|\\)\S+(?=@)")
_IN_PLACE_OF_A_PORT = re.compile(r"(\w\w:/+[^\s:/@\[]*:)(?!PASSWORD@|\d+(?:[\s/?,:;'\")]|$))[^\s@]++(?!@)")


def hide_passwords(message: str) -> str:
    # Only the command line shows where an address with spaces in it ends.
    for argument in sys.argv[1:]:
        address = re.sub(r"^--[\w-]+=", "", argument)
        if (hidden := _hidden(address, _IN_AN_ADDRESS)) != address:
            for spelling in (address, str(PurePath(address)), repr(address)[1:-1]):
                message = message.replace(spelling, hidden)
    return _hidden(message, _IN_A_MESSAGE)


def holds_a_password(address: str) -> bool:
    return _hidden(address, _IN_AN_ADDRESS) != address


def _hidden(text: str, patterns: tuple[re.Pattern[str], ...]) -> str:
    # Each pattern is matched on the whole text, since hiding one part could hide the sign of another.
    spans = sorted(
        (found.end(1), found.end()) for each in (*patterns, _IN_PLACE_OF_A_PORT) for found in each.finditer(text)
    )
    shown, done = "", 0
    for start, end in spans:
        if start > done:
            shown += f"{text[done:start]}***"
        done = max(done, end)
    return shown + text[done:]
