"""Fractions, scores and versions that look like a date in figures: "3/8 bolts", "runs on 3.11"."""

from memlab.extractor.english.context.lookalikes.tables import veto
from memlab.extractor.english.context.signs import modifies_a_noun
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.syntax.spots import Spot
from memlab.extractor.times.when import Family

_SCORES = listed("threshold pain score scored rated rating rate strength ratio odds vision murmur grade bp")
_EDITIONS = listed("version protocol revision spec specification")
_CHANGES = listed("up down decreased increased improved dropped rose fell")


def _is_short(at: Spot) -> bool:
    return at.last.kind == kinds.NUMBER and len(at.last.norm) <= 5


@veto(family=Family.NUMERIC, lead=(None, "to"))
def date_as_a_version(at: Spot) -> bool:
    """Fires: We support protocol version 2025-11-25 | Update the API version to 2024-10-22
    Fires: We adopt the 2026-07-28 revision | It follows the 2025-06-18 HTTP spec
    Spares: We shipped the version on 2025-11-25 | We read the 2026-04-28 minutes"""
    return at.before.norm in _EDITIONS or (
        at.before.norm == "the" and not _EDITIONS.isdisjoint(at.norms[at.stop : at.stop + 2])
    )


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


@veto(family=Family.NUMERIC, lead=None)
def marks_out_of_a_total(at: Spot) -> bool:
    """Fires: 8/8: all passed | 7/10 - good | The sizes were 24/9/12
    Spares: 3/14: moved out | Admitted 4/10 | It ended 24/09/12 | Admitted 4/9/12 | 05/05: moved out
    Spares: The date was 24/09/12 | The date was 4/9/2012 | On 5/5 we moved"""
    first, *others = at.last.norm.split("/")
    if len(others) == 2:
        return at.before.lemma in ("be", "was", "were") and len(others[0]) == 1 and len(others[1]) == 2
    return at.opens and others in ([first], ["10"]) and first[0] != "0"


@veto(lead="for to by at", family=Family.NUMERIC)
def fraction_of_a_thing(at: Spot) -> bool:
    """Fires: Shop for 3/8 bolts | Cut it to 1/8 of the amount | It defaults to 1/8 a page
    Fires: It grows by 1/8 of the size
    Spares: Booked for 3/8 | Booked for 3/8/2026 dinner | I flew on 3/8 folks | Booked for May 20 dinner"""
    is_before_a_noun = at.phrase.lead in ("for", "to") and (modifies_a_noun(at) or at.after.norm == "a")
    return (is_before_a_noun or at.after.norm == "of") and _is_short(at)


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


@veto(family=Family.NUMERIC)
def score_out_of_ten(at: Spot) -> bool:
    """Fires: Pain is down to 3/10 | It decreased (from 6/10 on Friday) | Lower the threshold to 7/10
    Spares: Moved to 3/10 | Pain began on 3/10/2025 | The pain began in 2019"""
    is_a_change = at.phrase.lead in ("from", "to", "starting") and at.norms[at.start].endswith("/10")
    changed = at.closely_follows(_CHANGES, 3)
    return (is_a_change and changed) or (_is_short(at) and at.closely_follows(_SCORES, 4))


@veto(family=Family.NUMERIC)
def last_of_a_run_of_figures(at: Spot) -> bool:
    """Fires: It ran shards 1/4 through 4/4 | We trimmed sections 9/10/11/12/17/20
    Spares: It runs through 4/4 | I am away 3/4/26 - 5/4/26"""
    follows_its_like = at.phrase.lead in ("through", "to") and at.before.norm[-2:] == at.last.norm[-2:]
    return follows_its_like or (at.norms[at.start + 1] == "/" and len(at.norms[at.start]) <= 8)


@veto(family=Family.NUMERIC, lead="from to for until")
def figures_among_code(at: Spot) -> bool:
    """Fires: Drop MAX_THREADS from 5/8 down to 2 | It backfills schema_versions only up to 10/11/12
    Spares: I am away from 5/8 | MAX_THREADS is low until 05/08 | MAX_THREADS is low until 5/8/2026"""
    figures = at.last.norm.split("/")
    is_short = len(figures) > 1 and all(len(figure) <= 2 and not figure.startswith("0") for figure in figures)
    return is_short and any("_" in word.text[1:-1] for word in at.words)


@veto(family=Family.NUMERIC, after="days weeks months minutes hours")
def several_lengths(at: Spot) -> bool:
    """Fires: It applies to the last 7/14/30 days
    Spares: Since 7/14/2025 days are long"""
    return len(at.last.norm) <= 8
