"""Searches, plans, to-dos and work in progress, and the deeds that see them off."""

from collections.abc import Iterator

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import PARTICIPLE, THIRD
from memlab.extractor.english.statements.circumstances import HOME, JOB
from memlab.extractor.english.statements.frames import VerbFrame
from memlab.extractor.english.statements.rules import ANY_VERB, phrases, present, reads, says
from memlab.extractor.english.statements.things import NOTHING, VAGUE, Thing, joined
from memlab.extractor.english.syntax.tokens import stem
from memlab.extractor.model import ANYONE, Change, Relation, Statement, Tier

WANTED = "wanted"

_GETTING = "find get buy purchase order hire book choose pick sign adopt rent land accept receive close lease"
_SITTING = "pass fail take sit score run complete race ace give deliver"
# The deeds that end each kind of pursuit.
_PURSUITS = {
    **dict.fromkeys(("look for", "search for", "hunt for", "shop for", "seek", "need", "want"), _GETTING),
    **dict.fromkeys(
        ("save for", "save up for", "wait for", "wait on", "await", "consider"), f"{_GETTING} arrive come approve grant"
    ),
    **dict.fromkeys(
        ("apply for", "apply to", "interview for", "interview at", "interview with", "bid for", "bid on"),
        f"{_GETTING} approve grant reject win award lose",
    ),
    **dict.fromkeys(("train for", "study for", "prepare for", "revise for", "practise for", "practice for"), _SITTING),
    **dict.fromkeys(("plan", "organise", "organize"), "take hold host return"),
    **dict.fromkeys(
        ("work on", "write", "build", "develop", "draft"),
        "submit publish ship launch release deliver defend merge send",
    ),
    "pay off": "pay clear",
}
_SAME_DEEDS = [
    listed(words)
    for words in (
        "buy get order purchase pick adopt",
        "book schedule arrange reserve",
        "call phone ring",
        "send submit file email post mail",
        "fix repair resolve patch",
        "add implement write create merge",
        "remove delete drop",
        "move migrate switch relocate",
        "upgrade update bump",
        "take sit pass",
        "visit go travel fly spend",
    )
]
_PENDING = phrases("in progress, under way, underway, ongoing, pending, outstanding, on hold")
_A_FEW = listed("few couple first")
_LISTS = listed("list lists tasks to-do todo to-dos todos agenda backlog")
_NO_TASKS = listed(
    "be have know say think feel tell ask see hear admit thank talk wonder live work use look go try get"
)


def _deeds(verb: str) -> str:
    return joined(map(stem, sorted(next((words for words in _SAME_DEEDS if verb in words), {verb}))))


def _task(frame: VerbFrame) -> Thing:
    """What is to be done to, with the words after it that say which one."""
    thing = next((thing for thing in frame.things[:2] if thing), NOTHING)
    after = frame.following(thing)
    if thing.noun in ("time", "sure", "track") and after and not thing.is_named:
        return after
    return thing


def _what_is_had_done(frame: VerbFrame, thing: Thing) -> str:
    """The "repair" of "get the roof repaired"."""
    after = frame.following(thing)
    return after.words[0].lemma if after and not after.lead and after.words[0].forms & PARTICIPLE else ""


def _intention(frame: VerbFrame, thing: Thing, action: str, change: Change) -> Statement:
    subject = frame.who.holder
    # One deed does not see off a wish "to raise funds", or to "submit scripts".
    is_open_ended = not thing.determiner and not thing.is_named and frame.governor in ("hope", "try", "want", "aim")
    is_unfinished = (
        frame.verb in ("write", "work", "build", "develop", "draft") and not frame.is_wanted and not thing.is_definite
    )
    yields = Tier.LIKELY if is_open_ended or is_unfinished or frame.governor == "try" else Tier.SURE
    also = [stem(frame.verb)]
    told = says(frame, Relation.INTENDS, thing, change, subject=subject, action=action, also=also, yields=yields)
    if (aim := frame.following(thing)).lead == "for" and aim.is_definite and change is Change.HOLDS:
        told = replace(told, value=joined([*told.value.split(), *aim.stems]))
    slot = HOME if HOME in thing.kinds or thing.noun == "place" else JOB if JOB in thing.kinds else ""
    is_sought = stem("find") in action.split() or stem("buy") in action.split()
    if is_sought and slot and change is Change.HOLDS:
        return replace(
            told, value=slot, core=joined([*told.core.split(), *told.value.split(), slot]), needs=slot, slot=slot
        )
    return replace(told, needs=told.needs.rpartition(" ")[2])


@reads(
    WANTED,
    cues=present("need plan intend", "to on")
    | phrases(
        """has to, i have to, todo, waiting to, trying to, next step, decided not, decided against, wants to, hopes to,
            thinking of, considering"""
    ),
)
def means_to(frame: VerbFrame) -> Iterator[Statement]:
    """Links: I need to renew my passport. → I renewed my passport.
    Links: Needs to get the roof repaired. → The roof was repaired.
    Links: Plans to walk the Routeburn Track with Mia. → Walked the Routeburn Track in two days.
    Spares: I need to renew my passport. → I renewed my library card."""
    thing, change = _task(frame), frame.change
    if frame.verb in ("look", "seem") or (thing.noun in VAGUE and len(thing.nouns) == 1 and not thing.is_definite):
        return
    if frame.verb in ("remove", "delete") and not _LISTS.isdisjoint(frame.norms):
        yield from strikes_off(frame)
        return
    if change is Change.FORMER or (change is Change.DENIED and frame.governor != "plan"):
        return
    if change in (Change.ENDS, Change.DENIED):
        action = "" if frame.verb in ("track", "do", "worry", "go", "pursue", "sit", "take") else _deeds(frame.verb)
        if thing:
            yield _dropped(frame, thing, action)
    elif frame.holds and frame.verb == "hear" and (news := frame.led_by("about", "on", "from")):
        yield _intention(frame, news, joined(map(stem, _PURSUITS["wait for"].split())), Change.HOLDS)
    elif frame.holds and thing and not thing.is_pronoun and frame.verb not in ("be", "know", "say", "thank", "hear"):
        action = _deeds(frame.verb) if frame.verb != "find" else joined(map(stem, _GETTING.split()))
        if frame.verb in ("get", "have") and (deed := _what_is_had_done(frame, thing)):
            action = _deeds(deed)
        yield _intention(frame, thing, action, Change.HOLDS)


def _dropped(frame: VerbFrame, thing: Thing, action: str) -> Statement:
    """A to-do may be named by its title, which begins with its verb."""
    if (
        len(thing.words) > 1
        and (thing.words[0].forms or thing.words[0].capital)
        and frame.verb in ("track", "remove", "delete")
    ):
        action, thing = (
            _deeds(thing.words[0].lemma),
            Thing("", [replace(word, text=word.text.lower()) for word in thing.words[1:]]),
        )
    elif len(thing.words) == 1 and thing.words[0].forms and frame.verb == "track" and (after := frame.following(thing)):
        action, thing = _deeds(thing.words[0].lemma), after
    return replace(_intention(frame, thing, action, Change.ENDS), force=Tier.SURE)


@reads("track remove delete cross take", cues=phrases("do list, todo list, tasks"))
def strikes_off(frame: VerbFrame) -> Iterator[Statement]:
    """Links: I need to update my author bio. → I'm no longer tracking "Update author bio" on my to-do list.
    Spares: I need to update my author bio. → I'm no longer tracking "Update book cover" on my to-do list.
    Spares: I need to review the ticket. → Removes the ticket from the to-do list."""
    # A note on what a program does.
    if frame.who.is_unsaid and frame.words[0].forms & THIRD:
        return
    is_listed = not _LISTS.isdisjoint(frame.norms) and frame.led_by("from", "off")
    if frame.object and (
        frame.change is Change.ENDS if frame.verb == "track" else is_listed and frame.change is not Change.DENIED
    ):
        yield replace(_dropped(frame, frame.object, ""), change=Change.ENDS)


@reads(
    {phrase.split()[0] for phrase in _PURSUITS} | {"hunt"},
    cues={
        cue
        for verb, *rest in map(str.split, _PURSUITS)
        for cue in present(verb, rest[0] if rest else "a an the her his their my our")
        if "ing " in cue and verb not in ("work", "build", "develop")
    }
    | phrases("is working on, hunting, needs a, wants a, needs new"),
)
def pursues(frame: VerbFrame) -> Iterator[Statement]:
    """Links: Ola is looking for a flat. → Ola signed the lease.
    Spares: Ola is looking for a flat. → Ola viewed a flat."""
    thing = frame.first
    deeds = _PURSUITS.get(f"{frame.verb} {thing.lead}".strip())
    if frame.verb in ("need", "want") and thing.determiner not in ("a", "an") and not thing.is_new:
        return
    if (
        deeds
        and thing
        and (frame.holds or frame.change is Change.ENDS)
        and not frame.is_passive
        and (
            frame.is_progressive
            or frame.governor
            or frame.verb in ("need", "want", "plan")
            or frame.change is Change.ENDS
        )
    ):
        is_over = frame.change is Change.ENDS
        yield _intention(
            frame,
            thing,
            "" if is_over else joined(map(stem, deeds.split())),
            Change.ENDS if is_over else Change.HOLDS,
        )


@reads("be", cues=phrases("waiting list, waitlist"))
def is_pending(frame: VerbFrame) -> Iterator[Statement]:
    """Links: The backfill is in progress. → The backfill completed on Monday.
    Spares: The backfill is in progress. → The export completed on Monday."""
    state = frame.first
    if not frame.holds:
        return
    if frame.who.is_a_person and state.has(listed("waiting waitlist")) and (awaited := frame.led_by("for")):
        yield _intention(frame, awaited, joined(map(stem, f"{_PURSUITS['wait for']} have".split())), Change.HOLDS)
    elif not frame.who.is_a_person and f"{state.lead} {state.noun}".strip() in _PENDING:
        yield _intention(frame, frame.who.thing, "", Change.HOLDS)


@reads(ANY_VERB)
def is_under_way(frame: VerbFrame) -> Iterator[Statement]:
    """Links: Henrik is renovating the upstairs bathroom. → The upstairs bathroom renovation is complete.
    Spares: Kenji is writing a tabletop RPG. → Kenji finished the first chapter of his RPG."""
    is_going_on = frame.holds and (frame.is_progressive or frame.governor == "start")
    if is_going_on and frame.is_passive and frame.who.thing:
        yield _intention(frame, frame.who.thing, "", Change.HOLDS)
    if is_going_on and f"{frame.verb} {frame.first.lead}".strip() in _PURSUITS:
        return
    if (is_going_on or frame.change is Change.PLANNED) and frame.verb not in _NO_TASKS and (thing := _task(frame)):
        is_one_deed = not is_going_on or (frame.times and frame.times[0].norm not in ("since", "for"))
        yield _intention(frame, thing, _deeds(frame.verb) if is_one_deed else "", Change.HOLDS)


@reads(ANY_VERB)
def has_done(frame: VerbFrame) -> Iterator[Statement]:
    """Links: User is training for the Manchester marathon. → User ran the marathon on Sunday.
    Links: Is looking for a gardener. → Hired Callum Oduya as gardener.
    Spares: User is training for the Manchester marathon. → User ran the Leeds marathon on Sunday."""
    # "The talk in Oslo went well" is no journey.
    if not frame.is_done or frame.verb in ("be", "say", "think") or (frame.verb == "go" and not frame.who.is_a_person):
        return
    who, verb, thing = frame.who, frame.verb, _task(frame)
    if verb == "score":
        thing = frame.led_by("on", "in")
    elif verb == "hire" and thing.is_named:
        thing = frame.led_by("as") or thing
    subject = who.person
    if not who.is_a_person:
        subject, thing = who.subject or ANYONE, who.thing if frame.is_passive or not frame.object else NOTHING
    if verb in ("get", "have"):
        verb = _what_is_had_done(frame, thing) or verb
    if len(thing.nouns) == 1 and thing.noun in VAGUE and not thing.is_definite:
        return
    if not thing or thing.determiner in ("several", "another", "few", "no") or thing.has(_A_FEW):
        return
    if frame.governor == "finish":
        told = says(frame, Relation.INTENDS, thing, Change.ENDS, subject=subject)
        yield replace(told, needs=joined([*told.needs.split()[-1:], stem(verb)]))
    told = says(frame, Relation.INTENDS, thing, Change.DONE, subject=subject, action=stem(verb))
    yield replace(told, needs=told.needs.rpartition(" ")[2])


@reads("go travel fly", cues=phrases("after all"))
def is_not_going_after_all(frame: VerbFrame) -> Iterator[Statement]:
    """Links: Is planning a Bali trip. → Is not going to Bali after all.
    Spares: Is planning a Bali trip. → Is going to Bali after all."""
    if frame.change is Change.DENIED and {"after", "all"} <= frame.norms and (place := frame.led_by("to")).is_named:
        yield says(frame, Relation.INTENDS, place, Change.ENDS)
