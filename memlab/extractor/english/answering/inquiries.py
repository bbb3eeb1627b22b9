"""What a question wants worked out: a date, a length of time, an order, a count or a present value."""

import re
from collections.abc import Callable, Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from memlab.extractor.english.answering.topics import Topic, topic_of
from memlab.extractor.english.questions import Question
from memlab.extractor.model import Tense

Unit = Literal["day", "week", "month", "year"]
Wanted = Literal["date", "length", "so far", "ago", "until", "between", "order", "count", "whether", "value", "open"]
ReadQuestion = Callable[[str], Question]

# Nothing longer is taken apart, which keeps the patterns quick.
LONGEST = 400

_HOW_LONG = re.compile(r"(?:for |about |roughly )?how (?:long|much time|many (?P<unit>day|night|week|month|year)s)\b ?", re.I)
_AUXILIARY = r"(?:did|do|does|was|were|had|have|has|is|are|am|will)"
_BETWEEN = re.compile(r"(?:.*?\b(?:between|separated?) |(?:apart )(?:were|was|are|did) |(?:\w+ ){0,5}?from )(.+)", re.I)
_FROM_ANOTHER = (
    re.compile(rf"(?:\w+ ){{0,3}}?(?:after|before|into) (?P<a>.+?),? {_AUXILIARY} (?P<b>(?:i|we|my|our|the|it)\b.+)", re.I),
    re.compile(r"(?:\w+ ){0,3}?after (?P<a>.+?),? (?:until|till|before|that|did) (?P<b>.+)", re.I),
    re.compile(rf"{_AUXILIARY} (?:it take )?(?P<a>(?!it\b|passed\b).+?) (?:when|before|after|until|by the time) (?P<b>.+)", re.I),
)  # fmt: skip
_AGO = re.compile(rf"(?:ago {_AUXILIARY}(?: it that)?|(?:\w+ ){{0,5}}?since) (.+)", re.I)
_UNTIL = re.compile(r"(?:\w+ ){0,4}?(?:until|till|before) (.+)", re.I)
_LASTING = re.compile(rf"({_AUXILIARY}) (?:it take (?:me |us )?(?:for |to )?)?(.+?)(?: (?:last|take|go on))?(?: for)?", re.I)
_RANK = r"(?P<rank>first|earlier|earliest|sooner|last|later|latest|second|(?:more|most) recent(?:ly)?)"
_WHICH_FIRST = (
    re.compile(rf"(?:which|what|who|where)\b(?P<verb>.*?) {_RANK}(?: of these| one)?\s*[,:?—–-]?\s+(?P<list>.+ or .+)", re.I),
    re.compile(rf"{_AUXILIARY} (?P<verb>)(?P<list>.+ or .+?) (?:come |happen )?{_RANK}", re.I),
    re.compile(rf"(?:of |between )?(?P<list>.+ (?:or|and) .+?)[,:—–] ?(?:which|what)\b(?P<verb>.*?) {_RANK}", re.I),
)
_BEFORE = re.compile(rf"{_AUXILIARY} (?P<a>.+?) (?P<rank>before or after|after or before|before|after|earlier than|later than) (?P<b>.+)", re.I)
_ALREADY = re.compile(r"had (?P<a>.+?) (?:when|by the time) (?P<b>.+)", re.I)
_COUNT = re.compile(rf"how (?:many (?P<what>.+?)|often) (?P<auxiliary>did|have|has|had|was|were) (?P<rest>.+)", re.I)
_FROM_AN_EVENT = re.compile(r"(.+?) (since|after|before) (.+)", re.I)
_WHEN = re.compile(rf"(?:since |until )?(?:when|(?:on |in |around )?(?:what|which) (?:date|day|time|week|month|year))(?:['’]s)? (?:{_AUXILIARY} )?(.+)", re.I)
_WHETHER = re.compile(r"(?:did|have|has|had|was|were) (.+)", re.I)
_OPENING = re.compile(r"(?:(?:hey|ok|okay|so|and|please|remind me|tell me|do you (?:know|remember))\W+)*", re.I)
_MERE_VERB = re.compile(r"\b(?:came|come|comes|happened|happen|was|is|did|do|i|we|one|of|these|event|took place|occurred)\b", re.I)


class Inquiry(Struct, frozen=True, gc=False):
    """`readings` are the ways to take its topics: "between A and B and C" can be cut in two places.

    An order asks for the earliest or the `latest` topic, whether the first `precedes` the second (True) or follows it
    (False), or on `which_side` it lies. A count's second topic is an event that it runs from, or up to if it `precedes`.
    """

    wanted: Wanted
    readings: tuple[tuple[Topic, ...], ...] = ()
    unit: Unit | None = None
    latest: bool = False
    precedes: bool | None = None
    which_side: bool = False
    is_ahead: bool = False


def inquiry_of(text: str, read: ReadQuestion) -> Inquiry:
    whole, text = read(text), " ".join(text.split()).strip("?!. ")
    text = text[len(opening[0]) :] if (opening := _OPENING.match(text)) else text

    def topic(words: str) -> Topic:
        return topic_of(words, read(f"Did {words}?"))

    if len(text) <= LONGEST:
        for inquiry in (_length(text, topic), _order(text, topic), _count(text, topic)):
            if inquiry:
                return inquiry
        if when := _WHEN.fullmatch(text):
            return Inquiry("date", ((topic_of(when[1], whole),),), is_ahead=whole.tense is not Tense.PAST)
        if (whether := _WHETHER.fullmatch(text)) and not any(term.situation for term in whole.terms):
            return Inquiry("whether", ((topic_of(whether[1], whole),),))
    asks_for_value = whole.person and (whole.asks == "now" or any(term.situation for term in whole.terms))
    return Inquiry("value" if asks_for_value else "open", ((topic_of(text[:LONGEST], whole),),))


def _length(text: str, topic: Callable[[str], Topic]) -> Inquiry | None:
    if not (lead := _HOW_LONG.match(text)):
        return None
    rest, unit = text[lead.end() :], _UNITS.get((lead["unit"] or "").lower())
    if (between := _BETWEEN.fullmatch(rest)) and (pairs := list(_halves(between[1], r" (?:and|to|until|till) "))):
        return Inquiry("between", tuple((topic(one), topic(other)) for one, other in pairs), unit)
    if ago := _AGO.fullmatch(rest):
        return Inquiry("ago", ((topic(ago[1]),),), unit)
    for number, pattern in enumerate(_FROM_ANOTHER):
        if found := pattern.fullmatch(rest):
            first = topic(found["a"])
            is_lasting = number == 2 and not first.edge and not rest.lower().startswith("did it")
            return Inquiry("between", ((replace(first, edge="start") if is_lasting else first, topic(found["b"])),), unit)
    if until := _UNTIL.fullmatch(rest):
        return Inquiry("until", ((topic(until[1]),),), unit, is_ahead=True)
    if lasting := _LASTING.fullmatch(rest):
        is_so_far = lasting[1].lower() in ("have", "has")
        return Inquiry("so far" if is_so_far else "length", ((topic(lasting[2]),),), unit)
    return None


_UNITS: dict[str, Unit] = {"day": "day", "night": "day", "week": "week", "month": "month", "year": "year"}


def _order(text: str, topic: Callable[[str], Topic]) -> Inquiry | None:
    for pattern in _WHICH_FIRST:
        if found := pattern.fullmatch(text):
            options = [each for each in re.split(r",? (?:or|and(?=(?:(?! or ).)*$)(?<! or )) |, ", found["list"]) if each]
            options = [each for each in re.split(r",? or |, ", found["list"]) if each] if " or " in found["list"] else options
            verb = re.sub(r".*\b(?:i|we) ", "", found["verb"] + " ", flags=re.I) if re.search(r"\b(?:i|we)\b", found["verb"], re.I) else ""
            verb = _MERE_VERB.sub("", verb).strip()
            topics = tuple(replace(topic(f"{verb} {each}".strip()), words=each) for each in options)
            latest = found["rank"].lower() not in ("first", "earlier", "earliest", "sooner")
            return Inquiry("order", (topics,), latest=latest)
    if found := _BEFORE.fullmatch(text):
        rank, topics = found["rank"].lower(), (topic(found["a"]), topic(found["b"]))
        return Inquiry("order", (topics,), precedes=rank.startswith(("before", "earlier")), which_side=" or " in rank)
    if found := _ALREADY.fullmatch(text):
        return Inquiry("order", ((topic(found["a"]), topic(found["b"])),), precedes=True)
    return None


def _count(text: str, topic: Callable[[str], Topic]) -> Inquiry | None:
    if not (found := _COUNT.fullmatch(text)):
        return None
    what = "" if (found["what"] or "times").lower() == "times" else f" {found['what']}"
    counted = topic(found["rest"] + what)
    if not (counted.start or counted.end) and (bounded := _FROM_AN_EVENT.fullmatch(found["rest"])):
        topics = topic(bounded[1] + what), topic(bounded[3])
        return Inquiry("count", (topics,), precedes=bounded[2].lower() == "before")
    return Inquiry("count", ((counted,),))


def _halves(text: str, joint: str) -> Iterator[tuple[str, str]]:
    for found in list(re.finditer(joint, text, re.IGNORECASE))[:4]:
        yield text[: found.start()], text[found.end() :]
