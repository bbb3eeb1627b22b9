"""The signs that a telling is of a topic's event. Each has a name, and its weight is learnt."""

import re
from collections import Counter
from collections.abc import Mapping

from memlab.extractor.english.answering.agreement import (
    agreement,
    deed_of,
    is_aside,
    is_near,
    is_only_attended,
    own_verbs,
)
from memlab.extractor.english.answering.counting import says_again
from memlab.extractor.english.answering.deeds import BEGINNING, ENDING, Deed, deeds_in
from memlab.extractor.english.answering.fitting import (
    FITS,
    aboutness,
    for_a_compound,
    is_another_one,
    is_in_passing,
    is_told,
    names_no_other,
    place_of,
)
from memlab.extractor.english.answering.tellings import Telling
from memlab.extractor.english.answering.things import KIND, Thing
from memlab.extractor.english.answering.topics import Topic
from memlab.extractor.english.answering.words import is_a_time, is_telling, stems_of
from memlab.extractor.english.lexicon.function_words import CONTENT
from memlab.extractor.english.lexicon.inflection import GERUND
from memlab.extractor.english.search_words import stems_in

Signs = Mapping[str, float]
# How many turns have each word of a topic.
Spread = Mapping[Thing, int]

_ONLY = re.compile(r"\b(?:only|just|not|no|nothing|instead)\b")
# An end need not name what it ends.
CUES_OF_AN_END = stems_in("back home return discharged landed moved finished done ended over last")
_NEED = {"name": 1.2, "object": 1, "abstract": 0.9, "verb": 0.7, "light": 0.1}


def shown(signs: Signs) -> dict[str, float]:
    return {name: float(value) for name, value in signs.items() if value}


def share_of(spread: Spread, stems: frozenset[str]) -> float:
    """How much of the words the stems have. A rare word counts most, and one that nobody ever used counts little."""
    needs = {thing: _NEED[thing.sort] * (turns**-0.3 if turns else 0.5) for thing, turns in spread.items()}
    return sum(need * thing.presence(stems) for thing, need in needs.items()) / (sum(needs.values()) or 1)


def stems_around(telling: Telling) -> frozenset[str]:
    return frozenset().union(*(each.stems for each in telling.matter))


def signs_of_words(topic: Topic, spread: Spread, telling: Telling) -> Signs:
    """Which of the topic's words it has, and whether other turns have those that it lacks."""
    around, signs = stems_around(telling), Counter[str]()
    for thing, turns in spread.items():
        here, near = thing.presence(telling.stems), thing.presence(around)
        if near or thing.term.stem in telling.joined:
            state = "hinted" if 0 < near < KIND else "nearby" if near > here else "akin" if 0 < here < 1 else "here"
        elif thing.presence(telling.turn.stems):
            state = "far in the turn"
        else:
            state = "displaced" if is_another_one(topic, thing, telling) else "in other turns" if turns else "unheard"
        sort = "whom" if thing in topic.whom else "deed" if thing in topic.verbs else thing.sort
        signs[f"{sort} {state}"] = 1
        signs[f"head {state}"] |= thing == topic.head
        signs[f"noun {state}"] += thing in topic.nouns
        signs["only turn with a noun"] |= turns == 1 and near >= KIND and thing in topic.nouns
        signs["only turn with a verb"] |= turns == 1 and near >= KIND and thing in topic.telling_verbs
    own, share = share_of(spread, telling.stems), share_of(spread, around)
    has_all = all(thing.presence(around) >= KIND for thing in topic.anchors)
    return shown(
        {
            **signs,
            "share of the words": own,
            "share of the words around": share,
            "has every anchor": has_all,
            "lacks only what is unheard": all(
                each.presence(around) >= KIND for each in topic.anchors if spread.get(each)
            ),
            "has no anchor": not any(thing.presence(around) >= KIND for thing in topic.anchors),
            "best piece of its turn": own > 0 and all(share_of(spread, each.stems) <= own for each in telling.matter),
            "piece with no word": not own,
        }
    )


def signs_of_telling(telling: Telling) -> Signs:
    """Whether it was really done, and by whom, whatever the question."""
    others = [each for each in telling.matter if each is not telling]
    return shown(
        {
            "intended": telling.is_intended,
            "past": telling.is_past,
            "no verb": telling.verb_at is None,
            "habit": telling.is_a_habit,
            "remark": telling.is_a_remark,
            "in progress": telling.is_in_progress,
            "another's doing": bool(telling.doer),
            "another's doing to me": bool(telling.doer) and telling.involves_me,
            "another subject": telling.has_another_subject,
            "done by a name": any(map(telling.is_a_name, telling.subject)),
            "opens the turn": telling.number == 0,
            "has a time": any(map(is_a_time, telling.words)),
            "again": any(map(says_again, telling.sentence)),
            "gives a name": telling.gives_a_name,
            "but follows": any(each.joined_by == "but" for each in telling.following(2) if each in telling.sentence),
            "denial after but": any(
                each.joined_by == "but" and _ONLY.search(each.line) for each in telling.following(2)
            ),
            "denial beside it": any(each.is_denied for each in others),
            "intent beside it": any(each.is_intended for each in telling.sentence if each is not telling),
            f"joined by {telling.joined_by}": bool(telling.joined_by),
        }
    )


def signs_of_event(topic: Topic, spread: Spread, telling: Telling) -> Signs:
    about, agrees, told = aboutness(topic, telling), agreement(topic, telling), deed_of(topic, telling)
    naming = max(telling.matter, key=lambda each: (share_of(spread, each.stems), each is telling))
    beside = any(topic.deed & each.deeds for each in telling.matter)
    deed = "none asked" if not topic.deed else "same" if topic.deed & told else "beside" if beside else None
    deed = deed or ("near" if is_near(topic.deed, told) else "other" if told else "none told")
    at = place_of(topic, telling)
    return shown(
        {
            **signs_of_words(topic, spread, telling),
            **signs_of_telling(telling),
            "aboutness": about,
            "agreement": agrees,
            "fits": about * agrees >= FITS,
            f"deed {deed}": 1,
            "deed opposed": bool(topic.deed and told) and bool(topic.deed & ENDING) != bool(told & ENDING),
            "verb of its own": bool(own_verbs(topic, telling)),
            "names no other": names_no_other(topic, telling),
            "denied": telling.is_denied != topic.is_denied,
            "not told of them": not is_told(topic, telling),
            "named where not told of them": not is_told(topic, naming),
            "only attended": is_only_attended(topic, naming),
            "another's, and mine is asked": bool(telling.doer) and topic.is_own,
            "another's, and nobody's is asked": bool(telling.doer) and not (topic.is_own or topic.whom),
            "again, with no anchor": says_again(telling) and at is None,
            "aside": is_aside(topic, naming),
            "in passing": is_in_passing(topic, naming),
            "compound": for_a_compound(topic, naming) < 1,
            "is the subject": at in telling.subject,
        }
    )


def signs_of_phase(topic: Topic, telling: Telling, phase: str | None) -> Signs:
    """Whether it is worded as a start or an end is. With no `phase`, the topic's deed says which is wanted."""
    is_a_start = topic.deed & BEGINNING & ~Deed.GO
    phase = phase or ("end" if topic.deed & ENDING else "start" if is_a_start else None)
    if phase is None:
        return {}
    words = (word.lemma or word.norm for word in telling.words if not is_a_time(word) and word.norm.isalpha())
    deeds = (deed for each in telling.matter for deed in each.deeds)
    signs = [
        *(f"tells {deed.name}" for deed in telling.deeds),
        *(f"turn tells {deed.name}" for deed in deeds),
        *(f"says {word}" for word in words),
    ]
    return {f"{phase} {sign}": 1 for sign in signs}


def signs_of_a_spell(topic: Topic, start: Telling, end: Telling) -> Signs:
    """Whether the one is the usual end of the other: a homecoming of a journey, a move of a move."""
    pairs = (f"{one.name} to {other.name}" for one in start.deeds for other in end.deeds)
    is_named = place_of(topic, end) is not None
    return {pair if is_named else f"{pair}, unnamed": 1 for pair in pairs} | {
        "end unnamed, from elsewhere": not is_named and " from " in end.line,
        "the same deed twice": bool(start.deeds & ~Deed.MOVE) and start.deeds == end.deeds,
    }


def tells_an_end(topic: Topic, telling: Telling) -> bool:
    return bool(deed_of(topic, telling) & ENDING) and aboutness(topic, telling) >= FITS


def is_plainly_told(topic: Topic, telling: Telling) -> bool:
    """An occasion that no other bears out must have all of the topic's nouns, and "went fishing" has no fish."""
    words = (word for each in telling.matter for word in each.words)
    said = frozenset().union(*(stems_of(word) for word in words if word.forms != GERUND or word.norm in topic.words))
    nouns = topic.things if topic.has_only_names and not topic.deed else topic.nouns
    return all(each.presence(said) >= KIND for each in nouns if each.sort != "verb")


def is_a_homecoming(telling: Telling) -> bool:
    return bool(telling.deeds & Deed.RETURN) and not telling.deeds & Deed.BEGIN


def matter_of(telling: Telling) -> frozenset[str]:
    """The stems by which another turn may be seen to go on with the same matter."""
    words = (word for each in telling.matter for word in each.words)
    return frozenset(word.stem for word in words if word.kind == CONTENT and is_telling(word))


def looks_back(topic: Topic, telling: Telling) -> bool:
    """Whether it does something else to one that is already known: "Appealed the fine" is no new fine."""
    at = place_of(topic, telling)
    is_known = at is not None and at - 2 == telling.verb_at and telling.words[at - 1].norm in ("the", "that")
    is_said = says_again(telling) or any(thing.presence(telling.stems) for thing in topic.doings)
    return is_known and not (is_said or topic.is_denied or topic.deed & Deed.GO) and bool(own_verbs(topic, telling))


def verb_of(telling: Telling) -> frozenset[str]:
    """The stem of its verb, if that says more than a light verb or a deed does."""
    word = telling.words[telling.verb_at or 0]
    return frozenset(() if telling.verb_at is None or not is_telling(word) or deeds_in(word.norm) else [word.stem])
