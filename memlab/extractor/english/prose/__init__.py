"""Finds the sentences that a speaker says in their own voice, among all that a text may hold."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from memlab.extractor.english.prose.mail import senders_words
from memlab.extractor.english.prose.quotations import without_quotations
from memlab.extractor.english.prose.sentences import sentences
from memlab.extractor.english.prose.wrapping import runs_on
from memlab.extractor.layout.blocks import NOWHERE, Block, Place
from memlab.extractor.layout.code import is_code
from memlab.extractor.layout.inline import without_markup, without_tokens
from memlab.extractor.layout.lines import passages_of
from memlab.extractor.layout.markdown import blocks_of
from memlab.extractor.layout.stretches import without_stretches

# Most chat has none of these, and is one passage as it stands.
_HAS_A_SHAPE = re.compile(r"""[\n"“‘`<>~&*_|\#{\[]|'(?<!\w')|--|-(?<!.-)|:(?:(?<=To:)|(?<=From:)|(?<=wrote:))""").search
_SUBJECT = re.compile(
    r"(?:feat|fix|chore|docs|refactor|perf|test|build|ci|style|revert)(?:\([^()\n]*\))?!?: "
    r"|[^\r\n]{1,120}+(?<=[\w)`])\r?\n\r?\n"
)
_VERSION = re.compile(r"[\d.]+")


def own_sentences(text: str, cues: Sequence[int] | None) -> Iterator[tuple[int, str, Place]]:
    """Each with its offset and place: those that hold one of the positions in `cues`, or else all of them.

    What is only shown is hidden character for character, so a position in a sentence is one in `text`.
    """
    for passage in _passages(text, cues):
        offset, words = passage.offset, passage.text
        own_cues = None if cues is None else _cues_left(text, cues, offset, words)
        for start, stop in sentences(words, own_cues):
            sentence = without_tokens(whole := words[start:stop])
            if cues is None or sentence is whole or _cues_left(text, cues, offset + start, sentence):
                yield offset + start, sentence, passage.place


def _passages(text: str, cues: Sequence[int] | None) -> Iterator[Block]:
    if not _HAS_A_SHAPE(text) and "intended" not in text:
        if not is_code(text):
            yield Block(0, text, Place(is_subject=True) if _SUBJECT.match(text) else NOWHERE)
        return
    subject = _SUBJECT.match(text)
    for block in blocks_of(without_stretches(senders_words(text))):
        if (cues is None or _cues_left(text, cues, block.offset, block.text)) and not _is_a_version(block):
            if subject and block.offset == 0:
                block.place = replace(block.place, is_subject=True)
            for passage in passages_of(block, runs_on):
                passage.text = without_quotations(without_markup(passage.text), text)
                yield passage


def _is_a_version(block: Block) -> bool:
    """As 2026.5.4 is, in a table's column of versions."""
    return "version" in block.place.column.lower() and _VERSION.fullmatch(block.text) is not None


def _cues_left(text: str, cues: Sequence[int], offset: int, part: str) -> list[int]:
    """The cues that have not been hidden in a part of `text`, counted from its start."""
    inside = cues[bisect_left(cues, offset) : bisect_left(cues, offset + len(part))]
    return [cue - offset for cue in inside if part[cue - offset] == text[cue]]
