"""Numbers that count, rank or label something: "at 3 shops", "room 2019"."""

from itertools import takewhile

from memlab.extractor.english.context.lookalikes.tables import FALSE_ENDS, veto
from memlab.extractor.english.context.signs import is_fronted, modifies_a_noun
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.syntax.spots import Spot
from memlab.extractor.model import Role
from memlab.extractor.times.when import Family

_FIGURES = (Family.YEAR, Family.HOUR, Family.DAY_OF_MONTH, Family.NUMERIC, Family.QUARTER, Family.DECADE)
_UNITS = (
    "percent % people k usd eur gbp km kg mg ml ft m mb gb rpm ms ns bucks cup cups tsp tbsp inch inches mile miles"
)
_LABELS = "no # number room flight version v port error code order ticket page unit suite model chapter verse $ £ €"
_COUNTED_IN_WORDS = listed("two three four five six seven eight nine ten")
_OF_A_MATCH = listed("trailed trailing scored touchdown touchdowns quarterback halftime rebounds interception fumble")
_AFTER_AN_HOUR = listed(
    "works suits sounds seems looks feels means fits guys folks pls thanks cheers unless downstairs upstairs"
)
_NOT_BY_THE_CLOCK = """look price sell buy cap set rate value rank stand sit stay remain win lose lead trail increase
    decrease rise fall drop grow divide multiply up down stuck keep max peak age"""
_LASTING = listed("here stay away off out home remain continue extend wait rest close rain")


@veto(before=_LABELS, family=(Family.HOUR, Family.CLOCK, Family.YEAR, Family.NUMERIC))
def number_after_a_label(at: Spot) -> bool:
    """Fires: Read verse 3:16 pm | Try version 3.11.2020
    Spares: My flight 5/6/2020 was late | The flight noon tomorrow | I booked the room noon to 2pm"""
    return at.opening.kind == kinds.NUMBER and (at.family != Family.NUMERIC or "." in at.last.norm)


@veto(after=_UNITS, family=_FIGURES)
def number_with_a_unit(at: Spot) -> bool:
    """Fires: It rose by 2000 km | It grew by 2000 people | In 2000 km turn left
    Spares: By 2000 people had phones"""
    return at.after.norm != "people" or not is_fronted(at)


@veto(after="- / +", family=_FIGURES)
def number_in_a_compound(at: Spot) -> bool:
    """Fires: I was in 2000+ groups
    Spares: I left in 2019 - it was time"""
    return at.after.kind == kinds.MARK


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


@FALSE_ENDS.rule(True, last=_COUNTED_IN_WORDS | {"one"}, family=Family.DATE)
def count_after_a_month(at: Spot) -> bool:
    """Fires: He proposed in May two new hashes | We wait for the October one but not long
    Fires: They may one day decide
    Spares: It is due on May two"""
    return at.after.kind != kinds.BREAK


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


@veto(opening="for", last="day")
def for_another_day(at: Spot) -> bool:
    """Fires: That is a topic for another day | That's for another day | We leave finding the bug for another day
    Spares: I have the problem for the whole day | I am here for another day | We stay in Rome for another day"""
    lasts = any(word.lemma in _LASTING for word in at.words[: at.first])
    return at.norms[at.stop - 2] == "another" and not lasts


@veto(
    family=(Family.HOUR, Family.CLOCK, Family.DAY_OF_MONTH, Family.REST),
    after="second seconds minutes hours days weeks months years",
)
def figure_of_a_length(at: Spot) -> bool:
    """Fires: For the rest of the 7 years I taught | It rises to 28 after five years
    Spares: On the 7th days were long | By 7pm hours had passed"""
    return at.last.norm.isdigit() or at.last.norm in _COUNTED_IN_WORDS


@veto(opening="now", role=Role.RANGE)
def rough_amount_after_now(at: Spot) -> bool:
    """Fires: It is faster (now ~1 second)
    Spares: It is on sale now - 1 June"""
    return at.norms[at.first + 1] == "~" and at.last.norm == "second"


@veto(family=(Family.CLOCK, Family.NUMERIC), after="min mins minutes secs seconds")
def minutes_and_seconds(_: Spot) -> bool:
    """Fires: It cut the build from 9:34 to 7:14 mins
    Spares: It ran from 9:34 to 11:14"""
    return True
