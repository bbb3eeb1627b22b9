"""Signs that something has ended: "used to", "no longer", "not any more", "former"."""

from collections.abc import Sequence

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.lexicon.verb_classes import STATIVE
from memlab.extractor.english.syntax.clauses import Clause
from memlab.extractor.english.syntax.spots import TRIGGERS, Frame, Spot, spot
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.model import Marker, Tense

MARKERS = RuleTable[Spot, Marker | None]("sign of an ending", None, TRIGGERS)
marks = MARKERS.rule
_HOLDING = STATIVE | {"be", "have"}


@marks(Marker("used to"), opening="used use")
def used_to(at: Spot) -> bool:
    """Fires: I used to swim
    Spares: I never used to swim | I used a map | I used a map today"""
    return at.verb.used_to and not at.verb.negated


@marks(Marker("no longer", dates_the_end=True), opening="longer", before="no")
def no_longer(at: Spot) -> bool:
    """Fires: I no longer swim
    Spares: It is no longer than a mile | I have no former pupils | I swam longer today"""
    return at.after.norm != "than"


@marks(Marker("not anymore", dates_the_end=True), opening="anymore more longer")
def not_anymore(at: Spot) -> bool:
    """Fires: I do not swim anymore | Not any more | I do not swim any more, on good advice
    Spares: I cannot swim anymore | Who swims anymore | I do not want any more tea today"""
    is_last = at.first >= at.clause.stop - 2 or at.after.norm == ","
    says_so = at.opening.norm == "anymore" or (at.before.norm == "any" and is_last)
    return says_so and (at.frame == Frame.VERBLESS or (at.verb.negated and at.verb.modal is None))


@marks(Marker("former"), opening="former ex", verb=("be", ""))
def former(at: Spot) -> bool:
    """Fires: She is a former pilot | Ex-pilot here
    Spares: I met a former pilot | It is the former | She is my ex | She is married to a former pilot
    Spares: It is a once-weekly pill"""
    of_the_subject = 0 < at.first - at.verb.head <= 2 if at.verb.lemma else at.first - at.clause.first <= 1
    return of_the_subject and at.before.norm != "the" and (at.opening.norm == "former" or at.after.norm == "-")


@marks(Marker("formerly"), opening="formerly")
def formerly(at: Spot) -> bool:
    """Fires: Formerly a pilot | She was formerly a pilot | Ann Lee, formerly a pilot
    Spares: Acme, formerly known as Apex | I like Acme, formerly Apex"""
    return (at.frame == Frame.VERBLESS or at.first <= at.verb.head + 1) and at.after.norm != "known"


@marks(Marker("previously"), opening="previously", tense=Tense.PAST, verb=_HOLDING)
def previously(at: Spot) -> bool:
    """Fires: I previously lived in Oslo
    Spares: It was previously owned | I worked with her previously | I previously visited Oslo
    Spares: I have previously lived in Oslo"""
    return at.first <= at.verb.head + 1 and not at.verb.passive


@marks(Marker("once"), opening="once", tense=Tense.PAST, verb=_HOLDING)
def once(at: Spot) -> bool:
    """Fires: I once lived in Oslo
    Spares: Once I was there I slept | I was in Oslo once | I once visited Oslo | I have once lived in Oslo
    Spares: Once was enough | I never used to live in Oslo"""
    return at.first > at.clause.first and at.verb.first - 1 <= at.first <= at.verb.head + 1


MARKER_WORDS = frozenset(str(word) for rule in MARKERS.rules for word in rule.triggers["opening"])


def marker_of(words: Sequence[Word], norms: Sequence[str], clauses: Sequence[Clause], index: int) -> Marker | None:
    clause = clauses[index]
    if clause.verb and clause.verb.tense == Tense.FUTURE:
        return None
    for at in range(clause.first, clause.stop):
        if norms[at] in MARKER_WORDS and (
            marker := MARKERS.decide(spot(words, norms, at, at + 1).inside(clauses, index))
        ):
            return marker
    return None
