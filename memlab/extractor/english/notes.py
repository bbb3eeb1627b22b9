"""What it takes to write a date into someone's notes: a phrase that tells of one occasion, beyond doubt.

Notes are terse, and mix reports with rules, schedules and labels, where "today" is whatever day they are read on.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from memlab.temporal import Claim
from memlab.temporal.calendar import MONTH_NAMES

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
_MONTH = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in MONTH_NAMES) + "|sept"


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\W_])(?:{pattern})(?![^\W_])", re.IGNORECASE)


_OF_THE_MOMENT = _words("today|tonight|tomorrow|yesterday|ago|last|next|this|coming|past|earlier")
_A_LENGTH = _words(
    r"(?:\d+|an?|one|two|three|four|five|six|seven|ten|few|of)(?: \w+)? ?(?:h|hour|day|week|month|year)s?"
)
_A_SET_DAY = re.compile(rf"\b(?:on|by|until|till|since|before|due|is|was|for|to) {_WEEKDAY}\b(?!['’]| \w+ly\b)", re.I)
_NAMES_A_ZONE = re.compile(r"\d ?(?i:[ap]m)? (?![AP]M)[A-Z]{2,4}\b")
_NAMES_A_MONTH = _words(_MONTH)
_NAMES_A_WEEKDAY = _words(_WEEKDAY)
_OF_THIS_DAY = _words("today|tonight|this (?:morning|afternoon|evening)")
_TEMPLATES = _words("templates?|examples?|samples?|skills?|prompts?|commands|boilerplate")
_FILES_OF_RULES = re.compile(
    r"(?:^|/)(?:agents?|claude|gemini|soul|heartbeat|tools|boot(?:strap)?|identity|readme|contributing)(?:\.local)?\.\w+$"
    r"|rules|instructions|guide|runbook|playbook|checklist|(?:^|/)feedback[-_]",
    re.IGNORECASE,
)
_OVER_RULES = _words(
    "rules?|routines?|checklists?|instructions?|guidelines?|polic(?:y|ies)|procedures?|protocols?|workflows?|how to"
    "|usage|conventions?|weekly|nightly|monthly|recurring|cadence|rhythm|schedules?|cron|format|features?"
    "|daily(?! (?:notes?|logs?|memory|summary|journal))|on (?:start(?:up)?|boot|wake)|session start|when(?:ever)?"
)
_OVER_EXAMPLES = _words("templates?|examples?|samples?|drafts?|mock(?:up)?s?|tweets?|every|each|always|never")
_REPEATS = _words("every|each|weekly|nightly|monthly|cron|recurring|schedule")
_IN_A_RULE = _words(
    "always|never|every|each|whenever|daily|weekly|nightly|monthly|cron|usually|e\\.g|for example|sequence|if"
)
_OF_A_PROGRAM = _words(
    "shows?|showing|displays?|returns?|filters?|compares?|toggles?|loads?|reads?|lists|checks|pulls|fetches|counts"
    "|tracks|includes|views?|widgets?|buttons?|tabs?|columns?|labels?|vs|versus"
)
_PLACEHOLDER = re.compile(r"\{\{|\{[a-z_ ]+\}|\bYYYY\b|\[(?:date|name|insert)[^\]]*\]|_{4}", re.IGNORECASE)
_QUOTATION = re.compile(r"""["“][^"“”]*(?:["”]|$)|(?<!\w)['‘](?=\w)(?:[^'’]|['’](?=\w))*['’]""")
_OPENS_A_QUOTATION = re.compile(r"""^[\d. *]*["“]""", re.MULTILINE)
_EXPLAINS = re.compile(r"(?:day|tomorrow|night|morning|evening)[\s*_]*\($", re.IGNORECASE)
_DATE_FOLLOWS = re.compile(
    rf"(?:['’]s)?[\s*_]*[(\[,:=–—-]\s*(?:{_WEEKDAY}\W+)?(?:(?:{_MONTH})\b|\d+[-/ ]\w)| [-+]\d{{4}}", re.I
)
_SENTENCE_END = re.compile(r"[.!?;]\s|\n")
_DATE = (
    rf"(?:(?P<y>\d{{4}})-(?P<m>\d\d)-(?P<d>\d\d)|(?:(?P<month1>{_MONTH})\.? (?P<day1>\d\d?)(?:st|nd|rd|th)?"
    rf"|(?P<day2>\d\d?)(?:st|nd|rd|th)? (?P<month2>{_MONTH}))(?:,? (?P<year>\d{{4}}))?)(?![\w:])"
)
_DATES_WITH_A_WEEKDAY = (
    re.compile(rf"(?<![-–/\w])(?P<weekday>{_WEEKDAY})\.?,? \(?{_DATE}(?!\s?[-–]\s?\d\d?\b(?!:))", re.IGNORECASE),
    re.compile(rf"(?<![-–/\w]){_DATE} \((?P<weekday>{_WEEKDAY})\)", re.IGNORECASE),
)


class Setting(NamedTuple):
    """Where a memory stands: its file's path, and the headings, lead-in and items above it."""

    path: str
    above: str

    def is_a_template(self, text: str) -> bool:
        return bool(_TEMPLATES.search(self.path) or _OVER_EXAMPLES.search(self.above) or _PLACEHOLDER.search(text))

    def quotes_someone(self) -> bool:
        return _OPENS_A_QUOTATION.search(self.above) is not None

    def holds_rules(self) -> bool:
        return bool(_FILES_OF_RULES.search(self.path) or _OVER_RULES.search(self.above))


class WrongWeekday(NamedTuple):
    span: tuple[int, int]
    day: date

    def __str__(self) -> str:
        return f"{self.day.day} {MONTH_NAMES[self.day.month - 1]} {self.day.year} is a {WEEKDAYS[self.day.weekday()]}"


def tells_of_one_occasion(text: str, claim: Claim, setting: Setting) -> bool:
    """Whether the phrase of `claim` counts from the day of writing, and not from that of reading or someone else's."""
    start, stop = claim.phrase_span or claim.span
    phrase, sentence = text[start:stop], _sentence_at(text, start)
    is_a_report, has_a_verb = claim.tense.startswith("past"), claim.tense.startswith(("past", "present", "future"))
    is_quoted = any(quote.start() < start < quote.end() for quote in _QUOTATION.finditer(text))
    if is_quoted or setting.quotes_someone() or setting.is_a_template(text):
        return False
    if _NAMES_A_MONTH.search(phrase):
        return not _EXPLAINS.search(text, max(0, start - 20), start) and (is_a_report or not _REPEATS.search(sentence))
    if _OF_A_PROGRAM.search(sentence) or (not is_a_report and (setting.holds_rules() or _IN_A_RULE.search(sentence))):
        return False
    if _A_LENGTH.search(phrase) and not phrase.endswith("ago"):
        # "2M users in 6 weeks" and "green for 7 days" count from no day in particular.
        return "perfect" in claim.tense or (has_a_verb and claim.status == "future" and not is_a_report)
    if _OF_THE_MOMENT.search(phrase):
        return True
    # A bare weekday is as often a schedule's, and a bare hour names no day.
    is_set = _A_SET_DAY.search(text, max(0, start - 7), stop + 12) is not None
    return is_set and not _REPEATS.search(sentence) and not setting.holds_rules()


def is_explained(text: str, position: int) -> bool:
    """Whether the writer has put a date after the phrase that ends at `position`, as in "tomorrow (Feb 11)"."""
    return text.endswith(")", 0, position) or _DATE_FOLLOWS.match(text, position) is not None


def is_far_fetched(phrase: str, day: date, written: date) -> bool:
    """Whether a zone, or a tense that is easily misread in a note, may have moved a phrase from its plain meaning."""
    if _NAMES_A_ZONE.search(phrase):
        return True
    if _OF_THIS_DAY.search(phrase):
        return day != written
    return _NAMES_A_MONTH.search(phrase) is not None and abs((day - written).days) > 270


def wrong_weekdays(text: str, written: date | None) -> Iterator[WrongWeekday]:
    """A date with no year is wrong only if its weekday fits no year that it could well be in."""
    for pattern in _DATES_WITH_A_WEEKDAY if _NAMES_A_WEEKDAY.search(text) else ():
        for found in pattern.finditer(text):
            days = sorted(_days(found, written), key=lambda day: abs(day - (written or day)))
            if days and not any(WEEKDAYS[day.weekday()][:3] == found["weekday"][:3].title() for day in days):
                yield WrongWeekday(found.span(), days[0])


def _days(found: re.Match[str], written: date | None) -> Iterator[date]:
    name = (found["month1"] or found["month2"] or "")[:3].title()
    month = int(found["m"] or [each[:3] for each in MONTH_NAMES].index(name) + 1)
    stated = found["y"] or found["year"]
    for year in [int(stated)] if stated else range(written.year - 1, written.year + 2) if written else ():
        with suppress(ValueError):
            day = date(year, month, int(found["d"] or found["day1"] or found["day2"]))
            if stated or not written or abs((day - written).days) <= 270:
                yield day


def _sentence_at(text: str, position: int) -> str:
    start = max((found.end() for found in _SENTENCE_END.finditer(text, max(0, position - 500), position)), default=0)
    stop = _SENTENCE_END.search(text, position)
    return text[max(start, position - 500) : min(stop.start() if stop else len(text), position + 500)]
