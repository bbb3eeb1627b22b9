"""Cuts a sentence into clauses, and tells from a language's signs what each one shows: its tense, a habit, a doubt."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from memlab.extractor.languages.description import Description
from memlab.extractor.model import Span, Tense

_MARKS = r"[,;](?!\d)|(?<!\d)[,;]|、|\s-\s|(?<=[一-鿿])\ +(?=[一-鿿])"
_EDGES = " \t\r\n,;.、。!?¿¡-*"


class Clause(Struct, frozen=True, gc=False):
    """`start` and `stop` count from the start of its sentence."""

    start: int
    stop: int
    tense: Tense
    is_side: bool = False
    is_a_habit: bool = False
    is_unsure: bool = False
    is_asked: bool = False
    # That of the rest of its sentence, where the clause shows none and the others agree.
    tense_around: Tense = Tense.NONE

    @property
    def is_asserted(self) -> bool:
        return not (self.is_unsure or self.is_asked)


class ClauseFinder:
    def __init__(self, language: Description) -> None:
        self._verb_comes_last, self._too_few = language.verb_comes_last, 1 if language.script else 3
        self._has_tenses = language.has_tenses
        whole_words = "(?:{}\n)" if language.script else "(?<!\\w)(?:{}\n)(?!\\w)"
        signs = {
            name: re.compile(whole_words.format(pattern or "(?!)"), re.VERBOSE)
            for name, pattern in language.signs._asdict().items()
        }
        self._tenses = [(Tense(name), signs[name].search) for name in ("future", "past", "present")]
        self._habit, self._unsure = signs["habit"].search, signs["unsure"].search
        self._side = signs["side_clause"].match
        self._cuts = re.compile(
            rf"{_MARKS}|(?={signs['new_clause'].pattern}|{signs['side_clause'].pattern})", re.VERBOSE
        )
        self._asks = signs["question"].search
        self._occasion, self._beginning = signs["occasion"].search, signs["beginning"].search
        self.birth = signs["birth"].search
        self.example, self.personal = signs["example"].search, signs["personal"].search

    def clauses(self, plain: str, phrases: Sequence[Span]) -> list[Clause]:
        """The words of `phrases` are no signs of anything, and no clause ends inside one."""
        rest = plain
        for start, stop in phrases:
            rest = rest[:start] + "\0" * (stop - start) + rest[stop:]
        cuts = [cut.end() for cut in self._cuts.finditer(rest)]
        clauses: list[Clause] = []
        start = 0
        for stop in (*cuts, len(rest)):
            words = rest[start:stop]
            tense = self._tense(words)
            # "Yesterday, I..." is one clause.
            has_no_verb = self._verb_comes_last or len(words.replace("\0", "").strip(_EDGES)) <= self._too_few
            if tense == Tense.NONE and has_no_verb and stop < len(rest):
                continue
            if own := words.strip(_EDGES):
                first = start + words.index(own)
                is_side = bool(clauses) and self._side(own) is not None
                is_unsure, is_asked = self._unsure(words) is not None, "?" in words or self._asks(words) is not None
                clauses.append(
                    Clause(first, first + len(own), tense, is_side, bool(self._habit(words)), is_unsure, is_asked)
                )
            start = stop
        shown = {clause.tense for clause in clauses} - {Tense.NONE}
        # With no tenses, the signs of the future are "want" and "can", which say nothing of another clause.
        if not self._has_tenses and shown != {Tense.PAST}:
            return clauses
        return [replace(clause, tense_around=min(shown)) for clause in clauses] if len(shown) == 1 else clauses

    def is_for_one_occasion(self, plain: str, clause: Clause) -> bool:
        """Only a known occasion is, since an end that is given to a planned start would hide a fact that holds."""
        return self._occasion(plain[clause.start : clause.stop]) is not None and self._beginning(plain) is None

    def _tense(self, words: str) -> Tense:
        shown = [tense for tense, search in self._tenses if search(words)]
        if shown[:2] == [Tense.FUTURE, Tense.PAST]:
            return Tense.NONE
        return shown[0] if shown else Tense.NONE
