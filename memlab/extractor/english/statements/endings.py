"""Clauses that end an earlier fact, and when it is clear that they do."""

import re
from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import (
    AUXILIARY,
    BREAK,
    COMMA,
    CONTENT,
    COORDINATOR,
    DETERMINER,
    NUMBER,
    POSSESSIVES,
    PREPOSITION,
    SUBORDINATOR,
    TO,
)
from memlab.extractor.english.lexicon.inflection import GERUND, PARTICIPLE, PAST
from memlab.extractor.english.lexicon.partings import (
    CEASING,
    ENDING_VERBS,
    PARTINGS,
    PASSIVE_PARTINGS,
    THINGS_ENDED,
    THINGS_ENDING,
    TIES,
    Way,
)
from memlab.extractor.english.lexicon.places import is_region
from memlab.extractor.english.statements.facts import noun_phrase, proper_name
from memlab.extractor.english.syntax.clauses import TIME, Clause
from memlab.extractor.english.syntax.tokens import Word, stem_of
from memlab.extractor.english.syntax.verbs import VerbGroup
from memlab.extractor.model import SELF, Ending, Fact, Tense

LIVE, MOVE = stem_of("live"), stem_of("move")

_TIES = {tie: listed(words) | frozenset(map(stem_of, words.split())) for tie, words in TIES.items()}
_HOLDERS = listed("""job role position post membership subscription plan contract habit account accounts manager head
    internship term programme program""")
# The verbs by which a fact is told in other words: "no longer works for" ends "is employed by".
_TIE_OF_VERB = {"work": "work", "live": "home"}
_GROUPS = listed("band choir team club board committee")
_LIMITING = listed("""early temporarily briefly almost nearly until while again once twice partly mostly some half
    much many one another lunch late accidentally""")
_RESUMING = listed("still again back resumed restarted rejoined")
_HEARSAY = listed("say think assume claim believe dream joke pretend hear rumour rumor tell ask wonder lie if")
_DOING_IT = listed("had managed")
_PRESCRIBERS = listed("doctor doc gp dr they")
_LONG_AGO = re.compile(
    r"when (?:i|we|he|she|they|user) (?:was|were)|as a (?:kid|child|teen|baby|student)"
    r"|(?:after|for) (?:college|school|uni)|^originally |(?:i|we|user) (?:first|originally) |ages ago"
)


def ending_of(
    words: Sequence[Word], plain: Sequence[Word], clause: Clause, subject: str, marker: str | None
) -> Ending | None:
    """`plain` is `words` with the time phrases blanked."""
    verb = clause.verb
    if verb is None:
        return None
    if not marker:
        if verb.lemma in ("be", "have") and (last_day := _last_day(plain, clause, verb)):
            return last_day
        if not can_end(words[verb.head]):
            return None
        if words[verb.head].norm in _DOING_IT:
            if words[verb.head + 1].kind != TO:
                return None
            verb = replace(verb, head=verb.head + 2, lemma=words[verb.head + 2].lemma)
    if any(word.norm in _RESUMING for word in words[clause.stop :]):
        return None
    if any(word.lemma in _HEARSAY for word in words[: verb.first]):
        return None
    partner = _partner(words, clause, verb)
    if marker:
        return _ceased(words, plain, clause, SELF if partner else subject, verb.head, partner)
    if verb.negated or verb.modal or verb.progressive or not (verb.tense == Tense.PAST or verb.perfect):
        return None
    if _is_limited(words, plain, clause) or _LONG_AGO.search(" ".join([word.norm for word in words])):
        return None
    lemma, head, passive = _BY_STEM.get(words[verb.head].stem, verb.lemma), verb.head, verb.passive
    after = words[head + 1]
    if lemma == "get" and after.lemma in PASSIVE_PARTINGS:
        lemma, head, passive = after.lemma, head + 1, True
    if partner and lemma in ("break", "split", "divorce", "separate"):
        has_object = (
            words[head + 1 + (after.norm == "up")].kind in (DETERMINER, CONTENT) and plain[head + 2] is not TIME
        )
        return None if has_object else Ending(SELF, "partner", partner)
    if lemma == "dump" and after.norm in ("me", "user") and words[verb.first - 1].capital:
        return Ending(SELF, "partner", (words[verb.first - 1].stem,))
    gerund = head + 1 + (after.norm == "up")
    if lemma in CEASING and words[gerund].forms & GERUND:
        if words[gerund].lemma not in ("take", "use", "taper"):
            return _ceased(words, plain, clause, subject, gerund, ())
        return _parted(plain, clause, subject, (Way("using", ("off", "")),), gerund) if lemma != "finish" else None
    if lemma in ("move", "relocate") and not passive and (moved := _moved(plain, clause, subject, lemma, head)):
        return moved
    ways = (PASSIVE_PARTINGS if passive else PARTINGS).get(lemma, ())
    if not passive and verb.first == clause.first:
        ways += PASSIVE_PARTINGS.get(lemma, ())
    if lemma in ("discontinue", "switch", "take") and subject in _PRESCRIBERS:
        subject, head = SELF, head + (after.norm in ("me", "user"))
        ways += PASSIVE_PARTINGS.get(lemma, ()) if head > verb.head else ()
    return _parted(plain, clause, subject, ways, head) or _thing_ended(words, clause, verb, subject, lemma)


# A verb that the lexicon lacks loses its final "e" with its ending.
_BY_STEM = {stem_of(lemma): lemma for lemma in ENDING_VERBS}


def can_end(word: Word) -> bool:
    """Whether the word is a form of a verb that can end a fact by itself, or opens "had to give up"."""
    return (word.forms & (PAST | PARTICIPLE) > 0 and word.stem in _BY_STEM) or word.norm in _DOING_IT


def _last_day(words: Sequence[Word], clause: Clause, verb: VerbGroup) -> Ending | None:
    """As in "Friday was my last day at Figment"."""
    if verb.tense != Tense.PAST or verb.negated:
        return None
    for index in range(clause.first + 1, clause.stop - 3):
        owner, last, day, at = (word.norm for word in words[index - 1 : index + 3])
        if last in ("last", "final") and day in ("day", "shift") and at in ("at", "with") and owner in ("my", "'s"):
            if owner == "'s" and words[index - 2].norm != "user":
                return None
            name = [word for word in noun_phrase(words, index + 3, clause.stop)[0] if word.capital]
            is_for_good = not any(word.norm in ("before", "for", "until") for word in words[index:])
            return Ending(SELF, "work", tuple(word.stem for word in name)) if name and is_for_good else None
    return None


def _partner(words: Sequence[Word], clause: Clause, verb: VerbGroup) -> tuple[str, ...]:
    """The other half of "Marco and I", or of "User and Marco"."""
    for index in range(max(verb.first - 4, 1), min(verb.first - 1, 4)):
        if words[index].norm == "and":
            others = [word for word in (words[index - 1], words[index + 1]) if word.norm not in ("i", "me", "user")]
            return (others[0].stem,) if len(others) == 1 and others[0].kind == CONTENT else ()
    return ()


def _is_limited(words: Sequence[Word], plain: Sequence[Word], clause: Clause) -> bool:
    """As in "left early", "sold some of them" and "stopped for two weeks"."""
    for index in range(clause.first, clause.stop):
        norm, after = words[index].norm, words[index + 1].norm
        opens_a_time = plain[index] is TIME and plain[index - 1] is not TIME
        if norm in _LIMITING and (plain[index] is not TIME or after in ("today", "yesterday", "on")):
            return True
        if (opens_a_time and norm in ("for", "until", "during")) or (norm == "for" and after in ("now", "lent", "the")):
            return True
    return False


def _ceased(
    words: Sequence[Word], plain: Sequence[Word], clause: Clause, subject: str, head: int, partner: tuple[str, ...]
) -> Ending | None:
    """The clause names the activity itself, so the fact must have all its words, qualifiers too."""
    stems = [] if words[head].kind == AUXILIARY else [words[head].stem]
    for index in range(head + 1, clause.stop):
        word = plain[index]
        if word.kind in (COMMA, BREAK, SUBORDINATOR, COORDINATOR) or word.norm == "due":
            break
        if words[head].forms & GERUND and word.norm == "for" and words[index + 1].norm in ("a", "an", "good"):
            break
        if word.norm in ("as", "so", "that", "much", "less", "just", "only") and words[index + 1].kind != DETERMINER:
            return None
        if word.kind in (CONTENT, NUMBER) and word.norm not in ("former", "ex", "user"):
            stems.append(word.stem)
        elif word is TIME and words[index].cue and words[index - 1].norm in ("on", "after", "before", "at"):
            return None
    name = proper_name(plain, head + 2) if words[head + 1].norm in ("at", "for", "in") else ""
    if (tie := _TIE_OF_VERB.get(words[head].lemma)) and name and len(stems) == 1 + len(name.split()):
        return Ending(subject, tie, tuple(stems[1:]))
    return Ending(subject, "", (*stems, *partner)) if stems else None


def _moved(words: Sequence[Word], clause: Clause, subject: str, lemma: str, head: int) -> Ending | None:
    norms = [word.norm for word in words[head + 1 : clause.stop]]
    if (
        "to" not in norms
        or "from" in norms
        or not set(norms[: norms.index("to")]) <= {"house", "back", "permanently", "<time>"}
    ):
        return None
    if not (place := proper_name(words, head + norms.index("to") + 2)):
        return None
    is_sure = lemma == "relocate" or "house" in norms or "permanently" in norms
    return Ending(subject, "home", (LIVE,), place, is_sure)


def _parted(words: Sequence[Word], clause: Clause, subject: str, ways: Sequence[Way], head: int) -> Ending | None:
    for way in ways:
        for via in map(str.split, way.via):
            first = head + 1
            if via[:1] == ["*"]:
                via, first = via[1:], _past_an_object(words, clause, first)
            start = first + len(via)
            if [word.norm for word in words[first:start]] == via:
                named = _thing(words, clause, start, words[head].lemma)
                if via[-1:] == ["as"] and named:
                    return Ending(subject, "role", named)
                return Ending(subject, way.tie, named) if named else None
    return None


def _past_an_object(words: Sequence[Word], clause: Clause, index: int) -> int:
    """Only an object that takes in the whole: "switched my bank from", and not "moved a project off"."""
    if words[index].norm in ("everything", "me", "them", "him"):
        return index + 1
    whole = words[index].norm in POSSESSIVES | {"all"}
    return noun_phrase(words, index + 1, clause.stop)[1] if whole else index


def _thing(words: Sequence[Word], clause: Clause, start: int, lemma: str) -> tuple[str, ...]:
    if words[start].norm in ("all", "both"):
        start += 1 + (words[start + 1].norm == "of")
    thing, stop = noun_phrase(words, start, clause.stop)
    after = words[stop]
    if thing and thing[-1].norm in _HOLDERS and after.norm in ("at", "with", "as", "to", "of"):
        thing, stop = noun_phrase(words, stop + 1, clause.stop)
    elif after.norm in ("at", "in", "of", "on") and words[start - 1].lemma == lemma and lemma != "leave":
        # "Sold my flat in Leeds" must not end a flat anywhere else.
        more, stop = noun_phrase(words, stop + 1, clause.stop)
        thing += more if after.norm == "of" or any(word.capital for word in more) else ()
    elif after.norm in ("at", "in", "on", "of", "behind", "open", "off", "with") and lemma == "leave":
        return ()
    if any(word.norm in ("a", "an", "'s") for word in words[start:stop]) and lemma not in ("resign", "retire", "step"):
        return ()
    if lemma == "replace" and not (after.norm == "with" and words[start].capital and words[stop + 1].capital):
        return ()
    if lemma == "end" and words[start - 1].lemma == lemma and not any(word.norm in _HOLDERS for word in thing):
        return ()
    named = [word for word in thing if word.norm not in _HOLDERS]
    if lemma == "leave" and named:
        errand = after.kind == TO and words[stop + 1].lemma not in ("join", "start", "work", "go", "pursue", "found")
        if errand or not (any(word.capital for word in named) or named[-1].norm in _GROUPS):
            return ()
    return tuple(word.stem for word in named)


def _thing_ended(words: Sequence[Word], clause: Clause, verb: VerbGroup, subject: str, lemma: str) -> Ending | None:
    if lemma == "pass" and words[verb.head + 1].norm == "away":
        lemma = "die"
    tie = (THINGS_ENDED if verb.passive else THINGS_ENDING).get(lemma)
    own = words[clause.first : verb.first]
    anothers = any(word.norm == "'s" and before.norm != "user" for before, word in pairwise(own))
    if (
        tie is None
        or anothers
        or any((word.kind == PREPOSITION and lemma != "end") or word.norm in ("a", "an") for word in own)
    ):
        return None
    named = tuple(word.stem for word in own if word.kind == CONTENT and word.norm not in (*_HOLDERS, "user"))
    if lemma == "end" and not any(word.norm in _HOLDERS for word in own):
        return None
    return Ending(SELF, tie, named) if named and subject != SELF else None


def ends(ending: Ending, fact: Fact) -> bool:
    stems, verb, thing = fact.stems.split(), fact.verb.split(), fact.thing.split()
    if fact.subject != ending.subject or not all(stem in stems for stem in ending.stems):
        return False
    if ending.new_home:
        is_elsewhere = set(ending.new_home.split()).isdisjoint(fact.place.split())
        return bool(fact.place) and is_elsewhere and not is_region(fact.place)
    if not ending.tie:
        return ending.stems[0] in (verb[0], *thing) or verb[0] in ("be", "post")
    tie = _TIES.get(ending.tie, frozenset())
    if ending.tie == "role":
        return verb[0] in ("be", "post") or verb[0] in _TIES["work"]
    if ending.tie == "pet":
        return verb[0] in _TIES["owning"] and not tie.isdisjoint(thing)
    if ending.tie == "doing" and ending.stems[0] == verb[0]:
        return True
    if ending.tie in ("owning", "illness", "task"):
        return not tie.isdisjoint(verb) and not set(ending.stems).isdisjoint(thing)
    by_a_noun = verb[0] in ("be", "have") and not (_TIES["belonging"] if ending.tie == "using" else tie).isdisjoint(
        stems
    )
    return by_a_noun or not tie.isdisjoint(verb)
