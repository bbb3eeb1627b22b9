"""All that a sentence says about time, worked out from its words alone, before the calendar comes into it."""

from collections.abc import Sequence

from memlab.extractor.english.context.beginnings import begins_a_state
from memlab.extractor.english.context.markers import marker_of
from memlab.extractor.english.context.moods import FACT, UNREAL, mood_of
from memlab.extractor.english.lexicon.function_words import BREAK, COMMA, CONTENT, COORDINATOR, FILLER, MARK
from memlab.extractor.english.lexicon.verb_classes import CALLING_OFF, STATIVE
from memlab.extractor.english.statements.who import who_of_clause
from memlab.extractor.english.syntax.clauses import TIME, Clause
from memlab.extractor.english.syntax.parsing import Sentence
from memlab.extractor.english.syntax.spots import spot
from memlab.extractor.english.syntax.tokens import starts_of
from memlab.extractor.english.timings import timings_of
from memlab.extractor.model import SELF, Mention, Outlook, Span, Tense, Timing
from memlab.extractor.times.when import Direction

_EDGES = frozenset({BREAK, COMMA, COORDINATOR, MARK, FILLER})


def mentions_in(sentence: Sentence) -> list[Mention]:
    words, plain, norms, clauses = sentence.words, sentence.plain, sentence.norms, sentence.clauses
    starts: list[int] = []
    mentions = []
    for index, clause in enumerate(clauses):
        own = [at for at in sentence.found if clause.first <= at.home < clause.stop]
        marker = marker_of(words, norms, clauses, index) if sentence.marked else None
        wants_its_tense = sentence.every_clause and clause.verb is not None
        if not (own or marker or wants_its_tense):
            continue
        whole = spot(plain, norms, clause.first, clause.stop).inside(clauses, index)
        if (mood := mood_of(whole)) is UNREAL:
            continue
        starts = starts or starts_of(sentence.text, words, sentence.offset)
        timings = timings_of(sentence, starts, whole, own) if own else []
        if timings or marker or (wants_its_tense and mood is FACT):
            mention = _mention(sentence, _span(sentence, starts, clause), index, mood is FACT, timings)
            mention.marker = marker
            if any(timing.direction != Direction.PAST for timing in timings):
                mention.begins = begins_a_state(plain, clause)
            mentions.append(mention)
    return mentions


def _span(sentence: Sentence, starts: Sequence[int], clause: Clause) -> Span:
    plain, first, last = sentence.plain, clause.first, clause.stop - 1
    while first < last and plain[first].kind in _EDGES:
        first += 1
    while last > first and plain[last].kind in _EDGES:
        last -= 1
    return starts[first], starts[last] + len(sentence.words[last].text)


def _mention(sentence: Sentence, span: Span, index: int, asserted: bool, timings: list[Timing]) -> Mention:
    words, clause = sentence.plain, sentence.clauses[index]
    verb, stems = (
        clause.verb,
        " ".join([word.stem for word in words[clause.first : clause.stop] if word.kind == CONTENT]),
    )
    if verb is None:
        return Mention(span, Tense.NONE.value, Tense.NONE, asserted, SELF, stems, timings)
    time = Tense.PAST if verb.perfect and verb.tense == Tense.PRESENT and not verb.progressive else verb.tense
    who = who_of_clause(words, sentence.clauses, index)
    mention = Mention(span, verb.name, time, asserted, who.person, stems, timings)
    holds = verb.lemma in STATIVE or verb.lemma in ("be", "have")
    mention.is_state = (holds or time == Tense.PRESENT) and not verb.passive
    mention.reaches_now = verb.perfect and verb.tense == Tense.PRESENT
    mention.is_about_others = who.is_someone_else
    if mention.subject == SELF and time != Tense.NONE:
        # A report says "on Friday" of the day that it is written on; a person says "today".
        for timing in timings:
            timing.skips_today = timing.outlook != Outlook.UNDER_WAY
    mention.continues = words[clause.first].norm in ("and", "then")
    if verb.lemma in CALLING_OFF or (verb.lemma == "call" and words[verb.head + 1].norm == "off"):
        # "Was cancelled on Friday" dates the cancelling.
        dates_it = verb.passive and timings and words[verb.head + 1] is TIME and not timings[0].dates_a_thing
        mention.called_off = not (dates_it or verb.negated)
    return mention
