"""What a subject has, uses, belongs to, does and is."""

from collections.abc import Iterator

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import GERUND
from memlab.extractor.english.lexicon.kinds import AILMENTS, BELONGINGS, FAULTS, GROUPS, RIVALS
from memlab.extractor.english.statements.circumstances import JOB, PARTNER
from memlab.extractor.english.statements.frames import Frame
from memlab.extractor.english.statements.rules import (
    ANY_OTHER_VERB,
    ANY_VERB,
    BEFORE_A_COLON,
    BEFORE_A_NAME,
    bare,
    past,
    phrases,
    present,
    reads,
    says,
)
from memlab.extractor.english.statements.settings import versions_in
from memlab.extractor.english.statements.terms import stem_in_use
from memlab.extractor.english.statements.things import NOTHING, Thing, joined
from memlab.extractor.english.statements.who import SPEAKER, SYSTEMS
from memlab.extractor.english.syntax.tokens import stem
from memlab.extractor.model import Change, Relation, Statement, Tier

IN_USE = Relation.USES | Relation.OWNS | Relation.DOES | Relation.BELONGS | Relation.ATTRIBUTE
_CEASED = (Change.ENDS, Change.FORMER, Change.DENIED)
_BELONGINGS = frozenset(map(stem, BELONGINGS))
_TROUBLES = listed(f"{AILMENTS} {FAULTS} debt loan loans mortgage")
_FAULTS = listed("bug issue problem blocker")
_UNWELL = listed("flaky broken failing down slow blocked sick ill injured sore swollen sprained red buggy stuck")
# These say little: one does, practises or goes to yoga.
_LIGHT = listed("do practise practice go attend have take get follow touch")
_NO_HABITS = listed("""be think know say mean guess feel believe suppose see hear seem look sound wonder hope
    wish understand remember agree mind care tell ask thank bet miss find want need let come try value
    express like love enjoy hate dislike prefer appreciate give wait worry make put keep""")
_PRACTISED = listed("eat drink smoke vape drive cook exercise swim run cycle play speak read watch wear gamble")
_RELYING = listed("use run host deploy manage be live store build write rely power serve handle own maintain")
_DIETS = listed(RIVALS["diet"])
# What being so denies.
_ABSTAINING = {
    "single": (Relation.PARTNER, PARTNER),
    "unemployed": (Relation.EMPLOYER | Relation.TITLE, JOB),
    "jobless": (Relation.EMPLOYER | Relation.TITLE, JOB),
    "retired": (Relation.EMPLOYER | Relation.TITLE, JOB),
    "vegetarian": (Relation.DOES, "meat eat"),
    "vegan": (Relation.DOES, "meat eat"),
    "pescatarian": (Relation.DOES, "meat eat"),
    "sober": (Relation.DOES, "alcohol drink"),
    "teetotal": (Relation.DOES, "alcohol drink"),
}


def _purpose(frame: Frame, thing: Thing, kind: str) -> tuple[str, str]:
    """What the thing is used for, as a slot, and its kind, which that may tell: "as its database"."""
    purposes = [each for each in frame.things if each.lead in ("for", "as") and each is not thing][:1]
    if frame.verb == "use" and (aim := frame.following(thing)).lead == "to" and len(aim.words) > 1:
        purposes = [aim.with_words(aim.words[1:])]
    if not frame.who.is_a_person and frame.who.thing is not thing:
        purposes.append(frame.who.thing)
    elif frame.object is not thing and frame.object:
        purposes.append(frame.object)
    kind = kind or next((each.rival_kind for each in purposes if not each.is_named), "")
    words = (word for each in purposes for word in each.words if word.norm not in _ANY_PURPOSE)
    return joined(stem for stem in map(stem_in_use, words) if stem != kind), kind


_ANY_PURPOSE = SYSTEMS | listed("primary main default everything now good tool pipeline pipelines")


def in_use(frame: Frame, thing: Thing, change: Change, force: Tier | None = None) -> Iterator[Statement]:
    subject = frame.who.holder
    slot, kind = _purpose(frame, thing, stem("bank") if frame.verb == "bank" else thing.rival_kind)
    is_one = kind in _BELONGINGS
    if change is Change.HOLDS and thing.is_new:
        change = Change.BEGINS
    if force is None and change is Change.BEGINS:
        is_its_means = slot and not frame.who.is_a_person and thing.is_named and (kind or frame.verb in _RELYING)
        force = Tier.SURE if is_one or is_its_means else Tier.LIKELY
    elif force is None and change is Change.HOLDS and (is_one or (slot and kind)):
        force = Tier.SURE if frame.verb == "drive" else Tier.LIKELY
    relation = IN_USE if change in _CEASED else Relation.USES
    told = says(
        frame, relation, thing, change, subject=subject, slot=slot, kind=kind, force=force, also=[kind] * bool(kind)
    )
    if is_one and change is Change.BEGINS and not thing.is_named:
        told = replace(told, value="")
    yield told
    if change in (Change.HOLDS, Change.BEGINS):
        for version in versions_in(frame, thing, subject, change):
            yield replace(version, force=Tier.LIKELY) if change is Change.HOLDS and thing.is_named else version
        while (thing := frame.following(thing)).lead in ("and", ",", "with") and thing.is_named:
            yield says(frame, Relation.USES, thing, change, subject=subject, slot=slot, kind=thing.rival_kind)


@reads(
    "use take drive ride wear subscribe bank rely host",
    links=("I drive a Subaru.", "I drive a Rivian."),
    spares=("I use Python.", "I use Rust."),
    cues=present("drive", "a an")
    | phrases("now use, now uses, now using, now takes, now taking, now on, mg, mcg, started using"),
)
def uses(frame: Frame) -> Iterator[Statement]:
    thing = frame.who.thing if frame.is_passive and frame.verb == "use" else frame.first
    if frame.verb == "host":
        thing = frame.led_by("on", "with", "at", "in")
    if frame.is_passive and frame.verb == "use" and not thing and frame.who.subject:
        return
    leads = ("",) if frame.verb == "drive" else ("", "to", "with", "on", "at", "in")
    if thing and thing.lead in leads and not (frame.verb == "take" and frame.is_done):
        for told in in_use(frame, thing, frame.state):
            is_a_car = frame.verb == "drive" and told.relation is Relation.USES and thing.is_named
            car = replace(told, kind=stem("car"), core=f"{told.core} {stem('car')}", force=Tier.SURE)
            yield car if is_a_car and frame.holds else told


@reads(
    ANY_OTHER_VERB,
    links=("CI runs on CircleCI.", "All pipelines now run in GitHub Actions."),
    spares=("Staging is deployed to Fly.io.", "Production is deployed to Heroku."),
    cues={
        f"{verb} {lead}"
        for verb in ("runs", "hosted", "deployed", "managed", "been")
        for lead in ("on^", "to^", "with^")
    },
)
def runs_on(frame: Frame) -> Iterator[Statement]:
    is_of_a_thing = not frame.who.is_a_person or (frame.who.is_unsaid and frame.is_passive)
    if is_of_a_thing and frame.state in (Change.HOLDS, Change.BEGINS, *_CEASED):
        if frame.holds and frame.things and frame.who.thing:
            # That it is spoken of shows that it exists.
            relation = Relation.OWNS if frame.who.thing.determiner in ("my", "our", "'s") else Relation.BELONGS
            told = says(frame, relation, frame.who.thing, Change.HOLDS, subject=frame.who.subject, yields=Tier.LIKELY)
            # "Writing calms me" speaks of no one thing.
            is_a_pursuit = len(frame.who.thing.words) == 1 and frame.who.thing.words[0].forms & GERUND
            yield replace(told, is_loose=True) if is_a_pursuit and frame.object.written else told
        for thing in frame.things:
            if thing.is_named and not thing.lead.endswith(("of", "than", "not", "and", ",")):
                force = Tier.SURE if frame.state is Change.BEGINS and thing.rival_kind else None
                yield from in_use(frame, thing, frame.state, force)


@reads(
    "have own keep hold foster be support offer",
    links=("I have no pets.", "I have a beagle."),
    spares=("I have no pets.", "My neighbour has a beagle."),
    cues=present("have own", "no")
    | phrases("has no, there is no, there are no")
    | {f"{no} {have}" for no in ("t", "not") for have in ("have a", "have any", "own", "support")},
)
def has(frame: Frame) -> Iterator[Statement]:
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
    if thing.has(_TROUBLES | _UNWELL):
        yield says(frame, Relation.SUFFERS, thing, change, subject=subject)
    elif thing.rival_kind and change not in _CEASED:
        yield from in_use(frame, thing, change)
    elif frame.who.is_a_person or change in _CEASED:
        relation = Relation.OWNS | Relation.USES if change in _CEASED else Relation.OWNS
        relation |= Relation.BELONGS if change in _CEASED and "membership" in frame.norms else relation
        lead = "for" if change is Change.DENIED else "of"
        yield says(frame, relation, thing, change, subject=subject, lead_of_its_own=lead)
        if (provider := frame.following(thing)).is_named and provider.lead in ("at", "with", "to") and frame.holds:
            yield says(frame, Relation.USES, provider, change, subject=subject)
        if (other := frame.following(thing)).lead in ("and", "or") and other:
            yield says(frame, relation, other, change)


def _is_a_gift(frame: Frame) -> bool:
    other = frame.led_by("for")
    return other.is_definite and other.noun not in ("birthday", "christmas", "anniversary")


@reads(
    "buy get adopt lease purchase pick rescue",
    links=("User has an iPhone 12.", "User got a new Pixel 9."),
    spares=("User has an iPhone 12.", "User bought a Pixel 9 for their mother."),
    cues=past("buy lease purchase", "a an")
    | phrases(f"got a new, got new, got a {BEFORE_A_NAME}, got an {BEFORE_A_NAME}"),
)
def acquires(frame: Frame) -> Iterator[Statement]:
    thing = frame.first
    if thing.lead not in ("", "up") or not thing or not frame.is_done or frame.is_passive or _is_a_gift(frame):
        return
    if thing.rival_kind:
        is_sure = thing.rival_kind == stem("phone") or (thing.is_new and thing.rival_kind in _BELONGINGS)
        yield from in_use(frame, thing, Change.BEGINS, Tier.SURE if is_sure else Tier.LIKELY)
    elif frame.verb != "get" or thing.kinds or thing.is_new or thing.is_definite:
        yield says(frame, Relation.OWNS, thing, Change.BEGINS)


@reads(
    "add introduce implement enable install set ship launch release write",
    links=("The project has no rate limiting.", "Added rate limiting."),
    spares=("The project has no tests for billing.", "Added tests for the login page."),
)
def adds(frame: Frame) -> Iterator[Statement]:
    thing = frame.who.thing if frame.is_passive or not frame.first else frame.first
    if thing and frame.is_done and thing.lead in ("up" if frame.verb == "set" else "", "per"):
        yield says(frame, Relation.OWNS, thing, Change.BEGINS, subject=frame.who.holder, lead_of_its_own="for")


@reads(
    ANY_VERB,
    links=("Marisol uses a Pixel 6.", "Marisol loves the camera on her new iPhone 16."),
    spares=("Marisol uses a Pixel 6.", "Marisol wants a new iPhone."),
    cues=phrases("my new, her new, his new, their new, our new, s new"),
)
def my_new_phone(frame: Frame) -> Iterator[Statement]:
    if "new" in frame.norms and (frame.holds or frame.is_done) and not frame.is_wanted:
        for thing in (frame.who.thing, *frame.things):
            if thing.is_new and thing.is_definite and not thing.owner and thing.rival_kind in _BELONGINGS:
                value = joined(thing.stems) if thing.is_named else ""
                kind = thing.rival_kind
                yield Statement(
                    frame.who.subject,
                    Relation.USES,
                    value,
                    Change.BEGINS,
                    core=f"{value} {kind}",
                    kind=kind,
                    # With no name, it may be the very one that was last spoken of.
                    force=Tier.SURE if value else Tier.LIKELY,
                )


@reads(
    ANY_VERB,
    links=("Sings in the Harbour Choir.", "Left the choir."),
    spares=("Sings in the Harbour Choir.", "Left the choir early."),
)
def belongs_to(frame: Frame) -> Iterator[Statement]:
    change = frame.onset if frame.verb in ("join", "enrol", "enroll", "sign") and frame.is_done else frame.state
    if frame.who.is_a_person and change is not Change.HELD and frame.verb not in ("like", "love", "enjoy", "support"):
        for thing in frame.things[:3]:
            is_a_member = thing.lead in ("of", "at") and frame.object.noun in ("member", "volunteer")
            is_a_place = thing.lead in ("at", "for", "with") and frame.verb in ("volunteer", "tutor", "coach", "train")
            is_a_group = thing.noun in GROUPS or (frame.verb == "join" and stem("gym") in thing.kinds)
            if thing and (is_a_member or is_a_place or (is_a_group and change not in _CEASED)):
                yield says(frame, Relation.BELONGS, thing, change)


@reads(
    "be become go turn feel unemploy",
    links=("Is vegetarian.", "Started eating chicken again."),
    spares=("Is vegetarian.", "Cooks chicken for the children."),
    cues={
        f"{be} {so}"
        for be in ("is", "am", "m", "now", "went", "gone", "been", "became")
        for so in (*_ABSTAINING, *_DIETS, "out of work")
    }
    | {f"{be} {so}" for be in ("is", "are") for so in ("flaky", "broken", "failing", "blocked")}
    | phrases("out of date, investigating, debugging"),
)
def is_so(frame: Frame) -> Iterator[Statement]:
    thing, who = frame.first, frame.who
    if frame.verb == "be" and not who.is_a_person and (thing.lead, thing.noun) == ("out of", "date"):
        yield says(frame, Relation.SUFFERS, who.thing, frame.state, subject=who.subject)
    if frame.verb == "unemploy":
        thing = Thing("", [word for word in frame.words if word.norm == "unemployed"])
    change = frame.onset if frame.verb in ("become", "go", "turn") and frame.is_done else frame.state
    if not thing or (frame.verb in ("go", "turn") and not (thing.has(_DIETS) or thing.noun in _ABSTAINING)):
        return
    if not who.is_a_person:
        if who.thing.noun in _TROUBLES and ":" in frame.norms:
            yield says(frame, Relation.SUFFERS, thing, change, subject=who.subject, also=who.thing.kinds)
        elif thing.noun in _UNWELL or thing.has(_TROUBLES):
            yield says(frame, Relation.SUFFERS, who.thing, change, subject=who.subject, also=thing.stems)
            if (cause := frame.led_by("by", "because")).has(_TROUBLES):
                yield says(frame, Relation.SUFFERS, cause, change, subject=who.subject)
        elif thing.lead in ("on", "in") and thing.is_named and thing.rival_kind:
            yield from in_use(frame, thing, change)
        elif not thing.lead and (thing.is_named or thing.rival_kind) and (who.thing.rival_kind or thing.rival_kind):
            yield from in_use(frame, thing, change, Tier.SURE if who.thing.rival_kind and frame.holds else None)
        return
    if thing.lead == "on" and not thing.has(_DIETS):
        yield from in_use(frame, thing, change)
    elif thing.lead in ("", "on", "in") and (change is not Change.DENIED or thing.kinds):
        diet = stem("diet") if thing.has(_DIETS) else ""
        force = Tier.SURE if diet and change is Change.BEGINS else None
        relation = Relation.USES if diet and change not in _CEASED else Relation.IS | Relation.USES
        if (to := frame.following(thing)).lead == "on" and to.is_named:
            yield from in_use(frame, to, change)
        if to.lead in ("to", "with") and to:
            thing = Thing("", [*to.words, *thing.words])
        yield says(frame, relation if diet else Relation.IS, thing, change, kind=diet, force=force)
    denied = _ABSTAINING.get("unemployed" if (thing.lead, thing.noun) == ("out of", "work") else thing.noun)
    if denied and change in (Change.HOLDS, Change.BEGINS) and (len(thing.words) == 1 or thing.has(_DIETS)):
        relation, words = denied
        told = bare(
            who.person, relation, words.split()[0], Change.DENIED, Tier.SURE if change is Change.BEGINS else Tier.LIKELY
        )
        yield replace(told, needs=words)


@reads(
    ANY_OTHER_VERB,
    links=("I bite my nails.", "I don't bite my nails anymore."),
    spares=("I eat meat.", "I stopped eating red meat."),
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
def has_a_habit(frame: Frame) -> Iterator[Statement]:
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
    if (not thing and (thing.written or (change in _CEASED and frame.first.lead == "from"))) or (
        change in _CEASED and not thing and frame.times and frame.times[0].norm in ("at", "after", "on", "before")
    ):
        return
    # What "stopped working" is broken.
    if verb == "work" and not thing and change in _CEASED:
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
    if change in _CEASED:
        told = replace(told, value=told.value or own[0], needs=joined([*told.needs.split(), *own]))
    yield told
    if change not in _CEASED and (means := frame.led_by("from", "with", "on", "in", "at", "through", "via")).is_named:
        yield from in_use(frame, means, change, Tier.NONE if change is Change.HOLDS else None)
    if change not in _CEASED and (other := frame.following(thing)).lead == "and" and other:
        yield says(frame, relation, other, change, also=own)


@reads(
    "suffer owe struggle block recover fail crash hurt sprain injure break tear catch",
    links=("User is recovering from a knee injury.", "User's knee injury has healed."),
    spares=("User is recovering from a knee injury.", "User's wrist injury has healed."),
    cues=present("owe") | phrases("recovering from, suffers from, suffering from, blocked on, blocked by"),
)
def suffers(frame: Frame) -> Iterator[Statement]:
    is_a_mishap = frame.verb in ("sprain", "injure", "break", "tear", "hurt", "catch") and frame.is_done
    thing = frame.first if frame.who.is_a_person else frame.who.thing
    if (cause := frame.led_by("by", "on", "because")) and frame.holds and not frame.who.is_a_person:
        yield says(frame, Relation.SUFFERS, cause, frame.state, subject=frame.who.holder)
    if thing and (frame.holds or (is_a_mishap and not thing.lead and thing.determiner) or frame.state in _CEASED):
        also = [stem(frame.verb), *([stem("debt")] if frame.verb == "owe" else ())]
        thing = thing.with_words(thing.names) if frame.verb == "owe" and thing.names else thing
        change = Change.BEGINS if is_a_mishap else frame.state
        yield says(
            frame,
            Relation.SUFFERS,
            thing,
            change,
            subject=frame.who.holder,
            also=also,
        )


@reads(
    ANY_VERB,
    links=("Known bug: CSV export drops the header row.", "The CSV export header bug is fixed."),
    spares=("Known bug: CSV export drops the header row.", "The login bug is fixed."),
    cues={fault + BEFORE_A_COLON for fault in _FAULTS},
)
def is_labelled_a_fault(frame: Frame) -> Iterator[Statement]:
    if not (frame.before and frame.who.thing):
        return
    label = [word.norm for word in (*frame.before[-2:], frame.words[0])]
    if ":" in label[1:] and (fault := label[label.index(":", 1) - 1]) in _FAULTS:
        also = [stem(fault), stem("fault"), *frame.first.stems]
        yield says(frame, Relation.SUFFERS, frame.who.thing, Change.HOLDS, subject=frame.who.subject, also=also)


@reads(
    "go be fly travel head visit",
    links=("I'm in Sardinia.", "I got back from Sardinia."),
    spares=("I'm in Sardinia.", "I got back from the dentist."),
)
def visits(frame: Frame) -> Iterator[Statement]:
    place = frame.led_by("to", "in") if frame.verb != "visit" else frame.object
    is_a_habit = frame.verb == "go" and frame.holds and not frame.is_progressive
    if (
        frame.who.is_a_person
        and place.is_named
        and not is_a_habit
        and (place is frame.first or frame.first.has(listed("holiday trip")))
    ):
        yield says(
            frame, Relation.VISITS, place, frame.state if frame.verb == "be" or frame.is_progressive else Change.HELD
        )
