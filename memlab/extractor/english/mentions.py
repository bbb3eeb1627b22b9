"""All that a sentence says about time, worked out from its words alone, before the calendar comes into it."""

from collections.abc import Sequence

from memlab.extractor.english.context.direction import lean_of
from memlab.extractor.english.context.markers import marker_of
from memlab.extractor.english.context.moods import is_habit, mood_of
from memlab.extractor.english.context.revisions import joined, still_meant
from memlab.extractor.english.context.shapes import shape_of
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import (
    AUXILIARY,
    BREAK,
    COMMA,
    CONTENT,
    COORDINATOR,
    DETERMINER,
    FILLER,
    MARK,
)
from memlab.extractor.english.lexicon.verb_classes import CALLING_OFF, STATIVE
from memlab.extractor.english.statements.endings import ending_of
from memlab.extractor.english.statements.facts import fact_of
from memlab.extractor.english.statements.subjects import is_someone_else, stems_of, subject_of
from memlab.extractor.english.syntax.clauses import TIME, Clause
from memlab.extractor.english.syntax.finder import Found
from memlab.extractor.english.syntax.parsing import Sentence
from memlab.extractor.english.syntax.tokens import starts_of
from memlab.extractor.model import (
    SELF,
    Marker,
    Mention,
    Shape,
    Span,
    Tense,
    Timing,
    WrittenPin,
)
from memlab.extractor.times.when import Direction, Family

_OF_AN_EVENING = listed("dinner supper drinks party pub bar concert gig movie cinema theatre theater quiz karaoke")
_EDGES = frozenset({BREAK, COMMA, COORDINATOR, MARK, FILLER})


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
            mention.marker = Marker(marker, marker in ("no longer", "not anymore")) if marker else None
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
            direction = lean_of(words, clause, found, clauses[index - 1] if index else None)
            timings.append(_timing(sentence, starts, found, shape, direction))
    return timings


def _timing(sentence: Sentence, starts: Sequence[int], found: Found, shape: Shape, direction: Direction) -> Timing:
    words, event = sentence.words, found.event
    last = (event.stop if event else found.stop) - 1
    pin_at = end = starts[last] + len(words[last].text)
    dates_a_thing = shape == Shape.EVENT and found.phrase.lead in ("from", "of", "dated")
    if found.phrase.lead is None and found.phrase.when and found.phrase.when.family in (Family.YEAR, Family.MONTH):
        dates_a_thing = words[found.first - 1].kind == DETERMINER and words[last + 1].kind == CONTENT
    if words[last + 1].norm == "'s":
        pin_at = starts[last + 1] + len(words[last + 1].text)
        dates_a_thing |= words[last + 2].kind not in (DETERMINER, AUXILIARY)
    rule, span = f"{found.rule} <event>" if event else found.rule, (starts[found.first], end)
    timing = Timing(span, rule, found.phrase, shape, direction, pin_at, event, found.length, None, dates_a_thing)
    lead, when = found.phrase.lead, found.phrase.when
    timing.is_an_age = lead in ("from", "dated") or (lead is None and when is not None and when.family == Family.YEAR)
    timing.is_a_new_time = lead in ("to", "until", "for")
    timing.is_surely_a_year = (
        lead == "from" if found.phrase.range else lead in ("in", "since", "circa", "during", "until")
    )
    timing.skips_today = lead in ("since", "to")
    if found.phrase.when and found.phrase.when.grain == "minute":
        timing.of_an_evening = not _OF_AN_EVENING.isdisjoint(sentence.norms)
    if found.pin:
        close = starts[found.pin_stop - 1] - sentence.offset
        written = sentence.text[sentence.text.rfind("(", 0, close) + 1 : close]
        timing.pinned = WrittenPin(written, found.pin, "about " in written)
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
        return Mention(span, Tense.NONE.value, Tense.NONE, asserted, SELF, stems, timings)
    time = Tense.PAST if verb.perfect and verb.tense == Tense.PRESENT and not verb.progressive else verb.tense
    mention = Mention(span, verb.name, time, asserted, subject_of(words, sentence.clauses, index), stems, timings)
    holds = verb.lemma in STATIVE or verb.lemma in ("be", "have")
    mention.is_state = (holds or time == Tense.PRESENT) and not verb.passive
    mention.is_so_now = verb.is_simple_present and (holds or verb.lemma in ("need", "want"))
    mention.reaches_now = verb.perfect and verb.tense == Tense.PRESENT
    mention.is_about_others = is_someone_else(mention.subject)
    if mention.subject == SELF and time != Tense.NONE:
        # A report says "on Friday" of the day that it is written on; a person says "today".
        for timing in timings:
            timing.skips_today = True
    mention.continues = words[clause.first].norm in ("and", "then")
    if verb.lemma in CALLING_OFF or (verb.lemma == "call" and words[verb.head + 1].norm == "off"):
        # "Was cancelled on Friday" dates the cancelling.
        dates_it = verb.passive and timings and words[verb.head + 1] is TIME and not timings[0].dates_a_thing
        mention.called_off = not (dates_it or verb.negated)
    return mention
