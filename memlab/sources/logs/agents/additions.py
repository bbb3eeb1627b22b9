"""Text that a client puts into a message under the user's role."""

import re


def tagged(*names: str) -> re.Pattern[str]:
    """Elements with these names. One that opens a line runs to the end if it is not closed; a mention is no element."""
    name = "|".join(names)
    return re.compile(
        rf"^[ \t]*<({name})(?:\s[^<>]*)?>.*?(?:</\1>|\Z)|<({name})(?:\s[^<>]*)?>(?:(?!<\2[\s>]).){{0,20000}}?</\2>",
        re.DOTALL | re.MULTILINE,
    )
