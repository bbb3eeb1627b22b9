""" "Today" for how things stand in our time."""

import re

from memlab.extractor.english.context.signs import OCCASIONS, PEOPLE, is_in_a_long_text, is_laid_out, names_an_occasion
from memlab.extractor.english.context.untold.table import veto
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.verb_classes import SCHEDULED
from memlab.extractor.english.syntax.spots import Frame, Spot

_OF_A_DAY = OCCASIONS | listed("""note agenda schedule plan task work log entry report paper post mail email new video
    episode edition issue update release build run result figure number total count weather discussion topic talk
    briefing brief announcement decision vote date focus goal priority prioritie progres summary activity activitie
    change commit fix conversation chat question article story storie press statement hearing market price close""")
_IDENTIFIER = re.compile(r"[a-z]_[a-z]|[a-z]{2}[A-Z][a-z]{3}")


@veto(last="today", lead=None, modal="can could may might would")
def what_is_possible_nowadays(at: Spot) -> bool:
    """Fires: […] You can't mix the two today. | […] They may use inline scripts today.
    Spares: You can't mix the two today. | […] I can't mix the two today. | […] She may arrive today.
    Spares: […] Can you mix the two today? | […] They would like a call today."""
    is_arranged = at.verb.inverted or at.verb.lemma in SCHEDULED - {"be", "have", "get", "run"} or names_an_occasion(at)
    return is_in_a_long_text(at) and not is_arranged and not at.clause_has({"i", "me", "my"})


@veto(last="today", lead=None, frame=Frame.PRESENT)
def heading_on_how_things_stand(at: Spot) -> bool:
    """Fires: ## What the parser has today | ## Get started today
    Spares: ## What I fixed today | ## Tasks today | ## Today we ship | What the parser has today"""
    return at.place.is_heading and at.closes and not at.sentence_has(PEOPLE) and not at.verb.progressive


@veto(last="today", after="'s")
def thing_as_it_is_nowadays(at: Spot) -> bool:
    """Fires: […] Today's servers hold more. | […] They forbid today's offenders.
    Spares: Today's servers can hold more. | […] We covered it in today's short meeting. | […] Today's the day.
    Spares: […]\\n## Today's wins"""
    is_of_the_day = not _OF_A_DAY.isdisjoint(norm.removesuffix("s") for norm in at.norms[at.stop + 1 : at.stop + 6])
    is_a_label = at.opens and (is_laid_out(at) or at.frame == Frame.VERBLESS)
    return at.later(2).kind != kinds.DETERMINER and is_in_a_long_text(at) and not (is_of_the_day or is_a_label)


@veto(last="today", before="living available existing thriving lives")
def thing_of_our_time(at: Spot) -> bool:
    """Fires: Count the people living today | It beats the keys available today | It is part of our lives today
    Spares: I am available today | Are the tickets available today?"""
    is_predicated = at.before.norm == "available" and at.verb.lemma == "be" and at.complement.kind != kinds.ADJECTIVE
    return not is_predicated and at.earlier(2).kind != kinds.AUXILIARY


@veto(last="today", lead=None)
def as_the_code_stands(at: Spot) -> bool:
    """Fires: […] EmptyPort returned Denied today. | […] Nothing in run_window returned that today.
    Spares: […] We fixed EmptyPort today. | […] Fixed run_window today. | EmptyPort failed today.
    Spares: […] The port failed today."""
    is_a_report = at.sentence_has(PEOPLE) or (at.verb.first == 0 and at.frame == Frame.BEHIND) or is_laid_out(at)
    has_code = any(_IDENTIFIER.search(word.text) for word in at.words)
    return has_code and not is_a_report and is_in_a_long_text(at)
