"""One thing takes the place of another: "switched to uv", "Dagster has replaced Airflow"."""

from collections.abc import Iterator

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.statements.circumstances import place_kind
from memlab.extractor.english.statements.frames import VerbFrame
from memlab.extractor.english.statements.rules import (
    ANY_VERB,
    BEFORE_A_NAME,
    BEFORE_A_THING,
    past,
    phrases,
    reads,
    says,
)
from memlab.extractor.english.statements.using import IN_USE, in_use
from memlab.extractor.english.statements.who import SPEAKER
from memlab.extractor.model import ANYONE, Change, Relation, Statement, Tier

_CHOOSING = listed("use choose pick reach go opt take")
_SWITCHING = "switch migrate move upgrade downgrade change convert port transition go cut rewrite swap shift revert"


@reads(
    _SWITCHING,
    cues=past(
        "switch migrate upgrade downgrade convert port transition rewrite swap revert", f"to from {BEFORE_A_THING}"
    )
    | past("move change", f"from off {BEFORE_A_THING}")
    | past("move", "his her their my our")
    | past("cut", "over")
    | phrases("went back to, gone back to"),
)
def switches_to(frame: VerbFrame) -> Iterator[Statement]:
    """Links: Dependencies are managed with Poetry. → Switched to uv.
    Links: I keep my notes in Evernote. → I moved my notes into Obsidian.
    Spares: Hosts projects on Heroku. → Moved a project to Render.
    Spares: Production is hosted on Heroku. → The blog, a separate site, moved to Netlify."""
    old, new, thing = frame.led_by("from", "off"), frame.led_by("to", "onto"), frame.object
    if frame.verb == "rewrite":
        new = frame.led_by("in")
    elif not new and frame.led_by("into").rival_kind:
        new = frame.led_by("into")
    is_a_part = thing.determiner in ("a", "an", "some") or (thing.numbers and not thing.names)
    if (
        not frame.is_done
        or is_a_part
        or (frame.verb in ("go", "cut") and not frame.first.lead.startswith(("back", "over")))
    ):
        return
    if frame.verb == "move" and place_kind(new or old) in ("town", "region"):
        return
    if thing.determiner in ("me", "them", "him", "her") and not thing:
        frame = replace(frame, who=SPEAKER)
    if thing.is_named and not old and new.numbers and not new.names:
        return
    if (
        old
        and (old.is_named or frame.verb != "move")
        and not (old.numbers and (not old.nouns or old.stems == new.stems))
    ):
        subject = frame.who.person if frame.who.is_a_person and frame.who.thing.noun != "doctor" else ""
        yield says(
            frame,
            IN_USE | Relation.LIKES | Relation.IS | Relation.EMPLOYER,
            old,
            Change.ENDS,
            subject=subject,
            action="prefer",
        )
    if new.nouns and (new.is_named or (new.rival_kind and frame.verb != "move") or frame.verb == "switch"):
        yield from in_use(frame, new, Change.BEGINS, Tier.LIKELY if old and not old.numbers else Tier.SURE)


@reads(
    "go choose settle opt standardise standardize",
    cues=phrases("decided to go with")
    | past("go", "with")
    | past("choose", BEFORE_A_NAME)
    | past("settle opt", "on for"),
)
def chooses(frame: VerbFrame) -> Iterator[Statement]:
    """Likely: The analytics service uses MySQL. → Decided to go with Postgres for the analytics service.
    Spares: The analytics service uses MySQL. → Decided to go with Postgres for billing."""
    thing = frame.first
    if frame.is_done and thing.lead in ("", "with", "on", "for") and thing.is_named and thing.rival_kind:
        yield from in_use(frame, thing, Change.BEGINS, Tier.LIKELY)


@reads(
    "replace supersede swap trade take",
    cues=past("replace supersede swap trade", f"by {BEFORE_A_THING}") | past("take", "over"),
)
def replaces(frame: VerbFrame) -> Iterator[Statement]:
    """Links: Nightly ETL is orchestrated by Airflow. → Dagster has replaced Airflow.
    Spares: I drive a Golf. → I replaced the Golf's tyres. | Plays the organ. → The church replaced its organ."""
    if not (frame.is_done or frame.holds) or (frame.verb == "take" and not frame.first.lead.startswith("over")):
        return
    old, new = frame.object or frame.led_by("from", "out", "in"), frame.led_by("with", "by", "for")
    if frame.is_passive:
        old = frame.who.thing
    elif not frame.who.is_a_person:
        new = frame.who.thing
    subject = frame.who.person if frame.who.is_a_person else ANYONE
    if old and old.determiner not in ("a", "an") and (old.is_named or new):
        # Who plays the organ goes on playing the one that replaces it.
        yield says(frame, IN_USE if old.is_named else IN_USE & ~Relation.DOES, old, Change.ENDS, subject=subject)
    if new.rival_kind and new.is_named:
        own = frame.who.subject if frame.who.is_a_person else ""
        force = Tier.LIKELY if old.is_named else Tier.SURE
        yield says(frame, Relation.USES, new, Change.BEGINS, subject=own, kind=new.rival_kind, force=force)


@reads(ANY_VERB, cues=phrases("instead of, rather than, in favour of, in favor of"))
def instead_of(frame: VerbFrame) -> Iterator[Statement]:
    """Links: Raw events land in S3 as JSON. → Ingestion writes Parquet instead of JSON now.
    Likely: The scoreboard reads seat_index. → getTurn now uses player_index instead of seat_index.
    Likely: The header shows full_name. → Displays nickname instead of full_name.
    Spares: I drink coffee. → I had tea instead of coffee today."""
    is_a_choice = frame.change is Change.BEGINS and frame.verb in _CHOOSING
    if "instead" in frame.norms or "rather" in frame.norms or is_a_choice:
        leads = ("instead of", "rather than", "over") if is_a_choice else ("instead of", "rather than")
        is_for_good = frame.holds or (frame.is_done and frame.verb in ("switch", "choose", "adopt", "pick", "use"))
        for thing in frame.things[:3]:
            if thing and thing.lead.endswith(leads) and is_for_good:
                subject = frame.who.holder
                # With no word of a change, a note may only say how a thing works.
                is_a_description = frame.change is Change.HOLDS and (frame.who.is_unsaid or not frame.who.is_a_person)
                # What one function has given up, the rest may still use.
                is_local = frame.who.thing.is_named and not frame.who.thing.words[-1].text.istitle()
                is_doubtful = is_a_description or is_local or (frame.is_done and frame.verb == "use")
                force = Tier.LIKELY if is_doubtful else Tier.SURE
                yield says(
                    frame,
                    IN_USE & ~Relation.BELONGS | Relation.LIKES,
                    thing,
                    Change.ENDS,
                    subject=subject,
                    action="prefer",
                    force=force,
                )
