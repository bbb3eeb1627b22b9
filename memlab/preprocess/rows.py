"""A resolved message as the JSON object that `memlab resolve` writes."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

import msgspec

from memlab.extractor import Reading
from memlab.temporal import Turn
from memlab.temporal.bound import iso

Row = dict[str, Any]

JSON = msgspec.json.Encoder(enc_hook=str)
ORIGINAL = "original"
OUR_KEYS = frozenset(
    {"id", "conversation", "speaker", "recorded_at", "text", "dated_text", "valid_from", "valid_to", "claims", ORIGINAL}
)


def row_of(turn: Turn, recorded_at: str | None, reading: Reading) -> Row:
    row = {
        "id": turn.id,
        "conversation": turn.conversation,
        "speaker": turn.speaker,
        "recorded_at": recorded_at,
        "text": turn.text,
        "dated_text": turn.text,
        "valid_from": None,
        "valid_to": None,
        "claims": (),
    }
    if reading.claims:
        row.update(findings(reading))
    if extra := turn.extra:
        if OUR_KEYS.isdisjoint(extra):
            row.update(extra)
        else:
            row.update((key, value) for key, value in extra.items() if key not in OUR_KEYS)
            row[ORIGINAL] = {key: value for key, value in extra.items() if key in OUR_KEYS}
    return row


def findings(reading: Reading) -> Row:
    """The keys of a row that come from reading its text."""
    valid_from, valid_to = own_dates(reading)
    return {
        "dated_text": reading.dated_text,
        "valid_from": iso(valid_from),
        "valid_to": iso(valid_to),
        "claims": [claim.to_json() for claim in reading.claims],
    }


def own_dates(reading: Reading) -> tuple[datetime | None, datetime | None]:
    """Those of a message's one dated claim. A question or a request does not date its message."""
    dated = [claim for claim in reading.claims if claim.asserted and claim.dated]
    return (dated[0].valid_from, dated[0].valid_to) if len(dated) == 1 else (None, None)


def iso_times(turns: Sequence[Turn]) -> list[str | None]:
    """`isoformat` for many turns at once, at a fraction of its cost."""
    encoded = msgspec.json.encode([turn.recorded_at for turn in turns])
    return list(msgspec.json.decode(encoded.replace(b'Z"', b'+00:00"')))
