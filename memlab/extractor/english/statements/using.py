"""What a subject uses, and what a thing runs on."""

from collections.abc import Iterator

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.inflection import GERUND
from memlab.extractor.english.lexicon.kinds import BELONGINGS
from memlab.extractor.english.statements.frames import VerbFrame
from memlab.extractor.english.statements.measures import versions_in
from memlab.extractor.english.statements.rules import ANY_OTHER_VERB, ANY_VERB, phrases, present, reads, says
from memlab.extractor.english.statements.terms import stem_in_use
from memlab.extractor.english.statements.things import Thing, joined
from memlab.extractor.english.statements.who import SYSTEMS
from memlab.extractor.english.syntax.tokens import stem
from memlab.extractor.model import Change, Relation, Statement, Tier

IN_USE = Relation.USES | Relation.OWNS | Relation.DOES | Relation.BELONGS | Relation.ATTRIBUTE
CEASED = (Change.ENDS, Change.FORMER, Change.DENIED)
ONE_AT_A_TIME = frozenset(map(stem, BELONGINGS))
_RELYING = listed("use run host deploy manage be live store build write rely power serve handle own maintain")


def _purpose(frame: VerbFrame, thing: Thing, kind: str) -> tuple[str, str]:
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


def in_use(frame: VerbFrame, thing: Thing, change: Change, force: Tier | None = None) -> Iterator[Statement]:
    subject = frame.who.holder
    slot, kind = _purpose(frame, thing, stem("bank") if frame.verb == "bank" else thing.rival_kind)
    is_one = kind in ONE_AT_A_TIME
    if change is Change.HOLDS and thing.is_new:
        change = Change.BEGINS
    if force is None and change is Change.BEGINS:
        is_its_means = slot and not frame.who.is_a_person and thing.is_named and (kind or frame.verb in _RELYING)
        force = Tier.SURE if is_one or is_its_means else Tier.LIKELY
    elif force is None and change is Change.HOLDS and (is_one or (slot and kind)):
        force = Tier.SURE if frame.verb == "drive" else Tier.LIKELY
    relation = IN_USE if change in CEASED else Relation.USES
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
    cues=present("drive", "a an")
    | phrases("now use, now uses, now using, now takes, now taking, now on, mg, mcg, started using"),
)
def uses(frame: VerbFrame) -> Iterator[Statement]:
    """Links: I drive a Subaru. → I drive a Rivian.
    Spares: I use Python. → I use Rust. | I drive a Subaru. → I drive Noor to her lessons."""
    thing = frame.who.thing if frame.is_passive and frame.verb == "use" else frame.first
    if frame.verb == "host":
        thing = frame.led_by("on", "with", "at", "in")
    if frame.is_passive and frame.verb == "use" and not thing and frame.who.subject:
        return
    leads = ("",) if frame.verb == "drive" else ("", "to", "with", "on", "at", "in")
    if thing and thing.lead in leads and not (frame.verb == "take" and frame.is_done):
        for told in in_use(frame, thing, frame.state):
            is_a_car = frame.verb == "drive" and told.relation is Relation.USES and thing.is_named and thing.determiner
            car = replace(told, kind=stem("car"), core=f"{told.core} {stem('car')}", force=Tier.SURE)
            yield car if is_a_car and frame.holds else told


@reads(
    ANY_OTHER_VERB,
    cues={
        f"{verb} {lead}"
        for verb in ("runs", "hosted", "deployed", "managed", "been")
        for lead in ("on^", "to^", "with^")
    },
)
def runs_on(frame: VerbFrame) -> Iterator[Statement]:
    """Links: CI runs on CircleCI. → All pipelines now run in GitHub Actions.
    Spares: Staging is deployed to Fly.io. → Production is deployed to Heroku.
    Spares: My violin is a French one. → I switched the violin to Pirastro strings."""
    is_of_a_thing = not frame.who.is_a_person or (frame.who.is_unsaid and frame.is_passive)
    if is_of_a_thing and frame.state in (Change.HOLDS, Change.BEGINS, *CEASED):
        if frame.holds and frame.things and frame.who.thing:
            # That it is spoken of shows that it exists.
            relation = Relation.OWNS if frame.who.thing.determiner in ("my", "our", "'s") else Relation.BELONGS
            told = says(frame, relation, frame.who.thing, Change.HOLDS, subject=frame.who.subject, yields=Tier.LIKELY)
            # "Writing calms me" speaks of no one thing.
            is_a_pursuit = len(frame.who.thing.words) == 1 and frame.who.thing.words[0].forms & GERUND
            yield replace(told, is_loose=True) if is_a_pursuit and frame.object.written else told
        for thing in frame.things:
            # "In CI" names a kind of service, and no one of them.
            is_one = thing.is_named and thing.stems != [thing.rival_kind]
            # "Is a German one" says what it is, and not what it runs on.
            is_one = is_one and not (frame.verb == "be" and "one" in frame.norms and thing is frame.object)
            if is_one and not thing.lead.endswith(("of", "than", "not", "and", ",")):
                force = Tier.SURE if frame.state is Change.BEGINS and thing.rival_kind else None
                yield from in_use(frame, thing, frame.state, force)


@reads(ANY_VERB, cues=phrases("my new, her new, his new, their new, our new, s new"))
def my_new_phone(frame: VerbFrame) -> Iterator[Statement]:
    """Links: Marisol uses a Pixel 6. → Marisol loves the camera on her new iPhone 16.
    Spares: Marisol uses a Pixel 6. → Marisol wants a new iPhone."""
    if "new" in frame.norms and (frame.holds or frame.is_done) and not frame.is_wanted:
        for thing in (frame.who.thing, *frame.things):
            if thing.is_new and thing.is_definite and not thing.owner and thing.rival_kind in ONE_AT_A_TIME:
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
