"""Phrases that count from an event ("before the move"), and the dated events that they may mean."""

import re
from collections.abc import Sequence

from msgspec import Struct

from memlab.extractor.gists import SELF
from memlab.extractor.lexicon import listed
from memlab.extractor.lexicon.function_words import (
    ADJECTIVE,
    ADVERB,
    AUXILIARY,
    CONTENT,
    DEFINITE,
    DETERMINER,
    OBJECT,
    PREPOSITION,
    SUBJECT,
    TO,
)
from memlab.extractor.lexicon.inflection import BASE, GERUND, PAST, THIRD, VERBS
from memlab.extractor.tokens import Word
from memlab.extractor.when import SIZE, Period, Unresolved

# Only the latest clauses are compared, which keeps the work linear.
CANDIDATES = 64

# They happen all the time, so that an earlier mention is unlikely to be the one meant.
_EVERYDAY = listed("""talk speak chat see meet work school lunch dinner breakfast meal day week month year time while
    night morning start beginning end fact bed childhood kid child day thing""")
_STAGE_OF_LIFE = re.compile(
    r"(?:i|we|he|she|they) (?:was|were) (?:an? )?(?:little |young )?\w+|(?:my |early )?(?:childhood|birth|age \d+)"
    r"|(?:high |middle |primary )?school|college|an? (?:young|early) age"
)
_CORRECTING = ("orry", "ctually", "wrong", "orrect", "meant", "mistake", "misspoke", "eschedul", "ostponed")
_LIGHT = listed("get be have go do take make")
_OTHER_PEOPLE = listed("""he she they sister brother mother father mom mum dad friend son daughter wife husband partner
    boss colleagu cousin aunt uncl neighbor neighbour parent roommat flatmat girlfriend boyfriend cowork""")


class Mentioned(Struct, frozen=True, gc=False):
    """The event that a phrase names. A dated clause must have `stems[0]` and all `needed`, and may have the rest."""

    stop: int
    stems: tuple[str, ...]
    needed: int = 1
    is_clause: bool = False


class Event(Struct, frozen=True, gc=False, array_like=True):
    """A dated clause. `corrects` says that its message owns up to a mistake."""

    stems: str
    subject: str
    period: Period
    planned: bool
    corrects: bool


def event_named(words: Sequence[Word], index: int, role: str) -> Mentioned | None:
    """The event whose words begin at `index`: "the move", "we moved", "moving house"."""
    word = words[index]
    if role == "since" and (life := _STAGE_OF_LIFE.match(" ".join([word.norm for word in words[index : index + 5]]))):
        return Mentioned(index + len(life[0].split()), (), is_clause=word.kind == SUBJECT)
    if word.kind == SUBJECT:
        return _clause(words, index + 1, ())
    if word.forms == GERUND and word.lemma not in _EVERYDAY:
        return _clause(words, index, ())
    first = stop = index + (word.norm in DEFINITE)
    if first == index and role != "since" and not (word.kind == CONTENT and not word.forms and word.norm[-1] != "s"):
        return None
    while stop - first < 5 and _continues_a_noun(words, first, stop):
        stop += 1
    nouns = [word for word in words[first:stop] if word.kind == CONTENT]
    if not nouns or any(word.norm in ("last", "next", "first") for word in words[first:stop]):
        return None
    stems, after = tuple(noun.stem for noun in reversed(nouns)), words[stop]
    if after.norm in ("was", "were") or (after.forms & PAST and first > index and index > 0):
        return _clause(words, stop, stems)
    causal = (after.kind == AUXILIARY or (after.forms & THIRD > 0)) and (index <= 1 or role == "since")
    if causal or nouns[-1].lemma in _EVERYDAY or nouns[-1].cue:
        return None
    owned = any(word.norm == "'s" for word in words[first:stop]) and nouns[0].norm != "user"
    return Mentioned(stop, stems, len(stems) if owned else 1)


def _continues_a_noun(words: Sequence[Word], first: int, index: int) -> bool:
    word = words[index]
    if index == first or words[index - 1].kind in (ADJECTIVE, AUXILIARY):
        return word.kind in (CONTENT, ADJECTIVE)
    if word.norm == "'s" or word.kind == ADJECTIVE:
        return words[index + 1].kind == CONTENT and word.norm not in ("last", "next")
    is_verb = word.forms & PAST or (word.lemma in VERBS and word.forms & (BASE | THIRD))
    return (
        word.kind == CONTENT and not is_verb and word.norm != "user" and (not word.capital or words[index - 1].capital)
    )


def _clause(words: Sequence[Word], index: int, subject: tuple[str, ...]) -> Mentioned | None:
    while words[index].kind == ADVERB and words[index].norm != "last":
        index += 1
    verb = words[index]
    if not (verb.forms & (PAST | GERUND) or verb.norm in ("was", "were")) or verb.lemma in _EVERYDAY:
        return None
    stop = index + 1
    while stop - index < 6 and words[stop].kind in (CONTENT, DETERMINER, ADJECTIVE, TO, PREPOSITION, OBJECT):
        stop += 1
    while words[stop - 1].kind != CONTENT and stop > index + 1:
        stop -= 1
    named = [word for word in words[index:stop] if word.kind == CONTENT and word.lemma not in _LIGHT]
    if not named or any(word.lemma in _EVERYDAY and word.lemma != "start" for word in named):
        return None
    stems = (*(word.stem for word in named), *subject[:1])
    return Mentioned(stop, stems, len(stems), is_clause=True)


def corrects(text: str) -> bool:
    return bool([sign for sign in _CORRECTING if sign in text])


def period_of(named: Mentioned, subject: str, events: Sequence[Event], phrase: str) -> Period:
    """`events` are the candidates, oldest first."""
    fitting = [event for event in events if _fits(named, subject, event)]
    for stem in named.stems[named.needed :]:
        fitting = [event for event in fitting if stem in event.stems.split()] or fitting
    if not fitting:
        raise Unresolved(f"nothing said earlier dates {phrase!r}")
    chosen = fitting[0]
    for event in fitting[1:]:
        old, new = chosen.period, event.period
        if event.corrects or (chosen.planned and not event.planned and abs((new.guess - old.guess).days) < 92):
            chosen = event
        elif new.start < old.stop and old.start < new.stop:
            chosen = event if SIZE[new.grain] <= SIZE[old.grain] else chosen
        else:
            raise Unresolved(f"{phrase!r} fits two events, of {old.guess.date()} and {new.guess.date()}")
    return chosen.period


def _fits(named: Mentioned, subject: str, event: Event) -> bool:
    stems = event.stems.split()
    if not all(stem in stems for stem in named.stems[: named.needed]):
        return False
    someone_elses = event.subject not in (SELF, subject) and not _OTHER_PEOPLE.isdisjoint(event.subject.split())
    return not someone_elses or not set(named.stems).isdisjoint(event.subject.split())
