"""Which phrases of a note tell of one occasion. In a rule or a schedule, "today" is the day on which it is read.

A phrase is trusted only if it has one of the `FORMS`, in the kind of statement which that form needs.
"""

import re
from collections.abc import Callable
from datetime import date
from enum import Enum
from typing import NamedTuple

from memlab.extractor.english.misreadings import names_no_day
from memlab.extractor.english.notes.words import MONTH, WEEKDAY, any_of
from memlab.temporal import Claim

_SENTENCE_REACH = 500
_LONGEST_JOTTING = 400
_SUNDAY = 6

_SENTENCE_END = re.compile(r"[.!?;][*_]*\s|\n\W*[A-Z]")
_NAMES_A_MONTH = any_of(MONTH)
_OF_THIS_DAY = any_of("today|tonight|this")
_TEMPLATES = any_of("templates?|examples?|skills?|prompts?|commands|boilerplate")
_OVER_EXAMPLES = any_of("templates?|examples?|samples?|drafts?|mock(?:up)?s?|tweets?|pitch|script|copy")
_PLACEHOLDER = re.compile(r"\{\{|\{[a-z_ ]+\}|\bYYYY\b|\[(?:date|name|insert)[^\]]*\]|_{4}", re.IGNORECASE)
_QUOTATION = re.compile(r"""["“][^"“”]*(?:["”]|$)|(?<!\w)['‘](?=\w)(?:[^'’]|['’](?=\w)){0,300}['’]""")
_OPENS_A_QUOTATION = re.compile(r"""^[\W\d]*["“]""", re.MULTILINE)
_A_SPEAKER = re.compile(r"\bAssistant: |[:-] User: |^[QA]: |^Candidate: ")
_OVER_COPIES = any_of("(?:light|rem|deep) sleep|dream(?:s|ing)?|lasting truths|promoted from|carried (?:over|forward)")
_OF_ANOTHER_DAY = any_of("tomorrow|yesterday|next \\w+|(?:day|week|month) \\d+")
_FILES_OF_RULES = re.compile(
    r"(?:^|/)(?:agents?|claude|gemini|soul|heartbeat|tools|boot(?:strap)?|identity|readme|contributing)(?:\.local)?\.\w+$"
    r"|rules|instructions|guide|runbook|playbook|checklist|(?:^|/)feedback[-_]",
    re.IGNORECASE,
)
_OVER_RULES = any_of(
    "rules?|routines?|checklists?|instructions?|guidelines?|polic(?:y|ies)|procedures?|protocols?|workflows?|how to"
    "|usage|conventions?|weekly|nightly|monthly|recurring|cadence|rhythm|cron|best practices|when(?:ever)?|every|each"
    "|daily(?! (?:notes?|logs?|memory|summary|journal|report|standup))|on (?:start(?:up)?|boot|wake)|session start"
)
_ALWAYS = any_of("always|never|usually|whenever|typically")
_IN_GENERAL = any_of(
    "every|each|daily|weekly|nightly|monthly|yearly|annual(?:ly)?|cron|recurring|preferred|regular"
    "|e\\.g|for example|if|when|vs|versus"
)
_OF_A_PROGRAM = any_of(
    "shows|showing|displays?|filters?|compares?|loads|reads|lists|checks|pulls|fetches|counts|tracks|includes"
    "|views?|widgets?|tabs?|cards|columns?|sections|features|format|what it \\w+|how it works"
)
_NOT_PROSE = re.compile(r"[(→/|=<>+\[]|:(?!\d)")
_IS_SET_FOR = re.compile(r"\b(?:is|are|due|starts|ends|expires|opens|closes|back) $", re.IGNORECASE)
_A_SET_DAY = re.compile(rf"\b(on|since|is|was|by|until|till|before|after|due|for|to) {WEEKDAY}\b", re.IGNORECASE)
_A_TITLE = re.compile(r"\*\*[^*]+[^*.!]\*\*:?")
_LABEL = re.compile(r"\W*\w[\w '’-]{0,30}[*_]*:[*_]*\s")
_STANDS_APART = re.compile(r"[*_]*(?:[:/]|-\w|(?:,| and| or| \+) (?:to(?:day|morrow)|yesterday)\b)", re.IGNORECASE)
_LISTED = re.compile(r"(?:[-/]|\b(?:as|into) |today (?:and|or|\+) )$", re.IGNORECASE)
_AFTER_ITS_DAY = re.compile(
    rf"(?:day|tomorrow|night|morning|evening|\b(?:{MONTH}) \d\d?)(?:['’]s)?[\s*_]*\($", re.IGNORECASE
)
_A_ROUND_AGE = any_of(r"(?:\d*[2-9]0|\d+00|\w+ty) years ago")
_DATE_FOLLOWS = re.compile(
    rf"(?:['’]s)?[\s*_]*[(\[,:=–—-]\s*(?:{WEEKDAY}\W+)?(?:(?:{MONTH})\b|\d+[-/ ]\w)"
    r"|,? [-+]?\d{4}\b| \d\d?(?:-\d| [AP]M)",
    re.IGNORECASE,
)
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


class Setting(NamedTuple):
    """Where a memory stands: its file's path, and the headings, lead-in and items above it."""

    path: str
    above: str
    is_daily: bool

    def is_a_template(self, text: str) -> bool:
        return bool(_TEMPLATES.search(self.path) or _OVER_EXAMPLES.search(self.above) or _PLACEHOLDER.search(text))


class Use:
    """A relative phrase in a note, whose pin would go in at `position`."""

    def __init__(self, text: str, claim: Claim, position: int, setting: Setting) -> None:
        self.text, self.claim, self.position, self.setting = text, claim, position, setting
        self.start, self.stop = claim.phrase_span or claim.span
        self.phrase = text[self.start : self.stop]
        first, last = max(0, self.start - _SENTENCE_REACH), self.stop + _SENTENCE_REACH
        first = max((found.end() - 1 for found in _SENTENCE_END.finditer(text, first, self.start + 1)), default=first)
        end = _SENTENCE_END.search(text, self.stop, last)
        self.before, self.after = text[first : self.start], text[self.stop : end.start() + 1 if end else last]
        self.sentence = self.before + self.phrase + self.after
        self.is_a_report = claim.tense.startswith("past")
        self.has_a_verb = claim.tense.startswith(("past", "present", "future", "imperative"))
        self.is_rolling = _OF_THIS_DAY.search(self.phrase) is not None
        self.is_among_rules = bool(_FILES_OF_RULES.search(setting.path) or _OVER_RULES.search(setting.above))
        # Long prose outside a daily note is seldom about this week: "a buyer who reads it on Monday".
        self.is_an_essay = not setting.is_daily and len(text) > _LONGEST_JOTTING

    def dates_nothing(self) -> bool:
        """As in a quotation or a template, or where the writer gives the date: "tomorrow (Feb 11)"."""
        text, start = self.text, self.start
        quotes = _QUOTATION.finditer(text, max(0, text.rfind("\n\n", 0, start)), start + _SENTENCE_REACH)
        return bool(
            text.endswith(")", 0, self.position)
            or _AFTER_ITS_DAY.search(self.before[-20:])
            or _DATE_FOLLOWS.match(text, self.position)
            or self.setting.is_a_template(text)
            or _OPENS_A_QUOTATION.search(self.setting.above)
            or any(each.start() < start < each.end() for each in quotes)
        )

    def is_in_a_rule(self) -> bool:
        """As in "Always check today's calendar"."""
        is_open = not self.is_a_report and not _NAMES_A_MONTH.search(self.phrase)
        return is_open and bool(_ALWAYS.search(self.before) or (self.is_among_rules and not self.setting.is_daily))

    def is_copied(self) -> bool:
        path, above = self.setting.path, self.setting.above
        is_of_another_day = self.is_rolling and _OF_ANOTHER_DAY.search(above.rpartition("\n")[2])
        return bool(_A_SPEAKER.search(self.text) or _OVER_COPIES.search(f"{path} {above}") or is_of_another_day)

    def is_particular(self) -> bool:
        """Nothing says that it comes round again, or that a program works it out."""
        if self.is_a_report and not self.is_rolling:
            return not (self.is_among_rules and "yesterday" in self.phrase.lower())
        is_of_a_program = _OF_A_PROGRAM.search(f"{self.setting.above} {self.sentence}")
        return not (self.is_among_rules or is_of_a_program or _IN_GENERAL.search(self.sentence))


def _in_any_statement(use: Use) -> bool:
    """Such a pin only adds the year."""
    is_cut_short = use.after.startswith(("/", ":")) and use.after[1:2].isalnum()
    return not is_cut_short and (use.is_a_report or not _IN_GENERAL.search(use.before))


def _in_a_told_statement(use: Use) -> bool:
    """A report, a plan with its verb, or a plain jotting. Not a title, a question, or an entry in a list of days."""
    if use.is_an_essay or not use.is_particular() or _STANDS_APART.match(use.after) or _LISTED.search(use.before):
        return False
    if _A_TITLE.fullmatch(use.text) or use.after.endswith("?"):
        return False
    if use.after.startswith(("'", "’")):
        return use.is_a_report and use.setting.is_daily and not use.is_rolling
    return use.is_a_report or (use.has_a_verb and not use.is_rolling) or _is_a_jotting(use)


def _in_a_plain_sentence(use: Use) -> bool:
    """The tense alone says which way such a phrase points, and that of a fragment is easily misread."""
    return _in_a_told_statement(use) and _is_a_jotting(use) and not _IN_GENERAL.search(use.sentence)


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
    # Outside a diary, "today" often means "nowadays".
    is_nowadays = not use.setting.is_daily and "today" in use.phrase.lower() and use.claim.status == "ongoing"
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
        return Occasion.UNTOLD if use.is_an_essay and not use.is_a_report else Occasion.ONE
    is_from_an_event = any(bound and bound.basis == "anchor" for bound in (claim.start, claim.end))
    form = next((form for form in FORMS if form.fits(" ".join(use.phrase.split()))), None)
    is_astray = text[use.stop : position].strip("*_'’s")
    if is_from_an_event or form is None or is_astray or _A_ROUND_AGE.search(use.phrase):
        return Occasion.UNUSUAL
    return Occasion.ONE if form.needs(use) else Occasion.UNTOLD
