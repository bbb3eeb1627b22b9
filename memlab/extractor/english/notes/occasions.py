"""Which phrases of a note tell of one occasion. In a rule or a schedule, "today" is the day on which it is read.

A phrase is trusted only if it has one of the `FORMS`, in the kind of statement which that form needs.
"""

import re
from collections.abc import Callable, Sequence
from datetime import date
from enum import Enum
from typing import NamedTuple

from memlab.extractor.english.misreadings import names_no_day
from memlab.extractor.english.notes.uses import IN_GENERAL, NAMES_A_MONTH, OF_A_PROGRAM, Setting, Use
from memlab.extractor.english.notes.words import MONTH, WEEKDAY, any_of
from memlab.temporal import Claim
from memlab.temporal.bound import WITHIN_A_DAY

_SUNDAY = 6

_NOT_PROSE = re.compile(r"[(→/|=<>+\[]|:(?!\d)")
_IS_SET_FOR = re.compile(r"\b(?:is|are|due|starts|ends|expires|opens|closes|back) $", re.IGNORECASE)
_A_SET_DAY = re.compile(rf"\b(on|since|is|was|by|until|till|before|after|due|for|to) {WEEKDAY}\b", re.IGNORECASE)
_A_TITLE = re.compile(r"\*\*[^*]+[^*.!]\*\*:?")
_OF_ONE_DAY = any_of(r"\d+\w*|\w+ed|no(?:ne|t|thing)?|due|needs?|must|will|priority")
_LABEL = re.compile(r"\W*\w[\w '’-]{0,30}[*_]*:[*_]*\s")
_STANDS_APART = re.compile(r"[*_]*(?:[:/]|-\w|(?:,| and| or| \+) (?:to(?:day|morrow)|yesterday)\b)", re.IGNORECASE)
_LISTED = re.compile(r"(?:[-/]|\b(?:as|into) |today (?:and|or|\+) )$", re.IGNORECASE)
_A_ROUND_AGE = any_of(r"(?:\d*[2-9]0|\d+00|\w+ty) years ago")
_OF_A_WEEK = any_of("(?:this|next|last) week")
_TELLS_AN_HOUR = re.compile(r"\d:\d|\d ?[ap]\.?m|\bat \d|noon|o'clock|hour|min|\d ?h", re.IGNORECASE)
_LOOSE_HOUR = re.compile(r"^[\d:]+ ?[ap]m,", re.IGNORECASE)
_BRACKET_FOLLOWS = re.compile(r"\s*[(（][^()（）]{0,12}\d")


class Occasion(Enum):
    """What a phrase tells of. The value of a doubt is the reason that a reviewer is given."""

    ONE = "one"
    NONE = "none"
    COPIED = "it may have been copied from a conversation or another day"
    UNTOLD = "it is not in a plain statement of one occasion"
    UNUSUAL = "its wording is often misread"


def _in_any_statement(use: Use) -> bool:
    """Such a pin only adds the year."""
    is_cut_short = use.after.startswith(("/", ":")) and use.after[1:2].isalnum()
    return not is_cut_short and (use.is_a_report or not IN_GENERAL.search(use.before))


def _in_a_told_statement(use: Use) -> bool:
    """A report, a plan with its verb, or a plain jotting. Not a title, a question, or an entry in a list of days."""
    if use.claim.attached and use.is_a_report and use.setting.is_daily and not use.is_among_rules:
        return not ("?" in use.after or IN_GENERAL.search(use.after) or OF_A_PROGRAM.search(use.sentence))
    if use.is_part_of_a_name():
        return False
    if use.is_an_essay or not use.is_particular() or _STANDS_APART.match(use.after) or _LISTED.search(use.before):
        return False
    if _A_TITLE.fullmatch(use.text) or use.after.endswith("?"):
        return False
    if use.after.startswith(("'", "’")):
        return use.is_a_report and use.setting.is_daily and not use.is_rolling
    return use.is_a_report or (use.has_a_verb and not use.is_rolling) or _is_a_jotting(use)


def _in_a_plain_sentence(use: Use) -> bool:
    """The tense alone says which way such a phrase points, and that of a fragment is easily misread."""
    return _in_a_told_statement(use) and _is_a_jotting(use) and not IN_GENERAL.search(use.sentence)


def _as_a_plan(use: Use) -> bool:
    is_ahead = use.claim.tense.startswith(("future", "imperative")) or "progressive" in use.claim.tense
    return bool(is_ahead or _IS_SET_FOR.search(use.before)) and not use.is_a_report and _in_a_plain_sentence(use)


def _so_far(use: Use) -> bool:
    return "perfect" in use.claim.tense and _in_a_plain_sentence(use)


def _as_a_set_day(use: Use) -> bool:
    """In a report, the tense says nothing of which Monday something is for: "made a task for Monday"."""
    lead = _A_SET_DAY.search(use.before[-7:] + use.phrase)
    is_set = lead is not None and (not use.is_a_report or lead[1].lower() in ("on", "since", "was"))
    return is_set and _in_a_plain_sentence(use)


def _with_a_verb(use: Use) -> bool:
    return use.has_a_verb and _in_a_plain_sentence(use)


def _is_a_jotting(use: Use) -> bool:
    """A few words of prose, which may follow a label, as in "Health: dentist next Tuesday"."""
    label = _LABEL.match(use.before)
    words = re.sub(r"^\W*(?:[xX]\])?|\([^()]*\d{4}[^()]*\)", "", use.before[label.end() if label else 0 :])
    # "Today" often means "nowadays", unless a diary counts something or says what was done or is to do.
    is_of_the_day = use.setting.is_daily and (use.claim.attached or _OF_ONE_DAY.search(use.sentence))
    is_nowadays = not is_of_the_day and "today" in use.phrase.lower() and use.claim.status == "ongoing"
    return not (is_nowadays or _NOT_PROSE.search(words))


class Form(NamedTuple):
    example: str
    words: str
    needs: Callable[[Use], bool]

    def fits(self, phrase: str) -> bool:
        return re.fullmatch(f"(?:(?:{_LEAD}) )*(?:{self.words})", phrase, re.IGNORECASE) is not None


_LEAD = (
    "on|in|at|to|by|until|till?|since|from|before|after|during|for|due|starting|through|as of|around|about|over|almost"
    "|nearly|just|only|sometime|earl(?:y|ier)|later?|(?:the )?(?:end|start|beginning) of"
)
_HOUR = r"(?:at |from )?(?:\d\d?(?::\d\d)? ?[ap]m|\d\d?:\d\d|noon)|at \d\d?"
_HOURS = rf"(?:{_HOUR})(?: ?(?:[-–]|to) ?(?:{_HOUR}))?"
_PART = "morning|afternoon|evening|night"
_NTH = r"\d\d?(?:st|nd|rd|th)?"
_DATE = rf"(?:{WEEKDAY},? )?(?:(?:{MONTH})\.? (?:the )?{_NTH}|(?:the )?{_NTH} (?:of )?(?:{MONTH}))"
_DATES = rf"{_DATE}(?: ?(?:[-–]|to) ?(?:{_DATE}|{_NTH}))?|{_NTH}[-–]{_DATE}"
_DAY = rf"(?:the day (?:before|after) )?(?:yesterday|tomorrow)|today|tonight|last night|this (?:{_PART})"
_PERIOD = f"{WEEKDAY}|week(?:end)?|month|quarter|year|{MONTH}|spring|summer|autumn|fall|winter|christmas|easter"
_COUNTED = f"(?:{WEEKDAY},? )?(?:last|next|this(?: past| coming)?) (?:{_PERIOD})"
_COUNT = (
    r"(?:~?\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|several"
    r"|(?:a )?(?:few|couple(?: of)?)) (?:and a half )?"
)
_LENGTH = f"{_COUNT}(?:day|week|month|year)s?"


def _timed(day: str) -> str:
    return rf"(?:{_HOURS},? (?:on )?)?(?:{day})(?: (?:{_PART}))?(?:,? {_HOURS})?"


FORMS = (
    Form("Limit (free plan): resets March 2nd", _timed(_DATES), _in_any_statement),
    Form("The call is on 3/14", _timed(r"(?:on|by|until|since|due) \d\d?/\d\d?"), _in_a_plain_sentence),
    Form("Fixed the import (again) yesterday", _timed(_DAY), _in_a_told_statement),
    Form("Dentist next Tuesday", _timed(_COUNTED), _in_a_told_statement),
    Form("Moved to Ghent two weeks ago", f"(?:{_LENGTH}|{_COUNT}hours?) ago", _in_a_told_statement),
    Form("The review is on Friday", _timed(WEEKDAY), _as_a_set_day),
    Form(
        "She left Acme in January",
        f"(?:in|since|by|until|early|mid|late|(?:end|start|beginning) of)[ -](?:{MONTH})",
        _with_a_verb,
    ),
    Form("The trial ends in 3 days", f"in (?:about )?{_LENGTH}|{_LENGTH} from now", _as_a_plan),
    Form(
        "Has lived here for six years", f"for (?:about |over |almost |the (?:past|last) )?{_LENGTH}(?: now)?", _so_far
    ),
)


def is_spelled_out(claim: Claim, text: str, others: Sequence[Claim]) -> bool:
    """Whether the note gives the same day by its date too: "the last entry was 18 March, 6 days ago"."""
    if (day := _day_of(claim)) is None or NAMES_A_MONTH.search(claim.phrase or ""):
        return False
    named = (other for other in others if NAMES_A_MONTH.search(other.phrase or "") and other.phrase_span)
    return day.isoformat() in text or any(_day_of(other) == day for other in named)


def _day_of(claim: Claim) -> date | None:
    start = claim.start
    is_a_day = start is not None and (start.precision == "day" or start.precision in WITHIN_A_DAY)
    return start.value.date() if start and start.value and is_a_day else None


def is_misleading(claim: Claim, pin: str, written: date) -> bool:
    """Whether it has an hour from elsewhere in the line, or a week that its writer may count from Sunday."""
    phrase = claim.phrase or ""
    has_a_stray_hour = ":" in pin and not _TELLS_AN_HOUR.search(_LOOSE_HOUR.sub("", phrase))
    return has_a_stray_hour or (written.weekday() == _SUNDAY and _OF_A_WEEK.search(phrase) is not None)


def occasion_of(text: str, claim: Claim, position: int, setting: Setting, language: str = "en") -> Occasion:
    """That of the phrase of `claim`, whose pin would go in at `position`."""
    use = Use(text, claim, position, setting)
    if use.dates_nothing() or use.is_in_a_rule() or (language != "en" and _BRACKET_FOLLOWS.match(text, position)):
        return Occasion.NONE
    if language == "en" and names_no_day(use.phrase):
        return Occasion.NONE
    if use.is_copied():
        return Occasion.COPIED
    if language != "en":
        # The forms are English, so only the note's layout can speak.
        return Occasion.UNTOLD if use.phrase.isupper() or (use.is_an_essay and not use.is_a_report) else Occasion.ONE
    is_from_an_event = any(bound and bound.basis == "anchor" for bound in (claim.start, claim.end))
    form = next((form for form in FORMS if form.fits(" ".join(use.phrase.split()))), None)
    is_astray = text[use.stop : position].strip("*_'’s")
    if is_from_an_event or form is None or is_astray or _A_ROUND_AGE.search(use.phrase):
        return Occasion.UNUSUAL
    return Occasion.ONE if form.needs(use) else Occasion.UNTOLD
