"""The "today" of an advertisement."""

from memlab.extractor.english.context.signs import is_in_a_long_text, is_laid_out
from memlab.extractor.english.context.untold.table import veto
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import BASE
from memlab.extractor.english.syntax.spots import Spot
from memlab.extractor.model import Tense

_PITCHED_AT_ANYONE = listed("try apply shop subscribe embark embrace experience unlock")
_PITCHES = _PITCHED_AT_ANYONE | listed("""come start sign join order buy contact visit download register call book
    schedule get discover reserve enroll upgrade transform""")


@veto(tense=Tense.IMPERATIVE, last="today", lead=None, verb=_PITCHES)
def call_to_action(at: Spot) -> bool:
    """Fires: Join today! | Contact us today for an estimate | […] Try the new set today
    Spares: Please order it today! | Order it today | We start today! | Join tomorrow! | Join by today!
    Spares: Clean your room today!"""
    is_the_last_word = at.verb.lemma in _PITCHED_AT_ANYONE and is_in_a_long_text(at)
    is_a_pitch = is_the_last_word or at.after.norm == "!" or at.clause_has({"us", "our", "your", "free"})
    return is_a_pitch and not at.clause_has({"please", "me"})


@veto(last="today", lead=None, tense=(Tense.IMPERATIVE, Tense.NONE))
def advice_to_any_reader(at: Spot) -> bool:
    """Fires: […] Invest in your skin today. | […] Make the change today and shine. | […] Claim a prize today!
    Spares: Invest in your skin today. | […] Please send your notes today. | […]\\n- Check your mail today"""
    is_asked = at.sentence_has({"please", "i", "me", "my", "we"}) or is_laid_out(at)
    is_an_order = at.verb.tense == Tense.IMPERATIVE or (at.words[0].forms & BASE > 0 and at.sentence_has({"your", "!"}))
    return is_an_order and not is_asked and is_in_a_long_text(at)


@veto(last="today", lead=None, after="!")
def end_of_a_pitch(at: Spot) -> bool:
    """Fires: Don't wait, take this offer and start growing your business today!
    Spares: I start your course today! | Start growing today! | Book your seat tomorrow! | Book your seat by today!
    Spares: Your parcel arrives today!"""
    return at.clause_has({"your"}) and not at.sentence_has({"i", "we", "me"}) and at.comes_after(_PITCHES)
