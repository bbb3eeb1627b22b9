"""Times that count from a step of a procedure or a tale, and not from the message."""

from itertools import pairwise

from memlab.extractor.english.context.signs import PEOPLE, WRITERS, has_a_full_date_beside_it, is_in_a_long_text
from memlab.extractor.english.context.timeless.table import tells_how_things_are, veto
from memlab.extractor.english.syntax.spots import Frame, Spot
from memlab.extractor.model import Role, Tense
from memlab.extractor.times.when import Family


@veto(family=Family.CHAIN)
def step_of_a_procedure(at: Spot) -> bool:
    """Fires: I feel ill two days later | Call me after the move | I always leave two days later
    Spares: I feel ill since the move | I fell ill two days later | Call me two days later"""
    is_an_instruction = at.verb.tense == Tense.IMPERATIVE and at.phrase.needs_event
    return (is_an_instruction or tells_how_things_are(at)) and at.phrase.role != Role.SINCE


@veto(family=Family.CHAIN)
def event_of_a_document(at: Spot) -> bool:
    """Fires: […] The studio grew after the war.
    Fires: […] We will post it after the offsite.
    Spares: The studio grew after the war | […] We rested after the move.
    Spares: […] We are tired since the move."""
    is_lived = at.sentence_has(PEOPLE) and (at.frame == Frame.BEHIND or at.phrase.role == Role.SINCE)
    return at.event is not None and at.pin is None and is_in_a_long_text(at) and not is_lived


@veto(family=Family.CHAIN, opening="the")
def one_day_and_the_next(at: Spot) -> bool:
    """Fires: One day I need to build, the next day I need to write
    Spares: I need to write the next day | One day we fell out, and the next day she left"""
    return ("one", at.last.norm) in pairwise(at.norms[: at.first]) and at.frame != Frame.BEHIND


@veto(family=Family.CHAIN, before="than")
def compared_with_the_one_before(at: Spot) -> bool:
    """Fires: The moon could be further north than the previous day
    Spares: I felt better than the previous day | It is colder than yesterday"""
    return at.frame != Frame.BEHIND


@veto(opening="in", last="time", frame=Frame.BEHIND)
def time_that_a_change_took(at: Spot) -> bool:
    """Fires: She has improved in a year's time
    Spares: She will be better in a year's time | She told me to call in a week's time
    Spares: I've booked it in a day's time"""
    return at.verb.perfect and not at.comes_after({"to", "booked", "scheduled"})


@veto(family=Family.OFFSET, before="versus vs", opening="last")
def compared_within_a_report(at: Spot) -> bool:
    """Fires: In March 2022 sales were down versus last month
    Spares: Sales were down versus last month"""
    return has_a_full_date_beside_it(at)


@veto(family=(Family.REST, Family.SEASON, Family.HOLIDAY, Family.PART), frame=Frame.BEHIND, tense=Tense.PAST)
def time_within_a_tale(at: Spot) -> bool:
    """Fires: […] The rest of the night was a blur. | […] In the winter, the jar carried hot water.
    Spares: The rest of the night was a blur. | […] In the winter, we carried hot water."""
    counts_from_the_tale = at.family == Family.REST or (at.cycle == "year" and not at.sentence_has(WRITERS))
    names_a_month = at.family == Family.PART and not at.sentence_has({"winter", "summer", "spring", "autumn", "fall"})
    return counts_from_the_tale and not names_a_month and is_in_a_long_text(at)
