"""Forms that are often something else ("at 3", "on 9.4", "the first", "today"), and the reasons that make one a date.

One table says which forms are doubtful. A doubtful form is dated only where a rule of the other gives a reason.
"""

import re
from enum import StrEnum
from functools import partial

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.context.signs import (
    OCCASIONS,
    OCCURRENCES,
    PEOPLE,
    has_a_day_beside_it,
    is_laid_out,
    is_personal,
    length_of_sentence,
    names_an_occasion,
)
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import GERUND
from memlab.extractor.english.lexicon.verb_classes import INTENDING, RESCHEDULING
from memlab.extractor.english.syntax.spots import TRIGGERS, Frame, Spot
from memlab.extractor.model import Role, Tense
from memlab.extractor.times.when import Family


class Doubt(StrEnum):
    HOUR = "an hour or a number"
    CLOCK = "a time on any day"
    ORDINAL = "a day or a rank"
    DOTTED = "a date or a version"
    WEEKDAY = "one day or any of that name"
    SEASON = "one season or feast, or each year's"
    STAMP = "a time that is told, or a line of a log"
    OWNER = "a day, or the name of a list"
    YEAR = "a year or an amount"
    QUARTER = "a quarter or a label"
    TODAY = "today or nowadays"
    WINDOW = "the time up to now or any such stretch"


DOUBTS = RuleTable[Spot, Doubt | None]("in doubt", None, TRIGGERS)
REASONS = RuleTable[Spot, bool]("a date", False, TRIGGERS, otherwise="no date: its sentence gives no reason")
reason = partial(REASONS.rule, True)

_ARRIVING = listed("come arrive leave meet land depart wake ring phone fly sleep eat dine")
_HANDING_IN = listed("be get finish need have do send give hand want go make reach call submit return")
_TIMETABLED = _ARRIVING | listed("start begin end finish expire open close launch resume move happen air premiere")
_RANKS = listed("first second third other last former latter 1st 2nd 3rd")
_OF_BUSINESS = listed("""revenue revenues sales results earnings profit goals targets target budget roadmap okrs
    planning plan launch review report numbers figures forecast growth taxes campaign priorities performance""")
_PASSING = listed("""closed off out open down sick ill unwell busy free tired sore late due away home back
    cancelled canceled hot cold warm sunny rainy windy cloudy humid freezing raining snowing weather degrees quiet
    slow bad worse better holiday day anniversary here expected""")
_ADDRESSED = listed("guys folks lads bro mate dude man")
_ISSUED = listed("statement filing report paper post email note news press speech vote briefing letter")
_STAMP_LABELS = listed("""updated created completed started finished modified published posted submitted drafted
    generated deadline due time when window scheduled meeting interview call""")
_READINGS = listed("stable steady down up idle offline online unchanged stuck")
_NOWADAYS = listed("still even widely commonly modern nowadays")
_LONG_TEXT = 600
_PADDED_DATE = re.compile(r"\d\d\.\d\d\.\d{4}")


def is_supported(at: Spot) -> bool:
    at.doubt = DOUBTS.decide(at)
    return at.doubt is None or REASONS.decide(at)


@DOUBTS.rule(Doubt.HOUR, family=Family.HOUR)
def bare_hour(at: Spot) -> bool:
    """Fires: Counts start at 1
    Spares: I swam on Monday from 5 to 6"""
    return at.cycle in ("day", "half day")


@DOUBTS.rule(Doubt.CLOCK, family=(Family.CLOCK, Family.ZONED), cycle=("day", "half day"))
def time_without_a_day(_: Spot) -> bool:
    """Fires: We land at 6pm
    Spares: We land on Friday at 6pm EST"""
    return True


@DOUBTS.rule(Doubt.ORDINAL, family=Family.DAY_OF_MONTH, cycle="month")
def day_without_a_month(at: Spot) -> bool:
    """Fires: Reply to the 5th.
    Spares: It moved to Friday 15th"""
    return not any(word.text.lower().endswith("day") for word in at.words[at.first : at.stop])


@DOUBTS.rule(Doubt.DOTTED, family=Family.NUMERIC)
def figures_with_points(at: Spot) -> bool:
    """Fires: It crashes only on 3.12 | Toolkit 2026.4.2 is out
    Spares: It crashed on 3/12 | Invoice 03.11.2025"""
    return "." in at.last.norm and not _PADDED_DATE.fullmatch(at.last.norm)


@DOUBTS.rule(Doubt.QUARTER, family=Family.QUARTER, cycle="year")
def letter_and_figure(at: Spot) -> bool:
    """Fires: Q4. Why does it whistle? | Check for h2
    Spares: We shipped it in Q1"""
    return at.phrase.lead in (None, "at") or at.norms[at.start] == "h"


@DOUBTS.rule(Doubt.WEEKDAY, family=Family.WEEKDAY, lead=(None, "in"), role=Role.AT)
def weekday_without_a_preposition(_: Spot) -> bool:
    """Fires: Monday is the only day for it
    Spares: It is on Monday | Away Monday to Friday"""
    return True


@DOUBTS.rule(Doubt.SEASON, family=Family.SEASON, cycle="year", lead="during through over in")
def season_of_no_ones(at: Spot) -> bool:
    """Fires: Basil can thrive indoors during winter | It was evident during the winter months
    Fires: Basil can thrive indoors in winter
    Spares: It will open in the winter | It opened in the winter | It may be ready by summer"""
    return at.verb.modal in ("can", "may") or at.phrase.lead in ("during", "through")


@DOUBTS.rule(Doubt.SEASON, family=(Family.SEASON, Family.HOLIDAY), cycle="year", frame=(Frame.PRESENT, Frame.VERBLESS))
def season_or_feast_in_the_present(_: Spot) -> bool:
    """Fires: Advent leads up to Christmas
    Spares: We met at Christmas | It opens next summer"""
    return True


@DOUBTS.rule(Doubt.STAMP, family=(Family.DAY_AND_TIME, Family.ZONED, Family.DATE, Family.NUMERIC), cycle=(None, "year"))
def stamp_outside_a_sentence(at: Spot) -> bool:
    """Fires: May 6 15:08:33 box kernel | 22/07/2002 15:39
    Spares: It failed on May 6 at 15:08:33 | 22/07/2002 | The call is 2026-05-20 15:30 | Dentist May 20 15:30
    Spares: Friday 15:08:33 it failed"""
    grain = at.when.grain if at.when else None
    return at.phrase.lead is None and (
        grain == "second" or (grain == "minute" and at.frame == Frame.VERBLESS and at.cycle is None)
    )


@DOUBTS.rule(
    Doubt.OWNER, last="today yesterday tomorrow", after="'s", tense=(Tense.PRESENT, Tense.NONE, Tense.IMPERATIVE)
)
def day_that_owns_several_things(at: Spot) -> bool:
    """Fires: Add styling for yesterday's tasks
    Spares: Read yesterday's paper | I read yesterday's papers and left | Today Ann swims"""
    return at.later(2).norm.endswith("s")


@DOUBTS.rule(Doubt.YEAR, family=Family.YEAR, lead="of")
def four_digits_after_of(_: Spot) -> bool:
    """Fires: It has a spread of 2000
    Spares: It spread in 2000"""
    return True


@DOUBTS.rule(Doubt.TODAY, last="today", lead=None, tense=(Tense.PRESENT, Tense.NONE, Tense.IMPERATIVE))
def today_in_the_present(at: Spot) -> bool:
    """Fires: There is no way to list them today
    Spares: I am listing them today | I have listed them today | I like today's class | It is later today
    Spares: It is due today | Today's paper is thin"""
    is_bare = at.stop - at.start == 1 and at.after.norm != "'s"
    return is_bare and not at.verb.progressive and not at.verb.perfect


@DOUBTS.rule(Doubt.TODAY, opening="today", after=",", tense=Tense.PRESENT)
def today_opens_a_remark(at: Spot) -> bool:
    """Fires: Today, downloads have replaced records
    Spares: Today, downloads replaced records | Sales have risen today, Ann | Tomorrow, the shop has a sale
    Spares: Today the shop is closing early | Today, I have written two pages"""
    return at.opens and not is_personal(at)


@DOUBTS.rule(Doubt.WINDOW, role=(Role.PAST, Role.COMING))
def stretch_beside_now(_: Spot) -> bool:
    """Fires: It shows the past 30 days
    Spares: I swam for 30 days"""
    return True


@REASONS.rule(False, doubt=(Doubt.HOUR, Doubt.CLOCK), role=(Role.AT, Role.RANGE))
def its_day_comes_later(at: Spot) -> bool:
    """Fires: We meet at 9am, which is fine for Saturday
    Spares: Saturday is fine, and we meet at 9am | We meet at 9am and I fly on Saturday
    Spares: We meet at 9am and plan for June | Q3 sales are ready for Saturday
    Spares: For Saturday I have plans, so we meet at 9am"""
    is_for_a_day = any(other.first > at.first and other.phrase.lead == "for" for other in at.others)
    return is_for_a_day and has_a_day_beside_it(at)


@REASONS.rule(False, doubt=(Doubt.HOUR, Doubt.CLOCK))
def lost_in_a_long_text(at: Spot) -> bool:
    """Fires: A.\\nB.\\nC.\\nD.\\nE.\\nF.\\nG!\\nThe wolf appeared at 11am.
    Fires: A.\\nB.\\nC.\\nD.\\nE.\\nF.\\nG!\\nStarts at 11am.
    Spares: A.\\nB.\\nC.\\nD.\\nE.\\nF.\\nG!\\nWe land at 11pm. | The wolf appeared at 11am.
    Spares: A.\\nB.\\nC.\\nD.\\nE.\\nF.\\nG!\\nSent the brief at 11am.
    Spares: A.\\nB.\\nC.\\nD.\\nE.\\nF.\\nG!\\nThe shop opens on Friday and shuts at 4pm.
    Spares: A.\\nB.\\nC.\\nD.\\nE.\\nF.\\nG!\\nThe court ruled Tuesday."""
    is_long = len(at.message) > _LONG_TEXT or at.message.count("\n") > 6
    is_a_note = at.verb.tense == Tense.PAST and at.subject.kind in (kinds.BREAK, kinds.MARK)
    return is_long and not (is_a_note or at.clause_has({"i", "we", "me", "us", "let"}) or has_a_day_beside_it(at))


@REASONS.rule(False, doubt=Doubt.CLOCK, lead=(None, "for"), role=Role.AT)
def names_a_daily_thing(at: Spot) -> bool:
    """Fires: I set reminders for 8 AM dosing | I tested the 8:00 AM report
    Spares: I took the 8 AM train | I set reminders for 8 AM | I woke at 8 AM feeling ill
    Spares: I set it for 8 AM Ann says"""
    is_attributive = (
        at.after.kind == kinds.CONTENT and not at.after.capital and (at.after.is_noun or at.after.forms == GERUND)
    )
    return is_attributive and OCCASIONS.isdisjoint(at.norms[at.stop : at.stop + 3])


@REASONS.rule(False, doubt=Doubt.CLOCK, frame=Frame.BEHIND, verb="decide agree choose plan propose suggest")
def hour_that_was_settled_on(at: Spot) -> bool:
    """Fires: We decided on dinner at 7:30 PM
    Spares: We decided at 7:30 PM | At 7:30 PM we decided on dinner | We planned dinner for 7:30 PM
    Spares: We will decide on dinner at 7:30 PM | We met on Friday and decided on a name at 7:30 PM"""
    return at.verb.head < at.first - 1 and at.phrase.lead != "for" and not has_a_day_beside_it(at)


@REASONS.rule(False, doubt=Doubt.ORDINAL)
def rank_of_a_thing(at: Spot) -> bool:
    """Fires: I saw it on 1st install
    Spares: I saw it on the 1st mate | I saw it on 1st | I was paid on the 1st thank goodness"""
    return at.norms[at.start] != "the" and at.after.kind == kinds.CONTENT and not at.after.capital


@reason(doubt=(Doubt.HOUR, Doubt.CLOCK, Doubt.DOTTED))
def beside_a_day(at: Spot) -> bool:
    """Fires: The shop shuts on Friday, and the bank does at 4
    Spares: In May the count starts at 1 | The spread of 2000 fell on Friday
    Spares: We meet at 4 and stay for a week | Toolkit 2026.4.2 came out on Friday"""
    return has_a_day_beside_it(at) and at.phrase.lead is not None


@reason(doubt=(Doubt.HOUR, Doubt.CLOCK, Doubt.ORDINAL), verb=_ARRIVING)
def coming_or_going(at: Spot) -> bool:
    """Fires: The movers are coming at 4
    Spares: The counts are starting at 1 | It comes to 4pm"""
    return at.phrase.lead != "to"


@reason(doubt=(Doubt.HOUR, Doubt.CLOCK, Doubt.ORDINAL))
def time_of_an_occasion(at: Spot) -> bool:
    """Fires: Dinner at 8 | The exam is on the first. | Plans:\\n- The exam is at 4pm
    Spares: Level at 8 | - Lunch (12:00 pm)\\n- Nap (2:00 pm)"""
    return names_an_occasion(at) and not (at.frame == Frame.VERBLESS and is_laid_out(at))


@reason(doubt=(Doubt.HOUR, Doubt.CLOCK, Doubt.ORDINAL), lead="to for until")
def moved_or_booked(at: Spot) -> bool:
    """Fires: It was moved to 4pm | Booked for the 5th
    Spares: It was limited to 4pm | It was moved at 4pm | It was pushed to 2026.4.2"""
    return any(word.lemma in RESCHEDULING or word.lemma in ("book", "schedule", "set") for word in at.leading_up)


@reason(
    doubt=(Doubt.HOUR, Doubt.CLOCK),
    lead=(None, "at", "around", "about", "from", "between", "until", "since", "before", "after"),
)
def hour_in_someones_day(at: Spot) -> bool:
    """Fires: I will be done around 4
    Spares: The list is capped around 4 | I will take up to eight | I can work up to 4pm"""
    return is_personal(at) and at.opening.norm != "up"


@reason(doubt=(Doubt.HOUR, Doubt.CLOCK), lead="by")
def hour_to_be_done_by(at: Spot) -> bool:
    """Fires: I need it by 6 | Will be back by 8
    Spares: I shrank it by one | It is off by one"""
    return (is_personal(at) and at.verb.lemma in _HANDING_IN) or at.before.norm in (
        "back",
        "home",
        "there",
        "done",
        "ready",
    )


@reason(doubt=Doubt.CLOCK)
def time_of_a_deed(at: Spot) -> bool:
    """Fires: The job failed at 4pm | The shop is closing at 4pm | The sale ends at 4pm | The tide is turning at 4pm
    Fires: The tide has turned at 4pm
    Spares: The job was limited to 4pm | Run the job at 4pm | The job can run at 4pm"""
    verb = at.verb
    is_once = verb.tense in (Tense.PAST, Tense.FUTURE) or verb.progressive or verb.perfect or verb.lemma in _TIMETABLED
    return is_once and at.phrase.lead not in ("to", "on", "for", "of")


@reason(doubt=(Doubt.HOUR, Doubt.CLOCK, Doubt.ORDINAL))
def whole_of_a_short_reply(at: Spot) -> bool:
    """Fires: how about 6pm? | ok around 6 then
    Spares: - 6pm\\n- 7pm | The default limit for each queue, around 6 | Level at 8
    Spares: The default limit for each nightly queue, 6pm"""
    is_chatty = at.doubt == Doubt.CLOCK or not any(word.kind == kinds.CONTENT for word in at.leading_up)
    return is_chatty and length_of_sentence(at) <= 4 and "\n" not in at.message


@reason(doubt=Doubt.ORDINAL)
def day_in_someones_month(at: Spot) -> bool:
    """Fires: It failed on the 2nd. | I need it by the 5th.
    Fires: It expires on the first. | The main part of the long report is due by the 5th.
    Spares: Flags up to 9th. | I used Firefox for the first half, and Chrome for the second.
    Spares: It throws on the first. | Flags apply to the 9th. | I liked the first, and I voted for the third."""
    if at.last.norm == "second" and at.phrase.lead not in ("on", "until"):
        return False
    if at.phrase.lead in ("on", "since", "until") and at.opening.norm != "up" and at.last.kind == kinds.NUMBER:
        return True
    is_dated = is_personal(at) or at.verb.lemma in _TIMETABLED or at.comes_after({"due"})
    return is_dated and _RANKS.isdisjoint(at.norms[: at.first])


@reason(doubt=Doubt.DOTTED, lead="on dated until since by")
def whole_date_after_its_preposition(at: Spot) -> bool:
    """Fires: We moved on 3.11.2025 | It happened on 2025.11.03 | It happened on 13.4.2026
    Spares: It works since 2025.11.3 | It crashes on 3.12 | Upgrade to 2025.11.03"""
    first, *others = at.last.norm.split(".")
    is_a_version = len(first) == 4 and min(map(len, others)) == 1
    return len(others) == 2 and not is_a_version


@reason(doubt=Doubt.DOTTED, lead="on")
def day_of_an_occasion(at: Spot) -> bool:
    """Fires: The exam is on 14.6 | We fly on 14.6 | It should be done on 14.6
    Spares: We crash on 3.12 | The demo needs 2026.4.2 | What is needed on 11.10 to open a session?"""
    return at.comes_after(OCCASIONS) or at.verb.lemma in _ARRIVING or at.before.norm in ("done", "due", "finished")


@REASONS.rule(False, doubt=Doubt.WEEKDAY, last="sun sat wed mon")
def short_name_as_a_noun(at: Spot) -> bool:
    """Fires: Sun inherited it | I dislike Sun's decision
    Spares: We swam Sun | Sun we swam"""
    return at.after.norm == "'s" or at.verb.first == at.stop


@REASONS.rule(False, doubt=Doubt.WEEKDAY, lead="in")
def start_of_a_name(at: Spot) -> bool:
    """Fires: I fixed it in Sunday Edition
    Spares: I came in Sunday | I came in Sunday I think"""
    return at.after.capital and at.after.kind == kinds.CONTENT


@REASONS.rule(False, doubt=Doubt.WEEKDAY)
def names_a_kind_of_thing(at: Spot) -> bool:
    """Fires: I fixed the Sunday row | Added Sunday Edition settings
    Spares: I enjoyed the Sunday match | We swam Sunday guys | I saw her Sunday Ann said
    Spares: She said so in a Friday statement | We swam Sunday Ann says
    Spares: Sunday traffic was awful | The shop opens Sunday guys"""
    if not at.after.is_noun or at.after.cue or at.after.norm in _ADDRESSED or at.after.norm in _ISSUED:
        return False
    follows_its_article = at.before.kind in (kinds.DETERMINER, kinds.PREPOSITION, kinds.ADJECTIVE)
    is_attributive = follows_its_article or (not at.opens and not is_personal(at))
    return is_attributive and OCCASIONS.isdisjoint(at.norms[at.stop : at.stop + 3])


@reason(doubt=Doubt.WEEKDAY)
def weekday_of_a_deed(at: Spot) -> bool:
    """Fires: The court ruled Tuesday | The shop opens Friday | Are you there Friday? | The exam is Friday
    Fires: The single drops Friday | The pool is closed Friday | The tide is turning Friday
    Fires: Friday the big summer sale in town begins | Friday the band is playing in the old town hall
    Spares: Monday is the only day for it | Gym: Tuesday, Thursday, Saturday"""
    is_once = at.frame in (Frame.BEHIND, Frame.AHEAD) or at.verb.progressive or at.verb.lemma in _TIMETABLED
    follows_a_verb = at.before.kind == kinds.CONTENT and at.before.forms > 0
    is_a_list = len(at.others) >= 2 and at.frame == Frame.VERBLESS
    return not is_a_list and (
        is_once or is_personal(at) or names_an_occasion(at) or at.comes_after(_PASSING | {"it"}) or follows_a_verb
    )


@reason(doubt=Doubt.WEEKDAY)
def weekday_in_a_short_note(at: Spot) -> bool:
    """Fires: Friday then | Plumber Friday | Friday: the plumber, the roofer and the man for the gas
    Spares: Days: Tuesday, Thursday, Saturday | Acme (Sun) | Monday is the only day for it"""
    is_a_label = at.first <= 1 and at.after.norm == ":"
    is_short = length_of_sentence(at) <= 5 and len(at.message) < _LONG_TEXT and at.before.norm != "("
    return len(at.others) < 2 and (is_a_label or is_short)


@REASONS.rule(False, doubt=Doubt.SEASON, modal="can")
def what_anyone_can_do(at: Spot) -> bool:
    """Fires: What can you grow during winter?
    Spares: I can come during winter"""
    return not at.clause_has({"i", "we", "me", "us"})


@reason(doubt=(Doubt.SEASON, Doubt.OWNER))
def in_someones_life(at: Spot) -> bool:
    """Fires: I am away at Christmas | The wedding is in the summer | Ann is visiting at Easter
    Spares: Advent leads up to Christmas | Singing at Christmas"""
    is_arranged = (at.verb.progressive and at.verb.tense == Tense.PRESENT) or at.verb.lemma in INTENDING
    return is_personal(at) or names_an_occasion(at) or is_arranged


@reason(doubt=Doubt.SEASON)
def due_or_booked_for_a_season(at: Spot) -> bool:
    """Fires: The bridge opens in the spring | Home for Christmas!
    Spares: The park is open in spring | An illustration for Valentine's Day, with hearts and a red border"""
    return at.verb.lemma in _TIMETABLED or at.comes_after({"due", "home", "back", "ready"})


@reason(doubt=Doubt.STAMP)
def stamp_with_a_label(at: Spot) -> bool:
    """Fires: ## Session 2026-05-13 10:00:07 | A.\\nB.\\nC.\\nD.\\nLast updated: 2026-05-12 10:00:07
    Fires: sync 2026-05-12 10:00:07 | A.\\nB.\\nC.\\nD.\\n## Sync 2026-05-12 10:00:07
    Fires: A.\\nB.\\nC.\\nD.\\n- sync 2026-05-12 10:00:07
    Spares: A.\\nB.\\nC.\\nD.\\nsync 2026-05-12 10:00:07"""
    return at.place.is_heading or at.place.is_item or at.message.count("\n") < 4 or at.comes_after(_STAMP_LABELS)


@reason(doubt=Doubt.YEAR)
def year_of_something_that_happened(at: Spot) -> bool:
    """Fires: I recall the flood of 1998 | It honours the Riders of 1961 | It is the best film of 2019
    Spares: It has a spread of 2000 | Toolkit Pro 2026.4.2 is out"""
    return at.before.norm in OCCURRENCES or at.before.capital or at.comes_after({"best", "worst", "top", "events"})


@reason(doubt=Doubt.QUARTER)
def quarter_of_a_business(at: Spot) -> bool:
    """Fires: Q3 sales fell | We had a good Q3
    Spares: Q2 (ticket 88): add an index | Q4. Why do we care? | We plan for h2 | The Q3 pin is bent
    Spares: Q2: why do we care?"""
    is_a_label = at.opens and at.after.kind == kinds.BREAK
    return (at.clause_has(_OF_BUSINESS) or is_personal(at)) and not is_a_label and at.words[at.start].text != "h"


@reason(doubt=Doubt.TODAY)
def going_on_in_a_note(at: Spot) -> bool:
    """Fires: Trains running on time today
    Spares: Trains on time in our region today | Parser for counting today rows in the big table"""
    is_going_on = at.verb.head <= 0 and any(word.forms == GERUND for word in at.leading_up)
    return is_going_on and at.closes and len(at.message) < _LONG_TEXT and not is_laid_out(at)


@REASONS.rule(False, doubt=Doubt.TODAY)
def nowadays(at: Spot) -> bool:
    """Fires: It is still used today
    Spares: I am still sore today"""
    return at.clause_has(_NOWADAYS) and not at.clause_has(_PASSING)


@REASONS.rule(False, doubt=Doubt.TODAY, before="kids children teens people parents students world society")
def people_of_our_time(at: Spot) -> bool:
    """Fires: I think kids today lack respect | The world today is odd
    Spares: I have the kids today"""
    return at.earlier(2).kind != kinds.DETERMINER or at.before.norm in ("world", "society")


@reason(doubt=Doubt.TODAY)
def someones_day(at: Spot) -> bool:
    """Fires: My pulse is 52 today | How are you today? | Caroline feels sad today | We need to finish today
    Fires: User reads a long book about ships today | We can paint the whole of the fence today | We paint today
    Spares: It is a big problem for our cities today | We parse each file twice today | Use the today endpoint"""
    if (
        at.clause_has(PEOPLE - {"we", "our", "us", "they", "them", "user"})
        or at.norms[0] == "user"
        or at.verb.lemma in ("feel", "need", "want", "plan")
    ):
        return True
    if at.verb.tense == Tense.IMPERATIVE:
        return not at.after.is_noun
    return at.subject.norm in ("we", "they") and (at.frame == Frame.AHEAD or length_of_sentence(at) <= 4)


@reason(doubt=Doubt.TODAY)
def what_is_on_today(at: Spot) -> bool:
    """Fires: The big summer sale in the old town ends today | The swimming pool in the old town is closed today
    Fires: The final exam for the night course is today | The parcel is expected today
    Spares: Sessions from that parser are invisible to search today | Nothing catches this class of drift today
    Spares: The two files are not merged into one session today"""
    is_held = at.verb.lemma in ("", "be", "have", "hold", "host", "run", "take", "go", "schedule", "plan", "expect")
    return at.verb.lemma in _TIMETABLED or at.clause_has(_PASSING) or (is_held and names_an_occasion(at))


@reason(doubt=Doubt.TODAY)
def short_remark(at: Spot) -> bool:
    """Fires: lovely view today | Traffic is awful today
    Spares: Today the toolbar can float | Nothing catches this drift today | The toolbar has no way to float today"""
    return length_of_sentence(at) <= 5 and at.verb.lemma in ("", "be", "have", "look", "seem") and not at.place.is_cell


@reason(doubt=Doubt.WINDOW)
def stretch_that_was_lived(at: Spot) -> bool:
    """Fires: Sales have grown over the past year | I am away for the next 3 weeks | It rained in the past 3 days
    Fires: Work is on hold for the next 48 hours | No news in the past 3 days | It will rain in the next 3 days
    Fires: It is going to rain in the next 3 days | She trains hard for the next 3 weeks
    Fires: My sleep in the past 30 days: poor | It is scheduled to happen in the next few days
    Fires: Disk stable for past 3 hours
    Spares: It shows the past 30 days | Show files changed within the last 24 hours
    Spares: She had grown over the past few months | It holds bookings for the next 3 weeks
    Spares: Your visits in the past 30 days | The chart is for the past 30 days
    Spares: List the jobs that failed in the past 3 days | In the past 30 days, showing all
    Spares: The test keeps it stable for the past 3 hours | Chart for the past 30 days
    Spares: List of payments due in the past 30 days"""
    is_set_aside = (at.phrase.role, at.phrase.lead) == (Role.COMING, "for") and at.verb.lemma == "be"
    is_a_reading = at.frame == Frame.VERBLESS and at.phrase.lead == "for" and at.comes_after(_READINGS)
    is_expected = at.phrase.role == Role.COMING and at.comes_after({"scheduled", "expected", "due", "planned"})
    if (
        is_set_aside
        or is_a_reading
        or is_expected
        or at.clause_has({"i", "me", "my", "we"})
        or at.comes_after({"no", "nothing"})
    ):
        return True
    if at.verb.tense == Tense.PAST:
        return not at.verb.perfect and at.phrase.lead != "within" and at.subject.norm not in ("that", "which")
    return (
        at.verb.perfect
        or (at.verb.progressive and at.follows_its_verb)
        or at.verb.modal in ("will", "shall", "should")
        or at.verb.going_to
        or (is_personal(at) and at.frame != Frame.VERBLESS)
    )
