"""All that a sentence says about time, worked out from its words alone, before the calendar comes into it."""

from collections.abc import Sequence

from msgspec import Struct

from memlab.extractor.anchors import Mentioned
from memlab.extractor.clauses import TIME, Clause
from memlab.extractor.endings import Ending, ending_of
from memlab.extractor.facts import Fact, fact_of
from memlab.extractor.finder import Found
from memlab.extractor.gists import SELF, stems_of, subject_of
from memlab.extractor.leaning import lean_of
from memlab.extractor.lexicon import listed
from memlab.extractor.lexicon.function_words import (
    AUXILIARY,
    BREAK,
    COMMA,
    CONTENT,
    COORDINATOR,
    DETERMINER,
    FILLER,
    MARK,
)
from memlab.extractor.lexicon.verb_classes import CALLING_OFF, STATIVE
from memlab.extractor.markers import marker_of
from memlab.extractor.moods import is_habit, mood_of
from memlab.extractor.phrases.durations import Duration
from memlab.extractor.phrases.relations import Phrase
from memlab.extractor.revisions import joined, still_meant
from memlab.extractor.shapes import Shape, shape_of
from memlab.extractor.syntax import Sentence
from memlab.extractor.tokens import starts_of
from memlab.extractor.when import Lean

Span = tuple[int, int]
_OF_AN_EVENING = listed("dinner supper drinks party pub bar concert gig movie cinema theatre theater quiz karaoke")
_EDGES = frozenset({BREAK, COMMA, COORDINATOR, MARK, FILLER})


class Timing(Struct, gc=False):
    """One phrase, and what it does. A pin goes in at `pin_at`, unless `pinned` holds the one that is there."""

    span: Span
    rule: str
    phrase: Phrase
    shape: Shape
    lean: Lean
    pin_at: int
    event: Mentioned | None
    length: Duration | None
    dates_a_thing: bool
    pinned: tuple[str, Phrase] | None = None
    of_an_evening: bool = False


class Mention(Struct, gc=False):
    """One clause. `time` is where its tense puts it, and `marker` its sign of an ending. Spans index the message."""

    span: Span
    tense: str
    time: str
    asserted: bool
    subject: str
    stems: str
    timings: list[Timing]
    marker: str | None = None
    called_off: bool = False
    continues: bool = False
    is_state: bool = False
    is_so_now: bool = False
    fact: Fact | None = None
    ending: Ending | None = None


def mentions_in(sentence: Sentence) -> list[Mention]:
    words, plain, norms, clauses = sentence.words, sentence.plain, sentence.norms, sentence.clauses
    starts: list[int] = []
    mentions = []
    for index, clause in enumerate(clauses):
        own = []
        for found in sentence.found:
            if clause.first <= found.home < clause.stop:
                own.append(found)
        marker = marker_of(words, norms, clause) if sentence.marked else None
        wants_its_tense = sentence.every_clause and clause.verb is not None
        if not (own or marker or wants_its_tense) or (mood := mood_of(plain, norms, clauses, index)) == "unreal":
            continue
        starts = starts or starts_of(sentence.text, words, sentence.offset)
        timings = _timings(sentence, starts, index, own) if own else []
        if timings or marker or (wants_its_tense and mood == "fact"):
            mention = _mention(sentence, _span(sentence, starts, clause), index, mood == "fact", timings)
            mention.marker = marker
            if sentence.every_clause and mood == "fact":
                mention.ending = ending_of(words, plain, clause, mention.subject, marker)
                mention.fact = None if mention.ending else fact_of(words, plain, clause, mention.subject)
            mentions.append(mention)
    return mentions


def _timings(sentence: Sentence, starts: Sequence[int], index: int, own: list[Found]) -> list[Timing]:
    words, clauses = sentence.words, sentence.clauses
    clause, habit = clauses[index], is_habit(sentence.plain, sentence.norms, clauses, index)
    timings = []
    for found in joined(words, still_meant(words, clauses, index, own, sentence.found)):
        if shape := shape_of(words, clause, found, habit):
            lean = lean_of(words, clause, found, clauses[index - 1] if index else None)
            timings.append(_timing(sentence, starts, found, shape, lean))
    return timings


def _timing(sentence: Sentence, starts: Sequence[int], found: Found, shape: Shape, lean: Lean) -> Timing:
    words, event = sentence.words, found.event
    last = (event.stop if event else found.stop) - 1
    pin_at = end = starts[last] + len(words[last].text)
    dates_a_thing = shape == "event" and found.phrase.lead in ("from", "of", "dated")
    if found.phrase.lead is None and found.phrase.when and found.phrase.when.family in ("year", "month"):
        dates_a_thing = words[found.first - 1].kind == DETERMINER and words[last + 1].kind == CONTENT
    if words[last + 1].norm == "'s":
        pin_at = starts[last + 1] + len(words[last + 1].text)
        dates_a_thing |= words[last + 2].kind not in (DETERMINER, AUXILIARY)
    rule, span = f"{found.rule} <event>" if event else found.rule, (starts[found.first], end)
    timing = Timing(span, rule, found.phrase, shape, lean, pin_at, event, found.length, dates_a_thing)
    if found.phrase.when and found.phrase.when.grain == "minute":
        timing.of_an_evening = not _OF_AN_EVENING.isdisjoint(sentence.norms)
    if found.pin:
        close = starts[found.pin_stop - 1] - sentence.offset
        timing.pinned = sentence.text[sentence.text.rfind("(", 0, close) + 1 : close], found.pin
    return timing


def _span(sentence: Sentence, starts: Sequence[int], clause: Clause) -> Span:
    plain, first, last = sentence.plain, clause.first, clause.stop - 1
    while first < last and plain[first].kind in _EDGES:
        first += 1
    while last > first and plain[last].kind in _EDGES:
        last -= 1
    return starts[first], starts[last] + len(sentence.words[last].text)


def _mention(sentence: Sentence, span: Span, index: int, asserted: bool, timings: list[Timing]) -> Mention:
    words, clause = sentence.plain, sentence.clauses[index]
    verb, stems = clause.verb, stems_of(words, clause)
    if verb is None:
        return Mention(span, "none", "none", asserted, SELF, stems, timings)
    time = "past" if verb.perfect and verb.tense == "present" and not verb.progressive else verb.tense
    mention = Mention(span, verb.name, time, asserted, subject_of(words, sentence.clauses, index), stems, timings)
    holds = verb.lemma in STATIVE or verb.lemma in ("be", "have")
    mention.is_state = (holds or time == "present") and not verb.passive
    mention.is_so_now = verb.is_simple_present and (holds or verb.lemma in ("need", "want"))
    mention.continues = words[clause.first].norm in ("and", "then")
    if verb.lemma in CALLING_OFF or (verb.lemma == "call" and words[verb.head + 1].norm == "off"):
        # "Was cancelled on Friday" dates the cancelling.
        dates_it = verb.passive and timings and words[verb.head + 1] is TIME and not timings[0].dates_a_thing
        mention.called_off = not (dates_it or verb.negated)
    return mention
