"""Clauses that name what has ended: "I left Northwind", "my subscription lapsed"."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import BASE, PARTICIPLE
from memlab.extractor.english.lexicon.kinds import GROUPS, KINDS, PARTNERS, SCHOOLS
from memlab.extractor.english.lexicon.partings import DISMISSALS, DONE_TO_THINGS, ENDINGS_OF_THINGS, PARTINGS
from memlab.extractor.english.statements.circumstances import HOME, JOB, JOBS, PARTNER, SCHOOL
from memlab.extractor.english.statements.frames import Frame
from memlab.extractor.english.statements.likes import liking
from memlab.extractor.english.statements.rules import (
    ANY_VERB,
    BEFORE_A_NAME,
    BEFORE_A_THING,
    bare,
    past,
    phrases,
    reads,
    says,
)
from memlab.extractor.english.statements.terms import term
from memlab.extractor.english.statements.things import COUNTS, HOLDERS, NOTHING, VAGUE, Thing, joined, thing_at
from memlab.extractor.english.statements.who import SPEAKER, UNSAID
from memlab.extractor.english.syntax.tokens import stem
from memlab.extractor.model import ANYONE, Change, Relation, Statement, Tier

_WORK = Relation.EMPLOYER | Relation.TITLE
_PETS = listed(f"pet {KINDS['pet']}")
_HABITS = {"drinking": "alcohol", "drink": "alcohol", "cigarettes": "smoke", "tobacco": "smoke"}
_SPELLS = listed("employment internship contract stint tenure placement secondment fellowship")
_SELDOM_FINAL = listed("postpone publish lift revert roll")
_LAST = listed("last final")
_PARTS = listed("a an some several few many another any")
# With no object, these end what one has only one of.
_BY_THEMSELVES = {
    **dict.fromkeys(("quit", "resign", "retire", "lay off", "fire", "sack"), (_WORK, JOB)),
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


_PARTINGS, _DISMISSALS = _by_phrase(PARTINGS), _by_phrase(DISMISSALS)
_THINGS_ENDING, _DONE_TO_THINGS = _by_phrase(ENDINGS_OF_THINGS), _by_phrase(DONE_TO_THINGS)


def _verbs(*tables: Mapping[str, Relation]) -> set[str]:
    return {phrase.split()[0] for table in tables for phrase in table}


def _cues(*tables: Mapping[str, Relation], otherwise: str = "") -> set[str]:
    """A verb that ends something only with a particle is a cue only with it: "got rid", and not "got"."""
    words = [phrase.split() for table in tables for phrase in table]
    return {cue for verb, *rest in words for cue in past(verb, rest[0] if rest else otherwise) if cue != "did"}


def _phrase_and_thing(frame: Frame) -> tuple[str, Thing]:
    """The verb with its particles, wherever they stand, and the thing after them."""
    first, after = frame.first, frame.following(frame.first)
    if not first.lead and first.noun in ("rid", "ways", "done", "myself") and after:
        return f"{frame.verb} {first.noun} {after.lead}".replace(" myself", ""), after
    if not first.lead and after.lead.split()[:1] in (["up"], ["away"], ["off"], ["out"], ["down"], ["back"], ["in"]):
        phrase = f"{frame.verb} {after.lead.split()[0]}"
        if phrase in _PARTINGS and (not after or " " in after.lead):
            return phrase, first
    lead = first.lead.split()
    while (
        lead
        and f"{frame.verb} {' '.join(lead)}" not in _PARTINGS
        and f"{frame.verb} {' '.join(lead)}" not in _DISMISSALS
    ):
        lead.pop()
    is_whole = " ".join(lead) == first.lead
    return " ".join([frame.verb, *lead]), first if is_whole else NOTHING


def is_a_part(frame: Frame, thing: Thing) -> bool:
    """As in "sold two of my keyboards" and "cancelled an order"."""
    words = thing.written
    is_counted = bool(words) and (words[0].norm in COUNTS or words[0].text.isdigit()) and not thing.is_named
    return thing.determiner in _PARTS or is_counted


def _ending(frame: Frame, relation: Relation, thing: Thing, subject: str) -> Iterator[Statement]:
    after = frame.following(thing)
    is_mine = thing.determiner in ("my", "our", "his", "her", "their", "'s")
    if len(thing.nouns) == 1 and thing.noun in VAGUE and not (is_mine or after.lead in ("of", "in", "with")):
        return
    if thing.noun in JOBS and not (is_mine or frame.verb in ("quit", "leave", "resign")):
        return
    if thing.noun in JOBS or thing.noun in _SPELLS or (thing.noun in ("term", "time") and after.lead in ("as", "at")):
        relation = relation & _WORK or (_WORK if frame.verb == "lose" else relation)
        if after and after.lead in ("at", "with", "as"):
            relation |= Relation.IS if after.lead == "as" else relation
            thing = after
        elif len(thing.nouns) > 1:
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
    _verbs(_PARTINGS) | {"lose", "pass"},
    links=("I work at Northwind.", "I left Northwind last month."),
    spares=("I work at Northwind.", "I left my umbrella at Northwind."),
    cues=_cues(_PARTINGS, otherwise=BEFORE_A_THING)
    | phrases("t renew, not renew, t renewing, not renewing")
    | past("quit resign retire graduate separate divorce")
    | {f"{be} {cue}" for be in ("was", "were", "been", "is", "are", "got") for cue in _cues(_PARTINGS, _DONE_TO_THINGS)}
    | {f"{had} to {verb}" for had in ("had", "managed", "decided", "able") for verb in _verbs(_PARTINGS)}
    | phrases("lost my job, lost his job, lost her job, lost their job, we lost, gave the, gave my, got my, to sleep"),
)
def parts_with(frame: Frame) -> Iterator[Statement]:
    if not (frame.is_done and frame.who.is_a_person) or frame.is_passive:
        return
    (phrase, thing), who = _phrase_and_thing(frame), frame.who
    subject = "" if who.thing.noun == "doctor" else who.person
    relation = _PARTINGS.get(phrase)
    if phrase == "lose" and (thing.noun in JOBS or thing.has(_PETS) or (thing.is_named and not thing.determiner)):
        relation = _WORK if thing.noun in JOBS else Relation.OWNS
    elif phrase == "put" and (frame.following(thing).lead, frame.following(thing).noun) == ("to", "sleep"):
        relation = Relation.OWNS if thing.is_named or thing.has(_PETS) else None
        # A child is put to sleep too.
        is_a_pet = thing.has(_PETS) or ("had" in frame.norms and not any(frame.things[2:]))
        frame.force = Tier.SURE if thing.has(_PETS) else Tier.LIKELY if is_a_pet else Tier.NONE
    elif phrase in ("give", "pass") and thing.is_definite and frame.following(thing).lead in ("to", "on to"):
        relation, frame.force = _PARTINGS["give away"], Tier.LIKELY
    if relation is None:
        return
    if who.other and relation & Relation.PARTNER and not thing:
        yield from _ending(frame, Relation.PARTNER, who.other, subject)
        yield Statement(joined(who.other.stems), Relation.PARTNER, subject, Change.ENDS, force=Tier.SURE)
    elif not thing and not thing.written and phrase in _BY_THEMSELVES:
        yield bare(subject, *_BY_THEMSELVES[phrase], Change.ENDS)
    elif thing and not (is_a_part(frame, thing) and not phrase.endswith(" as")) and not _is_an_errand(frame, thing):
        yield from _ending(frame, relation, thing, subject)


def _is_an_errand(frame: Frame, thing: Thing) -> bool:
    """As in "left Fly at the kennels", "left the office" and "dropped Sam off"."""
    after = frame.following(thing)
    if frame.verb == "drop":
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
    _verbs(_DISMISSALS) | {"let", "make"},
    links=("I work at Figment.", "I was laid off from Figment."),
    spares=("I work at Figment.", "My brother was laid off from Figment in June."),
    cues=_cues(_DISMISSALS) | phrases("let go, redundant, me off, fired me, dumped me"),
)
def is_dismissed(frame: Frame) -> Iterator[Statement]:
    if frame.verb == "make" and frame.is_done and (frame.object.determiner, frame.object.noun) == ("me", "redundant"):
        yield bare(SPEAKER.person, _WORK, JOB, Change.ENDS)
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
        yield from _ending(frame, _DISMISSALS[phrase], thing, subject)
    elif not thing and phrase in _BY_THEMSELVES and phrase in _DISMISSALS:
        yield bare(subject, *_BY_THEMSELVES[phrase], Change.ENDS)


@reads(
    _verbs(_THINGS_ENDING, _DONE_TO_THINGS, _PARTINGS) | {"be", "work"},
    links=("Kenji has braces.", "Kenji's braces came off on Monday."),
    spares=("I use a ThinkPad.", "My ThinkPad's battery died."),
    cues=(_cues(_THINGS_ENDING) - {"passed"})
    | phrases("works again, working again, works now, to an end")
    | {f"{be} {over}" for be in ("is", "are", "s") for over in ("over", "done", "complete", "gone", "off")},
)
def comes_to_an_end(frame: Frame) -> Iterator[Statement]:
    who, first = frame.who, frame.first
    phrase = f"{frame.verb} {first.lead.partition(' ')[0]}".strip()
    phrase = "end" if (phrase, first.noun) == ("come to", "end") else phrase
    thing = who.thing
    is_named = not thing and who.subject and not who.is_one_of_many and not who.other
    if is_named and (
        phrase in ("die", "pass away")
        or (frame.is_passive and frame.is_done and not first.lead.endswith(("from", "by")))
    ):
        # A pet, or a drug that opens the sentence, has a name as a person does.
        names = [word for word in frame.words if word.capital and term(word).stem in who.subject.split()]
        who, thing = UNSAID, Thing("", names)
    if frame.who.is_a_person and frame.who.person and frame.is_done and phrase in ("die", "pass away"):
        yield from (bare(frame.who.person, *tie, Change.ENDS) for tie in ((Relation.HOME, HOME), (_WORK, JOB)))
    if not thing or who.is_one_of_many or is_a_part(frame, thing):
        return
    relation = None
    if frame.verb == "be" and frame.holds:
        relation = _OVER.get(first.noun or first.lead) if not (first and first.lead) else None
    elif frame.is_passive and (
        frame.is_done or (frame.holds and first.lead not in ("with", "by", "in", "on", "via", "using"))
    ):
        tables = (_DONE_TO_THINGS, _PARTINGS)
        relation = next((table[key] for key in (phrase, frame.verb) for table in tables if key in table), None)
        if frame.verb in _SELDOM_FINAL:
            frame.force = Tier.LIKELY
    elif frame.verb == "work" and frame.change is Change.BEGINS and not frame.things:
        relation = Relation.SUFFERS
    elif frame.is_done and not frame.object.written:
        relation = _THINGS_ENDING.get(phrase) or _THINGS_ENDING.get(frame.verb)
        # A laptop that died may only need charging.
        if frame.verb in ("die", "pass") and stem("pet") not in thing.kinds and not is_named and not thing.has(_PETS):
            frame.force = Tier.LIKELY
    if relation:
        yield from _ending(
            frame, relation, thing, who.subject if who.subject or thing.determiner in ("my", "our", "'s") else ANYONE
        )


_OVER = {
    **dict.fromkeys(("over", "off"), Relation.INTENDS | Relation.SUFFERS),
    **dict.fromkeys(("complete", "finished", "live", "ready"), Relation.INTENDS),
    **dict.fromkeys(("gone", "history"), Relation.SUFFERS | Relation.USES | Relation.OWNS),
    **dict.fromkeys(("better", "fine", "stable", "green"), Relation.SUFFERS),
}


@reads(
    "be have end do go",
    links=("I work at Figment.", "Yesterday was my last day at Figment."),
    spares=("I work at Figment.", "Friday was my last day at Figment before the holidays."),
    cues=phrases("last day, last shift, final day, ended things, ended it, done with, is gone, are gone"),
)
def has_had_a_last_day(frame: Frame) -> Iterator[Statement]:
    thing, after, who = frame.object, frame.following(frame.object), frame.who
    if frame.is_done and thing.noun in ("day", "shift") and _LAST & frame.norms and after.is_named:
        if after.lead in ("at", "with") and not {"before", "for", "until"} & frame.norms:
            subject = joined(word.stem for word in thing.owner) or (who.subject if frame.verb == "have" else "")
            yield from _ending(frame, _WORK | Relation.SCHOOL, after, subject)
    elif frame.is_done and who.thing.noun in ("day", "shift") and who.thing.has(_LAST) and who.thing.names:
        if who.thing.determiner != "the" and not {"before", "for", "until"} & frame.norms:
            # It may only be the latest.
            frame.force = Tier.LIKELY
            yield from _ending(frame, _WORK | Relation.SCHOOL, Thing("", who.thing.names), who.subject)
    elif frame.verb == "end" and frame.is_done and who.is_a_person:
        if (other := frame.led_by("with")) and not frame.norms.isdisjoint(("things", "relationship", "it")):
            yield from _ending(frame, Relation.PARTNER, other, who.person)
        elif thing.has(HOLDERS | JOBS):
            yield from _ending(frame, _PARTINGS["cancel"] | _WORK, thing, who.person)
    elif frame.verb == "do" and frame.is_passive and who.is_a_person and frame.first.lead == "with" and frame.first:
        relation = Relation.INTENDS | (_PARTINGS["quit"] if "good" in frame.norms else Relation.INTENDS)
        yield from _ending(frame, relation, frame.first, who.person)
    elif frame.verb == "go" and frame.is_passive and who.thing and not frame.things:
        yield from _ending(frame, _OVER["gone"], who.thing, who.subject or ANYONE)


@reads(
    "have get let",
    links=("User has a Costco membership.", "User let the Costco membership lapse."),
    spares=("User has a landline.", "User had the landline repaired."),
    cues=phrases("lapse, run out, removed, disconnected, taken off, taken out, taken away, put down, put to sleep"),
)
def has_it_ended(frame: Frame) -> Iterator[Statement]:
    """As in "had the landline disconnected"."""
    norms = [word.norm for word in frame.words]
    for index, word in enumerate(frame.words):
        is_its_form = word.forms & (BASE if frame.verb == "let" else PARTICIPLE) and word.lemma != frame.verb
        if is_its_form and frame.is_done and frame.who.is_a_person and frame.object:
            keys = f"{word.lemma} {' '.join(norms[index + 1 : index + 2])}", word.lemma
            tables = (_THINGS_ENDING,) if frame.verb == "let" else (_DONE_TO_THINGS, _PARTINGS)
            relation = next((table[key] for key in keys for table in tables if key in table), None)
            relation = Relation.OWNS if norms[index : index + 3] == ["put", "to", "sleep"] else relation
            thing = frame.object.with_words([each for each in frame.object.words if each is not word])
            if relation and thing and not is_a_part(frame, thing):
                yield from _ending(frame, relation, thing, frame.who.person)
                return


@reads(
    ANY_VERB,
    links=("Is married to Helen.", "The divorce from Helen was finalised."),
    spares=("Is married to Helen.", "Is considering a divorce from Helen."),
    cues=phrases("divorce from, breakup with, retirement from, resignation from, departure from, notice at"),
)
def a_parting_took_place(frame: Frame) -> Iterator[Statement]:
    """The parting is a noun: "took early retirement from Aer Lingus"."""
    if not frame.is_done or frame.verb not in _BRINGING_ABOUT or frame.norms.isdisjoint(_PARTINGS_AS_NOUNS):
        return
    for index, word in enumerate(frame.words[:-2]):
        relation = _PARTINGS_AS_NOUNS.get(word.norm) if frame.words[index + 1].norm in ("from", "with", "at") else None
        if relation and (other := thing_at(frame.words, index + 2)[0]).is_named:
            # One who has given notice is still there.
            force = Tier.LIKELY if word.norm == "notice" else Tier.SURE
            yield says(frame, relation, other, Change.ENDS, subject=frame.who.holder, force=force)


_BRINGING_ABOUT = listed("take finalise finalize complete hand give come go grant")
_PARTINGS_AS_NOUNS = {
    **dict.fromkeys(("divorce", "breakup"), Relation.PARTNER),
    **dict.fromkeys(("retirement", "resignation", "departure", "notice"), _WORK),
}


@reads(
    ANY_VERB,
    links=("User's boyfriend is named Callum.", "User's ex-boyfriend Callum still has some of their books."),
    spares=("User's boyfriend is named Callum.", "User's ex-boyfriend Rhys still has some of their books."),
    cues={f"ex {partner}" for partner in PARTNERS},
)
def an_ex(frame: Frame) -> Iterator[Statement]:
    if "ex" in frame.norms:
        for thing in (frame.who.thing, *frame.things):
            if thing.has(_EX) and thing.has(PARTNERS) and thing.is_named and not thing.owner:
                named = Thing("", thing.names)
                yield says(frame, Relation.PARTNER, named, Change.FORMER, subject=frame.who.subject)


_EX = listed("ex")


@reads(
    "succeed replace take",
    links=("Tomasz is the on-call lead.", "Aiko took over from Tomasz as on-call lead."),
    spares=("Tomasz is the on-call lead.", "Aiko took over from Ravi as release manager."),
    cues=past("succeed", BEFORE_A_NAME),
)
def takes_over_from(frame: Frame) -> Iterator[Statement]:
    former = frame.led_by("from") if frame.verb == "take" else frame.who.thing if frame.is_passive else frame.object
    is_a_handover = frame.is_done and (frame.verb != "take" or frame.first.lead.startswith("over"))
    role = frame.led_by("as") or (frame.object if frame.verb == "take" else NOTHING) or frame.led_by("over")
    if is_a_handover and former.is_named and frame.who.is_a_person and not frame.is_passive:
        slot = joined(role.stems) if role is not former else ""
        yield Statement(ANYONE, Relation.ATTRIBUTE, joined(former.stems), Change.ENDS, slot=slot, force=Tier.SURE)
        if slot:
            held = _WORK | Relation.DOES | Relation.IS | Relation.OWNS
            yield Statement(joined(former.stems), held, slot, Change.ENDS, needs=role.stems[-1], force=Tier.SURE)


@reads(
    "be need",
    links=("User is on dialysis.", "User no longer needs dialysis."),
    spares=("User takes sertraline.", "User is off work."),
    cues=phrases("no more, rip, been off, is off, now off, are over"),
)
def does_without(frame: Frame) -> Iterator[Statement]:
    thing, who = frame.first, frame.who
    is_off = frame.verb == "be" and thing.lead == "off" and frame.holds and thing.noun not in ("work", "duty", "sick")
    if who.is_a_person and thing and (is_off or (frame.verb == "need" and frame.change is Change.ENDS)):
        yield from _ending(frame, _PARTINGS["come off"], thing, who.person)
    elif who.other and frame.holds and not thing and thing.lead in ("over", "through"):
        yield from _ending(frame, Relation.PARTNER, who.other, who.person)
