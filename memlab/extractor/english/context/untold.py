"""Times that a text only shows or supposes: examples, mentions of a phrase, timetables and general truths."""

import re
from functools import partial

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.context.genres import (
    has_stock_names,
    is_a_timetable,
    is_an_exercise,
    is_made_up,
    says_it_is_made_up,
)
from memlab.extractor.english.context.signs import (
    OCCASIONS,
    PEOPLE,
    SPEAKERS,
    WRITERS,
    is_in_a_long_text,
    is_laid_out,
    is_personal,
    names_an_occasion,
)
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import BASE, PARTICIPLE, THIRD
from memlab.extractor.english.lexicon.verb_classes import SCHEDULED
from memlab.extractor.english.syntax.spots import NOT_BEHIND, TRIGGERS, Frame, Spot
from memlab.extractor.model import Role, Tense
from memlab.extractor.times.when import Family

UNTOLD = RuleTable[Spot, bool]("no date", False, TRIGGERS)
veto = partial(UNTOLD.rule, True)

_SHOWING = re.compile(
    r"\b(?:examples?|samples?|templates?|usage|syntax|shorthand|defaults?|hypothetical|scenario|starters|ice-?breakers?"
    r"|(?:accepted|supported|valid|allowed|possible) \w+s)\b",
    re.I,
)
_PITCHED_AT_ANYONE = listed("try apply shop subscribe embark embrace experience unlock")
_PITCHES = _PITCHED_AT_ANYONE | listed("""come start sign join order buy contact visit download register call book
    schedule get discover reserve enroll upgrade transform""")
_OF_A_DAY = OCCASIONS | listed("""note agenda schedule plan task work log entry report paper post mail email new video
    episode edition issue update release build run result figure number total count weather discussion topic talk
    briefing brief announcement decision vote date focus goal priority prioritie progres summary activity activitie
    change commit fix conversation chat question article story storie press statement hearing market price close""")
_IDENTIFIER = re.compile(r"[a-z]_[a-z]|[a-z]{2}[A-Z][a-z]{3}")
_WEEK_LABEL = re.compile(r"^\W{0,4}(?:\d+\. \W{0,4})?Week \d+\W{0,3}:", re.MULTILINE)
_EACH_DAY = re.compile(r"\b(?:every|each) (?:morning|evening|night|day)\b", re.IGNORECASE)
_GENERIC = listed(
    "average typical typically usual usually normally generally temperatures climate ideal peak annual seasonal"
)


def _is_relative(at: Spot) -> bool:
    return at.when is None or at.when.basis != "explicit"


@veto()
def given_as_an_example(at: Spot) -> bool:
    """Fires: Pick a day, e.g. 3 June 2026 | For example, the trial ends on Friday | It reads words such as tomorrow
    Fires: We rest one day (Sunday, for example) | Affected: [e.g., the report (sent today)]
    Fires: For example, the job that you set up in the second step of this guide runs on 1 June
    Fires: It wrote wrong dates (e.g. 2025-07-15)
    Spares: For example, Ann left on Friday | It is such a mess tomorrow | The example ships on Friday
    Spares: I cry at things such as the sad old film last night"""
    if not at.sentence_has({"e.g.", "e.g", "eg", "example", "instance", "such", "including"}):
        return False
    if at.before.norm in ("e.g.", "e.g") and at.phrase.lead is None:
        return True
    opened = " ".join(at.norms[: at.first]).rpartition("]")[2]
    if at.norms[at.stop : at.stop + 3] == (",", "for", "example") or "[ e.g." in opened:
        return True
    if at.frame == Frame.BEHIND:
        return False
    if at.norms[:2] in (("for", "example"), ("for", "instance")) and not at.sentence_has(WRITERS):
        return True
    # What the writer tells of their own life is so, though it is also an example.
    before = " ".join(at.norms[max(at.first - (3 if at.sentence_has({"i", "my"}) else 12), 0) : at.first])
    return (
        re.search(
            r"\b(?:e\.?g\b|for (?:example|instance)|such as|example :|(?:forms|formats|values) , including)", before
        )
        is not None
    )


@veto()
def under_a_heading_of_examples(at: Spot) -> bool:
    """Fires: A sample menu:\\n- Monday: soup | ## Examples\\n\\nI left yesterday | Usage:\\n\\n- Ends 3 June 2026
    Fires: Accepted values: yesterday, in 2 weeks | Here are a few short and simple examples:\\n- I left yesterday
    Spares: Plans:\\n- Monday: soup | ## Examples\\n\\nThe war ended in 1945
    Spares: # Related notes with a template function\\n\\nI added it yesterday"""
    label = " ".join(at.norms[: at.norms.index(":")][-3:]) if ":" in at.norms[: at.first] else ""
    shown = f"{at.place.column or at.place.under} {label}".strip()
    is_a_label = at.place.lead_in or len(shown.split()) <= 3 + len(label.split())
    if not (shown and is_a_label and _SHOWING.search(shown[-50:])):
        return False
    return _is_relative(at) or at.frame != Frame.BEHIND


@veto(frame=Frame.VERBLESS, family=(Family.OFFSET, Family.WAIT))
def list_of_phrases(at: Spot) -> bool:
    """Fires: Try: yesterday, in 2 weeks, next year, tomorrow
    Spares: Dentist tomorrow, gym next Friday, then Rome next week | Tomorrow, maybe
    Spares: I can come, tomorrow, next week, or next month
    Spares: Plans: tomorrow the dentist, next week Rome, next year Oslo | Trips: March 2025; June 2025; May 2026"""
    return (
        len(at.others) >= 2
        and at.before.kind in (kinds.COMMA, kinds.BREAK)
        and at.after.kind in (kinds.COMMA, kinds.BREAK)
    )


@veto(family=Family.OFFSET, lead=None, before="( ,", after=", )")
def choices_in_brackets(at: Spot) -> bool:
    """Fires: It reads dates (yesterday, last week, etc.) | Added the cards (Today, Week, Total)
    Spares: I rang Ann (yesterday) | I rang Ann (yesterday, I think) | I rang Ann, yesterday, and today"""
    opened, closed = at.norms[: at.first].count("("), at.norms[: at.first].count(")")
    beside = at.later(2) if at.after.norm == "," else at.earlier(2)
    is_in_a_list = "," in (at.before.norm, at.after.norm) and (beside.cue or beside.norm in ("last", "this", "next"))
    return opened > closed and (is_in_a_list or (at.opening.capital and at.after.norm == "," and beside.text.istitle()))


@veto(role=Role.RANGE, family=(Family.YEAR, Family.MONTH, Family.DATE))
def old_and_new_value(at: Spot) -> bool:
    """Fires: Update the copyright year from 2024 to 2026 | Fixed the year references 2025 -> 2026
    Spares: I took a year off from 2024 to 2025 | We updated the house from 2024 to 2026"""
    is_edited = any(word.lemma in ("update", "bump", "fix", "replace", "correct") for word in at.words[: at.first])
    return at.comes_after({"references", "copyright"}) or (is_edited and at.comes_after({"year"}))


@veto(before="(", after=")")
def gloss_on_a_shorthand(at: Spot) -> bool:
    """Fires: Try 3d (3 days ago)
    Spares: I rang Ann (3 days ago) | I got an A (3 days ago) | I ran 5 miles (3 days ago)
    Spares: (I ran a 5 k race yesterday) | I ran 5 k (yesterday, I think)"""
    return at.earlier(3).kind == kinds.NUMBER and len(at.earlier(2).norm) == 1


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
    if at.when is None or _is_relative(at):
        return is_made_up(at.message)
    # A story may stand on true history, and a drafted letter on true plans. The days of a sample are invented.
    return at.when.grain == "day" and at.offset > 0 and at.frame != Frame.BEHIND and says_it_is_made_up(at.message)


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


@veto(family=Family.OFFSET)
def truth_about_any_one(at: Spot) -> bool:
    """Fires: A good assistant should know tomorrow what you said | A stateless model has no idea what I said yesterday
    Spares: A plumber comes tomorrow | A friend has a party tomorrow | A friend said so yesterday
    Spares: The assistant should know tomorrow | A plumber is fixing it tomorrow | A friend has written today
    Spares: A new roof is fitted tomorrow | A friend comes no sooner than tomorrow
    Spares: A cold feels mild, I am well, I am young, and they got a jab last week"""
    verb = at.clauses[0].verb
    if at.norms[0] not in ("a", "an", "any", "every") or at.index > 2 or verb is None or verb.tense != Tense.PRESENT:
        return False
    lacks = verb.lemma == "have" and at.norms[verb.head + 1] == "no"
    return lacks or (verb.lemma not in SCHEDULED and not (verb.progressive or verb.perfect or verb.passive))


@veto(family=(Family.MONTH, Family.SEASON), cycle="year", frame=(Frame.PRESENT, Frame.VERBLESS, Frame.AHEAD))
def how_a_month_usually_is(at: Spot) -> bool:
    """Fires: List the average rainfall in December | The best time to go is from September to April
    Fires: The quiet season runs from October to November | To avoid crowds, consider going in April
    Spares: List the rainfall in December | The average fell in December | The average will fall in December
    Spares: Our season runs from October to November | The season starts in October"""
    is_advice = at.sentence_has({"best"}) and at.sentence_has({"time", "months", "visited"})
    is_for_anyone = at.sentence_has({"crowds"}) or (at.sentence_has({"season"}) and at.phrase.range is not None)
    is_advice |= is_for_anyone and not at.sentence_has(WRITERS)
    return (is_advice or at.sentence_has(_GENERIC)) and at.verb.tense != Tense.FUTURE


@veto(family=Family.SEASON, cycle="year", frame=(Frame.PRESENT, Frame.VERBLESS))
def season_in_general(at: Spot) -> bool:
    """Fires: There is no drag during the fall | Shoes for summer | In winter we are an hour ahead
    Spares: We leave in the summer | The wedding is in the summer | It opens in the summer | I am away in the summer
    Spares: It will be ready in the summer"""
    return at.verb.lemma in ("", "be", "have") and (at.first == 0 or not is_personal(at)) and not names_an_occasion(at)


@veto(tense=Tense.IMPERATIVE, last="today", lead=None, verb=_PITCHES)
def call_to_action(at: Spot) -> bool:
    """Fires: Join today! | Contact us today for an estimate | […] Try the new set today
    Spares: Please order it today! | Order it today | We start today! | Join tomorrow! | Join by today!
    Spares: Clean your room today!"""
    is_the_last_word = at.verb.lemma in _PITCHED_AT_ANYONE and is_in_a_long_text(at)
    is_a_pitch = is_the_last_word or at.after.norm == "!" or at.clause_has({"us", "our", "your", "free"})
    return is_a_pitch and not at.clause_has({"please", "me"})


@veto(last="today", lead=None, tense=(Tense.IMPERATIVE, Tense.NONE))
def close_of_an_advertisement(at: Spot) -> bool:
    """Fires: […] Invest in your skin today. | […] Make the change today and shine. | […] Claim a prize today!
    Spares: Invest in your skin today. | […] Please send your notes today. | […] Send the notes today.
    Spares: […]\\n- Check your mail today"""
    is_urged = at.after.norm in ("and", "!") or at.sentence_has({"your", "yours", "us", "our"})
    is_asked = at.sentence_has({"please", "i", "me", "my", "we"}) or is_laid_out(at)
    is_an_order = at.verb.tense == Tense.IMPERATIVE or at.words[0].forms & BASE
    return bool(is_urged and is_an_order and not is_asked) and is_in_a_long_text(at)


@veto(last="today", lead=None, after="!")
def end_of_a_pitch(at: Spot) -> bool:
    """Fires: Don't wait, take this offer and start growing your business today!
    Spares: I start your course today! | Start growing today! | Book your seat tomorrow! | Book your seat by today!
    Spares: Your parcel arrives today!"""
    return at.clause_has({"your"}) and not at.sentence_has({"i", "we", "me"}) and at.comes_after(_PITCHES)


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


@veto(before="say", frame=NOT_BEHIND)
def for_the_sake_of_argument(at: Spot) -> bool:
    """Fires: Pick two days, say April 1
    Spares: They say April 1 | Meet there, say Friday"""
    return at.earlier(2).kind in (kinds.COMMA, kinds.BREAK) and not is_personal(at) and at.cycle == "year"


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
    return not _is_relative(at) and at.follows_its_verb


@veto(last="today yesterday tomorrow", after="'s", frame=NOT_BEHIND)
def date_that_is_worked_out(at: Spot) -> bool:
    """Fires: How do I get yesterday's date in bash?
    Spares: Today's date is Friday | I like today's paper"""
    return at.later(2).norm == "date" and at.follows_its_verb


@veto(last="today", lead=None, modal="can could may might would")
def what_is_possible_nowadays(at: Spot) -> bool:
    """Fires: […] You can't mix the two today. | […] They may use inline scripts today.
    Spares: You can't mix the two today. | […] I can't mix the two today. | […] She may arrive today.
    Spares: […] Can you mix the two today? | […] They would like a call today."""
    is_arranged = at.verb.inverted or at.verb.lemma in SCHEDULED - {"be", "have", "get", "run"} or names_an_occasion(at)
    return is_in_a_long_text(at) and not is_arranged and not at.clause_has({"i", "me", "my"})


@veto(last="today", after="'s")
def thing_as_it_is_nowadays(at: Spot) -> bool:
    """Fires: […] Today's servers hold more. | […] They forbid today's offenders.
    Spares: Today's servers can hold more. | […] We covered it in today's short meeting. | […] Today's the day.
    Spares: […]\\n## Today's wins"""
    is_of_the_day = not _OF_A_DAY.isdisjoint(norm.removesuffix("s") for norm in at.norms[at.stop + 1 : at.stop + 6])
    is_a_label = at.opens and (is_laid_out(at) or at.frame == Frame.VERBLESS)
    return at.later(2).kind != kinds.DETERMINER and is_in_a_long_text(at) and not (is_of_the_day or is_a_label)


@veto(last="today", before="living available existing thriving lives")
def thing_of_our_time(at: Spot) -> bool:
    """Fires: Count the people living today | It beats the keys available today | It is part of our lives today
    Spares: I am available today | Are the tickets available today?"""
    is_predicated = at.before.norm == "available" and at.verb.lemma == "be" and at.complement.kind != kinds.ADJECTIVE
    return not is_predicated and at.earlier(2).kind != kinds.AUXILIARY


@veto(family=Family.OFFSET, opening="today tomorrow yesterday")
def name_of_a_page(at: Spot) -> bool:
    """Fires: Open the top of your Tomorrow page | I heard it on the Today show | Go to [Today's Date]
    Spares: Open the top of your page Tomorrow | Tomorrow page me | I got your Today's paper"""
    is_described = at.before.kind in (kinds.DETERMINER, kinds.ADJECTIVE) and at.after.is_noun
    return at.opening.text.istitle() and (is_described or (at.before.norm == "[" and at.after.norm == "'s"))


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


@veto(frame=(Frame.VERBLESS, Frame.PRESENT))
def within_a_numbered_day(at: Spot) -> bool:
    """Fires: ## Day 2: the coast\\n- All day: walks
    Spares: ## The coast\\n- All day: walks | ## Day 2: the coast\\n- I walk all day"""
    is_of_that_day = at.cycle == "day" or at.phrase.lead == "all"
    return is_of_that_day and at.place.heading.startswith("Day ") and not at.sentence_has(WRITERS)


@veto(last="today", lead=None)
def as_the_code_stands(at: Spot) -> bool:
    """Fires: […] EmptyPort returned Denied today. | […] Nothing in run_window returned that today.
    Spares: […] We fixed EmptyPort today. | […] Fixed run_window today. | EmptyPort failed today.
    Spares: […] The port failed today."""
    is_a_report = at.sentence_has(PEOPLE) or (at.verb.first == 0 and at.frame == Frame.BEHIND) or is_laid_out(at)
    has_code = any(_IDENTIFIER.search(word.text) for word in at.words)
    return has_code and not is_a_report and is_in_a_long_text(at)


@veto(before="like", lead=None)
def sample_of_a_format(at: Spot) -> bool:
    """Fires: A date like 2026-05-14 has a hyphen
    Spares: I like 2026-05-14 for the launch"""
    return at.earlier(2).norm in ("date", "dates", "value", "values", "string", "strings", "timestamp", "timestamps")
