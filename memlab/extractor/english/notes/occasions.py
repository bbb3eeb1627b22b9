"""Which phrases of a note tell of one occasion. In a rule or a schedule, "today" is the day on which it is read.

Each rule is a reason to leave a phrase alone. Its docstring is a note that it fires on, and a test runs that.
"""

import re
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from memlab.extractor.english.notes.words import MONTH, WEEKDAY, any_of
from memlab.temporal import Claim

_SENTENCE_REACH = 500
_LONGEST_JOTTING = 400

_SENTENCE_END = re.compile(r"[.!?;]\s|\n")
_NAMES_A_MONTH = any_of(MONTH)
_OF_THE_MOMENT = any_of("today|tonight|tomorrow|yesterday|ago|last|next|this|coming|past|now")
_ROLLING = any_of("today|tonight|this")
_A_LENGTH = any_of(
    r"(?:\d+|an?|one|two|three|four|five|six|seven|ten|few|of)(?: \w+ | )?"
    r"(?:m|min|minute|h|hr|hour|day|week|month|year)s?"
)
_REPEATS = any_of("every|each|weekly|nightly|monthly|yearly|annual(?:ly)?|cron|recurring|schedule|rhythm")

_TEMPLATES = any_of("templates?|examples?|skills?|prompts?|commands|boilerplate")
_OVER_EXAMPLES = any_of("templates?|examples?|samples?|drafts?|mock(?:up)?s?|tweets?|pitch|script|copy")
_PLACEHOLDER = re.compile(r"\{\{|\{[a-z_ ]+\}|\bYYYY\b|\[(?:date|name|insert)[^\]]*\]|_{4}", re.IGNORECASE)
_QUOTATION = re.compile(r"""["“][^"“”]*(?:["”]|$)|(?<!\w)['‘](?=\w)(?:[^'’]|['’](?=\w)){0,300}['’]""")
_OPENS_A_QUOTATION = re.compile(r"""^[\W\d]*["“]""", re.MULTILINE)
_A_SPEAKER = re.compile(r"\bAssistant: |[:-] User: |^Q: |^Candidate: ")
_OVER_COPIES = any_of("(?:light|rem|deep) sleep|dream(?:s|ing)?|lasting truths|promoted from|carried (?:over|forward)")
_AS_A_CATEGORY = re.compile(
    r"\btoday(?: and |, |/)(?:tomorrow|yesterday|this)|\b(?:as|into) today|\brolling \d|\w-(?:yester|to)day", re.I
)
_LEADS_TO_A_MONTH = any_of("in|since|by|until|before|after|last|next|early|mid|late|end|start")
_FILES_OF_RULES = re.compile(
    r"(?:^|/)(?:agents?|claude|gemini|soul|heartbeat|tools|boot(?:strap)?|identity|readme|contributing)(?:\.local)?\.\w+$"
    r"|rules|instructions|guide|runbook|playbook|checklist|(?:^|/)feedback[-_]",
    re.IGNORECASE,
)
_OVER_RULES = any_of(
    "rules?|routines?|checklists?|instructions?|guidelines?|polic(?:y|ies)|procedures?|protocols?|workflows?|how to"
    "|usage|conventions?|weekly|nightly|monthly|recurring|cadence|rhythm|cron|best practices|when(?:ever)?"
    "|daily(?! (?:notes?|logs?|memory|summary|journal|report|standup))|on (?:start(?:up)?|boot|wake)|session start"
)
_OVER_A_PROGRAM = any_of(
    "every|each|always|never|what it \\w+|how it works|shows|displays|tracks|features|format"
    "|sections|showing|supported|tabs|cards"
)
_ALWAYS = any_of("always|never|usually|whenever|typically")
_IN_A_RULE = any_of("every|each|daily|weekly|nightly|monthly|cron|e\\.g|for example|sequence|if")
_OF_A_PROGRAM = any_of(
    "shows?|showing|displays?|returns?|filters?|compares?|toggles?|loads?|reads|lists|checks|pulls|fetches|counts"
    "|tracks|includes|views?|widgets?|buttons?|tabs?|columns?|labels?|vs|versus"
)
_OF_A_FORMULA = re.compile(r" [<>]=? |(?<!\S)--[a-z]")
_IS_SET_FOR = re.compile(r"\b(?:is|are|due|starts|ends|expires|opens|closes|back) $", re.IGNORECASE)
_A_SET_DAY = re.compile(
    rf"\b(on|since|is|was|by|until|till|before|after|due|for|to) {WEEKDAY}\b(?!['’]| \w+ly\b)", re.I
)
_NOW_AND_LATER = re.compile(r"\btoday,.*\btomorrow\b", re.IGNORECASE)
_THE_LONG_RUN = any_of("(?:this|next|coming) (?:decade|century)")
_END_OF_A_LABEL = re.compile(r"\d{4}(?:\*\*|__)? [-–—] (?:mid|early|late|end)", re.IGNORECASE)
_OF_ANOTHER_DAY = any_of("tomorrow|yesterday|next \\w+|(?:day|week|month) \\d+")
_A_RELATIVE_WORD = re.compile(r"(?:day|tomorrow|night|morning|evening)[\s*_]*\($", re.IGNORECASE)
_DATE_FOLLOWS = re.compile(
    rf"(?:['’]s)?[\s*_]*[(\[,:=–—-]\s*(?:{WEEKDAY}\W+)?(?:(?:{MONTH})\b|\d+[-/ ]\w)"
    r"|,? [-+]?\d{4}\b| \d\d?(?:-\d| [AP]M)",
    re.IGNORECASE,
)
_BRACKET_FOLLOWS = re.compile(r"\s*[(（][^()（）]{0,12}\d")


class Setting(NamedTuple):
    """Where a memory stands: its file's path, and the headings, lead-in and items above it."""

    path: str
    above: str
    is_daily: bool

    def is_a_template(self, text: str) -> bool:
        return bool(_TEMPLATES.search(self.path) or _OVER_EXAMPLES.search(self.above) or _PLACEHOLDER.search(text))

    def is_an_essay(self, text: str) -> bool:
        """Long prose outside a daily note is seldom about this week: "a buyer who reads it on Monday"."""
        return not self.is_daily and len(text) > _LONGEST_JOTTING

    def holds_rules(self) -> bool:
        return bool(_FILES_OF_RULES.search(self.path) or _OVER_RULES.search(self.above))


class Use:
    """A relative phrase in a note, whose pin would go in at `position`."""

    def __init__(self, text: str, claim: Claim, position: int, setting: Setting) -> None:
        self.text, self.claim, self.position, self.setting = text, claim, position, setting
        self.start, self.stop = claim.phrase_span or claim.span
        self.phrase = text[self.start : self.stop]
        self.before = text[max(0, self.start - 20) : self.start]
        self.is_a_report = claim.tense.startswith("past")
        self.has_a_verb = claim.tense.startswith(("past", "present", "future"))
        self.names_a_month = _NAMES_A_MONTH.search(self.phrase) is not None
        self.is_rolling = not self.names_a_month and _ROLLING.search(self.phrase) is not None

    @cached_property
    def sentence(self) -> str:
        first, last = max(0, self.start - _SENTENCE_REACH), self.start + _SENTENCE_REACH
        first = max((found.end() for found in _SENTENCE_END.finditer(self.text, first, self.start)), default=first)
        stop = _SENTENCE_END.search(self.text, self.start, last)
        return self.text[first : stop.start() if stop else last]


RULES: list[Callable[[Use], object]] = []


def rule(test: Callable[[Use], object]) -> Callable[[Use], object]:
    RULES.append(test)
    return test


def tells_of_one_occasion(text: str, claim: Claim, position: int, setting: Setting, language: str = "en") -> bool:
    """Whether the phrase of `claim` counts from the day of writing, and the text does not date it already."""
    use = Use(text, claim, position, setting)
    if language == "en":
        return not any(fires(use) for fires in RULES)
    # Of the rules, only those about a note's layout hold in any language.
    is_shown = in_a_template(use) or in_a_quotation(use) or in_an_excerpt_of_a_conversation(use)
    is_of_this_day = setting.is_daily or use.is_a_report or not (setting.holds_rules() or setting.is_an_essay(text))
    return is_of_this_day and not (is_shown or dated_by_the_writer(use) or _BRACKET_FOLLOWS.match(text, position))


@rule
def dated_by_the_writer(use: Use) -> object:
    """The review is tomorrow (Feb 11)"""
    is_in_brackets = use.text.endswith(")", 0, use.position) or _A_RELATIVE_WORD.search(use.before)
    return is_in_brackets or _DATE_FOLLOWS.match(use.text, use.position)


@rule
def in_a_template(use: Use) -> object:
    """{{name}} called yesterday"""
    return use.setting.is_a_template(use.text)


@rule
def in_a_quotation(use: Use) -> object:
    """## "How I work"\n- I left Acme last month"""
    quotes = _QUOTATION.finditer(use.text, max(0, use.text.rfind("\n\n", 0, use.start)), use.start + _SENTENCE_REACH)
    return _OPENS_A_QUOTATION.search(use.setting.above) or any(each.start() < use.start < each.end() for each in quotes)


@rule
def in_an_excerpt_of_a_conversation(use: Use) -> object:
    """Candidate: Assistant: I sent the report yesterday"""
    return _A_SPEAKER.search(use.text)


@rule
def copied_from_an_older_note(use: Use) -> object:
    """## Carried over\n- The new key came today"""
    return not use.names_a_month and _OVER_COPIES.search(f"{use.setting.path} {use.setting.above}")


@rule
def day_as_a_category(use: Use) -> object:
    """Sorted the tasks into today and tomorrow"""
    return not use.names_a_month and _AS_A_CATEGORY.search(use.sentence)


@rule
def counts_from_an_event(use: Use) -> object:
    """The launch was on 3 February 2026. The review came two days later"""
    return any(bound and bound.basis == "anchor" for bound in (use.claim.start, use.claim.end))


@rule
def comes_round_again(use: Use) -> object:
    """The annual dinner is in April"""
    return use.names_a_month and not use.is_a_report and _REPEATS.search(use.sentence)


@rule
def part_of_a_longer_date(use: Use) -> object:
    """Entries: June 3 PM – June 12"""
    return use.phrase[0].isdigit() and _NAMES_A_MONTH.fullmatch(use.before.rstrip().rpartition(" ")[2])


@rule
def runs_past_a_label(use: Use) -> object:
    """**August 1, 2026** - Mid-year review"""
    return _END_OF_A_LABEL.search(use.phrase)


@rule
def month_as_a_label(use: Use) -> object:
    """Gala (December)"""
    if not use.names_a_month or re.search(r"\d", use.phrase):
        # "Mar-26" is as often a month of 2026.
        return use.names_a_month and re.search(r"[a-z]-\d\d\b", use.phrase)
    is_one_month = len(_NAMES_A_MONTH.findall(use.phrase)) == 1 and not use.text.startswith("/", use.stop)
    return not (is_one_month and use.has_a_verb and _LEADS_TO_A_MONTH.search(use.phrase))


@rule
def in_a_rule(use: Use) -> object:
    """## Morning routine\n- Read the notes from yesterday"""
    if use.names_a_month:
        return False
    if _ALWAYS.search(use.sentence.partition(use.phrase)[0]) or _OVER_A_PROGRAM.search(use.setting.above):
        return True
    # Under a routine, "what we built this week" is no report.
    return (use.is_rolling or not use.is_a_report) and (use.setting.holds_rules() or _IN_A_RULE.search(use.sentence))


@rule
def of_what_a_program_does(use: Use) -> object:
    """The widget shows which models were used today"""
    is_open = use.is_rolling or not (use.names_a_month or use.is_a_report or use.claim.status == "future")
    return is_open and (_OF_A_PROGRAM.search(use.sentence) or _OF_A_FORMULA.search(use.sentence))


@rule
def rolling_outside_a_daily_note(use: Use) -> object:
    """Loose ends: commits, tasks added today"""
    if use.setting.is_daily or not use.is_rolling:
        return False
    is_in_a_list = ":" in use.sentence or use.sentence.count(",") > 1
    is_a_state = use.claim.status == "ongoing" and "today" in use.phrase.lower()
    return not use.has_a_verb or is_in_a_list or is_a_state


@rule
def possessive_with_no_report(use: Use) -> object:
    """Prepare tomorrow's agenda"""
    is_possessive = use.text.startswith(("'", "’"), use.stop)
    return is_possessive and not use.is_a_report and (use.is_rolling or not use.setting.is_daily)


@rule
def name_of_a_view(use: Use) -> object:
    """Dashboard tabs: Today, week and month"""
    return use.phrase in ("Today", "Yesterday") and use.before.strip("*_ ") and not use.has_a_verb


@rule
def now_against_later(use: Use) -> object:
    """One city today, the world tomorrow"""
    return not use.has_a_verb and _NOW_AND_LATER.search(use.sentence)


@rule
def of_the_long_run(use: Use) -> object:
    """Foundation for next decade of our chips"""
    return not use.is_a_report and _THE_LONG_RUN.search(use.phrase)


@rule
def under_another_day(use: Use) -> object:
    """## Brief for tomorrow\n- The store opens today"""
    return use.is_rolling and _OF_ANOTHER_DAY.search(use.setting.above.rpartition("\n")[2])


@rule
def length_from_no_day(use: Use) -> object:
    """They reach two million users in 6 weeks"""
    if use.names_a_month or not _A_LENGTH.search(use.phrase) or use.phrase.endswith(("ago", "now")):
        return False
    if "perfect" in use.claim.tense:
        return use.phrase.endswith(("earlier", "before", "later"))
    is_a_plan = (
        use.claim.tense.startswith("future") or "progressive" in use.claim.tense or _IS_SET_FOR.search(use.before)
    )
    return not (is_a_plan and not use.is_a_report and re.fullmatch(r"in (?:\w+ )+\w+", use.phrase, re.IGNORECASE))


@rule
def weekday_or_hour_alone(use: Use) -> object:
    """Made a task for Monday"""
    if use.names_a_month or _OF_THE_MOMENT.search(use.phrase) or _A_LENGTH.search(use.phrase):
        return False
    if not (day := _A_SET_DAY.search(use.text, max(0, use.start - 7), use.stop + 12)):
        return True
    # In a report, the tense says nothing of which Monday something is for.
    is_open = use.is_a_report and day[1].lower() not in ("on", "since", "was")
    is_open |= use.setting.is_an_essay(use.text) or (not use.has_a_verb and use.text.rstrip().endswith("?"))
    return is_open or _REPEATS.search(f"{use.setting.above} {use.sentence}") or use.setting.holds_rules()
