"""Which phrases of a note tell of one occasion. In a rule or a schedule, "today" is the day on which it is read."""

import re
from datetime import date
from typing import NamedTuple

from memlab.extractor.english.notes.words import MONTH, WEEKDAY, any_of
from memlab.temporal import Claim

_OF_THE_MOMENT = any_of("today|tonight|tomorrow|yesterday|ago|last|next|this|coming|past|earlier")
_A_LENGTH = any_of(
    r"(?:\d+|an?|one|two|three|four|five|six|seven|ten|few|of)(?: \w+)? ?(?:h|hour|day|week|month|year)s?"
)
_A_SET_DAY = re.compile(rf"\b(?:on|by|until|till|since|before|due|is|was|for|to) {WEEKDAY}\b(?!['’]| \w+ly\b)", re.I)
_NAMES_A_ZONE = re.compile(r"\d ?(?i:[ap]m)? (?![AP]M)[A-Z]{2,4}\b")
_NAMES_A_MONTH = any_of(MONTH)
_OF_THIS_DAY = any_of("today|tonight|this (?:morning|afternoon|evening)")
_TEMPLATES = any_of("templates?|examples?|samples?|skills?|prompts?|commands|boilerplate")
_FILES_OF_RULES = re.compile(
    r"(?:^|/)(?:agents?|claude|gemini|soul|heartbeat|tools|boot(?:strap)?|identity|readme|contributing)(?:\.local)?\.\w+$"
    r"|rules|instructions|guide|runbook|playbook|checklist|(?:^|/)feedback[-_]",
    re.IGNORECASE,
)
_OVER_RULES = any_of(
    "rules?|routines?|checklists?|instructions?|guidelines?|polic(?:y|ies)|procedures?|protocols?|workflows?|how to"
    "|usage|conventions?|weekly|nightly|monthly|recurring|cadence|rhythm|schedules?|cron|format|features?"
    "|daily(?! (?:notes?|logs?|memory|summary|journal))|on (?:start(?:up)?|boot|wake)|session start|when(?:ever)?"
)
_OVER_EXAMPLES = any_of("templates?|examples?|samples?|drafts?|mock(?:up)?s?|tweets?|every|each|always|never")
_REPEATS = any_of("every|each|weekly|nightly|monthly|cron|recurring|schedule")
_IN_A_RULE = any_of(
    "always|never|every|each|whenever|daily|weekly|nightly|monthly|cron|usually|e\\.g|for example|sequence|if"
)
_OF_A_PROGRAM = any_of(
    "shows?|showing|displays?|returns?|filters?|compares?|toggles?|loads?|reads?|lists|checks|pulls|fetches|counts"
    "|tracks|includes|views?|widgets?|buttons?|tabs?|columns?|labels?|vs|versus"
)
_PLACEHOLDER = re.compile(r"\{\{|\{[a-z_ ]+\}|\bYYYY\b|\[(?:date|name|insert)[^\]]*\]|_{4}", re.IGNORECASE)
_QUOTATION = re.compile(r"""["“][^"“”]*(?:["”]|$)|(?<!\w)['‘](?=\w)(?:[^'’]|['’](?=\w))*['’]""")
_OPENS_A_QUOTATION = re.compile(r"""^[\d. *]*["“]""", re.MULTILINE)
_EXPLAINS = re.compile(r"(?:day|tomorrow|night|morning|evening)[\s*_]*\($", re.IGNORECASE)
_DATE_FOLLOWS = re.compile(
    rf"(?:['’]s)?[\s*_]*[(\[,:=–—-]\s*(?:{WEEKDAY}\W+)?(?:(?:{MONTH})\b|\d+[-/ ]\w)| [-+]\d{{4}}", re.I
)
_SENTENCE_END = re.compile(r"[.!?;]\s|\n")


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


def _sentence_at(text: str, position: int) -> str:
    start = max((found.end() for found in _SENTENCE_END.finditer(text, max(0, position - 500), position)), default=0)
    stop = _SENTENCE_END.search(text, position)
    return text[max(start, position - 500) : min(stop.start() if stop else len(text), position + 500)]
