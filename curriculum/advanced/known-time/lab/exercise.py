"""Stamp texts that have no dates. Grade with: uv run python curriculum/grade.py known-time

A page is a dict such as {"part": 1, "subject": "gardener", "key": "name", "value": "Mr Finch"}. It carries no
number: pages[0] is page 1. A part holds several pages. Write a page's fact with

    ledger.evolve(subject, key, value, valid_from=..., recorded_at=..., scope=..., observer=...)

`observer` is for the stretch; leave it out until then.
"""

from datetime import UTC, datetime, timedelta

from memlab import Ledger


def bookmark(page_number: int) -> datetime:
    """The known time of a reader who has just finished this page, counting from 1.

    Any datetime with a time zone will do, if a later page has a later one and the same page always has the same.
    """
    raise NotImplementedError


def load(ledger: Ledger, pages: list[dict]) -> None:
    """Write each page's fact so that it is both true and known from its bookmark on.

    Its scope is "part/1" if its "part" is 1, and so on.
    """
    raise NotImplementedError


def load_for(ledger: Ledger, reader: str, pages: list[dict], order: list[int]) -> None:
    """Stretch: `reader` takes the pages in their own `order`, a list of page numbers.

    A fact is still true from its own page's bookmark. But the reader knows the first page that they read at
    bookmark(1), the second at bookmark(2), and so on, and no other reader is affected.
    """
    raise NotImplementedError
