"""Where a person works, and as what: "I work at Stripe", "was promoted to staff engineer"."""

from collections.abc import Iterator

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import BASE
from memlab.extractor.english.lexicon.kinds import GROUPS, OCCUPATIONS, SCHOOLS
from memlab.extractor.english.statements.circumstances import JOB, JOBS, OWN, circumstance, is_a_school, place_kind
from memlab.extractor.english.statements.frames import VerbFrame
from memlab.extractor.english.statements.rules import BEFORE_A_NAME, bare, past, phrases, present, reads, says
from memlab.extractor.english.statements.things import NOTHING, Thing
from memlab.extractor.english.statements.who import SPEAKER, Who
from memlab.extractor.english.syntax.tokens import stem
from memlab.extractor.model import A_RANK, Change, Relation, Statement, Tier

_POSTS = JOBS | listed("employer occupation title")
_JOINED_FOR_FUN = frozenset(map(stem, ("network", "gym", "messenger", "jukebox")))
_SIDELINES = listed("coach mentor treasurer chair leader trustee captain tutor referee")
_NO_EMPLOYERS = listed("home night nights weekends hours living free fun money while moment desk pace")
_VISITORS = listed(
    "regular fan member patient customer guest tourist volunteer student visitor subscriber shopper partner"
)


def is_a_title(frame: VerbFrame, thing: Thing) -> bool:
    """A known occupation, or any "-er" or "-ist" who is at a named place."""
    place = frame.following(thing)
    is_an_agent = thing.noun.endswith(("er", "or", "ist", "ian", "ant")) and place.lead == "at" and bool(place.names)
    return thing.noun not in _VISITORS and (thing.noun in OCCUPATIONS or is_an_agent or _is_a_head(thing, place))


def _is_a_head(thing: Thing, field: Thing) -> bool:
    return thing.noun in ("head", "chief", "chair") and field.lead == "of"


def job_held(
    frame: VerbFrame, change: Change, title: Thing, employer: Thing, tier: Tier = Tier.SURE
) -> Iterator[Statement]:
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
        # One may be a nurse, a writer and a coach. One holds only one post.
        is_one_of_some = title.determiner in ("a", "an") or (title.determiner and frame.following(title).lead != "of")
        is_a_post = bool(employer.names) or frame.verb != "be" or not is_one_of_some
        if (field := frame.following(title)).lead == "of":
            title = Thing("", [*field.words, *title.words])
        told = circumstance(
            frame, Relation.TITLE, title, change, tier=tier if is_a_post or change is not Change.HOLDS else Tier.NONE
        )
        yield replace(told, kind="post" if is_a_post else "")


@reads(
    "work employ teach intern",
    cues=present("work", "at for as remotely part full") | past("employ", "at by as") | present("teach intern", "at"),
)
def works_at(frame: VerbFrame) -> Iterator[Statement]:
    """Links: I work for Infosys. → I work at Stripe.
    Links: Works at a garden centre. → Stopped working at the garden centre to focus on writing.
    Spares: I work at Asda. → I also work at Waterstones.
    Spares: Works at Asda. → Works with a coach for interview practice."""
    employer = frame.led_by("at", "for", "by")
    if frame.led_by("on", "out", "through", "towards", "toward") and not (employer.is_named or employer is frame.first):
        return
    # In "works with a tutor for exam practice", "for" gives a purpose.
    if employer.lead == "for" and frame.first.lead == "with" and not employer.is_named:
        return
    if frame.verb == "work" and (frame.object or frame.first.lead == "from" or "remotely" in frame.norms):
        manner = frame.first or Thing("", [word for word in frame.words if word.norm == "remotely"])
        yield says(frame, Relation.DOES, manner, frame.state, also=[stem("work")])
    if frame.verb == "work" or employer.is_named:
        yield from job_held(frame, frame.state, frame.led_by("as"), employer)
    has_stopped = frame.verb == "work" and frame.state is Change.ENDS and not (frame.things or frame.times)
    if has_stopped and not (frame.who.thing or frame.who.subject or frame.who.is_unsaid):
        yield bare(frame.who.person, Relation.EMPLOYER | Relation.TITLE, JOB, Change.ENDS, Tier.LIKELY)


@reads(
    "be become",
    cues={f"{occupation} {lead}" for occupation in OCCUPATIONS for lead in ("at", "with", "for")}
    | phrases("now a, now an, now the, now at, m at, now with, became a, became an, became the, become a, become an"),
)
def is_a_nurse_at(frame: VerbFrame) -> Iterator[Statement]:
    """Links: I'm Ada, a designer at Figment. → Now I'm at Lumen.
    Likely: Works as a site engineer. → Is now a chartered surveyor.
    Spares: I work at Asda. → I'm a regular at Costa. | Works as a tax consultant. → Is a resident of Canada.
    Spares: Is a radio operator with the call sign M0XQ. → Is a designer at Lumen."""
    change = frame.onset if frame.verb == "become" else frame.state
    title = next((thing for thing in frame.things[:2] if thing.lead in ("", ",") and is_a_title(frame, thing)), NOTHING)
    employer = frame.led_by("at", "with", "for")
    # "Her thesis title" is no post.
    is_a_post = frame.who.thing.noun != "title" or len(frame.who.thing.nouns) == 1 or frame.who.thing.has(JOBS)
    if frame.who.thing.noun in _POSTS and frame.who.thing.determiner in OWN and is_a_post:
        owner = replace(frame, who=Who(frame.who.subject))
        named = frame.object if frame.object.is_named and not title else employer
        yield from job_held(owner, change, title, named)
    elif title:
        is_work = employer.lead == "at" or (employer.is_named and employer.words[0] in employer.names)
        if change is Change.HOLDS and (title.noun in _SIDELINES or employer.has(GROUPS - {"council", "group"})):
            frame.force = Tier.NONE
        # One is a founder, a secretary or a chartered engineer on top of one's job.
        is_a_job = is_work and (employer.lead == "at" or change is not Change.HOLDS)
        tier = Tier.SURE if is_a_job or change not in (Change.HOLDS, Change.BEGINS) else Tier.LIKELY
        yield from job_held(frame, change, title, employer if is_work else NOTHING, tier)
    elif employer is frame.first and employer.is_named and employer.lead == "at":
        is_lasting = change is Change.BEGINS or (frame.times and frame.times[0].norm in ("since", "for"))
        if is_lasting and place_kind(employer) != "town":
            yield from job_held(frame, change, NOTHING, employer)


@reads(
    "join start begin get land take accept hire have change switch find sign",
    cues=past("join", BEFORE_A_NAME)
    | past("start hire", "at as by on")
    | phrases("contract as, accepted an offer, accepted the offer")
    | {f"{job} {lead}" for job in ("a job", "role", "position", "offer") for lead in ("at", "with", "as")}
    | phrases("new job, changed jobs, switched jobs, the job, first day at, job at, hired me"),
)
def starts_a_job(frame: VerbFrame) -> Iterator[Statement]:
    """Links: Henrik is employed by Vestas. → Henrik joined Orsted as a senior engineer.
    Spares: I work at Asda. → I joined Tom for lunch."""
    thing, title, employer = frame.object, frame.led_by("as"), frame.led_by("at", "with", "by")
    if frame.verb == "hire" and thing.determiner == "me" and frame.is_done:
        firm = Thing("", [word for word in frame.words if word.capital and word.lemma != "i"])
        yield from job_held(
            replace(frame, who=SPEAKER), Change.BEGINS, title, firm, Tier.SURE if title else Tier.LIKELY
        )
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
            yield from job_held(frame, change, title, thing, Tier.SURE if title or frame.times else Tier.LIKELY)
    elif (thing.noun in JOBS or (thing.has(listed("contract offer")) and title)) and thing.determiner != "no":
        # An accepted offer is not yet the job.
        tier = Tier.LIKELY if frame.verb in ("accept", "find") and not thing.is_new else Tier.SURE
        if employer or title:
            yield from job_held(frame, change, title, employer, tier)
        if not employer and change is Change.BEGINS:
            yield circumstance(frame, Relation.EMPLOYER, NOTHING, change, tier=tier)
    elif frame.verb == "accept" and thing.noun == "offer" and (firm := frame.led_by("from", "at", "with")).is_named:
        yield from job_held(frame, change, title, firm, Tier.LIKELY)
    elif (
        frame.verb in ("start", "hire", "begin")
        and not thing
        and not (is_a_school(employer) or employer.noun in GROUPS)
    ):
        if frame.first.lead in ("at", "as", "by" if frame.verb == "hire" else "at") and employer.names:
            yield from job_held(frame, change, title, employer)
        elif frame.first.lead in ("at", "as", "on") and (title or employer):
            yield from job_held(frame, change, title, employer, Tier.SURE if title else Tier.LIKELY)
    elif thing.noun == "day" and "first" in frame.norms and employer.is_named and not employer.has(SCHOOLS):
        yield from job_held(frame, change, title, employer)


@reads("promote appoint", cues=past("promote appoint", f"to as {BEFORE_A_NAME}"))
def is_promoted(frame: VerbFrame) -> Iterator[Statement]:
    """Links: User is a software engineer at Kite. → User was promoted to staff engineer.
    Spares: User is a software engineer at Kite. → User's colleague was promoted to staff engineer."""
    title = frame.led_by("to", "as") or (frame.object if frame.verb == "appoint" else NOTHING)
    if (
        (frame.is_passive or not frame.object)
        and title.noun not in JOBS
        and not (title and title.words[0].forms & BASE and not title.has(OCCUPATIONS))
    ):
        yield from (replace(told, kind=A_RANK) for told in job_held(frame, frame.onset, title, NOTHING))
