"""What the results' words say, each read in the light of its owner's earlier ones."""

from collections.abc import Sequence
from datetime import datetime
from math import inf
from typing import NamedTuple

from memlab.annotator.results import Result
from memlab.extractor import Histories, Reading, read_message, read_messages
from memlab.temporal import Ended

READINGS_REMEMBERED = 2000
LONGEST_TEXT_REMEMBERED = 1000


class Link(NamedTuple):
    """`by` is the id of the later row. One that `corrects` says that this row was never true."""

    by: str
    ended: Ended
    corrects: bool


class Told(NamedTuple):
    """`said` is None where it is not known well enough to count from."""

    reading: Reading
    said: datetime | None
    sure: Link | None
    likely: Link | None


# An agent is given the same few memories again and again.
_readings: dict[object, Reading] = {}


def read_together(rows: Sequence[Result]) -> list[Told]:
    readings, times = _read(rows), [row.said for row in rows]
    for at, row in enumerate(rows):
        if row.or_said and _read_at(row, row.or_said).dated_text != readings[at].dated_text:
            readings[at], times[at] = _read_at(row, None), None
    histories, sure, likely = Histories(), dict[int, Link](), dict[int, Link]()
    for at in sorted(range(len(rows)), key=lambda at: said.timestamp() if (said := rows[at].said) else inf):
        trace = readings[at].trace
        # Results come in order of rank, so a row with no clock is neither earlier nor later than another.
        if trace is None or times[at] is None or not (followed := histories.follow(rows[at].owner, str(at), trace)):
            continue
        readings[at] = followed.reading or readings[at]
        for links in followed.links.values():
            for ends, found in ((links.corrects, sure), (links.ends, sure), (links.likely_ends, likely)):
                for ended in ends:
                    found.setdefault(int(ended.id), Link(rows[at].id, ended, ends is links.corrects))
    return [Told(readings[at], times[at], sure.get(at), likely.get(at)) for at in range(len(rows))]


def _read_at(row: Result, said: datetime | None) -> Reading:
    return read_message(
        row.words, said, every_clause=True, date_order=row.date_order, language=row.language, zone=row.zone
    )


def _read(rows: Sequence[Result]) -> list[Reading]:
    # Equal instants in different zones are different days.
    keys = [
        (row.words, row.said, repr(row.said.tzinfo if row.said else row.zone), row.date_order, row.language)
        for row in rows
    ]
    known = {at: reading for at, key in enumerate(keys) if (reading := _readings.get(key))}
    if new := [at for at in range(len(rows)) if at not in known]:
        texts, times = [rows[at].words for at in new], [rows[at].said for at in new]
        first = rows[0]
        read = read_messages(
            texts, times, every_clause=True, date_order=first.date_order, language=first.language, zone=first.zone
        )
        for position, at in enumerate(new):
            known[at] = read.get(position) or Reading([], rows[at].words)
            if len(_readings) >= READINGS_REMEMBERED:
                _readings.clear()
            if len(rows[at].words) <= LONGEST_TEXT_REMEMBERED:
                _readings[keys[at]] = known[at]
    return [known[at] for at in range(len(rows))]
