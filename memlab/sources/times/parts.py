"""What the parts of a timestamp mean: a year of two digits, a half of the day, a zone's abbreviation."""

import re
from collections import defaultdict
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from unicodedata import normalize

from memlab.errors import InputError
from memlab.temporal.calendar import MONTH_NAMES, in_zone, zone_named
from memlab.temporal.locales import locale_data
from memlab.temporal.places import country_of

BUDDHIST_YEARS = range(2501, 2599)
BUDDHIST_LEAD = 543
YEARS_PLANNED_AHEAD = 20
LONGEST_SPELLING = 80

_LANGUAGES_OF_MONTHS = "cs da de el es et fi fr hu is it ja ko nb nl pl pt ro ru sk sv tr uk zh".split()  # noqa: SIM905

_MORNING = "上午|凌晨|清晨|早上|午前|오전|ص|ÖÖ|da manhã|da madrugada|in the morning|vorm\\.|dop\\.|a\\.?\\s?m\\.?"
_AFTERNOON = (
    "下午|中午|傍晚|午後|오후|م|ÖS|da tarde|in the afternoon|in the evening|noon|nachm\\.|odp\\.|p\\.?\\s?m\\.?"
)
_NIGHT = "晚上|半夜|da noite|at night|midnight"
HALF_OF_DAY = f"(?i:{_MORNING}|{_AFTERNOON}|{_NIGHT})"

# Hours from UTC, by the countries that mean them. "*" marks a meaning that holds wherever no other does.
_SHARED_ABBREVIATIONS: dict[str, dict[str, float]] = {
    "ist": {"IN LK": 5.5, "IE": 1, "IL": 2},
    "cst": {"US CA MX": -6, "CN TW HK MO": 8, "CU": -5, "AU": 9.5},
    "bst": {"GB IE": 1, "BD": 6},
    "ast": {"US CA PR": -4, "SA IQ KW QA BH YE": 3},
    "gst": {"AE OM": 4, "GS": -2},
    "amt": {"BR": -4, "AM": 4},
    "sst": {"AS": -11, "SG": 8},
    "wst": {"AU": 8, "WS": 13},
    "bdt": {"BD": 6, "BN": 8},
    "pst": {"*": -8, "PH": 8, "PK": 5},
    "est": {"*": -5, "AU": 10},
    "mst": {"*": -7, "MY": 8},
    "cdt": {"*": -5, "CU": -4},
    "nst": {"*": -3.5, "NP": 5.75},
}
_REGIONS = {"et": "America/New_York", "ct": "America/Chicago", "mt": "America/Denver", "pt": "America/Los_Angeles"}
ABBREVIATION = re.compile(rf" ?(?<![a-z(/])({'|'.join([*_SHARED_ABBREVIATIONS, *_REGIONS])})(?![\w)])")


class UnreadableTime(InputError):
    """A cell that is no time. The caller adds the file, the row and the field."""


class AmbiguousDate(UnreadableTime):
    """A time with several readings, such as one in the zone IST."""


class AmbiguousOrder(AmbiguousDate):
    """A date such as 03/04/2026, in a file that shows no one order of day and month."""

    @classmethod
    def of(cls, date: str, advice: str = "pass --date-order DMY or MDY") -> "AmbiguousOrder":
        return cls(f"{date} may be day first or month first: {advice}")


def tidied(cell: str) -> str:
    return " ".join(normalize("NFKC", cell).lower().split()).lstrip("'")


@lru_cache(maxsize=256)
def hour_of_day(hour: int, half: str) -> int:
    """On the 24-hour clock. An hour past 12 is on that already, whatever half of the day follows it."""
    if hour > 12:
        return hour
    is_late = re.fullmatch(_AFTERNOON, half, re.IGNORECASE) or (5 < hour < 12 and re.fullmatch(_NIGHT, half))
    return hour % 12 + (12 if is_late else 0)


@cache
def _months_by_name() -> dict[str, set[int]]:
    months = defaultdict(set)
    for language in _LANGUAGES_OF_MONTHS:
        names = locale_data(language)
        for number, month in enumerate(MONTH_NAMES, 1):
            for name in names[month.lower()]:
                months[name.lower().rstrip(".")].add(number)
    return months


def month_named(name: str) -> int | None:
    """As Jira writes "ago" or "8月". None where languages disagree on it."""
    months = _months_by_name().get(name, set())
    return min(months) if len(months) == 1 else None


def latest_day() -> date:
    """No message or row was written later, in any zone. This rules readings out, and never stands in for a time."""
    return datetime.now(UTC).date() + timedelta(days=2)


def calendar_day(year: str, month: int, day: int, zone: tzinfo | None, past: bool) -> date:
    """A `past` day is one on which something was written, so that 14/10/68 can only be the Thai year 2568."""
    number = int(year)
    if len(year) == 4:
        return date(number - BUDDHIST_LEAD if number in BUDDHIST_YEARS else number, month, day)
    if len(year) != 2:
        raise ValueError
    latest, thai = latest_day(), 2500 + number - BUDDHIST_LEAD
    if 2000 + number <= latest.year + (0 if past else YEARS_PLANNED_AHEAD):
        return date(2000 + number, month, day)
    if past:
        if (2000, 1, 1) <= (thai, month, day) <= (latest.year, latest.month, latest.day):
            return date(thai, month, day)
        if number < 70:
            raise ValueError
    elif zone is None and -10 <= thai - latest.year <= 2:
        raise AmbiguousDate(f"the year {year} may be 19{year}, or {thai} in the Thai calendar: pass --tz")
    elif zone is not None and (country_of(zone) == "TH" or zone.utcoffset(None) == timedelta(hours=7)):
        return date(thai, month, day)
    return date(1900 + number, month, day)


def with_abbreviation(wall: datetime, name: str, zone: tzinfo | None) -> datetime:
    """The instant of `wall` followed by IST or the like. The user's zone says which of its meanings holds."""
    if name in _REGIONS:
        return in_zone(wall, zone_named(_REGIONS[name]))
    meanings = _SHARED_ABBREVIATIONS[name]
    hours = meanings.get("*")
    if zone is not None:
        country, local = country_of(zone), wall.replace(tzinfo=zone)
        if (local.tzname() or "").lower() == name:
            return local
        for countries, meant in meanings.items():
            if country in countries.split() if country else local.utcoffset() == timedelta(hours=meant):
                hours = meant
    if hours is None:
        advice = "pass --tz with the one that is meant, or write an offset such as +05:30"
        raise AmbiguousDate(f"{name.upper()} names several time zones: {advice}")
    return wall.replace(tzinfo=timezone(timedelta(hours=hours)))
