"""Reads one message. It is pure, so that messages can be read in any order and in any process."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, tzinfo

from memlab.extractor.choice import mentions_of, reader_of
from memlab.extractor.dating.anchors import EventsWith
from memlab.extractor.dating.claims import Dating
from memlab.extractor.linking.history import Owners
from memlab.extractor.linking.traces import Pending, Reading, Stated, Trace, stated_by, with_sketches
from memlab.extractor.model import Mention
from memlab.temporal import Claim, DateOrder
from memlab.temporal.calendar import UNKNOWN_ZONE, is_unknown, zone_named

# Each stage takes many at once, so that its code and tables stay in the CPU's cache.
_MESSAGES_AT_ONCE = 2000


def read_message(
    text: str,
    said_at: datetime | None,
    *,
    every_clause: bool = False,
    date_order: DateOrder | None = None,
    language: str | None = None,
    earlier: EventsWith | None = None,
    zone: tzinfo | None = None,
) -> Reading:
    """`said_at` is aware, and in the speaker's zone. Where it is None, `zone` is that of a date given in full.

    `earlier` answers from the owner's history.
    """
    if not (mentions := mentions_of((text,), every_clause, language)):
        return Reading([], text)
    return date_message(text, said_at, mentions[0], every_clause, date_order, earlier, zone=zone)


def read_messages(
    texts: Sequence[str],
    times: Sequence[datetime | None],
    *,
    every_clause: bool = False,
    date_order: DateOrder | None = None,
    language: str | None = None,
    zone: tzinfo | None = None,
) -> dict[int, Reading]:
    """`read_message` for each text that has a claim, by its index."""
    return {
        index: reading
        for index, mentions in parse_messages(texts, every_clause=every_clause, language=language)
        if (reading := date_message(texts[index], times[index], mentions, every_clause, date_order, zone=zone)).claims
    }


def parse_messages(
    texts: Sequence[str], *, every_clause: bool, language: str | None = None
) -> Iterator[tuple[int, list[Mention]]]:
    """The half of reading that needs no time, for `date_message` to finish. Texts with no mention are left out."""
    for first in range(0, len(texts), _MESSAGES_AT_ONCE):
        for index, mentions in mentions_of(texts[first : first + _MESSAGES_AT_ONCE], every_clause, language).items():
            yield first + index, mentions


def date_message(
    text: str,
    said_at: datetime | None,
    mentions: Sequence[Mention],
    every_clause: bool,
    date_order: DateOrder | None,
    earlier: EventsWith | None = None,
    *,
    to_rank: bool = True,
    zone: tzinfo | None = None,
) -> Reading:
    dating = Dating(text, said_at, zone or UTC, reader_of(mentions[0].language), date_order, earlier)
    claims: list[Claim] = []
    stated: list[Stated] = []
    for mention in mentions:
        own_claims = dating.claims_of(mention)
        if not own_claims and (mention.marker or every_clause):
            own_claims = [dating.untimed(mention)]
        if own_claims and mention.statements:
            stated.append(stated_by(mention, own_claims[0], len(claims), text))
        claims += own_claims

    if not claims:
        return Reading([], text)
    question = None
    if dating.asked:
        said, name = (said_at.isoformat(), _zone_name(said_at)) if said_at else (None, None)
        question = Pending(dating.asked, text, said, name, every_clause, date_order)
    stated = _sketched(stated, text) if stated and to_rank else stated
    leaves = question or stated or dating.events
    trace = Trace(said_at.timestamp() if said_at else None, dating.events, stated, question) if leaves else None
    pins = dating.pins.placed
    return Reading(claims, _pinned(text, pins) if pins else text, trace, pins)


def _sketched(stated: list[Stated], text: str) -> list[Stated]:
    # Like the rules that make statements, this is loaded only where they are read.
    from memlab.extractor.english.statements.sketches import leanings_of, sketches_of

    leanings = leanings_of(text)
    return with_sketches(stated, sketches_of(text, [each.span[0] for each in stated], leanings)) if leanings else stated


def _read_again(question: Pending, earlier: EventsWith) -> Reading:
    said_at = datetime.fromisoformat(question.said_at) if question.said_at else None
    if said_at and question.zone:
        is_a_guess = question.zone == UNKNOWN_ZONE.tzname(None)
        said_at = said_at.astimezone(UNKNOWN_ZONE if is_a_guess else zone_named(question.zone))
    return read_message(
        question.text,
        said_at,
        every_clause=question.every_clause,
        date_order=question.date_order,
        language="en",
        earlier=earlier,
    )


class Histories(Owners):
    def __init__(self) -> None:
        super().__init__(_read_again)


def _pinned(text: str, pins: list[tuple[int, str]]) -> str:
    pieces, done = [], 0
    for position, name in sorted(pins):
        pieces.append(f"{text[done:position]} ({name})")
        done = position
    return "".join(pieces) + text[done:]


def _zone_name(moment: datetime) -> str | None:
    return UNKNOWN_ZONE.tzname(None) if is_unknown(moment.tzinfo) else getattr(moment.tzinfo, "key", None)
