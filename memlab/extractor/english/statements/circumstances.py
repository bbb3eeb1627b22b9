"""What a person has one of at a time: a home, an employer, a title, a school and a partner."""

from collections.abc import Iterator

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.kinds import PARTNERS, SCHOOLS
from memlab.extractor.english.lexicon.places import is_region, is_town
from memlab.extractor.english.search_words import stems_in
from memlab.extractor.english.statements.frames import VerbFrame
from memlab.extractor.english.statements.rules import BEFORE_A_NAME, bare, past, phrases, present, reads
from memlab.extractor.english.statements.terms import stem_in_use
from memlab.extractor.english.statements.things import NOTHING, Thing, joined
from memlab.extractor.english.statements.who import Who
from memlab.extractor.english.syntax.tokens import stem
from memlab.extractor.model import Change, Relation, Statement, Tier

HOME, JOB, TITLE, SCHOOL, PARTNER = map(stem, ("home", "job", "title", "school", "partner"))
SLOTS = {
    Relation.HOME: HOME,
    Relation.EMPLOYER: JOB,
    Relation.TITLE: TITLE,
    Relation.SCHOOL: SCHOOL,
    Relation.PARTNER: PARTNER,
}
JOBS = listed("job jobs role position post gig career")
OWN = listed("my his her their 's")
_IN_MANY_NAMES = stems_in("street road avenue lane north south east west new san saint bank hospital group ltd inc")


def place_kind(thing: Thing, is_a_place: bool = False) -> str:
    """ "town", "region", "name" where it is some other name, and nothing where it is none."""
    name = " ".join([word.norm for word in thing.words])
    if not thing or (thing.rival_kind and not is_a_place) or thing.determiner not in ("", "the"):
        return ""
    if thing.is_named or not thing.determiner:
        for words in (name, " ".join([word.norm for word in thing.names]), thing.words[0].norm):
            if is_region(words) or is_town(words):
                return "region" if is_region(words) else "town"
    return "name" if thing.is_named else ""


def circumstance(
    frame: VerbFrame, relation: Relation, thing: Thing, change: Change, kind: str = "", tier: Tier = Tier.SURE
) -> Statement:
    slot, subject = SLOTS[relation], frame.who.person
    if change is Change.HOLDS and (thing.is_new or frame.who.thing.is_new):
        change = Change.BEGINS
    value = joined([each for each in thing.stems if each not in _IN_MANY_NAMES] or thing.stems)
    core = joined([*(thing.stems if thing.is_named else thing.stems[-1:]), slot])
    needs = "" if thing.is_named else value.rpartition(" ")[2]
    force = min(tier, Tier.LIKELY) if change is Change.DENIED else tier
    kind = kind or ("name" if thing.is_named else "")
    return Statement(subject, relation, value, change, core=core, needs=needs, slot=slot, kind=kind, force=force)


def is_a_school(thing: Thing) -> bool:
    return thing.noun in SCHOOLS or (thing.is_named and thing.has(SCHOOLS))


@reads(
    "attend study go start enrol enroll transfer be",
    cues=past("enrol enroll transfer start", "at in to")
    | present("attend", BEFORE_A_NAME)
    | phrases("student at, studying at, studies at, started school, grade at"),
)
def attends_a_school(frame: VerbFrame) -> Iterator[Statement]:
    """Links: Emil attends Solsikken kindergarten. → Emil started first grade at Risskov School.
    Spares: Emil attends Risskov School. → Emil attends swimming lessons at the Aarhus Academy."""
    is_a_pupil = frame.object.has(listed("student pupil freshman sophomore junior senior undergraduate candidate"))
    school = next(
        (thing for thing in frame.things[:3] if thing.lead in ("", "at", "to", "in") and is_a_school(thing)), NOTHING
    )
    if not school and (is_a_pupil or frame.verb == "study"):
        school = at if (at := frame.led_by("at")).is_named else NOTHING
    if not (school and frame.who.is_a_person) or (frame.verb == "be" and frame.object and not is_a_pupil):
        return
    if frame.object is not school and frame.object.has(listed("lessons classes class course job role work meeting")):
        return
    change = frame.onset if frame.verb in ("start", "transfer") else frame.state
    named = Thing("", [word for word in school.nouns if word.norm not in SCHOOLS] or school.nouns)
    told = circumstance(frame, Relation.SCHOOL, named, change, tier=Tier.SURE if named.is_named else Tier.LIKELY)
    yield replace(told, core=joined([*told.core.split(), *school.stems]))


@reads(
    "date see marry engage be have name call",
    cues=PARTNERS - {"partner", "wife", "husband"}
    | phrases("married to, got married, were married, engaged to, relationship with, partner is")
    | {f"{verb} {BEFORE_A_NAME}" for verb in ("dating", "seeing", "married")},
)
def has_a_partner(frame: VerbFrame) -> Iterator[Statement]:
    """Links: Marisol is dating Devin. → Marisol is dating Omar.
    Links: Marisol is engaged to Omar. → Marisol and Omar were married last week.
    Spares: Marisol is dating Devin. → Marisol is seeing Dr. Okafor."""
    verb, thing, who = frame.verb, frame.object, frame.who
    if verb in ("name", "call") and frame.is_passive:
        verb = "be"
    other, change, also = NOTHING, frame.state, [stem(verb)]
    if verb == "be" and who.thing.noun in PARTNERS and len(who.thing.words) == 1 and thing.is_named:
        frame = replace(frame, who=Who(who.subject))
        other, also = thing, who.thing.stems
        change = Change.BEGINS if who.thing.is_new and frame.holds else change
    elif not who.is_a_person:
        return
    elif verb in ("date", "see") and who.other and not thing:
        other = who.other
    elif verb in ("date", "see") and (frame.is_progressive or frame.governor or verb == "date"):
        is_a_doctor = any(word.norm in ("dr", "therapist", "doctor") for word in thing.written)
        named = thing if thing.is_named and not thing.determiner else frame.led_by("named", "called", ",")
        other = NOTHING if is_a_doctor or (verb == "see" and frame.times and not frame.governor) else named
    elif verb in ("marry", "engage") or (verb == "be" and thing.noun in ("married", "relationship")):
        other = frame.led_by("to", "with") or who.other or (thing if verb == "marry" else NOTHING)
        change, also = frame.onset if frame.is_done else change, [stem("marry") if verb == "be" else stem(verb)]
        if not other and change in (Change.HOLDS, Change.BEGINS):
            yield replace(
                circumstance(frame, Relation.PARTNER, NOTHING, change, tier=Tier.NONE), core=f"{also[0]} {PARTNER}"
            )
    elif verb == "be" and who.other and (frame.first.lead == "together" or thing.noun in ("couple", "married")):
        other = who.other
    elif verb == "be" and frame.led_by("in").noun == "relationship":
        other = frame.led_by("with")
    elif (
        verb == "have"
        and thing.noun in PARTNERS
        and thing.determiner in ("a", "an")
        and (len(thing.words) == 1 or thing.noun != "partner")
    ):
        other, also = frame.led_by("named", "called", ",") or thing, thing.stems
    if other.is_named or other.noun in PARTNERS:
        named = Thing("", other.names or other.nouns)
        told = circumstance(frame, Relation.PARTNER, named, change, tier=Tier.SURE if other.is_named else Tier.NONE)
        yield replace(told, core=joined([*told.core.split(), *also, *map(stem_in_use, other.nouns)]))
    if also == [stem("marry")] and change is Change.BEGINS:
        yield bare(frame.who.person, Relation.PARTNER, stem("engage"), Change.ENDS)
