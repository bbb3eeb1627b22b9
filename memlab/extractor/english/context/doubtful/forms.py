"""Which forms are doubtful, and what else each could be."""

import re

from memlab.extractor.english.context.doubtful.tables import DOUBTS, Doubt
from memlab.extractor.english.context.signs import (
    PEOPLE,
    has_a_day_beside_it,
    is_in_a_long_text,
    is_laid_out,
    is_personal,
    length_of_sentence,
)
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.syntax.spots import NOT_BEHIND, Frame, Spot
from memlab.extractor.model import Role, Tense
from memlab.extractor.times.when import Family

_WHOLES = ("day", "night", "weekend", "week", "year", "long")
_PADDED_DATE = re.compile(r"\d\d\.\d\d\.\d{4}")


@DOUBTS.rule(Doubt.WHOLE, lead="all")
def all_of_an_unnamed_day(at: Spot) -> bool:
    """Fires: I sit there all day
    Spares: I sit there all day today"""
    return at.last.norm in _WHOLES and not has_a_day_beside_it(at)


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


@DOUBTS.rule(Doubt.DOTTED, family=(Family.NUMERIC, Family.DATE))
def figures_with_points(at: Spot) -> bool:
    """Fires: It crashes only on 3.12 | Toolkit 2026.4.2 is out | It broke on 2.6.26 and earlier
    Spares: It crashed on 3/12 | Invoice 03.11.2025"""
    is_not_last = at.last.norm in ("earlier", "later")
    figures = at.norms[at.stop - 3 if is_not_last else at.stop - 1]
    return "." in figures and figures[0].isdigit() and not _PADDED_DATE.fullmatch(figures)


@DOUBTS.rule(Doubt.QUARTER, last="1 2 3 4")
def letter_and_figure(at: Spot) -> bool:
    """Fires: Q4. Why does it whistle? | Check for h2 | It is similar to Q4 | Add a post-Q1 check
    Fires: It fails since H2 allows it | It is faster than later H2 | Update the copy for Q1 | End it on Q2
    Spares: We shipped it in Q1 | It is due by Q3 | We plan for H2 2027 | It is due in the third quarter"""
    letter = at.norms[at.stop - 2]
    is_bare = letter in ("h", "q") and not any(
        len(norm) == 4 and norm.isdigit() for norm in at.norms[at.first : at.stop]
    )
    return is_bare and (
        letter == "h"
        or at.phrase.lead not in ("in", "by", "during", "until", "since", "before", "through")
        or at.opening.norm == "post"
    )


@DOUBTS.rule(Doubt.WEEKDAY, family=Family.WEEKDAY, lead=(None, "in", "for", "from", "of"), role=Role.AT)
def weekday_without_a_preposition(at: Spot) -> bool:
    """A preposition is not the weekday's own where a noun follows.

    Fires: Monday is the only day for it | Add a check for Sunday editions | Ask about it for Sun's Java
    Spares: It is on Monday | Away Monday to Friday | Add a check for Sunday"""
    return (
        at.phrase.lead in (None, "in")
        or at.after.norm == "based"
        or (at.after.is_noun and at.after.text.isalpha())
        or (at.last.norm, at.after.norm) == ("sun", "'s")
    )


@DOUBTS.rule(Doubt.WEEKDAY, family=Family.WEEKDAY, role=Role.RANGE, frame=Frame.VERBLESS, lead=None)
def weekday_as_a_label_in_a_document(at: Spot) -> bool:
    """Fires: […] Monday to Wednesday: feedback with Ann
    Spares: Monday to Wednesday: feedback with Ann | […] Feedback with Ann from Monday to Wednesday"""
    return is_in_a_long_text(at)


@DOUBTS.rule(
    Doubt.MONTH,
    family=(Family.MONTH, Family.PART, Family.QUARTER),
    cycle="year",
    role=(Role.AT, Role.RANGE),
    frame=(Frame.PRESENT, Frame.VERBLESS),
)
def month_in_a_document(at: Spot) -> bool:
    """Fires: […] Here are the places to visit in November.
    Spares: Here are the places to visit in November"""
    return is_in_a_long_text(at)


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


@DOUBTS.rule(Doubt.OWNER, last="today yesterday tomorrow", after="'s", frame=NOT_BEHIND)
def day_that_owns_a_thing(at: Spot) -> bool:
    """Fires: Add styling for yesterday's tasks | […] It beats today's build.
    Spares: Read yesterday's paper | I read yesterday's papers and left | Today Ann swims | Today's a holiday"""
    may_mean_nowadays = at.last.norm == "today" and is_in_a_long_text(at)
    is_plural = at.later(2).norm.endswith("s")
    return at.later(2).kind == kinds.CONTENT and (is_plural or may_mean_nowadays) and not at.place.is_heading


@DOUBTS.rule(Doubt.YEAR, family=Family.YEAR, lead="of")
def four_digits_after_of(_: Spot) -> bool:
    """Fires: It has a spread of 2000
    Spares: It spread in 2000"""
    return True


@DOUBTS.rule(Doubt.NOWADAYS, opening="today", last="today")
def today_opens_a_point(at: Spot) -> bool:
    """Fires: […] Today, the parser will reset it | […] But today, symbols have a version
    Spares: Today, the parser will reset it | […] The parser will reset it today | […] Today's parser is slow
    Spares: […] Today:\\n- Call Ann"""
    is_fronted = at.opens or at.before.kind in (kinds.COORDINATOR, kinds.WH) or at.before.norm in ("where", "however")
    is_a_label = is_laid_out(at) or length_of_sentence(at) == 0
    return is_fronted and not (is_a_label or at.after.norm == "'s") and is_in_a_long_text(at)


@DOUBTS.rule(
    Doubt.NOWADAYS, last="today", lead=(None, "in", "for"), frame=NOT_BEHIND, tense=set(Tense) - {Tense.IMPERATIVE}
)
def today_of_a_thing_in_a_long_text(at: Spot) -> bool:
    """Fires: […] The installer happens to pull it in today | […] So many coders today are making big programs
    Spares: The installer happens to pull it in today | […] I am pulling it in today | […] It is due later today"""
    is_bare = at.stop - at.start == 1 and at.after.norm != "'s"
    is_taken_for_a_day = at.verb.progressive or at.frame == Frame.AHEAD or at.phrase.lead is not None
    is_a_remark = is_taken_for_a_day and not at.sentence_has(PEOPLE - {"they", "them"}) and not is_laid_out(at)
    return is_bare and is_a_remark and is_in_a_long_text(at) and length_of_sentence(at) > 5


@DOUBTS.rule(Doubt.TODAY, last="today", lead=None, tense=(Tense.PRESENT, Tense.NONE, Tense.IMPERATIVE))
def today_in_the_present(at: Spot) -> bool:
    """Fires: There is no way to list them today | […] Few firms are using it today
    Spares: I am listing them today | I have listed them today | I like today's class | It is later today
    Spares: It is due today | Today's paper is thin"""
    is_bare = at.stop - at.start == 1 and at.after.norm != "'s"
    is_under_way = at.verb.progressive and not (at.verb.lemma in ("use", "work") and is_in_a_long_text(at))
    return is_bare and not is_under_way and not at.verb.perfect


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
