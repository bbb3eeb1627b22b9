"""Ends that befall a thing, or that are told in a roundabout way: "my subscription lapsed", "it was my last day"."""

from collections.abc import Iterator

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import BASE, PARTICIPLE
from memlab.extractor.english.lexicon.kinds import PARTNERS
from memlab.extractor.english.statements.circumstances import HOME, JOB, JOBS
from memlab.extractor.english.statements.frames import VerbFrame
from memlab.extractor.english.statements.partings import (
    CUT_BY_A_DEED,
    CUT_BY_PARTING,
    PETS,
    THINGS_ENDING,
    WORK,
    cues_of,
    ending,
    is_a_part,
    verbs_of,
)
from memlab.extractor.english.statements.rules import ANY_VERB, BEFORE_A_NAME, bare, past, phrases, reads, says
from memlab.extractor.english.statements.terms import term
from memlab.extractor.english.statements.things import HOLDERS, NOTHING, Thing, joined, thing_at
from memlab.extractor.english.statements.who import UNSAID
from memlab.extractor.english.syntax.tokens import stem
from memlab.extractor.model import ANYONE, Change, Relation, Statement, Tier

_SELDOM_FINAL = listed("postpone publish lift revert roll")
_LAST = listed("last final")


@reads(
    verbs_of(THINGS_ENDING, CUT_BY_A_DEED, CUT_BY_PARTING) | {"be", "work"},
    cues=(cues_of(THINGS_ENDING) - {"passed"})
    | phrases("works again, working again, works now, to an end")
    | {f"{be} {over}" for be in ("is", "are", "s") for over in ("over", "done", "complete", "gone", "off")},
)
def comes_to_an_end(frame: VerbFrame) -> Iterator[Statement]:
    """Links: Kenji has braces. → Kenji's braces came off on Monday.
    Links: I'm the mess secretary. → My term as mess secretary ended on 30 January.
    Links: Has a cat named Mungo. → Mungo died in her sleep.
    Spares: I use a ThinkPad. → My ThinkPad's battery died."""
    who, first = frame.who, frame.first
    phrase = f"{frame.verb} {first.lead.partition(' ')[0]}".strip()
    phrase = "end" if (phrase, first.noun) == ("come to", "end") else "die" if frame.verb == "die" else phrase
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
        yield from (bare(frame.who.person, *tie, Change.ENDS) for tie in ((Relation.HOME, HOME), (WORK, JOB)))
    if not thing or who.is_one_of_many or is_a_part(frame, thing):
        return
    relation = None
    if frame.verb == "be" and frame.holds:
        relation = _OVER.get(first.noun or first.lead) if not (first and first.lead) else None
    elif frame.is_passive and (
        frame.is_done or (frame.holds and first.lead not in ("with", "by", "in", "on", "via", "using"))
    ):
        tables = (CUT_BY_A_DEED, CUT_BY_PARTING)
        relation = next((table[key] for key in (phrase, frame.verb) for table in tables if key in table), None)
        if frame.verb in _SELDOM_FINAL:
            frame.force = Tier.LIKELY
    elif frame.verb == "work" and frame.change is Change.BEGINS and not frame.things:
        relation = Relation.SUFFERS
    elif frame.is_done and not frame.object.written:
        relation = THINGS_ENDING.get(phrase) or THINGS_ENDING.get(frame.verb)
        # A laptop that died may only need charging.
        if (
            phrase != "pass away"
            and frame.verb in ("die", "pass")
            and stem("pet") not in thing.kinds
            and not is_named
            and not thing.has(PETS)
        ):
            frame.force = Tier.LIKELY
    if relation:
        yield from ending(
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
    cues=phrases("last day, last shift, final day, ended things, ended it, for good, done with, is gone, are gone"),
)
def has_had_a_last_day(frame: VerbFrame) -> Iterator[Statement]:
    """Links: I work at Figment. → Yesterday was my last day at Figment.
    Links: I host a podcast called Pixel Chai. → I've ended Pixel Chai for good.
    Links: I'm dating Rafa. → Rafa and I ended things last night.
    Spares: I work at Figment. → Friday was my last day at Figment before the holidays."""
    thing, after, who = frame.object, frame.following(frame.object), frame.who
    if frame.is_done and thing.noun in ("day", "shift") and _LAST & frame.norms and after.is_named:
        if after.lead in ("at", "with") and not {"before", "for", "until"} & frame.norms:
            subject = joined(word.stem for word in thing.owner) or (who.subject if frame.verb == "have" else "")
            yield from ending(frame, WORK | Relation.SCHOOL, after, subject)
    elif frame.is_done and who.thing.noun in ("day", "shift") and who.thing.has(_LAST) and who.thing.names:
        if who.thing.determiner != "the" and not {"before", "for", "until"} & frame.norms:
            # It may only be the latest.
            frame.force = Tier.LIKELY
            yield from ending(frame, WORK | Relation.SCHOOL, Thing("", who.thing.names), who.subject)
    elif frame.verb == "end" and frame.is_done and who.is_a_person:
        if (other := frame.led_by("with") or who.other) and not frame.norms.isdisjoint(
            ("things", "relationship", "it")
        ):
            yield from ending(frame, Relation.PARTNER, other, who.person)
        elif thing.has(HOLDERS | JOBS) or (thing and {"for", "good"} <= frame.norms):
            yield from ending(frame, CUT_BY_PARTING["cancel"] | WORK, thing, who.person)
    elif frame.verb == "do" and frame.is_passive and who.is_a_person and frame.first.lead == "with" and frame.first:
        relation = Relation.INTENDS | (CUT_BY_PARTING["quit"] if "good" in frame.norms else Relation.INTENDS)
        yield from ending(frame, relation, frame.first, who.person)
    elif frame.verb == "go" and frame.is_passive and who.thing and not frame.things:
        yield from ending(frame, _OVER["gone"], who.thing, who.subject or ANYONE)


@reads(
    "have get let",
    cues=phrases("lapse, run out, removed, disconnected, taken off, taken out, taken away, put down, put to sleep"),
)
def has_it_ended(frame: VerbFrame) -> Iterator[Statement]:
    """As in "had the landline disconnected".

    Links: User has a Costco membership. → User let the Costco membership lapse.
    Spares: User has a landline. → User had the landline repaired.
    """
    norms = [word.norm for word in frame.words]
    for index, word in enumerate(frame.words):
        is_its_form = word.forms & (BASE if frame.verb == "let" else PARTICIPLE) and word.lemma != frame.verb
        if is_its_form and frame.is_done and frame.who.is_a_person and frame.object:
            keys = f"{word.lemma} {' '.join(norms[index + 1 : index + 2])}", word.lemma
            tables = (THINGS_ENDING,) if frame.verb == "let" else (CUT_BY_A_DEED, CUT_BY_PARTING)
            relation = next((table[key] for key in keys for table in tables if key in table), None)
            relation = Relation.OWNS if norms[index : index + 3] == ["put", "to", "sleep"] else relation
            thing = frame.object.with_words([each for each in frame.object.words if each is not word])
            if relation and thing and not is_a_part(frame, thing):
                yield from ending(frame, relation, thing, frame.who.person)
                return


@reads(
    ANY_VERB, cues=phrases("divorce from, breakup with, retirement from, resignation from, departure from, notice at")
)
def a_parting_took_place(frame: VerbFrame) -> Iterator[Statement]:
    """The parting is a noun: "took early retirement from Aer Lingus".

    Links: Is married to Helen. → The divorce from Helen was finalised.
    Spares: Is married to Helen. → Is considering a divorce from Helen.
    """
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
    **dict.fromkeys(("retirement", "resignation", "departure", "notice"), WORK),
}


@reads(ANY_VERB, cues={f"ex {partner}" for partner in PARTNERS})
def an_ex(frame: VerbFrame) -> Iterator[Statement]:
    """Links: User's boyfriend is named Callum. → User's ex-boyfriend Callum still has some of their books.
    Spares: User's boyfriend is named Callum. → User's ex-boyfriend Rhys still has some of their books."""
    if "ex" in frame.norms:
        for thing in (frame.who.thing, *frame.things):
            if thing.has(_EX) and thing.has(PARTNERS) and thing.is_named and not thing.owner:
                named = Thing("", thing.names)
                yield says(frame, Relation.PARTNER, named, Change.FORMER, subject=frame.who.subject)


_EX = listed("ex")


@reads("succeed replace take", cues=past("succeed", BEFORE_A_NAME))
def takes_over_from(frame: VerbFrame) -> Iterator[Statement]:
    """Links: Tomasz is the on-call lead. → Aiko took over from Tomasz as on-call lead.
    Spares: Tomasz is the on-call lead. → Aiko took over from Ravi as release manager."""
    former = frame.led_by("from") if frame.verb == "take" else frame.who.thing if frame.is_passive else frame.object
    is_a_handover = frame.is_done and (frame.verb != "take" or frame.first.lead.startswith("over"))
    role = frame.led_by("as") or (frame.object if frame.verb == "take" else NOTHING) or frame.led_by("over")
    if is_a_handover and former.is_named and frame.who.is_a_person and not frame.is_passive:
        slot = joined(role.stems) if role is not former else ""
        yield Statement(ANYONE, Relation.ATTRIBUTE, joined(former.stems), Change.ENDS, slot=slot, force=Tier.SURE)
        if slot:
            held = WORK | Relation.DOES | Relation.IS | Relation.OWNS
            yield Statement(joined(former.stems), held, slot, Change.ENDS, needs=role.stems[-1], force=Tier.SURE)


@reads("be need", cues=phrases("no more, rip, been off, is off, now off, are over"))
def does_without(frame: VerbFrame) -> Iterator[Statement]:
    """Links: User is on dialysis. → User no longer needs dialysis.
    Spares: User takes sertraline. → User is off work."""
    thing, who = frame.first, frame.who
    is_off = frame.verb == "be" and thing.lead == "off" and frame.holds and thing.noun not in ("work", "duty", "sick")
    if who.is_a_person and thing and (is_off or (frame.verb == "need" and frame.change is Change.ENDS)):
        yield from ending(frame, CUT_BY_PARTING["come off"], thing, who.person)
    elif who.other and frame.holds and not thing and thing.lead in ("over", "through"):
        yield from ending(frame, Relation.PARTNER, who.other, who.person)


@reads("be involve associate affiliate", cues=phrases("longer involved, longer with, longer part"))
def is_no_longer_involved(frame: VerbFrame) -> Iterator[Statement]:
    """Links: I'm a member of the Sierra Club. → I'm no longer involved with the Sierra Club.
    Spares: I'm a member of the Sierra Club. → I'm involved with the Sierra Club."""
    body = frame.led_by("with", "in", "of")
    is_a_tie = frame.verb != "be" or body is frame.first or not _TIES.isdisjoint(frame.norms)
    if frame.change is Change.ENDS and frame.who.is_a_person and is_a_tie and body.names:
        yield from ending(frame, CUT_BY_PARTING["leave"] | Relation.DOES, body, frame.who.person)


_TIES = listed("involved associated affiliated part")
