"""Where a person lives: "I live in Cork", "we moved to Spokane"."""

from collections.abc import Iterator
from itertools import takewhile

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.kinds import DWELLINGS
from memlab.extractor.english.statements.circumstances import HOME, OWN, circumstance, place_kind
from memlab.extractor.english.statements.frames import VerbFrame
from memlab.extractor.english.statements.jobs import is_a_title, job_held
from memlab.extractor.english.statements.rules import past, phrases, present, reads, says
from memlab.extractor.english.statements.things import NOTHING, Thing, joined
from memlab.extractor.english.statements.who import Who
from memlab.extractor.english.syntax.tokens import stem
from memlab.extractor.model import Change, Relation, Statement, Tier

_DWELLINGS = listed(DWELLINGS)
_HOUSEHOLD = stem("household")
_WORKPLACES = listed("role job position office team department management classroom ward building desk")
_QUARTERS = listed("suburb district neighbourhood neighborhood area quarter borough")
_IN = ("in", "near", "outside", "at", "on", "to", "into")


def _by_its_name(place: Thing) -> Thing:
    """ "The Mitte district" is Mitte."""
    return place.with_words(place.names) if place.noun in _QUARTERS and place.names else place


def _home(frame: VerbFrame, change: Change, is_sure: bool) -> Iterator[Statement]:
    """`is_sure` says that the verb alone shows a home to be meant."""
    # In a text with no capitals, "to berlin" is a place. In one with them, "to reading" is not.
    has_capitals = any(word.capital for word in frame.words)
    dwelling = next((thing for thing in frame.things[:2] if thing.noun in _DWELLINGS), NOTHING)
    places = [
        (thing, kind)
        for thing in map(_by_its_name, takewhile(lambda thing: not thing.lead.startswith("and"), frame.things))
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
    cues=phrases("stays in, located on, located at, headquartered in")
    | present("live reside", "in near outside at with alone")
    | past("live settle base locate", "in near")
    | phrases("home is in"),
)
def lives_in(frame: VerbFrame) -> Iterator[Statement]:
    """Links: I live in Dublin. → I live in Cork. | Lives in the Mitte district. → Relocated to Leipzig.
    Spares: I live in Cork. → I live in Ireland."""
    if frame.verb == "be" and frame.who.thing.noun in ("home", "address") and frame.who.thing.determiner in OWN:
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
    cues=past("move relocate emigrate", "to into in from house back over its") | phrases("move to, move into"),
)
def moves_to(frame: VerbFrame) -> Iterator[Statement]:
    """Links: I live in Boise. → We moved to Spokane last month.
    Spares: I live in Leeds. → We moved to Postgres last month."""
    thing, first = frame.object, frame.first
    is_an_office = frame.verb == "relocate" or place_kind(frame.led_by("to")) == "town"
    if (
        not (frame.who.is_a_person or is_an_office)
        or frame.is_passive
        or (thing.written and thing.noun not in _DWELLINGS | {"headquarters", "hq"})
    ):
        return
    if first.lead == "to" and place_kind(first) == "name" and is_a_title(frame, title := frame.led_by("as")):
        yield from job_held(frame, frame.onset, title, first)
        return
    moves_in = first.lead.split()[:1] == ["in"] or first.lead.startswith("back in")
    is_in_a_place = first.lead == "into" and frame.following(first).lead == "in" and frame.following(first).is_named
    is_sure = frame.verb != "move" or bool(thing) or moves_in or (is_in_a_place and not first.has(_WORKPLACES))
    goal = frame.led_by("to", "into")
    if is_sure or place_kind(goal) or goal.noun in _DWELLINGS:
        yield from _home(frame, frame.onset, is_sure or place_kind(frame.led_by("from")) == "town")


@reads(
    "rent buy get",
    cues=present("rent", "a an")
    | past("rent", "a an")
    | phrases("own place, own flat, own apartment, own studio, own house"),
)
def rents_or_buys_a_home(frame: VerbFrame) -> Iterator[Statement]:
    """Links: I rent a flat in Bristol. → I now rent a house in Bath.
    Spares: I rent a flat in Bristol. → I rented a cottage in Bath for a week."""
    is_got = frame.verb != "get" or (frame.is_done and ("own" in frame.norms or frame.object.is_new))
    if frame.object.noun in _DWELLINGS and frame.who.is_a_person and is_got:
        for told in _home(frame, Change.BEGINS if frame.is_done else frame.change, False):
            yield replace(told, force=min(told.force, Tier.LIKELY)) if frame.is_done else told
