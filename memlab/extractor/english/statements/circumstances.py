"""What a person has one of at a time: a home, an employer, a title, a school and a partner."""

from collections.abc import Iterator
from itertools import takewhile

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import BASE
from memlab.extractor.english.lexicon.kinds import DWELLINGS, GROUPS, OCCUPATIONS, PARTNERS, SCHOOLS
from memlab.extractor.english.lexicon.places import is_region, is_town
from memlab.extractor.english.search_words import stems_in
from memlab.extractor.english.statements.frames import Frame
from memlab.extractor.english.statements.rules import (
    BEFORE_A_NAME,
    bare,
    past,
    phrases,
    present,
    reads,
    says,
)
from memlab.extractor.english.statements.terms import stem_in_use
from memlab.extractor.english.statements.things import NOTHING, Thing, joined
from memlab.extractor.english.statements.who import SPEAKER, Who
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
_POSTS = JOBS | listed("employer occupation title")
_DWELLINGS = listed(DWELLINGS)
_NO_EMPLOYERS = listed("home night nights weekends hours living free fun money while moment desk pace")
_VISITORS = listed(
    "regular fan member patient customer guest tourist volunteer student visitor subscriber shopper partner"
)
_HOUSEHOLD = stem("household")
_JOINED_FOR_FUN = frozenset(map(stem, ("network", "gym", "messenger", "jukebox")))
_OWN = listed("my his her their 's")
_WORKPLACES = listed("role job position office team department management classroom ward building desk")
_IN_MANY_NAMES = stems_in("street road avenue lane north south east west new san saint bank hospital group ltd inc")
_SIDELINES = listed("coach mentor treasurer chair leader trustee captain tutor referee")
_IN = ("in", "near", "outside", "at", "on", "to", "into")


def circumstance(
    frame: Frame, relation: Relation, thing: Thing, change: Change, kind: str = "", tier: Tier = Tier.SURE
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


def _home(frame: Frame, change: Change, is_sure: bool) -> Iterator[Statement]:
    """`is_sure` says that the verb alone shows a home to be meant."""
    # In a text with no capitals, "to berlin" is a place. In one with them, "to reading" is not.
    has_capitals = any(word.capital for word in frame.words)
    dwelling = next((thing for thing in frame.things[:2] if thing.noun in _DWELLINGS), NOTHING)
    places = [
        (thing, kind)
        for thing in takewhile(lambda thing: not thing.lead.startswith("and"), frame.things)
        if thing.lead.endswith((*_IN, ","))
        and (thing.is_named or not has_capitals)
        and (kind := place_kind(thing, is_sure))
    ]
    if places:
        kind = places[0][1]
        named = Thing("", [word for thing, _ in places for word in thing.nouns])
        is_sure = is_sure or bool(dwelling) or kind != "name"
        told = circumstance(frame, Relation.HOME, named, change, kind, Tier.SURE if is_sure else Tier.LIKELY)
        told = replace(told, core=joined([*named.stems, *dwelling.stems[-1:], HOME]), needs="")
        # "I live in Ireland" may be the same home as "I live in Cork".
        is_wide = kind == "region" and len(places) == 1
        force = Tier.LIKELY if is_wide and change is Change.HOLDS else told.force
        yield replace(told, force=force, yields=Tier.LIKELY if is_wide else Tier.SURE)
    elif dwelling and (is_sure or dwelling.noun not in ("place", "room", "studio") or dwelling.is_new):
        told = circumstance(frame, Relation.HOME, dwelling, change)
        yield replace(told, value="") if change is Change.BEGINS else replace(told, force=min(told.force, Tier.LIKELY))
        if change is Change.BEGINS and "own" in frame.norms:
            yield replace(told, value=stem("alone"), slot=_HOUSEHOLD, force=Tier.LIKELY)
    elif is_sure and change is Change.BEGINS and frame.verb != "live":
        yield circumstance(frame, Relation.HOME, NOTHING, change)


@reads(
    "live reside base locate headquarter settle stay be",
    links=("I live in Dublin.", "I live in Cork."),
    spares=("I live in Cork.", "I live in Ireland."),
    cues=phrases("stays in, located on, located at, headquartered in")
    | present("live reside", "in near outside at with alone")
    | past("live settle base locate", "in near")
    | phrases("home is in"),
)
def lives_in(frame: Frame) -> Iterator[Statement]:
    if frame.verb == "be" and frame.who.thing.noun in ("home", "address") and frame.who.thing.determiner in _OWN:
        frame = replace(frame, who=Who(frame.who.subject))
    elif (
        frame.verb == "be"
        or not (frame.who.is_a_person or frame.is_passive)
        or (frame.verb == "stay" and (frame.is_progressive or not frame.holds or frame.times))
    ):
        return
    change = frame.onset if frame.verb == "settle" else frame.state
    yield from _home(frame, change, frame.verb != "settle")
    if (company := frame.led_by("with")) and frame.verb == "live":
        told = says(frame, Relation.HOME, company, change, also=[HOME], slot=_HOUSEHOLD)
        is_first = company is frame.first
        yield replace(told, force=Tier.LIKELY if is_first and change is Change.BEGINS else told.force)
    elif frame.object.noun == "alone":
        yield says(frame, Relation.HOME, frame.object, change, slot=_HOUSEHOLD)


@reads(
    "move relocate emigrate",
    links=("I live in Boise.", "We moved to Spokane last month."),
    spares=("I live in Leeds.", "We moved to Postgres last month."),
    cues=past("move relocate emigrate", "to into in from house back over its") | phrases("move to, move into"),
)
def moves_to(frame: Frame) -> Iterator[Statement]:
    thing, first = frame.object, frame.first
    is_an_office = frame.verb == "relocate" or place_kind(frame.led_by("to")) == "town"
    if (
        not (frame.who.is_a_person or is_an_office)
        or frame.is_passive
        or (thing.written and thing.noun not in _DWELLINGS | {"headquarters", "hq"})
    ):
        return
    if first.lead == "to" and place_kind(first) == "name" and _is_a_title(frame, title := frame.led_by("as")):
        yield from _job(frame, frame.onset, title, first)
        return
    moves_in = first.lead.split()[:1] == ["in"] or first.lead.startswith("back in")
    is_in_a_place = first.lead == "into" and frame.following(first).lead == "in" and frame.following(first).is_named
    is_sure = frame.verb != "move" or bool(thing) or moves_in or (is_in_a_place and not first.has(_WORKPLACES))
    goal = frame.led_by("to", "into")
    if is_sure or place_kind(goal) or goal.noun in _DWELLINGS:
        yield from _home(frame, frame.onset, is_sure or place_kind(frame.led_by("from")) == "town")


@reads(
    "rent buy get",
    links=("I rent a flat in Bristol.", "I now rent a house in Bath."),
    spares=("I rent a flat in Bristol.", "I rented a cottage in Bath for a week."),
    cues=present("rent", "a an")
    | past("rent", "a an")
    | phrases("own place, own flat, own apartment, own studio, own house"),
)
def rents_or_buys_a_home(frame: Frame) -> Iterator[Statement]:
    is_got = frame.verb != "get" or (frame.is_done and ("own" in frame.norms or frame.object.is_new))
    if frame.object.noun in _DWELLINGS and frame.who.is_a_person and is_got:
        for told in _home(frame, Change.BEGINS if frame.is_done else frame.change, False):
            yield replace(told, force=min(told.force, Tier.LIKELY)) if frame.is_done else told


def _is_a_title(frame: Frame, thing: Thing) -> bool:
    """A known occupation, or any "-er" or "-ist" who is at a named place."""
    place = frame.following(thing)
    is_an_agent = thing.noun.endswith(("er", "or", "ist", "ian", "ant")) and place.lead == "at" and bool(place.names)
    return thing.noun not in _VISITORS and (thing.noun in OCCUPATIONS or is_an_agent or _is_a_head(thing, place))


def _is_a_school(thing: Thing) -> bool:
    return thing.noun in SCHOOLS or (thing.is_named and thing.has(SCHOOLS))


def _is_a_head(thing: Thing, field: Thing) -> bool:
    return thing.noun in ("head", "chief", "chair") and field.lead == "of"


def _job(frame: Frame, change: Change, title: Thing, employer: Thing, tier: Tier = Tier.SURE) -> Iterator[Statement]:
    if not frame.who.is_a_person:
        return
    employer = frame.name_of(employer)
    if employer and employer.noun not in _NO_EMPLOYERS:
        is_named = bool(employer.names) or not employer.determiner
        # "Joined the payments team" is no new employer.
        if employer.noun not in ("team", "department", "ward", "office", "project"):
            employer = employer.with_words(employer.names) if employer.names and not employer.is_named else employer
            told = circumstance(frame, Relation.EMPLOYER, employer, change, "name" if is_named else "", tier)
            yield (
                told
                if is_named or told.change is not Change.HOLDS
                else replace(told, force=Tier.LIKELY if frame.verb != "be" else Tier.NONE)
            )
    if title:
        if (field := frame.following(title)).lead == "of":
            title = Thing("", [*field.words, *title.words])
        # One may be a nurse, a writer and a coach. One holds only one post.
        is_a_post = bool(employer.names) or frame.verb != "be" or not title.determiner
        told = circumstance(
            frame, Relation.TITLE, title, change, tier=tier if is_a_post or change is not Change.HOLDS else Tier.NONE
        )
        yield replace(told, kind="post" if is_a_post else "")


@reads(
    "work employ teach intern",
    links=("I work for Infosys.", "I work at Stripe."),
    spares=("I work at Asda.", "I also work at Waterstones."),
    cues=present("work", "at for as remotely part full") | past("employ", "at by as") | present("teach intern", "at"),
)
def works_at(frame: Frame) -> Iterator[Statement]:
    employer = frame.led_by("at", "for", "by")
    if frame.led_by("on", "out", "through", "towards", "toward") and not employer.is_named:
        return
    if frame.verb == "work" and (frame.object or frame.first.lead == "from" or "remotely" in frame.norms):
        manner = frame.first or Thing("", [word for word in frame.words if word.norm == "remotely"])
        yield says(frame, Relation.DOES, manner, frame.state, also=[stem("work")])
    if frame.verb == "work" or employer.is_named:
        yield from _job(frame, frame.state, frame.led_by("as"), employer)
    has_stopped = frame.verb == "work" and frame.state is Change.ENDS and not (frame.things or frame.times)
    if has_stopped and not (frame.who.thing or frame.who.subject or frame.who.is_unsaid):
        yield bare(frame.who.person, Relation.EMPLOYER | Relation.TITLE, JOB, Change.ENDS, Tier.LIKELY)


@reads(
    "be become",
    links=("I'm Ada, a designer at Figment.", "Now I'm at Lumen."),
    spares=("I work at Asda.", "I'm a regular at Costa."),
    cues={f"{occupation} {lead}" for occupation in OCCUPATIONS for lead in ("at", "with", "for")}
    | phrases("now a, now an, now the, now at, m at, now with, became a, became an, became the, become a, become an"),
)
def is_a_nurse_at(frame: Frame) -> Iterator[Statement]:
    change = frame.onset if frame.verb == "become" else frame.state
    title = next(
        (thing for thing in frame.things[:2] if thing.lead in ("", ",") and _is_a_title(frame, thing)), NOTHING
    )
    employer = frame.led_by("at", "with", "for")
    # "Her thesis title" is no post.
    is_a_post = frame.who.thing.noun != "title" or len(frame.who.thing.nouns) == 1 or frame.who.thing.has(JOBS)
    if frame.who.thing.noun in _POSTS and frame.who.thing.determiner in _OWN and is_a_post:
        owner = replace(frame, who=Who(frame.who.subject))
        named = frame.object if frame.object.is_named and not title else employer
        yield from _job(owner, change, title, named)
    elif title:
        is_work = employer.lead == "at" or employer.is_named
        if change is Change.HOLDS and (title.noun in _SIDELINES or employer.has(GROUPS - {"council", "group"})):
            frame.force = Tier.NONE
        yield from _job(frame, change, title, employer if is_work else NOTHING)
    elif employer is frame.first and employer.is_named and employer.lead == "at":
        is_lasting = change is Change.BEGINS or (frame.times and frame.times[0].norm in ("since", "for"))
        if is_lasting and place_kind(employer) != "town":
            yield from _job(frame, change, NOTHING, employer)


@reads(
    "join start begin get land take accept hire have change switch find sign",
    links=("Henrik is employed by Vestas.", "Henrik joined Orsted as a senior engineer."),
    spares=("I work at Asda.", "I joined Tom for lunch."),
    cues=past("join", BEFORE_A_NAME)
    | past("start hire", "at as by on")
    | phrases("contract as, accepted an offer, accepted the offer")
    | {f"{job} {lead}" for job in ("a job", "role", "position", "offer") for lead in ("at", "with", "as")}
    | phrases("new job, changed jobs, switched jobs, the job, first day at, job at, hired me"),
)
def starts_a_job(frame: Frame) -> Iterator[Statement]:
    thing, title, employer = frame.object, frame.led_by("as"), frame.led_by("at", "with", "by")
    if frame.verb == "hire" and thing.determiner == "me" and frame.is_done:
        firm = Thing("", [word for word in frame.words if word.capital and word.lemma != "i"])
        yield from _job(replace(frame, who=SPEAKER), Change.BEGINS, title, firm, Tier.SURE if title else Tier.LIKELY)
        return
    change = frame.state if frame.verb == "have" else frame.onset
    if frame.verb == "have" and frame.is_done and thing.noun == "day":
        change = Change.BEGINS
    if (
        frame.verb == "join"
        and thing.is_named
        and not (thing.has(GROUPS | SCHOOLS) or _JOINED_FOR_FUN & {*thing.kinds})
    ):
        if not (frame.led_by("for", "at", "on", "in") and not title) and not (thing.determiner and not title):
            # It may be a club, an app or a person.
            yield from _job(frame, change, title, thing, Tier.SURE if title or frame.times else Tier.LIKELY)
    elif (thing.noun in JOBS or (thing.has(listed("contract offer")) and title)) and thing.determiner != "no":
        # An accepted offer is not yet the job.
        tier = Tier.LIKELY if frame.verb in ("accept", "find") and not thing.is_new else Tier.SURE
        if employer or title:
            yield from _job(frame, change, title, employer, tier)
        if not employer and change is Change.BEGINS:
            yield circumstance(frame, Relation.EMPLOYER, NOTHING, change, tier=tier)
    elif frame.verb == "accept" and thing.noun == "offer" and (firm := frame.led_by("from", "at", "with")).is_named:
        yield from _job(frame, change, title, firm, Tier.LIKELY)
    elif (
        frame.verb in ("start", "hire", "begin")
        and not thing
        and not (_is_a_school(employer) or employer.noun in GROUPS)
    ):
        if frame.first.lead in ("at", "as", "by" if frame.verb == "hire" else "at") and employer.names:
            yield from _job(frame, change, title, employer)
        elif frame.first.lead in ("at", "as", "on") and (title or employer):
            yield from _job(frame, change, title, employer, Tier.SURE if title else Tier.LIKELY)
    elif thing.noun == "day" and "first" in frame.norms and employer.is_named and not employer.has(SCHOOLS):
        yield from _job(frame, change, title, employer)


@reads(
    "promote appoint",
    links=("User is a software engineer at Kite.", "User was promoted to staff engineer."),
    spares=("User is a software engineer at Kite.", "User's colleague was promoted to staff engineer."),
    cues=past("promote appoint", f"to as {BEFORE_A_NAME}"),
)
def is_promoted(frame: Frame) -> Iterator[Statement]:
    title = frame.led_by("to", "as") or (frame.object if frame.verb == "appoint" else NOTHING)
    if (
        (frame.is_passive or not frame.object)
        and title.noun not in JOBS
        and not (title and title.words[0].forms & BASE and not title.has(OCCUPATIONS))
    ):
        yield from _job(frame, frame.onset, title, NOTHING)


@reads(
    "attend study go start enrol enroll transfer be",
    links=("Emil attends Solsikken kindergarten.", "Emil started first grade at Risskov School."),
    spares=("Emil attends Risskov School.", "Emil attends swimming lessons at the Aarhus Academy."),
    cues=past("enrol enroll transfer start", "at in to")
    | present("attend", BEFORE_A_NAME)
    | phrases("student at, studying at, studies at, started school, grade at"),
)
def attends_a_school(frame: Frame) -> Iterator[Statement]:
    is_a_pupil = frame.object.has(listed("student pupil freshman sophomore junior senior undergraduate candidate"))
    school = next(
        (thing for thing in frame.things[:3] if thing.lead in ("", "at", "to", "in") and _is_a_school(thing)), NOTHING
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
    links=("Marisol is dating Devin.", "Marisol is dating Omar."),
    spares=("Marisol is dating Devin.", "Marisol is seeing Dr. Okafor."),
    cues=PARTNERS - {"partner", "wife", "husband"}
    | phrases("married to, engaged to, relationship with, partner is")
    | {f"{verb} {BEFORE_A_NAME}" for verb in ("dating", "seeing", "married")},
)
def has_a_partner(frame: Frame) -> Iterator[Statement]:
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
    if verb == "marry" and change is Change.BEGINS:
        yield bare(frame.who.person, Relation.PARTNER, stem("engage"), Change.ENDS)
