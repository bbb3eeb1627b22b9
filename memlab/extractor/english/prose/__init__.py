"""Finds the sentences that a speaker says in their own voice, among all that a text may hold."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from memlab.extractor.english.candidates import candidates
from memlab.extractor.english.prose.mail import senders_words
from memlab.extractor.english.prose.options import ENGLISH_TOKENS
from memlab.extractor.english.prose.quotations import without_quotations
from memlab.extractor.english.prose.sentences import sentences
from memlab.extractor.english.prose.wrapping import runs_on
from memlab.extractor.layout.blocks import NOWHERE, Block, Place
from memlab.extractor.layout.code import is_code
from memlab.extractor.layout.inline import without_markup, without_tokens
from memlab.extractor.layout.lines import passages_of
from memlab.extractor.layout.markdown import blocks_of
from memlab.extractor.layout.sections import fenced, outside
from memlab.extractor.layout.stretches import without_stretches

# Positions at which a time may be named. None where every sentence is wanted.
Cues = list[int] | None

# Most chat has none of these, and is one passage as it stands.
_HAS_A_SHAPE = re.compile(
    r"""[-\n"“‘'`<>~&*_|\#{\[:] (?: (?<![-':]) | (?<=')(?<!\w') | (?<=--) | (?<=^-) | (?<=To:|om:|te:) )""", re.VERBOSE
).search
_MAY_BE_CODE = re.compile(r"[-:=($/©]").search
_COLUMNS_OF_VALUES = ("default", "default value", "example", "examples", "syntax")
_VERSION = re.compile(r"[\d.]+")


def own_sentences(text: str, cues: Cues) -> list[tuple[int, str, Place]]:
    """Each with its offset and place: those that hold one of the positions in `cues`, or else all of them.

    What is only shown is hidden character for character, so a position in a sentence is one in `text`.
    """
    if _HAS_A_SHAPE(text) or "intended" in text or "privileged" in text:
        return [each for passage, left in _passages(text, cues) for each in _sentences_of(passage, left)]
    if (cues and not (cues := candidates(text, cues))) or (_MAY_BE_CODE(text) and is_code(text)):
        return []
    return _sentences_of(Block(0, text, NOWHERE), cues)


def _sentences_of(passage: Block, cues: Cues) -> list[tuple[int, str, Place]]:
    text, found = passage.text, []
    for start, stop in sentences(text, cues):
        sentence = without_tokens(whole := text[start:stop], ENGLISH_TOKENS)
        if sentence is whole or _cues_left(text, cues, start, sentence) != []:
            found.append((passage.offset + start, sentence, passage.place))
    return found


def _passages(text: str, cues: Cues) -> Iterator[tuple[Block, Cues]]:
    own = without_stretches(senders_words(text))
    fences = fenced(own)
    if cues is not None:
        shown = cues if own is text else _cues_left(text, cues, 0, own) or []
        if not (cues := candidates(own, outside(fences, shown))):
            return
    for block in blocks_of(own, cues, fences):
        inside = _cues_left(text, cues, block.offset, block.text)
        if inside == [] or (block.place.is_cell and _is_a_value(block)):
            continue
        for passage in passages_of(block, runs_on, inside):
            passage.text = without_quotations(without_markup(passage.text), text)
            if (left := _cues_left(text, cues, passage.offset, passage.text)) != []:
                yield passage, left


def _is_a_value(cell: Block) -> bool:
    """As "today" is in a column of defaults, and 2026.5.4 in one of versions."""
    column = cell.place.column.lower()
    return column in _COLUMNS_OF_VALUES or ("version" in column and _VERSION.fullmatch(cell.text) is not None)


def _cues_left(text: str, cues: Cues, offset: int, part: str) -> Cues:
    """The cues that have not been hidden in a part of `text`, counted from its start."""
    if cues is None:
        return None
    inside = cues[bisect_left(cues, offset) : bisect_left(cues, offset + len(part))]
    return [cue - offset for cue in inside if part[cue - offset] == text[cue]]
