"""From a parsed sentence to the statements of its clauses."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from memlab.extractor.engine.rules import Rule
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import BREAK, COMMA, CONTENT, COORDINATOR, FILLER, MARK, NOT
from memlab.extractor.english.lexicon.inflection import BASE, PAST
from memlab.extractor.english.statements import (  # noqa: F401
    circumstances,
    conditions,
    having,
    homes,
    intentions,
    jobs,
    lapses,
    likes,
    measures,
    partings,
    settings,
    switching,
    using,
)
from memlab.extractor.english.statements.corrections import correction_in, values_put_right
from memlab.extractor.english.statements.frames import NEWS, VerbFrame, change_of, further_verbs, governed, things_in
from memlab.extractor.english.statements.plainness import (
    LONGEST_NOTE,
    is_a_document,
    is_a_jotting,
    is_a_scrap,
    is_plainly_said,
)
from memlab.extractor.english.statements.rules import ANY_OTHER_VERB, ANY_VERB, READINGS
from memlab.extractor.english.statements.terms import term
from memlab.extractor.english.statements.things import NOTHING, Thing, joined
from memlab.extractor.english.statements.traps import TRAPS, Trap
from memlab.extractor.english.statements.who import SPEAKER, Who, who_of
from memlab.extractor.english.statements.wording import (
    TELLING,
    TO_DO,
    describes_someone,
    is_a_subject_in_ing,
    label_in,
    opens_with_an_unknown_verb,
    order_in,
    unknown_verb,
    whole_clause,
    words_of,
)
from memlab.extractor.english.syntax.clauses import TIME, Clause
from memlab.extractor.english.syntax.parsing import Sentence
from memlab.extractor.english.syntax.tokens import PADDING, Word, starts_of, stem
from memlab.extractor.english.syntax.verbs import VerbGroup
from memlab.extractor.model import A_TRAP, SELF, Change, Mention, Relation, Statement, Tense, Tier

_EDGES = frozenset({BREAK, COMMA, COORDINATOR, MARK, FILLER})
# A verb that the lexicon lacks loses its final "e" with its ending.
_RULED = {str(verb) for rule in READINGS.rules for verb in rule.triggers["verb"]}
_VERBS = {stem(verb): verb for verb in sorted(_RULED) if verb.endswith("e")}
# "Deployed on Heroku" is no deed: it says how things are.
_SETTLED_IN, _IN = (
    listed("deploy host write build base store employ enrol enroll locate block"),
    listed("on in with at"),
)
# "The taxes are filed" is one: it says that they have been.
_SEEN_TO = listed("book file sort submit pay approve renew sign confirm grant accept")
_PRESCRIBING = listed("replace switch stop discontinue change increase reduce lower raise halve double")
_RECENT = NEWS | listed("just recently")


def with_statements(sentence: Sentence, mentions: list[Mention], text: str) -> list[Mention]:
    """`mentions`, each with its statements. A clause with no verb gains a mention if it states something.

    `text` is the message as it was written.
    """
    if is_a_document(text):
        return mentions
    starts = starts_of(sentence.text, sentence.words, sentence.offset)
    firsts = [starts[clause.first] for clause in sentence.clauses]
    by_clause = {max(0, bisect_right(firsts, mention.span[0]) - 1): mention for mention in mentions}
    reader = _Reader(sentence, starts, text)
    may_correct = len(text) <= LONGEST_NOTE and not is_a_jotting(text)
    correction = correction_in(sentence.words, sentence.norms) if may_correct else None
    put_right = values_put_right(text) if may_correct else []
    for index, clause in enumerate(sentence.clauses):
        mention = by_clause.get(index)
        statements = reader.statements(whole_clause(sentence, index), mention)
        if correction and statements:
            # What it puts right was never true, so that it ends nothing.
            own = [replace(each, force=Tier.NONE) for each in statements[1:]]
            statements[1:] = [correction, *own] if index == len(sentence.clauses) - 1 else own
        # After "the limit was wrong", "it is now 300" ends the old limit, which did hold.
        if put_right and statements and not statements[0].is_news and statements[0].change is not Change.PLANNED:
            statements += [each for each in put_right if each.value.split()[0] in statements[0].value.split()]
        if mention is None and len(statements) > 1:
            mention = by_clause[index] = Mention(reader.span(clause), Tense.NONE.value, Tense.NONE, True, SELF, "", [])
        if mention is not None:
            mention.statements = statements
    return [by_clause[index] for index in sorted(by_clause)] if len(by_clause) > len(mentions) else mentions


class _Reader:
    """Reads a sentence's clauses in order, so that each can take its subject, or an "it", from those before."""

    def __init__(self, sentence: Sentence, starts: Sequence[int], text: str) -> None:
        self._sentence, self._starts, self._text = sentence, starts, text
        self._is_a_note = len(text) <= LONGEST_NOTE and "://" not in text
        self._is_a_scrap = is_a_scrap(text)
        self._who: Who | None = None
        self._thing = NOTHING

    def span(self, clause: Clause) -> tuple[int, int]:
        words, first, last = self._sentence.words, clause.first, clause.stop - 1
        while first < last and words[first].kind in _EDGES:
            first += 1
        while last > first and words[last].kind in _EDGES:
            last -= 1
        return self._starts[first], self._starts[last] + len(words[last].text)

    def statements(self, clause: Clause, mention: Mention | None) -> list[Statement]:
        words, places = words_of(self._sentence, clause, self._starts, self._text)
        if not words:
            return []
        frames = list(self._frames(clause, mention, words, places))
        if (farewell := _farewell_in(words)) and self._is_a_note and "?" not in self._sentence.norms:
            frames.append(VerbFrame(SPEAKER, "need", Change.ENDS, farewell, words, force=Tier.LIKELY))
        # In "the grant that I got is 8,000", the last clause is about the words before it.
        lacks_its_subject = words[0].norm in ("is", "are") and self._sentence.words[clause.first - 1].kind not in _EDGES
        told = [*self._sentence.words[: clause.first * lacks_its_subject], *words]
        gist = _gist(frames[0] if frames else None, told, self._sentence.words[clause.first : clause.stop])
        statements = [replace(gist, yields=Tier.NONE) if self._is_a_scrap else gist]
        for frame in frames:
            made = _statements_of(frame)
            is_plain = not made or (not self._is_a_scrap and is_plainly_said(frame, self._text))
            statements += made if is_plain else [replace(each, is_loose=True) for each in made]
        return statements

    def _verb(self, clause: Clause, mention: Mention | None, words: list[Word], places: list[int]) -> VerbGroup | None:
        """The clause's verb, by its index in `words`. None where the clause asserts nothing."""
        sentence, verb = self._sentence, clause.verb
        order = order_in(sentence.norms) if mention is None or sentence.norms[0] in TO_DO else None
        # "Action: created the task" tells of a deed.
        if order in places and sentence.words[order or 0].forms & (BASE | PAST) != PAST:
            head = places.index(order or 0)
            return VerbGroup(0, head, words[head].lemma, Tense.PRESENT, None if words[head].norm == "use" else "must")
        if verb is None:
            if clause.first or not self._is_a_note or "?" in sentence.norms:
                return None
            if head := label_in(words):
                return VerbGroup(head, head, "be", Tense.PRESENT)
            if len(sentence.clauses) == 1 and ":" not in self._text and describes_someone(words):
                return VerbGroup(0, -1, "be", Tense.PRESENT)
            if len(sentence.clauses) == 1 and words[0].norm == "no" and "yet" in sentence.norms:
                return VerbGroup(0, -1, "have", Tense.PRESENT)
            head = unknown_verb(words)
            is_a_verb = head or opens_with_an_unknown_verb(words)
            return VerbGroup(head, head, words[head].norm[:-1], Tense.PRESENT) if is_a_verb else None
        # A bare "-ing" form states something only where it opens a message.
        if mention is None or not mention.asserted or (verb.tense == Tense.NONE and self._starts[clause.first]):
            return None
        first, head = bisect_right(places, verb.first) - 1, bisect_right(places, verb.head) - 1
        if head and words[head].capital and words[head - 1].forms & PAST:
            return VerbGroup(head - 1, head - 1, words[head - 1].lemma, Tense.PAST)
        if head > first and not words[head].forms and words[head].kind == CONTENT and verb.passive:
            return VerbGroup(first, first, "be", verb.tense, negated=verb.negated)
        if head == 0 and verb.lemma in _SETTLED_IN and verb.tense == Tense.PAST and words[1:2] and words[1].norm in _IN:
            return VerbGroup(0, 0, verb.lemma, Tense.PRESENT, passive=True)
        if verb.passive and verb.is_simple_present and verb.lemma in _SEEN_TO:
            return replace(verb, first=first, head=head, perfect=True)
        lemma = verb.lemma if verb.lemma in _RULED else _VERBS.get(words[head].stem, verb.lemma)
        return replace(verb, first=first, head=head, lemma=lemma)

    def _frames(
        self, clause: Clause, mention: Mention | None, words: list[Word], places: list[int]
    ) -> Iterator[VerbFrame]:
        sentence = self._sentence
        if is_a_subject_in_ing(sentence, clause):
            self._who = Who(SELF, Thing("", words))
            return
        if (verb := self._verb(clause, mention, words, places)) is None:
            self._who = None if clause.verb else self._who
            return
        self._who = who = who_of(words, verb.first, self._who, words[0].kind != BREAK)
        has_ceased = mention.marker.dates_the_end if mention and mention.marker else None
        for (first, head), (stop, _) in pairwise([(0, verb.head), *further_verbs(words, verb.head), (len(words), 0)]):
            if first:
                tense = Tense.PAST if words[head].forms & PAST else Tense.PRESENT
                verb = VerbGroup(head, head, words[head].lemma, tense, negated=words[head - 1].kind == NOT)
                has_ceased = None
            start, end = places[first], places[stop - 1] + 1
            if who.thing.noun == "doctor" and verb.lemma in _PRESCRIBING:
                who = Who(who.subject)
            frame = VerbFrame(who, verb.lemma, Change.HOLDS, [], words[first:stop], is_a_note=self._is_a_note)
            frame.times = [sentence.words[index] for index in range(start, end) if sentence.plain[index] is TIME]
            frame.norms = frozenset(sentence.norms[start:end])
            frame.before, frame.after = sentence.words[:start], sentence.words[end : -len(PADDING)]
            frame.is_passive, frame.is_progressive = verb.passive, verb.progressive
            frame.is_wanted = (
                verb.modal in ("should", "must") and not (verb.negated or verb.perfect) and who.is_a_person
            )
            frame.change = Change.HOLDS if frame.is_wanted else change_of(verb, frame, has_ceased)
            frame.things = things_in(words[:stop], governed(frame, words[:stop], head) + 1)
            self._resolve_it(frame)
            yield frame

    def _resolve_it(self, frame: VerbFrame) -> None:
        """ "I had a Volvo, but sold it"."""
        if frame.first.is_pronoun and self._thing:
            frame.things[0] = Thing(frame.first.lead, self._thing.words, self._thing.written, "the", self._thing.owner)
        topic = frame.led_by("about", "on") if frame.first.noun in ("mind", "tune") else frame.first
        about = frame.who.thing if not frame.who.is_a_person and frame.who.thing.is_definite else topic
        self._thing = about or (NOTHING if frame.who.is_a_person else frame.who.thing) or self._thing


def _farewell_in(words: Sequence[Word]) -> list[Thing]:
    """What follows "no more" or "goodbye", where that opens a clause or a part of one."""
    for index, word in enumerate(words[:-1]):
        opens = index == 0 or words[index - 1].kind in _EDGES
        if opens and (word.norm in ("goodbye", "rip") or (word.norm == "no" and words[index + 1].norm == "more")):
            return things_in(words, index + 1 + (word.norm == "no"))[:1]
    return []


def _gist(frame: VerbFrame | None, words: Sequence[Word], with_times: Sequence[Word]) -> Statement:
    """It is loose where no verb was read, so that it is not known whether the clause still holds."""
    terms = [term(word) for word in words if word.kind in TELLING and word.norm != "user"]
    if frame is None or frame.times:
        terms += [term(word) for word in with_times if word.cue]
    value = joined([each.stem for each in terms])
    shapes = [each.shape for each in terms[words[0].kind in TELLING :] if each.shape]
    core = joined([kind for each in terms for kind in each.kinds] + shapes)
    if frame is None:
        return Statement(SELF, Relation.OTHER, value, Change.HELD, core=core, is_loose=True)
    change = (
        Change.PLANNED
        if (frame.is_wanted and frame.governor in ("plan", "intend")) or (frame.verb == "plan" and frame.holds)
        else frame.change
    )
    if words[0].norm == "no" and words[1:] and words[1].kind == CONTENT:
        change = Change.DENIED
    is_news = change in (Change.BEGINS, Change.ENDS) or not _RECENT.isdisjoint(frame.norms)
    thing = _affected(frame)
    needs = joined([*thing.stems[-1:], *thing.kinds])
    return Statement(frame.who.person, Relation.OTHER, value, change, core=core, needs=needs, is_news=is_news)


def _affected(frame: VerbFrame) -> Thing:
    """What the verb acts on or befalls: the chain in "replaced the chain on my bike", and in "the chain broke"."""
    befalls = not frame.who.is_a_person and (frame.is_passive or not frame.object or frame.verb == "be")
    return frame.who.thing if befalls else frame.first


@lru_cache(maxsize=4096)
def _rules_for(verb: str) -> list[tuple[Rule, str]]:
    return [(rule, rule.name.replace("_", " ")) for rule in READINGS.triggered_by("verb", verb)]


def _made_by(verb: str, frame: VerbFrame) -> list[Statement]:
    return [replace(statement, rule=name) for rule, name in _rules_for(verb) for statement in rule.test(frame)]


def _statements_of(frame: VerbFrame) -> list[Statement]:
    if not frame.is_a_note and (frame.who.is_unsaid or not frame.who.is_a_person):
        return []
    if frame.verb == "speak" and frame.first.lead == "of":
        return []
    if frame.who.subject in ("it", "that", "this", "you") and frame.who.is_one_of_many:
        return []
    if frame.is_wanted:
        made = _made_by(intentions.WANTED, frame)
    else:
        made = _made_by(frame.verb, frame) or _made_by(ANY_OTHER_VERB, frame)
        made += _made_by(ANY_VERB, frame) if frame.change is not Change.HELD else ()
    if not made:
        return made
    if (trap := TRAPS.decide(frame)) is Trap.NO_CHANGE:
        return [replace(each, change=Change.HELD, force=Tier.NONE, rule=A_TRAP) for each in made]
    if trap is Trap.LEAVES_ROOM:
        is_lost = frame.who.is_one_of_many
        return [
            replace(each, force=Tier.NONE, yields=Tier.NONE)
            if is_lost or (each.change in (Change.HOLDS, Change.BEGINS) and each.relation is not Relation.INTENDS)
            else each
            for each in made
        ]
    return made if frame.force is Tier.SURE else [replace(each, force=min(each.force, frame.force)) for each in made]
