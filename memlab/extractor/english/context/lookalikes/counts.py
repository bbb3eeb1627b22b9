"""Numbers that count, rank or label something: "by 2000 votes", "version 3.11"."""

from itertools import takewhile

from memlab.extractor.english.context.lookalikes.tables import FALSE_ENDS, veto
from memlab.extractor.english.context.signs import OCCURRENCES, modifies_a_noun
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import PAST
from memlab.extractor.english.syntax.spots import Spot
from memlab.extractor.model import Role
from memlab.extractor.times.when import Family

_FIGURES = (Family.YEAR, Family.HOUR, Family.DAY_OF_MONTH, Family.NUMERIC, Family.QUARTER, Family.DECADE)
_UNITS = "percent % people k usd eur gbp km kg mg ml ft m mb gb rpm bucks cup cups tsp tbsp inch inches mile miles"
_LABELS = "no # number room flight version v port error code order ticket page unit suite model chapter verse $ £ €"
_COUNTS = listed(
    "count size limit lines tests bytes tokens words characters chars rows port pixels width height timeout"
)
_NUMBERED = listed("test line row port issue ticket room page item number error code")
_SCORES = listed("threshold pain score scored rated rating rate strength ratio odds vision murmur grade bp")
_COUNTED_IN_WORDS = listed("two three four five six seven eight nine ten")
_CHANGES = listed("up down decreased increased improved dropped rose fell")
_OCCASIONS = listed("olympics olympic world presidential general election games winter summer")
_DECADES_OF_A_LIFE = listed("20 30 40 20s 30s 40s twenties thirties forties")
_ON_A_SCALE = listed("lows highs temperature temperatures temps degrees grades scores marks numbers")
_OF_A_MATCH = listed("trailed trailing scored touchdown touchdowns quarterback halftime rebounds interception fumble")
_AFTER_AN_HOUR = listed(
    "works suits sounds seems looks feels means fits guys folks pls thanks cheers unless downstairs upstairs"
)
_NOT_BY_THE_CLOCK = """look price sell buy cap set rate value rank stand sit stay remain win lose lead trail increase
    decrease rise fall drop grow divide multiply up down stuck keep max peak age"""
_PUT_OFF = "thoughts topic story question discussion problem matter debate idea project task it that them is be 's"


def _is_fronted(at: Spot) -> bool:
    opens = at.before.kind in (kinds.BREAK, kinds.COMMA, kinds.COORDINATOR)
    return opens and at.phrase.lead in ("in", "on", "since", "by", "until")


def _has_an_article(at: Spot) -> bool:
    article = at.words[at.stop - 2]
    return article.kind == kinds.DETERMINER or article.norm == "'s"


def _is_short(at: Spot) -> bool:
    return at.last.kind == kinds.NUMBER and len(at.last.norm) <= 5


@veto(before=_LABELS, family=(Family.HOUR, Family.CLOCK, Family.YEAR, Family.NUMERIC))
def number_after_a_label(at: Spot) -> bool:
    """Fires: Read verse 3:16 pm | Try version 3.11.2020
    Spares: My flight 5/6/2020 was late | The flight noon tomorrow | I booked the room noon to 2pm"""
    return at.opening.kind == kinds.NUMBER and (at.family != Family.NUMERIC or "." in at.last.norm)


@veto(before="version protocol revision", family=Family.NUMERIC, lead=(None, "to"))
def date_as_a_version(_: Spot) -> bool:
    """Fires: We support protocol version 2025-11-25 | Update the API version to 2024-10-22
    Spares: We shipped the version on 2025-11-25"""
    return True


@veto(family=Family.NUMERIC, after="> < = * + -")
def fraction_in_a_sum(at: Spot) -> bool:
    """Fires: Since 5/2 > 1, it holds
    Spares: Since 5/2 - a Monday - it holds | I am off on 5/2/2026 + 2 days"""
    return _is_short(at) and "/" in at.last.norm and at.later(2).kind == kinds.NUMBER


@veto(family=Family.NUMERIC, lead="by", before_lemma="multiply divide scale")
def fraction_as_a_factor(at: Spot) -> bool:
    """Fires: We multiply by 3/2
    Spares: We must reply by 3/2 | It must be scaled by 3/2/2027"""
    return _is_short(at)


@veto(after=_UNITS, family=_FIGURES)
def number_with_a_unit(at: Spot) -> bool:
    """Fires: It rose by 2000 km | It grew by 2000 people | In 2000 km turn left
    Spares: By 2000 people had phones"""
    return at.after.norm != "people" or not _is_fronted(at)


@veto(after="- / +", family=_FIGURES)
def number_in_a_compound(at: Spot) -> bool:
    """Fires: I was in 2000+ groups
    Spares: I left in 2019 - it was time"""
    return at.after.kind == kinds.MARK


@veto(family=Family.YEAR)
def model_year(at: Spot) -> bool:
    """Fires: I rode in the 2015 Honda
    Spares: I ran in the 2012 Olympics | I quit during the 2008 crisis | In 2015 Honda grew"""
    return at.after.capital and _has_an_article(at) and at.after.norm not in _OCCASIONS


@veto(family=Family.YEAR, lead="since until before after")
def number_of_a_revision(at: Spot) -> bool:
    """Fires: It fails since the 1608 upgrade
    Spares: It has stood since the 1608 flood | It fails since the 2019 upgrade | It has stood since 1608"""
    return _has_an_article(at) and at.last.norm < "1900" and at.after.norm not in OCCURRENCES


@veto(family=Family.YEAR)
def year_that_counts(at: Spot) -> bool:
    """Fires: She won by 2000 ballots | It sold in 2000 bookshops | I paid for 2000 red balloons
    Fires: She won by 2000 new votes | For 2000 dollars you get a bike
    Spares: By 2000 sales fell | I lived there in 2019 bro | Since 2019 life is good and in 2020 Ann left
    Spares: I moved in 2019 James says | It changed after Ann's 2003 mission | It is from 2019 look at it"""
    if at.last.kind != kinds.NUMBER or not modifies_a_noun(at) or _has_an_article(at) or _is_fronted(at):
        return False
    is_plural = at.after.norm.endswith("s") and not at.after.capital
    return is_plural or (at.phrase.lead not in ("in", "since", "until", "during") and at.before.kind != kinds.AUXILIARY)


@veto(family=Family.YEAR, lead="from to by for of around until before after through")
def year_among_counts(at: Spot) -> bool:
    """Fires: The number of tests went up from 1912
    Spares: The number of tests went up in 2012 | The school dates from 1912 | The number is up since 2012
    Spares: The tests run until 5/20"""
    return at.sentence_has(_COUNTS) and at.last.kind == kinds.NUMBER


@veto(family=Family.YEAR, role=Role.RANGE)
def range_of_numbered_things(at: Spot) -> bool:
    """Fires: Add test 1940 to 1946
    Spares: The war (1939 to 1945) | I taught from 1994 to 1996 | I have a test Monday to Friday
    Spares: I took the test in 2019"""
    return at.before.norm.rstrip("s") in _NUMBERED


@veto(family=Family.DECADE)
def age_by_its_decade(at: Spot) -> bool:
    """Fires: Age: early 60's | I will assume early 20's | She found her calling in late twenties
    Spares: I love early '90s | I love early 1990s | Jazz was big in the twenties"""
    own = at.norms[at.first : at.stop]
    is_of_a_life = not _DECADES_OF_A_LIFE.isdisjoint(own) and (at.phrase.lead is None or "the" not in own)
    is_short = at.opening.norm in ("early", "mid", "late") and len(at.last.norm) == 3
    is_short |= "age" in at.norms[max(at.first - 2, 0) : at.first]
    return (is_of_a_life or is_short) and "'" not in own[:-1]


@veto(family=Family.NUMERIC, lead=None)
def marks_out_of_a_total(at: Spot) -> bool:
    """Fires: 8/8: all passed | 7/10 - good | The sizes were 24/9/12
    Spares: 3/14: moved out | Admitted 4/10 | It ended 24/09/12 | Admitted 4/9/12 | 05/05: moved out
    Spares: The date was 24/09/12 | The date was 4/9/2012 | On 5/5 we moved"""
    first, *others = at.last.norm.split("/")
    if len(others) == 2:
        return at.before.lemma in ("be", "was", "were") and len(others[0]) == 1 and len(others[1]) == 2
    return at.opens and others in ([first], ["10"]) and first[0] != "0"


@veto(role=Role.RANGE, family=Family.NUMERIC)
def two_scores(at: Spot) -> bool:
    """Fires: It fell from 7/10 to 4/10
    Spares: I am away from 4/7 to 4/10 | I am away 4/10/2026 to 7/10/2026"""
    return [norm.partition("/")[2] for norm in at.norms[at.first : at.stop] if "/" in norm] == ["10", "10"]


@veto(family=Family.DATE)
def numbered_item(at: Spot) -> bool:
    """Fires: See DEC-028 now
    Spares: See you Dec 08 | I land on Friday at 930"""
    return len(at.last.norm) == 3 and at.last.norm.isdigit()


@veto(family=Family.YEAR, lead="in", before="it this that them failure failures error errors leak")
def numbered_test(at: Spot) -> bool:
    """Fires: Test it in 1560
    Spares: Test it in 2027 | He painted it in 1560 | Send it in Q1 | I have known this since 1899"""
    return at.last.norm < "1900" and not (at.before.kind != kinds.CONTENT and at.earlier(2).forms & PAST)


@veto(family=Family.DECADE)
def seconds_or_a_style(at: Spot) -> bool:
    """Fires: Keep the 1900s ceiling | She wore a dress in 1920s style | It slept for 1000s
    Fires: It is enforced by the 60s lifecycle check
    Spares: In the 1960's football paid less | She lived in the 1920s | In the 1980s life was good"""
    has_an_article = at.norms[at.stop - 2 - (at.last.norm == "'s")] == "the"
    is_a_round_number = at.last.norm.endswith("000s") and at.last.norm != "2000s" and not has_an_article
    is_a_span_of_seconds = at.phrase.lead == "by" and at.after.is_noun
    return is_a_round_number or is_a_span_of_seconds or (at.after.is_noun and not (at.phrase.lead and has_an_article))


@veto(family=Family.HOUR)
def hour_that_counts(at: Spot) -> bool:
    """Fires: I stopped at 3 shops | Meet at 3 4 5 | It runs at 3 per hour | I was hurt by three mentions
    Spares: Meet me at 3 | Be home by three please"""
    is_a_plural = at.phrase.lead == "by" and at.before.forms > 0 and at.after.forms > 0 and at.after.norm.endswith("s")
    return is_a_plural or modifies_a_noun(at) or at.after.kind == kinds.NUMBER or at.after.norm in ("of", "per")


@FALSE_ENDS.rule(True, family=Family.DAY_AND_TIME)
def count_after_a_day(at: Spot) -> bool:
    """Fires: It rose yesterday by 3 points | We left on Monday after 3 failed attempts
    Spares: Friday at 3 works for me | See you Friday at 3 guys | We meet on Friday at 3 Lisbon time
    Spares: On Friday at 3:30 doors open | On Friday at 3 the doors open | On Friday at 3 doors open"""
    is_a_bare_figure = at.last.norm.isalnum() and at.words[at.stop - 2].kind != kinds.NUMBER
    noun = takewhile(lambda word: word.kind in (kinds.CONTENT, kinds.ADJECTIVE), at.words[at.stop : at.stop + 3])
    is_counted = any(word.norm.endswith("s") and not word.capital and word.norm not in _AFTER_AN_HOUR for word in noun)
    return is_a_bare_figure and is_counted and at.first > 0


@veto(family=Family.HOUR)
def hour_repeated(at: Spot) -> bool:
    """Fires: Do it one by one
    Spares: Be there by one"""
    return at.before.norm == at.last.norm


@veto(before_lemma=_NOT_BY_THE_CLOCK, family=Family.HOUR)
def hour_as_a_level(_: Spot) -> bool:
    """Fires: The price stands at 5
    Spares: We start at 5"""
    return True


@veto(family=Family.HOUR, after="to or -")
def low_end_of_a_count(at: Spot) -> bool:
    """Fires: You need around 3 to 4 cups
    Spares: Come around 3 to talk | Come at 3 or 4 | I left on Friday - 3 people came
    Spares: Come at 3 to see Ann | Meet me at 3, 4 people are coming"""
    return at.later(2).kind == kinds.NUMBER and at.later(3).kind == kinds.CONTENT


@veto(opening="past last next this")
def decimal_after_a_pointer(at: Spot) -> bool:
    """Fires: Memory climbed past 6.5 GB
    Spares: We met this past 6 May | I leave this p.m. | I leave next Friday at 6.30 | I left on 6.5.2026"""
    return at.stop - at.first == 2 and "." in at.last.norm and at.last.kind == kinds.NUMBER


@veto(lead="for to", family=Family.NUMERIC)
def fraction_of_a_thing(at: Spot) -> bool:
    """Fires: Shop for 3/8 bolts | Cut it to 1/8 of the amount | It defaults to 1/8 a page
    Spares: Booked for 3/8 | Booked for 3/8/2026 dinner | I flew on 3/8 folks | Booked for May 20 dinner"""
    return (modifies_a_noun(at) or at.after.norm in ("of", "a")) and _is_short(at)


@veto(last="1/2 1/3 1/4 2/3 3/4")
def common_fraction(at: Spot) -> bool:
    """Fires: Cut it to 1/2 | It is on 1/2 of them
    Spares: I flew on 1/2 | It was due Friday 1/2"""
    return at.family == Family.NUMERIC and (at.phrase.lead != "on" or at.after.norm == "of")


@veto(last="9/11 11 11th")
def september_eleventh(at: Spot) -> bool:
    """Fires: It changed after 9/11 | They deny its link to 9/11 | He studies the September 11 attacks
    Spares: I fly on 9/11 | We moved it to 9/11 | I fly after September 11"""
    is_tied_to_it = at.phrase.lead in ("since", "before", "after") or at.before.norm in (
        "link",
        "connection",
        "victims",
    )
    return at.after.norm in ("attack", "attacks", "terrorist") or (at.last.norm == "9/11" and is_tied_to_it)


@veto(before_lemma="be run work still stick test break crash", family=Family.NUMERIC)
def version_that_software_runs_on(at: Spot) -> bool:
    """Fires: It runs on 3.11
    Spares: It ran on 3/11 | It ran on 3.11.2025"""
    return _is_short(at) and "." in at.last.norm


@veto(family=Family.NUMERIC)
def score_out_of_ten(at: Spot) -> bool:
    """Fires: Pain is down to 3/10 | It decreased (from 6/10 on Friday) | Lower the threshold to 7/10
    Spares: Moved to 3/10 | Pain began on 3/10/2025 | The pain began in 2019"""
    is_a_change = at.phrase.lead in ("from", "to", "starting") and at.norms[at.start].endswith("/10")
    changed = not _CHANGES.isdisjoint(at.norms[max(at.first - 3, 0) : at.first])
    return (is_a_change and changed) or (
        _is_short(at) and not _SCORES.isdisjoint(at.norms[max(at.first - 4, 0) : at.first])
    )


@veto(last="quarter", family=Family.QUARTER)
def quarter_of_a_game(at: Spot) -> bool:
    """Fires: They scored in the third quarter
    Spares: Sales rose in the third quarter | We scored a big deal in Q3 | We scored a big deal last quarter"""
    return at.sentence_has(_OF_A_MATCH)


@veto(after="of", family=(Family.QUARTER, Family.DECADE))
def part_of_something_else(_: Spot) -> bool:
    """Fires: I quit in the first quarter of my course
    Spares: I quit in the first quarter"""
    return True


@veto(before=kinds.POSSESSIVES, family=Family.DECADE)
def decade_of_a_life(_: Spot) -> bool:
    """Fires: I travelled a lot in my mid-'20s
    Spares: I travelled in the early 90s"""
    return True


@veto(opening="up", family=Family.YEAR)
def amount_that_was_reached(at: Spot) -> bool:
    """Fires: Rent went up to 1020 | The score rose up to 2000
    Spares: The records run up to 2020"""
    return at.last.norm < "1800" or at.before.lemma in ("go", "rise", "jump", "climb", "shoot", "bump")


@veto(opening="since", family=Family.HOUR, after="is 's divides equals")
def number_as_a_subject(at: Spot) -> bool:
    """Fires: We stop, since 5 is a prime
    Spares: I am up since 5"""
    return at.stop - at.first == 2


@veto(opening="for", last="day", before=_PUT_OFF)
def for_another_day(at: Spot) -> bool:
    """Fires: That is a topic for another day | That's for another day
    Spares: I have the problem for the whole day"""
    return at.norms[at.stop - 2] == "another"


@veto(family=Family.DECADE)
def reading_on_a_scale(at: Spot) -> bool:
    """Fires: The lows are in the mid 90s | I got grades in the 90s
    Spares: We met in the mid 90s | The lows were worst in the 1990s"""
    return len(at.last.norm) <= 3 and at.sentence_has(_ON_A_SCALE)


@veto(
    family=(Family.HOUR, Family.CLOCK, Family.DAY_OF_MONTH, Family.REST),
    after="second seconds minutes hours days weeks months years",
)
def figure_of_a_length(at: Spot) -> bool:
    """Fires: For the rest of the 7 years I taught | It rises to 28 after five years
    Spares: On the 7th days were long | By 7pm hours had passed"""
    return at.last.norm.isdigit() or at.last.norm in _COUNTED_IN_WORDS


@veto(family=(Family.OFFSET, Family.PART))
def earlier_or_later_version(at: Spot) -> bool:
    """Fires: It needs the upcoming 10.14 | The earlier 2.6.16 kernel lacks it
    Spares: We meet the coming 10/14"""
    return at.norms[at.stop - 2] in ("upcoming", "coming", "next", "earlier", "later") and "." in at.last.norm[:3]


@veto(opening="now", role=Role.RANGE)
def rough_amount_after_now(at: Spot) -> bool:
    """Fires: It is faster (now ~1 second)
    Spares: It is on sale now - 1 June"""
    return at.norms[at.first + 1] == "~" and at.last.norm == "second"


@veto(family=Family.YEAR)
def last_digits_or_a_total(at: Spot) -> bool:
    """Fires: He paid with the card ending in 1234 | Now all 1924 existing tests pass | It failed with SQL Error (2003)
    Spares: The war was ending in 1945 | I was ill all 2024"""
    is_a_card = at.before.norm == "ending" and at.sentence_has({"card", "account", "number", "visa"})
    is_a_total = at.opening.norm == "all" and at.after.kind == kinds.CONTENT
    return is_a_card or is_a_total or (at.before.norm == "(" and at.earlier(2).norm in _NUMBERED)


@veto(family=Family.NUMERIC, after="days weeks months minutes hours")
def several_lengths(at: Spot) -> bool:
    """Fires: It applies to the last 7/14/30 days
    Spares: Since 7/14/2025 days are long"""
    return len(at.last.norm) <= 8


@veto(family=(Family.YEAR, Family.DECADE), role=(Role.RANGE, Role.AT))
def counts_like_old_years(at: Spot) -> bool:
    """Fires: It added lines (1622 -> 1702) | The count is in the 1000s | I have free time from 1415 till 1515
    Spares: The war ran from 1618 to 1648 | The wall is from the 1600s | It ran 2019 -> 2021"""
    if not "1000" <= at.last.norm < "1800" or len(at.last.norm) < 4:
        return False
    has_an_arrow = any(word.text in ("->", "=>", "→") for word in at.words[at.first : at.stop])
    is_of_ones_day = (
        at.phrase.role == Role.RANGE and at.last.norm[2:] in ("00", "15", "30", "45") and at.sentence_has({"i"})
    )
    return has_an_arrow or is_of_ones_day or at.last.norm in ("1000", "1000s")


@veto(family=(Family.CLOCK, Family.NUMERIC), after="min mins minutes secs seconds")
def minutes_and_seconds(_: Spot) -> bool:
    """Fires: It cut the build from 9:34 to 7:14 mins
    Spares: It ran from 9:34 to 11:14"""
    return True
