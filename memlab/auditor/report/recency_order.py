"""Pairs of one owner's dated memories that "recency wins" puts in the wrong order."""

import numpy as np

from memlab.auditor.loading.labels import Codes
from memlab.sources.times.columns import Ints

_DAYS = 2**22


def misordered(owners: Codes, stored: Ints, first_days: Ints, last_days: Ints) -> int:
    """Count the pairs in which the row stored as later is, by both texts, wholly earlier."""
    order = np.lexsort((first_days, stored, owners))
    # Each owner gets a stretch of days of their own, later than those before, so that no pair crosses owners.
    stretch = np.cumsum(np.diff(owners[order], prepend=-1) != 0) * _DAYS
    # Ranks, since days times blocks would overflow in a store of millions of owners.
    days, ranks = np.unique(
        np.concatenate([stretch + first_days[order], stretch + last_days[order]]), return_inverse=True
    )
    (first, last), scale = np.split(ranks, 2), len(days)
    pairs, width, positions = 0, 1, np.arange(len(order))
    while width < len(order):
        block, right = positions // (2 * width), positions // width % 2 == 1
        lefts = np.sort((block * scale + first)[~right])
        not_after = np.searchsorted(lefts, (block * scale + last)[right], side="right")
        pairs += int(((block[right] + 1) * width - not_after).sum())
        width *= 2
    return pairs
