"""Whole phrases: a time or a length, with the words that say what part it plays."""

from memlab.extractor.languages.meanings.registry import NEVER_ALONE, meaning, variants
from memlab.extractor.languages.meanings.relative import wait
from memlab.extractor.model import Phrase, Role
from memlab.extractor.times import dates, day_parts, offsets
from memlab.extractor.times.clock import HOUR, Clock
from memlab.extractor.times.durations import ONE, Amount, Duration
from memlab.extractor.times.ranges import Range
from memlab.extractor.times.when import SIZE, Family, Recurring, When, derived
from memlab.temporal import Precision
from memlab.temporal.bound import WITHIN_A_DAY


def _led(role: Role, lead: str, when: When) -> Phrase | None:
    return Phrase(role, when, lead=lead) if when.leads is None or lead in when.leads else None


variants(
    "phrase",
    _led,
    at=(Role.AT, "at"),  # in May, on Friday
    of=(Role.AT, "of"),  # the meeting of yesterday, where the time belongs to a thing
    since=(Role.SINCE, "bound"),  # since May
    starting=(Role.STARTING, "bound"),  # from May on
    until=(Role.UNTIL, "bound"),  # until May
    by=(Role.BY, "bound"),  # by May
    before=(Role.BEFORE, "bound"),  # before May
    after=(Role.AFTER, "bound"),  # after May
)


@meaning("phrase")
def alone(when: When) -> Phrase:
    """A time with no lead."""
    return Phrase(Role.AT, when)


@meaning("phrase")
def starting_for(when: When, duration: Duration) -> Phrase | None:
    """For three weeks from tomorrow. In "from day 21, 23 days", the same words may be a range."""
    may_be_a_range = duration.unit == when.grain and when.family != Family.OFFSET
    phrase = None if may_be_a_range else _led(Role.STARTING, "bound", when)
    return phrase and phrase._replace(length=duration)


@meaning("phrase")
def between(first: When, last: When) -> Phrase | None:
    """From May to July, between the 3rd and the 5th of May."""
    families = {first.family, last.family}
    if Family.DAY_OF_MONTH in families:
        fits = first.grain == last.grain and (families & {Family.DATE, Family.NUMERIC} or last.leads is None)
    elif last.family == Family.YEAR and isinstance(first, Recurring):
        fits = False
    elif Family.CLOCK in families:
        fits = first.grain in WITHIN_A_DAY and last.grain in WITHIN_A_DAY
    else:
        fits = NEVER_ALONE not in (first.leads, last.leads) and (
            len(families) == 1 or None in (first.leads, last.leads)
        )
    if fits and first.family == Family.DAY_OF_MONTH and isinstance(first, Recurring) and last.family == Family.DATE:
        # In "the 4th to the 5th of May" the first day takes its month from the last.
        opening = first
        first = derived(last, lambda end, scene: opening.begun_by(end.start, scene), grain="day")
    return Phrase(Role.RANGE, range=Range(first, last), lead="bound") if fits else None


@meaning("phrase")
def days_of(when: When, first: When, last: When) -> Phrase | None:
    """Next month from the 4th to the 23rd."""
    start, end = dates.part_of_whole(first, when), dates.part_of_whole(last, when)
    return between(start, end) if start and end else None


@meaning("phrase")
def hours_of(when: When, first: Clock, last: Clock) -> Phrase | None:
    """Tomorrow from nine to five."""
    if when.leads == NEVER_ALONE:
        return None
    if last.settled and not first.settled and first.since_midnight + 12 * HOUR < last.since_midnight < 24 * HOUR:
        first = first.on_day() if first.since_midnight >= 7 * HOUR else day_parts.in_part(first, day_parts.AFTERNOON)
    start = day_parts.at_time(when, first)
    return Phrase(Role.RANGE, range=Range(start, last), lead="bound") if start else None


@meaning("phrase")
def so_far(duration: Duration) -> Phrase:
    """For three years now."""
    return Phrase(Role.SO_FAR, length=duration)


@meaning("phrase")
def ago_or_so_far(duration: Duration) -> Phrase:
    """Words that mean "three years ago" with a past tense, and "for three years now" with the present."""
    return Phrase(Role.AT, offsets.ago(duration), duration)


@meaning("phrase")
def wait_or_length(duration: Duration) -> Phrase:
    """In three days, in words that may also tell how long something takes. It is a date only in the future tense."""
    return Phrase(Role.AT, wait(duration), duration, lead="at")


@meaning("phrase")
def lately(duration: Duration) -> Phrase:
    """In the last three weeks."""
    return Phrase(Role.PAST, length=duration)


@meaning("phrase")
def last_units(amount: Amount, unit: Precision) -> Phrase:
    """The same, where "last" stands between the number and the unit."""
    return lately(Duration(amount, unit))


@meaning("phrase")
def shortly(duration: Duration) -> Phrase:
    """In the next three weeks."""
    return Phrase(Role.COMING, length=duration)


@meaning("phrase")
def within(duration: Duration) -> Phrase:
    """Within three days. It is a date only in a speaker's own plan."""
    return Phrase(Role.WITHIN, length=duration)


@meaning("phrase")
def next_units(amount: Amount, unit: Precision) -> Phrase:
    """The same, where "next" stands between the number and the unit."""
    return shortly(Duration(amount, unit))


@meaning("phrase")
def the_last(unit: Precision) -> Phrase | None:
    """In the last year."""
    return lately(Duration(ONE, unit)) if SIZE[unit] > SIZE["day"] else None


@meaning("phrase")
def no_date(*_: object) -> Phrase:
    """Words that hold a time and name none, such as "the Friday before" or a length alone."""
    return Phrase(Role.FOR)
