"""Whole phrases: a time or a length, with the word that says what part it plays."""

from dataclasses import replace
from typing import Literal, NamedTuple

from memlab.extractor.grammar import rule, words
from memlab.extractor.phrases.chains import THAT_TIME
from memlab.extractor.phrases.clock import NEXT_MORNING, Clock, at_time
from memlab.extractor.phrases.durations import ONE, Duration, exactly
from memlab.extractor.phrases.offsets import ahead, unit_from_now
from memlab.extractor.phrases.ranges import Range
from memlab.extractor.when import SIZE, Period, Scene, Single, Unresolved, When, whole
from memlab.temporal import Precision

Role = Literal[
    "at", "throughout", "since", "starting", "until", "through", "by", "before", "after", "range",
    "for", "so far", "more", "past", "coming", "within",
]  # fmt: skip


class Phrase(NamedTuple):
    """`needs_event` marks one that an event must follow: "before", "two days after"."""

    role: Role
    when: When | None = None
    length: Duration | None = None
    range: Range | None = None
    lead: str | None = None
    needs_event: bool = False

    @property
    def is_doubtful(self) -> bool:
        """Whether it lacks the preposition that would make its words a date."""
        return self.lead is None and self.when is not None and self.when.leads is not None


words("bound", {"since": "since", "until": "until", "through": "through", "by": "by", "before pre": "before"})
words("bound", {"after post": "after", "starting beginning effective commencing": "starting"})

_SEVERAL_WORDS: dict[str, Role] = {
    "ever since": "since",
    "up until|to": "until",
    "through to|until": "through",
    "up through": "through",
    "prior to": "before",
    "ahead of": "before",
    "no|not later than": "by",
    "on or before": "by",
    "as late as": "by",
    "as of|from": "starting",
    "starting|beginning|effective|commencing from|on|in|at": "starting",
    "with effect from": "starting",
    "on or after": "starting",
    "no|not earlier than": "starting",
}
for pattern, several_word_role in _SEVERAL_WORDS.items():
    rule("bound", pattern)(lambda role=several_word_role: role)


def _allowed(value: When | Range, lead: str | None) -> bool:
    return value.leads is None or lead in value.leads


@rule(
    "phrase",
    "sometime? {in|on|at|@|during|over|around|about|circa|for|of|to|from|dated|due}? <when>",
    "back {in|during|around} <when>",
)
def placed(lead: str | None, when: When) -> Phrase | None:
    lead = "at" if lead == "@" else lead
    # A doubtful word with no preposition is kept for the neighbouring words to decide: "is the 5th", "Sat:".
    return Phrase("at", when, lead=lead) if (lead is None and when.leads) or _allowed(when, lead) else None


@rule("phrase", "{at|in|on} around|about|approximately|approx|roughly|exactly|~ <when>", "{in} or around <when>")
def placed_roughly(lead: str, when: When) -> Phrase | None:
    return placed(lead, when)


@rule("phrase", "as far back as <when>", "as early|recently|soon as <when>")
def stressed(when: When) -> Phrase | None:
    return Phrase("at", when, lead="in") if _allowed(when, "since") and when.family != "hour" else None


@rule("phrase", "{during|in} the <year>")
def during_named_event(lead: str, year: When) -> Phrase:
    """ "During the 2008 crisis"."""
    return Phrase("at", year, lead=lead)


@rule("phrase", "<bound> the <year>")
def bounded_by_named_event(role: Role, year: When) -> Phrase | None:
    return Phrase(role, year, lead=role) if role in ("since", "until", "before", "after") else None


@rule("phrase", "throughout|all of|through? <when>")
def throughout(when: When) -> Phrase | None:
    return Phrase("throughout", when, lead="throughout") if _allowed(when, "throughout") else None


@rule("phrase", "<bound> -? about|around|approximately|approx|like|~|sometime? back? in? <when>")
def bounded(role: Role, when: When) -> Phrase | None:
    return Phrase(role, when, lead=role) if _allowed(when, role) else None


@rule("phrase", "<bound> at least <when>")
def bounded_at_least(role: Role, when: When) -> Phrase | None:
    return bounded(role, when)


@rule(
    "phrase", "from <when> on|onward|onwards|forward", "<when> onward|onwards", "<when> or|and later", "<when> or after"
)
def onward(when: When) -> Phrase | None:
    return bounded("starting", when)


@rule("phrase", "<when> or|and earlier", "<when> or before", "<when> at the latest")
def at_the_latest(when: When) -> Phrase | None:
    return bounded("by", when)


@rule("phrase", "on? <when> ,? <bound> <clock>|<hour>")
def day_with_bound(day: When, role: Role, time: Clock) -> Phrase | None:
    timed = at_time(day, time) if day.leads is None else None
    return bounded(role, timed) if timed else None


@rule("phrase", "{from|between|since|in|on|at|for|during|of}? <range>", "{between} <pair>", "{during} from <range>")
def ranging(lead: str | None, span: Range) -> Phrase | None:
    return Phrase("range", range=span, lead=lead) if _allowed(span, lead) else None


@rule("phrase", "in <duration>")
def waiting(length: Duration) -> Phrase:
    return Phrase("at", replace(ahead(length), family="wait"), length, lead="in")


@rule("phrase", "since <duration>")
def since_a_length(length: Duration) -> Phrase:
    return so_far(length)


@rule("phrase", "{for|x} <duration>", "{x}? <duration>")
def lasting(lead: str | None, length: Duration) -> Phrase:
    return Phrase("for", length=length, lead=lead)


@rule(
    "phrase",
    "for? <duration> now|already",
    "for? <duration> so far",
    "for? <duration> and counting",
    "going on <duration> now?",
    "<duration> history|hx",
    "<duration> sober|clean",
)
def so_far(length: Duration) -> Phrase:
    return Phrase("so far", length=length)


@rule("phrase", "for? another <duration>", "for a further <duration>", "<duration> left|remaining", "<duration> to go")
def more(length: Duration) -> Phrase:
    return Phrase("more", length=length)


@rule("phrase", "for <number> more <unit>|<units>")
def so_many_more(count: int, unit: Precision) -> Phrase:
    return more(Duration(exactly(count), unit))


@rule("length", "<duration>")
def length_itself(length: Duration) -> Duration:
    return length


@rule("length", "<unit>")
def one_unit(unit: Precision) -> Duration | None:
    return Duration(ONE, unit) if SIZE[unit] >= SIZE["hour"] else None


@rule("length", "<unit> and <duration>")
def unit_and_more(unit: Precision, rest: Duration) -> Duration:
    return Duration(ONE, unit, rest)


@rule("length", "<unit> and a half")
def unit_and_a_half(unit: Precision) -> Duration:
    return Duration(exactly(1.5), unit)


@rule("length", "fortnight")
def fortnight() -> Duration:
    return Duration(exactly(2), "week")


@rule("phrase", "for another <length>")
def another(length: Duration) -> Phrase:
    return more(length)


@rule(
    "phrase",
    "{for|over|in|during|within|throughout|from} the|these last|past <length>",
    "{for|over|in|during|within}? the|these? past <length>",
    "{for|over|in|during|within}? the|these? last|previous <duration>",
)
def past_length(lead: str | None, length: Duration) -> Phrase | None:
    return Phrase("past", length=length, lead=lead) if lead or length.amount.value else None


@rule(
    "phrase",
    "{for|over|in|during|within} the next|coming <length>",
    "{for|over|in|during|within}? the? next|coming|upcoming <duration>",
)
def coming_length(lead: str | None, length: Duration) -> Phrase | None:
    return Phrase("coming", length=length, lead=lead) if lead or length.amount.value else None


@rule("phrase", "within <duration>")
def within(length: Duration) -> Phrase:
    return Phrase("within", length=length, lead="within")


@rule("phrase", "in|for? the? <unit> -? to -? date", "so far this <unit>", "this <unit> so far")
def to_date(unit: Precision) -> Phrase:
    return Phrase("since", unit_from_now(unit, 0))


@rule("phrase", "ytd")
def year_to_date() -> Phrase:
    return to_date("year")


@rule("phrase", "all <unit> long?")
def all_unit(unit: Precision) -> Phrase | None:
    def place(scene: Scene) -> Period:
        """Once a story has its time, "all day" is a day of the story."""
        told = scene.previous
        if told is None or (scene.said and told.start <= scene.said < told.stop):
            return whole(unit, scene.now)
        if SIZE[told.grain] > SIZE[unit]:
            raise Unresolved(f"the words do not say which {unit}")
        return whole(unit, told.guess)

    when = Single(place, grain=unit, family="offset")
    return Phrase("throughout", when, lead="all") if SIZE[unit] >= SIZE["day"] else None


@rule("phrase", "all <weekend> long?")
def all_weekend(weekend: When) -> Phrase:
    return Phrase("throughout", weekend, lead="all")


@rule("phrase", "in the morning")
def in_the_morning() -> Phrase:
    return Phrase("at", NEXT_MORNING, lead="in")


@rule("phrase", "<bound>")
def bounded_by_event(role: Role) -> Phrase | None:
    return (
        Phrase(role, THAT_TIME, lead=role, needs_event=True) if role in ("since", "until", "before", "after") else None
    )


@rule("phrase", "<bound> then", "from {then} on")
def bounded_by_then(role: Role) -> Phrase:
    return Phrase("starting" if str(role) == "then" else role, THAT_TIME, lead=role)


@rule("phrase", "on|in? <link>")
def linked(link: When) -> Phrase:
    return Phrase("at", link, needs_event=True)


@rule("phrase", "<bound> <link>")
def bounded_link(role: Role, link: When) -> Phrase:
    return Phrase(role, link, lead=role, needs_event=True)
