"""What a subject has, belongs to and does."""

from collections.abc import Iterator

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.kinds import GROUPS
from memlab.extractor.english.statements.conditions import TROUBLES, UNWELL
from memlab.extractor.english.statements.frames import VerbFrame
from memlab.extractor.english.statements.rules import (
    ANY_OTHER_VERB,
    ANY_VERB,
    BEFORE_A_NAME,
    past,
    phrases,
    present,
    reads,
    says,
)
from memlab.extractor.english.statements.things import NOTHING, joined
from memlab.extractor.english.statements.using import CEASED, ONE_AT_A_TIME, in_use
from memlab.extractor.english.statements.who import SPEAKER
from memlab.extractor.english.syntax.tokens import stem
from memlab.extractor.model import Change, Relation, Statement, Tier

# These say little: one does, practises or goes to yoga.
_LIGHT = listed("do practise practice go attend have take get follow touch")
_NO_HABITS = listed("""be think know say mean guess feel believe suppose see hear seem look sound wonder hope
    wish understand remember agree mind care tell ask thank bet miss find want need let come try value
    express like love enjoy hate dislike prefer appreciate give wait worry make put keep""")
_NEEDING_AN_OBJECT = listed("watch wear buy listen visit send check")
_PRACTISED = listed("eat drink smoke vape drive cook exercise swim run cycle play speak read watch wear gamble")


@reads(
    "have own keep hold foster be support offer",
    cues=present("have own", "no")
    | phrases("has no, there is no, there are no")
    | {f"{no} {have}" for no in ("t", "not") for have in ("have a", "have any", "own", "support")},
)
def has(frame: VerbFrame) -> Iterator[Statement]:
    """Links: I have no pets. → I have a beagle.
    Spares: I have no pets. → My neighbour has a beagle."""
    thing, change = frame.object, frame.state
    if thing.determiner == "no" and frame.holds:
        change = Change.DENIED
    if frame.verb in ("support", "offer") and frame.who.is_a_person:
        return
    if not thing or frame.is_passive or (frame.verb == "be" and frame.who.subject != "there"):
        return
    if frame.verb == "be":
        frame = replace(frame, who=SPEAKER)
    if not frame.is_a_note and change is Change.DENIED:
        return
    subject = frame.who.holder
    if thing.has(TROUBLES | UNWELL):
        yield says(frame, Relation.SUFFERS, thing, change, subject=subject)
    elif thing.rival_kind and change not in CEASED:
        yield from in_use(frame, thing, change)
    elif frame.who.is_a_person or change in CEASED:
        relation = Relation.OWNS | Relation.USES if change in CEASED else Relation.OWNS
        relation |= Relation.BELONGS if change in CEASED and "membership" in frame.norms else relation
        lead = "for" if change is Change.DENIED else "of"
        yield says(frame, relation, thing, change, subject=subject, lead_of_its_own=lead)
        if (means := frame.following(thing)).lead in ("in", "on") and means.is_named and means.rival_kind:
            yield from in_use(frame, means, change, Tier.NONE if change is Change.HOLDS else None)
        if (provider := frame.following(thing)).is_named and provider.lead in ("at", "with", "to") and frame.holds:
            yield says(frame, Relation.USES, provider, change, subject=subject)
        if (other := frame.following(thing)).lead in ("and", "or") and other:
            yield says(frame, relation, other, change)


def _is_a_gift(frame: VerbFrame) -> bool:
    other = frame.led_by("for")
    return other.is_definite and other.noun not in ("birthday", "christmas", "anniversary")


@reads(
    "buy get adopt lease purchase pick rescue",
    cues=past("buy lease purchase", "a an")
    | phrases(f"got a new, got new, got a {BEFORE_A_NAME}, got an {BEFORE_A_NAME}"),
)
def acquires(frame: VerbFrame) -> Iterator[Statement]:
    """Links: User has an iPhone 12. → User got a new Pixel 9. | Has no work permit. → Got a work permit.
    Spares: User has an iPhone 12. → User bought a Pixel 9 for their mother."""
    thing = frame.first
    if thing.lead not in ("", "up") or not thing or not frame.is_done or frame.is_passive or _is_a_gift(frame):
        return
    if frame.following(thing).lead.startswith("back"):
        return
    if thing.rival_kind:
        is_sure = thing.rival_kind == stem("phone") or (thing.is_new and thing.rival_kind in ONE_AT_A_TIME)
        yield from in_use(frame, thing, Change.BEGINS, Tier.SURE if is_sure else Tier.LIKELY)
    elif frame.verb != "get" or thing.kinds or thing.is_new or thing.is_definite:
        yield says(frame, Relation.OWNS, thing, Change.BEGINS)
    elif thing.determiner in ("a", "an"):
        # One gets a call or a fright too.
        yield says(frame, Relation.OWNS, thing, Change.BEGINS, yields=Tier.LIKELY)


@reads("add introduce implement enable install set ship launch release write")
def adds(frame: VerbFrame) -> Iterator[Statement]:
    """Links: The project has no rate limiting. → Added rate limiting.
    Spares: The project has no tests for billing. → Added tests for the login page."""
    thing = frame.who.thing if frame.is_passive or not frame.first else frame.first
    if thing and frame.is_done and thing.lead in ("up" if frame.verb == "set" else "", "per"):
        yield says(frame, Relation.OWNS, thing, Change.BEGINS, subject=frame.who.holder, lead_of_its_own="for")


@reads(ANY_VERB)
def belongs_to(frame: VerbFrame) -> Iterator[Statement]:
    """Links: Sings in the Harbour Choir. → Left the choir.
    Spares: Sings in the Harbour Choir. → Left the choir early."""
    change = frame.onset if frame.verb in ("join", "enrol", "enroll", "sign") and frame.is_done else frame.state
    if frame.who.is_a_person and change is not Change.HELD and frame.verb not in ("like", "love", "enjoy", "support"):
        for thing in frame.things[:3]:
            is_a_member = thing.lead in ("of", "at") and frame.object.noun in ("member", "volunteer")
            is_a_place = thing.lead in ("at", "for", "with") and frame.verb in ("volunteer", "tutor", "coach", "train")
            is_a_group = thing.noun in GROUPS or (frame.verb == "join" and stem("gym") in thing.kinds)
            if thing and (is_a_member or is_a_place or (is_a_group and change not in CEASED)):
                yield says(frame, Relation.BELONGS, thing, change)


def _ends_at_times(frame: VerbFrame) -> bool:
    """ "Stopped running at six" and "on Tuesdays" leave the habit. "Quit smoking on 3 May" dates its end."""
    times = [word.norm for word in frame.times]
    if times[:1] == ["on"]:
        return times[-1].endswith("days") or (len(times) == 2 and frame.governor == "stop" and times[1].endswith("day"))
    return times[:1] in (["at"], ["after"], ["before"]) and "of" not in times


@reads(
    ANY_OTHER_VERB,
    cues=phrases(
        """t touched, t smoked, t had a, has never, ve never, used to, use to, no longer, anymore, any more, any
            longer, former, formerly, previously"""
    )
    | past("stop quit cease")
    | past("give", "up")
    | {
        f"{no} {verb}"
        for no in ("t", "not", "never")
        for verb in ("drink", "eat", "smoke", "drive", "swim", "cook", "drinks", "eats")
    },
)
def has_a_habit(frame: VerbFrame) -> Iterator[Statement]:
    """Links: I bite my nails. → I don't bite my nails anymore.
    Links: I smoke. → I quit smoking on 3 February. | I go to Planet Fitness. → I stopped going to Planet Fitness.
    Links: I smoke. → I stopped smoking at the end of January.
    Links: Kenji plays chess. → Kenji does not play chess any more, on his wife's advice.
    Spares: I eat meat. → I stopped eating red meat. | I run. → I stopped running on Tuesdays.
    Spares: I watch the news. → I stopped watching after the second series."""
    change, verb = frame.state, frame.verb
    if change in (Change.HELD, Change.PLANNED) or verb in _NO_HABITS or not frame.who.is_a_person:
        return
    if frame.is_passive and not frame.first.is_named:
        return
    # "I don't give up" denies no habit.
    if change is Change.DENIED and verb not in _PRACTISED and "never" not in frame.norms:
        return
    thing = (
        frame.first
        if frame.first.lead in ("", "to", "at", "in", "for", "with", "on", "by", "about", "around")
        else NOTHING
    )
    if not thing and (thing.written or (change in CEASED and (frame.first.lead == "from" or _ends_at_times(frame)))):
        return
    # What "stopped working" is broken.
    if verb == "work" and not thing and change in CEASED:
        return
    # "I stopped watching" leaves out what, since it has just been named.
    if not thing and change in CEASED and verb in _NEEDING_AN_OBJECT:
        return
    own = [] if verb in _LIGHT else [stem(verb)]
    if verb == "smoke" and (stem("smoke") in thing.kinds or thing.is_an_amount):
        thing = NOTHING
    if verb == "drink" and not thing:
        own = [stem("alcohol"), *own]
    if not (thing or own):
        return
    relation = (
        Relation.DOES | Relation.INTENDS | Relation.BELONGS | Relation.USES
        if change in (Change.ENDS, Change.FORMER)
        else Relation.DOES
    )
    told = says(frame, relation, thing, change, also=own)
    if change in CEASED:
        told = replace(told, value=told.value or own[0], needs=joined([*told.needs.split(), *own]))
    yield told
    if change not in CEASED and (means := frame.led_by("from", "with", "on", "in", "at", "through", "via")).is_named:
        yield from in_use(frame, means, change, Tier.NONE if change is Change.HOLDS else None)
    if change not in CEASED and (other := frame.following(thing)).lead == "and" and other:
        yield says(frame, relation, other, change, also=own)


@reads("go be fly travel head visit")
def visits(frame: VerbFrame) -> Iterator[Statement]:
    """Links: I'm in Sardinia. → I got back from Sardinia.
    Spares: I'm in Sardinia. → I got back from the dentist."""
    place = frame.led_by("to", "in") if frame.verb != "visit" else frame.object
    is_a_habit = (
        frame.verb == "go"
        and (frame.holds or frame.change in (Change.ENDS, Change.FORMER))
        and not frame.is_progressive
    )
    if (
        frame.who.is_a_person
        and place.is_named
        and not is_a_habit
        and (place is frame.first or frame.first.has(listed("holiday trip")))
    ):
        yield says(
            frame, Relation.VISITS, place, frame.state if frame.verb == "be" or frame.is_progressive else Change.HELD
        )
