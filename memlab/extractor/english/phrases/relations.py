"""Whole phrases: a time or a length, with the word that says what part it plays."""

from msgspec.structs import replace

from memlab.extractor.engine.grammar import Rules
from memlab.extractor.english.phrases.chains import THAT_TIME
from memlab.extractor.english.phrases.clock import NEXT_MORNING
from memlab.extractor.english.phrases.durations import exactly, roughly
from memlab.extractor.model import Phrase, Role
from memlab.extractor.times.clock import HOUR, Clock, PartOfDay
from memlab.extractor.times.day_parts import at_time
from memlab.extractor.times.durations import ONE, Duration
from memlab.extractor.times.offsets import ago, ahead, moved_from, unit_from_now
from memlab.extractor.times.ranges import Range
from memlab.extractor.times.when import (
    SIZE,
    Counted,
    Direction,
    Family,
    Period,
    Scene,
    Single,
    Unresolved,
    When,
    derived,
    whole,
)
from memlab.temporal import Precision

RULES = Rules()
rule, words = RULES.rule, RULES.words

words("bound", {"since": Role.SINCE, "until": Role.UNTIL, "through": Role.THROUGH, "by": Role.BY})
words("bound", {"before": Role.BEFORE, "after": Role.AFTER})
words("bound", {"starting beginning effective commencing": Role.STARTING})

_SEVERAL_WORDS = {
    Role.SINCE: ("ever since",),
    Role.UNTIL: ("up until",),
    Role.THROUGH: ("through to|until", "up through", "up? to|until|through and including"),
    Role.BEFORE: ("prior to", "ahead of"),
    Role.BY: ("no|not later than", "on or before", "as late as"),
    Role.STARTING: (
        "as of|from",
        "starting|beginning|effective|commencing from|on|in|at|with",
        "with effect from",
        "on or after",
        "no|not earlier than",
    ),
}
for bound, patterns in _SEVERAL_WORDS.items():
    rule("bound", *patterns)(lambda role=bound: role)


def _allowed(value: When | Range, lead: str | None) -> bool:
    return value.leads is None or lead in value.leads


@rule("phrase", "about|around|over <duration> ago|back")
def roughly_ago(length: Duration) -> Phrase:
    """Here "about" is no preposition, and loosens the length."""
    return Phrase(Role.AT, ago(roughly(length)))


@rule("phrase", "{month|week} ago")
def without_its_article(unit: Precision) -> Phrase:
    """I lost my job month ago. => past 2026-04-13"""
    return Phrase(Role.AT, ago(roughly(Duration(ONE, unit))))


@rule("phrase", "{for|over|in|within|during} the next <unit>")
def for_the_next_unit(lead: str, unit: Precision) -> Phrase | None:
    """It comes before `placed`, which would read the calendar's next week.

    I am away for the next week. => ongoing ..2026-05-20
    """
    fits = SIZE[unit] > SIZE["day"] or (unit == "day" and lead in ("in", "within"))
    return Phrase(Role.COMING, length=Duration(ONE, unit), lead=lead) if fits else None


@rule("phrase", "<duration> ago from today")
def ago_from_today(length: Duration) -> Phrase:
    """We met a year ago from today. => past 2025-05-13"""
    return Phrase(Role.AT, ago(length))


@rule("phrase", "for <duration> from <when>")
def lasting_from(length: Duration, first: When) -> Phrase | None:
    """It comes before `placed`, which would read the day on which the time is up.

    The visa is valid for 30 days from 1 May 2026. => ongoing 2026-05-01..2026-05-31
    """
    if first.family not in (Family.DATE, Family.NUMERIC) or length.amount.value is None:
        return None
    last = derived(moved_from(first, length, 1), lambda period, _: whole("minute", period.guess), grain="minute")
    return Phrase(Role.RANGE, range=Range(first, last), lead="from")


@rule("phrase", "for <duration> {from} <range>")
def lasting_over(_: Duration, lead: str, span: Range) -> Phrase | None:
    """I will read for an hour from 7pm to 8pm. => future 2026-05-13T19:00..2026-05-13T20:00"""
    return ranging(lead, span)


@rule(
    "phrase",
    "sometime? {in|on|at|@|during|over|around|about|circa|for|of|to|from|dated|due}? <when>",
    "back {in|during|around} <when>",
)
def placed(lead: str | None, when: When) -> Phrase | None:
    lead = "at" if lead == "@" else lead
    # A doubtful word with no preposition is kept for the neighbouring words to decide: "is the 5th", "Sat:".
    return Phrase(Role.AT, when, lead=lead) if (lead is None and when.leads) or _allowed(when, lead) else None


@rule(
    "phrase",
    "{at|in|on} around|about|approximately|approx|roughly|exactly|~ <when>",
    "{in|on} or around|about <when>",
    "{in|from} like <when>",
)
def placed_roughly(lead: str, when: When) -> Phrase | None:
    return placed(lead, when)


@rule("phrase", "as far back as <when>", "as early|recently|soon as <when>")
def stressed(when: When) -> Phrase | None:
    return Phrase(Role.AT, when, lead="in") if _allowed(when, "since") and when.family != Family.HOUR else None


@rule("phrase", "{during|in} the <year>")
def during_named_event(lead: str, year: When) -> Phrase:
    """ "During the 2008 crisis"."""
    return Phrase(Role.AT, year, lead=lead)


@rule("phrase", "<bound> the <year>")
def bounded_by_named_event(role: Role, year: When) -> Phrase | None:
    return Phrase(role, year, lead=role) if role in (Role.SINCE, Role.UNTIL, Role.BEFORE, Role.AFTER) else None


@rule("phrase", "all day long? on? <when>")
def all_of_a_named_day(day: When) -> Phrase | None:
    """I am away all day Saturday. => future 2026-05-16..2026-05-17"""
    return throughout(day) if day.grain == "day" else None


@rule("phrase", "{in|for|over|during} the <duration> to|ending|ended|through <when>")
def stretch_that_ends_then(lead: str, length: Duration, last: When) -> Phrase | None:
    """Sales rose in the 12 months to March 2002. => past 2001-04-01..2002-04-01"""
    if last.basis != "explicit" or length.amount.value is None:
        return None
    end = derived(last, lambda period, _: whole("day", period.stop), grain="day")
    return Phrase(Role.RANGE, range=Range(moved_from(end, length, -1), last, inclusive=True), lead=lead)


@rule("phrase", "throughout|all of|through? <when>", "for? the whole of <when>", "for most|much|all of <when>")
def throughout(when: When) -> Phrase | None:
    fills = _allowed(when, "throughout") and not isinstance(when, Counted)
    return Phrase(Role.THROUGHOUT, when, lead="throughout") if fills else None


@rule(
    "phrase",
    "<bound> -? about|around|approximately|approx|like|~|sometime? back? in? <when>",
    "<bound> sometime on <when>",
)
def bounded(role: Role, when: When) -> Phrase | None:
    """It was down until sometime on Sunday. => past ..2026-05-11"""
    return Phrase(role, when, lead=role) if _allowed(when, role) else None


@rule("phrase", "{pre|post} -? <when>")
def prefixed(prefix: str, when: When) -> Phrase | None:
    return bounded(Role.BEFORE if prefix == "pre" else Role.AFTER, when) if when.family != Family.HOUR else None


@rule("phrase", "up to <when>")
def up_to(when: When) -> Phrase | None:
    return bounded(Role.UNTIL, when) if when.family != Family.HOUR else None


@rule("phrase", "<bound> at least <when>")
def bounded_at_least(role: Role, when: When) -> Phrase | None:
    return bounded(role, when)


@rule(
    "phrase", "from <when> on|onward|onwards|forward", "<when> onward|onwards", "<when> or|and later", "<when> or after"
)
def onward(when: When) -> Phrase | None:
    return bounded(Role.STARTING, when)


@rule("phrase", "<when> or|and earlier", "<when> or before", "<when> at the latest")
def at_the_latest(when: When) -> Phrase | None:
    return bounded(Role.BY, when)


@rule("phrase", "on? <when> ,? <bound> <clock>|<hour>")
def day_with_bound(day: When, role: Role, time: Clock) -> Phrase | None:
    timed = at_time(day, time) if day.leads is None else None
    return bounded(role, timed) if timed else None


@rule("phrase", "{from|between|since|in|on|at|for|during|of}? <range>", "{between} <pair>", "{during} from <range>")
def ranging(lead: str | None, span: Range) -> Phrase | None:
    return Phrase(Role.RANGE, range=span, lead=lead) if _allowed(span, lead) else None


@rule("phrase", "{about} <range>")
def ranging_roughly(lead: str, span: Range) -> Phrase | None:
    return ranging(lead, span) if span.first.basis == "explicit" else None


@rule("phrase", "in <duration>")
def waiting(length: Duration) -> Phrase:
    return Phrase(Role.AT, replace(ahead(length), family=Family.WAIT), length, lead="in")


@rule("phrase", "since <duration>")
def since_a_length(length: Duration) -> Phrase:
    return so_far(length)


@rule("phrase", "for <number> more <unit>|<units>")
def so_many_more(count: int, unit: Precision) -> Phrase:
    return more(Duration(exactly(count), unit))


@rule("phrase", "{for|x} <duration>", "{x}? <duration>")
def lasting(lead: str | None, length: Duration) -> Phrase:
    return Phrase(Role.FOR, length=length, lead=lead)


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
    return Phrase(Role.SO_FAR, length=length)


@rule("phrase", "for? another <duration>", "for a further <duration>", "<duration> left|remaining", "<duration> to go")
def more(length: Duration) -> Phrase:
    return Phrase(Role.MORE, length=length)


@rule("length", "<duration>")
def length_itself(length: Duration) -> Duration:
    return length


@rule("length", "<unit>")
def one_unit(unit: Precision) -> Duration | None:
    return Duration(ONE, unit) if SIZE[unit] >= SIZE["hour"] else None


@rule("length", "<unit> and <duration>")
def unit_and_more(unit: Precision, rest: Duration) -> Duration:
    return Duration(ONE, unit, rest)


@rule("length", "<unit> and a? half")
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
    "{for} most|much|all of the last|past <length>",
    "{for|over|in|during|within}? the|these|this? past <length>",
    "{for|over|in|during|within}? the|these? last|previous <duration>",
)
def past_length(lead: str | None, length: Duration) -> Phrase | None:
    return Phrase(Role.PAST, length=length, lead=lead) if lead or length.amount.value else None


@rule(
    "phrase",
    "{for|over|in|during|within} the next|coming <length>",
    "{over} the course of the next|coming <length>",
    "{for|over|in|during|within}? the? next|coming|upcoming <duration>",
)
def coming_length(lead: str | None, length: Duration) -> Phrase | None:
    """I will study it over the course of the next year. => ongoing ..2027-05-13"""
    return Phrase(Role.COMING, length=length, lead=lead) if lead or length.amount.value else None


@rule("phrase", "within <duration>")
def within(length: Duration) -> Phrase:
    return Phrase(Role.WITHIN, length=length, lead="within")


@rule("phrase", "in|for? the? <unit> -? to -? date", "so far this <unit>", "this <unit> so far")
def to_date(unit: Precision) -> Phrase | None:
    return Phrase(Role.SINCE, unit_from_now(unit, 0)) if SIZE[unit] > SIZE["day"] else None


@rule("phrase", "ytd")
def year_to_date() -> Phrase | None:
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

    when = Single(place, grain=unit, family=Family.OFFSET)
    return Phrase(Role.THROUGHOUT, when, lead="all") if SIZE[unit] >= SIZE["day"] else None


@rule("phrase", "all <daypart> long?")
def all_part(part: PartOfDay) -> Phrase:
    def place(scene: Scene) -> Period:
        if scene.previous is not None:
            if SIZE[scene.previous.grain] <= SIZE["day"]:
                return part.during(scene.previous.guess, scene)
        elif scene.direction == Direction.FUTURE:
            return part.lasts_past(scene.now, scene)
        elif (latest := part.begun_by(scene.now, scene)).stop > scene.now - 12 * HOUR * (
            scene.direction == Direction.PAST
        ):
            return latest
        raise Unresolved("the words do not say which day")

    return Phrase(Role.THROUGHOUT, Single(place, grain="hour", family=Family.OFFSET), lead="all")


@rule("phrase", "all <weekend> long?")
def all_weekend(weekend: When) -> Phrase:
    return Phrase(Role.THROUGHOUT, weekend, lead="all")


@rule("phrase", "in the morning")
def in_the_morning() -> Phrase:
    return Phrase(Role.AT, NEXT_MORNING, lead="in")


@rule("phrase", "<bound>")
def bounded_by_event(role: Role) -> Phrase | None:
    return (
        Phrase(role, THAT_TIME, lead=role, needs_event=True)
        if role in (Role.SINCE, Role.UNTIL, Role.BEFORE, Role.AFTER)
        else None
    )


@rule("phrase", "<bound> then", "from {then} on")
def bounded_by_then(role: Role) -> Phrase:
    return Phrase(Role.STARTING if str(role) == "then" else role, THAT_TIME, lead=role)


@rule("phrase", "on|in? <link>")
def linked(link: When) -> Phrase:
    return Phrase(Role.AT, link, needs_event=True)


@rule("phrase", "<bound> <link>")
def bounded_link(role: Role, link: When) -> Phrase:
    return Phrase(role, link, lead=role, needs_event=True)
