"""Clauses in which a subject parts with something that they name: "I left Northwind", "was laid off from Figment"."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.kinds import GROUPS, KINDS, PARTNERS, SCHOOLS
from memlab.extractor.english.lexicon.partings import DISMISSALS, DONE_TO_THINGS, ENDINGS_OF_THINGS, PARTINGS
from memlab.extractor.english.statements.circumstances import HOME, JOB, JOBS, PARTNER, SCHOOL
from memlab.extractor.english.statements.frames import VerbFrame
from memlab.extractor.english.statements.likes import liking
from memlab.extractor.english.statements.rules import BEFORE_A_THING, bare, past, phrases, reads, says
from memlab.extractor.english.statements.things import COUNTS, HOLDERS, NOTHING, OWNERS, VAGUE, Thing, joined
from memlab.extractor.english.statements.who import SPEAKER
from memlab.extractor.english.syntax.tokens import stem
from memlab.extractor.model import ANYONE, Change, Relation, Statement, Tier

WORK = Relation.EMPLOYER | Relation.TITLE
PETS = listed(f"pet {KINDS['pet']}")
_HABITS = {"drinking": "alcohol", "drink": "alcohol", "cigarettes": "smoke", "tobacco": "smoke"}
_SPELLS = listed("employment internship contract stint tenure placement secondment fellowship")
_PLANS = listed("plan plans idea")
_COURSES = listed("class major minor module subject insurance cover application case claim lawsuit")
_PARTS = listed("a an some several few many another any")
# With no object, these end what one has only one of.
_BY_THEMSELVES = {
    **dict.fromkeys(("quit", "resign", "retire", "lay off", "fire", "sack"), (WORK, JOB)),
    **dict.fromkeys(("graduate", "drop out"), (Relation.SCHOOL, SCHOOL)),
    **dict.fromkeys(("move out", "evict"), (Relation.HOME, HOME)),
    **dict.fromkeys(("break up", "split up", "separate", "divorce"), (Relation.PARTNER, PARTNER)),
}


def _by_phrase(table: Mapping[str, Relation]) -> dict[str, Relation]:
    cuts: dict[str, Relation] = {}
    for listing, relation in table.items():
        for phrase in phrases(listing):
            cuts[phrase] = cuts.get(phrase, relation) | relation
    return cuts


CUT_BY_PARTING, _DISMISSALS = _by_phrase(PARTINGS), _by_phrase(DISMISSALS)
THINGS_ENDING, CUT_BY_A_DEED = _by_phrase(ENDINGS_OF_THINGS), _by_phrase(DONE_TO_THINGS)


def verbs_of(*tables: Mapping[str, Relation]) -> set[str]:
    return {phrase.split()[0] for table in tables for phrase in table}


def cues_of(*tables: Mapping[str, Relation], otherwise: str = "") -> set[str]:
    """A verb that ends something only with a particle is a cue only with it: "got rid", and not "got"."""
    words = [phrase.split() for table in tables for phrase in table]
    return {cue for verb, *rest in words for cue in past(verb, rest[0] if rest else otherwise) if cue != "did"}


def _phrase_and_thing(frame: VerbFrame) -> tuple[str, Thing]:
    """The verb with its particles, wherever they stand, and the thing after them."""
    first, after = frame.first, frame.following(frame.first)
    if not first.lead and first.noun in ("rid", "ways", "done", "myself") and after:
        return f"{frame.verb} {first.noun} {after.lead}".replace(" myself", ""), after
    if not first.lead and after.lead.split()[:1] in (["up"], ["away"], ["off"], ["out"], ["down"], ["back"], ["in"]):
        phrase = f"{frame.verb} {after.lead.split()[0]}"
        if phrase in CUT_BY_PARTING and (not after or " " in after.lead):
            return phrase, first
    if first.lead == "of" and "all" in frame.norms:
        return frame.verb, first
    lead = first.lead.split()
    while (
        lead
        and f"{frame.verb} {' '.join(lead)}" not in CUT_BY_PARTING
        and f"{frame.verb} {' '.join(lead)}" not in _DISMISSALS
    ):
        lead.pop()
    is_whole = " ".join(lead) == first.lead
    return " ".join([frame.verb, *lead]), first if is_whole else NOTHING


def is_a_part(frame: VerbFrame, thing: Thing) -> bool:
    """As in "sold two of my keyboards", "cancelled an order" and "finished the first exercises"."""
    norms = [word.norm for word in thing.written]
    is_a_name = thing.is_named and thing.nouns[-1] is thing.words[-1]
    is_counted = bool(norms) and (norms[0] in COUNTS or norms[0].isdigit()) and not is_a_name
    return thing.determiner in _PARTS or is_counted or (norms[:2] == ["the", "first"] and not is_a_name)


def ending(frame: VerbFrame, relation: Relation, thing: Thing, subject: str) -> Iterator[Statement]:
    after = frame.following(thing)
    is_mine = thing.determiner in OWNERS
    if thing.noun in _PLANS and after.lead == "to" and (aim := frame.following(after)):
        thing, relation = aim, relation & Relation.INTENDS
    if len(thing.nouns) == 1 and thing.noun in VAGUE and not (is_mine or after.lead in ("of", "in", "with")):
        return
    if thing.noun in JOBS and not (is_mine or frame.verb in ("quit", "leave", "resign")):
        return
    is_an_office = thing.noun == "term" and len(thing.nouns) > 1 and "as" in frame.norms
    is_a_term = is_an_office or (thing.noun in ("term", "time") and after.lead in ("as", "at"))
    if thing.noun in JOBS or thing.noun in _SPELLS or is_a_term:
        relation = relation & WORK or (WORK if frame.verb == "lose" else relation)
        if after and after.lead in ("at", "with", "as"):
            relation |= Relation.IS if after.lead == "as" else relation
            thing = after
        elif len(thing.nouns) > 1:
            relation |= Relation.IS if is_an_office else relation
            thing = Thing("", thing.nouns[:-1])
        else:
            yield bare(subject, relation, JOB, Change.ENDS)
            return
    elif thing.noun in PARTNERS and not thing.names:
        yield bare(subject, relation & Relation.PARTNER or relation, PARTNER, Change.ENDS)
        return
    if relation is Relation.LIKES:
        yield from liking(frame, thing, Change.ENDS)
        return
    if relation & Relation.OWNS and stem("home") in thing.kinds and frame.verb == "sell":
        relation |= Relation.HOME
    if relation is Relation.HOME and thing.names:
        thing = thing.with_words(thing.names)
    told = says(frame, relation, thing, Change.ENDS, subject=subject)
    if thing.noun in _HABITS and len(thing.nouns) == 1:
        told = bare(subject, relation, stem(_HABITS[thing.noun]), Change.ENDS)
    if relation & Relation.USES and after.lead in ("from", "for", "in") and after and frame.verb in _OF_A_PURPOSE:
        told = replace(
            told,
            slot=joined(after.stems)
            if after.noun not in ("project", "repo", "stack", "good", "favour", "favor") and not after.is_named
            else "",
        )
    yield told
    if after.lead == "and" and after and not is_a_part(frame, after) and (after.is_named or after.is_definite):
        yield says(frame, relation, after, Change.ENDS, subject=subject)


_OF_A_PURPOSE = listed("remove disable")


@reads(
    verbs_of(CUT_BY_PARTING) | {"lose", "pass"},
    cues=cues_of(CUT_BY_PARTING, otherwise=BEFORE_A_THING)
    | phrases("t renew, not renew, t renewing, not renewing")
    | past("quit resign retire graduate separate divorce")
    | {
        f"{be} {cue}"
        for be in ("was", "were", "been", "is", "are", "got")
        for cue in cues_of(CUT_BY_PARTING, CUT_BY_A_DEED)
    }
    | {f"{had} to {verb}" for had in ("had", "managed", "decided", "able") for verb in verbs_of(CUT_BY_PARTING)}
    | phrases("lost my job, lost his job, lost her job, lost their job, we lost, gave the, gave my, got my, to sleep"),
)
def parts_with(frame: VerbFrame) -> Iterator[Statement]:
    """Links: I work at Northwind. → I left Northwind last month.
    Links: Amara is treasurer of her circle. → Amara stepped down as treasurer.
    Links: Plans to walk the Overland Track. → Dropped the plan to walk the Overland Track.
    Links: Has Shopify shares. → Sold all of her Shopify shares. | Has a loan. → Paid off the loan, a year early.
    Links: Malt & Moss has a stall at the market. → Malt & Moss gave up its stall at the market.
    Spares: Sales dashboards are in Looker. → Retired the returns dashboard in Looker.
    Spares: I work at Northwind. → I left my umbrella at Northwind.
    Spares: Plays the accordion. → Dropped her accordion.
    Spares: Works at Mbatha & Rowe. → Left the Mbatha & Rowe summer party.
    Spares: Jobs run on Celery. → Removed an old cleanup Celery task.
    Spares: Jobs run on Celery. → Removed two unused Celery tasks.
    Spares: Is doing the exercises. → Finished the first exercises."""
    if not (frame.is_done and frame.who.is_a_person) or frame.is_passive:
        return
    (phrase, thing), who = _phrase_and_thing(frame), frame.who
    subject = "" if who.thing.noun == "doctor" else who.person
    relation = CUT_BY_PARTING.get(phrase)
    if phrase == "lose" and (thing.noun in JOBS or thing.has(PETS) or (thing.is_named and not thing.determiner)):
        relation = WORK if thing.noun in JOBS else Relation.OWNS
    elif phrase == "put" and (frame.following(thing).lead, frame.following(thing).noun) == ("to", "sleep"):
        relation = Relation.OWNS if thing.is_named or thing.has(PETS) else None
        # A child is put to sleep too.
        is_a_pet = thing.has(PETS) or ("had" in frame.norms and not any(frame.things[2:]))
        frame.force = Tier.SURE if thing.has(PETS) else Tier.LIKELY if is_a_pet else Tier.NONE
    elif phrase == "give up" and thing.determiner in (*OWNERS, "its"):
        # Who gives up "the guitar" may keep it.
        relation = CUT_BY_PARTING[phrase] | Relation.OWNS
    elif phrase in ("give", "pass") and thing.is_definite and frame.following(thing).lead in ("to", "on to"):
        relation, frame.force = CUT_BY_PARTING["give away"], Tier.LIKELY
    if relation is None:
        return
    if who.other and relation & Relation.PARTNER and not thing:
        yield from ending(frame, Relation.PARTNER, who.other, subject)
        yield Statement(joined(who.other.stems), Relation.PARTNER, subject, Change.ENDS, force=Tier.SURE)
    elif not thing and not thing.written and phrase in _BY_THEMSELVES:
        yield bare(subject, *_BY_THEMSELVES[phrase], Change.ENDS)
        if phrase == "retire" and subject and not who.thing:
            # They may have been someone's dentist.
            yield Statement(ANYONE, Relation.ATTRIBUTE, subject, Change.ENDS, force=Tier.LIKELY)
    elif thing and not (is_a_part(frame, thing) and not phrase.endswith(" as")) and not _is_an_errand(frame, thing):
        yield from ending(frame, relation, thing, subject)


def _is_an_errand(frame: VerbFrame, thing: Thing) -> bool:
    """As in "left Fly at the kennels", "left the office" and "dropped Sam off"."""
    after = frame.following(thing)
    if frame.verb == "drop" and thing.noun not in _PLANS:
        if thing.determiner in ("my", "his", "her") and not (thing.names or thing.has(HOLDERS | _COURSES)):
            return True  # it fell
        return after.lead.startswith(("off", "at", "on", "to", "in")) and after.noun not in ("favour", "favor")
    if frame.verb != "leave" or thing.noun in JOBS:
        return False
    is_for_good = after.lead in ("", "for", "over", "and", ",") or after.has(
        listed("join start work go pursue found become focus take")
    )
    is_a_body = thing.is_named or thing.has(GROUPS | SCHOOLS | PARTNERS | {"company", "firm", "startup", "agency"})
    return not (is_a_body and (is_for_good or not after)) or (
        after.determiner in ("a", "an") and after.noun not in JOBS
    )


@reads(
    verbs_of(_DISMISSALS) | {"let", "make"},
    cues=cues_of(_DISMISSALS) | phrases("let go, redundant, me off, fired me, dumped me"),
)
def is_dismissed(frame: VerbFrame) -> Iterator[Statement]:
    """Links: I work at Figment. → I was laid off from Figment.
    Spares: I work at Figment. → My brother was laid off from Figment in June."""
    if frame.verb == "make" and frame.is_done and (frame.object.determiner, frame.object.noun) == ("me", "redundant"):
        yield bare(SPEAKER.person, WORK, JOB, Change.ENDS)
        return
    if frame.object.determiner == "me" or [word.norm for word in frame.object.written] == ["user"]:
        # "The doctor took me off it" is "I was taken off it".
        by = Thing("by", list(frame.words[:1])) if frame.words[0].capital and frame.who.subject else NOTHING
        things = (
            frame.things[1:]
            if frame.following(frame.object) or not by
            else [Thing(f"{frame.following(frame.object).lead} by".strip(), by.words)]
        )
        frame = replace(frame, who=SPEAKER, things=things, is_passive=True)
    if not (frame.is_done and frame.who.is_a_person and (frame.is_passive or frame.who.is_unsaid)):
        return
    (phrase, thing), subject = _phrase_and_thing(frame), frame.who.person
    if (frame.verb, frame.object.noun) in (("let", "go"), ("make", "redundant")):
        phrase, thing = ("fire from", by) if (by := frame.led_by("from", "by", "at")) else ("fire", NOTHING)
    if thing and thing.lead and phrase in _DISMISSALS:
        yield from ending(frame, _DISMISSALS[phrase], thing, subject)
    elif not thing and phrase in _BY_THEMSELVES and phrase in _DISMISSALS:
        yield bare(subject, *_BY_THEMSELVES[phrase], Change.ENDS)
