"""What a turn says that something is now: "My dentist is Dr. Patel", or "Traded the Fiat for a Kia"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from memlab.extractor.english.answering.deeds import Deed, deeds_in
from memlab.extractor.english.answering.fitting import Telling, is_of_whom, things_in
from memlab.extractor.english.answering.topics import PEOPLE, Topic, presence
from memlab.extractor.english.search_words import situation_of, stems_in, words_in
from memlab.extractor.english.syntax.tokens import stem, tokenize
from memlab.extractor.model import SELF, Change, Relation
from memlab.temporal.calendar import MONTH_NAMES

_NEWS = re.compile(
    r"\b(?:now|new|these days|currently|atm|at the moment|from today|instead|(?:up|down|rose|dropped) to|upped|raised"
    r"|enough of|no more)\b"
)
_IS = re.compile(r"\b(?:is|are|s|m|am|im|stands at|called|named)\b")
_GONE = re.compile(
    r"\b(?:no more|no longer|any ?more|done with|enough of|gone off|died|retired|used to|goodbye|is gone"
    r"|mov(?:ed|ing) away|shut down|bye|written off|t(?:ook|aken) over from)\b"
)
_DEPARTED = re.compile(r"\b(?:has left|retired|resigned|quit|moved (?:out|away)|gone back|took me off|was let go)\b")
_QUANTITY = re.compile(r"\d ?([a-z]{2,})\b")
_PIECES = re.compile(r", (?:and |so |but )?| (?:and|but|so) (?=(?:i |we )?(?:now|\w+ed|bought|got|went)\b)|; | [-–—] ")
_SWAPPED = re.compile(
    r"\b(?:from|swapp\w+|traded|replaced|changed|switched) .+? (?:to|for|with) (.+)"
    r"|(.+?),? (?:instead of|not|(?:up|down|over) from|to replace|replac(?:es|ing)|t\w+ over from) .+"
    r"|(.+\b(?:switched|changed|moved) to .+?) from .+",
    re.IGNORECASE,
)
# After "my phone", these go on to say how it is or what it does, and not which it is.
_REMARK = re.compile(
    r"(?:(?:is|s|was|are) (?:on (?:holiday|vacation|leave)|away|off|out|closed|broken|due|late|so|too|being"
    r"|at \d+ percent)|says?|said|thinks?|reckons?|wants?|told|asked|keeps?|needs?|loves?|hates?"
    r"|recommend\w+|suggest\w+)\b"
)
_AMOUNT = re.compile(r"\d[\d,]*(?:\.\d+)?")
_MONTH = "(?:" + "|".join(f"{name}|{name[:3]}" for name in MONTH_NAMES) + ")"
_DATE = re.compile(
    rf"\b(?:\d+(?:st|nd|rd|th|[ap]m| (?:of )?{_MONTH}| \w+ ago)|{_MONTH} \d+|(?:in|since) (?:19|20)\d\d)\b",
    re.IGNORECASE,
)
_UNIT = re.compile(r"\d ?(k|kg|kilos|lbs?|pounds|stone|mg|mcg|ml)\b")
_OF_ANOTHER = r"\b(?:his|her|their|your|(?!(?:it|that|there|what|here)\b)\w+ s) (?:new )?"
_NUMBERS = (
    "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen|\\w+ty|hundred|thousand|grand|free|half"
)
_STEPS_IN = re.compile(r"\b(?:moved in|t(?:ook|aken) over|replaced (?:him|her))\b")
_OF_A_CHANGE = stems_in("back raise rise dose down up")
_AFFIRMING = (Change.HOLDS, Change.BEGINS)
_TAKING = Deed.SWAP | Deed.ACQUIRE | Deed.BEGIN | Deed.MOVE
_PARTING = Deed.GIVE_UP | Deed.LEAVE | Deed.LOSE
# Found by these too, a move tells of a home.
MOVING = tuple(sorted(stems_in("moved relocated shifted staying")))
# Found by these, a turn may give a new amount without naming the thing.
CHANGING = tuple(sorted(stems_in("now down up raise upped dropped")))


class Value(NamedTuple):
    """The clause, by its place among the turn's, and those of its words that give the value.

    It is `plain` where it has a name or a number, or is told as news. `stems` are what a later turn would call it.
    """

    clause: int
    text: str
    plain: bool
    stems: frozenset[str]


def value_in(topic: Topic, turn: Sequence[Telling]) -> Value | None:
    """Of a turn that names the thing itself."""
    for number, telling in reversed(list(enumerate(turn))):
        if not (_is_own_news(topic, telling) and _names_it(topic, telling)) or _is_a_remark(topic, telling):
            continue
        is_news = bool(_NEWS.search(telling.words) or deeds_in(telling.words) & (Deed.SWAP | Deed.MOVE))
        is_stated = _fills_its_slot(topic, telling) or is_news or _is_a_state(telling)
        value = _value(topic, number, telling, is_news) if is_stated else None
        if is_news and not value:
            others = (_value(topic, n, each, True) for n, each in enumerate(turn) if _is_taken(topic, each))
            value = next(filter(None, others), None)
        elif is_stated and not value and _has_a_name(telling.sentence):
            value = _value(topic, number, _bare(telling.sentence), False)
        if value:
            return value
    return None


def successor_in(topic: Topic, turn: Sequence[Telling], old: Value) -> Value | None:
    """Of a turn that names the old value: what it puts in its place."""
    for number, telling in enumerate(turn):
        is_news = _NEWS.search(telling.words) and _is_own_news(topic, telling)
        if is_news and (
            _is_only_a_new_amount(telling, old) or not old.stems.isdisjoint(map(stem, _QUANTITY.findall(telling.words)))
        ):
            return Value(number, telling.clause, True, old.stems)
    if all(old.stems.isdisjoint(stems_in(telling.turn)) for telling in turn):
        return None
    is_instead = any("instead" in telling.words.split() or _is_news_of_it(topic, telling) for telling in turn)
    if not (is_instead or any(_lets_go(telling, old) for telling in turn)):
        return None
    values = (
        _value(topic, number, each, True, old.stems)
        for number, each in enumerate(turn)
        if _is_taken(topic, each) or _takes_the_place(each, old)
    )
    return next(filter(None, values), None)


def amount_in(topic: Topic, turn: Sequence[Telling], old: Value) -> Value | None:
    """Of a turn that names the thing with another amount of about the old size: "We settled on 1000 for the rent"."""
    for number, telling in enumerate(turn):
        is_named = all(presence(term, stems_in(telling.sentence)) for term in topic.needed)
        if is_named and _is_alike(telling.clause, old.text) and _is_own_news(topic, telling):
            return Value(number, telling.clause, True, old.stems)
    return None


def _amounts(text: str) -> list[float]:
    """Without the numbers of dates."""
    return [float(each.replace(",", "")) for each in _AMOUNT.findall(_DATE.sub("", text))]


def _is_alike(new: str, old: str) -> bool:
    return any(now != was and was / 2 <= now <= was * 2 for now in _amounts(new) for was in _amounts(old))


def _units(text: str) -> set[str]:
    return set(_UNIT.findall(_DATE.sub("", text).lower()))


def tells_a_change(clause: str) -> bool:
    words = " ".join(words_in(clause))
    return bool(_NEWS.search(words) or deeds_in(words) & Deed.SWAP)


def _is_a_remark(topic: Topic, telling: Telling) -> bool:
    words = telling.words.split()
    return any(
        presence(topic.needed[-1], frozenset([stem(word)])) and _REMARK.match(" ".join(words[at + 1 : at + 6]))
        for at, word in enumerate(words)
    )


def has_what_is_asked(question: str, reply: str) -> bool:
    """ "Bought a sofa" says neither how much it cost nor where it was bought."""
    if re.match(r"how (?:much|many|old|tall|far)\b", question, re.IGNORECASE):
        return bool(re.search(rf"\d|\b(?:{_NUMBERS})\b", reply, re.IGNORECASE))
    if re.match(r"where\b", question, re.IGNORECASE):
        return _has_a_name(reply) or bool(re.search(r"\b(?:in|at|to|from|on|near|under|by|behind)\b", reply))
    if re.search(r"['’]s name\b|\bname of\b|\bcalled\W*$", question):
        return bool(re.search(r"\b(?:name\w*|called|is)\b|,|^[A-Z]\w+ \(|(?<!the)(?<! in)(?<! to) [A-Z]\w", reply))
    return True


def is_given_up(turn: Sequence[Telling], old: Value) -> bool:
    """Or put in doubt, by another amount in its unit: "Scales said 77 kg"."""
    return any(
        (_lets_go(each, old) and not deeds_in(each.words) & Deed.SWAP) or _may_measure_it(each, old) for each in turn
    )


def names_given_by(reply: str) -> list[str]:
    """The stems of its names and figures."""
    words = tokenize(reply)[1:]
    named = [word.text for word in words if (word.capital and len(word.norm) > 2) or word.text[:1].isdigit()]
    return sorted(filter(str.isalnum, stems_in(" ".join(named))))


def tells_of_leaving(clause: str, names: Sequence[str]) -> bool:
    """As "Dr. Roy has retired" does. Who or what came next is not known from that."""
    return _DEPARTED.search(clause.lower()) is not None and not stems_in(clause).isdisjoint(names)


def _may_measure_it(telling: Telling, old: Value) -> bool:
    is_in_its_unit = not _units(telling.clause).isdisjoint(_units(old.text))
    is_anothers = not telling.doer.isdisjoint(PEOPLE) or _has_a_name(re.sub(r"\d\w*", "", telling.clause))
    return is_in_its_unit and _is_alike(telling.clause, old.text) and not (is_anothers or telling.is_intended)


def _is_only_a_new_amount(telling: Telling, old: Value) -> bool:
    """ "Got a raise, now on 48k"."""
    things = {each for each in things_in(telling) if not _figures(each)}
    return _may_measure_it(telling, old) and things <= _OF_A_CHANGE


def _takes_the_place(telling: Telling, old: Value) -> bool:
    """ "Imran moved in", or "Mark retired, seeing Lucy from now on"."""
    goes_on = not old.stems.isdisjoint(telling.doer) and _NEWS.search(telling.words) and _PIECES.search(telling.clause)
    return bool(goes_on or _STEPS_IN.search(telling.words)) and not (telling.is_intended or telling.is_denied)


def _is_news_of_it(topic: Topic, telling: Telling) -> bool:
    return bool(_NEWS.search(telling.words)) and presence(topic.needed[-1], telling.stems) > 0


def _lets_go(telling: Telling, old: Value) -> bool:
    is_parting = deeds_in(telling.words) & (_PARTING | Deed.SWAP) or _GONE.search(telling.words)
    return bool(is_parting) and not old.stems.isdisjoint(stems_in(telling.words)) and not telling.is_intended


def _is_own_news(topic: Topic, telling: Telling) -> bool:
    if telling.is_intended or (telling.is_denied and not _SWAPPED.search(telling.clause)):
        return False
    if topic.whom:
        return is_of_whom(topic, telling)
    words = telling.words.split()
    named = [word for word in words if any(presence(term, frozenset([stem(word)])) for term in topic.needed)]
    if any(re.search(_OF_ANOTHER + re.escape(word), telling.words) for word in named):
        return False
    is_mine = any(term.stem in telling.doer for term in topic.needed) or not {"my", "our", "me"}.isdisjoint(words[1:])
    return not telling.doer or is_mine or any(presence(term, telling.doer) for term in topic.needed)


def _is_taken(topic: Topic, telling: Telling) -> bool:
    is_new = deeds_in(telling.words) & _TAKING or _NEWS.search(telling.words) or _IS.search(telling.words)
    return bool(is_new) and _is_own_news(topic, telling)


def _names_it(topic: Topic, telling: Telling) -> bool:
    if any(term.situation for term in topic.needed):
        return _fills_its_slot(topic, telling) or _is_a_move(topic, telling)
    around = telling.stems | stems_in(telling.sentence)
    return all(presence(t, around) for t in topic.needed) and any(presence(t, telling.stems) for t in topic.needed)


def _fills_its_slot(topic: Topic, telling: Telling) -> bool:
    for each in telling.statements[1:]:
        slot = frozenset(f"{each.slot} {each.kind} {situation_of(each) or ''}".split())
        is_theirs = bool(topic.whom) or each.subject == SELF
        if is_theirs and each.change in _AFFIRMING and any(presence(term, slot) for term in topic.needed):
            return True
    return False


def _is_a_move(topic: Topic, telling: Telling) -> bool:
    """To a place that no list knows."""
    is_of_a_tool = any(each.relation & Relation.USES and each.kind not in ("", "name") for each in telling.statements)
    goes = re.match(
        r"(?:(?:i|we|am|m|ve|have|just|finally|now) )*(?:(?:moved|relocated|shifted) to|staying in) ", telling.words
    )
    return any(term.situation == "t_home" for term in topic.needed) and bool(goes) and not is_of_a_tool


def _is_a_state(telling: Telling) -> bool:
    return bool(telling.statements) and telling.statements[0].change in _AFFIRMING


def _value(
    topic: Topic, number: int, telling: Telling, is_news: bool, old: frozenset[str] = frozenset()
) -> Value | None:
    """The clause without the pieces that tell of what is gone."""
    pieces = [each for each in _PIECES.split(telling.clause) if not _is_gone(each)]
    text = ", ".join([each for each in pieces if old.isdisjoint(stems_in(each))] or pieces)
    if swapped := _SWAPPED.search(text):
        text = swapped[1] or swapped[2] or swapped[3]
    own = things_in(_bare(text)) | _figures(text)
    stems = frozenset(each for each in own - old if not any(each in (t.stem, *t.same) for t in topic.needed))
    stems -= stems_in("thats btw lol longer")
    if not stems:
        return None
    names = stems & stems_in(" ".join(re.findall(r"(?<=\w )[A-Z][\w-]+", text)))
    units = stems.intersection(map(stem, _QUANTITY.findall(text.lower())))
    first = [each for each in map(stem, words_in(text)) if each in stems][:1]
    return Value(number, text, is_news or _has_a_name(text), names - {"dr", "doc"} or units or frozenset(first))


def _bare(text: str) -> Telling:
    return Telling(text, text, text, (), frozenset())


def _is_gone(piece: str) -> bool:
    words = " ".join(words_in(piece))
    return bool(_GONE.match(words) or ((deeds_in(words) & _PARTING or _GONE.search(words)) and not _NEWS.search(words)))


def _figures(text: str) -> set[str]:
    return set(re.findall(r"\d+", text))


def _has_a_name(text: str) -> bool:
    return any(
        (word.capital and not word.timely and word.norm != "i") or word.text[0].isdigit()
        for word in tokenize(text)[1:]
        if word.text
    )
