"""Which cues have a phrase around them. The others cost no layout, sentences or verbs.

Only the few words that could share a phrase with a cue are read. Markup and line breaks count as spaces.
"""

import re
from functools import lru_cache
from string import digits

from memlab.extractor.english.context.evidence import EVIDENCE
from memlab.extractor.english.context.markers import MARKER_WORDS
from memlab.extractor.english.lexicon.function_words import RUN_TOGETHER, SPELLINGS
from memlab.extractor.english.phrases.grammar import GRAMMAR
from memlab.extractor.english.syntax.finder import phrases_in, run_around
from memlab.extractor.english.syntax.tokens import EDGE, Chunks, Word, tokenize
from memlab.extractor.times.when import Family

# So many characters on each side of a cue are enough for some phrase, if not for the whole of a long one.
_REACH = 48
_MARKUP = re.compile(r"(?:[*_|`<>\[\]]|~~|&nbsp;)+").sub
# It is quicker to lay out a text than to parse the time on each line of a log.
_STAMP = re.compile(r"\d:\d\d|\d[-/]\d\d?[-/]\d").search
_MAY_BE_SHOWN = frozenset().union(*(rule.triggers.get("family", Family) for rule in EVIDENCE.rules))
_RANKS = GRAMMAR.spellings("ordinal")
_LETTERS = re.compile(r"[a-z]+|\d").findall
_KNOWN = {*_LETTERS(" ".join(GRAMMAR.vocabulary.union(SPELLINGS, RUN_TOGETHER, MARKER_WORDS))), *digits}


def _words_of(chunk: str) -> tuple[Word, ...]:
    """Most neighbours are no word of time, and it does not matter which they are. One may be drawn out: "todayyy"."""
    runs = _LETTERS(chunk.lower())
    if runs and _KNOWN.isdisjoint(runs) and runs[-1][-2:] != runs[-1][-1] * 2:
        return (EDGE,)
    return tuple(tokenize(chunk if chunk.isalnum() else _MARKUP(" ", chunk)))


_unmarked = Chunks(_words_of)


def candidates(text: str, cues: list[int]) -> list[int]:
    """Those that stand in a chunk, a run of non-space characters, which may be part of a phrase."""
    kept = []
    done, holds = 0, False
    for cue in cues:
        if cue >= done:
            before, after = text[max(cue - _REACH, 0) : cue + 1].split(), text[cue : cue + _REACH].split()
            if not (before and after):
                continue
            chunk, done = before.pop()[:-1] + after[0], cue + len(after[0])
            holds = _is_enough(chunk) or _has_a_phrase(before, _unmarked[chunk], after[1:])
        if holds:
            kept.append(cue)
    return kept


@lru_cache(maxsize=2**14)
def _is_enough(chunk: str) -> bool:
    """Whatever its neighbours are."""
    return _STAMP(chunk) is not None or _has_a_phrase([], _unmarked[chunk], [])


def _with_neighbours(before: list[str], own: tuple[Word, ...], after: list[str]) -> tuple[list[Word], int]:
    """A chunk's `own` words among as many others as could join them, and how many of those come first."""
    words = list(own)
    for chunk in after:
        if not words[-1].allows or ((more := _unmarked[chunk]) and not words[-1].allows & more[0].begins):
            break
        words += more
    first = 0
    for chunk in reversed(before):
        if not words[0].begins:
            break
        words[:0] = more = _unmarked[chunk]
        first += len(more)
        if more and not more[-1].allows & words[len(more)].begins:
            break
    words.append(EDGE)
    return words, first


def _has_a_phrase(before: list[str], own: tuple[Word, ...], after: list[str]) -> bool:
    """Or a sign of an ending, such as "used to"."""
    if not own:
        return False
    words, first = _with_neighbours(before, own, after)
    done = 0
    for index in range(first, first + len(own)):
        if words[index].norm in MARKER_WORDS or (words[index].norm == "to" and words[index - 1].norm in MARKER_WORDS):
            return True
        if index >= done and words[index].timely:
            start, stop, done = run_around(words, index)
            if start < stop and _may_be_a_time(tuple([word.norm for word in words[start:stop]])):
                return True
    return False


@lru_cache(maxsize=2**16)
def _may_be_a_time(norms: tuple[str, ...]) -> bool:
    """A doubtful phrase counts if a rule could show it to be a date, or if a part of it may be one."""
    for start, item in phrases_in(norms):
        if not item.value.is_doubtful:
            return True
        stop = start + item.size
        if item.value.when.family in _MAY_BE_SHOWN and norms[stop - 1] not in _RANKS:
            return True
        if item.size > 1 and _may_be_a_time(norms[start + 1 : stop]):
            return True
    return False
