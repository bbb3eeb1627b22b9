"""Cuts text into tokens, however it was typed: in any case or width, and with or without its accents."""

import re
from unicodedata import combining, normalize

from memlab.extractor.languages.description import Description

_FIGURES = r"""\d+(?:\.\d+){3,} | (?:\d{4}|\d\d?)(?P<mark>[-/.])\d\d?(?P=mark)\d+ | \d\d?(?::\d\d){1,2}(?:\.\d+)?
    | \d+/\d+(?![\d/]) | \d{4}-[01]\d(?!\d) | \d+(?:\.\d+)+ | \d+(?:,\d+(?![-/.:]\d))+ | \d+"""
# A name with figures in it, such as v1.2.3, is one token. The "T" of a time stamp and the "h" of 9h30 are not such.
_CODE_NAME = r"(?<![\da-z])[a-z]+_?\d+(?:[-._]\d+)*[a-z]*"
_ALIKE = dict(zip("’`´–—−‐〜～º", "'''----~~°", strict=True))


def unaccented(word: str) -> str:
    return word if word.isascii() else "".join(each for each in normalize("NFD", word) if not combining(each))


class Spelling(dict[int, str]):
    """A table for `str.translate` that keeps every character in its place."""

    def __init__(self, language: Description) -> None:
        super().__init__(str.maketrans(_ALIKE | {pair[0]: pair[1] for pair in language.variants.split()}))
        word = r"[a-z]+" if language.script else r"[^\W\d_]+"
        first_halves = [r"{}(?={}\b)".format(*compound.split("+")) for compound in language.compounds]
        # As one token, "depois de amanhã" cannot be taken for "after" and "tomorrow".
        names = [name.replace("_", r"\ ") for names in language.offsets for name in names.split("|") if "_" in name]
        idioms = [rf"{each}\b" for name in names for each in (name, unaccented(name))]
        self._token = re.compile("|".join((_FIGURES, _CODE_NAME, *first_halves, *idioms, word, r"\S")), re.VERBOSE)

    def __missing__(self, code: int) -> str:
        plain = normalize("NFKC", chr(code))
        return self.setdefault(code, (plain if len(plain) == 1 else chr(code)).lower()[0])

    def plain(self, text: str) -> str:
        return text.translate(self)

    def tokens(self, plain: str) -> list[re.Match[str]]:
        """Without spaces to go by, each character is a token, and the grammar finds the words."""
        return list(self._token.finditer(plain))

    def words(self, text: str) -> list[str]:
        return [token[0] for token in self.tokens(self.plain(text))]
