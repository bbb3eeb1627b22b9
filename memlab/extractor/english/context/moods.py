"""Whether a clause tells of something real, and whether the speaker vouches for it."""

from collections.abc import Sequence
from enum import StrEnum

from memlab.extractor.engine.rules import RuleTable
from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.verb_classes import INTENDING, REPORTING
from memlab.extractor.english.syntax.clauses import TIME, Clause
from memlab.extractor.english.syntax.spots import TRIGGERS, Spot, spot
from memlab.extractor.english.syntax.tokens import LAST_WORD, PADDING
from memlab.extractor.english.syntax.verbs import VerbGroup
from memlab.extractor.model import Tense


class Mood(StrEnum):
    FACT = "fact"
    OPEN = "open"  # dated, but not asserted: a question, a request, a maybe
    UNREAL = "unreal"  # dates nothing


# The first is asked about a word such as "if" in or before a clause, and the second about the clause.
CONDITIONS = RuleTable[Spot, Mood | None]("mood", None, TRIGGERS)
MOODS = RuleTable[Spot, Mood | None]("mood", None, TRIGGERS)
FACT, OPEN, UNREAL = Mood

_SUPPOSING = listed("imagine pretend suppose supposing wish wished wishing hypothetically someday")
_IF = listed("if unless whenever assuming")
_CONDITIONAL = _SUPPOSING | _IF


def mood_of(clause: Spot) -> Mood:
    condition = _under_a_condition(clause) if clause.sentence_has(_CONDITIONAL) else FACT
    if condition is UNREAL or (mood := MOODS.decide(clause) or FACT) is FACT:
        return condition
    return mood


def _under_a_condition(clause: Spot) -> Mood:
    words, norms = clause.words, clause.norms
    for at in [at for at in range(clause.stop) if norms[at] in _CONDITIONAL]:
        is_cut_off = any(word.kind == kinds.BREAK or word.norm == "but" for word in words[at : clause.first + 1])
        if not is_cut_off and (
            mood := CONDITIONS.decide(spot(words, norms, at, at + 1).inside(clause.clauses, clause.index))
        ):
            return mood
    return FACT


@CONDITIONS.rule(UNREAL, opening=_SUPPOSING)
def supposed_or_wished(at: Spot) -> bool:
    """Fires: Imagine I left on Friday | I wish I had left on Friday | Imagine a happy day on Friday
    Fires: I was suppose to leave on Friday
    Spares: Wish me joy on Friday | Ben wished Ann luck on Friday | I suppose she left on Friday
    Spares: I am suppose to leave on Friday | Today I wish for rain
    Spares: I wish it were warmer; I fly on Friday | I wish it were warmer, but I fly on Friday"""
    greets = at.opening.lemma == "wish" and (
        at.after.norm in ("me", "you", "us", "to", "him", "her", "them")
        or at.sentence_has({"luck", "happy", "well", "best", "safe", "good"})
    )
    believes = at.opening.norm in ("suppose", "imagine") and (
        at.before.norm in ("i", "not", "can", "only")
        or (at.after.kind == kinds.TO and at.before.norm not in ("was", "were"))
    )
    return not (greets or believes or (TIME in at.leading_up and at.before.kind == kinds.SUBJECT))


@CONDITIONS.rule(
    OPEN,
    opening=_IF,
    before_lemma="test know wonder ask see check sure confirm tell remember idk even sorry mind ok okay alright fine",
)
def if_as_whether(_: Spot) -> bool:
    """Fires: I wonder if she left on Friday | Is it ok if I merge it tonight?
    Spares: I will go if she comes on Friday | I remember wishing her luck on Friday"""
    return True


@CONDITIONS.rule(FACT, opening=_IF)
def time_before_the_condition(at: Spot) -> bool:
    """Fires: I fly on Friday if possible
    Spares: I will go if she comes on Friday | On Friday I wished her luck"""
    return TIME in at.leading_up


@CONDITIONS.rule(OPEN, opening="if", after="you u")
def invitation(at: Spot) -> bool:
    """Fires: If you are free on Friday, come over
    Spares: If you were free on Friday, you would come | If you fail on Friday, you pay"""
    is_about_plans = at.clause_has({"free", "around", "here", "doing", "available", "busy", "interested"})
    return is_about_plans and at.verb.tense == Tense.PRESENT and at.first >= at.clause.first


@CONDITIONS.rule(OPEN, opening="if unless")
def likely_enough(at: Spot) -> bool:
    """Fires: If you installed it yesterday, please upgrade | Unless it rains, we ship next week
    Spares: If you left yesterday, you would be here | I stay unless she comes on Friday"""
    if at.opening.norm == "unless":
        return at.first < at.clause.first
    return at.verb.tense == Tense.PAST and at.after.norm == "you" and at.sentence_has({"please"})


@CONDITIONS.rule(OPEN, opening="if")
def own_plan_under_a_condition(at: Spot) -> bool:
    """The day is a real one, though the plan for it is open.

    Fires: If I have time tomorrow, I will dig them up | If not, I can fetch some today
    Spares: If I had time tomorrow, I would dig them up | If I have time on a Friday, I swim
    Spares: If it rains, I go today"""
    names_a_near_day = at.sentence_has({"today", "tonight", "tomorrow"}) and not at.sentence_has({"would", "could"})
    return names_a_near_day and at.after.norm in ("i", "we", "not", "so") and at.verb.tense != Tense.PAST


@CONDITIONS.rule(UNREAL, opening=_IF)
def inside_a_condition(at: Spot) -> bool:
    """Fires: I will go if she comes on Friday
    Spares: If you like, I will go on Friday | Ben wished Ann luck on Friday"""
    return at.first >= at.clause.first


@CONDITIONS.rule(OPEN, opening=_IF)
def offer_under_a_condition(at: Spot) -> bool:
    """Fires: If you like, I will go on Friday | If it rains, can we go on Friday?
    Spares: If it rains, I will go on Friday | If you recall, I left on Friday
    Spares: I suppose you are away, so I will go on Friday"""
    is_polite = at.after.norm in ("you", "anyone", "anybody", "possible", "so", "not", "that")
    return (is_polite or at.verb.inverted) and outcome_of_a_condition(at)


@CONDITIONS.rule(UNREAL, opening=_IF)
def outcome_of_a_condition(at: Spot) -> bool:
    """Fires: If it rains, I will go on Friday
    Spares: If you recall, I left on Friday | Sam asks me if it rains, and I go on Friday
    Spares: I suppose so, and I will go on Friday"""
    return at.first <= 1 and at.verb.tense != Tense.PAST


def _verbs(clauses: Sequence[Clause]) -> list[VerbGroup]:
    return [clause.verb for clause in clauses if clause.verb]


def _is_asked(at: Spot) -> bool:
    if at.verb.inverted or "?" not in at.norms[LAST_WORD - 2 :]:
        return at.verb.inverted
    if at.opening.kind == kinds.WH and at.index == 0:
        return True
    later = at.clauses[at.index + 1 :]
    is_told = at.verb.tense == Tense.PAST and at.subject.norm in ("i", "we") and len(at.clauses) > 1
    sets_the_scene = bool(later) and at.opening.kind == kinds.SUBJECT
    return not (is_told or sets_the_scene or any(verb.inverted for verb in _verbs(later)))


def _goes_on_with(at: Spot, *norms: str) -> bool:
    return not set(norms).isdisjoint(at.norms[at.stop :])


@MOODS.rule(UNREAL, opening="had were should")
def condition_without_if(at: Spot) -> bool:
    """Fires: Had I left on Monday, I would be there
    Spares: Had lunch on Monday, it was good | Should I go on Monday, would it help?"""
    has_an_outcome = any(verb.modal in ("would", "could", "might") for verb in _verbs(at.clauses[1:]))
    return at.first == 0 and has_an_outcome and "?" not in at.norms


@MOODS.rule(UNREAL, modal="would could should ought")
def what_did_not_happen(at: Spot) -> bool:
    """Fires: I should have left on Friday
    Spares: I should leave on Friday | Could she have left on Friday?"""
    return at.verb.perfect and not _is_asked(at)


@MOODS.rule(UNREAL, tense=Tense.PAST)
def was_going_to(at: Spot) -> bool:
    """Fires: I was going to leave on Friday
    Spares: I left on Friday | She asked if I was going to leave on Friday
    Spares: They said it was going to rain tonight"""
    is_foretold = at.subject.norm == "it" and at.verb_before.lemma in ("say", "predict", "warn")
    return at.verb.going_to and not is_foretold and "if" not in at.norms[: at.first + 1]


@MOODS.rule(UNREAL, tense=Tense.PAST, verb="be")
def was_supposed_to(at: Spot) -> bool:
    """Fires: I was supposed to leave on Friday | It was due on Friday but slipped
    Spares: It was due on Friday | It was about lunch on Friday | It was about money, until Friday"""
    if at.complement.norm not in ("supposed", "meant", "due", "about") or at.words[at.verb.head + 2].kind not in (
        kinds.TO,
        kinds.ADVERB,
    ):
        return False
    return at.complement.norm != "due" or _goes_on_with(at, "but", "actually", "instead")


@MOODS.rule(UNREAL, tense=Tense.PAST, verb="be book set")
def originally_planned(at: Spot) -> bool:
    """Fires: It was originally on Friday, but now it is off
    Spares: It was originally on Friday | It was on Friday, and it was good
    Spares: I originally joined on Friday, and I love it | We are booked on Friday as originally agreed, so come"""
    return at.clause_has({"originally"}) and len(at.norms) - at.stop > len(PADDING) + 1


@MOODS.rule(UNREAL, tense=Tense.PAST, verb="mean")
def meant_to(at: Spot) -> bool:
    """Fires: I meant to call on Friday | It was meant for Friday
    Spares: I meant Friday | I mean to leave on 3 June"""
    return at.verb.passive or at.complement.kind == kinds.TO


@MOODS.rule(UNREAL, tense=Tense.PAST, verb=INTENDING)
def plan_that_fell_through(at: Spot) -> bool:
    """Fires: I planned to go on Friday but it rained | I had hoped to go on Friday
    Fires: I originally thought of going on Friday
    Spares: I planned to go on Friday | I wanted tea on Friday but had none | I had wanted to go on Friday
    Spares: I plan to go on Friday but it may rain"""
    plans = at.complement.kind in (kinds.TO, kinds.ADVERB) or at.complement.norm in ("on", "of", "about", "for")
    is_contrasted = _goes_on_with(at, "but", "until", "then") or at.clause_has({"originally"})
    return plans and (is_contrasted or (at.verb.perfect and at.verb.lemma in ("plan", "hope", "intend")))


@MOODS.rule(OPEN)
def question(at: Spot) -> bool:
    """Fires: Did you swim on Friday? | you swam on Friday? | When you swam on Friday, was it cold? | I swam on Friday?
    Fires: So she left on Friday, you say? | So I leave on Friday, you say? | Did you swim on Friday, or did you run?
    Spares: You swam on Friday | Ann left on Friday, did you know? | So I left on Friday, you know?
    Spares: She leaves on Friday, you know? | I rang Ann, who left on Friday, did you know?"""
    return _is_asked(at)


@MOODS.rule(FACT, modal="would")
def reported_future(at: Spot) -> bool:
    """Fires: She said she would come on Friday
    Spares: She says she would come on Friday | She smiled and I would come on Friday | She said she came on Friday"""
    return any(verb.lemma in REPORTING and verb.tense == Tense.PAST for verb in _verbs(at.clauses))


@MOODS.rule(UNREAL, modal="would")
def daydream(at: Spot) -> bool:
    """Fires: I would love to go on Friday | I would go on Friday if I could
    Spares: I would go on Friday"""
    return at.verb.lemma in ("love", "kill", "give", "rather", "dream", "die") or "if" in at.norms


@MOODS.rule(OPEN, tense=Tense.IMPERATIVE)
def request(_: Spot) -> bool:
    """Fires: Call me on Friday
    Spares: I call her on Friday"""
    return True


@MOODS.rule(OPEN, modal="would may might could")
def maybe(at: Spot) -> bool:
    """Fires: I might go on Friday | I could go on Friday | I may not go on Friday
    Spares: I could not go on Friday | I will go on Friday | Imagine I might leave on Friday"""
    return at.verb.modal != "could" or not at.verb.negated
