"""The figures that may be part of a time. Most of those in technical text are not, and folding makes all look alike.

Each pattern is matched at a digit of the text as it was written.
"""

import re

# As in a path, a line number or a price: "v2/2019", "main.c:12:5", "$2019".
_NO_PIECE = r"(?<![^\W_][-/.:_]) (?<![#$%=\\])"

# With no word of time beside it.
STANDS_ALONE = re.compile(
    rf"""{_NO_PIECE} (?:
      (?: (?:1[89]|20)\d\d (?!\d|[.,]\d{{3}})                   # a year
        | [12]\d{{3}} (?=[\s*_]*[-–—:/→=])                      # any that heads an entry or begins a range
        | (?:19|20)\d{{6}} (?!\d)                               # 20260504
        | \d\d?(?::\d\d|/\d\d?|[-/][12]\d{{3}}) (?!\d)          # 9:30, 3/14, 3-2026
        | \d\d?[-–‑]\d\d?[-:/‑]\d                               # 3-14-26, 9-10:30
        | \d\d?\.\d\d?\.(?:\d\d|\d{{4}}) (?![.]?\d)             # 3.11.26, but not the version 3.11.7
        | \d\d?\.\d\d? (?=[\s*_]*[-–—:/→=]|\ ?[Tt]\ ?\d)        # 9.30, where it heads an entry, a range or a stamp
      ))""",
    re.VERBOSE,
).match
# After a word that can lead up to one. It is no reference, long number, amount or version.
FOLLOWS_A_WORD = re.compile(
    r"""(?<![#$%=\\]) (?!
      (?: \d{5,7} | \d{9,} | (?!19|20)\d{8} | \d{1,3}(?:,\d{3})+
        | (?!\d\d?\.\d\d?(?:\.\d\d|\.\d{4})?(?![.]?\d)) \d{1,3}(?:\.\d+)+
      ) (?![-./:]?\d))""",
    re.VERBOSE,
).match
# At its last digit, before a word. It ends no name, hash or long number, and is no share or number of an item.
ENDS_BEFORE_A_WORD = re.compile(
    r"(?<![A-Za-z%#$]) (?<![A-Za-z%#$]\d) (?<![A-Za-z%#]\d\d) (?<!\d{4}) (?!\d(?:%|[.)]\s))", re.VERBOSE
).match
