"""Times in stories, templates, exercises and programmes, which count from no real day."""

import re

from memlab.extractor.english.context.genres import (
    has_stock_names,
    is_a_timetable,
    is_a_word_problem,
    is_an_exercise,
    is_made_up,
    says_it_is_made_up,
)
from memlab.extractor.english.context.signs import PEOPLE, SPEAKERS, WRITERS, is_in_a_long_text
from memlab.extractor.english.context.untold.table import veto
from memlab.extractor.english.syntax.spots import Frame, Spot
from memlab.extractor.model import Tense
from memlab.extractor.times.when import Family

_WEEK_LABEL = re.compile(r"^\W{0,4}(?:\d+\. \W{0,4})?Week \d+\W{0,3}:", re.MULTILINE)
_SUPPOSING = re.compile(
    r"""(?:^|[.!?:]\s+)(?:(?:Now|So|But),?[ ])?
    (?:suppose | imagine(?![ ](?:my|our|how|that[.!])) | let(?:['’]s|[ ]us)[ ](?:say|suppose|imagine|assume))\b""",
    re.MULTILINE | re.IGNORECASE | re.VERBOSE,
)
_REACH_OF_A_SUPPOSITION = 600
_PERSONA = re.compile(r"\W*(?:You are|You['’]re|You have been|Act as) an? ")
_ASKS_FOR_FICTION = re.compile(
    r"\W*(?:please )?(?:write|tell|create|describe|generate|give)\b[^.\n]{0,60}\b(?:fictional|fictitious|imaginary)",
    re.IGNORECASE,
)
_EACH_DAY = re.compile(r"\b(?:every|each) (?:morning|evening|night|day)\b", re.IGNORECASE)


@veto(cycle="week", lead=None)
def day_of_a_timetable(at: Spot) -> bool:
    """Fires: Monday: run\\nTuesday: swim\\nThursday: rest | Monday: I run\\nTuesday: I swim\\nThursday: I rest
    Spares: Monday: run | Monday: I ran\\nTuesday: I swam\\nThursday: I rested"""
    is_a_diary = any(clause.verb and clause.verb.tense == Tense.PAST for clause in at.clauses)
    return at.first <= 2 and not is_a_diary and is_a_timetable(at.message)


@veto()
def in_a_made_up_text(at: Spot) -> bool:
    """Fires: Dear [Name], your order ships tomorrow | Once upon a time there was a fox. He left yesterday.
    Fires: Here is a sample note. I slept well last night. | Write a dialogue. Ann: I fell today.
    Fires: Here is a sample invoice. Date: 3 June 2026
    Spares: Here is a sample essay. The war ended on 8 May 1945. | Here is a sample essay. It opens in 1945.
    Spares: Dear Ann, your order ships tomorrow | Write a story about the flood of 3 June 1998
    Spares: I leave tomorrow. Write a poem for my friends."""
    is_the_request = at.offset == 0 and at.sentence_has({"i", "my"})
    if len(at.message) <= 30 or is_the_request:
        return False
    if at.when is None or not at.is_explicit:
        return is_made_up(at.message)
    # A story may stand on true history, and a drafted letter on true plans. The days of a sample are invented.
    return at.when.grain == "day" and at.offset > 0 and at.frame != Frame.BEHIND and says_it_is_made_up(at.message)


@veto()
def within_a_supposition(at: Spot) -> bool:
    """It lasts to the end of its paragraph.

    Fires: It is odd. Suppose a teacher has a class. He will test one pupil tomorrow.
    Fires: It is odd. Let's say there are two files. I wrote one yesterday.
    Spares: It is odd. Suppose a teacher has a class.\\n\\nI will test it tomorrow.
    Spares: It is odd. Imagine my surprise! She came yesterday. | It is odd. Suppose it is so. It ended in 1945."""
    paragraph = max(at.message.rfind("\n\n", 0, at.offset), at.offset - _REACH_OF_A_SUPPOSITION, 0)
    return not at.is_explicit and _SUPPOSING.search(at.message, paragraph, at.offset) is not None


@veto()
def in_the_life_of_a_persona(at: Spot) -> bool:
    """Fires: You are an expert writer. You have written for a decade now.
    Spares: You are an expert writer. I have written for a decade now. | You are a star. You helped me yesterday.
    Spares: You have written for a decade now."""
    return _PERSONA.match(at.message) is not None and at.clause_has({"you", "your"}) and not at.clause_has(WRITERS)


@veto()
def in_what_is_called_fiction(at: Spot) -> bool:
    """Fires: Tell me of a fictional club that met from 1951 to 1970
    Spares: Tell me of a club that met from 1951 to 1970 | In 1951 he wrote of a fictional club"""
    return _ASKS_FOR_FICTION.match(at.message) is not None


@veto()
def in_a_word_problem(at: Spot) -> bool:
    """Fires: On Monday 9 people ran and 7 swam. On Tuesday 3 ran. How many ran in all?
    Spares: On Monday I ran 9 miles and swam 7. On Tuesday I ran 3. How many did I run in all?
    Spares: On Monday 9 people ran. How many swam? | On 3 May 2026, 9 people ran and 7 swam. How many came?"""
    return not at.is_explicit and is_a_word_problem(at.message)


@veto()
def in_a_filled_in_template(at: Spot) -> bool:
    """Fires: […] Intern at ABC Company from 2020 to 2021
    Spares: […] Intern at Norden from 2020 to 2021 | I joined ABC Company in 2020"""
    return is_in_a_long_text(at) and has_stock_names(at.message)


@veto(tense=Tense.PAST, family=Family.OFFSET)
def counted_from_a_story(at: Spot) -> bool:
    """Fires: She had met him two weeks ago
    Spares: I had met him two weeks ago | She met him two weeks ago | Its auditor had quit last week
    Spares: She had met me two weeks ago"""
    return at.verb.perfect and at.subject.norm in ("he", "she") and not at.sentence_has(SPEAKERS | {"said", "user"})


@veto(family=(Family.WAIT, Family.OFFSET, Family.QUARTER, Family.END), last="now time year years months quarter")
def in_an_exercise(at: Spot) -> bool:
    """Fires: A bond will pay out 6 years from now. Calculate its value.
    Spares: I retire 6 years from now. Calculate my pension. | The bond pays out 6 years from now.
    Spares: The bond pays out tomorrow. Calculate its value.
    Spares: The bond pays out in June next year. Calculate its value. | The firm grew last year. Calculate its value."""
    return not at.sentence_has(WRITERS) and at.frame != Frame.BEHIND and is_an_exercise(at.message)


@veto(opening="during for in at", last="year", tense=Tense.PAST)
def year_of_an_exercise(at: Spot) -> bool:
    """Fires: During the current year, its debts fell
    Spares: During the current year, our debts fell | During this year, its debts fell
    Spares: During the current month, its debts fell | During the current year, its debts will fall
    Spares: The current year began badly"""
    return at.norms[at.stop - 2] == "current" and not at.sentence_has(SPEAKERS)


@veto(family=Family.OFFSET, last="week")
def week_of_a_course(at: Spot) -> bool:
    """Fires: Week 1: grips\\nWeek 2: throws\\nSpend this week on throws
    Spares: Week 2: throws\\nSpend this week on throws | Week 1: grips\\nWeek 2: throws\\nI start this week"""
    return not at.sentence_has(PEOPLE - {"you", "your"}) and len(_WEEK_LABEL.findall(at.message)) >= 2


@veto(family=Family.OFFSET, last="today yesterday tomorrow")
def under_a_routine(at: Spot) -> bool:
    """Fires: Every morning, send a report of:\\n- Posts published yesterday
    Spares: This morning, send a report of:\\n- Posts published yesterday"""
    return at.place.is_item and _EACH_DAY.search(at.place.lead_in) is not None
