"""How much a turn resembles an event, by its words alone.

"Did I sell the van before the move?" takes both events for granted. So the task is not to prove that each happened,
but to tell which turn is meant, and that needs no grammar beyond who did it and whether it was done.
"""

from math import sqrt

from msgspec.structs import replace

from memlab.extractor.english.answering.agreement import agreement, deed_of, is_aside, is_near
from memlab.extractor.english.answering.deeds import ENDING, Deed
from memlab.extractor.english.answering.fitting import (
    for_a_compound,
    is_another_one,
    is_in_passing,
    is_told,
    names_no_other,
)
from memlab.extractor.english.answering.tellings import Telling
from memlab.extractor.english.answering.things import KIND
from memlab.extractor.english.answering.topics import Topic
from memlab.extractor.english.answering.words import OTHERS

_WEIGHTS = {"name": 1.5, "object": 1, "abstract": 1, "verb": 0.7, "light": 0}
_OF_THE_DEED, _BY_ITS_VERB = 0.7, 0.75
# "First tooth!" tells of getting one.
_UNSAID = Deed.ACQUIRE | Deed.GO | Deed.ARRIVE


def resemblance(topic: Topic, telling: Telling) -> float:
    """The share of the topic's words that are in the telling or around it, and 0 where it cannot be the event."""
    own = [each for each in topic.things if _WEIGHTS[each.sort]] or [replace(each, sort="verb") for each in topic.verbs]
    things = (*own, *(replace(each, sort="object") for each in topic.whom))
    has_a_word = any(each.presence(telling.stems) >= KIND for each in (things if topic.is_a_meeting else own))
    if telling.is_denied != topic.is_denied or telling.is_intended:
        return 0
    if not has_a_word or (topic.nouns and _is_only_its_verb(topic, telling)):
        return _BY_ITS_VERB * _is_only_its_verb(topic, telling)
    if _is_anothers(topic, telling) or is_aside(topic, telling) or is_in_passing(topic, telling):
        return 0
    around = [each for each in telling.matter if not (each.is_intended or each.is_denied)] or [telling]
    stems = frozenset().union(*(each.stems for each in around))
    if any(is_another_one(topic, each, telling) for each in topic.things if not each.presence(stems)):
        return 0
    # Whatever one does with Bo names Bo, so the name alone says nothing of the deed.
    is_only_a_name = topic.has_only_names and not any(each.presence(stems) for each in topic.doings)
    if topic.doings and is_only_a_name and not (topic.is_a_meeting or telling.tells_an_outcome):
        return 0
    has_the_deed = any(topic.deed & each.deeds or is_near(topic.deed, each.deeds) for each in around)
    if topic.deed and not has_the_deed and _is_opposed(topic, telling):
        return 0
    found = sum(_WEIGHTS[each.sort] * each.presence(stems) for each in things) + _OF_THE_DEED * has_the_deed
    whole = sum(_WEIGHTS[each.sort] for each in things) + _OF_THE_DEED * bool(has_the_deed or topic.deed & ~_UNSAID)
    return found / whole * sqrt(for_a_compound(topic, telling))


def _is_only_its_verb(topic: Topic, telling: Telling) -> bool:
    """One who has told of a paper and its fate later writes only "Accepted!"."""
    verbs = [each for each in (*topic.verbs, *topic.doings) if each.sort != "light"]
    has_it = any(each.presence(telling.acts) == 1 for each in verbs) and not topic.deed & ~telling.deeds
    is_bare = names_no_other(topic, telling) and not any(each.presence(telling.stems) for each in topic.nouns)
    return has_it and is_bare and telling.turn.is_short and not telling.doer and not telling.is_a_habit


def _is_anothers(topic: Topic, telling: Telling) -> bool:
    """A newborn's name is often given after the birth is told, and a child is often only "she"."""
    if is_told(topic, telling) or any(each.presence(telling.doer) >= KIND for each in topic.things):
        return False
    return topic.is_own or (bool(topic.whom) and not (topic.is_a_meeting or telling.doer <= OTHERS))


def _is_opposed(topic: Topic, telling: Telling) -> bool:
    """An ending must be told as one, where a beginning is often only the first that is heard of a thing."""
    told = deed_of(topic, telling)
    if topic.deed & ENDING & ~(Deed.FINISH | Deed.RETURN):
        return not agreement(topic, telling)
    is_another_step = topic.deed & ~(_UNSAID | Deed.BEGIN | Deed.SWAP | Deed.MOVE | Deed.FINISH) and told
    return bool(is_another_step or told & (Deed.GIVE_UP | Deed.LOSE | Deed.FAIL | Deed.HARM)) and not agreement(
        topic, telling
    )
