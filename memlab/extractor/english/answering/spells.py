"""The part that a telling plays in something that lasts: a job, a stay, a project, a wait."""

import re
from enum import Enum, auto

from memlab.extractor.english.answering.agreement import agreement, deed_of, own_verbs
from memlab.extractor.english.answering.deeds import BEGINNING, ENDING, Deed
from memlab.extractor.english.answering.fitting import place_of
from memlab.extractor.english.answering.tellings import Telling
from memlab.extractor.english.answering.things import KIND, Thing
from memlab.extractor.english.answering.topics import Topic
from memlab.extractor.english.answering.wordings import any_of
from memlab.extractor.english.lexicon.inflection import PARTICIPLE, inflection_of
from memlab.extractor.english.questions import Term
from memlab.extractor.english.syntax.tokens import stem

_BEGUN = any_of(r"""(?<!for his )(?<!for her )first, since, as of, new, promoted, appointed, elected, diagnosed, born,
    proposed, signed, was made, \w+ed (?:\w+day )?as""")
_SETS_OUT = re.compile(r"\b(?:boarded|set (?:off|out|sail)|embarked)\b")
_SO_FAR = re.compile(r"\b(?:have|has) (?:\w+ )?(?:been|had|\w+ed)\b.* (?:for|since)\b")
_BACK, _MOVING = (
    tuple(Thing(word, "light", Term(stem(word), frozenset(), None)) for word in words.split())
    for words in ("home return discharge fly come get land arrive drive", "move relocate shift")
)


class Part(Enum):
    START = auto()
    JOURNEY = auto()  # a start that any homecoming ends
    REQUEST = auto()  # an order or an application
    END = auto()
    HOMECOMING = auto()
    HANDOVER = auto()  # "handed in my notice" is the end only where no other is told
    OUTCOME = auto()  # of a request: "approved"
    MISHAP = auto()
    OTHER = auto()


def is_from_elsewhere(telling: Telling) -> bool:
    """Of a homecoming that has none of the topic's words."""
    return bool(re.search(r"\b(?:from|to work|at work)\b", telling.line))


def is_of_a_namesake(topic: Topic, telling: Telling) -> bool:
    """Whether it lacks a word of the topic, and has its head only by a synonym: a licence, for "my wife's permit"."""
    worths = [thing.presence(telling.stems) for thing in topic.nouns]
    return bool(worths) and not all(worths) and max(worths) < 1


def move_of(topic: Topic) -> Topic:
    return Topic("I moved", (), _MOVING, Deed.MOVE, topic.whom, is_own=not topic.whom)


def is_a_move(telling: Telling) -> bool:
    """Of oneself, and not of the files or the sofa."""
    return bool(re.search(r"\b(?:moved|relocated|shifted)(?: house| again)?(?: (?:in ?)?to\b|$)", telling.line))


def homecoming_of(topic: Topic) -> Topic:
    return Topic("got back", (), _BACK, Deed.RETURN, topic.whom, is_own=not topic.whom)


def part_in(topic: Topic, telling: Telling) -> Part:
    deed = deed_of(topic, telling)
    is_the_state = deed & topic.deed & (Deed.LEAVE | Deed.LOSE | Deed.HARM | Deed.REMOVE)
    states = [thing for thing in topic.doings if inflection_of(thing.word)[0] & PARTICIPLE]
    is_unsaid = bool(states) and not any(thing.presence(telling.stems) for thing in states) and not deed & ENDING
    if is_unsaid or "still" in telling.line.split():
        return Part.OTHER
    if is_the_state or _SO_FAR.search(telling.line):
        # "How long have I been retired?" counts from a leaving.
        return Part.START
    if deed & Deed.RETURN and not deed & Deed.BEGIN:
        return Part.HOMECOMING
    if deed & ENDING and not deed & Deed.BEGIN:
        return Part.END
    if deed & (Deed.ORDER | Deed.APPLY) or (deed & Deed.SEND and topic.is_awaited):
        return Part.REQUEST
    if deed & (Deed.SEND | Deed.SUCCEED):
        return Part.HANDOVER
    if _SETS_OUT.search(telling.line):
        return Part.JOURNEY
    if deed & (Deed.GO | Deed.ARRIVE) and agreement(topic, telling) == 0 and not topic.nouns:
        return Part.OTHER
    if deed & (Deed.GO | Deed.ARRIVE):
        return Part.JOURNEY if deed & Deed.ARRIVE or re.search(r"\b(?:to|for|in)\b", telling.line) else Part.START
    if topic.is_a_beginning and not deed and own_verbs(topic, telling) and agreement(topic, telling) == 0:
        # To sign the lease for a shop is not to open it.
        return Part.OTHER
    if deed is Deed.ACQUIRE and place_of(topic, telling) in telling.subject and telling.doer and not topic.whom:
        # "Bo bought a shirt" begins nothing of Bo's.
        return Part.OTHER
    is_its_verb = any(thing.sort == "verb" and thing.presence(telling.stems) >= KIND for thing in topic.things)
    if deed & (BEGINNING | Deed.SWAP) or is_its_verb or _BEGUN.search(telling.line) or telling.gives_a_name:
        return Part.START
    if deed & Deed.ACCEPT:
        return Part.OUTCOME
    if deed & Deed.ARRANGE:
        return Part.REQUEST
    is_a_state = not deed and not own_verbs(topic, telling) and re.search(r"\b(?:got|are|am|is|went)\b", telling.line)
    return Part.START if is_a_state else Part.MISHAP if deed & (Deed.HARM | Deed.MEND) else Part.OTHER
