"""What a clause should have said: "I'm flying to Geneva" and "sorry, I meant Lausanne" make a flight to Lausanne."""

import re
from itertools import groupby
from typing import NamedTuple

from memlab.extractor.english.lexicon.function_words import ADJECTIVE
from memlab.extractor.english.statements.terms import shape_of
from memlab.extractor.english.syntax.tokens import starts_of, tokenize

_DENIAL = re.compile(r"(?:[,;(]|\s[-–—])?\s*\bnot (?:(?:in|on|at|to|the|an?) )*([^,;()]+?)\s*(?:[,;()]|\.?$)", re.I)
_TIMES = {"#month", "#weekday"}


class _Slip(NamedTuple):
    """A word of a kind that people get wrong: a name, a number, a month or a weekday."""

    shape: str
    start: int
    stop: int


def amended(clause: str, correction: str) -> str | None:
    """None where the words do not show which part of the clause was wrong."""
    denial = _DENIAL.search(correction)
    told = correction[: denial.start()] + " " * len(denial[0]) + correction[denial.end() :] if denial else correction
    wrong = denial and re.search(rf"\b{re.escape(denial[1])}\b", clause, re.IGNORECASE)
    rights = _runs(told)
    for right in reversed(rights):
        runs = [run for run in _runs(clause) if _are_alike(run, right)]
        if wrong:
            runs = [run for run in runs if run[0].start < wrong.end() and wrong.start() < run[-1].stop]
        if len(runs) == 1:
            changed = _swapped(clause, runs[0], told, right)
            return changed if changed != clause else None
    if denial and wrong and not rights and (words := correction[: denial.start()].split()):
        return clause[: wrong.start()] + " ".join(words[-len(denial[1].split()) :]) + clause[wrong.end() :]
    return None


def _runs(text: str) -> list[list[_Slip]]:
    if not (words := tokenize(text)):
        return []
    starts = starts_of(text, words, 0)
    slips = [
        _Slip(shape_of(word) or "#name" * (word.capital and word.kind == ADJECTIVE), start, start + len(word.text))
        for word, start in zip(words, starts, strict=False)
    ]
    if slips[0].shape == "#name":
        slips = slips[1:]
    runs = groupby(slips, key=lambda slip: slip.shape and slip.shape == "#name")
    return [list(run) for kind, run in runs if kind != ""]


def _are_alike(one: list[_Slip], other: list[_Slip]) -> bool:
    ones, others = ({slip.shape for slip in run} for run in (one, other))
    return not ones.isdisjoint(others) or bool(ones & _TIMES and others & _TIMES)


def _swapped(clause: str, wrong: list[_Slip], correction: str, right: list[_Slip]) -> str:
    """ "The 14th" puts right the day of "12 June", and leaves its month."""
    if len(right) == 1 and right[0].shape != "#name":
        wrong = [slip for slip in wrong if slip.shape == right[0].shape][:1] or wrong
    return clause[: wrong[0].start] + correction[right[0].start : right[-1].stop] + clause[wrong[-1].stop :]
