"""How a rule makes statements, and what they share. A rule's examples are pairs, of an earlier text and a later one."""

from collections.abc import Callable, Iterable

from memlab.extractor.engine.rules import Function, RuleTable
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import past_forms
from memlab.extractor.english.statements.frames import VerbFrame
from memlab.extractor.english.statements.terms import term
from memlab.extractor.english.statements.things import HOLDERS, Thing, joined
from memlab.extractor.model import Change, Relation, Statement, Tier

ANY_VERB, ANY_OTHER_VERB = "*", "?"
# Ends a cue that counts only before a name or a figure.
BEFORE_A_NAME = "^"
# Ends one that counts only before a word that may begin a known thing.
BEFORE_A_THING = "+"
# These end cues that count only where "is", or "to", follows within a few words.
BEFORE_IS, BEFORE_TO = "=", "~"
BEFORE_A_COLON = ":"


# A rule yields statements. Its answer is its cues: a text with none is read only where another seeks its words.
READINGS = RuleTable[VerbFrame, frozenset[str]]("states", frozenset(), {"verb": "verb"})


def reads(verbs: str | Iterable[str], cues: Iterable[str] = ()) -> Callable[[Function], Function]:
    """A rule for ANY_OTHER_VERB is tried where the verb's own rules have made nothing."""
    return READINGS.rule(frozenset(cues), verb=verbs)


def past(verbs: str, then: str = "") -> set[str]:
    """Cues: the past forms of some verbs, each before any of the words of `then`."""
    return _before({form for verb in verbs.split() for form in past_forms(verb)}, then)


def present(verbs: str, then: str = "") -> set[str]:
    """As `past`, for their other forms."""
    roots = {root for verb in verbs.split() for root in (verb, verb.removesuffix("e"), verb + verb[-1])}
    third = {form for verb in verbs.split() for form in (verb, f"{verb}s", f"{verb}es")}
    return _before(third | {f"{root}ing" for root in roots}, then)


def phrases(listing: str) -> set[str]:
    return {" ".join(phrase.split()) for phrase in listing.split(",")}


def _before(forms: set[str], then: str) -> set[str]:
    return {f"{form} {word}" for form in forms for word in then.split()} if then else forms


_FORCE = {Change.ENDS: Tier.SURE, Change.FORMER: Tier.SURE, Change.DONE: Tier.SURE, Change.DENIED: Tier.LIKELY}
_NAMING = listed("called named , (")


def says(
    frame: VerbFrame,
    relation: Relation,
    thing: Thing,
    change: Change,
    *,
    subject: str | None = None,
    slot: str = "",
    kind: str = "",
    action: str = "",
    also: Iterable[str] = (),
    force: Tier | None = None,
    yields: Tier = Tier.SURE,
    lead_of_its_own: str = "of",
) -> Statement:
    """A statement whose value is `thing`, with the words after it that say which one. It is `also` called so."""
    more = frame.following(thing)
    if more and thing.noun in HOLDERS and not thing.is_named and more.lead in ("to", "at", "with", "of", "for"):
        thing, more = more, frame.following(more)
    value = thing.stems
    core = [each.stem for each in map(term, (*thing.owner, *thing.nouns)) if each.is_name] + value[-1:]
    needs = [] if thing.is_named else value[-1:] if thing.determiner else value
    if more.lead in _NAMING and more.is_named and not more.determiner:
        core += more.stems
    elif more.lead in ("of", "about", lead_of_its_own) or (
        more.lead in ("in", "to", "on", "at") and more.is_named and needs
    ):
        value = [*value, *more.stems]
        core += more.stems if relation is Relation.INTENDS and more.is_named and more.lead in ("to", "in") else ()
    return Statement(
        frame.who.person if subject is None else subject,
        relation,
        joined(value),
        change,
        core=joined([*core, *thing.kinds, *also]),
        needs=joined(needs),
        action=action,
        slot=slot,
        kind=kind,
        force=_FORCE.get(change, Tier.NONE) if force is None else force,
        yields=yields,
    )


def bare(subject: str, relation: Relation, stem: str, change: Change, force: Tier = Tier.SURE) -> Statement:
    """A statement whose value is one word that the clause need not have, as "job" is for "I was laid off"."""
    return Statement(subject, relation, stem, change, core=stem, needs=stem, force=force)
