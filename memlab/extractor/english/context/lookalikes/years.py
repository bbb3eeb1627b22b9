"""Numbers that look like a year or a decade: "by 2000 votes", "her early 20s"."""

from memlab.extractor.english.context.lookalikes.tables import veto
from memlab.extractor.english.context.signs import OCCURRENCES, is_a_likely_year, is_fronted, modifies_a_noun
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import PAST
from memlab.extractor.english.syntax.spots import Spot
from memlab.extractor.model import Role
from memlab.extractor.times.when import Family

_COUNTS = listed(
    "count size limit lines tests bytes tokens words characters chars rows port pixels width height timeout"
)
_CARDS = listed("card account number visa mastercard amex debit phone")
_NUMBERED = listed("test line row port issue ticket room page item number error code")
_OCCASIONS = listed("olympics olympic world presidential general election games winter summer")
_DECADES_OF_A_LIFE = listed("20 30 40 20s 30s 40s twenties thirties forties")
_ON_A_SCALE = listed("lows highs temperature temperatures temps degrees grades scores marks numbers age aged adulthood")


def _has_an_article(at: Spot) -> bool:
    article = at.words[at.stop - 2]
    return article.kind == kinds.DETERMINER or article.norm == "'s"


@veto(family=Family.YEAR)
def model_year(at: Spot) -> bool:
    """Fires: I rode in the 2015 Honda
    Spares: I ran in the 2012 Olympics | I quit during the 2008 crisis | In 2015 Honda grew"""
    return at.after.capital and _has_an_article(at) and at.after.norm not in _OCCASIONS


@veto(family=Family.YEAR)
def year_that_counts(at: Spot) -> bool:
    """Fires: She won by 2000 ballots | It sold in 2000 bookshops | I paid for 2000 red balloons
    Fires: She won by 2000 new votes | For 2000 dollars you get a bike
    Spares: By 2000 sales fell | I lived there in 2019 bro | Since 2019 life is good and in 2020 Ann left
    Spares: I moved in 2019 James says | It changed after Ann's 2003 mission | It is from 2019 look at it
    Spares: Starting a shop in 2026 offers a lot | It is booked for 2027 http://example.com/a"""
    if at.after.norm.startswith("http"):
        return False
    if at.last.kind != kinds.NUMBER or not modifies_a_noun(at) or _has_an_article(at) or is_fronted(at):
        return False
    if at.phrase.lead == "in" and is_a_likely_year(at.last) and at.after.norm not in _COUNTS | {"files"}:
        return False
    is_plural = at.after.norm.endswith("s") and not at.after.capital
    return is_plural or (at.phrase.lead not in ("in", "since", "until", "during") and at.before.kind != kinds.AUXILIARY)


@veto(family=Family.YEAR)
def early_year_before_a_noun(at: Spot) -> bool:
    """Fires: No issues were found in 1130 source files | You fall in the 1004 fallacy | I sanded until 1030 finish
    Spares: I recall the 1666 fire | In 1507 scholars met | It fell in 1520 | It ruled in 1368 CE"""
    is_early = at.last.norm.isdigit() and "1000" <= at.last.norm < "1800"
    return (
        is_early
        and at.after.kind == kinds.CONTENT
        and not (is_fronted(at) or at.after.norm in OCCURRENCES | {"ce", "ad"})
    )


@veto(family=Family.YEAR, lead=(None, "from", "to", "by", "for", "of", "around", "until", "before", "after", "through"))
def year_among_counts(at: Spot) -> bool:
    """Fires: The number of tests went up from 1912 | Correct the test count (2038 -> 2039)
    Spares: The number of tests went up in 2012 | The school dates from 1912 | The number is up since 2012
    Spares: The tests run until 5/20"""
    is_led = at.phrase.lead is not None or at.phrase.range is not None
    return is_led and at.sentence_has(_COUNTS) and at.last.kind == kinds.NUMBER


@veto(family=Family.YEAR, role=Role.RANGE)
def range_of_numbered_things(at: Spot) -> bool:
    """Fires: Add test 1940 to 1946
    Spares: The war (1939 to 1945) | I taught from 1994 to 1996 | I have a test Monday to Friday
    Spares: I took the test in 2019"""
    return at.before.norm.rstrip("s") in _NUMBERED


@veto(family=Family.DECADE)
def age_by_its_decade(at: Spot) -> bool:
    """Fires: She found her calling in late twenties | Age: the early 60s
    Spares: Jazz was big in the twenties | Jazz was big in sixties"""
    own = at.norms[at.first : at.stop]
    is_of_a_life = not _DECADES_OF_A_LIFE.isdisjoint(own) and (at.phrase.lead is None or "the" not in own)
    return (is_of_a_life or at.closely_follows({"age"}, 2)) and "'" not in own[:-1]


@veto(family=Family.YEAR, lead="in", before="it this that them failure failures error errors leak")
def numbered_test(at: Spot) -> bool:
    """Fires: Test it in 1560
    Spares: Test it in 2027 | He painted it in 1560 | Send it in Q1 | I have known this since 1899"""
    return at.last.norm < "1900" and not (at.before.kind != kinds.CONTENT and at.earlier(2).forms & PAST)


@veto(family=Family.DECADE)
def seconds_or_a_style(at: Spot) -> bool:
    """Fires: Keep the 1900s ceiling | She wore a dress in 1920s style | It slept for 1000s
    Fires: It is enforced by the 60s lifecycle check | It comes after the 60s expiry window
    Spares: In the 1960's football paid less | She lived in the 1920s | In the 1980s life was good"""
    has_an_article = at.norms[at.stop - 2 - (at.last.norm == "'s")] == "the"
    is_a_round_number = at.last.norm.endswith("000s") and at.last.norm != "2000s" and not has_an_article
    is_a_span_of_seconds = (
        at.phrase.lead in ("by", "after", "before", "for") and len(at.last.norm) == 3 and at.after.is_noun
    )
    return is_a_round_number or is_a_span_of_seconds or (at.after.is_noun and not (at.phrase.lead and has_an_article))


@veto(last="20s 30s 40s 50s 60s 70s 80s 90s 's")
def decade_with_no_article(at: Spot) -> bool:
    """Without "the" or an apostrophe before them, two digits are an age, a reading or some seconds.

    Fires: They are in their early to mid 60s | It widened the earlier 30s bump
    Fires: I am mid 50's
    Spares: I travelled in the early 90s | I love early '90s | I love early 1990s | I go since early 90s"""
    own = at.norms[at.first : at.stop]
    has_two_digits = len(own[-1] if own[-1] != "'s" else f"{at.norms[at.stop - 2]}s") == 3
    return has_two_digits and {"the", "'", "since"}.isdisjoint(own)


@veto(before=kinds.POSSESSIVES, family=Family.DECADE)
def decade_of_a_life(_: Spot) -> bool:
    """Fires: I travelled a lot in my mid-'20s | He retired in his late fifties
    Spares: I travelled in the early 90s"""
    return True


@veto(family=Family.YEAR, lead=None, before=") copyright ©")
def years_of_a_copyright(at: Spot) -> bool:
    """Fires: Metrics, (C) 1999-2005, by its authors
    Spares: Acme (Oslo) 1999-2005"""
    return at.before.norm != ")" or at.earlier(2).norm == "c"


@veto(opening="up", family=Family.YEAR)
def amount_that_was_reached(at: Spot) -> bool:
    """Fires: Rent went up to 1020 | The score rose up to 2000
    Spares: The records run up to 2020"""
    return at.last.norm < "1800" or at.before.lemma in ("go", "rise", "jump", "climb", "shoot", "bump")


@veto(family=Family.DECADE)
def reading_on_a_scale(at: Spot) -> bool:
    """Fires: The lows are in the mid 90s | I got grades in the 90s | Middle adulthood runs from the 30s to the 60s
    Spares: We met in the mid 90s | The lows were worst in the 1990s"""
    return len(at.last.norm) <= 3 and at.sentence_has(_ON_A_SCALE)


@veto(family=Family.YEAR)
def last_digits_or_a_total(at: Spot) -> bool:
    """Fires: He paid with the card ending in 1234 | Now all 1924 existing tests pass | It failed with SQL Error (2003)
    Spares: The war was ending in 1945 | I was ill all 2024"""
    is_a_card = at.before.norm == "ending" and at.sentence_has(_CARDS)
    is_a_total = at.opening.norm == "all" and at.after.kind == kinds.CONTENT
    return is_a_card or is_a_total or (at.before.norm == "(" and at.earlier(2).norm in _NUMBERED)


@veto(family=(Family.YEAR, Family.DECADE), role=(Role.RANGE, Role.AT))
def counts_like_old_years(at: Spot) -> bool:
    """Fires: It grew (1622 -> 1702) | The count is in the 1000s | I have free time from 1415 till 1515
    Spares: The war ran from 1618 to 1648 | The wall is from the 1600s | It ran 2019 -> 2021"""
    if not "1000" <= at.last.norm < "1800" or len(at.last.norm) < 4:
        return False
    has_an_arrow = any(word.text in ("->", "=>", "→") for word in at.words[at.first : at.stop])
    is_of_ones_day = (
        at.phrase.role == Role.RANGE and at.last.norm[2:] in ("00", "15", "30", "45") and at.sentence_has({"i"})
    )
    return has_an_arrow or is_of_ones_day or at.last.norm in ("1000", "1000s")
