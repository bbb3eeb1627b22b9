"""How well a clause tells of a topic: the same things, the same deed and the same person, and really done."""

import re
from collections.abc import Sequence
from functools import cached_property

from memlab.extractor.english.answering.deeds import BEGINNING, ENDING, Deed, deed_done_to, deeds_in, without_deeds
from memlab.extractor.english.answering.mentions import is_only_mentioned, is_part_of_a_compound
from memlab.extractor.english.answering.topics import GENERAL, NOT_DONE, PEOPLE, Topic, presence
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import CLASS_OF
from memlab.extractor.english.lexicon.inflection import GERUND, PARTICIPLE, PAST, VERBS, inflection_of
from memlab.extractor.english.questions import Term
from memlab.extractor.english.search_words import situation_of, stems_in, words_in
from memlab.extractor.english.syntax.tokens import stem, tokenize
from memlab.extractor.model import Statement

# What a word counts for where it is only in the clause's sentence, or only in its turn.
_IN_THE_SENTENCE, _IN_THE_TURN = 0.85, 0.75
# What a clause counts for where its deed is near to the question's, is not named, or is any other.
_NEAR, _PLAIN, _FAR = 0.88, 0.8, 0.6
_OF_ANOTHER_THING = 0.7
_NEAR_TO = {
    Deed.BEGIN: BEGINNING,
    Deed.FINISH: ENDING | Deed.SEND | Deed.SUCCEED,
    Deed.LEAVE: Deed.FINISH | Deed.RETURN | Deed.GIVE_UP,
    Deed.RETURN: Deed.LEAVE,
    Deed.GO: Deed.ARRIVE | Deed.BEGIN,
    Deed.ARRIVE: Deed.GO | Deed.ACQUIRE,
    Deed.ACQUIRE: Deed.ARRIVE | Deed.ORDER | Deed.BEGIN | Deed.INSTALL | Deed.ACCEPT,
    Deed.ACCEPT: Deed.ACQUIRE | Deed.ARRIVE,
    Deed.MOVE: Deed.ARRIVE,
    Deed.SEND: Deed.APPLY,
    Deed.SWAP: Deed.ACQUIRE | Deed.BEGIN,
    Deed.SUCCEED: Deed.ACQUIRE,
    Deed.INSTALL: Deed.ACQUIRE,
    Deed.GIVE: Deed.ARRIVE,
}
# A clause may tell of these with a verb of its own: "went to the pool" is told by "swam at the pool".
_LOOSE = Deed.GO | Deed.BEGIN | Deed.ACQUIRE | Deed.GIVE
# What is done about an event is not the event.
_ASIDE = Deed.ARRANGE | Deed.GIVE_UP | Deed.APPLY | Deed.ORDER

_INTENDED = re.compile(
    r"\b(?:want\w* to|wanna|hop\w+ to|plan(?:s|ned|ning)? (?:to|on|a)|planning|think\w* (?:about|of)|consider\w*|might"
    r"|maybe|should|would|wish\w*|need\w* to|dream\w*|looking (?:at|for|into)|tempted)\b"
)
_ALL_BUT = re.compile(r"\b(?:nearly|almost) (?:miss|skip|forg|cancel)")
_POINTERS = listed("it them her him she he they there one that this thats")
_CLIPPED = listed("ve ll re m s d t im ive")
_NOBODY = listed("it that this there")
_OURS = re.compile(r"\b(?:and (?:i|me)|(?<!without )(?:me|us))\b")
_VISITS_US = re.compile(r"\b(?:visited (?:me|us)|came (?:over|round|to (?:visit|see|stay)))\b")
_REPEATED = re.compile(r"\b(twice)\b|\b(two|three|four|five|[2-5]) times\b")
_TIMES = {"twice": 2, "two": 2, "three": 3, "four": 4, "five": 5}


class Telling:
    """A clause in its sentence and its turn. `names` are the stems of its speaker's name."""

    def __init__(
        self, clause: str, sentence: str, turn: str, statements: Sequence[Statement], names: frozenset[str]
    ) -> None:
        self.clause, self.sentence, self.turn = clause, sentence, turn
        self.statements, self.names = statements, names
        self.words = " ".join(words_in(clause))

    @cached_property
    def stems(self) -> frozenset[str]:
        """With the kinds of its things, and the slots and situations that it fills."""
        known = (f"{each.core} {each.kind} {each.slot} {situation_of(each) or ''}" for each in self.statements)
        return stems_in(self.words).union(" ".join(known).split())

    @cached_property
    def doer(self) -> frozenset[str]:
        """Empty for the speaker."""
        subject = frozenset(self.statements[0].subject.replace(">", " ").split() if self.statements else ())
        return frozenset() if subject <= self.names or subject <= _NOBODY else subject

    @property
    def is_intended(self) -> bool:
        return bool(_INTENDED.search(self.words))

    @property
    def is_denied(self) -> bool:
        return bool(NOT_DONE.search(self.words.partition(" instead of ")[0]))

    @property
    def tells_an_end(self) -> bool:
        deeds = deeds_in(self.words)
        return bool(deeds & (ENDING | Deed.SEND | Deed.SUCCEED)) and not deeds & Deed.BEGIN

    @property
    def tells_a_journey(self) -> bool:
        return bool(deeds_in(self.words) & (Deed.GO | Deed.ARRIVE))

    @property
    def tells_a_homecoming(self) -> bool:
        return bool(deeds_in(self.words) & Deed.RETURN) and not re.search(r"\b(?:back|returned) to\b", self.words)

    @property
    def tells_a_start(self) -> bool:
        return bool(deeds_in(self.words) & Deed.BEGIN)

    @property
    def tells_a_request(self) -> bool:
        return bool(deeds_in(self.words) & (Deed.ORDER | Deed.APPLY | Deed.SEND))

    @property
    def names_a_thing(self) -> bool:
        return bool(things_in(self))

    @property
    def times(self) -> int:
        """ "Went swimming twice this week" tells of two."""
        found = _REPEATED.search(self.words)
        word = (found[1] or found[2]) if found else "1"
        return _TIMES.get(word) or int(word)


def fit(topic: Topic, telling: Telling) -> float:
    """From 0, where the clause is of something else, to 1."""
    if (telling.is_denied and not topic.is_denied) or (telling.is_intended and not topic.is_ahead):
        return 0
    if not is_of_whom(topic, telling) or _ALL_BUT.search(telling.words):
        return 0
    own = telling.stems
    deed = deed_done_to(telling.words, lambda word: any(presence(t, frozenset([stem(word)])) for t in topic.needed))
    places = ((own, 1.0), (stems_in(telling.sentence), _IN_THE_SENTENCE), (stems_in(telling.turn), _IN_THE_TURN))
    found = [max(worth * presence(term, stems) for stems, worth in places) for term in topic.needed]
    if found and not found[0] and _may_be_unsaid(topic, telling, deed):
        found[0] = _FAR
    is_named = any(presence(term, own) for term in topic.needed or topic.verbs)
    is_pointed_to = deed & topic.deed and (not _POINTERS.isdisjoint(telling.words.split()) or not things_in(telling))
    is_spelt_out = any(presence(term, stems_in(telling.words)) for term in topic.needed)
    if not (is_spelt_out or topic.is_denied) and NOT_DONE.search(" ".join(words_in(telling.sentence))):
        return 0
    if (
        0 in found
        or not (is_named or is_pointed_to)
        or is_only_mentioned(topic, telling.clause, telling.sentence, deed)
    ):
        return 0
    if is_part_of_a_compound(topic, telling.clause):
        found[-1] *= _OF_ANOTHER_THING
    extras = sum(presence(term, own) for term in (*topic.others, *topic.verbs)) / max(
        1, len(topic.others + topic.verbs)
    )
    return _agreement(topic, deed, telling) * (0.92 * (sum(found) / len(found) if found else 1) + 0.08 * extras)


def _may_be_unsaid(topic: Topic, telling: Telling, deed: Deed) -> bool:
    """The question's verb, where the clause has none to speak of: "ran the marathon" for "marathon done today"."""
    is_a_verb = topic.is_own and not topic.deed and len(topic.needed) > 1 and topic.needed[0].is_verb
    vague = Deed.FINISH if telling.doer else Deed.FINISH | Deed.GO
    return is_a_verb and not deed & ~vague and not _own_verbs(topic, telling)


def _agreement(topic: Topic, told: Deed, telling: Telling) -> float:
    """How well the clause's deed goes with the question's. Selling a piano is not buying one."""
    if topic.deed & told or topic.is_anyhow:
        return 1
    if not topic.deed:
        is_the_verb = any(term.is_verb and presence(term, telling.stems) for term in topic.needed)
        return 0 if told & _ASIDE and not is_the_verb else _NEAR if told & (ENDING & ~Deed.FINISH | Deed.BEGIN) else 1
    if any(told & _NEAR_TO.get(deed, Deed.NONE) for deed in topic.deed):
        return _NEAR
    if told:
        return _FAR * bool(topic.deed & Deed.GO and told & (Deed.RETURN | Deed.FINISH | Deed.ACQUIRE | Deed.GIVE))
    if "again" in telling.words.split() and any(presence(term, telling.doer) for term in topic.needed):
        # "The boiler packed up again".
        return _FAR * bool(topic.deed & Deed.HARM)
    if not _own_verbs(topic, telling):
        return _PLAIN * bool(topic.deed & _LOOSE)
    return _FAR * bool(topic.deed & (Deed.GO | Deed.BEGIN))


def _own_verbs(topic: Topic, telling: Telling) -> set[str]:
    """Those of the clause that are neither deeds, nor general, nor the topic's."""
    words = without_deeds(telling.words).split()
    verbs = {stem(word) for word in words if inflection_of(word)[0] & (PAST | PARTICIPLE | GERUND)} - GENERAL
    return {verb for verb in verbs if not any(presence(term, frozenset([verb])) for term in topic.needed)}


def is_of_whom(topic: Topic, telling: Telling) -> bool:
    doer = telling.doer
    if topic.whom:
        if any(term.stem in telling.names for term in topic.whom):
            return not doer or any(presence(term, doer) for term in (*topic.needed, *topic.others))
        stems = stems_in(telling.turn if doer & {"he", "she", "they"} else telling.sentence)
        return any(presence(term, stems if doer else telling.names | stems_in(telling.words)) for term in topic.whom)
    if doer and topic.is_own and topic.deed & Deed.GO and _VISITS_US.search(telling.words):
        return False
    is_the_topic = any(presence(term, doer) for term in (*topic.needed, *topic.others))
    if not doer or is_the_topic or _OURS.search(telling.words):
        return True
    is_a_person = not doer.isdisjoint(PEOPLE | {"he", "she", "they"})
    is_done_to_mine = not is_a_person and re.search(r"\w (?:my|our)\b", telling.words)
    return bool(is_done_to_mine) or not (topic.is_own or is_a_person)


def things_in(telling: Telling) -> set[str]:
    """The stems of a clause that are no verb, no time and nothing general."""
    words = (
        word
        for word in tokenize(without_deeds(telling.words))
        if word.norm not in CLASS_OF and word.text not in _CLIPPED
    )
    return {stem(word.norm) for word in words if word.lemma not in VERBS and not word.timely} - GENERAL


def covers(topic: Topic, text: str, known: set[str], *, is_personal: bool) -> bool:
    """Whether a text, with some stems that are `known` of it besides, has what the topic is about.

    People ask about their own lives in their own words. A question about another may put a third of them otherwise.
    """
    stems = stems_in(text) | known

    def is_missing(term: Term) -> bool:
        return term.weight == 1 and not presence(term, stems)

    missing = list(filter(is_missing, topic.needed))
    lacks_a_name = any(term.may_be_name for term in missing)
    return len(missing) <= (0 if is_personal or lacks_a_name else (len(topic.needed) + 1) // 3)


def is_contrary(topic: Topic, clause: str) -> bool:
    """Whether the clause denies the topic, or tells of a deed that cannot be the topic's."""
    words = " ".join(words_in(clause))
    told = deeds_in(words)
    is_opposed = bool(topic.deed and told) and bool(topic.deed & ENDING) != bool(told & ENDING)
    return is_opposed or (bool(NOT_DONE.search(words)) and not topic.is_denied)
