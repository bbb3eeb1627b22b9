"""Splits a run of non-space characters as spaCy's English tokenizer does: "(don't)" is "(", "do", "n't" and ")".

Loading spaCy takes longer than reading a thousand messages. So the usual chunk, a word with marks around or in it, is
split here, and a test checks that the two agree. spaCy is loaded for an unusual chunk only if a date may depend on it.
"""

import re
from functools import cache
from typing import TYPE_CHECKING

from memlab.extractor.english.lexicon import lines_of
from memlab.extractor.english.phrases.grammar import CUE_WORDS

if TYPE_CHECKING:
    from spacy.tokenizer import Tokenizer

# A token's text and its norm, such as ("n't", "not").
Token = tuple[str, str]

EXCEPTIONS: dict[str, list[Token]] = {
    "".join(cells[::2]): list(zip(cells[::2], cells[1::2], strict=True))
    for cells in (line.split("\t") for line in lines_of("contractions.txt"))
}

_LETTER = "a-zß-öø-ÿāăąćčďēėęěğīıłńňōőřśşšťūůűźżžα-ω"
_QUOTE = "'\"`‘’“”´«»（）,"
_ICON = "©®°™\u2500-\u25b6\u2600-\u266e\u2670-\u2767\u2794-\u27bf\U0001f300-\U0001f3fa\U0001f400-\U0001f6d4"
_ICON += "\U0001f910-\U0001f93e\U0001f940-\U0001f970\U0001f97c-\U0001f9a2\U0001f9d0-\U0001f9ff"
_MARK = rf"{_QUOTE}…:;!?()\[\]{{}}<>_#*&·¿¡"
_WIDE_MARK = "「」『』【】《》。？！，、；：～"
_INERT = "←-↔⇒⇔∀-⋿×÷±•‑\ufe0f"
_IS_UNUSUAL = re.compile(rf"[^!-~{_LETTER}{_MARK}{_ICON}{_INERT}–—£€¥§]|……|——|°[cfk]\.|\(o:|:o\)|>:o|<space>").search
_OPENING = re.compile(rf"[{_MARK}{_WIDE_MARK}{_ICON}–—%=$£€¥§]|\+(?!\d)|\.\.+").match
_CLOSING = re.compile(
    rf"""(?: [{_MARK}{_WIDE_MARK}{_ICON}–—] | \.\.+ | ['’]s | (?<=[0-9{_LETTER}{_MARK}%+|-])\.
    | (?<=\d)(?:[+$£€¥%]|[kdcmn]?m|ha|yd|in|ft|[km]?g|t|[lmkgt]b|oz|m/s|km/h|kmh|mph|mbar) )$""",
    re.VERBOSE,
).search
_JOINT = re.compile(
    rf"""( \.\.+ | […{_ICON}] | (?<=\d)[-+*^](?=[\d-]) | (?<=[{_LETTER}{_QUOTE}])\.(?=[{_QUOTE}])
    | (?<=[{_LETTER}]),(?=[{_LETTER}]) | (?<=[\d{_LETTER}])(?:-{{1,3}}|[–—~:<>=/])(?=[{_LETTER}]) )""",
    re.VERBOSE,
).split
_MAY_BE_AN_ADDRESS = re.compile(rf"\.[{_LETTER}]{{2}}|\d\.\d+\.\d+\.\d").search
_IS_AN_ADDRESS = re.compile(
    r"(?:[\w+.-]{2,}://)?(?:\S+@)?(?:[a-z\d](?:[\w-]*[a-z\d])?\.)+[a-z]{2,}(?::\d{2,5})?(?:[/?#]\S*)?"
).fullmatch
_CANNOT_TELL_AN_ADDRESS = re.compile(r"[^!-~]|(?:^|//|@)\d+\.\d+\.\d+\.\d+(?![\w.-])").search
# Each word, with the character on either side of it.
_LETTERS = re.compile(r"(?=((?:^|[^a-z])([a-z]{3,}).?))").findall
_MOST_TOKENS_OF_AN_EXCEPTION = 5


def split(chunk: str) -> list[Token]:
    """`chunk` is in lower case."""
    if tokens := split_if_usual(chunk):
        return tokens
    if not any(word in CUE_WORDS and _IS_UNUSUAL(near) for near, word in _LETTERS(chunk)):
        return _split(chunk) or [(chunk, chunk)]
    return split_by_spacy(chunk)


def split_if_usual(chunk: str) -> list[Token] | None:
    is_unusual = _IS_UNUSUAL(chunk.strip(_WIDE_MARK)) and len(chunk) > 1 and not chunk.strip('(),;!?"').isalpha()
    return None if is_unusual else _split(chunk)


def _split(chunk: str) -> list[Token] | None:
    opening, core, closing = _without_outer_marks(chunk)
    if core.isalpha() or core in EXCEPTIONS or len(inner := _JOINT(core)) == 1:
        inner = [core]
    elif _MAY_BE_AN_ADDRESS(core) and _CANNOT_TELL_AN_ADDRESS(core):
        return None
    elif _IS_AN_ADDRESS(core):
        inner = [core]
    elif not inner[0]:
        inner[:3] = [inner[1] + inner[2]]
    texts = [*opening, *filter(None, inner), *reversed(closing)]
    tokens = [token for text in texts for token in (text == core and EXCEPTIONS.get(text)) or [(text, text)]]
    return _with_exceptions_joined(tokens) if len(texts) > 1 else tokens


def _without_outer_marks(core: str) -> tuple[list[str], str, list[str]]:
    """The marks come off both ends at once, until an exception such as "e.g." is left. Each list runs inwards."""
    opening: list[str] = []
    closing: list[str] = []
    while not (core.isalpha() or core in EXCEPTIONS):
        start = found.end() if (found := _OPENING(core)) else 0
        ending = _CLOSING(core[start:]) if core[start:] not in EXCEPTIONS else None
        stop = len(core) - len(ending[0]) if ending else len(core)
        if start and core[:stop] not in EXCEPTIONS:
            opening.append(core[:start])
        elif ending:
            start = 0
        else:
            break
        closing += [ending[0]] if ending else []
        core = core[start:stop]
    return opening, core, closing


def _with_exceptions_joined(tokens: list[Token]) -> list[Token] | None:
    """The "a" and the "." of "n/a." are put together again. None where there is more than one such pair to weigh."""
    runs = []
    for first, (joined, _) in enumerate(tokens):
        for last in range(first + 1, min(first + _MOST_TOKENS_OF_AN_EXCEPTION, len(tokens))):
            if (joined := joined + tokens[last][0]) in EXCEPTIONS and not joined.isalpha():
                runs.append((first, last + 1, EXCEPTIONS[joined]))
    if not runs:
        return tokens
    first, stop, exception = runs[0]
    return tokens[:first] + exception + tokens[stop:] if len(runs) == 1 and stop - first == 2 else None


def split_by_spacy(chunk: str) -> list[Token]:
    tokenizer = _tokenizer()
    # Inside the zone, spaCy's vocabulary does not keep every word that it sees.
    with tokenizer.vocab.memory_zone():
        return [(token.text, token.norm_) for token in tokenizer(chunk)]


@cache
def _tokenizer() -> "Tokenizer":
    # Built from its parts, since spacy.blank("en") would also load every plug-in that is installed.
    from spacy import util
    from spacy.attrs import NORM, ORTH
    from spacy.lang.en import EnglishDefaults as English
    from spacy.tokenizer import Tokenizer
    from spacy.vocab import Vocab

    return Tokenizer(
        Vocab(lex_attr_getters={NORM: str.lower}),
        {key: [{ORTH: text, NORM: norm} for text, norm in tokens] for key, tokens in EXCEPTIONS.items()},
        util.compile_prefix_regex(English.prefixes or ()).search,
        util.compile_suffix_regex(English.suffixes or ()).search,
        util.compile_infix_regex(English.infixes or ()).finditer,
        url_match=English.url_match,
    )
