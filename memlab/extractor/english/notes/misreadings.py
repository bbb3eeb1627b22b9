"""Signs that the date read for a phrase is not the one that it means. A note's tenses are easily misread."""

import re
from datetime import date

from memlab.extractor.english.notes.weekdays import wrong_weekdays
from memlab.extractor.english.notes.words import MONTH, any_of
from memlab.temporal import Claim
from memlab.temporal.bound import WITHIN_A_DAY

FURTHEST_DAY_WITH_NO_YEAR = 270
FURTHEST_WITH_NO_TENSE = 183

_NAMES_A_MONTH = any_of(MONTH)
_OF_THIS_DAY = any_of("today|tonight|this (?:morning|afternoon|evening)")
_NAMES_A_ZONE = re.compile(r"(?:\d ?(?i:[ap]m)?|noon|midnight) (?![AP]M)[A-Z]{2,4}\b")
_LOOKS_AHEAD = re.compile(r"(?:by|before|until|due)\b", re.IGNORECASE)
_TELLS_AN_HOUR = re.compile(r"\d:\d|\d ?[ap]\.?m|\bat \d|noon|midnight|o'clock|hour|min|\d ?h", re.IGNORECASE)
_YEAR = re.compile(r"(?<![\w$€£#.,])(?:19|20)\d\d(?![\w%]|[.,]\d)")


def is_far_fetched(claim: Claim, pin: str, context: str, written: date) -> bool:
    """`context` is the note, with what stands above it."""
    bound, phrase = claim.start if claim.valid_from else claim.end, claim.phrase or ""
    if bound is None or bound.value is None:
        return False
    day, is_timed = bound.value.date(), bound.precision in WITHIN_A_DAY
    # An hour that the phrase does not hold was taken from elsewhere in the line.
    if _NAMES_A_ZONE.search(phrase) or (":" in pin and not _TELLS_AN_HOUR.search(phrase)):
        return True
    is_one_day = claim.valid_from is not None and (is_timed or bound.precision == "day")
    if _OF_THIS_DAY.search(phrase):
        return is_one_day and day != written
    if not _NAMES_A_MONTH.search(phrase):
        return False
    # Among dates of other years, one with none may be of those.
    years = {int(year) for year in _YEAR.findall(context)} - {day.year, written.year}
    days_off, has_a_verb = abs((day - written).days), claim.tense.startswith(("past", "present", "future"))
    is_far = (is_one_day and days_off > FURTHEST_DAY_WITH_NO_YEAR) or (
        not has_a_verb and days_off > FURTHEST_WITH_NO_TENSE
    )
    # "Before December 31", written in February, is more likely the next one than the last.
    is_far |= day.year < written.year and _LOOKS_AHEAD.match(phrase) is not None
    return is_far or any(year < written.year for year in years) or any(wrong_weekdays(phrase, written))
