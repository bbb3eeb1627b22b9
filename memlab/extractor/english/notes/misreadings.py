"""Signs that the date read for a phrase is not the one that it means. A note's tenses are easily misread."""

import re
from datetime import date

from memlab.extractor.english.notes.weekdays import wrong_weekdays
from memlab.extractor.english.notes.words import MONTH, any_of
from memlab.temporal import Claim
from memlab.temporal.bound import WITHIN_A_DAY

# In days from the writing, for a date with no year.
NEAREST = 183
FURTHEST = 290
_SUNDAY = 6

_HAS_NO_YEAR = any_of(rf"{MONTH}|\d\d?/\d\d?")
_DAY_OR_HOUR = any_of(rf"(?:{MONTH}) \d\d? [AP]M")
_LEADS_ON = any_of("in|on|next|by|until")
_LEADS_BACK = any_of("in|on|last|since")
_OF_A_WEEK = any_of("(?:this|next|last) week")
_OF_THIS_DAY = any_of("today|tonight|this (?:morning|afternoon|evening)")
_NAMES_A_ZONE = re.compile(r"(?:\d ?(?i:[ap]m)?|noon|midnight) (?![AP]M)[A-Z]{2,4}\b")
_LOOKS_AHEAD = re.compile(r"(?:by|before|until|due)\b", re.IGNORECASE)
_TELLS_AN_HOUR = re.compile(r"\d:\d|\d ?[ap]\.?m|\bat \d|noon|o'clock|hour|min|\d ?h", re.IGNORECASE)
_LOOSE_HOUR = re.compile(r"^[\d:]+ ?[ap]m,", re.IGNORECASE)
_YEAR = re.compile(r"(?<![\w$€£#.,])(?:19|20)\d\d(?![\w%]|[.,]\d)")


def is_far_fetched(claim: Claim, pin: str, context: str, written: date) -> bool:
    """`context` is the note, with what stands above it."""
    bound, phrase = claim.start if claim.valid_from else claim.end, claim.phrase or ""
    if bound is None or bound.value is None:
        return False
    day, is_timed = bound.value.date(), bound.precision in WITHIN_A_DAY
    # An hour that the phrase does not hold was taken from elsewhere in the line.
    if _NAMES_A_ZONE.search(phrase) or (":" in pin and not _TELLS_AN_HOUR.search(_LOOSE_HOUR.sub("", phrase))):
        return True
    is_one_day = claim.valid_from is not None and (is_timed or bound.precision == "day")
    if _OF_THIS_DAY.search(phrase):
        return is_one_day and day != written
    if _OF_A_WEEK.search(phrase):
        # For many, Sunday opens the week.
        return written.weekday() == _SUNDAY
    if not _HAS_NO_YEAR.search(phrase):
        return False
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
