from datetime import date
from zoneinfo import ZoneInfo

from cases import Case, at

FRIDAY = 4
day = date.fromisoformat

EXERCISE = [
    Case(
        "last month is a whole calendar month",
        lambda you: you.last_month(day("2026-05-15")),
        (day("2026-04-01"), day("2026-05-01")),
        "Return a tuple of two dates. The window is half-open, so it ends on the first of this month.",
    ),
    Case(
        "last month, said in January",
        lambda you: you.last_month(day("2026-01-19")),
        (day("2025-12-01"), day("2026-01-01")),
        "There is no month 0. The day before the first of this month is always in the month that you want.",
    ),
    Case(
        "last month, said on 31 March",
        lambda you: you.last_month(day("2026-03-31")),
        (day("2026-02-01"), day("2026-03-01")),
        "Thirty days before 31 March is still March, and 31 February does not exist.",
    ),
    Case(
        "tense picks the Friday, on a Wednesday",
        lambda you: [you.on_weekday(day("2026-04-08"), FRIDAY, past) for past in (True, False)],
        [day("2026-04-03"), day("2026-04-10")],
        "Take the difference of the weekdays modulo 7, in the direction that the tense gives.",
    ),
    Case(
        "on Friday, said on a Friday",
        lambda you: [you.on_weekday(day("2026-05-15"), FRIDAY, past) for past in (True, False)],
        [day("2026-05-08"), day("2026-05-22")],
        'In conversation she would have said "today". A distance of 0 days means 7.',
    ),
    Case(
        "since a month earlier this year, or this one",
        lambda you: [you.since_month(day("2026-04-09"), month) for month in (3, 4)],
        [day("2026-03-01"), day("2026-04-01")],
        "Return a date, in the latest month of that name that has begun. This month has.",
    ),
    Case(
        "since never points into the future",
        lambda you: you.since_month(day("2026-02-02"), 11),
        day("2025-11-01"),
        "This year's November has not come yet.",
    ),
]

STRETCH = [
    Case(
        "an evening in Los Angeles is tomorrow in UTC",
        lambda you: you.yesterday(at("2026-01-20T04:00:07.250"), ZoneInfo("America/Los_Angeles")),
        (at("2026-01-18T08:00"), at("2026-01-19T08:00")),
        "Convert with said_at.astimezone(zone) before you take the date. Midnight has no seconds or microseconds.",
    ),
    Case(
        "the day that the clocks go forward has 23 hours",
        lambda you: you.yesterday(at("2026-03-30T10:00"), ZoneInfo("Europe/Amsterdam")),
        (at("2026-03-28T23:00"), at("2026-03-29T22:00")),
        "Build each midnight from its own date and the zone, and only then convert it to UTC.",
    ),
    Case(
        "both ends are in UTC",
        lambda you: [str(end.tzinfo) for end in you.yesterday(at("2026-03-30T10:00"), ZoneInfo("Europe/Amsterdam"))],
        ["UTC", "UTC"],
        "Use astimezone(UTC). Python subtracts times in one zone by the wall clock, and would make this day 24 hours.",
    ),
]
