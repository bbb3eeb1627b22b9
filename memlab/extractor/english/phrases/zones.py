"""Times in a zone that the words name, and time stamps."""

import re
from datetime import UTC, timezone, tzinfo
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from memlab.extractor.engine.grammar import Rules
from memlab.extractor.english.phrases.clock import with_colon
from memlab.extractor.times.clock import HOUR, Abbreviation, Clock, Zone, clock, from_zone
from memlab.extractor.times.day_parts import at_time
from memlab.extractor.times.when import Family, When, derived

RULES = Rules()
digits, rule, words = RULES.digits, RULES.rule, RULES.words

_OFFSETS = {"bst cet": 1, "cest eet sast": 2, "eest msk": 3, "ist": 5.5, "ict wib": 7, "sgt hkt awst": 8, "jst kst": 9}
_OFFSETS |= {"aest": 10, "aedt": 11, "nzst": 12, "nzdt": 13, "edt": -4, "cdt": -5, "mdt": -6, "pdt": -7}
# People write EST all year round.
_PLACES = {
    "et est eastern": "New_York",
    "ct cst central": "Chicago",
    "mt mst": "Denver",
    "pt pst pacific": "Los_Angeles",
}
_ZONES: dict[str, tzinfo] = {names: timezone(hours * HOUR) for names, hours in _OFFSETS.items()}
_ZONES |= {names: ZoneInfo(f"America/{city}") for names, city in _PLACES.items()}
words("zone", {name: Abbreviation(name.upper(), zone) for names, zone in _ZONES.items() for name in names.split()})
words("zone", {"utc gmt z": UTC})


@digits("offset", "02:00", "0200", "12")
def offset_size(token: str) -> float | None:
    """In hours. Those of real zones are whole, or end on a half or three quarters."""
    parts = re.fullmatch(r"(0?\d|1[0-4])(?::?(00|30|45))?", token)
    return int(parts[1]) + int(parts[2] or 0) / 60 if parts else None


@rule("zone", "<zone> {+|-} <offset>")
def from_utc(base: Zone, sign: str, hours: float) -> tzinfo | None:
    return timezone(hours * HOUR * (1 if sign == "+" else -1)) if base == UTC else None


@digits("compact_clock", "150007")
def compact_clock(token: str) -> When | None:
    return with_colon(f"{token[:2]}:{token[2:4]}:{token[4:]}") if len(token) == 6 else None


@rule("stamp", "<figures> t <clock>|<compact_clock>")
def stamp(day: When, time: Clock) -> When | None:
    """ISO 8601 counts the hours to 24, so T10:30 is in the morning."""
    if not time.settled:
        time = clock(time.since_midnight + 12 * HOUR * (time.since_midnight < HOUR), time.grain, settled=True)
    return at_time(day, time)


@rule("when", "<stamp>")
def stamp_alone(when: When) -> When:
    return when


@rule("when", "<stamp> {+|-} <offset>")
def stamp_with_offset(when: When, sign: str, hours: float) -> When | None:
    zone = from_utc(UTC, sign, hours)
    return _converted(when, zone) if zone else None


@rule("when", "<when> {+|-} <offset>")
def time_with_offset(when: When, sign: str, hours: float) -> When | None:
    """As in "22 Oct 1995 10:57:32 -0400". Without seconds, "13:00-14:00" is a range."""
    is_offset = (
        when.family == Family.DAY_AND_TIME and when.basis == "explicit" and (sign == "+" or when.grain == "second")
    )
    return stamp_with_offset(when, sign, hours) if is_offset else None


@digits("mail_offset", "0800")
def four_figure_offset(token: str) -> float | None:
    return offset_size(token) if len(token) == 4 and token.isdigit() else None


@rule("when", "<when> {-} <mail_offset>")
def time_with_mail_offset(when: When, sign: str, hours: float) -> When | None:
    """Sent 9 Mar 2026 at 7:15 AM -0800 => past 2026-03-09T15:15"""
    return stamp_with_offset(when, sign, hours) if when.family == Family.DAY_AND_TIME else None


@rule("when", "<when> us? <zone> time?", "<when> ( <zone> )")
def in_other_zone(when: When, zone: Zone) -> When | None:
    """We meet on 2026-05-16 at 11am US Eastern Time. => future 2026-05-16T15:00"""
    is_timed = when.family in (Family.CLOCK, Family.DAY_AND_TIME) or (when.family == Family.HOUR and when.leads)
    return _converted(when, zone) if is_timed else None


@rule("when", "<clock>|<hour> <zone> time? ,? on? <when>")
def zoned_then_day(time: Clock, zone: Zone, day: When) -> When | None:
    timed = at_time(day, time)
    return timed and _converted(timed, zone)


def _converted(when: When, zone: Zone) -> When:
    when = replace(when.on_day(), leads=None) if isinstance(when, Clock) else when
    return derived(when, lambda period, scene: from_zone(period, zone, scene), grain=when.grain, family=Family.ZONED)
