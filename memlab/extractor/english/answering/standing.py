"""Whether a telling is one more occasion of what is counted.

A count is wrong if one occasion is overlooked. So whatever the speaker did that has a word of the topic is in doubt,
unless the words show that it counts or that it does not.
"""

import re
from enum import Enum, auto

from memlab.extractor.english.answering.agreement import agreement, deed_of, is_aside, is_only_attended, own_verbs
from memlab.extractor.english.answering.deeds import Deed, deeds_in
from memlab.extractor.english.answering.fitting import (
    FITS,
    WHOLLY,
    aboutness,
    for_a_compound,
    is_another_one,
    is_in_passing,
    is_one_of,
    is_told,
    names_no_other,
    place_of,
)
from memlab.extractor.english.answering.tellings import Telling
from memlab.extractor.english.answering.things import KIND, SAME, SIGN, Thing
from memlab.extractor.english.answering.topics import Topic
from memlab.extractor.english.answering.words import is_a_time, is_telling, stems_of
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import SUBJECT
from memlab.extractor.english.lexicon.inflection import GERUND

# With "again", or with its head noun, a telling need have only so much of the topic.
_HALF = 0.4
_EVERYDAY = listed("say tell ask think feel look find run sit stand try turn pull drop call meet eat walk drive")


class Standing(Enum):
    COUNTS = auto()
    IN_DOUBT = auto()
    ELSEWHERE = auto()


def standing_of(topic: Topic, counted: Thing | None, telling: Telling, *, is_again: bool) -> Standing:
    """`counted` is the noun after "how many". One that `is_again` says so, or gives its rank."""
    if not is_told(topic, telling) or is_aside(topic, telling) or is_in_passing(topic, telling):
        return Standing.ELSEWHERE
    if not is_again and _looks_back(topic, telling):
        return Standing.ELSEWHERE
    if not _says_another_place(topic, telling):
        topic = topic.without(*(each for each in _missing(topic, telling) if each in topic.qualifiers))
    is_another = any(is_another_one(topic, each, telling) for each in _missing(topic, telling))
    if not is_another and _is_the_very_thing(topic, telling, is_again=is_again):
        return Standing.COUNTS if _has_what_is_counted(topic, counted, telling) else Standing.IN_DOUBT
    if _is_ruled_out(topic, telling, is_another=is_another) or (not is_again and _is_opposed(topic, telling)):
        return Standing.ELSEWHERE
    is_near = aboutness(topic, telling) >= (_HALF if is_again else FITS) or _is_reminiscent(topic, telling)
    return Standing.IN_DOUBT if is_near else Standing.ELSEWHERE


def _is_ruled_out(topic: Topic, telling: Telling, *, is_another: bool) -> bool:
    """It was called off, only attended, or is of another person, place or sort."""
    is_called_off = any(each.is_denied and place_of(topic, each) is not None for each in telling.matter)
    is_attended = bool(topic.doings) and is_only_attended(topic, telling)
    is_the_subject = place_of(topic, telling) in telling.subject or telling.verb_at is None
    is_anothers = bool(telling.doer) and not (telling.involves_me or is_the_subject)
    lacks_its_place = " at " in topic.words and any(each.sort == "name" for each in _missing(topic, telling))
    is_elsewhere = lacks_its_place and _is_at_another_name(telling)
    is_unlike = is_another and topic.head is not None and topic.head.presence(telling.stems) < 1
    return is_called_off or is_attended or is_anothers or is_elsewhere or is_unlike


def _says_another_place(topic: Topic, telling: Telling) -> bool:
    words = telling.words
    phrases = (words[at + 1 : at + 4] for at, word in enumerate(words) if word.norm in ("in", "at", "with"))
    return any(
        any(map(is_telling, each)) and not any(is_one_of(topic.things, word) for word in each) for each in phrases
    )


def _is_the_very_thing(topic: Topic, telling: Telling, *, is_again: bool) -> bool:
    about, agrees = aboutness(topic, telling), agreement(topic, telling)
    # A test that was passed or failed was sat.
    is_implied = is_again or telling.tells_an_outcome or (not topic.doings and _is_an_event(topic, telling))
    is_the_deed = agrees >= FITS or (agrees > 0 and is_implied)
    is_whole = about >= (WHOLLY if _missing(topic, telling) else FITS)
    is_the_thing = is_whole or (about >= _HALF and (is_again or _has_the_gist(topic, telling)))
    # What only points to it, as "gave them away" does, may be about anything.
    has_a_word = (
        any(each.presence(telling.stems) for each in (*topic.anchors, *topic.doings)) or topic.deed & telling.deeds
    )
    return bool(is_the_deed and is_the_thing and has_a_word) or _is_told_by_its_verb(topic, telling)


def _has_what_is_counted(topic: Topic, counted: Thing | None, telling: Telling) -> bool:
    """To go fishing is not to catch a fish, nor to arrive in Cork to have a job there."""
    if counted is None or _is_told_by_its_verb(topic, telling):
        return True
    words = [word for each in telling.matter for word in each.words if counted.presence(stems_of(word)) >= KIND]
    if counted.sort == "light":
        return bool(words or topic.doings or topic.deed) or not topic.has_only_names
    return counted.sort != "object" or not words or any(word.forms != GERUND for word in words)


def _is_opposed(topic: Topic, telling: Telling) -> bool:
    """Whether it does to the very thing what cannot be the topic's deed."""
    return bool(deed_of(topic, telling)) and not agreement(topic, telling) and not _is_at_it(topic, telling)


def _is_at_another_name(telling: Telling) -> bool:
    return any(word.norm == "at" and telling.is_a_name(at + 1) for at, word in enumerate(telling.words[:-1]))


def _is_at_it(topic: Topic, telling: Telling) -> bool:
    at = place_of(topic, telling)
    return at is not None and any(word.norm in ("at", "in") for word in telling.words[max(0, at - 3) : at])


def is_plainly_told(topic: Topic, telling: Telling) -> bool:
    """In one piece, with all of the topic's words. An occasion that no other bears out must be."""
    has_the_words = all(each.presence(telling.acts) >= KIND for each in (*topic.nouns, *topic.doings))
    return has_the_words and agreement(topic, telling) >= WHOLLY


def echoes(telling: Telling, occasion: Telling) -> bool:
    """Whether it has the verb by which an occasion was told: "DJ'd a wedding", after "DJ'd my first gig"."""
    is_done = telling.is_past and not (telling.doer or telling.is_denied or telling.is_intended)
    return is_done and bool(verb_of(telling) & verb_of(occasion))


def verb_of(telling: Telling) -> frozenset[str]:
    """The stems of its verb, if that says more than a light verb or a deed does."""
    word = telling.words[telling.verb_at or 0]
    is_plain = telling.verb_at is None or not is_telling(word) or deeds_in(word.norm) or word.lemma in _EVERYDAY
    return frozenset() if is_plain else stems_of(word)


def _missing(topic: Topic, telling: Telling) -> list[Thing]:
    return [thing for thing in topic.nouns if not any(thing.presence(each.stems) >= KIND for each in telling.matter)]


def _is_an_event(topic: Topic, telling: Telling) -> bool:
    """Whatever one did at a concert or in Rome, one was there."""
    subject = [telling.words[at] for at in telling.subject]
    is_ours = not subject or any(word.kind == SUBJECT or is_one_of(topic.things, word) for word in subject)
    is_held = topic.head is not None and topic.head.sort == "abstract" and not topic.deed
    return is_ours and (is_held or bool(topic.deed & Deed.GO))


def _has_the_gist(topic: Topic, telling: Telling) -> bool:
    """It lacks only a word that narrows the topic: "examined a thesis", of the doctoral theses."""
    missing, asked = _missing(topic, telling), re.sub(r"['’]s?(?= )", "", topic.words.lower())
    is_a_modifier = all(any(f"{each.word} {other.word}" in asked for other in topic.nouns) for each in missing)
    nouns = frozenset().union(*(stems_of(word) for at, word in enumerate(telling.words) if at != telling.verb_at))
    has_the_rest = all(each.presence(nouns) == 1 for each in topic.nouns if each not in missing)
    is_taken_part_in = not own_verbs(topic, telling) and place_of(topic, telling) not in telling.subject
    return is_a_modifier and has_the_rest and is_taken_part_in and for_a_compound(topic, telling) == 1


def _is_told_by_its_verb(topic: Topic, telling: Telling) -> bool:
    """ "Flooded again" names no other thing, and "Brewed a stout" names a kind of the thing."""
    if not (_has_the_verb(topic, telling) and telling.is_past):
        return False
    objects = telling.words[(telling.verb_at or 0) + 1 :][:3]
    is_a_kind = any(thing.presence(stems_of(word)) for thing in topic.nouns[-1:] for word in objects)
    return (is_a_kind and len(topic.nouns) == 1) or (names_no_other(topic, telling) and not telling.doer)


def _has_the_verb(topic: Topic, telling: Telling) -> bool:
    return any(thing.presence(verb_of(telling)) >= SAME for thing in topic.doings)


def _is_reminiscent(topic: Topic, telling: Telling) -> bool:
    """It has the topic's verb, or one of its nouns as a thing in its own right: "cow dung" is no cow."""
    if _has_the_verb(topic, telling):
        return True
    if len(topic.verbs) > 1 and all(each.presence(telling.stems) == 1 for each in topic.verbs):
        return True
    if telling.is_a_habit and not telling.has_a_day and not telling.deeds:
        return False
    if telling.verb_at is None and not telling.deeds and not any(map(is_a_time, telling.words)):
        return False
    for at, word in enumerate(telling.words):
        if at + 1 == telling.verb_at or not any(map(is_telling, telling.words[at + 1 : at + 2])):
            is_the_news = telling.verb_at in (None, at) or telling.words[telling.verb_at or 0].lemma in ("do", "have")
            *others, last = topic.nouns or topic.anchors
            if last.presence(stems_of(word)) >= (SIGN if is_the_news and not others else SAME if others else KIND):
                return True
            if any(
                each.presence(stems_of(word)) >= SAME and (each.sort != "name" or _is_at_it(topic, telling))
                for each in others
            ):
                return True
    return False


def _looks_back(topic: Topic, telling: Telling) -> bool:
    """Whether it does something else to one that is already known: "Appealed the parking ticket" is no new ticket."""
    at = place_of(topic, telling)
    is_known = at is not None and at - 2 == telling.verb_at and telling.words[at - 1].norm in ("the", "that")
    is_said = any(thing.presence(telling.stems) for thing in topic.doings)
    return is_known and not (is_said or topic.is_denied or topic.deed & Deed.GO) and bool(own_verbs(topic, telling))
