"""How much a turn resembles an event, by its words alone.

"Did I sell the van before the move?" takes both events for granted. So the task is not to prove that each happened,
but to tell which turn is meant. The turn may yet be missing, so a word of the topic alone is never enough.
"""

from memlab.extractor.english.answering.agreement import agreement, deed_of, is_aside, is_near, own_verbs
from memlab.extractor.english.answering.deeds import Deed
from memlab.extractor.english.answering.fitting import is_another_one, is_in_passing, is_told, names_no_other
from memlab.extractor.english.answering.tellings import Telling
from memlab.extractor.english.answering.things import KIND, SAME, Thing
from memlab.extractor.english.answering.topics import Topic
from memlab.extractor.english.answering.words import OTHERS

# What a missing word costs, and what a telling that has only the verb is worth.
_FOR_A_WORD, _BY_ITS_VERB = 0.7, 0.75
# "First tooth!" tells of getting one, and "Hail yesterday" of its coming.
_UNSAID = Deed.ACQUIRE | Deed.GO | Deed.ARRIVE


def resemblance(topic: Topic, telling: Telling, *, is_first_heard: bool) -> float:
    """From 0, where it cannot be the event, to 1. `is_first_heard` where no earlier turn has the topic's things."""
    if telling.is_denied != topic.is_denied or telling.is_intended or " still " in f" {telling.line} ":
        return 0
    if topic.nouns and _is_only_its_verb(topic, telling):
        return _BY_ITS_VERB
    named = (*(topic.nouns or topic.doings or topic.verbs), *topic.whom * topic.is_a_meeting)
    if not any(each.presence(telling.stems) >= KIND for each in named):
        return 0
    if _is_anothers(topic, telling) or is_aside(topic, telling) or is_in_passing(topic, telling):
        return 0
    around = [each for each in telling.matter if not (each.is_intended or each.is_denied)] or [telling]
    stems = frozenset().union(*(each.stems for each in around))
    missing = [each for each in topic.nouns if each.presence(stems) < KIND]
    if not all(_may_go_unsaid(topic, each, telling) for each in missing):
        return 0
    if not (_has_the_deed(topic, telling, around) or (is_first_heard and _brings_it_in(topic, telling, around))):
        return 0
    return _FOR_A_WORD ** len(missing + [each for each in topic.whom if not each.presence(stems)])


def _may_go_unsaid(topic: Topic, missing: Thing, telling: Telling) -> bool:
    """ "The cataract" for the cataract operation: one part of a compound, where the other part is there as it is."""
    asked = topic.words.lower()
    parts = [
        each for each in topic.nouns if f"{each.word} {missing.word}" in asked or f"{missing.word} {each.word}" in asked
    ]
    is_kept = any(
        each.presence(telling.stems) == 1 and (each.sort == "name" or missing.sort == "abstract") for each in parts
    )
    return is_kept and not is_another_one(topic, missing, telling)


def _has_the_deed(topic: Topic, telling: Telling, around: list[Telling]) -> bool:
    """In its own words, or in those of a piece that names nothing else: "I always went by van, but I sold it"."""
    tellings = [each for each in around if each is telling or names_no_other(topic, each)]
    if any(thing.presence(each.acts) >= SAME for thing in topic.doings for each in tellings):
        return True
    if topic.doings:
        return telling.tells_an_outcome and agreement(topic, telling) > 0
    if not topic.deed or any(topic.deed & each.deeds for each in tellings):
        return True
    told = deed_of(topic, telling)
    return is_near(topic.deed, told) or (not topic.deed & ~_UNSAID and agreement(topic, telling) > 0)


def _brings_it_in(topic: Topic, telling: Telling, around: list[Telling]) -> bool:
    """A pet, a car or a pill came when it is first heard of, unless that is only in the course of something else."""
    if topic.is_a_meeting:
        return telling.gives_a_name or (telling.verb_at is None and len(telling.words) <= 2)
    is_news_of_it = telling.gives_a_name or not own_verbs(topic, telling) or telling.deeds
    return topic.is_a_coming and bool(is_news_of_it) and any(each.deeds for each in around)


def _is_only_its_verb(topic: Topic, telling: Telling) -> bool:
    """One who has told of a paper later writes only "Accepted!"."""
    has_it = any(each.presence(telling.acts) == 1 for each in topic.telling_verbs) and not topic.deed & ~telling.deeds
    is_bare = names_no_other(topic, telling) and not any(each.presence(telling.stems) for each in topic.nouns)
    opens_the_turn = telling.number == 0 and telling.turn.is_short
    return has_it and is_bare and opens_the_turn and not (telling.doer or telling.is_a_habit)


def _is_anothers(topic: Topic, telling: Telling) -> bool:
    """A newborn's name is often given after the birth is told, and a child is often only "she"."""
    if is_told(topic, telling) or any(each.presence(telling.doer) >= KIND for each in topic.things):
        return False
    return topic.is_own or (bool(topic.whom) and not (topic.is_a_meeting or telling.doer <= OTHERS))
