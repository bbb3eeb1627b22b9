"""What holds of anyone, or of a season in any year."""

from memlab.extractor.english.context.signs import WRITERS, is_personal, names_an_occasion
from memlab.extractor.english.context.untold.table import veto
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.verb_classes import SCHEDULED
from memlab.extractor.english.syntax.spots import Frame, Spot
from memlab.extractor.model import Tense
from memlab.extractor.times.when import Family

_GENERIC = listed(
    "average typical typically usual usually normally generally temperatures climate ideal peak annual seasonal"
)


@veto(family=Family.OFFSET)
def truth_about_any_one(at: Spot) -> bool:
    """Fires: A good assistant should know tomorrow what you said | A stateless model has no idea what I said yesterday
    Spares: A plumber comes tomorrow | A friend has a party tomorrow | A friend said so yesterday
    Spares: The assistant should know tomorrow | A plumber is fixing it tomorrow | A friend has written today
    Spares: A new roof is fitted tomorrow | A friend comes no sooner than tomorrow
    Spares: A few months ago I could barely walk | A friend of mine wants to dance tomorrow
    Spares: A cold feels mild, I am well, I am young, and they got a jab last week"""
    verb = at.clauses[0].verb
    if (
        at.first == 0
        or "mine" in at.norms
        or at.norms[0] not in ("a", "an", "any", "every")
        or at.index > 2
        or verb is None
        or verb.tense != Tense.PRESENT
    ):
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
