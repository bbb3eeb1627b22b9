"""Whether "from March" dates the thing before it ("the invoice from March"), or tells when the clause begins."""

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import VERBS
from memlab.extractor.english.lexicon.verb_classes import SCHEDULED, STATIVE
from memlab.extractor.english.syntax.spots import TRIGGERS, Frame, Spot
from memlab.extractor.model import Tense
from memlab.extractor.times.when import Family

DATES_A_NOUN = RuleTable[Spot, bool]("dates a noun", False, TRIGGERS)
rule = DATES_A_NOUN.rule

_OF_A_TERM = listed("lease contract booking reservation trip course term holiday vacation leave stay")
_CARRIED_OVER = listed("reused unchanged copied carried data version release build copy backup snapshot")
_WORKS_ON_CODE = listed("commit commits patch revision change pr")
_IN_FORCE = listed(
    "available effective valid open live off away free closed out back leave absence holiday vacation up"
)


@rule(True)
def owns_a_noun(at: Spot) -> bool:
    """Fires: I learned from Friday's class | I learned from Friday yoga
    Spares: I work from Friday | I work from Friday going on"""
    return at.after.norm == "'s" or (at.after.kind == kinds.CONTENT and not at.after.forms)


@rule(True)
def compares_with_then(at: Spot) -> bool:
    """Fires: Sales are up from last year | Prices rose sharply from last year
    Spares: I work from next year"""
    has_changed = at.verb.lemma in (
        "rise",
        "fall",
        "increase",
        "decrease",
        "climb",
        "decline",
        "jump",
        "double",
        "improve",
        "differ",
    )
    return has_changed or at.before.norm in ("up", "down", "%", "percent")


@rule(True)
def from_a_time_gone_by(at: Spot) -> bool:
    """Fires: This is the build from yesterday | I like research from the 2000s
    Fires: Follow-up to the fix from earlier today | I like all 7 from yesterday
    Fires: He will mention Halloween from last year
    Spares: I have been off from yesterday | I am off from tomorrow"""
    is_gone = (
        at.last.norm in ("ago", "yesterday") or at.norms[at.start] in ("earlier", "last") or at.family == Family.DECADE
    )
    return is_gone and at.before.kind in (kinds.CONTENT, kinds.NUMBER)


@rule(True, family=Family.YEAR)
def age_of_a_thing(at: Spot) -> bool:
    """Fires: Here is one from 1984 | I need series 2 from 1977
    Spares: I work there from 2022"""
    return at.before.norm in ("one", "ones", "already") or at.before.kind == kinds.NUMBER


@rule(True, tense=Tense.NONE)
def source_in_a_note(at: Spot) -> bool:
    """Fires: Photos from March 2026 | 6 from March 17
    Spares: From March 2027 | Available from March 2027 | Working from March 2027"""
    return at.first > at.clause.first and at.verb.head != at.first - 1 and not at.comes_after(_IN_FORCE)


@rule(True, verb="be", tense=Tense.PAST)
def was_so_back_then(at: Spot) -> bool:
    """Fires: The report was from Feb 2025 | The export was stale from April 20
    Spares: I was a nurse from 2019 | The shop closed from March 2025 | The lease is from March 2027
    Spares: I was ill from March 2025 | The flat was my only home from 2019"""
    return at.subject.kind != kinds.SUBJECT and at.first - at.verb.head <= 2


@rule(True, verb="be")
def thing_that_is_shown(at: Spot) -> bool:
    """Fires: Here is a picture from Friday
    Spares: I am a nurse from Friday | It is free from Friday"""
    return at.subject.kind == kinds.IT and at.complement.kind == kinds.DETERMINER


@rule(True, before_lemma="recover remain sore tire tired back")
def left_over_from_then(_: Spot) -> bool:
    """Fires: I am sore from Friday
    Spares: I am free from Friday"""
    return True


@rule(True)
def where_a_thing_comes_from(at: Spot) -> bool:
    """Fires: The log is from 2 May | This fixed 3e667cf from March | The build (from Monday) is out
    Fires: The photo was reused from 9 March | It is unchanged from Monday
    Spares: The lease is from 1 June until July | I am from Monday on leave | The price is reduced from Monday
    Spares: I have a new job (from June)"""
    is_its_complement = at.verb.lemma == "be" and at.verb.head == at.first - 1 and at.subject.kind != kinds.SUBJECT
    is_a_source = at.before.norm in _CARRIED_OVER or at.before.norm.startswith(("_", "xxx"))
    is_a_source |= at.before.norm == "(" and not at.comes_after(_OF_A_TERM | {"new", "job"})
    return is_a_source or (is_its_complement and not at.others and at.subject.norm not in _OF_A_TERM)


@rule(True)
def date_of_a_named_thing(at: Spot) -> bool:
    """Fires: It broke in commit 4e1 ("drop the check") from last June | The film is Edge of Night from 2014
    Fires: The patch seems to be from late 2016
    Spares: I will be in Oslo from June | It is free (no ticket) from Friday onwards"""
    is_a_title = at.before.capital and at.verb.lemma == "be" and at.complement.capital
    return (
        (at.before.norm == ")" and at.sentence_has(_WORKS_ON_CODE)) or is_a_title or at.before.norm in ("be", "being")
    )


@rule(True, verb="be", family=(Family.YEAR, Family.DATE, Family.MONTH))
def age_of_what_a_thing_is(at: Spot) -> bool:
    """Fires: This schema was an experiment from 2018 | The prototype is a relic of a project from 2017
    Spares: I am the lead from June | The hall is a library from June | The flat was my only home from 2019"""
    is_of_a_thing = at.subject.kind != kinds.SUBJECT and not at.subject.capital and at.before.is_noun
    return is_of_a_thing and at.complement.norm in ("a", "an") and at.cycle is None and at.frame != Frame.AHEAD


@rule(False)
def verb_takes_the_start(at: Spot) -> bool:
    """Fires: I work from Friday | I will lead the team from Friday | I am the lead from Friday
    Fires: Prices apply from Friday | I have been furloughed from today | The offer runs from Friday
    Spares: I need the invoice from March | The invoice from March is late | The function dates from 2015
    Spares: All food logs from this week need to be merged"""
    takes_any = at.verb.tense == Tense.FUTURE or at.verb.lemma in ("be", "work")
    may_be_a_plural = at.before.norm.endswith("s") and at.verb.lemma not in VERBS | SCHEDULED | STATIVE
    return (at.verb.head == at.first - 1 and not may_be_a_plural) or (at.follows_its_verb and takes_any)


@rule(True)
def follows_a_noun(at: Spot) -> bool:
    """A start follows only what someone does, said in one word.

    Fires: I need the invoice from March | I need that invoice from March | I need invoices from March
    Fires: It needs some rustc from early February | It was released to apply feedback from 2025
    Fires: The function dates from 2015
    Spares: I teach yoga from March | I teach yoga from March 2027 | The shop sells tea from Friday
    Spares: The rule applies to them from 3 June | It makes the gym free from June"""
    is_a_pursuit = (
        at.verb.head == at.first - 2 and not at.before.norm.endswith("s") and at.verb.tense != Tense.IMPERATIVE
    )
    is_a_post = at.before.capital and at.earlier(2).kind == kinds.PREPOSITION and at.follows_its_verb
    return at.before.kind in (kinds.CONTENT, kinds.IT) and not (
        is_a_pursuit or is_a_post or at.before.norm in _IN_FORCE
    )
