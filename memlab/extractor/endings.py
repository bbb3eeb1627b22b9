"""Facts that hold, clauses that end them, and when it is clear that the one is about the other."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from memlab.extractor.clauses import TIME, Clause
from memlab.extractor.gists import SELF
from memlab.extractor.lexicon import listed
from memlab.extractor.lexicon.function_words import (
    ADJECTIVE, ADVERB, AUXILIARY, BREAK, COMMA, CONTENT, COORDINATOR, DETERMINER, NUMBER, PREPOSITION, SUBORDINATOR, TO,
)  # fmt: skip
from memlab.extractor.lexicon.inflection import GERUND
from memlab.extractor.tokens import Word, stem_of


class Fact(Struct, frozen=True, gc=False, array_like=True):
    """`stems` are those of the whole clause, and `thing` those of the first noun phrase after its verb."""

    subject: str
    verb: str
    stems: str
    thing: str


class Ending(Struct, frozen=True, gc=False, array_like=True):
    """It ends a fact of `subject` that has all of `stems`, and whose verb or noun is among those of `tie`."""

    subject: str
    tie: str
    stems: tuple[str, ...]


def _stems(words: str) -> frozenset[str]:
    return frozenset(map(stem_of, words.split())) | listed(words)


_WORK = "work employ job intern teach coach manage lead volunteer serve nurse role position"
_MEMBER = "member membership belong attend study student enrol enroll sing play subscribe subscription"
_OWN = "have own drive ride keep use rent"
TIES = {
    "work": _stems(f"{_WORK} post"),
    "place": _stems(f"{_WORK} {_MEMBER} post"),
    "study": _stems("study student attend enrol enroll take do pursue"),
    "home": _stems("live rent reside base stay share"),
    "owning": _stems(f"{_OWN} run"),
    "using": _stems(f"{_OWN} {_MEMBER} take on pay bank wear be get go see"),
    "partner": _stems("date marry engage girlfriend boyfriend partner wife husband fiance fiancee relationship see"),
    "doing": _stems(f"{_WORK} {_MEMBER} take use drink eat smoke do practise practice learn follow on go post"),
    "task": _stems("<progressive> on"),
    "illness": _stems("have suffer"),
}


class Way(NamedTuple):
    """A verb that ends a tie, with the words that stand between it and the thing."""

    tie: str
    via: tuple[str, ...] = ("",)


_WAYS: dict[str, tuple[Way, ...]] = {
    "leave": (Way("place"),),
    "quit": (Way("doing", ("", "from", "at")),),
    "resign": (Way("place", ("from", "as")),),
    "retire": (Way("work", ("from", "as")),),
    "step": (Way("work", ("down from", "down as")),),
    "lay": (Way("work", ("off from", "off by", "off at")),),
    "fire": (Way("work", ("from", "by")),),
    "graduate": (Way("study", ("from",)),),
    "drop": (Way("study", ("out of",)),),
    "withdraw": (Way("study", ("from",)),),
    "move": (Way("home", ("out of", "away from", "from")),),
    "relocate": (Way("home", ("from",)),),
    "sell": (Way("owning", ("", "off")),),
    "give": (Way("doing", ("up", "up on")), Way("owning", ("away",))),
    "get": (Way("owning", ("rid of",)),),
    "trade": (Way("owning", ("in",)),),
    "rehome": (Way("owning"),),
    "scrap": (Way("owning"),),
    "donate": (Way("owning"),),
    "cancel": (Way("using"),),
    "close": (Way("using", ("down",)),),
    "unsubscribe": (Way("using", ("from",)),),
    "switch": (Way("using", ("from", "away from")),),
    "come": (Way("using", ("off",)),),
    "discontinue": (Way("using"),),
    "stop": (Way("doing"),),
    "break": (Way("partner", ("up with",)),),
    "split": (Way("partner", ("up with", "from", "with")),),
    "divorce": (Way("partner", ("", "from")),),
    "finish": (Way("task"),),
    "complete": (Way("task"),),
    "recover": (Way("illness", ("from",)),),
}
_WAYS |= {stem: _WAYS[lemma] for lemma, stem in (("relocate", "relocat"), ("rehome", "rehom"), ("unsubscribe", "unsubscrib"))}
_CEASING = listed("stop quit give finish cease")
_HOLDERS = listed("job role position post membership subscription plan contract habit")
_FOR_A_WHILE = listed("""early temporarily briefly almost nearly until while again once twice partly mostly some half
    much many one another lunch today tonight late""")
_NOUN_PARTS = frozenset({CONTENT, ADJECTIVE, DETERMINER, NUMBER})


def _noun_phrase(words: Sequence[Word], index: int, stop: int) -> tuple[list[Word], int]:
    first = index
    while index < stop and (words[index].kind in _NOUN_PARTS or words[index].norm in ("'s", "-") and words[index].kind != BREAK):
        if index > first and words[index].kind == DETERMINER:
            break
        index += 1
    return [word for word in words[first:index] if word.kind in (CONTENT, NUMBER) and word.norm != "user"], index


def fact_of(words: Sequence[Word], plain: Sequence[Word], clause: Clause, subject: str) -> Fact | None:
    verb = clause.verb
    if verb is None or verb.negated or verb.modal:
        return None
    index = verb.head + 1
    began = verb.tense == "past" and verb.lemma in ("join", "start", "begin")
    if not began and (verb.tense not in ("present", "none") or (verb.perfect and not verb.progressive and verb.lemma not in ("be", "have", "live", "work", "own"))):
        return None
    how = words[verb.head].stem
    if began:
        how = "post" if verb.lemma == "join" or words[index].norm == "at" else words[index].stem
    elif verb.lemma == "be":
        own = words[index : clause.stop]
        at_a_place = any(word.norm in ("at", "with", "for") and after.capital for word, after in zip(own, own[1:], strict=False))
        how = "on" if words[index].norm == "on" else "post" if at_a_place and words[index].norm in ("a", "an", "the") else "be"
    while index < clause.stop and plain[index].kind in (PREPOSITION, TO, ADVERB):
        index += 1
    thing, _ = _noun_phrase(plain, index, clause.stop)
    stems = " ".join([word.stem for word in words[clause.first : clause.stop] if word.kind in (CONTENT, NUMBER)])
    return Fact(subject, f"{how} <progressive>" if verb.progressive else how, stems, " ".join([word.stem for word in thing]))


def ending_of(words: Sequence[Word], plain: Sequence[Word], clause: Clause, subject: str, marker: str | None) -> Ending | None:
    verb = clause.verb
    if verb is None or not (marker or verb.lemma in _WAYS or verb.lemma in ("die", "pass")):
        return None
    if marker:
        return _ceased(words, plain, clause, subject, verb.head, marker) if marker != "used to" or not _still(words, clause) else None
    if verb.negated or verb.modal or verb.progressive or not (verb.tense == "past" or verb.perfect) or _still(words, clause):
        return None
    if any(word.norm in _FOR_A_WHILE for word in plain[clause.first : clause.stop]) or _lasts_a_while(words, plain, clause):
        return None
    index = verb.head + 1
    if verb.lemma == "die" or (verb.lemma == "pass" and words[index].norm == "away"):
        return Ending(SELF, "owning", tuple(subject.split())) if subject and words[verb.first - 1].capital or subject in ("dog", "cat") else None
    gerund = index + (words[index].norm == "up")
    if verb.lemma in _CEASING and words[gerund].forms & GERUND:
        return _ceased(words, plain, clause, subject, gerund, None)
    for way in _WAYS.get(verb.lemma, ()):
        for via in way.via:
            start = index + len(via.split())
            if [word.norm for word in words[index:start]] == via.split():
                return _parted(plain, clause, subject, way.tie, start, verb.lemma)
    return None


def _still(words: Sequence[Word], clause: Clause) -> bool:
    """Whether the sentence goes on to take the ending back."""
    return any(word.norm in ("still", "again", "back", "resumed", "restarted", "rejoined") for word in words[clause.stop :])


def _lasts_a_while(words: Sequence[Word], plain: Sequence[Word], clause: Clause) -> bool:
    """As in "stopped for two weeks" and "left at 5pm"."""
    return any(
        plain[index] is TIME and plain[index - 1] is not TIME and words[index].norm in ("for", "until", "at", "during")
        and words[index + 1].norm != "the" or words[index].norm == "for" and words[index + 1].norm in ("now", "lent", "the")
        for index in range(clause.first, clause.stop)
    )


def _ceased(words: Sequence[Word], plain: Sequence[Word], clause: Clause, subject: str, head: int, marker: str | None) -> Ending | None:
    """The clause names the activity itself, so the fact must have all its words, qualifiers too."""
    stems = [] if words[head].kind == AUXILIARY else [words[head].stem]
    for index in range(head + 1, clause.stop):
        word = plain[index]
        if word.kind in (COMMA, BREAK, SUBORDINATOR, COORDINATOR) or word.norm in ("due", "because"):
            break
        if word.norm in ("as", "so", "that", "much", "more", "less") and word.norm != "more" and words[index + 1].kind != DETERMINER:
            return None
        if word.kind in (CONTENT, NUMBER) and word.norm not in ("former", "ex", "user"):
            stems.append(word.stem)
    return Ending(subject, "", tuple(stems)) if stems else None


def _parted(words: Sequence[Word], clause: Clause, subject: str, tie: str, start: int, lemma: str) -> Ending | None:
    thing, stop = _noun_phrase(words, start, clause.stop)
    if thing and thing[-1].norm in _HOLDERS and words[stop].norm in ("at", "with", "as", "to"):
        thing, stop = _noun_phrase(words, stop + 1, clause.stop)
    elif words[stop].norm in ("at", "in", "on", "with", "of", "behind", "open") or (words[stop].norm == "to" and lemma == "leave" and not words[stop + 1].forms):
        return None
    if any(word.norm in ("a", "an", "'s") for word in words[start:stop]) and lemma != "resign":
        return None
    named = [word for word in thing if word.norm not in _HOLDERS]
    if lemma == "leave" and not any(word.capital for word in named) and named and named[-1].norm not in ("band", "choir", "team", "club", "board"):
        return None
    return Ending(subject, tie, tuple(word.stem for word in named)) if named else None


def ends(ending: Ending, fact: Fact) -> bool:
    stems = fact.stems.split()
    if fact.subject != ending.subject or not all(stem in stems for stem in ending.stems):
        return False
    verb = fact.verb.split()
    if not ending.tie:
        return ending.stems[0] in (verb[0], *fact.thing.split()) or verb[0] in ("be", "post")
    tie = TIES[ending.tie]
    if ending.tie == "doing" and ending.stems[0] == verb[0]:
        return True
    if ending.tie in ("owning", "illness", "task"):
        return not tie.isdisjoint(verb) and not set(ending.stems).isdisjoint(fact.thing.split())
    return not tie.isdisjoint(verb) or (verb[0] in ("be", "have") and not tie.isdisjoint(stems))
