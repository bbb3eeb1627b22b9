"""The present, as against some other age."""

from itertools import pairwise

from memlab.extractor.english.context.signs import has_a_full_date_beside_it, is_personal
from memlab.extractor.english.context.timeless.table import veto
from memlab.extractor.english.syntax.spots import Frame, Spot
from memlab.extractor.model import Tense


@veto(opening="just", last="now", tense=(Tense.PRESENT, Tense.FUTURE))
def at_present(at: Spot) -> bool:
    """Fires: I am too tired for it just now | We are just now forming it | I cannot come just now
    Fires: It is the same, just now it balances four states
    Spares: I saw her just now | I leave two days from now | I have been there just now | I ask him just now"""
    is_a_state = at.verb.lemma == "be" or at.verb.progressive or not at.follows_its_verb
    return not at.verb.perfect and (is_a_state or at.frame == Frame.AHEAD)


@veto(last="today", before="than compared")
def compared_with_nowadays(at: Spot) -> bool:
    """Fires: The seas were once much warmer than today | List the figures of the 1960s compared to today
    Spares: I felt worse than today | It will be warmer than today"""
    return has_a_full_date_beside_it(at) or (at.frame == Frame.BEHIND and not is_personal(at))


@veto(last="today", lead=None)
def as_against_another_age(at: Spot) -> bool:
    """Fires: Today, I am a lawyer in Leeds | Bricks were used in Rome, and continue to be used today
    Fires: I guess today the answer is no but in future yes | Would I build it today, I would ask first
    Spares: Today, I am a little tired | Today I am a year older | I would like to build it today"""
    is_a_trade = at.opens and at.verb.lemma == "be" and at.subject.norm == "i" and at.complement.norm in ("a", "an")
    trade = at.words[at.verb.head + 2]
    if is_a_trade and at.verb.tense == Tense.PRESENT:
        return trade.is_noun and not trade.timely and trade.norm not in ("bit", "mess", "wreck", "little")
    lasts = any(word.lemma == "continue" and after.norm == "to" for word, after in pairwise(at.words[: at.first]))
    is_supposed = at.verb.modal == "would" and at.verb.inverted and "?" not in at.norms
    return (lasts and not is_personal(at)) or is_supposed or ("in", "future") in pairwise(at.norms)
