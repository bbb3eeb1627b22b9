"""A resolved message as the JSON object that `memlab resolve` writes."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from operator import attrgetter
from typing import Any

import msgspec
from msgspec.structs import asdict

from memlab.extractor import Reading
from memlab.temporal import Turn
from memlab.temporal.bound import iso

Row = dict[str, Any]

JSON = msgspec.json.Encoder(enc_hook=str)
ORIGINAL = "original"


class Line(msgspec.Struct, gc=False):
    """A row's own keys. A struct is quicker to build and to encode than a dict."""

    id: str
    conversation: str | None
    speaker: str | None
    recorded_at: str | None
    text: str
    dated_text: str
    valid_from: str | None = None
    valid_to: str | None = None
    claims: Sequence[Row] = ()


OUR_KEYS = frozenset({*Line.__struct_fields__, ORIGINAL})


def rows_of(turns: Sequence[Turn], readings: Mapping[int, Reading]) -> Sequence[Line | Row]:
    """A row for each turn. `readings` goes by position, and may leave out the turns in which nothing was found."""
    lines = [
        Line(turn.id, turn.conversation, turn.speaker, recorded_at, turn.text, turn.text)
        for turn, recorded_at in zip(turns, _iso_times(turns), strict=True)
    ]
    for position, reading in readings.items():
        if reading.claims:
            line = lines[position]
            line.dated_text, line.valid_from, line.valid_to, line.claims = _findings(reading)
    if not any(map(attrgetter("extra"), turns)):
        return lines
    return [_with_extra(line, turn.extra) if turn.extra else line for line, turn in zip(lines, turns, strict=True)]


def revised(row: Row, reading: Reading) -> Row:
    return row | dict(zip(("dated_text", "valid_from", "valid_to", "claims"), _findings(reading), strict=True))


def _with_extra(line: Line, extra: Row) -> Row:
    row = asdict(line)
    if OUR_KEYS.isdisjoint(extra):
        row.update(extra)
    else:
        row.update((key, value) for key, value in extra.items() if key not in OUR_KEYS)
        row[ORIGINAL] = {key: value for key, value in extra.items() if key in OUR_KEYS}
    return row


def _findings(reading: Reading) -> tuple[str, str | None, str | None, list[Row]]:
    valid_from, valid_to = own_dates(reading)
    return reading.dated_text, iso(valid_from), iso(valid_to), [claim.to_json() for claim in reading.claims]


def own_dates(reading: Reading) -> tuple[datetime | None, datetime | None]:
    """Those of a message's one dated claim. A question or a request does not date its message."""
    dated = [claim for claim in reading.claims if claim.asserted and claim.dated]
    return (dated[0].valid_from, dated[0].valid_to) if len(dated) == 1 else (None, None)


def _iso_times(turns: Sequence[Turn]) -> list[str | None]:
    """`isoformat` for many turns at once, at a fraction of its cost."""
    encoded = msgspec.json.encode([turn.recorded_at for turn in turns])
    return list(msgspec.json.decode(encoded.replace(b'Z"', b'+00:00"')))
