"""Lists of days that share a month: the 6th and 9th of March, July 20, 21 and 22."""

from memlab.extractor.engine.grammar import Rules
from memlab.extractor.english.phrases.dates import day_of_month
from memlab.extractor.model import Phrase, Role
from memlab.extractor.times.when import Family, Recurring, Single, When, narrowed

RULES = Rules()
rule = RULES.rule

Days = tuple[int, ...]


@rule("listed", "<weekday>? the? <figure>|<ordinal>")
def one_day(_: When | None, number: int) -> Days | None:
    return (number,) if 1 <= number <= 31 else None


@rule("some_days", "<listed>|<some_days> , <listed>")
@rule("days", "<listed>|<some_days> ,? and|or <listed>")
def one_more(days: Days, last: Days) -> Days | None:
    return days + last if days[-1] < last[0] else None


@rule("phrase", "{on|for}? <days> of? <when>")
def days_then_month(lead: str | None, days: Days, month: When) -> Phrase | None:
    first, *others = [day for number in days if (day := day_of_month(number))]
    if month.grain != "month" or month.family not in (Family.MONTH, Family.DATE, Family.OFFSET):
        return None
    when = narrowed(first, month)

    def beside_the_first(day: Recurring) -> When:
        return Single(
            lambda scene: day.during(when.locate(scene).guess, scene), grain="day", family=Family.DATE, basis=when.basis
        )

    return Phrase(Role.AT, when, lead=lead, others=tuple(map(beside_the_first, others)))


@rule("phrase", "{on|for}? <month> <days>", "{on|for}? <month> <days> ,? <year>")
def month_then_days(lead: str | None, month: Recurring, days: Days, year: When | None = None) -> Phrase | None:
    return days_then_month(lead, days, narrowed(month, year) if year else month)
