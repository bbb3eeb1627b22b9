"""Times counted from the moment of speaking: yesterday, last month, three weeks ago, next Friday."""

from msgspec.structs import replace

from memlab.extractor.engine.grammar import Rules
from memlab.extractor.times.durations import Amount, Duration, from_now
from memlab.extractor.times.offsets import (
    ago,
    ahead,
    by_name,
    coming_named,
    counted_named,
    last_named,
    moved_from,
    this_named,
    unit_from_now,
)
from memlab.extractor.times.when import SIZE, Family, Period, Scene, Single, When, derived, whole
from memlab.temporal import Precision
from memlab.temporal.bound import WITHIN_A_DAY
from memlab.temporal.calendar import DAY

RULES = Rules()
rule, words = RULES.rule, RULES.words

NAMED_DAYS = {
    "today tdy 2day": 0,
    "yesterday yday yest ystd ystrdy yesturday yesteday ystrday ystday": -1,
    "tomorrow tmrw tmr tmw tml tmro tomo tomoz tmrrw tomorow tommorow tommorrow 2moro 2morrow 2mrw": 1,
}
words("nearby", NAMED_DAYS)


@rule("when", "<nearby>")
def named_day(offset: int) -> When:
    return unit_from_now("day", offset)


@rule("when", "last|previous|prev|lst <unit>", "last calendar|fiscal|financial|tax <unit>")
def last_unit(unit: Precision) -> When | None:
    return unit_from_now(unit, -1) if SIZE[unit] > SIZE["day"] else None


@rule(
    "when",
    "next|nxt calendar|fiscal|financial|tax|school? <unit>",
    "this coming|upcoming <unit>",
    "the? coming|upcoming <unit>",
)
def next_unit(unit: Precision) -> When | None:
    if unit == "hour":
        return Single(lambda scene: whole("hour", scene.now, 1), grain=unit, family=Family.OFFSET)
    return unit_from_now(unit, 1) if SIZE[unit] > SIZE["day"] else None


@rule("when", "this calendar|fiscal|financial|tax|school|very|whole? <unit>", "the? current calendar|fiscal? <unit>")
def this_unit(unit: Precision) -> When | None:
    return unit_from_now(unit, 0) if SIZE["day"] < SIZE[unit] < SIZE["century"] else None


@rule("when", "{last|this|next} <units>")
def without_apostrophe(direction: str, unit: Precision) -> When | None:
    """ "Last weeks meeting"."""
    when = unit_from_now(unit, ("last", "this", "next").index(direction) - 1)
    return replace(when, family=Family.POSSESSIVE, leads=frozenset({"'s"})) if SIZE[unit] > SIZE["day"] else None


@rule("when", "the <unit>")
def the_unit(unit: Precision) -> When | None:
    """Only as the whole that something is part of: "the end of the month", "the 5th of the month"."""
    fits = SIZE["day"] <= SIZE[unit] < SIZE["century"]
    return replace(unit_from_now(unit, 0), leads=frozenset(), family=Family.CURRENT) if fits else None


@rule("when", "the? <unit> before last")
def unit_before_last(unit: Precision) -> When | None:
    """I left the year before last. => past 2024-01-01"""
    return unit_from_now(unit, -2) if SIZE[unit] > SIZE["day"] else None


@rule("when", "the? <unit> after next", "next|nxt next|nxt <unit>")
def unit_after_next(unit: Precision) -> When | None:
    return unit_from_now(unit, 2) if SIZE[unit] > SIZE["day"] else None


rule("when", "<duration> ago|back")(ago)


rule("when", "<duration> from now", "<duration> hence", "in another? <duration> 's|'? time")(ahead)


@rule("when", "<duration> away|out")
def away(length: Duration) -> When | None:
    """Minutes and hours away measure distance."""
    return None if length.grain in WITHIN_A_DAY else replace(ahead(length), family=Family.WAIT)


@rule("when", "<duration> ago today", "<duration> ago to the day", "today <duration> ago", "this day <duration> ago")
def to_the_day(length: Duration) -> When | None:
    return to_that_day(length, 0)


@rule("when", "<duration> ago <nearby>")
def to_that_day(length: Duration, offset: int) -> When | None:
    if length.amount.value is None:
        return None
    return derived(ago(length), lambda period, _: whole("day", period.guess, offset), grain="day")


@rule("when", "<duration> ago this <unit>")
def to_that_unit(length: Duration, unit: Precision) -> When | None:
    fits = length.amount.value is not None and SIZE["day"] < SIZE[unit] < SIZE[length.unit]
    return derived(ago(length), lambda period, _: whole(unit, period.guess), grain=unit) if fits else None


@rule("when", "this time {last|next} <unit>")
def this_time(direction: str, unit: Precision) -> When | None:
    length, sign = Duration(Amount(1, 0.95, 1.05), unit), -1 if direction == "last" else 1

    def place(scene: Scene) -> Period:
        period = from_now(length, sign, scene)
        return whole("month" if SIZE[unit] > SIZE["month"] else "day", period.guess)

    return Single(place, grain=unit, family=Family.OFFSET) if SIZE[unit] > SIZE["day"] else None


@rule("when", "<duration> {before|after|from} <when>", "<duration> {prior} to <when>", "<duration> {ahead} of <when>")
def counted_from(length: Duration, direction: str, base: When) -> When | None:
    is_a_time = length.grain in WITHIN_A_DAY and direction != "from" and base.leads
    if base.family == Family.CURRENT or (base.family == Family.HOUR and not is_a_time) or length.amount.value is None:
        return None
    return moved_from(base, length, 1 if direction in ("after", "from") else -1)


@rule("when", "the? <unit> {before|after} <when>", "the <unit> {prior|ahead} to|of <when>")
@rule("when", "the <unit> {preceding|following} <when>", "the <unit> {leading} up to <when>")
def unit_beside(unit: Precision, direction: str, base: When) -> When | None:
    if SIZE[unit] < max(SIZE["day"], SIZE[base.grain]) or base.family == Family.CURRENT:
        return None
    offset = 1 if direction in ("after", "following") else -1

    def beside(period: Period, _: Scene) -> Period:
        calendar = whole(unit, period.guess, offset)
        if unit != "week" or period.grain != "day":
            return calendar
        # The calendar's week, or the seven days beside that day. One day lies in both.
        guess = period.start + offset * 7 * DAY
        return Period(min(calendar.start, period.stop), max(calendar.stop, period.start), guess, unit)

    return derived(base, beside, grain=unit)


@rule("when", "a week last <weekday>")
def a_week_last(day: When) -> When | None:
    return counted_named(day, -2)


@rule("when", "<duration> ago last <month>")
def years_before_last(length: Duration, month: When) -> When | None:
    years = length.amount.value if length.unit == "year" else None
    return counted_named(month, -round(years) - 1) if years else None


@rule("when", "a week <when>", "a week on <when>")
def a_week_on(day: When) -> When | None:
    named = day.grain == "day" and day.family in (Family.WEEKDAY, Family.OFFSET)
    return counted_from(Duration(Amount(1, 1, 1), "week"), "from", day) if named else None


@rule("when", "the other day|night|evening|morning|afternoon")
def the_other_day() -> When:
    return ago(Duration(Amount(3, 1, 10), "day"))


@rule("when", "the other <unit>")
def the_other_week(unit: Precision) -> When | None:
    return ago(Duration(Amount(2, 1, 4), unit)) if unit in ("week", "month") else None


@rule("when", "just now", "a? moment|moments ago")
def just_now() -> When:
    return ago(Duration(Amount(1, 0, 10), "minute"))


rule("when", "last|lst <when>", "this? past <when>", "<when> last", "<when> just gone")(last_named)
rule("when", "<month> of this past year")(last_named)


@rule("when", "next|nxt <when>")
def next_named(when: When) -> When | None:
    if not (named := by_name(when)):
        return None

    def place(scene: Scene) -> Period:
        if named.cycle == "week":
            return named.during(scene.now + 7 * DAY, scene)
        return named.begins_after(scene.now, scene)

    return Single(place, grain=when.grain, family=Family.OFFSET)


rule("when", "this|the? coming|upcoming <when>")(coming_named)


rule("when", "this <when>")(this_named)


@rule("when", "this|last|next|coming|upcoming <when>")
def with_its_year(when: When) -> When | None:
    """In "coming summer 2016" the year says it all."""
    return when if when.basis == "explicit" and when.family == Family.DATE else None


@rule("when", "<amount> <plural> ago|back", "<amount> <when> ago")
def named_ago(amount: Amount, when: When) -> When | None:
    return counted_named(when, -round(amount.value or 0))


@rule("when", "<amount> <plural> from now")
def named_ahead(amount: Amount, when: When) -> When | None:
    return counted_named(when, round(amount.value or 0))


@rule("when", "<amount> <plural> {before|after} <when>", "<amount> <plural> {prior} to <when>")
def named_beside(amount: Amount, when: When, direction: str, base: When) -> When | None:
    count = round(amount.value or 0) * (1 if direction == "after" else -1)
    return counted_named(when, count, base) if base.grain == "day" and base.family != Family.CURRENT else None


@rule("when", "the? <when> before last")
def named_before_last(when: When) -> When | None:
    return counted_named(when, -2)


@rule("when", "the? <when> after next", "next|nxt next|nxt <when>")
def named_after_next(when: When) -> When | None:
    """I fly next next Monday. => future 2026-05-25"""
    return counted_named(when, 2)
