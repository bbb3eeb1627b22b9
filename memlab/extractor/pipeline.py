"""Reads one message. It is pure, so that messages can be read in any order and in any process."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from memlab.extractor.dating.anchors import Event
from memlab.extractor.dating.claims import Dating, EventsWith
from memlab.extractor.english.lexicon.places import is_town
from memlab.extractor.english.reader import ENGLISH
from memlab.extractor.english.statements.endings import LIVE, MOVE
from memlab.extractor.model import Ending, Fact, Mention
from memlab.temporal import Bound, Claim, DateOrder, Ended
from memlab.temporal.calendar import UNKNOWN_ZONE, is_unknown

Ender = Callable[[Ending, Bound], tuple[Ended, ...]]

# Few enough for their words to stay in the CPU's cache from one stage to the next.
_MESSAGES_AT_ONCE = 500


class Stated(Struct, frozen=True, gc=False, array_like=True):
    """A fact that a later message may end, and its clause."""

    fact: Fact
    span: tuple[int, int]
    text: str


class Question(Struct, frozen=True, gc=False, array_like=True):
    """A message that its owner's earlier ones may change, with what it takes to read it again."""

    stems: list[str]
    text: str
    said_at: str | None
    zone: str | None
    every_clause: bool
    date_order: DateOrder | None


class Trace(Struct, frozen=True, gc=False, array_like=True):
    """What a message leaves for its owner's history, and asks of it. `said` is a timestamp."""

    said: float | None
    events: list[Event]
    facts: list[Stated]
    question: Question | None


class Reading(Struct, frozen=True, gc=False):
    claims: list[Claim]
    dated_text: str
    trace: Trace | None = None


def read_message(
    text: str,
    said_at: datetime | None,
    *,
    every_clause: bool = False,
    date_order: DateOrder | None = None,
    earlier: EventsWith | None = None,
    ender: Ender | None = None,
) -> Reading:
    """`said_at` is aware, and in the speaker's zone. `earlier` and `ender` answer from the owner's history."""
    if not (mentions := ENGLISH.mentions((text,), every_clause)):
        return Reading([], text)
    return date_message(text, said_at, mentions[0], every_clause, date_order, earlier, ender)


def read_messages(
    texts: Sequence[str],
    times: Sequence[datetime | None],
    *,
    every_clause: bool = False,
    date_order: DateOrder | None = None,
) -> dict[int, Reading]:
    """`read_message` for each text that has a claim, by its index."""
    return {
        index: reading
        for index, mentions in parse_messages(texts, every_clause=every_clause)
        if (reading := date_message(texts[index], times[index], mentions, every_clause, date_order)).claims
    }


def parse_messages(texts: Sequence[str], *, every_clause: bool) -> Iterator[tuple[int, list[Mention]]]:
    """The half of reading that needs no time, for `date_message` to finish. Texts with no mention are left out."""
    for first in range(0, len(texts), _MESSAGES_AT_ONCE):
        for index, mentions in ENGLISH.mentions(texts[first : first + _MESSAGES_AT_ONCE], every_clause).items():
            yield first + index, mentions


def date_message(
    text: str,
    said_at: datetime | None,
    mentions: Sequence[Mention],
    every_clause: bool,
    date_order: DateOrder | None,
    earlier: EventsWith | None = None,
    ender: Ender | None = None,
) -> Reading:
    dating = Dating(text, said_at, ENGLISH, date_order, earlier)
    claims: list[Claim] = []
    facts: list[Stated] = []
    for mention in mentions:
        own_claims = dating.claims_of(mention)
        if not own_claims and (mention.marker or every_clause):
            own_claims = [dating.untimed(mention)]
        if own_claims and every_clause:
            own_claims[0] = _linked(mention, own_claims[0], dating, facts, ender)
        claims += own_claims

    if not claims:
        return Reading([], text)
    question = None
    if dating.asked:
        said, zone = (said_at.isoformat(), _zone_name(said_at)) if said_at else (None, None)
        question = Question(dating.asked, text, said, zone, every_clause, date_order)
    leaves = question or facts or dating.events
    trace = Trace(said_at.timestamp() if said_at else None, dating.events, facts, question) if leaves else None
    return Reading(claims, _pinned(text, dating.pins.placed) if dating.pins.placed else text, trace)


def _linked(mention: Mention, claim: Claim, dating: Dating, facts: list[Stated], ender: Ender | None) -> Claim:
    if mention.fact and claim.asserted and claim.valid_to is None and (claim.kind == "state" or claim.status == "past"):
        facts.append(Stated(mention.fact, claim.span, dating.text[slice(*claim.span)]))
    if mention.fact and mention.fact.place:
        return _settled(mention.fact, claim, dating, ender)
    if mention.ending is None or claim.status != "past":
        return claim
    dating.asked.append(mention.ending.stems[0])
    end = claim.end if mention.marker else claim.start
    if ender is None or (end is not None and end.precision == "minute"):
        return claim
    if not (mention.ending.is_sure or is_town(mention.ending.new_home)):
        return claim
    return replace(claim, ends=ender(mention.ending, end or dating.so_far))


def _settled(fact: Fact, claim: Claim, dating: Dating, ender: Ender | None) -> Claim:
    """ "Lives in Deventer" shows that "moved to Deventer" was a move of home, which ended the home before."""
    place, says_now = fact.thing.partition(" ")[0], "now" in dating.text[slice(*claim.span)].lower().split()
    dating.asked += [place, LIVE] if says_now else [place]
    if ender is None or dating.earlier is None:
        return claim
    moves = [event for event in dating.earlier(place) if event.subject == fact.subject and not event.planned]
    moves = [event for event in moves if f"{MOVE} {place}" in event.stems]
    if not moves and not says_now:
        return claim
    end = dating.bound(moves[-1].period, "anchor") if moves else dating.so_far
    return replace(claim, ends=ender(Ending(fact.subject, "home", (LIVE,), fact.place), end))


def _pinned(text: str, pins: list[tuple[int, str]]) -> str:
    pieces, done = [], 0
    for position, name in sorted(pins):
        pieces.append(f"{text[done:position]} ({name})")
        done = position
    return "".join(pieces) + text[done:]


def _zone_name(moment: datetime) -> str | None:
    return UNKNOWN_ZONE.tzname(None) if is_unknown(moment.tzinfo) else getattr(moment.tzinfo, "key", None)
