"""What is new, and what is gone, since an earlier audit's `--rows` file.

A row is known by its owner and its text, since an id may be a line number that shifts.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from os import PathLike, fspath
from pathlib import Path
from typing import Any

import numpy as np

from memlab.auditor.clocks.copies import Copy
from memlab.auditor.report.all_rows import Results
from memlab.auditor.report.staleness import STALE
from memlab.auditor.report.totals import LISTED, Movement, Trend
from memlab.errors import InputError
from memlab.sources.stores.locations import tables_at
from memlab.sources.tables import Record

_KINDS = (*STALE, "copied", "with_event_time")
_ADVICE = "give a file that `memlab audit --rows` wrote, or an empty one for the first run"


@dataclass(frozen=True)
class Baseline:
    """For each kind of finding, how many rows of each owner and text had it. `texts` are those of the stale rows."""

    name: str
    seen: dict[str, Counter[int]]
    texts: dict[int, str]
    stale: int


def read_baseline(path: str | PathLike[str]) -> Baseline:
    seen, texts, stale = {kind: Counter[int]() for kind in _KINDS}, {}, 0
    for row in _rows(fspath(path)):
        key = hash((row.get("owner"), row["text"]))
        # Release 0.1.0 wrote no `stale`.
        kinds = [kind for kind in STALE if kind in row.get("stale", (row["verdict"],))]
        if kinds:
            texts[key], stale = row["text"], stale + 1
        for kind in (*kinds, *["copied"] * (row["clock"] == "copy"), *["with_event_time"] * bool(row.get("stored"))):
            seen[kind][key] += 1
    return Baseline(fspath(path), seen, texts, stale)


def _rows(path: str) -> Iterator[Record]:
    if not Path(path).is_file():
        raise InputError(f"--baseline {path} is not a file: {_ADVICE}")
    with ExitStack() as stack:
        for table in tables_at(path, stack)[1] if Path(path).stat().st_size else ():
            for number, row in table.rows():
                if not _is_a_finding(row):
                    raise InputError(f"--baseline {table.place(number)} is no row's finding: {_ADVICE}")
                yield row


def _is_a_finding(row: Any) -> bool:
    types = {"text": str, "clock": str, "verdict": str | None, "owner": str | None}
    has_them = all(key in row and isinstance(row[key], kind) for key, kind in types.items())
    return has_them and isinstance(row.get("stale", []), list)


def trend_since(baseline: Baseline, results: Results) -> Trend:
    """Of rows that share an owner and a text, the last in the store are the new ones."""
    rows = results.rows
    masks = dict(
        zip(
            _KINDS, (*map(results.stale.__getitem__, STALE), results.copies != Copy.NONE, rows.event.known), strict=True
        )
    )
    keys, names = np.zeros(rows.size, np.int64), rows.owner.names
    for row in np.flatnonzero(np.any(list(masks.values()), axis=0)).tolist():
        keys[row] = hash((names[rows.owner.codes.item(row)], rows.pages.text(row)))
    movements, new_rows = {}, set[int]()
    for kind, mask in masks.items():
        left, new = baseline.seen[kind].copy(), []
        for row, key in zip(np.flatnonzero(mask).tolist(), keys[mask].tolist(), strict=True):
            if left[key] > 0:
                left[key] -= 1
            else:
                new.append(row)
        movements[kind] = Movement(baseline.seen[kind].total(), int(mask.sum()), len(new), left.total())
        new_rows.update(new if kind in STALE else ())
    still_stale = set(keys[results.any_stale].tolist())
    gone = [text for key, text in baseline.texts.items() if key not in still_stale]
    movements["stale"] = Movement(baseline.stale, int(results.any_stale.sum()), len(new_rows), len(gone))
    return Trend(baseline.name, movements, list(results.findings_at(sorted(new_rows)[:LISTED])), gone[:LISTED])
