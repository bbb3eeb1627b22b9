"""What a question wants worked out: a date, a length of time, an order, a count or a present value."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from memlab.extractor.english.answering.deeds import ENDING
from memlab.extractor.english.answering.things import Thing
from memlab.extractor.english.answering.topics import Topic, topic_of
from memlab.extractor.english.questions import NOW, Question
from memlab.extractor.model import Tense

Unit = Literal["day", "week", "month", "year"]
Wanted = Literal["date", "length", "so far", "ago", "until", "between", "order", "count", "whether", "value"]
Readings = tuple[tuple[Topic, ...], ...]
TopicOf = Callable[[str], Topic]

# Nothing longer is taken apart, which keeps the patterns quick.
LONGEST = 300

_UNITS: dict[str, Unit] = {"day": "day", "night": "day", "week": "week", "month": "month", "year": "year"}
_AUX = r"(?:did|do|does|was|were|had|have|has|is|are|am|will)"
# Many leave it out: "How long I stayed?".
_ANY_AUX = rf"(?:{_AUX} |(?=(?:i|we|my|our) ))"
_FEW = r"(?:\w+ ){0,4}?"
_RANK = r"(?P<rank>first|earlier|earliest|sooner|last|later|latest|second|(?:more|most) recent(?:ly)?)"
_SIDE = "before or after|after or before|before|after|prior to|earlier than|later than"
_EARLY = ("first", "earlier", "earliest", "sooner")
_pattern = partial(re.compile, flags=re.IGNORECASE)

_OPENING = _pattern(r"(?:(?:hey|ok|okay|so|and|please|remind me|tell me|do you (?:know|remember))\b\W+)*")
_REWORDINGS = (
    (_pattern(r"^((?:since|after|before|in) [^,]+), ((?:how|what) .+)"), r"\2 \1"),
    (_pattern(r"^is it (?:true|right) that "), "did "),
    (_pattern(r"^what(?:['’]s| is| was) the number of (\w+) (?:that )?"), r"how many \1 did "),
    (_pattern(r"^(what|who|where|when|how)(?:['’]s|s) "), r"\1 is "),
    (_pattern(r"^(what|who|where|when|how long)['’]d "), r"\1 did "),
    (_pattern(r"^(how long|how many \w+)['’]ve "), r"\1 have "),
    (_pattern(r"^(how much time|how long) (?:took|lasted) (.+)"), r"\1 did \2 take"),
    (_pattern(r"^((?:i|we|my|the) .+ (?:before|after|when) .+)"), r"did \1"),
    (_pattern(r"^have i (?:been |had )?(.+) longer than (.+)"), r"did I start \1 before I started \2"),
    (_pattern(r"\bbeen (\w+)[- ]free$"), r"been off \1"),
    (_pattern(r"\b(did (?:i|we)) (?:manage|get) to "), r"\1 "),
    (_pattern(r"\bbeen without "), "been off "),
    (_pattern(r"\bbeen sober$"), "been off alcohol"),
    (_pattern(r"^how many \w+ old "), "how old "),
    (_pattern(r"^(how old (?:was|were) (.+?) when) (?:he|she|they) "), r"\1 \2 "),
    (_pattern(r"^how long['’]s "), "how long has "),
    (_pattern(r"^how often (?=did|have|has|was|were)"), "how many times "),
    (_pattern(r"^whose (\w+) (?:was|came) (\w+), (\w+)['’]s or (\w+)['’]s$"), r"which came \2, \3's \1 or \4's \1"),
    (_pattern(r"^(.+), (?:how long|how many \w+)(?: (?:did|was) (?:it|that)(?: take| last)?)?$"), r"how long did \1"),
    (_pattern(r"^what (?:was|is) the (?:duration|length) of "), "how long was "),
    (_pattern(r"^(?:for|over) what (?:period|length of time) "), "how long "),
    (_pattern(r"^(?:(?:time|days|gap) between|how far apart (?:were|are)) "), "how long between "),
    (_pattern(r",? (?:in total|in all|all told|altogether|so far|to date|overall|exactly|roughly|again|by now)$"), ""),
    (_pattern(r"^was it (.+ or .+) that (?:came|happened|was) (\w+)$"), r"which came \2, \1"),
)
_PRESENT = _pattern(rf"{NOW.pattern}|(?<!did )\b(?:work|live|is|are) today$|^wh\w+ .+ have (?:i|we) got$")
_ROUTINE = _pattern(r"(?:on )?(?:what|which) (?:day|night|evening|time)s? (?:is|are|do|does) ")
_OF_A_LENGTH = _pattern(r"\bhow (?:long|many (?:days|weeks|months|years))\b")
_OF_A_MEASURE = _pattern(r"how (?:long|many \w+) (?:is|are|do|does|should|will|can|a|per) ")
# No one turn answers these, so the best match would only pass for an answer.
_OF_A_SUM = _pattern(
    r"\b(?:the (?:total|average|difference in|order of) |combined$|in total .+ and "
    r"|how (?:much|many)(?: \w+)? (?:more|less|fewer|older|earlier)\b"
    r"|how much .*\bsave\b|how many .* (?:have|are|is) left\b)"
)
_HAPPENS = _pattern(r" (?:come|happen|take place|occur)$")
_HOW_LONG = _pattern(
    r"(?:for |since |about |roughly |approximately )*(?:how (?:long|soon|much (?:time|later)|(?=old)"
    r"|many (?P<unit>day|night|week|month|year)s)"
    r"|what (?:was|is) the (?:gap|time|interval))\b ?"
)
_AGE = _pattern(r"old (?:is|are) (.+?)(?: now)?")
_AGE_THEN = _pattern(r"old (?:was|were) (.+?) (?:when|at) (.+)")
_BETWEEN = _pattern(rf"(?:(?P<whole>.*?)\b(?:between|from) |separated? |apart {_AUX} )(?P<both>.+)")
_FROM_ANOTHER = (
    _pattern(rf"{_FEW}(?:after|before|into) (?P<a>.+?),? {_AUX} (?P<b>(?:i|we|my|our|the|it|(?-i:[A-Z]\w+))\b.+)"),
    _pattern(rf"{_FEW}after (?P<a>.+?),? (?:until|till|before|that|did|was) (?P<b>.+)"),
    _pattern(rf"{_AUX} (?:it (?:take )?)?(?P<a>.+?) (?:after|once) (?P<b>.+)"),
)
_UP_TO = _pattern(
    r"(?:(?:did|was|were|had|have) |(?=i |we ))(?!it (?:until|before))(?P<a>.+?) (?:when|before|until"
    r"|by the time) (?P<b>.+)"
)
_AGO = _pattern(rf"(?:(?:ago|back) (?:{_AUX} )?(?:it (?:that )?)?|{_FEW}since )(.+?)(?: when (.+))?")
_UNTIL = _pattern(rf"{_FEW}(?:until|till|before) (.+)")
_LASTING = _pattern(
    rf"({_ANY_AUX})(?:it take (?:me |us )?(?:for |to )?)?(.+?)(?: (?:last|take|go on|run)(?: me"
    r"| us)?)?(?: for)?(?: now)?"
)
_WHICH_FIRST = (
    _pattern(rf"(?:which|what|who|where)\b(?P<verb>.*?) {_RANK}(?: of these| one)?\s*[,:?—–-]?\s+(?P<list>.+ or .+)"),
    _pattern(rf"{_AUX} (?P<verb>)(?P<list>.+ or .+?) (?:come |happen )?{_RANK}"),
    _pattern(rf"(?:(?:out )?of |between )?(?P<list>.+ (?:or|and) .+?)[,:—–] ?(?:which|what)\b(?P<verb>.*?) {_RANK}"),
)
_BEFORE = _pattern(rf"{_AUX} (?P<a>.+?) (?P<rank>{_SIDE}) (?P<b>.+)")
_ALREADY = _pattern(r"(?:had|was|were|did) (?P<a>.+?) (?:when|by the time) (?P<b>.+)")
_COUNT = _pattern(
    r"(?:(?:on|in|to|at|for) )?how many (?P<what>.+?)(?<! of) (?:that )?"
    r"(?:(?:did|have|has|had|was|were) |(?=(?:i|we|the|my|our|went|came) ))(?P<rest>.+)"
)
_FROM_AN_EVENT = _pattern(r"(.+?) (since|after|before) (.+)")
_WHEN = _pattern(
    r"(?:since |until )?(?:when|(?:on |in |around )?(?:what|which) (?:date|day(?! rate)|week|month|year))(?:['’]s)? "
    rf"(?:{_AUX} )?(.+)"
)
_WHETHER = _pattern(r"(?:did|have|has|had|was|were) (.+)")
_A_DOING = _pattern(r"\w+ing (?:the|my|our|an?|to|up|in)\b")
_DONE_BY_ME = _pattern(r".*\b(?:i|we)\b(?: do\b)?(.*)")


class Inquiry(Struct, frozen=True, gc=False):
    """`readings` are the ways to take its topics: "between A and B and C" can be cut in two places.

    An order asks for the earliest or the `latest` topic, whether the first `precedes` the second (True) or follows it
    (False), or on `which_side` it lies. A count's second topic is an event that it follows or `precedes`.
    A value is the `latest` where the question says "now". A count is of occasions, unless a thing is `counted`.
    """

    wanted: Wanted
    readings: Readings = ()
    unit: Unit | None = None
    latest: bool = False
    precedes: bool | None = None
    which_side: bool = False
    is_ahead: bool = False
    counted: Thing | None = None


def inquiry_of(text: str, read: Callable[[str], Question]) -> Inquiry:
    """`read` reads any words as a question."""
    whole, text = read(text), _OPENING.sub("", " ".join(text.split()).strip("?!. "), count=1)

    if _OF_A_SUM.search(text[:LONGEST]):
        return Inquiry("value")
    for pattern, plainer in _REWORDINGS if len(text) <= LONGEST else ():
        text = pattern.sub(plainer, text)

    def topic(words: str) -> Topic:
        return topic_of(words, read(f"Did {words}?"))

    if len(text) <= LONGEST:
        if inquiry := _length(text, topic) or _order(text, topic) or _count(text, topic, whole):
            return inquiry
        if (when := _WHEN.fullmatch(text)) and not _PRESENT.search(text) and not _ROUTINE.match(text):
            return Inquiry("date", ((topic_of(when[1], whole),),), is_ahead=whole.tense is not Tense.PAST)
        if (whether := _WHETHER.fullmatch(text)) and not any(term.situation for term in whole.terms):
            return Inquiry("whether", ((topic_of(whether[1], whole),),))
    if _OF_A_LENGTH.search(text) and (whole.tense is Tense.PAST or not _OF_A_MEASURE.match(text)):
        # With no readings it is not known, where a best match would pass for a length.
        return Inquiry("length")
    return Inquiry(
        "value", ((topic_of(text[:LONGEST], whole),),), latest=bool(_PRESENT.search(text) or _ROUTINE.match(text))
    )


def _length(text: str, topic: TopicOf) -> Inquiry | None:
    if not (lead := _HOW_LONG.match(text)):
        return None
    rest, unit = text[lead.end() :], _UNITS.get((lead["unit"] or "").lower())
    if age := _AGE_THEN.fullmatch(rest):
        return Inquiry("between", ((topic(f"{age[1]} was born"), topic(age[2])),), unit)
    if rest.startswith("is my ") and not _UNTIL.fullmatch(rest):
        return None
    if age := _AGE.fullmatch(rest):
        return Inquiry("ago", ((topic(f"{age[1]} was born"),),), unit)
    if between := _BETWEEN.fullmatch(rest):
        both, whole = between["both"], topic(between["whole"] or "")
        # The "to" of "between moving to Cork and the wedding" parts nothing.
        is_paired = " and " in both and not between[0].removesuffix(both).endswith("from ")
        joints = list(re.finditer(" and " if is_paired else r" (?:and|to|until|till) ", both))[:4]
        pairs = [(topic(both[: joint.start()]), topic(both[joint.end() :])) for joint in joints]
        if pairs := [(one.beside(whole), other.beside(whole)) for one, other in pairs]:
            return Inquiry("between", _read_together(pairs), unit)
    if ago := _AGO.fullmatch(rest):
        topics = tuple(map(topic, filter(None, ago.groups())))
        return Inquiry("between" if ago[2] else "ago", (topics,), unit)
    for pattern in _FROM_ANOTHER:
        if found := pattern.fullmatch(rest):
            readings = _read_together([(topic(found["a"]), topic(found["b"]))])
            # "How long was I in hospital after the fall?" may ask for the length of the stay.
            return Inquiry("between", (*readings, *[readings[0][:1]] * (pattern is _FROM_ANOTHER[-1])), unit)
    if found := _UP_TO.fullmatch(rest):
        first = topic(found["a"])
        first = first if first.deed & ENDING else first.as_beginning()
        return Inquiry("between", _read_together([(first, topic(found["b"]))]), unit, precedes=True)
    if until := _UNTIL.fullmatch(rest):
        return Inquiry("until", ((topic(until[1]),),), unit, is_ahead=True)
    if lasting := _LASTING.fullmatch(rest):
        verb = lasting[1].lower().strip() or "".join(re.findall(r"^\w+ (have|am|are|live|work)\b", lasting[2]))
        is_over = verb in ("did", "was", "were", "had", "")
        return Inquiry("length" if is_over else "so far", ((topic(lasting[2]),),), unit)
    return None


def _order(text: str, topic: TopicOf) -> Inquiry | None:
    for pattern in _WHICH_FIRST:
        if found := pattern.fullmatch(text):
            options = re.split(r",? or |, " if " or " in found["list"] else r",? and |, ", found["list"])
            verb = f"I {deed[1]}" if (deed := _DONE_BY_ME.fullmatch(found["verb"])) else ""
            topics = tuple(
                replace(topic(each if _A_DOING.match(each) else f"{verb} {each}".strip()), words=each)
                for each in options
            )
            return Inquiry(
                "order",
                (_with_first_deed(topics), topics) if pattern is _WHICH_FIRST[1] else (topics,),
                latest=found["rank"].lower() not in _EARLY,
            )
    if found := _BEFORE.fullmatch(text):
        rank, readings = (
            found["rank"].lower(),
            _read_together(
                (topic(first), topic(found["b"])) for first in dict.fromkeys([found["a"], _HAPPENS.sub("", found["a"])])
            ),
        )
        return Inquiry("order", readings, precedes=not rank.startswith(("after", "later")), which_side=" or " in rank)
    if found := _ALREADY.fullmatch(text):
        return Inquiry("order", ((topic(found["a"]), topic(found["b"])),), precedes=True)
    return None


def _count(text: str, topic: TopicOf, whole: Question) -> Inquiry | None:
    if not (found := _COUNT.fullmatch(text)):
        return None
    if re.search(r"\b(?:do|does|are|is|am)$", found["what"]):
        return None
    what = "" if found["what"].lower() in ("times", "occasions") else f" {found['what']}"
    bounded = _FROM_AN_EVENT.fullmatch(found["rest"])
    topics: tuple[Topic, ...] = (topic((bounded[1] if bounded else found["rest"]) + what),)
    if whole.start or whole.end:
        topics = (replace(topics[0], start=whole.start, end=whole.end),)
    elif bounded:
        topics += (topic(bounded[3]),)
    head = re.split(r" (?:of|to|at|in|for|with|from) ", what.lower())[0].split()[-1:]
    counted = next((thing for thing in topics[0].things if [thing.word] == head), None)
    precedes = bounded[2].lower() == "before" if bounded else None
    return Inquiry("count", (topics,), precedes=precedes, counted=counted)


def _read_together(pairs: Iterable[tuple[Topic, Topic]]) -> Readings:
    """A topic that names no thing is first taken to be about the other's."""
    return tuple(each for one, other in pairs for each in ((one.beside(other), other.beside(one)), (one, other)))


def _with_first_deed(topics: tuple[Topic, ...]) -> tuple[Topic, ...]:
    """ "Did I buy the bike or the tent first?" is about buying both."""
    return tuple(each if each.deed else replace(each, deed=topics[0].deed) for each in topics)
