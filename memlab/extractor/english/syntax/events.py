"""Phrases that count from an event ("before the move")."""

import re
from collections.abc import Sequence
from itertools import takewhile

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import (
    ADJECTIVE,
    ADVERB,
    AUXILIARY,
    BREAK,
    COMMA,
    CONTENT,
    COORDINATOR,
    DEFINITE,
    DETERMINER,
    NUMBER,
    OBJECT,
    PREPOSITION,
    SUBJECT,
    TO,
    WH,
)
from memlab.extractor.english.lexicon.inflection import BASE, GERUND, PAST, THIRD, VERBS
from memlab.extractor.english.lexicon.senses import sort_of
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.model import NamedEvent, Role

# They happen all the time, so that an earlier mention is unlikely to be the one meant.
_EVERYDAY = listed("""talk speak chat see meet work school lunch dinner breakfast meal day week month year time while
    night morning start beginning end fact bed childhood kid child day thing""")
# They happen often enough that only a recent one can be meant.
_FREQUENT = listed("""run jog walk workout class lesson exam test visit rehearsal event activity gathering session
    practice training shift meeting game match flight departure check care attend confirm record shop call""")
_STAGE_OF_LIFE = re.compile(
    r"(?:i|we|he|she|they) (?:was|were) (?:an? )?(?:little |young )?\w+|(?:my |early )?(?:childhood|birth|age \d+)"
    r"|(?:high |middle |primary )?school|college|an? (?:young|early) age"
)
_CORRECTING = re.compile(
    r"\b(?:[Ss]orry|[Aa]ctually|wrong|[Cc]orrect|meant|mistake|misspoke|[Rr]eschedul|[Pp]ostponed)"
)
_SIGNS_OF_CORRECTING = ("orry", "ctually", "wrong", "orrect", "meant", "mis", "eschedul", "ostponed")
_THINGS_THAT_HAPPEN = listed("launch match gig baby dose vaccine booster jab scan transplant retreat workshop camp")
_LIGHT = listed("get be have go do take make")


def event_named(words: Sequence[Word], index: int, role: str) -> NamedEvent | None:
    """The event whose words begin at `index`: "the move", "we moved", "moving house"."""
    word = words[index]
    if role == Role.SINCE and (
        life := _STAGE_OF_LIFE.match(" ".join([word.norm for word in words[index : index + 5]]))
    ):
        return NamedEvent(index + len(life[0].split()), (), is_clause=word.kind == SUBJECT)
    if words[index - 2].norm in ("have", "has", "had", "'ve") and role == Role.SINCE:
        return None  # in "has since won", it is an adverb
    if word.kind == SUBJECT:
        return _clause(words, index + 1, ())
    if word.forms == GERUND and word.lemma not in _EVERYDAY:
        return _clause(words, index, ())
    if word.norm in ("this", "that", "these", "those"):
        return None  # "since this helper returns bytes" gives a reason, and "before this commit" points to no other
    first = stop = index + (word.norm in DEFINITE)
    if first == index and role != Role.SINCE and not (word.kind == CONTENT and not word.forms and word.norm[-1] != "s"):
        return None
    while stop - first < 5 and _continues_a_noun(words, first, stop):
        stop += 1
    nouns = [word for word in words[first:stop] if word.kind == CONTENT]
    if not nouns or any(word.norm in ("last", "next", "first", "previous", "prior") for word in words[first:stop]):
        return None
    is_plural = first == index and any(noun.norm.endswith("s") for noun in nouns)
    is_a_kind = first == index and role != Role.SINCE and (nouns[-1].capital or len(nouns) > 1)
    if any(map(_is_a_code, words[first : stop + 1])) or is_plural or is_a_kind:
        return None  # a hash, a version, a person, or any event of a kind: "before games", "before data storage"
    stems, after = tuple(noun.stem for noun in reversed(nouns)), words[stop]
    if after.norm in ("was", "were") or (after.forms & PAST and first > index and index > 0):
        return _clause(words, stop, stems)
    causal = _goes_on_to_a_verb(words, stop) and (index <= 1 or role == Role.SINCE)
    # "The introduction of the cache" is no other introduction.
    if causal or after.norm == "of" or nouns[-1].lemma in _EVERYDAY or nouns[-1].cue or not _may_happen(nouns[-1]):
        return None
    owned = any(word.norm == "'s" for word in words[first:stop]) and nouns[0].norm != "user"
    return NamedEvent(stop, stems, len(stems) if owned else 1, comes_often=nouns[-1].lemma in _FREQUENT)


def _is_a_code(word: Word) -> bool:
    return word.norm[0] == "_" or word.text[:3] == "xxx" or word.kind == NUMBER or any(map(str.isdigit, word.text))


def _goes_on_to_a_verb(words: Sequence[Word], index: int) -> bool:
    """As "since the path with the slash is the same" does."""
    rest = takewhile(lambda word: word.kind not in (BREAK, COMMA, COORDINATOR, SUBJECT, WH), words[index : index + 6])
    index += words[index].kind == ADVERB
    is_a_new_clause = words[index].kind == DETERMINER
    return words[index].forms & THIRD > 0 or (not is_a_new_clause and any(word.kind == AUXILIARY for word in rest))


def _may_happen(noun: Word) -> bool:
    """A move or a wedding may, and a kernel or a bookshop may not."""
    return noun.norm in _THINGS_THAT_HAPPEN or sort_of(noun.norm) not in ("object", "person")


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


def _clause(words: Sequence[Word], index: int, subject: tuple[str, ...]) -> NamedEvent | None:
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
    # "Since we upgraded it" does not say what was upgraded.
    if len(named) == 1 and not subject and words[index + 1].norm in ("it", "this", "that", "them", "these"):
        return None
    stems = (*(word.stem for word in named), *subject[:1])
    comes_often = any(word.lemma in _FREQUENT for word in named)
    return NamedEvent(stop, stems, len(stems), is_clause=True, comes_often=comes_often)


def corrects(text: str) -> bool:
    return any(map(text.__contains__, _SIGNS_OF_CORRECTING)) and _CORRECTING.search(text) is not None
