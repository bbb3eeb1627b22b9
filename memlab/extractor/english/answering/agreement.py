"""How well what a telling does to a topic's things goes with what the question asks of them."""

import re

from memlab.extractor.english.answering.counting import says_again
from memlab.extractor.english.answering.deeds import BEGINNING, ENDING, Deed, deed_done_to, deeds_in, without_deeds
from memlab.extractor.english.answering.fitting import aboutness, is_one_of, place_of
from memlab.extractor.english.answering.tellings import Telling, Turn
from memlab.extractor.english.answering.things import KIND, SAME
from memlab.extractor.english.answering.topics import Topic
from memlab.extractor.english.answering.wordings import NOT_DONE
from memlab.extractor.english.answering.words import LIGHT, stems_of
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import CONTENT
from memlab.extractor.english.lexicon.inflection import PAST
from memlab.extractor.english.search_words import stems_in
from memlab.extractor.english.syntax.tokens import stem

# What is kept where the deed is near to the question's, is not named, or is any other.
_NEAR, _PLAIN, _FAR = 0.9, 0.82, 0.58
# The same, for whatever was done at a place that the question only goes to.
_BEEN_THERE = 0.87
# A trip that is told only by its end can be put in order, but not dated.
_BACK_FROM_IT = 0.75
_NEAR_TO = {
    Deed.BEGIN: BEGINNING,
    Deed.FINISH: Deed.LEAVE | Deed.RETURN | Deed.SEND | Deed.SUCCEED,
    Deed.LEAVE: Deed.FINISH | Deed.RETURN | Deed.GIVE_UP | Deed.REMOVE,
    Deed.REMOVE: Deed.LEAVE,
    Deed.RETURN: Deed.LEAVE,
    Deed.GO: Deed.ARRIVE | Deed.BEGIN,
    Deed.ARRIVE: Deed.GO | Deed.ACQUIRE | Deed.MOVE | Deed.ACCEPT,
    Deed.ACQUIRE: Deed.ARRIVE | Deed.BEGIN | Deed.INSTALL | Deed.ACCEPT | Deed.SUCCEED,
    Deed.ACCEPT: Deed.ACQUIRE | Deed.ARRIVE,
    Deed.MOVE: Deed.ARRIVE,
    Deed.SEND: Deed.APPLY | Deed.FINISH,
    Deed.APPLY: Deed.SEND,
    Deed.SWAP: Deed.ACQUIRE | Deed.BEGIN | Deed.MOVE | Deed.INSTALL,
    Deed.SUCCEED: Deed.ACQUIRE,
    Deed.INSTALL: Deed.ACQUIRE,
    Deed.GIVE: Deed.ARRIVE,
}
_IMPLIED_BY = {
    Deed.GO: ~(Deed.GIVE_UP | Deed.MOVE),
    Deed.ACQUIRE: Deed.RETURN | Deed.GO,
    Deed.RETURN: Deed.ARRIVE,
    Deed.HARM: Deed.GIVE_UP | Deed.FAIL,
    Deed.FAIL: Deed.HARM | Deed.GIVE_UP,
}
# A telling may leave these unsaid, or have a verb of its own: "went to the pool" is told by "swam at the pool".
_LOOSE = Deed.GO | Deed.BEGIN | Deed.ACQUIRE | Deed.GIVE | Deed.ARRIVE | Deed.HARM
# What is done about an event is not the event.
_ASIDE = Deed.ARRANGE | Deed.APPLY | Deed.ORDER
_FROM_AFAR = listed("""watch ring phone call email text message pay chase ask tell talk chat discuss mention remember
    research google read hear think pack recommend suggest say post cost announce""")
# One who goes to a wedding does not marry, and one who attends a lecture gives none.
_ATTENDED = re.compile(r"\b(?:(?:went|been|was) (?:to|at)|attended) (?:an?|the|(?:my |our )?\w+ 's)\b")
_BUYS = re.compile(r"\b(?:buy|buying|bought|purchas\w+)\b")


def fit(topic: Topic, telling: Telling, *, is_ahead: bool = False) -> float:
    """From 0, where it is of something else, to 1."""
    about = aboutness(topic, telling, is_ahead=is_ahead)
    return about and about * agreement(topic, telling)


def deed_of(topic: Topic, telling: Telling) -> Deed:
    """What the telling does to the topic's things."""
    return deed_done_to(telling.line, lambda word: any(each.presence(stems_in(word)) >= KIND for each in topic.nouns))


def own_verbs(topic: Topic, telling: Telling) -> set[str]:
    """The lemmas of those that it has beside deeds, light verbs and the topic's words."""
    left = stems_in(without_deeds(telling.line))
    places = [at for at in range(telling.verb_at or 0, len(telling.words))[:3] if telling.verb_at is not None]
    verbs = [telling.words[at] for at in places if at == telling.verb_at or telling.words[at].forms > PAST]
    return {
        word.lemma
        for word in verbs
        if word.kind == CONTENT and stems_of(word) <= left - LIGHT and not is_one_of(topic.things, word)
    }


def agreement(topic: Topic, telling: Telling) -> float:
    """From 0 to 1. Selling a piano is not buying one."""
    told, verbs = deed_of(topic, telling), own_verbs(topic, telling)
    said = max((thing.presence(telling.acts) for thing in topic.doings), default=0)
    if is_aside(topic, telling):
        return 0
    # To put a flat on the market is not to sell it.
    has_its_verb = not told & Deed.APPLY and any(
        each.presence(telling.acts) >= (SAME if each.presence(frozenset(map(stem, verbs))) or told else 1)
        for each in topic.verbs
        if each.sort != "light"
    )
    if (
        topic.deed & told
        or topic.is_denied
        or (has_its_verb and len(topic.verbs) == 1 and not _is_phrasal(topic, told))
    ):
        return 1 if said or not topic.doings else _NEAR
    if said and not topic.nouns and not topic.deed & Deed.GO and _ATTENDED.search(telling.line):
        return 0
    if said >= KIND and not topic.deed & ~(Deed.GO | Deed.ACQUIRE):
        return said * (_NEAR if told & (Deed.BEGIN | ENDING) else 1)
    if place_of(topic, telling) is None and topic.deed:
        # With neither the thing nor the deed, there is nothing to go by.
        return _NEAR * bool(telling.stems & {"it", "them"} and is_near(topic.deed, told))
    if told & Deed.ORDER and _BUYS.search(topic.words):
        return _NEAR
    if topic.deed:
        return _with_deed(topic.deed, told, telling, has_a_verb=bool(verbs))
    if told & Deed.GIVE_UP or (topic.doings and told & (Deed.LOSE | Deed.HARM | Deed.MEND | Deed.LEAVE)):
        return 0
    if topic.doings:
        is_attended = _ATTENDED.search(telling.line)
        is_only_a_name = topic.has_only_names and not (told or telling.verb_at is not None or says_again(telling))
        return (
            _FAR
            if verbs or is_attended or is_only_a_name or told & ~(Deed.GO | Deed.FINISH | Deed.SUCCEED | Deed.FAIL)
            else _PLAIN
        )
    return _NEAR if told & (ENDING & ~Deed.FINISH) else 1


def is_only_attended(topic: Topic, telling: Telling) -> bool:
    return bool(_ATTENDED.search(telling.line)) and not any(each.presence(telling.acts) for each in topic.doings)


def is_aside(topic: Topic, telling: Telling) -> bool:
    """Whether it is only done about the thing: booked, phoned or watched."""
    verbs, told = own_verbs(topic, telling), deed_of(topic, telling)
    told &= ~Deed.ORDER if _BUYS.search(topic.words) else told
    is_seen = verbs == {"watch"} and re.search(r"\bs(?:ee|aw)", topic.words)
    asked = (thing for thing in (*topic.doings, *topic.verbs) if thing.sort != "light")
    is_asked = topic.deed & told or any(thing.presence(telling.stems) for thing in asked)
    return bool(verbs & _FROM_AFAR and not is_seen) or bool(told & _ASIDE and not is_asked and not topic.is_denied)


def _is_phrasal(topic: Topic, told: Deed) -> bool:
    """Whether the same verb means another deed: "moved out" for "moved", "broke up" for "broke"."""
    is_a_departure = told is Deed.GO and topic.deed is Deed.LEAVE
    return bool(told & ENDING) != bool(topic.deed & ENDING) and bool(told) and not is_a_departure


def is_near(asked: Deed, told: Deed) -> bool:
    return any(told & _NEAR_TO.get(deed, Deed.NONE) for deed in asked)


def _with_deed(asked: Deed, told: Deed, telling: Telling, *, has_a_verb: bool) -> float:
    is_a_start = asked & (Deed.MOVE | Deed.BEGIN | Deed.ACQUIRE) and re.search(r"\b(?:since|as of|new)\b", telling.line)
    if is_near(asked, told) or (is_a_start and not (told or has_a_verb)):
        return _NEAR
    if asked & Deed.GO and told & Deed.RETURN:
        return _BACK_FROM_IT
    if told:
        return _FAR * any(told & _IMPLIED_BY.get(deed, Deed.NONE) for deed in asked)
    if asked & Deed.GO:
        return _BEEN_THERE
    if has_a_verb or "still" in telling.line.split():
        return _FAR * bool(asked & _LOOSE & ~Deed.BEGIN)
    return _PLAIN if asked & _LOOSE else _FAR * (not asked & (ENDING | Deed.FAIL | Deed.SUCCEED))


def is_contrary(topic: Topic, clause: str) -> bool:
    """Whether the clause denies the topic, or tells of a deed that cannot be the topic's."""
    line = " ".join(each.line for each in Turn(clause).tellings)
    told = deeds_in(line)
    is_opposed = bool(topic.deed and told) and bool(topic.deed & ENDING) != bool(told & ENDING)
    return is_opposed or (bool(NOT_DONE.search(line)) and not topic.is_denied)
