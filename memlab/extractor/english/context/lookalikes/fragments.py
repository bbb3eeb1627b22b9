"""Phrases that are only a part of something: of a word ("newly-wed"), or of a time that was not understood whole."""

import re

from memlab.extractor.english.context.lookalikes.tables import FALSE_ENDS, TIMES, veto
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon.inflection import PAST
from memlab.extractor.english.syntax.spots import Spot
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.model import Role
from memlab.extractor.times.when import Family

_PERMISSIONS = re.compile("[-d]?rw[-x][-r]").match
_YEAR = re.compile(r"(?:19|20)\d\d\D").match
_REVISION = re.compile(r"r\d{4,}").fullmatch
_NAMED = (Family.MONTH, Family.WEEKDAY, Family.SEASON, Family.DATE, Family.DAY_OF_MONTH, Family.END)


def _touches_the_next(word: Word) -> bool:
    return word.width == len(word.text) > 0


@veto(before="- _ = + ^ \\")
def end_of_a_compound(at: Spot) -> bool:
    """Fires: He cooks for his newly-wed sister | Fix an off-by-one now | It is a one-off-tomorrow thing
    Fires: Open the report-March 2026 file
    Spares: Dentist - Wed | Dentist -Wed | Created-2026-03-04 | Dentist:Wed | Updated-March 4, 2026 | Dentist +Friday"""
    is_explicit = at.when is not None and at.when.basis == "explicit" and at.when.grain == "day"
    is_joined = _touches_the_next(at.before) and _touches_the_next(at.earlier(2)) and at.earlier(2).kind != kinds.MARK
    return is_joined and not is_explicit


@FALSE_ENDS.rule(True, after="- _ =", family=TIMES - {Family.DATE, Family.NUMERIC})
def start_of_a_compound(at: Spot) -> bool:
    """Fires: It has a Monday-based layout | It was halted on Friday by six-metre waves
    Spares: I left on Monday - at last | I left on Monday- at last"""
    return _touches_the_next(at.last) and _touches_the_next(at.after) and at.later(2).kind != kinds.MARK


@FALSE_ENDS.rule(True, last="on")
def on_with_an_object(at: Spot) -> bool:
    """Fires: See my mail from yesterday on a new topic
    Spares: From today on the shop is closed | I swim from today on"""
    return at.first > 1 and at.after.kind in (kinds.DETERMINER, kinds.CONTENT) and not at.opens


@FALSE_ENDS.rule(True, last="later")
def later_of_the_next_verb(at: Spot) -> bool:
    """Fires: He served in the 1940s and later became a judge
    Spares: It holds for 2019 and later | It holds in 2019 and later years"""
    return at.norms[at.stop - 2] == "and" and at.after.forms & PAST > 0


@FALSE_ENDS.rule(True, last="go", after="over through out into down up back around from to outside")
def time_that_it_takes_to_go(_: Spot) -> bool:
    """Fires: It takes 30 minutes to go over | We crept out one night to go to the park
    Spares: 30 minutes to go until the vote"""
    return True


@FALSE_ENDS.rule(True, family=set(Family) - {Family.OFFSET})
def figure_with_letters_after_it(at: Spot) -> bool:
    """Fires: It waits until the 4h timeout
    Spares: It waits until the 4th | I left in 2019, I think | I left todayish"""
    return at.last.kind == kinds.NUMBER and _touches_the_next(at.last) and at.after.text[:1].isalnum()


@veto(family=set(Family) - {Family.OFFSET})
def inside_a_code(at: Spot) -> bool:
    """Fires: See w8et today
    Spares: I land at 8et"""
    return _touches_the_next(at.before) and at.before.text[-1].isalnum()


@veto(after="because bce b.c. b.c")
def before_the_common_era(at: Spot) -> bool:
    """Fires: Rome was founded on April 21, 1753 BC | Rome fell in 1200 BCE
    Spares: I left in 2019 bc I had to"""
    return at.after.text.lower() not in ("because", "bc", "cuz", "cos", "coz") or at.after.text == "BC"


@veto(family=_NAMED, cycle=("week", "month", "year"))
def figure_left_over(at: Spot) -> bool:
    """Fires: I was born in May of 9. | I am here until Sunday 45. | He died in December 624 in Medina
    Spares: In May 45 people came | I was born in May | I weighed on Friday 80.5."""
    skips = at.after.norm == "of"
    figure, beyond = at.later(1 + skips), at.later(2 + skips)
    is_an_early_year = at.family == Family.MONTH and len(figure.norm) == 3 and beyond.kind == kinds.PREPOSITION
    return figure.norm.isdigit() and (is_an_early_year or beyond.norm in (".", ",", "!", "?"))


@veto(opening="month week", last="ago")
def count_left_off(at: Spot) -> bool:
    """Fires: It was some month ago | It was hundreds of week ago
    Spares: I lost my job month ago"""
    return at.before.kind not in (kinds.CONTENT, kinds.BREAK, kinds.COMMA, kinds.OBJECT, kinds.IT)


@veto(after="ago", family=TIMES)
def ago_left_over(_: Spot) -> bool:
    """Fires: We met on Friday ago
    Spares: We met a week ago"""
    return True


@veto(family=(Family.ZONED, Family.CLOCK), last="pt ct mt et")
def point_size(at: Spot) -> bool:
    """Fires: I set the text in 9pt
    Spares: I land at 9 PT | I land at 9am pt | I land at 9pt | The call is 9PT | The call is 9 pt"""
    figure = at.words[at.stop - 2]
    return (
        figure.kind == kinds.NUMBER and _touches_the_next(figure) and at.last.text.islower() and at.phrase.lead != "at"
    )


@veto(last="h d w y", family=(Family.LENGTH, Family.WAIT, Family.CHAIN, Family.OFFSET))
def setting_in_shorthand(at: Spot) -> bool:
    """Fires: It has waited for 4h timeouts
    Spares: I have waited for 4h now | I have waited for 4h"""
    return at.after.is_noun


@veto(last="day week month year", family=(Family.END, Family.OFFSET, Family.PART, Family.DATE))
def numbered_unit(at: Spot) -> bool:
    """Fires: It is gone at the end of Year 3
    Spares: At the end of the year 3 people left | At the end of 2019 3 people left"""
    return at.after.kind == kinds.NUMBER and (at.norms[at.stop - 2] in ("of", "all") or at.last.text.istitle())


@veto(last="d w h y")
def capital_letter_after_a_figure(at: Spot) -> bool:
    """Fires: We will film it in 3D
    Spares: We will film it in 3d"""
    return at.last.capital


@veto(family=Family.HOUR)
def negative_number(at: Spot) -> bool:
    """Fires: I use int since -1 is allowed
    Spares: I have been up since 1"""
    return at.phrase.range is None and at.norms[at.stop - 2] == "-"


@veto(after="+", family=(Family.DAY_AND_TIME, Family.DATE))
def offset_left_over(at: Spot) -> bool:
    """Fires: Posted Mon Feb 02 22:24:37 +0000 2026
    Spares: Come on Feb 2 at 6pm + bring food | I fly on Friday + 2 days in Rome"""
    return at.later(2).kind == kinds.NUMBER


@veto(last="second seconds sec secs", role=(Role.PAST, Role.COMING))
def seconds_that_something_lasts(_: Spot) -> bool:
    """Fires: I made the test last 23 seconds
    Spares: I swam in the last 23 days"""
    return True


@veto(last="am")
def spelled_as_in_aint(at: Spot) -> bool:
    """Fires: I updated 3 AI files
    Spares: I woke at 3 AM"""
    return at.last.text.lower() == "ai"


@veto(opening="'", after="'")
def quoted_name(_: Spot) -> bool:
    """Fires: I added a '64dec' function
    Spares: I left in '64 | I was born '64 in Oslo"""
    return True


@veto(family=(Family.DATE, Family.NUMERIC, Family.DAY_AND_TIME, Family.ZONED))
def pasted_after_a_few_words(at: Spot) -> bool:
    """Fires: here it is drwxrwx--- 4 root web 4096 Aug 13 08:03 log | mine is Linux box #2 SMP Tue Dec 5 2006
    Spares: I made it on Aug 13 | I will enable SMP tomorrow"""
    return any(norm == "smp" or _PERMISSIONS(norm) for norm in at.norms[: at.first])


@veto(family=(Family.DATE, Family.NUMERIC, Family.DAY_AND_TIME, Family.ZONED))
def part_of_a_file_or_a_build(at: Spot) -> bool:
    """Fires: See Screen Shot 2017-12-11 at 15.08.15.png | I use the trunk (2014-08-21 r66456)
    Fires: Then last = '2013-07-31' and we wait
    Spares: I took a Screenshot on 2017-12-11 | I moved on 2014-08-21, r66456 says"""
    is_assigned = (at.earlier(2).norm, at.before.norm) == ("=", "'")
    is_a_picture = at.before.text in ("Shot", "Screenshot", "Recording") and at.phrase.lead is None
    return is_assigned or is_a_picture or _REVISION(at.after.text) is not None


@veto(family=Family.DATE, opening="jan feb mar apr jun jul aug sep oct nov dec")
def name_made_of_a_date(at: Spot) -> bool:
    """Fires: Merge the sep2019 tests | Sep1752 was missing
    Spares: We met in sep2019 | We met in Sep 2019 folks | I sent the Sep2019 report"""
    is_attributive = at.opening.text.islower() and at.after.kind == kinds.CONTENT
    is_long_ago = at.stop - at.first == 2 and len(at.last.norm) == 4 and at.last.norm < "1900"
    return _touches_the_next(at.opening) and (is_attributive or is_long_ago)


@veto(last="decade century year month week day", after="long old", family=Family.OFFSET)
def length_as_an_adjective(at: Spot) -> bool:
    """Fires: I ended this decade long problem
    Spares: This year long walks helped"""
    return not at.opens


@veto(family=Family.NUMERIC, before="'", after="'")
def date_as_a_literal(_: Spot) -> bool:
    """Fires: VALUES (1, '2022-01-01', 5)
    Spares: We met on 2022-01-01"""
    return True


@veto(family=(Family.DATE, Family.MONTH), cycle="year")
def year_of_another_era(at: Spot) -> bool:
    """Fires: He died on June 10, 323 BCE | We count from Jan 1, 1 AD | It is January 1st, year 1
    Spares: He left on June 10, 3 days late"""
    rest = at.words[at.stop : at.stop + 4]
    is_counted = at.later(2).norm == "year" and at.later(3).norm.isdigit()
    return is_counted or any(word.text in ("BC", "BCE", "AD", "CE") for word in rest)


@veto(family=Family.WEEKDAY, last="mon sat sun wed")
def name_with_a_number(at: Spot) -> bool:
    """Fires: It failed adding mon0 to the list
    Spares: It failed on Mon 4 May"""
    return _touches_the_next(at.last) and at.after.kind == kinds.NUMBER


@veto(family=Family.MONTH, before="the")
def month_after_its_part(at: Spot) -> bool:
    """Fires: I prefer the end of the November to rest
    Spares: I paid the November invoice"""
    return at.earlier(2).norm == "of" and at.earlier(3).norm in ("start", "beginning", "middle", "end")


@veto(family=Family.OFFSET, lead="of", last="year month")
def whole_after_its_part(at: Spot) -> bool:
    """The day or the part before it was not understood.

    Fires: We spoke on April 26'th of this year | It broke at the begining of this year
    Spares: It is the best film of this year"""
    return any(map(str.isdigit, at.before.text + at.earlier(2).text)) or at.before.norm.startswith("begin")


@veto(after="of", last="month", family=(Family.END, Family.DATE, Family.PART))
def month_of_something(at: Spot) -> bool:
    """Fires: Cover ends on the last day of the month of your leaving
    Spares: Cover ends on the last day of the month"""
    return at.norms[at.stop - 2] == "the"


@veto(before="'s", opening="first last second third", family=(Family.OFFSET, Family.WEEKDAY))
def weekday_of_a_month_that_owns_it(at: Spot) -> bool:
    """Fires: It begins on April's last Friday
    Spares: The party's last Friday"""
    return at.earlier(2).cue


@veto(family=Family.NUMERIC)
def year_of_a_school_or_a_tax(at: Spot) -> bool:
    """Fires: Added the rates for 2010-11 tax year
    Spares: Added the rates for 2010-03 tax returns | The log ends in 2010-11"""
    year, _, end = at.last.norm.partition("-")
    follows = len(year) == 4 and len(end) == 2 and end.isdigit() and int(end) == int(year[2:]) + 1
    return follows and at.sentence_has({"year", "years", "season", "tax", "academic"})


@veto(family=Family.WEEKDAY, lead=None)
def weekday_of_a_date_not_understood(at: Spot) -> bool:
    """Fires: Day 2 (Fri 03-14): write the posts | Meeting Friday 14.6
    Spares: Fri 9-10: write the posts"""
    is_dotted = at.after.kind == kinds.NUMBER and "." in at.after.norm and at.later(2).kind == kinds.BREAK
    return is_dotted or (at.after.norm[0] == "0" and at.later(2).norm == "-" and at.later(3).norm.isdigit())


@veto(after="day week", last="eod eow day")
def end_of_a_numbered_day(at: Spot) -> bool:
    """Fires: We need $100 by EOD Week 1
    Spares: We need $100 by EOD"""
    return at.later(2).norm.isdigit()


@veto(cycle="year")
def year_left_over(at: Spot) -> bool:
    """Fires: [It was added on 6 Aug 2014][ref] | Dec 20th, 2025..order no. 5
    Spares: I have had it since July, 2 times | On 6 August, 2000 people came"""
    year = at.later(1 + (at.after.kind == kinds.COMMA))
    return _YEAR(year.text) is not None and not year.text.isdigit()


@veto(family=Family.NUMERIC, before="[", after="]")
def number_in_a_series(at: Spot) -> bool:
    """Fires: [06/19] block: pass the flag
    Spares: [06/19/2025] moved house"""
    return at.last.norm.count("/") == 1
