"""Signs that the date read for a phrase is not the one that it means. Pins and repairs both ask this."""

import re
from datetime import date, timedelta

from memlab.extractor.english.notes.weekdays import wrong_weekdays
from memlab.extractor.english.notes.words import MONTH, WEEKDAY, any_of
from memlab.temporal import Claim
from memlab.temporal.bound import WITHIN_A_DAY

# In days from the writing, for a date with no year.
NEAREST = 183
FURTHEST = 290
_A_WEEK = timedelta(days=7)

_HAS_NO_YEAR = any_of(rf"{MONTH}|\d\d?/\d\d?")
_DAY_OR_HOUR = any_of(rf"(?:{MONTH}) \d\d? [AP]M")
_LEADS_ON = any_of("in|on|next|by|until")
_LEADS_BACK = any_of("in|on|last|since")
_A_WAIT = re.compile(r"(?:with)?in \S+ (?:day|week|month)s?", re.IGNORECASE)
_NEXT_WEEKDAY = any_of(f"next {WEEKDAY}")
_A_BARE_WEEKDAY = any_of(rf"(?<!last )(?<!next )(?<!past ){WEEKDAY}")
_OF_THIS_DAY = any_of("today|tonight|this (?:morning|afternoon|evening)")
_NAMES_A_ZONE = re.compile(r"(?:\d ?(?i:[ap]m)?|noon|midnight) (?![AP]M)[A-Z]{2,4}\b")
_LOOKS_AHEAD = re.compile(r"(?:by|before|until|due)\b", re.IGNORECASE)
_OF_THE_CLOCK = re.compile(r"\d:\d|\d ?(?:[ap]m|h)\b|\bat \d|hour|\bmin|noon\b|night|all day", re.IGNORECASE)
_OF_THE_CALENDAR = any_of(
    rf"to(?:day|night|morrow)|yesterday|ago|last|next|this|{WEEKDAY}|{MONTH}|\d+/\d+|\d+(?:st|nd|rd|th)"
)
_IS_ROUGH = any_of("between|few|couple|several|about|around|roughly|mid|early|ish")
LIES_AHEAD = any_of("next|due|deadline|will|scheduled|planned|reminder|tomorrow")
_RECURS = any_of("every|each|daily|(?:bi)?weekly|monthly|yearly|annual(?:ly)?|nightly|recurring|first on")
_GOES_ON = re.compile(
    rf"[.!?;\n]\W*\s\w|\n\W*\w|^\W*(?:[/&+]|(?:and|or|then|through|morning|afternoon|evening)\b)"
    rf"|\b(?:{WEEKDAY}|{MONTH}|next)\b",
    re.IGNORECASE,
)
_YEAR = re.compile(r"(?<![\w$€£#.,])(?:19|20)\d\d(?![\w%]|[.,]\d)")


def names_no_day(phrase: str) -> bool:
    """As in "at 9am" and "in 10 minutes"."""
    return _OF_THE_CLOCK.search(phrase) is not None and not _OF_THE_CALENDAR.search(phrase)


def says_more(claim: Claim, text: str) -> bool:
    """Whether the text may tell of something after the claim's end: in another sentence, on other days, or roughly."""
    rest = text[(claim.phrase_span or claim.span)[1] :]
    # "From 2028 to 2030" lasts into 2030, though its end is written as the first day of that year.
    end = claim.end if claim.valid_from and claim.status != "past" else None
    is_open = end and end.value and end.latest and end.latest - end.value > _A_WEEK
    is_a_window = is_open or _IS_ROUGH.search(claim.phrase or "")
    return bool(is_a_window or _GOES_ON.search(rest) or (claim.valid_from and _RECURS.search(text)))


def is_far_fetched(claim: Claim, context: str, written: date) -> bool:
    """`context` is the memory, with any headings above it."""
    bound, phrase = claim.start if claim.valid_from else claim.end, claim.phrase or ""
    if bound is None or bound.value is None:
        return False
    day, is_timed = bound.value.date(), bound.precision in WITHIN_A_DAY
    if bound.basis != "relative":
        # A stamp may run ahead of its memory's clock.
        is_just_ahead = claim.status == "future" and (day - written).days <= 1 and claim.tense == "none"
        return any(wrong_weekdays(phrase, written)) or (is_just_ahead and not LIES_AHEAD.search(context))
    if (is_timed and not _OF_THE_CALENDAR.search(phrase)) or names_no_day(phrase) or _NAMES_A_ZONE.search(phrase):
        return True
    if _A_WAIT.fullmatch(phrase) and re.search(rf"{re.escape(phrase)} (?:from|after|of) (?!now|today)", context):
        return True
    is_one_day = claim.valid_from is not None and (is_timed or bound.precision == "day")
    if _OF_THIS_DAY.search(phrase):
        return is_one_day and day != written
    if not _HAS_NO_YEAR.search(phrase):
        if _NEXT_WEEKDAY.search(phrase):
            # Who means tomorrow says so.
            return (day - written).days == 1
        # "On Monday", said on a Monday, is this one as often as another.
        return _A_BARE_WEEKDAY.search(phrase) is not None and abs((day - written).days) == 7
    if _DAY_OR_HOUR.search(phrase) or any(wrong_weekdays(phrase, written)):
        return True
    # Among dates of other years, one with none may be of those.
    if any(int(year) < min(day.year, written.year) for year in _YEAR.findall(context)):
        return True
    # "Before December 31", written in February, is more likely the next one than the last.
    if day.year < written.year and _LOOKS_AHEAD.match(phrase):
        return True
    days_ahead = (day - written).days
    if abs(days_ahead) <= NEAREST:
        return False
    is_led_there = _LEADS_ON.match(phrase) if days_ahead > 0 else _LEADS_BACK.match(phrase)
    has_a_verb = claim.tense.startswith(("past", "present", "future"))
    return not (has_a_verb and is_led_there) or days_ahead > FURTHEST or (is_one_day and -days_ahead > FURTHEST)
