"""Words, with their classes and verb forms. Each run of non-space characters is tokenized once and remembered."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from sys import intern

from msgspec import Struct
from msgspec.structs import replace
from Stemmer import Stemmer

from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon.inflection import GERUND, PAST, VERB_OF_NOUN, VERBS, inflection_of
from memlab.extractor.english.phrases.grammar import CUE_WORDS, GRAMMAR, JOINTS
from memlab.extractor.english.syntax.splitting import EXCEPTIONS, Token, split

CHUNKS_REMEMBERED = 100_000
# Longer than any word or date. spaCy's suffix rules take more than linear time on such runs.
LONGEST_CHUNK = 64

_HAS_A_DIGIT = re.compile(r"\d").search
# spaCy cuts dates and times unevenly, so a chunk with a digit is cut only at these marks.
_MARK = r"""(?:["“”‘’'()\[\]{},;?!—…*]|\.\.\.)"""
_AROUND_FIGURES = re.compile(rf"((?:{_MARK}|[`【])*+)(.*?)((?:['’]s|{_MARK}[`>_]*|(?<![ap]\.m)\.|[:】])*)").fullmatch
_MARKS = re.compile(r"['’]s|\.+|.").findall
_BETWEEN_FIGURES = re.compile(
    r"((?<!\.)\.\.\.(?!\.)|…|(?<=\d)\*(?=[\d-])|(?<=[a-z]),(?=[a-z])|(?<=\w)—(?=[a-z]))"
).split
_FIGURES = re.compile(
    r"""\d\d?:\d\d(?::\d\d(?:\.\d+|,\d{3})?)?(?!\d)
    | (?<![\d.:])\d{1,4}(?:-\d\d?-|/\d\d?/|\.\d\d?\.)\d{1,4}(?![\d:])
    | \d{4}[-/](?:0\d|1[0-2])(?![\d/]) | (?<!-)\d\d?-\d{4}(?![\d/])
    | \d+[./]\d++(?!/[a-z])
    | \d+(?:st|nd|rd|th|s)(?![a-z])
    | \d+ | [ap]\.m\.? | [a-z]+ | .""",
    re.VERBOSE,
).findall
_COMPACT_DATE = re.compile(r"\d\d?[a-z]{3}\d\d")
_IDENTIFIER = re.compile(
    r"(?<!:\d)\d,\d{3}(?!\d)|\d\.\d+\.\d+\.\d|\d-\d+-\d+-\d+-|(?<!\d)\d{3}-\d{3}|\d{4}-\d{3}(?!\d)|\d{5}-|\dx\d|"
    r"[^\x00-\x7f–]"
)
# The next sentence, typed with no space: "had cake today.it was good". A short ending may be that of a file or a site.
_GLUED_ON = re.compile(
    r"((?:to|yester|mon|tues|wednes|thurs|fri|satur|sun)day|tonight|tomorrow|tmr|ago|week|month|year|night|morning|\d\d?[ap]m)([.?!]{1,3})"
    r"((?:i|i'm|it|its|so|we|do|can|and|but|you|the|lol|haha|ok|then|u|my|[a-z]{5,})[.,?!]*)"
).fullmatch
# A year with the mark of a footnote: "2014[1]".
_CITED = re.compile(r"(\d{4})(\[\d\d?\])([.,;]?)").fullmatch
_DOUBLE_HYPHEN = re.compile(r"(\d{1,4})--(\d.*)").fullmatch
# A pin may go in before a word that was typed with no space: "today (13 May 2026),and".
_AFTER_A_PIN = re.compile(r"(\(?(?:\d{4}|\d\d:\d\d)\))((?!'s|’s)[^\w\x80-\U0010ffff]*+)(.+)").fullmatch
_ABBREVIATION = re.compile(
    r"(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|mon|tues?|weds?|thu(?:rs?)?|fri|approx|mos|dr|mrs?|prof)\."
)
_stem = Stemmer("english", 0).stemWord


class Word(Struct, frozen=True, gc=False):
    """`forms` has a flag for each verb form that the word can be.

    `timely` says that the grammar knows the word, and `cue` that a phrase can be built around it. `verb_at` is 0 where
    it may be a verb, and 1 where the next word may be. `width` takes in the space after it, if there is one.
    `begins` and `allows` say which neighbours it can have in a phrase, as `Joints` does.
    """

    text: str
    norm: str
    kind: kinds.WordClass
    forms: int
    lemma: str
    stem: str
    capital: bool
    timely: bool
    cue: bool = False
    is_noun: bool = False
    verb_at: int | None = None
    width: int = 0
    begins: int = 0
    allows: int = 0


# A padded sentence ends with these, so that a rule may look a few words past either end.
EDGE = Word("", ".", kinds.BREAK, 0, ".", ".", False, False)
PADDING = (EDGE,) * 4
LAST_WORD = -len(PADDING) - 1


class Chunks(dict[str, tuple[Word, ...]]):
    """Remembers what `read` makes of each run of non-space characters."""

    def __init__(self, read: Callable[[str], tuple[Word, ...]]) -> None:
        self._read = read

    def __missing__(self, chunk: str) -> tuple[Word, ...]:
        words = self._read(chunk)
        if len(self) >= CHUNKS_REMEMBERED:
            self.clear()
        return words if len(chunk) > LONGEST_CHUNK else self.setdefault(chunk, words)


def tokenize(text: str) -> list[Word]:
    words: list[Word] = []
    for chunk in text.split():
        words += _chunks[chunk]
    return words


def starts_of(text: str, words: Sequence[Word], offset: int) -> list[int]:
    """Where each of the words of `text` begins, if the text itself begins at `offset`."""
    starts = list(accumulate([word.width for word in words], initial=offset + text.find(words[0].text)))
    if starts[-1] != offset + len(text.rstrip()) + 1:
        # Somewhere there is more than one space.
        for index, word in enumerate(words[1:], 1):
            starts[index] = offset + text.find(word.text, starts[index - 1] - offset + len(words[index - 1].text))
    return starts


def _words(chunk: str) -> tuple[Word, ...]:
    if len(chunk) > LONGEST_CHUNK:
        return (_word(chunk, "_", True),)
    if chunk in ("-", "–", "/", "->", "=>", "→"):
        word = _word(chunk, "/" if chunk == "/" else "-", True)
        return (replace(word, kind=kinds.BREAK, lemma="-", stem="-"),)
    if chunk in ("Sat.", "Sun."):
        return (_word(chunk, chunk[:-1].lower(), True),)
    # Language models write dates with hyphens that do not break.
    lower = chunk.lower().replace("\u2011", "-").replace("\u2010", "-")
    if chunk.isalpha() and chunk.isascii() and lower not in EXCEPTIONS and lower not in kinds.RUN_TOGETHER:
        return (_word(chunk, lower, True),)
    if len(lower) != len(chunk) or not chunk.isprintable():
        lower = "".join(letter.lower()[0] if letter.isprintable() else "*" for letter in chunk)
    words, start = [], 0
    for text, norm in _pieces(lower):
        stop = start + len(text)
        words.append(_word(chunk[start:stop], norm, stop == len(chunk)))
        start = stop
    return tuple(words)


_chunks = Chunks(_words)


def _as_written(marks: Sequence[str]) -> list[Token]:
    return [(mark, mark) for mark in marks]


def _pieces(chunk: str) -> Sequence[Token]:
    """Their texts add up to `chunk`."""
    if chunk in GRAMMAR.vocabulary:
        return [(chunk, chunk)]
    word = chunk.rstrip(",.!?")
    if _ABBREVIATION.fullmatch(chunk):
        return [(chunk, word)]
    if len(chunk) - len(word) <= 1 and word.isalpha() and len(word) > 2 and _has_no_rule(word, chunk):
        return [*(kinds.RUN_TOGETHER.get(word) or [(word, word)]), *_as_written(chunk[len(word) :])]
    if glued := _GLUED_ON(chunk):
        return [*_pieces(glued[1]), *_as_written(glued[2]), *_pieces(glued[3])]
    if days := _DOUBLE_HYPHEN(chunk):
        return [(days[1], days[1]), ("--", "-"), *_pieces(days[2])]
    if closed := _AFTER_A_PIN(chunk):
        return [*_pieces(closed[1]), *_as_written(_MARKS(closed[2])), *_pieces(closed[3])]
    if cited := _CITED(chunk):
        return [*_pieces(cited[1]), (cited[2], "*"), *_as_written(cited[3])]
    if chunk[0] == "~" and chunk[1:2].isalpha():
        return [("~", "~"), *_pieces(chunk[1:])]
    return _with_figures(chunk) if _HAS_A_DIGIT(chunk) else list(_without_figures(chunk))


def _without_figures(chunk: str) -> Iterator[Token]:
    tokens = [(text, kinds.SPELLINGS.get(text, norm)) for text, norm in split(chunk)]
    if len(tokens) > 1 and tokens[0][0] in ("#", "@"):
        tokens[:2] = [(tokens[0][0] + tokens[1][0],) * 2]
    for text, norm in tokens:
        norm = "am" if text == "m" and len(tokens) > 1 else norm
        if "." in text and text not in GRAMMAR.vocabulary and text.removesuffix(".") in GRAMMAR.vocabulary:
            norm = text[:-1]
        yield from kinds.RUN_TOGETHER.get(text) or [(text, norm)]


def _with_figures(chunk: str) -> list[Token]:
    if chunk.isalnum():
        return _figures(chunk)
    around = _AROUND_FIGURES(chunk)
    assert around is not None
    tokens = _as_written(_MARKS(around[1]))
    for number, part in enumerate(_BETWEEN_FIGURES(around[2])):
        tokens += [(part, part)] if number % 2 else _figures(part)
    return tokens + _as_written(_MARKS(around[3]))


def _has_no_rule(word: str, chunk: str) -> bool:
    return word.isascii() and word not in EXCEPTIONS and chunk not in EXCEPTIONS


def _figures(core: str) -> list[Token]:
    if core in GRAMMAR.vocabulary or core in kinds.SPELLINGS:
        return [(core, kinds.SPELLINGS.get(core, core))]
    texts = _FIGURES(core)
    norms = [kinds.SPELLINGS.get(text, text) for text in texts]
    if len(texts) == 3 and _COMPACT_DATE.fullmatch(core):
        return [(texts[0], norms[0]), ("", "-"), (texts[1], norms[1]), ("", "-"), (texts[2], norms[2])]
    for norm in norms:
        if not (norm[0].isdigit() or (norm in GRAMMAR.vocabulary and norm != ":")):
            return [(core, f"_{core}")]
    return [(core, f"_{core}")] if _IDENTIFIER.search(core) else list(zip(texts, norms, strict=True))


def stem_of(lemma: str) -> str:
    """What a verb shares with its noun: "diagnosed" and "diagnosis", "died" and "death"."""
    lemma = VERB_OF_NOUN.get(lemma, lemma)
    if not lemma.isascii():
        return lemma
    # A short stem keeps its last vowel, or "care" would be "car".
    root: str = _stem(lemma)
    return (root.rstrip("aei") or root) if len(root) > 5 else root


@lru_cache(maxsize=CHUNKS_REMEMBERED)
def stem(word: str) -> str:
    """The stem of a word in lower case, whatever its form."""
    return stem_of(inflection_of(word)[1])


def _word(text: str, norm: str, ends_its_chunk: bool) -> Word:
    word = _any_spelling(norm, text.isalnum() or any(map(str.isalnum, text)))
    return replace(word, text=text, capital=text[:1].isupper(), width=len(text) + ends_its_chunk)


@lru_cache(maxsize=CHUNKS_REMEMBERED)
def _any_spelling(norm: str, is_spelled: bool) -> Word:
    """`is_spelled` says that it has a letter or a digit."""
    norm = kinds.SPELLINGS.get(norm, norm) if norm not in GRAMMAR.vocabulary else norm
    if norm[-2:] == norm[-1] * 2 and (plain := norm.rstrip(norm[-1]) + norm[-1]) in CUE_WORDS:
        norm = plain
    figure = norm[0] in "0123456789" and norm.isascii()
    kind = kinds.CLASS_OF.get(norm)
    forms, lemma = inflection_of(norm) if kind in (None, kinds.AUXILIARY) else (0, norm)
    if kind is None:
        if figure:
            kind = kinds.NUMBER
        elif not is_spelled:
            kind = kinds.BREAK if norm.startswith("..") or (not norm.isascii() and norm not in "“”") else kinds.MARK
        else:
            kind = (
                kinds.ADVERB if norm.endswith("ly") and not forms and norm not in kinds.NOT_ADVERBS else kinds.CONTENT
            )
    stem = stem_of(lemma) if kind == kinds.CONTENT else lemma
    timely = figure or norm in GRAMMAR.vocabulary
    cue = figure or norm in CUE_WORDS
    is_noun = kind == kinds.CONTENT and len(norm) > 2 and not forms & (PAST | GERUND) and lemma not in VERBS
    verb_at = 0 if forms or kind == kinds.AUXILIARY else 1 if kind == kinds.SUBJECT or norm == "longer" else None
    # One copy of each string makes comparing them, which is most of the rules' work, a matter of identity.
    norm, lemma = intern(norm), intern(lemma)
    begins, allows = JOINTS.of(norm) if timely else (0, 0)
    return Word("", norm, kind, forms, lemma, stem, False, timely, cue, is_noun, verb_at, 0, begins, allows)
