"""The rows that a report shows."""

from collections import defaultdict
from itertools import combinations

import numpy as np

from memlab.auditor.report.all_rows import Results
from memlab.auditor.report.finding import Finding
from memlab.auditor.report.totals import LISTED, Listed
from memlab.sources.times.columns import Ints, Mask

ROWS_SEARCHED_FOR_A_PAIR = 2000
MOST_ROWS_OF_A_TOPIC = 6


def listed_rows(results: Results) -> dict[str, list[Listed]]:
    """The first rows of each kind. Those that a later memory ends come before those that say so themselves."""
    current, ended = results.read_as_current, results.stale["ended"]
    kinds = {
        "ended": (ended & results.ended_by_another, ended & ~results.ended_by_another),
        "likely_ended": (results.likely_ended & current,),
        "lapsed": (results.lapsed & current,),
        "unstored": (results.stale["unstored"] & ~ended & ~results.lapsed,),
        "unanchored": (results.with_verdict("unanchored"),),
    }
    return {kind: with_enders(results, _first(masks)) for kind, masks in kinds.items()}


def _first(masks: tuple[Mask, ...]) -> list[int]:
    return [row for mask in masks for row in np.flatnonzero(mask)[:LISTED].tolist()][:LISTED]


def with_enders(results: Results, rows: list[int]) -> list[Listed]:
    enders = {row: results.ender_of(row) for row in rows}
    needed = sorted({*rows, *(ender for ender in enders.values() if ender is not None)})
    found: dict[int | None, Finding] = dict(zip(needed, results.findings_at(needed), strict=True))
    return [Listed(found[row], None if ender is None else found[ender]) for row, ender in enders.items()]


def misordered_pair(results: Results, dated: Ints, stored: Ints) -> tuple[Finding, Finding] | None:
    """Two memories about one thing, of which "recency wins" takes the earlier. They share rare words."""
    from memlab.extractor import key_words

    rows, first, last = results.rows, results.marked("first_day"), results.marked("last_day")
    searched = np.sort(dated[np.argsort(rows.owner.codes[dated], kind="stable")[:ROWS_SEARCHED_FOR_A_PAIR]])
    topics = defaultdict[tuple[int, str], list[int]](list)
    for row in searched.tolist():
        # The first word is mostly the owner's name, or a verb.
        words = key_words(rows.pages.text(row).partition(" ")[2])
        for stem in words.stems - words.times - words.verbs:
            if stem.isalpha():
                topics[rows.owner.codes.item(row), stem].append(row)
    likeness = defaultdict[tuple[int, int], float](float)
    for about in (about for about in topics.values() if len(about) <= MOST_ROWS_OF_A_TOPIC):
        for should, wins in combinations(sorted(about, key=stored.item), 2):
            if stored[should] < stored[wins] and last[wins] < first[should]:
                likeness[wins, should] += 1 / len(about)
    if not likeness:
        return None
    wins_it, should_win = results.findings_at(max(sorted(likeness), key=lambda pair: round(likeness[pair], 6)))
    return wins_it, should_win
