"""Ordinals that rank a thing, and name no day: "on the 5th floor"."""

from memlab.extractor.english.context.lookalikes.tables import TIMES, veto
from memlab.extractor.english.context.signs import modifies_a_noun
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.syntax.spots import Spot
from memlab.extractor.times.when import Family
from memlab.temporal.calendar import MONTH_NAMES

_MONTHS = frozenset(name[:3].lower() for name in MONTH_NAMES)


@veto(family=Family.DAY_OF_MONTH)
def ordinal_of_a_thing(at: Spot) -> bool:
    """Fires: I live on the 5th floor | Click on the 2nd one | It is on the 2nd 100 list
    Fires: It is on the 2nd of the shelves
    Spares: I fly on the 5th"""
    return modifies_a_noun(at) or at.after.norm in ("of", "one") or at.after.kind == kinds.NUMBER


@veto(family=Family.DAY_OF_MONTH, after="and or ,")
def ordinal_of_a_pair(at: Spot) -> bool:
    """Fires: I read up on the 3rd and 4th republics
    Spares: I fly on the 3rd and land late | I fly on Friday and 2nd class is full
    Spares: I fly on the 3rd, 2nd time lucky? | I fly on the 3rd, 20 people are coming
    Spares: I fly on the 3rd and 4th is free"""
    index = at.stop
    while at.words[index].kind in (kinds.NUMBER, kinds.COMMA, kinds.COORDINATOR, kinds.ADVERB):
        index += 1
    return (
        at.words[index].is_noun
        and not at.words[index].cue
        and at.words[index - 1].kind == kinds.NUMBER
        and at.norms[index - 1][-1].isalpha()
    )


@veto(last="first second third", family=TIMES)
def common_ordinal_with_no_month(at: Spot) -> bool:
    """It is a day only where it has its article and ends the sentence.

    Fires: Click on the first and wait | It covers chapters 2-5 of the second edition | Show the heatmap Sunday first
    Fires: It expires a month after first login | It was ten years before the first release | At 0:11 first, add it
    Spares: I fly on the first. | I fly on June first and land late | Come Sunday the first
    Spares: It expires a month after the first | I am free 2-5pm on the second"""
    has_a_month = any(norm[:3] in _MONTHS for norm in at.norms[at.first : at.stop])
    return not has_a_month and (at.norms[at.stop - 2] != "the" or at.after.kind != kinds.BREAK)


@veto(family=Family.DAY_OF_MONTH)
def cardinal_with_a_weak_preposition(at: Spot) -> bool:
    """Fires: Hand it to the 5
    Spares: I fly on the 5 | Hand it in by the 5th | Away from the 5 to the 9"""
    return at.last.norm.isdigit() and at.phrase.range is None and at.phrase.lead not in ("on", "until", None)


@veto(family=Family.DAY_OF_MONTH)
def rank_without_an_article(at: Spot) -> bool:
    """Fires: She fell to 5th | On Friday she fell to fifth | She was beaten by fifth
    Spares: I fly on 5th | It moved to the 5th | Away from 5th to 9th | Moved to Friday 15th"""
    article = at.words[at.stop - 2]
    is_bare = article.norm != "the" and at.phrase.range is None and not article.cue
    return is_bare and (at.last.kind != kinds.NUMBER or at.phrase.lead not in ("on", "by", "until", "since"))


@veto(opening="the", family=Family.DAY_AND_TIME)
def one_of_a_series_and_its_time(at: Spot) -> bool:
    """Fires: There were two runs. The second (16:40) found nothing
    Spares: We meet on the second (16:40) | The 2nd (16:40) suits me"""
    return at.norms[at.first + 1] in ("first", "second", "third") and at.norms[at.first + 2] == "("
