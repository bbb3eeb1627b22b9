"""Time words that name a kind of time, or a place in a series, and no one time: "Monday nights", "my last week"."""

from memlab.extractor.english.context.lookalikes.tables import veto
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import BASE
from memlab.extractor.english.syntax.spots import Spot
from memlab.extractor.model import Role
from memlab.extractor.times.when import Family

_DAYS = (Family.WEEKDAY, Family.WEEKEND, Family.DAY_AND_TIME)
_COUNTED = (Family.OFFSET, Family.CHAIN)
_BARE = (None, "throughout")
_HOW_ONE_HAS_BEEN = listed("spent sick ill busy away tired unwell")
_OF_A_DEADLINE = listed("at by until before through around for due deadline eta target")
_APPOINTED = listed("statement interview filing briefing news press speech deadline flight vote hearing appointment")
_BEFORE_A_PARTICIPLE = listed("have has had be been get got were not")
_WHERE_A_THING_SITS = listed("behind under inside there idle unused untouched")


@veto(before_lemma="look name long")
def verb_with_a_particle(at: Spot) -> bool:
    """Fires: I look after the cat
    Spares: I rested after the move | I look forward tomorrow"""
    return at.phrase.needs_event


@veto(after="all")
def after_all(at: Spot) -> bool:
    """Fires: She came after all
    Spares: I swam yesterday all alone"""
    return at.phrase.needs_event


@veto(before="every each any per")
def every_one_of_them(at: Spot) -> bool:
    """Fires: I swim every Friday
    Spares: I swam on Friday | I spoke to Per tonight | I paid $2 each on 3 May
    Spares: It is fine, per yesterday's findings"""
    is_according_to = at.before.norm == "per" and at.after.norm == "'s"
    return at.before.text != "Per" and not is_according_to and at.phrase.lead is None


@veto(after="of")
def part_of_every_one(at: Spot) -> bool:
    """Fires: Rent is due on the last Friday of every month
    Spares: I flew on Friday of all days"""
    return at.later(2).norm in ("every", "each")


@veto(family=Family.OVERNIGHT)
def overnight_as_a_noun(at: Spot) -> bool:
    """Fires: I booked an overnight | Overnight queue cleared
    Spares: It rained overnight"""
    return at.before.kind == kinds.DETERMINER or at.after.is_noun


@veto(after="nights mornings afternoons evenings", family=_DAYS)
def days_in_the_plural(_: Spot) -> bool:
    """Fires: I worked Monday nights
    Spares: I worked Monday night | Since March mornings are hard"""
    return True


@veto(lead=_BARE, family=_DAYS)
def some_day_of_that_name(at: Spot) -> bool:
    """Fires: We met one Sunday | It was a Monday or Tuesday | We will meet on 4th Sunday | It is just another Tuesday
    Spares: She left in a Friday statement | We met on Sunday | Come soon or Tuesday | I need one by Friday
    Spares: I will buy a car or Tuesday will be hard | I ran a 10 miler Sunday"""
    article = at.earlier(3) if at.before.norm == "or" and at.earlier(2).cue else at.before
    is_one_of_several = article.norm in ("a", "most", "some", "one", "other", "another", "2nd", "3rd", "4th", "5th")
    return is_one_of_several and at.after.norm not in _APPOINTED


@veto(lead=_BARE, family=_DAYS)
def day_that_is_described(at: Spot) -> bool:
    """Fires: We met on a rainy Sunday.
    Spares: We had a party Sunday night too | It was very rainy Sunday. | I took a walk Sunday.
    Spares: We had a party on Sunday."""
    is_described = at.earlier(2).norm == "a" and at.before.norm.endswith("y")
    return is_described and at.after.kind in (kinds.BREAK, kinds.COMMA)


@veto(lead=_BARE, family=_DAYS)
def day_of_many_things(at: Spot) -> bool:
    """Fires: She declined all Friday lunches | I skipped my Friday lunches
    Spares: I skipped my Friday lunch | See you Friday guys
    Spares: I saw her on Friday guys | The Friday is fully booked"""
    is_plural = at.after.is_noun and at.after.norm.endswith("s") and not at.after.capital and not at.after.forms
    return is_plural and (at.phrase.lead == "throughout" or at.before.kind == kinds.DETERMINER)


@veto(last="may")
def may_as_a_verb(at: Spot) -> bool:
    """One who writes capitals gives the month one.

    Fires: this may be wrong | this may help | this may also rain | since this may change
    Fires: Anything it refers to may change | By design this may never happen | Stages 3 and 4 may overlap
    Spares: it started in may also | we met this May be sure | got married last may | We met on 4 may at home"""
    takes_a_verb = (
        at.after.norm in ("be", "have", "no", "or", "well")
        or at.after.forms & BASE > 0
        or at.after.kind in (kinds.ADVERB, kinds.NOT)
        or (at.after.kind == kinds.CONTENT and at.words[0].capital)
    )
    has_a_sure_lead = at.phrase.lead in ("in", "since", "until") and at.norms[at.stop - 2] != "this"
    return at.last.text == "may" and takes_a_verb and not has_a_sure_lead


@veto(opening="may", family=Family.DATE, lead=None)
def may_as_a_wish(at: Spot) -> bool:
    """Fires: And may the year ahead be kind
    Spares: I left may the 4th | I left May last year"""
    return at.norms[at.first + 1] == "the" and at.last.norm == "year"


@veto(opening="this", last="may")
def this_may_opens_a_clause(at: Spot) -> bool:
    """Fires: This may, or may not, work | THIS MAY BE WRONG | Sounds like this may either be a bug
    Spares: This May I moved | I moved this may"""
    goes_on = at.after.kind == kinds.AUXILIARY or at.after.norm in ("either", "or", "well", "also", "still", "just")
    return (at.opens or goes_on) and not at.last.text.istitle()


@veto(lead="from of", last="spring fall")
def spring_or_fall_of_a_thing(at: Spot) -> bool:
    """Fires: It recoiled from the spring
    Spares: I worked there from the summer | I worked from spring
    Spares: I worked there from the spring | The bridge will be open from the summer"""
    return at.norms[at.stop - 2] == "the" and not at.sentence_has({"i", "we", "my"})


@veto(opening="one two three may", last="one two three may sep mar", family=Family.DATE)
def one_may(at: Spot) -> bool:
    """Fires: one may frobnicate the node | Split it into two sep functions
    Spares: Born three May | We married may 3 last year | see you 20 may"""
    return "may" in (at.opening.text, at.last.text) or (at.last.text.islower() and at.after.is_noun)


@veto(opening="one two three", family=Family.DATE)
def count_before_a_month(at: Spot) -> bool:
    """Fires: I confirmed one April post | We met one December morning
    Spares: Born three May"""
    return at.after.kind == kinds.CONTENT or at.last.norm in ("morning", "evening", "night")


@veto(family=Family.YEAR)
def year_as_a_noun(at: Spot) -> bool:
    """Fires: I rode in the 2015.
    Spares: I quit during the 2008 crisis | I quit in 2008."""
    is_a_year = at.last.kind == kinds.NUMBER
    return is_a_year and at.words[at.stop - 2].norm == "the" and at.after.kind not in (kinds.CONTENT, kinds.ADJECTIVE)


@veto(family=Family.SEASON)
def season_as_a_noun(at: Spot) -> bool:
    """Fires: It ended in the fall of Rome | I stayed in summer cottages
    Spares: I swam in the summer sun | I swam in summer"""
    return at.last.cue and (at.after.norm == "of" or (at.after.is_noun and at.words[at.start].norm != "the"))


@veto(last="fall", after="back out off down apart into under within short through outside in on between below to")
def fall_as_a_verb(at: Spot) -> bool:
    """Fires: The rest all fall back to it | It skips rows that fall outside the window | We can later fall back on it
    Fires: This fall through is meant
    Spares: I moved last fall back to Oslo | I was ill all fall | I was ill all week down south"""
    leading = at.norms[at.stop - 2]
    is_a_noun = leading == "this" and at.after.norm in ("through", "back") and at.later(2).kind == kinds.AUXILIARY
    return is_a_noun or leading in ("all", "to", "later") or (leading == "that" and at.before.norm.endswith("s"))


@veto(last="sun", lead="for to from by before after")
def sun_as_a_star(at: Spot) -> bool:
    """Fires: It is good for sun protection | Buy a server from Sun or from Dell
    Spares: It is booked for Sun | I fly on sun with Ann | It is booked for Sun with Ann | It is booked for sun."""
    is_a_maker = at.phrase.lead == "from" and at.stop - at.first == 2 and at.before.is_noun
    return is_a_maker or (not at.last.capital and not at.closes)


@veto(last="eom eoq eow eoy")
def abbreviation_for_something_else(at: Spot) -> bool:
    """Each trade has its own EOM, so it takes a word of a deadline to make it the end of the month.

    Fires: We will meet the EOM request | Divide it by the EOQ | Order Quantity (EOQ) | Set the flag before EOM block
    Fires: It lacked trailers and EOM. | Thanks! EOM
    Spares: I will send it by the EOY | I need it by EOW folks | Deadline: EOM | It is due EOM | EOW works for me"""
    is_a_deadline = (
        at.phrase.lead in _OF_A_DEADLINE or at.closely_follows(_OF_A_DEADLINE, 2) or at.after.lemma == "work"
    )
    names_a_thing = at.after.kind in (kinds.CONTENT, kinds.NUMBER) and not at.after.norm.endswith("s")
    return not is_a_deadline or names_a_thing or at.norms[at.stop - 2 : at.stop] == ("the", "eoq")


@veto(before="so", opening="last next previous")
def out_of_fashion(at: Spot) -> bool:
    """Fires: That is so last year
    Spares: And so last year I left | It was so yesterday, I checked"""
    return at.earlier(2).kind == kinds.AUXILIARY


@veto(before=kinds.POSSESSIVES - {"her"} | {"the", "'s", "very"}, opening="last next previous", family=_COUNTED)
def last_of_a_series(at: Spot) -> bool:
    """Fires: It is my last week | I loved the last week | It is my last Friday
    Spares: I read the last week's notes | I went the last Friday | The party's next Friday | I was ill the last week
    Spares: It's next week"""
    if at.before.norm == "the" and at.earlier(2).norm in _HOW_ONE_HAS_BEEN:
        return False
    names_a_weekday = at.last.norm.endswith("day") and at.last.norm != "day"
    is_a_verb = at.before.norm == "'s" and (at.earlier(2).kind == kinds.IT or (names_a_weekday and at.closes))
    return at.after.norm != "'s" and not is_a_verb and not (at.before.norm == "the" and names_a_weekday)


@veto(opening="last next previous", after="of", family=_COUNTED)
def last_of_something(at: Spot) -> bool:
    """Fires: Next week of classes is hard | That last year of school is great
    Spares: I was told last year of her death | I heard last night of her death"""
    is_a_year_of_school = at.before.norm == "that" or at.later(2).norm in ("school", "college", "high", "highschool")
    return (at.last.norm != "year" or is_a_year_of_school) and at.before.lemma not in ("hear", "learn")


@veto(last="back")
def back_as_a_direction(at: Spot) -> bool:
    """Fires: I want my 2 hours back | I spent 2 weeks back home | It took 2 days back and forth | It took 2 days back
    Fires: We drove 2 hours back home | We drove 2 days back and forth
    Spares: I left 2 weeks back"""
    is_spent = at.before.lemma in ("spend", "take", "get", "want", "have") or at.earlier(2).lemma == "want"
    return is_spent or at.after.norm in ("home", "to", "of", "from") or at.later(2).norm == "forth"


@veto(family=Family.CHAIN)
def next_of_something(at: Spot) -> bool:
    """Fires: We met on Friday, the next day of term | It has next day delivery
    Spares: I fell on Friday and left the next day | I fell on Friday and the next morning Ann came"""
    if at.phrase.needs_event:
        return False
    return (at.after.norm == "of" and at.last.kind != kinds.ADVERB) or (
        at.last.norm in ("day", "week") and at.after.is_noun
    )


@veto(lead="all", after="numbers number names labels views boundaries")
def all_of_several_things(_: Spot) -> bool:
    """Fires: It colours all week numbers
    Spares: It rained all week"""
    return True


@veto(before="seconds milliseconds days dates timestamps times", role=(Role.SINCE, Role.BEFORE, Role.AFTER))
def edge_of_a_counter(at: Spot) -> bool:
    """Fires: It counts seconds since 1970 | It takes dates before 1970 | It counts days since 1970-01-01
    Spares: I rang three times since 1990 | It counts days since Friday"""
    return any(norm.startswith(("1970", "2038", "1900")) for norm in at.norms[at.first : at.stop])


@veto(last="sat wed", lead=None)
def sat_or_wed_as_a_verb(at: Spot) -> bool:
    """Fires: They would have sat and listened | When shall we be wed? | Before the change, this sat behind a flag
    Spares: The exam will be Wed | I play this sat in town"""
    has_its_subject = at.opening.norm == "this" and not at.verb.lemma and at.after.norm in _WHERE_A_THING_SITS
    return at.last.text.islower() and (at.before.norm in _BEFORE_A_PARTICIPLE or has_its_subject)


@veto(opening="may", last="first", lead=None)
def may_first_as_a_verb(at: Spot) -> bool:
    """Fires: You may first think about it
    Spares: It opens May first"""
    return at.before.kind in (kinds.SUBJECT, kinds.YOU, kinds.IT)
