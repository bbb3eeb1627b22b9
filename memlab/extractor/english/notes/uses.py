"""A relative phrase in its note: the sentence around it, and what stands above it."""

import re
from typing import NamedTuple

from memlab.extractor.english.lexicon.function_words import CONTENT
from memlab.extractor.english.lexicon.inflection import GERUND, PAST
from memlab.extractor.english.notes.words import MONTH, WEEKDAY, any_of
from memlab.extractor.english.syntax.tokens import tokenize
from memlab.temporal import Claim

_SENTENCE_REACH = 500
_LONGEST_JOTTING = 400
_LONGEST_WORD = 30
_SENTENCE_END = re.compile(r"[.!?;][*_]*\s|\n\W*[A-Z]")
NAMES_A_MONTH = any_of(MONTH)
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
IN_GENERAL = any_of(
    "every|each|daily|weekly|nightly|monthly|yearly|annual(?:ly)?|cron|recurring|preferred|regular"
    "|e\\.g|for example|if|when|vs|versus"
)
OF_A_PROGRAM = any_of(
    "shows|showing|displays?|filters?|compares?|loads|reads|lists|checks|pulls|fetches|counts|tracks|includes"
    "|views?|widgets?|tabs?|cards|columns?|sections|features|format|what it \\w+|how it works"
)
_AFTER_ITS_DAY = re.compile(
    rf"(?:day|tomorrow|night|morning|evening|\b(?:{MONTH}) \d\d?)(?:['’]s)?[\s*_]*\($", re.IGNORECASE
)
_DATE_FOLLOWS = re.compile(
    rf"(?:['’]s)?[\s*_]*[(\[,:=–—-]\s*(?:{WEEKDAY}\W+)?(?:(?:{MONTH})\b|\d+[-/ ]\w|\d\d?\))"
    r"|,? [-+]?\d{4}\b| \d\d?(?:-\d| [AP]M)",
    re.IGNORECASE,
)


class Setting(NamedTuple):
    """Where a memory stands: its file's path, and the headings, lead-in and items above it."""

    path: str
    above: str
    is_daily: bool

    def is_a_template(self, text: str) -> bool:
        return bool(_TEMPLATES.search(self.path) or _OVER_EXAMPLES.search(self.above) or _PLACEHOLDER.search(text))

    def is_a_copy(self, text: str) -> bool:
        return bool(_A_SPEAKER.search(text) or _OVER_COPIES.search(f"{self.path} {self.above}"))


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
            or self.before.rstrip().endswith(("<", ">"))
            or _AFTER_ITS_DAY.search(self.before[-20:])
            or _DATE_FOLLOWS.match(text, self.position)
            or self.setting.is_a_template(text)
            or _OPENS_A_QUOTATION.search(self.setting.above)
            or any(each.start() < start < each.end() for each in quotes)
        )

    def is_in_a_rule(self) -> bool:
        """As in "Always check today's calendar"."""
        is_open = not self.is_a_report and not NAMES_A_MONTH.search(self.phrase)
        return is_open and bool(_ALWAYS.search(self.before) or (self.is_among_rules and not self.setting.is_daily))

    def is_copied(self) -> bool:
        is_of_another_day = self.is_rolling and _OF_ANOTHER_DAY.search(self.setting.above.rpartition("\n")[2])
        is_echoed = any(self.phrase.lower() in each[0].lower() for each in _QUOTATION.finditer(self.before))
        return bool(is_of_another_day or is_echoed or self.setting.is_a_copy(self.text))

    def is_part_of_a_name(self) -> bool:
        """As in "the Tuesday spec" and "tomorrow forecast"."""
        following = tokenize(self.after[:_LONGEST_WORD])[:1] if self.after.startswith(" ") else []
        is_before_a_noun = any(word.kind == CONTENT and not word.forms & (PAST | GERUND) for word in following)
        return is_before_a_noun and not self.claim.attached

    def is_particular(self) -> bool:
        """Nothing says that it comes round again, or that a program works it out."""
        if self.is_a_report and not self.is_rolling:
            return not (self.is_among_rules and "yesterday" in self.phrase.lower())
        is_of_a_program = OF_A_PROGRAM.search(f"{self.setting.above} {self.sentence}")
        return not (self.is_among_rules or is_of_a_program or IN_GENERAL.search(self.sentence))
