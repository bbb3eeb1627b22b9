"""How far a telling is about a topic: the same things and the same person, and really done.

Each doubt keeps a share of the score, so that a caller can ask for more where a mistake would go unchecked.
"""

import re
from math import prod

from memlab.extractor.english.answering.deeds import ENDING, Deed, deeds_in
from memlab.extractor.english.answering.tellings import Telling
from memlab.extractor.english.answering.things import KIND, SAME, SIGN, Thing
from memlab.extractor.english.answering.topics import Topic
from memlab.extractor.english.answering.words import (
    COUNT_OF,
    GENERAL,
    OTHERS,
    count_in,
    is_a_time,
    is_a_verb,
    is_telling,
    stems_of,
)
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import CONTENT, DETERMINER, SUBJECT
from memlab.extractor.english.lexicon.senses import sort_of
from memlab.extractor.english.search_words import stems_in
from memlab.extractor.english.syntax.tokens import Word

# A telling that fits this well answers by itself, and one that fits so fully has all of the words and the deed.
FITS, FULLY = 0.68, 0.94
# What a word counts for where it is only in a telling nearby, or only somewhere in a long turn.
_NEARBY, _IN_THE_TURN = 0.9, 0.8
# What is kept where a word is missing, by its sort; where another stands in its place; and for a part of a compound.
_WITHOUT = {"name": 0.55, "object": 0.62, "abstract": 0.73, "light": 0.98}
_WITHOUT_GENERAL, _WITHOUT_ITS_HEAD = 0.92, {"abstract": 0.85, "object": 0.7}
_CONTRADICTED, _COMPOUND = 0.55, {"object": 0.6, "abstract": 0.66, "name": 0.66}
# The same, for a mention in passing, and for another's thing.
_IN_PASSING, _OF_ANOTHER = 0.6, 0.8
_PASSING = re.compile(
    r"\b(?:about|since|(?<!looked )(?<!looking )after|before|ahead of"
    r"|(?:ready|prep\w*|train\w*|stud\w+|revis\w+|waiting|practi[cs]\w+) for"
    r"|(?:photos?|pictures?|pics|videos?|bill|invoice|anniversary|invit\w+|results?) (?:of|from|for|to)"
    r"|(?<!back )(?<!home )from(?= (?:the|that|my|our|\w+ 's)))(?: (?:the|a|an|my|our|that|\w+ 's|last|\w+ing))*$"
)
_ANOTHERS = re.compile(r"\b(?:his|her|their|(?!(?:it|that|there|what|here|\w*day|night|week|year)\b)\w+ 's)(?: \w+)?$")
# A half marathon is no marathon, and a second-hand mixer no hand.
_NOT_QUITE = re.compile(r"\b(?:half|mock|practice|fake|toy|virtual|pretend|ex|\w+ -)$")
# "Had the cataract done" is the cataract operation.
_OPERATIONS = stems_in("operation op surgery procedure")
_OPERATED_ON = re.compile(r"\b(?:had|got) (?:the|my|a) .+ (?:done|replaced|removed|fixed|out)\b")
_HOMES = stems_in("house place flat")
_POINTERS = listed("it them her him there one that this")
# After a noun, these make no other thing of it: "my IELTS attempt", "a fig tree", "dyed my hair red".
_NO_NEW_THING = listed("""attempt machine tree bush plant red blue green black white brown pink purple blonde copper
    grey gray yellow orange""")
_OF_GOODS = Deed.ACQUIRE | Deed.GIVE_UP | Deed.ORDER | Deed.LOSE


def aboutness(topic: Topic, telling: Telling, *, is_ahead: bool = False) -> float:
    """From 0, where it is of something else, to 1."""
    around = [each for each in _nearby(topic, telling) if each.is_denied == telling.is_denied]
    if not (around or any(_presence(thing, telling, frozenset()) for thing in topic.anchors)):
        return 0
    near = frozenset().union(*(each.stems for each in around))
    things = [thing for thing in topic.things if thing.sort != "verb"]
    found = {thing: _presence(thing, telling, near) for thing in (*topic.anchors, *things)}
    if not any(found[thing] >= (SIGN if thing.sort == "name" else KIND) * _NEARBY for thing in topic.anchors):
        return 0
    if not (topic.things or _is_the_deed_itself(topic, telling)) or not is_told(topic, telling, is_ahead=is_ahead):
        return 0
    present = max(1, sum(worth >= KIND * _NEARBY for thing, worth in found.items() if thing.sort != "light"))
    kept = [
        max(worth, _elsewhere(thing, telling), _without(topic, thing, telling) ** (1 / present))
        if thing.sort != "verb"
        else worth
        for thing, worth in found.items()
        if worth or thing.sort != "verb"
    ]
    is_anothers = telling.has_another_subject and not telling.involves_me and topic.is_my_doing
    is_the_subject = any(is_one_of(topic.things, telling.words[at]) for at in telling.subject)
    naming = [each for each in (telling, *around) if place_of(topic, each) is not None][:1]
    kept += [_for_its_place(topic, telling), *(for_a_compound(topic, each) for each in naming)]
    return prod(kept) * (_IN_PASSING if is_anothers and not is_the_subject else 1)


def _is_the_deed_itself(topic: Topic, telling: Telling) -> bool:
    """A topic that is only a deed is not told by "saving for retirement", nor by "the van is retired"."""
    is_of_a_thing = topic.is_own and telling.subject and not re.search(r"\b(?:i|we|me|us|my|our)\b", telling.line)
    is_an_event = telling.verb_at is not None or any(map(is_a_time, telling.words))
    is_named = topic.whom or place_of(topic, telling) is not None
    return bool(is_an_event and is_named and not (is_of_a_thing and not telling.is_past))


def is_told(topic: Topic, telling: Telling, *, is_ahead: bool = False) -> bool:
    """Whether it is of the right person, and was done, or not done where that is the question."""
    if telling.is_denied != topic.is_denied or (telling.is_intended and not is_ahead):
        return False
    doer, turn = telling.doer, telling.turn
    if topic.whom and not any(thing.term.stem in turn.names for thing in topic.whom):
        is_pointed_to = not OTHERS.isdisjoint(doer) or not doer
        around = telling.matter if is_pointed_to else telling.sentence
        return any(thing.presence(each.stems) >= KIND for thing in topic.whom for each in around)
    if _is_done_by_another(topic, telling):
        return False
    if not doer or any(thing.presence(doer) >= (SAME if topic.is_own else KIND) for thing in topic.things):
        # "Mum visited" and "Mum called me" are not what I did to Mum.
        is_a_visit = topic.deed & Deed.GO and telling.deeds & (Deed.GO | Deed.ARRIVE)
        is_to_me = not topic.deed & Deed.ACQUIRE and re.search(r"\b(?:me|us)\b", telling.line)
        is_of_theirs = re.match(r"(?:my|our) ", topic.words, re.IGNORECASE)
        return not (doer and topic.is_own and not is_of_theirs and (is_a_visit or (is_to_me and topic.is_my_doing)))
    is_for_me = " the " in telling.line and not telling.deeds & Deed.GO and not re.search(r"\b(?:i|we)\b", topic.words)
    is_for_me = is_for_me and not re.search(r"\b(?:his|her|their)\b", telling.line)
    # "Bo was stung by my bees" is no sting of mine.
    is_for_another = " for " in telling.line or (" by " in telling.line and not {"me", "us"} & {*telling.line.split()})
    is_my_doing = topic.doings and topic.is_my_doing
    is_in_my_place = telling.deeds == Deed.NONE and re.search(r"^\w+ did .* for (?:me|us)\b", telling.line)
    return not (topic.whom or (is_my_doing and is_for_another) or (is_in_my_place and topic.is_own)) and (
        telling.involves_me or (is_for_me and not topic.is_own) or (_is_a_hand(telling) and not is_my_doing)
    )


def _is_done_by_another(topic: Topic, telling: Telling) -> bool:
    """ "Beryl hosted the party" is not my hosting, nor "The hotel next door got a bad review" my getting."""
    subject = [telling.words[at] for at in telling.subject]
    if not (topic.is_my_doing and subject) or telling.involves_me or telling.verb_at is None:
        return False
    verb, *rest = telling.words[telling.verb_at :]
    is_the_deed = is_one_of(topic.doings, verb) or bool(topic.deed & deeds_in(verb.norm) & Deed.ACQUIRE)
    is_ours = any(
        word.kind == SUBJECT
        or word.norm in ("my", "our")
        or is_one_of(topic.things, word)
        or stems_of(word) <= telling.turn.names
        for word in subject
    )
    return is_the_deed and not is_ours and bool(rest) and rest[0].kind == DETERMINER


def _is_a_hand(telling: Telling) -> bool:
    """ "The plumber fixed the boiler" is about the speaker's boiler."""
    is_a_neighbours = any(each.doer for each in telling.turn.tellings[max(0, telling.number - 3) : telling.number])
    return telling.line.startswith(("the ", "they ")) and " the " in telling.line and not is_a_neighbours


def place_of(topic: Topic, telling: Telling) -> int | None:
    """Where the first of the topic's things is."""
    anchors = tuple(thing for thing in topic.anchors if thing.presence(telling.stems))
    places = (at for at, word in enumerate(telling.words) if anchors and is_one_of(anchors, word))
    return next(places, None)


def is_one_of(things: tuple[Thing, ...], word: Word) -> bool:
    return any(thing.presence(stems_of(word)) >= KIND for thing in things)


def _presence(thing: Thing, telling: Telling, near: frozenset[str]) -> float:
    return (
        1 if thing.term.stem in telling.joined else max(thing.presence(telling.stems), _NEARBY * thing.presence(near))
    )


def _elsewhere(thing: Thing, telling: Telling) -> float:
    return 0 if telling.turn.is_short else _IN_THE_TURN * thing.presence(telling.turn.stems)


def _nearby(topic: Topic, telling: Telling) -> list[Telling]:
    """Those that may lend it words: any, where it names the topic or points to it, and else those that describe."""
    turn, at, is_named = telling.turn, telling.number, place_of(topic, telling) is not None
    if not (is_named or any(each.presence(telling.stems) for each in topic.doings) or telling.deeds):
        return []
    around = turn.tellings if turn.is_short else [*telling.sentence, *turn.tellings[max(0, at - 2) : at]]
    around = [each for each in around if each is not telling and not (turn.is_short and each.is_intended)]
    if is_named:
        return around
    has_no_noun = not any(is_telling(word) and not is_a_verb(word) for word in telling.words)
    points = not _POINTERS.isdisjoint(telling.line.split()) or has_no_noun
    around = [each for each in around if any(thing.presence(each.stems) for thing in (*topic.things, *topic.anchors))]
    around = [each for each in around if each.gives_a_name or is_told(topic, each)]
    if points and telling.verb_at is not None:
        return around
    has_its_own = any(
        is_telling(word) and not deeds_in(word.norm) for word in telling.words[(telling.verb_at or 0) + 1 :]
    )
    around = [each for each in around if each in telling.sentence or not (has_its_own and telling.deeds & ENDING)]
    if not topic.deed and telling.is_past and has_its_own:
        around = [each for each in around if each in telling.sentence or each.gives_a_name or len(each.words) == 1]
    return [each for each in around if not each.is_past or each.gives_a_name]


def _without(topic: Topic, thing: Thing, telling: Telling) -> float:
    if thing.term.stem in _OPERATIONS and _OPERATED_ON.search(telling.line):
        return SAME
    kept = _WITHOUT_GENERAL if thing.sort == "light" and thing.term.stem in GENERAL else _WITHOUT.get(thing.sort, 1)
    kept *= _WITHOUT_ITS_HEAD.get(thing.sort, 1) if thing == topic.head else 1
    return kept * _CONTRADICTED if is_another_one(topic, thing, telling) else kept


def is_another_one(topic: Topic, missing: Thing, telling: Telling) -> bool:
    """Whether another word has the place of one that is missing: "apple trees" are no pear trees."""
    if _is_for_something_else(topic, missing, telling):
        return True
    following = topic.things[topic.things.index(missing) + 1 :][:1] if missing in topic.things else ()
    if missing.sort == "light" or not following or f"{missing.word} {following[0].word}" not in topic.words.lower():
        return False
    for word, head in zip(telling.words, telling.words[1:], strict=False):
        if missing.word in COUNT_OF and count_in(word) and following[0].presence(stems_of(head)):
            return True
        is_a_modifier = not is_a_verb(word) or (word.norm.endswith("ing") and missing.word.endswith("ing"))
        if following[0].presence(stems_of(head)) >= KIND and is_telling(word) and is_a_modifier:
            is_a_rival = (sort_of(word.norm) == "other") == (sort_of(missing.word) == "other") or word.capital
            if is_a_rival and word.kind == CONTENT and not any(each.presence(stems_of(word)) for each in topic.things):
                return True
    return False


def _is_for_something_else(topic: Topic, missing: Thing, telling: Telling) -> bool:
    """ "The contract for the novel" is not the contract for the cookbook."""
    asked = re.search(rf"(\w+ for (?:the|my|our) )(?:\w+ )?{re.escape(missing.word)}\b", topic.words.lower())
    return asked is not None and asked[1] in telling.line and not missing.presence(telling.stems)


def _for_its_place(topic: Topic, telling: Telling) -> float:
    """Bo's wedding is not mine, and "since the flood" tells of no flood."""
    if (at := place_of(topic, telling)) is None:
        return 1
    before, asked = " ".join(word.norm for word in telling.words[:at]), topic.words.lower()
    kept: float = 1
    if (owner := _ANOTHERS.search(before)) and not topic.whom:
        is_possessive = "'s" not in owner[0] or any(map(telling.is_possessive, range(at)))
        if is_possessive and stems_in(owner[0].split()[0]).isdisjoint(stems_in(asked)):
            is_ours = re.search(r"\b(?:my|our)\b", asked) or (topic.is_own and at in telling.subject and telling.doer)
            kept = 0 if is_ours or topic.anchors[0].sort == "verb" else _OF_ANOTHER
    passing = _PASSING.search(before)
    kept *= _IN_PASSING if passing and passing[0].split()[0] not in asked.split() else 1
    if (modifier := _NOT_QUITE.search(before)) and modifier[0].split()[0] not in asked:
        kept *= _COMPOUND["object"]
    if at + 2 < len(telling.words) and telling.is_possessive(at + 1) and not topic.whom:
        # Bo's parents are not Bo, though to go to Bo's house is to visit Bo.
        owned = telling.words[at + 2 : at + 5]
        is_meant = stems_of(owned[0]) <= _HOMES or any(is_one_of(topic.things, word) for word in owned)
        kept *= 1 if is_meant else _COMPOUND["object"] ** 2
    if topic.deed & _OF_GOODS and re.search(r"\bfor(?: (?:the|my|our))?$", before) and not telling.deeds & Deed.SWAP:
        kept *= _IN_PASSING
    return kept


def for_a_compound(topic: Topic, telling: Telling) -> float:
    """A bike lock is no bike."""
    if (at := place_of(topic, telling)) is None:
        return 1
    while at + 1 < len(telling.words) and is_one_of(topic.things, telling.words[at + 1]):
        at += 1
    if at + 1 in (len(telling.words), telling.verb_at) or telling.is_a_name(at) or is_a_verb(telling.words[at]):
        return 1
    word = telling.words[at + 1]
    # A loan application is the asking for the loan.
    is_the_same = word.norm in _NO_NEW_THING or deeds_in(word.norm) & Deed.APPLY
    is_a_head = word.is_noun and is_telling(word) and not (word.timely or word.capital or is_the_same)
    return _COMPOUND.get(sort_of(word.norm), 1) if is_a_head else 1


def is_in_passing(topic: Topic, telling: Telling) -> bool:
    return _for_its_place(topic, telling) <= _IN_PASSING


def names_no_other(topic: Topic, telling: Telling) -> bool:
    """Whether it has no word of note but the topic's and a deed: "Flooded again today", "Course ended"."""
    others = (word for word in telling.words if not is_one_of(topic.things, word) and not deeds_in(word.norm))
    return not any(is_telling(word) and word.norm not in ("done", "over") for word in others)


def covers(topic: Topic, text: str, known: set[str], *, is_personal: bool) -> bool:
    """Whether a text, with some stems that are `known` of it besides, has what the topic is about.

    People ask about their own lives in their own words. A question about another may put a third of them otherwise.
    """
    stems = stems_in(text) | known
    needed = [thing for thing in topic.things if thing.sort != "light" and thing.term.weight == 1] or topic.anchors
    missing = [thing for thing in needed if thing.presence(stems) < KIND and thing.term.situation not in stems]
    lacks_a_name = any(thing.sort == "name" for thing in missing)
    return len(missing) <= (0 if is_personal or lacks_a_name else (len(needed) + 1) // 3)
