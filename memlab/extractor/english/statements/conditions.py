"""How a subject is: its diet, its ailments and its faults."""

from collections.abc import Iterator

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.kinds import AILMENTS, FAULTS, RIVALS
from memlab.extractor.english.statements.circumstances import JOB, PARTNER
from memlab.extractor.english.statements.frames import VerbFrame
from memlab.extractor.english.statements.rules import ANY_VERB, bare, reads, says
from memlab.extractor.english.statements.things import Thing
from memlab.extractor.english.statements.using import CEASED, in_use
from memlab.extractor.english.syntax.tokens import stem
from memlab.extractor.model import Change, Relation, Statement, Tier

TROUBLES = listed(f"{AILMENTS} {FAULTS} debt loan loans mortgage")
_FAULTS = listed("bug issue problem blocker")
UNWELL = listed("flaky broken failing down slow blocked sick ill injured sore swollen sprained red buggy stuck")
# These tell of the clause that follows them: "I am sure that it will work".
_OF_A_THOUGHT = listed("sure certain convinced aware glad sorry able")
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


@reads(
    "be become go turn feel unemploy serve act",
    cues={
        f"{be} {so}"
        for be in ("is", "am", "m", "now", "went", "gone", "been", "became")
        for so in (*_ABSTAINING, *_DIETS, "out of work")
    },
)
def is_so(frame: VerbFrame) -> Iterator[Statement]:
    """Links: Is vegetarian. → Started eating chicken again.
    Links: Follows a pescatarian diet. → Is no longer pescatarian.
    Links: Ines serves as a trustee of the Harbour Museum. → Ines is no longer a museum trustee.
    Spares: Is vegetarian. → Cooks chicken for the children.
    Spares: I am sure it will work. → I am not sure how to reach them anymore."""
    thing, who = frame.first, frame.who
    if frame.verb in ("serve", "act"):
        if thing.lead == "as" and who.is_a_person:
            yield says(frame, Relation.IS, thing, frame.state)
        return
    if frame.verb == "be" and not who.is_a_person and (thing.lead, thing.noun) == ("out of", "date"):
        yield says(frame, Relation.SUFFERS, who.thing, frame.state, subject=who.subject)
    if frame.verb == "unemploy":
        thing = Thing("", [word for word in frame.words if word.norm == "unemployed"])
    change = frame.onset if frame.verb in ("become", "go", "turn") and frame.is_done else frame.state
    if not thing or (frame.verb in ("go", "turn") and not (thing.has(_DIETS) or thing.noun in _ABSTAINING)):
        return
    if not who.is_a_person:
        if who.thing.noun in TROUBLES and ":" in frame.norms:
            yield says(frame, Relation.SUFFERS, thing, change, subject=who.subject, also=who.thing.kinds)
        elif thing.noun in UNWELL or thing.has(TROUBLES):
            yield says(frame, Relation.SUFFERS, who.thing, change, subject=who.subject, also=thing.stems)
            if (cause := frame.led_by("by", "because")).has(TROUBLES):
                yield says(frame, Relation.SUFFERS, cause, change, subject=who.subject)
        elif thing.lead in ("on", "in") and thing.is_named and thing.rival_kind:
            yield from in_use(frame, thing, change)
        elif not thing.lead and (thing.is_named or thing.rival_kind) and (who.thing.rival_kind or thing.rival_kind):
            yield from in_use(frame, thing, change, Tier.SURE if who.thing.rival_kind and frame.holds else None)
        return
    if thing.noun in _OF_A_THOUGHT:
        return
    if thing.lead == "on" and not thing.has(_DIETS):
        yield from in_use(frame, thing, change)
    elif thing.lead in ("", "on", "in") and (change is not Change.DENIED or thing.kinds):
        diet = stem("diet") if thing.has(_DIETS) else ""
        force = Tier.SURE if diet and change is Change.BEGINS else None
        relation = Relation.USES if diet and change not in CEASED else Relation.IS | Relation.USES | Relation.DOES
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


@reads("suffer owe struggle block recover fail crash hurt sprain injure break tear catch")
def suffers(frame: VerbFrame) -> Iterator[Statement]:
    """Links: User is recovering from a knee injury. → User's knee injury has healed.
    Spares: User is recovering from a knee injury. → User's wrist injury has healed."""
    is_a_mishap = frame.verb in ("sprain", "injure", "break", "tear", "hurt", "catch") and frame.is_done
    thing = frame.first if frame.who.is_a_person else frame.who.thing
    if (cause := frame.led_by("by", "on", "because")) and frame.holds and not frame.who.is_a_person:
        yield says(frame, Relation.SUFFERS, cause, frame.state, subject=frame.who.holder)
    if thing and (frame.holds or (is_a_mishap and not thing.lead and thing.determiner) or frame.state in CEASED):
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


@reads(ANY_VERB)
def is_labelled_a_fault(frame: VerbFrame) -> Iterator[Statement]:
    """Links: Known bug: CSV export drops the header row. → The CSV export header bug is fixed.
    Spares: Known bug: CSV export drops the header row. → The login bug is fixed."""
    if not (frame.before and frame.who.thing):
        return
    label = [word.norm for word in (*frame.before[-2:], frame.words[0])]
    if ":" in label[1:] and (fault := label[label.index(":", 1) - 1]) in _FAULTS:
        also = [stem(fault), stem("fault"), *frame.first.stems]
        yield says(frame, Relation.SUFFERS, frame.who.thing, Change.HOLDS, subject=frame.who.subject, also=also)
