"""The one reader of all the described languages: text to mentions."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from memlab.extractor.engine.grammar import Item
from memlab.extractor.engine.search import Search
from memlab.extractor.languages.clauses import Clause, ClauseFinder
from memlab.extractor.languages.cues import cues_of
from memlab.extractor.languages.description import Description
from memlab.extractor.languages.found import Found
from memlab.extractor.languages.grammar import grammar_of
from memlab.extractor.languages.locale_data import Locale
from memlab.extractor.languages.pins import PIN, pin_text, written_pin
from memlab.extractor.languages.prose import own_sentences
from memlab.extractor.languages.spelling import Spelling, unaccented
from memlab.extractor.languages.timings import timing_of
from memlab.extractor.layout.blocks import Block
from memlab.extractor.layout.rules import Rule
from memlab.extractor.model import SELF, Language, Mention, Role, Tense, Timing
from memlab.extractor.times.when import Family

_RUNS_REMEMBERED = 2**14
# A sentence with no more characters than this beside its phrase is terse.
_SHORT = 50
_PART_OF_A_YEAR = re.compile(r" (?:del? |')?\d{2,3}(?![\d:h])")
_END_OF_A_RANGE = re.compile(r"(?<=\d[-~])\d")
# In place of what is hidden. It is no letter, so that the words beside it keep their edges.
_HIDDEN = "\x01"
LOOKALIKES = (
    Rule(
        "figure with a measure",
        r"[$€£¥#№]\ ?\d[\d.,/]* | \d[\d.,/]*\ ?(?:[%$€£×]|(?:px|[kmg]b|[kmg]?hz|ms|[kcm]m|kg|x|rpm|eur|usd)(?![a-z]))",
        "2000 px",
    ),
    Rule("version", r"(?<![a-z])(?:v|ver\.?|vers[iã]\w{1,3}|release|build)\ ?:?\ ?\d[\d./-]*", "version 2024.1.2"),
    Rule("user name", r"@[^\s:,@]{1,20}(?=[\s:]|$)", "@hoy"),
    Rule("copyright", r"(?:©|\(c\)|copyright)[\d\ ,-]+", "copyright 2019-2024"),
    Rule(
        "part of a name",
        r"(?<![a-z\d])[a-z]{4,}[-_]\d[\d._-]* | \d[\d.-]*_\w* | \d{4}-\d\d-\d\d-[a-z]",
        "backup-2024-03-05",
    ),
)


class Reader:
    def __init__(self, language: Description, senders_words: Callable[[str], str]) -> None:
        """`senders_words` hides the mail that a text quotes, whose headers may be in any language."""
        self._description, self._senders_words = language, senders_words
        self._spelling, self._clauses = Spelling(language), ClauseFinder(language)
        self._cues = Search(cues_of(language))
        self._lookalikes = (*LOOKALIKES, *language.lookalikes)
        grammar = grammar_of(language, self._spelling)
        may_be_bare = () if language.script else sorted(grammar.vocabulary - set(language.needs_accents.split()))
        self._known = {unaccented(word): word for word in may_be_bare} | {word: word for word in grammar.vocabulary}
        self._numerals = frozenset("".join(language.words.get("digit", ()))) - {"|"}
        self._months = {name for name, _, _ in Locale(language.code, language.ignored).months()}
        self._parse = lru_cache(_RUNS_REMEMBERED)(lambda words: grammar.parse(words, "phrase"))
        self.language = Language(self._mentions_by_text, pin_text, lambda _: False)

    def _mentions_by_text(self, texts: Sequence[str], every_clause: bool) -> dict[int, list[Mention]]:
        cued = range(len(texts)) if every_clause else self._cues.by_text(texts)
        found = ((index, list(self._mentions(texts[index], every_clause))) for index in cued)
        return {index: mentions for index, mentions in found if mentions}

    def _mentions(self, text: str, every_clause: bool) -> Iterator[Mention]:
        follows_a_year = False
        for sentence in own_sentences(self._senders_words(text), self._months):
            offset, plain = sentence.offset, self._spelling.plain(sentence.text)
            found = self._phrases(sentence, plain)
            if not (found or every_clause):
                continue
            self._note_the_sentence(found, plain, offset, len(text))
            has_a_year = any(at.when and at.when.basis == "explicit" for at in found)
            spans = [(at.span[0] - offset, at.span[1] - offset) for at in found]
            for clause in self._clauses.clauses(plain, spans):
                timings = []
                for at in (at for at in found if clause.start <= at.span[0] - offset < clause.stop):
                    at.clause = clause
                    at.follows_a_year = follows_a_year or (has_a_year and clause.tense != Tense.PRESENT)
                    if timing := timing_of(at):
                        timings.append(timing)
                    if at.when is not None and not at.cycle:
                        follows_a_year = at.when.basis == "explicit"
                if timings or (every_clause and clause.is_asserted and clause.tense != Tense.NONE):
                    yield self._mention(clause, timings, plain, offset)

    def _note_the_sentence(self, found: list[Found], plain: str, offset: int, text_length: int) -> None:
        """Tell each phrase what its sentence, as a whole, shows."""
        language, signs = self._description, self._clauses
        example, is_personal, is_a_birth = signs.example(plain), bool(signs.personal(plain)), bool(signs.birth(plain))
        short = _SHORT // 2 if language.script else _SHORT
        for at in found:
            at.is_short = len(plain) - len(at.words) <= short
            at.may_be_any_past = not language.has_tenses and text_length - len(at.words) > short
            at.is_personal, at.tells_of_a_birth = is_personal, is_a_birth
            at.may_mean_nowadays = language.today_may_mean_nowadays
            at.follows_an_example = example is not None and example.start() < at.span[0] - offset

    def _mention(self, clause: Clause, timings: list[Timing], plain: str, offset: int) -> Mention:
        span, tense = (offset + clause.start, offset + clause.stop), clause.tense
        mention = Mention(span, tense.value, tense, clause.is_asserted, SELF, "", timings)
        mention.is_state, mention.language = tense == Tense.PRESENT, self._description.code
        mention.begins = not self._clauses.is_for_one_occasion(plain, clause)
        return mention

    def _phrases(self, sentence: Block, plain: str) -> list[Found]:
        """Those that may be dates, in order."""
        if not (matches := list(self._matches(plain))):
            return []
        whole = plain
        for rule in self._lookalikes:
            plain = rule.pattern.sub(lambda found: _HIDDEN * len(found[0]), plain)
        found: list[Found] = []
        done = 0
        for start, stop, item in matches if plain == whole else self._matches(plain):
            if start < done:
                continue
            span = (sentence.offset + start, sentence.offset + stop)
            found.append(at := Found(span, sentence.text[start:stop], item.name, item.value))
            is_explicit = at.when is not None and at.when.basis == "explicit"
            if not is_explicit and not at.phrase.is_doubtful and (pin := PIN.match(sentence.text, stop)):
                at.pinned, done = written_pin(pin, at.phrase), pin.end()
            at.touches_another = (
                plain[start - 1 : start] in self._numerals
                or (not is_explicit and _END_OF_A_RANGE.match(plain, start) is not None)
                or (at.cycle == "year" and _PART_OF_A_YEAR.match(plain, stop) is not None)
            )
        for one, other in pairwise(found):
            between = plain[one.span[1] - sentence.offset : other.span[0] - sentence.offset]
            if not between.strip(" -/~") and _is_a_piece(one, other):
                one.touches_another = other.touches_another = True
        return [at for at in found if at.role != Role.FOR and not at.phrase.is_doubtful]

    def _matches(self, plain: str) -> Iterator[tuple[int, int, Item]]:
        """Only runs of tokens that the grammar knows are parsed."""
        known = self._known
        for is_known, group in groupby(
            self._spelling.tokens(plain), lambda token: token[0] in known or token[0][0].isdecimal()
        ):
            if is_known:
                run = list(group)
                for first, item in self._parse(tuple([known.get(token[0], token[0]) for token in run])):
                    yield run[first].start(), run[first + item.size - 1].end(), item


def _is_a_piece(one: Found, other: Found) -> bool:
    """Whether two neighbours are rather two pieces of one phrase that the grammar lacks."""
    if one.when is None or other.when is None or (one.role != other.role and Role.AT not in (one.role, other.role)):
        return False
    # A time of day, or a figure that only looks like a year, leaves a day as it is.
    harmless = (Family.CLOCK, Family.PART_OF_DAY)
    if any(at.family in harmless or (at.family == Family.YEAR and at.phrase.is_doubtful) for at in (one, other)):
        return False
    return other.role == Role.AT or other.role == one.role
