"""Finds the sentences that a speaker says in their own voice, in any script."""

import re
from collections.abc import Iterator, Set

from memlab.extractor.layout.blocks import Block
from memlab.extractor.layout.inline import without_markup, without_tokens
from memlab.extractor.layout.lines import passages_of
from memlab.extractor.layout.markdown import blocks_of
from memlab.extractor.layout.rules import masked
from memlab.extractor.layout.stretches import without_stretches

_QUOTED = re.compile(
    r"""["“„][^"“”„]{1,300}["”“]|«[^«»]{1,300}»|»[^«»]{1,300}«|[「『《][^」』》]{1,300}[」』》]|(?<!\w)['‘][^'‘’]{1,40}['’](?!\w)"""
)
_NUMBERED = re.compile(r"^[-*# ]*\d\d?\. (\w+)", re.MULTILINE)
# A full stop after a short word or figure may belong to it: "3. Mai", "sept. 2024".
_SENTENCE = re.compile(
    r""".{1,1000}?(?: [。！？\n]+ | [!?]+(?=\s) | (?:(?<=[^\W\d]{5})|(?<=\d{4})|(?<=[)%]))\.(?=\s)
        | (?<=[^\W\d]{2})\.(?=\s+[^\sa-zà-ÿ\d]) | (?<=[a-zß]{2})[.!?](?=[A-ZÄÖÜ][a-zäöü])
        | (?<=[一-鿿])[.!?]+(?![a-z\d]) | \Z ) | .{1,1000}""",
    re.VERBOSE | re.DOTALL,
)


def own_sentences(text: str, months: Set[str]) -> Iterator[Block]:
    """What is only shown is hidden character for character, so a position in a sentence is one in `text`."""
    # To Markdown, "28. Dezember" at the start of a line is the 28th item of a list.
    text = _NUMBERED.sub(lambda item: item[0].replace(". ", ".\xa0") if item[1].lower() in months else item[0], text)
    for block in blocks_of(without_stretches(text)):
        for passage in passages_of(block, lambda *_: None):
            own = _QUOTED.sub(lambda quoted: masked(quoted[0]), without_markup(passage.text))
            for sentence in _SENTENCE.finditer(own):
                yield Block(passage.offset + sentence.start(), without_tokens(sentence[0]), passage.place)
