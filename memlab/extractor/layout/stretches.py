"""Runs of lines that someone else, or a program, wrote. They are hidden before the text is cut into blocks."""

import re

from memlab.extractor.layout.rules import Rule, Rules, blanked

_QUOTE_MARK = r"[ \t]{0,8}(?:>(?![\d=])|&gt;(?![\d=])|[A-Z]\w{0,11}>[ ]|\|[ ]>[ ])"
STRETCHES = Rules(
    Rule(
        "quoted lines",
        # A mail program that wraps a quoted line again leaves its last words without a mark.
        rf"^{_QUOTE_MARK}.* (?:\n(?:[a-z0-9].{{0,30}}\n)?{_QUOTE_MARK}.*)*",
        "> we are shipping the last of it\ntomorrow\n> or so\nThanks.",
        (">", "&gt;"),
    ),
    Rule(
        "lines quoted with a bar",
        r"^[ ]{0,4}\|(?:[ ][^|\n]*|\r)?$ (?:\n[ ]{0,4}\|(?:[ ][^|\n]*|\r)?$)+",
        "| I moved the server\n| yesterday.\nThanks.",
        ("\n| ", "\n  | "),
    ),
    Rule("HTML comment", r"<!--(?s:(?!<!--).)*?-->", "<!-- check this\n\nby Friday -->", ("<!--",)),
    Rule(
        "HTML code",
        r"<(pre|script|style)\b[^<>]*>(?s:(?!<\1).)*?</\1>",
        "<pre>\nbuilt\n\nyesterday</pre>",
        ("</pre>", "</script>", "</style>"),
    ),
    Rule(
        "diff",
        r"^(?:diff[ ]-|---[ ]\S.*\n\+\+\+[ ]|@@[ ]-\d).* (?:\n(?:[-+@\\ ].*|(?:diff|index|new[ ]file)[ ].*))+",
        "@@ -1,2 +1,2 @@\n-Released on 3 May\n+Released on 4 May",
        ("@@ -", "\n+++ "),
    ),
    Rule(
        "traceback",
        r"Traceback[ ]\(most[ ]recent[ ]call[ ]last\):.* (?:\n[ \t].*)+ (?:\n[\w.]+:.*)?",
        'Traceback (most recent call last):\n  File "a.py", line 3\n    load(today)\nValueError: ended on 3 May',
        ("Traceback (",),
    ),
)
# A writer sets off a note of their own with the marks of a quotation.
_CALLOUT = re.compile(r"^>[ ](?:\[![A-Z]+\]|[^\w\s]{0,3} ?\*\*[^*\n]{1,40}(?::\*\*|\*\*:)).*(?:\n>.*)*", re.MULTILINE)


def without_stretches(text: str) -> str:
    if "> " in text and ("**" in text or "[!" in text):
        text = _CALLOUT.sub(lambda note: " " + note[0][1:].replace("\n>", "\n "), text)
    for rule in STRETCHES.worth_trying(text):
        text = rule.pattern.sub(blanked, text)
    return text
