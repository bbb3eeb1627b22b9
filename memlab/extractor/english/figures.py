"""Figures that can start no time phrase. Most of those in technical text are such."""

import re

from memlab.extractor.english.lexicon.function_words import SPELLINGS
from memlab.extractor.english.phrases.grammar import GRAMMAR

_NO_TIME = re.compile(
    r"""(?<=\d[-./:])                                     # the rest of a figure that was judged at its start
    | (?: (?<=\#)\d+                                      # a reference: #1204
      | \d{5,7} | \d{9,} | (?!19|20)\d{8}                 # a long number
      | \d{1,3}(?:,\d{3})+                                # an amount: 12,000
      | (?P<decimal>\d\d?\.\d\d?) (?![\s*_]*[-–—:/→=])    # 9.30, unless it heads an entry or begins a range
      | (?!\d\d?\.\d\d?(?:\.\d\d|\.\d{4})?(?![.]?\d)) \d{1,3}(?:\.\d+)+  # a version: 3.11.7, but not 3.11.26
    ) (?![-./:]?\d)""",
    re.VERBOSE,
).match
_WORD_BEFORE = re.compile(r"([A-Za-z]*)[\s*_]*$").search
_WORD_AFTER = re.compile(r"[\s*_,.]*([A-Za-z]*)").match
_LONGEST_WORD = 14
_TIME_WORDS = GRAMMAR.vocabulary | SPELLINGS.keys()


def is_no_time(text: str, digit: int) -> bool:
    """`digit` is the position of the figure's first digit."""
    if found := _NO_TIME(text, digit):
        # A decimal may be a day or an hour beside a word of the grammar: "on 9.4", "9.30 evening".
        return not found["decimal"] or not (
            _is_a_time_word(_WORD_AFTER(text, found.end())) or _follows_a_time_word(text, digit)
        )
    # "FY2026" is a time, and "sha2560" is not.
    return text[digit - 1 : digit].isalpha() and text[digit - 1].isascii() and not _follows_a_time_word(text, digit)


def _follows_a_time_word(text: str, digit: int) -> bool:
    return _is_a_time_word(_WORD_BEFORE(text, max(digit - _LONGEST_WORD, 0), digit))


def _is_a_time_word(found: re.Match[str] | None) -> bool:
    return found is not None and found[1].lower() in _TIME_WORDS
