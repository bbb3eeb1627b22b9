"""The name that a turn gives a person, an animal or a thing: "my son Davi", "got a puppy, called him Bolt"."""

import re

from memlab.extractor.english.answering.tellings import Turn
from memlab.extractor.english.answering.things import KIND, Thing
from memlab.extractor.english.answering.words import TITLES, is_a_person, stems_of
from memlab.extractor.english.search_words import stems_in

_NAMING = re.compile(
    r"\b(?:(?:named|call(?:ed|ing)) (?:him|her|it)|name (?:is|'s)|(?:an?|my|our) \w+ (?:named|called)) (\w+)"
)


def names_for(thing: Thing, turn: Turn) -> set[str]:
    """As stems."""
    places = [(each, at) for each in turn.tellings for at, word in enumerate(each.words)]
    found = set[str]()
    for number, (telling, at) in enumerate(places):
        is_ours = any(word.norm in ("my", "our", "a", "an") for word in telling.words[max(0, at - 3) : at])
        if is_ours and thing.presence(stems_of(telling.words[at])) >= KIND:
            following = [
                (each, at) for each, at in places[number + 1 : number + 3] if each.words[at].norm not in TITLES
            ]
            for each, place in following[:1]:
                is_marked = each.words[place].capital or is_a_person(telling.words[at])
                is_apposed = each is telling or (each in telling.sentence and len(each.words) <= 2)
                if is_marked and is_apposed and each.is_a_name(place):
                    found |= stems_of(each.words[place])
            if turn.is_short and not telling.doer:
                found.update(*(stems_in(name) for each in turn.tellings for name in _NAMING.findall(each.line)))
    return found
