"""Time words that are a label, or a value that a program handles."""

import re
from functools import lru_cache

from memlab.extractor.english.context.signs import PEOPLE, is_laid_out, is_personal
from memlab.extractor.english.context.untold.table import veto
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import PARTICIPLE, THIRD
from memlab.extractor.english.syntax.spots import NOT_BEHIND, Frame, Spot
from memlab.extractor.model import Role, Tense
from memlab.extractor.times.when import Family

_RELEASE_BY_YEAR = re.compile(
    r"(?i)\b(?:auto ?cad|acad|revit|inventor|solidworks|maya|3ds max|visual studio|vs|msvc|office|excel|outlook|word"
    r"|exchange|sharepoint|server|windows|unity|photoshop|quickbooks|rust|edition) ?(?:19|20)\d\d\b"
).search
_USING = listed("run work use load install open compile build test try support crash fail")


@veto(role=Role.RANGE, family=(Family.YEAR, Family.MONTH, Family.DATE))
def old_and_new_value(at: Spot) -> bool:
    """Fires: Update the copyright year from 2024 to 2026 | Fixed the year references 2025 -> 2026
    Spares: I took a year off from 2024 to 2025 | We updated the house from 2024 to 2026"""
    is_edited = any(word.lemma in ("update", "bump", "fix", "replace", "correct") for word in at.words[: at.first])
    return at.comes_after({"references", "copyright"}) or (is_edited and at.comes_after({"year"}))


@veto(family=(Family.OFFSET, Family.WEEKDAY, Family.QUARTER), lead=None)
def one_of_several_labels(at: Spot) -> bool:
    """Fires: Group by date (Today/Yesterday/Older) | Then TODAY = 0 | D = expected dividend next year
    Fires: We take Q1 = 10
    Spares: Come today/tomorrow | Tomorrow we ski/swim/run | Gym / on Friday / pool | Dentist / 3 June / Oslo"""
    is_defined = "=" in at.norms[1:3] and at.first > 2 and at.frame != Frame.AHEAD and not is_personal(at)
    return is_defined or at.after.norm == "=" or ("/" in (at.before.norm, at.after.norm) and at.norms.count("/") > 1)


@veto(opening="for the current of", last="day week month quarter year", frame=NOT_BEHIND)
def current_whenever_it_runs(at: Spot) -> bool:
    """Fires: It sums the costs for the current month
    Spares: It sums the costs for this month | I am away for the current month
    Spares: It summed the costs for the current month | Sales are up in the current month"""
    return at.norms[at.stop - 2] == "current" and not is_personal(at)


@veto(frame=Frame.VERBLESS, role=Role.AT, lead=None, family=(Family.OFFSET, Family.END, Family.MONTH, Family.WEEKDAY))
def label_by_itself(at: Spot) -> bool:
    """Fires: ## Status (End of Week) | Make a list.\\n\\n- Today\\n- Later
    Spares: Tomorrow | ## Dentist tomorrow | Plans:\\n- On Friday\\n- Later | Plans:\\n- Tomorrow dentist\\n- Later
    Spares: ## Dentist (tomorrow) | Plans:\\n- Tomorrow; we fly | ## Today\\n- Call Ann"""
    heads_a_list = at.place.is_heading and at.last.norm in ("today", "tomorrow", "tonight", "yesterday")
    is_a_remark = heads_a_list or (at.before.norm == "(" and at.family != Family.END)
    return (
        is_laid_out(at)
        and not is_a_remark
        and at.opens
        and at.after.kind == kinds.BREAK
        and at.after.norm not in (":", "(")
    )


@veto(family=Family.YEAR, tense=Tense.PRESENT, frame=Frame.BEHIND, lead="in")
def number_too_old_for_the_perfect(at: Spot) -> bool:
    """Fires: The cases in 1560 have been adjusted
    Spares: The cases in 2025 have been adjusted | The abbey fell in 1560 | The abbey has stood since 1560
    Spares: The story begins in 1560 | It has been rebuilt in 03/2025"""
    return at.last.norm < "1900"


@veto(family=Family.OFFSET)
def which_rows_are_meant(at: Spot) -> bool:
    """Fires: The job removes rows deleted more than 90 days ago | Tasks due today are shown in red
    Spares: I want the rows deleted 90 days ago | The job removed rows deleted 90 days ago
    Spares: The rent due today is late"""
    is_described = at.phrase.lead == "due" or (at.before.forms & PARTICIPLE > 0 and at.before.norm.endswith("ed"))
    noun = at.first - 1 - (at.phrase.lead != "due")
    is_plural = at.words[noun].kind == kinds.CONTENT and at.norms[noun].endswith("s")
    is_any_of_them = is_plural and (noun == 0 or at.words[noun - 1].forms & THIRD > 0)
    first = at.clauses[0].verb
    is_a_rule = first is not None and first.is_simple_present and not at.sentence_has(PEOPLE)
    return is_described and is_any_of_them and is_a_rule


@veto(family=Family.OFFSET, lead=None, frame=NOT_BEHIND, opening="today yesterday tomorrow this last next")
def label_of_a_button(at: Spot) -> bool:
    """Fires: Choose This week to widen the view | Add Today and Yesterday as options
    Spares: Call me Today | Pay it today | Reminder: Today is the day | Pay The Rent Today | Rent due Tomorrow"""
    is_in_a_sentence = at.before.kind in (kinds.CONTENT, kinds.COMMA, kinds.COORDINATOR, kinds.DETERMINER)
    stands_out = at.opening.text.istitle() and any(word.text.islower() for word in at.words[at.stop :])
    return is_in_a_sentence and stands_out and at.verb.tense == Tense.IMPERATIVE and not at.sentence_has(PEOPLE)


@veto(verb="match parse render format print output convert", lead=None, frame=Frame.PRESENT)
def value_that_a_program_handles(at: Spot) -> bool:
    """Fires: I need a pattern that matches 2024-01-05 | It renders as 03/04/2025
    Spares: The shop prints tomorrow | 2024-01-05: print the report"""
    return at.is_explicit and at.follows_its_verb


@veto(last="ago", frame=NOT_BEHIND)
def age_that_a_program_sets_or_tests(at: Spot) -> bool:
    """Fires: This sets the stamp to 24 hours ago | Show the long date for entries more than 1 day ago
    Fires: It will not install versions published less than 7 days ago
    Spares: It dates back to 20 years ago | I want the mail from more than 2 days ago
    Spares: The stamp is from 24 hours ago | She joined (first badge less than two months ago)"""
    is_set = at.phrase.lead == "to" and at.before.norm != "back"
    is_a_limit = (
        at.norms[at.start] in ("more", "less") and at.before.kind == kinds.CONTENT and not at.sentence_has({"("})
    )
    return (is_set or is_a_limit) and not at.sentence_has(PEOPLE)


@veto(before="default defaults defaulting", lead=("to", None))
def default_value(_: Spot) -> bool:
    """Fires: The day to show (defaults to yesterday) | Start day: defaults to Monday
    Spares: The firm defaults on Monday"""
    return True


@veto(last="today yesterday tomorrow", after="'s", frame=NOT_BEHIND)
def date_that_is_worked_out(at: Spot) -> bool:
    """Fires: How do I get yesterday's date in bash?
    Spares: Today's date is Friday | I like today's paper"""
    return at.later(2).norm == "date" and at.follows_its_verb


@veto(family=Family.OFFSET, opening="today tomorrow yesterday")
def name_of_a_page(at: Spot) -> bool:
    """Fires: Open the top of your Tomorrow page | I heard it on the Today show | Go to [Today's Date]
    Spares: Open the top of your page Tomorrow | Tomorrow page me | I got your Today's paper"""
    is_described = at.before.kind in (kinds.DETERMINER, kinds.ADJECTIVE) and at.after.is_noun
    return at.opening.text.istitle() and (is_described or (at.before.norm == "[" and at.after.norm == "'s"))


@lru_cache(maxsize=1)
def _names_a_release(message: str) -> bool:
    return _RELEASE_BY_YEAR(message) is not None


@veto(family=Family.YEAR)
def release_named_by_its_year(at: Spot) -> bool:
    """Fires: I moved to Revit 2024. The plugin does not load in 2024 | We deny it in 2021 edition
    Spares: The plugin did not load in 2024 | I have Revit 2024. I joined the firm in 2024"""
    return at.after.norm == "edition" or (
        at.verb.lemma in _USING and at.phrase.role != Role.SINCE and _names_a_release(at.message)
    )


@veto(family=Family.YEAR)
def year_in_the_title_of_a_link(at: Spot) -> bool:
    """Fires: See [Ten Tools That Will Save Hours in 2025](https://example.com/a)
    Spares: See [the talk that I gave in 2025](https://example.com/a)"""
    is_titled = sum(word.capital for word in at.words[max(at.first - 5, 0) : at.first]) >= 4
    return is_titled and f"{at.last.text}](" in at.message
