"""Sayings that hold a time word and tell no time."""

from itertools import takewhile

from memlab.extractor.english.context.lookalikes.tables import veto
from memlab.extractor.english.context.signs import is_a_figure, is_in_capitals
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.names import GIVEN_NAMES
from memlab.extractor.english.syntax.spots import Spot
from memlab.extractor.model import Role
from memlab.extractor.times.when import Family

_ENDS_A_NOUN = (kinds.PREPOSITION, kinds.TO, kinds.AUXILIARY, kinds.BREAK, kinds.COORDINATOR, kinds.DETERMINER)
_PRONOUNS = listed("i we you he she it they")
_OF_OUR_AGE = listed("""world society youth kids economy market markets standards age money climate consumers day
    fast digital modern competitive terms dollars system design implementation technology young
    children teens generation landscape era environment workplace behavior behaviour""")
_WEEKDAY_SAYINGS = """best school roast driver drivers league scaries blues quarterback quarterbacks feeling person
    motivation vibes mood funday"""


@veto(before="no another better brighter", opening="tomorrow")
def no_tomorrow(_: Spot) -> bool:
    """Fires: They spend like there's no tomorrow
    Spares: I leave tomorrow"""
    return True


@veto(lead="of", last="tomorrow today yesterday")
def people_of_an_age(at: Spot) -> bool:
    """Fires: They are the leaders of tomorrow
    Spares: Send the notes of yesterday's call | I leave as of tomorrow | I was offline most of today
    Spares: The notes of the day before yesterday are lost"""
    return at.stop - at.first == 2 and at.after.norm != "'s" and at.before.norm not in ("most", "much", "part", "half")


@veto(
    before="happy good merry taco casual throwback",
    lead=None,
    family=(Family.WEEKDAY, Family.WEEKEND, Family.DAY_AND_TIME),
)
def greeting(_: Spot) -> bool:
    """Fires: Happy Friday!
    Spares: Have a happy day on Friday"""
    return True


@veto(last="sunday monday friday", after=_WEEKDAY_SAYINGS, lead=(None, "to", "for", "of", "in"))
def weekday_in_a_saying(_: Spot) -> bool:
    """Fires: I wore my Sunday best
    Spares: I wore it Sunday | On Monday school was closed"""
    return True


@veto(last="night morning", after="person owl quarterback")
def lark_or_owl(_: Spot) -> bool:
    """Fires: I am no Monday morning person
    Spares: I left Monday morning | On Friday person two left"""
    return True


@veto(
    last="overnight",
    after="success oats bag shipping delivery stay guest guests build builds job jobs shift flight train work batch",
)
def overnight_thing(_: Spot) -> bool:
    """Fires: I made overnight oats
    Spares: It rained overnight"""
    return True


@veto(opening="yesterday")
def as_if_yesterday(at: Spot) -> bool:
    """Fires: It feels like just yesterday | I wasn't born yesterday | It is as if it were yesterday
    Fires: It seems only yesterday | Born yesterday, were you?
    Spares: It was yesterday | I fell just yesterday | My son was born yesterday
    Spares: How did you feel yesterday? | It looks like that was yesterday | I would like it delivered yesterday"""
    is_stressed = at.before.norm in ("just", "only")
    third, second, first = (
        at.words[at.first - is_stressed - 3],
        at.earlier(2 + is_stressed),
        at.earlier(1 + is_stressed),
    )
    as_if = third.norm in ("if", "like") and second.norm == "it" and first.lemma in ("was", "were", "be")
    is_no_fool = first.norm == "born" and (at.sentence_has({"not", "think", "never"}) or at.first == 1)
    return as_if or is_no_fool or first.norm == "like" or (is_stressed and first.lemma in ("seem", "feel"))


@veto(before="known alive exists exist like", opening="today")
def known_today_as(at: Spot) -> bool:
    """Fires: The port, known today as Istanbul, is big | Few of them are alive today | See how it looks like today
    Spares: I found out today | I have known since Friday | I want more days like today"""
    return at.before.norm != "like" or at.earlier(2).lemma == "look"


@veto(before_lemma="have got get", lead="all")
def not_having_all_day(at: Spot) -> bool:
    """Fires: We don't have all day
    Spares: We have all day | I did not eat all day | I do not have until Friday"""
    return at.closely_follows({"not"}, 3)


@veto(before="here gone", last="today tomorrow")
def here_today_gone_tomorrow(at: Spot) -> bool:
    """Fires: Here today, gone tomorrow
    Spares: I am here today | It will be gone tomorrow | I am here Friday, as I am gone both today and tomorrow"""
    return {"here", "today", "gone", "tomorrow"} <= set(at.norms)


@veto(before="are is", opening="tomorrow", after="'s")
def tomorrows_people(at: Spot) -> bool:
    """Fires: They are tomorrow's leaders | That is tomorrow's world
    Spares: This is tomorrow's agenda | These are Friday's notes | The exams are tomorrow
    Spares: I missed tomorrow's history test"""
    return at.before.norm == "are" or at.later(2).norm in ("future", "world", "history")


@veto(before="am are is 's", opening="today")
def who_one_is_today(at: Spot) -> bool:
    """Fires: It made me who I am today
    Spares: I asked how you are today | I know who Ann is today | I know where it is tomorrow
    Spares: I know where we eat today"""
    return at.earlier(2).norm in _PRONOUNS and at.earlier(3).norm in ("who", "where", "what", "person", "man", "woman")


@veto(last="tomorrow", after="is 's never")
def tomorrow_is_another_day(at: Spot) -> bool:
    """Fires: Tomorrow is another day | Tomorrow never comes
    Spares: Tomorrow is my day off | Friday is another day off | Tomorrow Ann comes"""
    return " ".join(at.norms[at.stop + 1 : at.stop + 4]).startswith(("another day", "a new day", "comes"))


@veto(last="yesterday", after="'s")
def yesterdays_news(at: Spot) -> bool:
    """Fires: That is yesterday's news
    Spares: I read yesterday's paper | I read Friday's news | Yesterday a man rang"""
    return at.later(2).norm in ("news", "man")


@veto(last="today", after="'s")
def todays_world(at: Spot) -> bool:
    """Fires: It is hard in today's world | I like today's busy society
    Spares: I liked today's class | I loved Friday's market | Today the kids left"""
    nouns = takewhile(lambda word: word.kind not in _ENDS_A_NOUN, at.words[at.stop + 1 : at.stop + 6])
    return any(word.norm in _OF_OUR_AGE for word in nouns)


@veto(opening="friday", last="13th")
def friday_the_thirteenth(at: Spot) -> bool:
    """Fires: I watched Friday the 13th
    Spares: I flew on Friday the 13th | Friday 13th suits me | I fly Saturday the 13th | I fly Friday the 15th"""
    return at.stop - at.first == 3


@veto(opening="tomorrow", before="better brighter greener safer cleaner healthier sustainable")
def a_brighter_tomorrow(at: Spot) -> bool:
    """Fires: We took a step towards a brighter, greener tomorrow
    Spares: It will be brighter tomorrow | We had a brighter Friday"""
    return at.closely_follows({"a"}, 5)


@veto(lead="all", last="year", after="round around")
def all_year_round(_: Spot) -> bool:
    """Fires: The pool is open all year round
    Spares: The pool is open all year | I walked all day around Rome | I travelled last year around Asia"""
    return True


@veto(lead="for", family=(Family.MONTH, Family.HOLIDAY), after="to")
def subject_of_an_infinitive(at: Spot) -> bool:
    """Fires: I want a place for April to relax | She campaigned for Thanksgiving to become a holiday
    Spares: I booked it for July to avoid the rush | I need tickets for April to Rome
    Spares: I moved in April to be near her | I booked it for Friday to be safe
    Spares: I need tickets for July to visit Ann"""
    verb = at.later(2)
    return verb.norm in ("be", "become") or (at.last.norm in GIVEN_NAMES and verb.forms > 0 and at.before.is_noun)


@veto(opening="in", family=Family.WAIT)
def in_a_title(at: Spot) -> bool:
    """Fires: Read Italian in 21 Days
    Spares: I fly to Rome in 21 days | We Launch in 21 Days! | Back home in 21 Days"""
    return at.last.text.istitle() and at.before.capital and not at.sentence_has({"i", "we"})


@veto(role=Role.RANGE)
def label_like_tonight(at: Spot) -> bool:
    """Fires: Rewrote TN-2 and TN-3 | ### TN-5: files
    Spares: see you tn at 8"""
    return at.words[at.start].text == "TN" and at.words[at.start + 1].norm == "-"


@veto(last="tn tmw tml tmr tdy")
def initials_for_tonight(at: Spot) -> bool:
    """Fires: Then N <- TN <- 0 | We met TMW about it | Take t1, t2 and tn | I live in TN
    Fires: Staff on TDY get a car | is it down in Nashville tn?
    Spares: see you tn"""
    is_beside_a_name = at.last.capital or at.before.capital or any(map(is_a_figure, at.words))
    return is_in_capitals(at.last, at) or (at.last.norm == "tn" and is_beside_a_name)


@veto(last="august")
def august_as_an_adjective(at: Spot) -> bool:
    """Fires: It came from this august body
    Spares: It came this August body and soul | I left this august"""
    return at.last.text == "august" and at.after.norm in ("body", "institution", "company", "group", "assembly")


@veto(last="back", after="care pain exercise exercises stretch stretches massage routine workout")
def back_of_the_body(_: Spot) -> bool:
    """Fires: I do a 10-15 minute back care routine
    Spares: I left 15 minutes back | I missed the Friday workout"""
    return True


@veto(last="today", before="even")
def even_today(at: Spot) -> bool:
    """Fires: Early on and even today, she helped
    Spares: I did not even today | I work weekends, even tomorrow | Even today, I was driving them"""
    return at.earlier(2).kind in (kinds.COORDINATOR, kinds.BREAK, kinds.COMMA) and at.later(3).norm != "was"


@veto(opening="in", last="minute moment second", before="that this")
def further_down_the_page(at: Spot) -> bool:
    """Fires: I will say more on that in a minute
    Spares: I will do that in a minute"""
    return at.earlier(3).norm == "more"


@veto(opening="this", last="am pm")
def initials_for_a_half_day(at: Spot) -> bool:
    """Fires: It assumes that this PM thread is open
    Spares: I saw her this PM | Join this Friday at 4 PM folks"""
    return at.stop - at.first == 2 and at.after.is_noun


@veto(before="nice good great lovely", opening="week", last="end")
def wish_for_the_weekend(_: Spot) -> bool:
    """Fires: Have a nice week-end
    Spares: It is due by week-end"""
    return True


@veto(before="yourself", opening="in", last="years time")
def question_at_an_interview(at: Spot) -> bool:
    """Fires: Where do you see yourself in five years?
    Spares: You will thank yourself in five years"""
    return at.earlier(2).norm == "see"


@veto(family=Family.HOLIDAY, lead="on", after="gifts presents cards shopping decorations lights")
def things_for_a_feast(_: Spot) -> bool:
    """Fires: I spent too much on Christmas gifts
    Spares: I spent too much on Christmas Eve"""
    return True


@veto(opening="all", last="day", after=", every")
def all_day_every_day(at: Spot) -> bool:
    """Fires: I am inside all day, every day
    Spares: I am inside all day, sadly"""
    return "every" in at.norms[at.stop : at.stop + 2]
