"""Text that the speaker only shows: quotations, code, struck words, and the mail that a reply carries along."""

import re

_SIGNS = ('"', "“", "‘", "`", ">", "~", "\n", "&", " '")
_EARLIER_MAIL = re.compile(
    r"^[ \t]*(?:On [^\n]{5,200}(?:\n[^\n]{0,200})?wrote:[ \t\r]*$|-{3,20} ?(?i:original|forwarded) (?i:message)"
    r"|From: [^\n]{1,200}\n(?:Sent|Date): )",
    re.MULTILINE,
)
_SHOWN = re.compile(
    r"""(?P<block>```(?s:.*?)(?:```|\Z) | ^[ \t]{0,8}(?:>|&gt;)(?![\d=])[^\n]*)
    | `[^`\n]{1,300}` | (?<![\w~])~~?[^\s~\d][^~\n]{0,200}~~?(?!\w)
    | (?P<speech>(?<!\w)["“][^"“”\n]{1,600}["”]) | (?<![\w'’])['‘](?!til|em\b|cause)[A-Za-z][^\n]{0,80}?\S['’](?!\w)""",
    re.VERBOSE | re.MULTILINE,
)
_ATTRIBUTION = re.compile(r"""(?:(?<=,["”])|,) (?:[\w.'’-]{1,30},? ){0,8}(?:said|says|told|added|adds)\b""")


def own_words(text: str) -> str:
    """`text` with what is only shown blanked out, character for character."""
    for sign in _SIGNS:
        if sign in text:
            break
    else:
        return text
    if "\n" in text and (mail := _EARLIER_MAIL.search(text)):
        text = text[: mail.start()].ljust(len(text))
    return _SHOWN.sub(_blanked, text)


def _blanked(found: re.Match[str]) -> str:
    shown, text = found[0], found.string
    if found["block"]:
        return "\n".ljust(len(shown))
    # A report quotes what was said that day, so its speakers' times count from the report's own.
    if found["speech"] and (len(shown) == len(text) or _ATTRIBUTION.match(text, found.end())):
        return shown
    ends_sentence = shown[-2] in ".!?"
    return "x".ljust(len(shown) - 1, "x") + ("." if ends_sentence else "x")
