"""Attributes, which have one value at a time: "my manager is Priya", "the rate limit was raised to 300"."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import ADJECTIVE
from memlab.extractor.english.lexicon.inflection import GERUND, PARTICIPLE
from memlab.extractor.english.lexicon.kinds import ACQUAINTANCES, PARTNERS, RELATIVES, ROLES
from memlab.extractor.english.statements.frames import VerbFrame
from memlab.extractor.english.statements.rules import (
    ANY_VERB,
    BEFORE_A_COLON,
    BEFORE_A_NAME,
    BEFORE_IS,
    BEFORE_TO,
    past,
    phrases,
    present,
    reads,
    says,
)
from memlab.extractor.english.statements.terms import stem_in_use
from memlab.extractor.english.statements.things import HOLDERS, HOW_OFTEN, NOTHING, OWNERS, VAGUE, Thing, joined
from memlab.extractor.english.statements.wording import LABELS
from memlab.extractor.english.syntax.tokens import Word, stem, tokenize
from memlab.extractor.model import A_TIME, Change, Relation, Statement, Tier

_SEVERAL = (
    ACQUAINTANCES
    | PARTNERS
    | listed("""sister brother son daughter parents dog cat pet hobby idea thing question problem issue point
        reason guess answer example option result photo picture song book story rest other one""")
)
_ONE_OF_ITS_KIND = listed("favourite default current primary preferred main")
_OF_ONE_VALUE = ROLES | listed("""number email address name salary rent budget deadline title plan tier bank gym team
    weight timezone zone major branch version port limit timeout region goal target format language model handle
    username nickname surname pronouns shift schedule status theme level provider insurer size rate price""")
_WHICH = listed("next last previous former old")
_EMPTY = listed("address value time date count number figure amount job run meeting")
_RAISING = """raise increase lower reduce decrease bump cut up change set update rename reschedule move push postpone
    extend shorten delay shift drop go rise double halve adjust grow upgrade downgrade switch pin bring slip revise"""
_IN_CHARGE = {"lead": "lead", "head": "lead", "chair": "chair", "manage": "manager", "captain": "captain"}
_APPOINTING = listed("appoint name elect hire")
_TIES = RELATIVES | ACQUAINTANCES | PARTNERS
_HEADS = listed("head chief")
_TIMETABLED = listed(
    "be start run begin happen meet take schedule hold set fall close open ship go launch plan book slate expect"
)
_REPEATING = listed("mondays tuesdays wednesdays thursdays fridays saturdays sundays")


def _value(frame: VerbFrame, thing: Thing, is_free: bool) -> tuple[Sequence[Word], str]:
    """The words of a value and its kind. Any noun will do for an attribute that `is_free`."""
    if thing.numbers and (not thing.names or thing.numbers[0] is thing.words[0]) and not thing.rival_kind:
        return thing.numbers, "number"
    if thing.is_named or any("@" in word.text or "/" in word.text for word in thing.words):
        return thing.words, "name"
    if thing and is_free:
        is_a_quality = thing.words[-1].kind == ADJECTIVE or thing.words[-1].forms & (PARTICIPLE | GERUND)
        return ((), "") if is_a_quality and thing.noun != "main" else (thing.words, "name")
    return (), ""


def attribute(
    frame: VerbFrame, subject: str, slot: Sequence[str], value: Sequence[Word], kind: str, change: Change
) -> Statement:
    words = joined(map(stem_in_use, value))
    force = Tier.LIKELY if change is Change.DENIED else Tier.SURE
    return Statement(subject, Relation.ATTRIBUTE, words, change, core=words, slot=joined(slot), kind=kind, force=force)


def _slot(thing: Thing) -> list[str]:
    slot = [stem_in_use(word) for word in thing.words if word.norm not in HOLDERS and word.norm != "name"]
    while len(slot) > 1 and slot[-1] in _EMPTY:
        slot.pop()
    favourite = [stem("favourite")] if thing.has(listed("favourite")) else []
    often = [word.norm for word in thing.written if word.norm in HOW_OFTEN]
    is_told_by_how_often = often and slot and slot[-1] in _EMPTY
    # "Her last name" is not her name, nor "the next topic" the topic.
    which = [word.norm for word in thing.written if word.norm in _WHICH]
    return [*which, *favourite, *often, *(() if is_told_by_how_often else slot or thing.stems)]


def _time_words(frame: VerbFrame) -> list[Word]:
    times = [word for word in frame.times if word.cue or word.norm in ("am", "pm")]
    return times or [word for word in frame.words if word.norm in _REPEATING]


@reads(
    "be set call name",
    cues=phrases(f"is {BEFORE_A_NAME}, is now, are now, set to, default is, is called, is named")
    | {f"{best}{BEFORE_IS}" for best in ("favourite", "favorite", "default")}
    | {f"{noun} is" for noun in (*_OF_ONE_VALUE, "boss", "phone", "car")}
    | {label + BEFORE_A_COLON for label in LABELS},
)
def my_x_is_y(frame: VerbFrame) -> Iterator[Statement]:
    """Links: My manager is Priyanka. → My new manager is Carlos.
    Spares: My manager is Carlos. → My manager is kind.
    Spares: My stress score is 8. → My stress score related to work is 5.
    Spares: The hotel is 2 km from the beach. → The hotel is 5 km from the station."""
    who, thing = frame.who, frame.object or frame.led_by("to" if frame.verb == "set" else "called", "named")
    name = who.thing
    if (
        frame.verb == "be"
        and thing.noun not in ROLES
        and thing.is_definite
        and thing.has(_ONE_OF_ITS_KIND)
        and len(thing.written) > 2
    ):
        # "Lebanese is the favourite takeaway".
        words = name.words or [word for word in frame.words if stem_in_use(word) in who.subject.split()]
        if words and not name.is_definite:
            yield attribute(frame, joined(map(stem_in_use, thing.owner)), _slot(thing), words, "name", frame.state)
    if not name or who.is_one_of_many or (frame.verb != "be" and not frame.is_passive):
        return
    if not thing and frame.first.lead in ("about", "around", "at", "on") and frame.first.numbers:
        thing = frame.first
    thing = frame.name_of(thing)
    if not frame.things and frame.times and frame.times[0].text.isdigit() and frame.times[1:2] != []:
        # The grammar takes "30 seconds" for a length of time.
        thing = Thing("", [frame.times[0]])
    is_single = name.has(_ONE_OF_ITS_KIND) or name.noun in _OF_ONE_VALUE
    value, kind = _value(frame, thing, is_single and not (name.noun in ROLES and not name.has(_ONE_OF_ITS_KIND)))
    change = Change.BEGINS if name.is_new and frame.holds else frame.state
    is_a_distance = kind == "number" and frame.following(thing).lead.endswith("from")
    if is_a_distance or (name.words[-1].norm in _SEVERAL and not name.has(_ONE_OF_ITS_KIND)):
        return
    if value and not (thing.determiner in ("a", "an") and not is_single):
        yield attribute(frame, who.subject, _slot(name), value, kind, change)
    elif frame.first.lead in ("in", "at", "on") and frame.first.is_named and not who.is_a_person:
        where = attribute(frame, who.subject, _slot(name), frame.first.words, "name", change)
        yield where if change is Change.BEGINS else replace(where, force=Tier.NONE)


@reads("go", cues=phrases("goes by, go by"))
def goes_by(frame: VerbFrame) -> Iterator[Statement]:
    """Links: Goes by Alex. → Now goes by Sasha.
    Spares: Goes by Alex. → Now goes by train."""
    if frame.first.lead == "by" and frame.first.is_named:
        yield attribute(frame, frame.who.person, [stem("nickname")], frame.first.names, "name", frame.state)


@reads(
    [*_IN_CHARGE, "be", "become", "take", *_APPOINTING],
    cues=phrases("leads the, heads the, chairs the, manages the, captains the, has led, has chaired, has headed")
    | past("become appoint elect hire", BEFORE_A_NAME)
    | past("become", "head chief lead"),
)
def holds_a_post(frame: VerbFrame) -> Iterator[Statement]:
    """A post has one holder. Two people may each be said to hold it, so that only a change of holder is sure.

    Links: Priya Nair leads the platform team. → Tom Berg took over as lead of the platform team.
    Links: Ola Berg is the head brewer at Malt & Moss. → Rui Sousa took over as head brewer at Malt & Moss.
    Links: Kenji's accountant is Paul Medeiros. → Kenji hired Grace Tanaka as his accountant.
    Links: Lumera's CFO is Hélène Garnier. → Driss Amrani was appointed CFO of Lumera.
    Links: Henrik reports to Katrine. → Oskar became Henrik's manager.
    Spares: Priya Nair leads the platform team. → Tom Berg took over as lead of the payments team.
    Spares: Ola Berg is a brewer at Malt & Moss. → Rui Sousa became a brewer at Malt & Moss.
    Spares: Ola Berg is the head brewer at Malt & Moss. → Rui Sousa took over as head brewer at Hopyard.
    """
    holder, post, body, change = _post_in(frame)
    if not (holder and post) or post.determiner in ("a", "an", "no", "another") or frame.who.is_one_of_many:
        return
    if frame.verb in _IN_CHARGE:
        yield says(frame, Relation.DOES, body, frame.state, also=[stem(frame.verb)])
    is_single = post.noun in ROLES or post.has(_HEADS) or frame.verb == "take"
    owner, of = joined(map(stem_in_use, post.owner)), body.stems
    if frame.verb in _APPOINTING and not frame.is_passive and not (owner or body):
        owner, of = (frame.who.person, []) if post.determiner in OWNERS else ("", frame.who.person.split())
    elif not (body or post.determiner in OWNERS or frame.verb == "take" or (post.noun in ROLES and post.is_definite)):
        return
    if not (is_single or (body and post.determiner == "the" and post.noun not in _TIES)):
        return
    is_sure = is_single and (change is not Change.HOLDS or (post.noun in ROLES and post.is_definite))
    # A firm's name may be read as a person's, so that its posts are filed both ways.
    for subject, slot in [(owner, [*of, *_slot(post)]), *[(joined(of), _slot(post))] * body.is_named]:
        told = attribute(frame, subject, slot, (), "name", change)
        yield replace(told, value=holder, core=holder, force=told.force if is_sure else Tier.LIKELY)


def _post_in(frame: VerbFrame) -> tuple[str, Thing, Thing, Change]:
    """Who holds it, the post, the body whose post it is, and whether that is news."""
    who, verb = frame.who, frame.verb
    holder = who.subject if not who.thing and who.subject not in ("it", "that", "this", "you", "there") else ""
    if verb in _IN_CHARGE:
        is_in_charge = not frame.is_passive and (frame.object.determiner == "the" or frame.object.is_named)
        has_begun = frame.is_done and bool(frame.times) and frame.times[0].norm == "since"
        post = Thing("", tokenize(_IN_CHARGE[verb])) if is_in_charge and frame.object else NOTHING
        return holder, post, frame.object, Change.BEGINS if has_begun else frame.state
    post = frame.object if verb in ("be", "become") else frame.led_by("as")
    if verb in _APPOINTING and frame.is_passive:
        post = post or frame.object
    elif verb in _APPOINTING:
        holder = joined(map(stem_in_use, frame.object.names))
    elif verb == "take" and not frame.first.lead.startswith("over"):
        post = NOTHING
    body = frame.following(post)
    is_its_body = body.lead in ("of", "for", "at", "on")
    change = frame.onset if verb != "be" else Change.BEGINS if post.is_new and frame.holds else frame.state
    return holder, post, body if is_its_body else NOTHING, change


@reads("report", cues=present("report", "to"))
def reports_to(frame: VerbFrame) -> Iterator[Statement]:
    """Links: Henrik reports to Katrine. → Henrik's manager is Oskar.
    Spares: Henrik reports to Katrine. → Henrik reported a bug to Oskar."""
    if frame.first.lead == "to" and frame.first.is_named:
        yield attribute(frame, frame.who.person, [stem("manager")], frame.first.names, "name", frame.state)


@reads(ANY_VERB, cues={f"new {role}" for role in (*ROLES, "boss", "gp", "supervisor")})
def a_new_manager(frame: VerbFrame) -> Iterator[Statement]:
    """Links: Marisol's principal is Dr. Okafor. → Marisol met her new principal, Mr. Haverty.
    Spares: Marisol's principal is Dr. Okafor. → Marisol is looking for a new dentist."""
    if "new" not in frame.norms or frame.is_wanted or frame.verb in ("look", "need", "want", "search", "seek"):
        return
    for thing in (frame.who.thing, *frame.things):
        if thing.is_new and (roles := [word for word in thing.words if stem_in_use(word) in _ROLES]):
            is_own = thing.determiner in OWNERS or frame.verb in ("have", "get")
            if (
                is_own
                and (frame.holds or frame.is_done)
                and not (frame.verb == "be" and thing is frame.who.thing and frame.object.is_named)
            ):
                after = frame.following(thing)
                name = thing.names or (after.names if after.lead in (",", "named", "called") else [])
                slot = _slot(Thing("", thing.words[: thing.words.index(roles[0]) + 1]))
                told = attribute(frame, frame.who.subject, slot, name, "name", Change.BEGINS)
                yield (
                    told
                    if name
                    else Statement(
                        told.subject, told.relation, "?", told.change, slot=told.slot, kind="name", force=Tier.SURE
                    )
                )


_ROLES = frozenset(map(stem, ROLES))


@reads(
    _RAISING,
    cues=past(_RAISING.replace(" go ", " ").replace(" bring ", " "), BEFORE_TO)
    | past("go", "up down")
    | past("bring", "forward"),
)
def changed_to(frame: VerbFrame) -> Iterator[Statement]:
    """Links: API rate limit is 100 requests per minute. → Rate limit raised to 300.
    Spares: API rate limit is 100 requests per minute. → Upload limit raised to 300.
    Spares: Ana set a schedule for the trip to Lyon. → The schedule was set to weekly."""
    name = frame.object if frame.object and not frame.is_passive else frame.who.thing
    if not (frame.is_done or (frame.is_passive and frame.holds)) or not name:
        return
    if (of := frame.following(name)).lead in ("of", "for", "on") and of:
        name = Thing("", [*of.words, *name.words], name.written, name.determiner)
    goal = frame.led_by("to")
    value, kind = _value(frame, goal, name.noun in _OF_ONE_VALUE or name.has(_ONE_OF_ITS_KIND))
    if not goal and frame.things[-1:] and frame.things[-1].lead.endswith("to") and frame.times:
        value, kind = [word for word in frame.times if word.text.isdigit()][:1], "number"
    elif not goal and any(word.norm in ("to", "until", "for") for word in frame.times):
        last = max(index for index, word in enumerate(frame.times) if word.norm in ("to", "until", "for"))
        value, kind = [word for word in frame.times[last:] if word.cue], A_TIME
    elif goal.has(_REPEATING):
        value, kind = _time_words(frame), A_TIME
    if value and name.determiner not in ("a", "an") and not (len(name.nouns) == 1 and name.noun in VAGUE):
        subject = frame.who.subject if frame.who.thing is name or name.is_definite else ""
        yield attribute(frame, subject, _slot(name), value, kind, Change.BEGINS)


@reads(ANY_VERB)
def is_timetabled(frame: VerbFrame) -> Iterator[Statement]:
    """Links: The standup is at 9:30. → The standup was moved to 10:15.
    Spares: The standup is at 9:30. → The retro was moved to 10:15."""
    if not (frame.holds or frame.change is Change.PLANNED) or not (times := _time_words(frame)):
        return
    name = frame.who.thing if frame.verb in _TIMETABLED and not frame.who.is_a_person else NOTHING
    if not frame.who.thing and frame.verb in ("have", "attend", "take", "go", "play", "teach"):
        name = frame.first
    if times[0].norm in ("since", "for"):
        return
    if name and not (frame.who.thing and frame.object and frame.object.noun not in ("due", "place")):
        change = Change.BEGINS if frame.change is Change.BEGINS or name.is_new else Change.HOLDS
        told = attribute(frame, frame.who.subject, _slot(name), times, A_TIME, change)
        # "The meeting is on Friday" is said of many meetings.
        force = Tier.SURE if change is Change.BEGINS else Tier.LIKELY if name.noun == "deadline" else Tier.NONE
        yield Statement(
            told.subject, told.relation, told.value, change, core=told.core, slot=told.slot, kind=A_TIME, force=force
        )
