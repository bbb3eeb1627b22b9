"""All that a sentence says about time, worked out from its words alone, before the calendar comes into it."""

from collections.abc import Sequence

from msgspec import Struct

from memlab.extractor.anchors import Mentioned, event_named
from memlab.extractor.clauses import TIME, Clause, clauses_of, without_asides
from memlab.extractor.endings import Ending, ending_of
from memlab.extractor.facts import Fact, fact_of
from memlab.extractor.finder import Found, find_phrases
from memlab.extractor.gists import SELF, stems_of, subject_of
from memlab.extractor.language import FOREIGN_WORDS, mostly_foreign
from memlab.extractor.leaning import lean_of
from memlab.extractor.lexicon.function_words import (
    ADVERB,
    AUXILIARY,
    BREAK,
    COMMA,
    COORDINATOR,
    DETERMINER,
    FILLER,
    MARK,
)
from memlab.extractor.lexicon.verb_classes import CALLING_OFF, STATIVE
from memlab.extractor.markers import MARKER_WORDS, marker_of
from memlab.extractor.moods import Mood, is_habit, mood_of
from memlab.extractor.phrases.durations import Duration
from memlab.extractor.phrases.relations import Phrase
from memlab.extractor.revisions import joined, still_meant
from memlab.extractor.shapes import Shape, shape_of
from memlab.extractor.tokens import PADDING, Word, starts_of, tokenize
from memlab.extractor.verbs import verb_groups
from memlab.extractor.when import Lean

Span = tuple[int, int]
_EDGES = frozenset({BREAK, COMMA, COORDINATOR, MARK, FILLER})


class Timing(Struct, gc=False):
    """One phrase, and what it does. A pin goes in at `pin_at`, unless `pinned` holds the one that is there."""

    span: Span
    rule: str
    phrase: Phrase
    shape: Shape
    lean: Lean
    pin_at: int
    pinned: tuple[str, Phrase] | None = None
    event: Mentioned | None = None
    length: Duration | None = None
    dates_a_thing: bool = False


class Mention(Struct, gc=False):
    """One clause. `time` is where its tense puts it, and `marker` its sign of an ending. Spans index the sentence."""

    span: Span
    tense: str
    time: str
    is_state: bool
    asserted: bool
    subject: str
    stems: str
    timings: list[Timing]
    marker: str | None = None
    called_off: bool = False
    continues: bool = False
    is_stative: bool = False
    fact: Fact | None = None
    ending: Ending | None = None


def mentions_in(sentence: str, every_clause: bool) -> list[Mention]:
    words = tokenize(sentence)
    words += PADDING
    norms = tuple([word.norm for word in words])
    found = find_phrases(words, norms)
    events = _with_events(words, found) if found else {}
    marked = not MARKER_WORDS.isdisjoint(norms)
    if not (found or marked or every_clause):
        return []
    if not FOREIGN_WORDS.isdisjoint(norms) and mostly_foreign([word.text.lower() for word in words]):
        found = [
            each for each in found if (when := each.phrase.when) and when.basis == "explicit" and when.grain == "day"
        ]
        marked = every_clause = False
    plain = words.copy()
    for each in found:
        if each.first not in events:
            stop = each.pin_stop or each.stop
            plain[each.first : stop] = [TIME] * (stop - each.first)
    if marked and "longer" in norms and norms[(index := norms.index("longer")) - 1] == "no":
        plain[index - 1] = Word(words[index - 1].text, "no", ADVERB, 0, "no", "no", False, False)
    verbs = verb_groups(plain)
    clauses = clauses_of(plain, without_asides(plain, norms, verbs) if "(" in norms else verbs)
    starts: list[int] = []
    mentions = []
    for index, clause in enumerate(clauses):
        own = [each for each in found if clause.first <= _home(each, events, clause, index) < clause.stop]
        marker = marker_of(words, norms, clause) if marked else None
        if not (own or marker or (every_clause and clause.verb)):
            continue
        if (mood := mood_of(plain, norms, clauses, index)) == "unreal":
            continue
        starts = starts or starts_of(sentence, words)
        timings = []
        if own:
            habit = is_habit(plain, norms, clauses, index)
            for each, length in joined(words, clause, still_meant(words, clauses, index, own, found)):
                if shape := shape_of(words, clause, each, habit):
                    lean = lean_of(words, clause, each, clauses[index - 1] if index else None)
                    timing = _timing(sentence, words, starts, each, shape, lean, events.get(each.first))
                    timing.length = length
                    timings.append(timing)
        if timings or marker or (every_clause and clause.verb and mood == "fact"):
            mention = _mention(plain, _span(words, plain, starts, clause), clauses, index, mood, timings, marker)
            if every_clause and mood == "fact":
                mention.ending = ending_of(words, plain, clause, mention.subject, marker)
                mention.fact = None if mention.ending else fact_of(words, plain, clause, mention.subject)
            mentions.append(mention)
    return mentions


def _with_events(words: Sequence[Word], found: list[Found]) -> dict[int, Mentioned]:
    """The events that phrases name, by the phrase's first token. Drops from `found` those that need one and lack it."""
    events = {}
    for each in [each for each in found if each.phrase.needs_event]:
        later = next((other.first for other in found if other.first > each.first), len(words))
        if named := event_named([*words[:later], *PADDING], each.stop, each.phrase.role):
            events[each.first] = _with_its_own_date(each, named, found)
        elif each.stop - each.first == 1 or words[each.stop].kind not in (BREAK, COMMA, COORDINATOR):
            found.remove(each)
    return events


def _with_its_own_date(bounded: Found, named: Mentioned, found: Sequence[Found]) -> Mentioned:
    """ "Since we moved in March" needs no earlier message."""
    for other in found:
        dates_it = bounded.stop < other.first <= named.stop and other.phrase.role == "at" and other.phrase.when
        if dates_it and named.is_clause and bounded.stop - bounded.first == 1:
            bounded.phrase = other.phrase._replace(role=bounded.phrase.role, lead=bounded.phrase.lead)
            return Mentioned(other.stop, (), is_clause=True)
    return named


def _home(found: Found, events: dict[int, Mentioned], clause: Clause, index: int) -> int:
    """A token of the clause that the phrase dates. "Since we moved" dates the clause beside its own."""
    named = events.get(found.first)
    if named is None or not named.is_clause:
        return found.first
    return found.first - 1 if found.first > 1 else named.stop + 1


def _span(words: Sequence[Word], plain: Sequence[Word], starts: Sequence[int], clause: Clause) -> Span:
    first, last = clause.first, clause.stop - 1
    while first < last and plain[first].kind in _EDGES:
        first += 1
    while last > first and plain[last].kind in _EDGES:
        last -= 1
    return starts[first], starts[last] + len(words[last].text)


def _timing(
    sentence: str,
    words: Sequence[Word],
    starts: Sequence[int],
    found: Found,
    shape: Shape,
    lean: Lean,
    event: Mentioned | None,
) -> Timing:
    last = (event.stop if event else found.stop) - 1
    end = starts[last] + len(words[last].text)
    possessive = words[last + 1].norm == "'s" and words[last + 2].kind not in (DETERMINER, AUXILIARY)
    pin_at = starts[last + 1] + len(words[last + 1].text) if words[last + 1].norm == "'s" else end
    rule = f"{found.rule} <event>" if event else found.rule
    timing = Timing((starts[found.first], end), rule, found.phrase, shape, lean, pin_at, event=event)
    timing.dates_a_thing = possessive or (found.phrase.lead in ("from", "of", "dated") and shape == "event")
    if found.pin:
        close = starts[found.pin_stop - 1]
        timing.pinned = sentence[sentence.rfind("(", 0, close) + 1 : close], found.pin
    return timing


def _mention(
    words: Sequence[Word],
    span: Span,
    clauses: Sequence[Clause],
    index: int,
    mood: Mood,
    timings: list[Timing],
    marker: str | None,
) -> Mention:
    clause = clauses[index]
    verb = clause.verb
    subject, stems = subject_of(words, clauses, index), stems_of(words, clause)
    if verb is None:
        return Mention(span, "none", "none", False, mood == "fact", SELF, stems, timings, marker)
    time = "past" if verb.perfect and verb.tense == "present" and not verb.progressive else verb.tense
    is_stative = verb.lemma in STATIVE or verb.lemma in ("be", "have", "need", "want")
    is_state = (verb.lemma in STATIVE or verb.lemma in ("be", "have") or time == "present") and not verb.passive
    called_off = verb.lemma in CALLING_OFF or (verb.lemma == "call" and words[verb.head + 1].norm == "off")
    if verb.passive and timings and words[verb.head + 1] is TIME and not timings[0].dates_a_thing:
        called_off = False
    continues = words[clause.first].norm in ("and", "then")
    return Mention(
        span,
        verb.name,
        time,
        is_state,
        mood == "fact",
        subject,
        stems,
        timings,
        marker,
        called_off and not verb.negated,
        continues,
        is_stative,
    )
