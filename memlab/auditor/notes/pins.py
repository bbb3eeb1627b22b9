"""The relative phrases of notes, each with the date to pin it to, or the reason why that is not sure."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from memlab.auditor.loading.parts import LONGEST_TEXT
from memlab.auditor.notes.findings import Phrases, Pin
from memlab.extractor import (
    Mention,
    Occasion,
    Setting,
    date_message,
    is_far_fetched,
    is_misleading,
    is_spelled_out,
    occasion_of,
    parse_messages,
)
from memlab.sources.notes.reading import Note
from memlab.temporal import Claim, DateOrder

IN_DOUBT = "it may have been written at a time that would give another date"
FAR_FETCHED = "the words may mean another date"
SWAPPABLE = "its day and month could be swapped: pass --date-order"

# Which phrases are relative does not depend on the day, so those of a note with no clock are found as of this one.
_ANY_DAY = datetime(2001, 6, 13, 12, tzinfo=UTC)
# Chinese and Japanese have no spaces to end a word.
_JOINED = re.compile(r"[^\W_\u3041-\u30ff\u4e00-\u9fff]|[=/]|[.:-]\w")
_FIGURES = re.compile(r"\d[-/.]\d")


def phrases_in(notes: Sequence[Note], order: DateOrder | None, language: str | None) -> Iterator[tuple[int, Phrases]]:
    """For each note that has a time phrase, by its position."""
    texts = [note.block.text if len(note.block.text) <= LONGEST_TEXT else "" for note in notes]
    for position, mentions in parse_messages(texts, every_clause=False, language=language):
        yield position, _phrases(notes[position], mentions, order)


def setting_of(note: Note) -> Setting:
    file = note.file
    # The folder that the user names says nothing of its notes, unless it is one of templates.
    path = f"templates/{file.name}" if file.path.parent.name == "templates" else file.name
    return Setting(path, "\n".join(block.text for block in note.block.above if _is_a_title(block.text)), file.is_daily)


def _is_a_title(text: str) -> bool:
    return len(text) <= 100 or text.rstrip("*_").endswith(":")


def _phrases(note: Note, mentions: Sequence[Mention], order: DateOrder | None) -> Phrases:
    block, clock, text, setting = note.block, note.clock, note.block.text, setting_of(note)
    reading = date_message(text, clock.said if clock else _ANY_DAY, mentions, False, order)
    others = [
        set(date_message(text, moment, mentions, False, order).pins)
        for moment in ({clock.earliest, clock.latest} if clock and reading.pins else ())
    ]
    dated = [claim for claim in reading.claims if claim.dated and claim.phrase_span]
    pins, claims, relative, trusted = list[Pin](), list[Claim](), set[Claim](), set[Claim]()
    for at, name in sorted(reading.pins):
        before = (claim for claim in dated if claim.phrase_span and claim.phrase_span[0] < at)
        claim = max(before, key=lambda claim: claim.phrase_span or (0, 0), default=None)
        if claim is None or claim.phrase is None:
            continue
        relative.add(claim)
        if block.is_quoted or any(start < at <= stop for start, stop in block.closed) or _JOINED.match(text, at):
            continue
        occasion = occasion_of(text, claim, at, setting, mentions[0].language)
        if occasion is Occasion.NONE or _is_the_stamp(note, claim) or is_spelled_out(claim, text, dated):
            continue
        if occasion is Occasion.ONE:
            trusted.add(claim)
        held = None
        if isinstance(note.dated, str):
            held = f"no clock tells when it was written: {note.dated}"
        elif occasion is not Occasion.ONE:
            held = occasion.value
        elif any((at, name) not in pinned for pinned in others):
            held = IN_DOUBT
        elif is_far_fetched(claim, f"{setting.above}\n{text}", day := note.dated.said.date()) or is_misleading(
            claim, name, day
        ):
            held = FAR_FETCHED
        elif order is None and _FIGURES.search(claim.phrase) and _depends_on_the_order(text, note.dated.said, mentions):
            held = SWAPPABLE
        pins.append(Pin(claim.phrase, at, name if clock else None, held))
        claims.append(claim)
    stated = (claim for claim in dated if claim not in relative and (clock or not _is_relative(claim)))
    passed_over = set(dated) if block.is_quoted or setting.is_a_template(text) else relative - trusted
    return Phrases(pins, claims, next(stated, None), {claim.phrase_span for claim in passed_over})


def _is_the_stamp(note: Note, claim: Claim) -> bool:
    opening = note.block.text[: (claim.phrase_span or claim.span)[0]]
    return note.clock is not None and note.clock.basis == "stamp" and not any(map(str.isalnum, opening))


def _is_relative(claim: Claim) -> bool:
    return any(bound and bound.basis == "relative" for bound in (claim.start, claim.end))


def _depends_on_the_order(text: str, said: datetime, mentions: Sequence[Mention]) -> bool:
    return (
        date_message(text, said, mentions, False, "DMY").pins != date_message(text, said, mentions, False, "MDY").pins
    )
