from itertools import pairwise

from cases import Case

from memlab import Ledger

PAGES = [
    {"part": 1, "subject": "gardener", "key": "name", "value": "Mr Finch"},
    {"part": 1, "subject": "inspector", "key": "suspect", "value": "the cook"},
    {"part": 2, "subject": "inspector", "key": "suspect", "value": "the nephew"},
    {"part": 2, "subject": "inspector", "key": "suspect", "value": "the gardener"},
]


def suspect(you, ledger, *, on_page, having_read, **options):
    valid_at, known_at = you.bookmark(on_page), you.bookmark(having_read)
    return ledger.as_of("inspector", "suspect", valid_at=valid_at, known_at=known_at, **options).value


def loaded(*standpoints, **options):
    def attempt(you):
        with Ledger(":memory:") as ledger:
            you.load(ledger, PAGES)
            return [suspect(you, ledger, on_page=page, having_read=read, **options) for page, read in standpoints]

    return attempt


def two_readers(on_page, having_read):
    def attempt(you):
        with Ledger(":memory:") as ledger:
            you.load_for(ledger, "patient", PAGES, [1, 2, 3, 4])
            you.load_for(ledger, "cheat", PAGES, [4, 1, 2, 3])
            readers = ("patient", "cheat")
            return [suspect(you, ledger, on_page=on_page, having_read=having_read, observer=name) for name in readers]

    return attempt


EXERCISE = [
    Case(
        "bookmarks rise, through a long book",
        lambda you: all(one < other for one, other in pairwise(map(you.bookmark, range(1, 2001)))),
        True,
        "Add a timedelta to a fixed start.",
    ),
    Case(
        "a bookmark is aware, and is the same every time",
        lambda you: you.bookmark(3).tzinfo is not None and you.bookmark(3) == you.bookmark(3),
        True,
        "Give the start a tzinfo, and do not read the wall clock.",
    ),
    Case(
        "each suspect is current on their own page",
        loaded((1, 1), (2, 2), (3, 3), (4, 4)),
        [None, "the cook", "the nephew", "the gardener"],
        "Pages count from 1, and both clocks get the page's bookmark.",
    ),
    Case(
        "a reader on page 2 cannot ask their way to the ending",
        loaded((4, 2)),
        ["the cook"],
        "This asks about page 4 as known on page 2. Only recorded_at can keep that secret.",
    ),
    Case(
        "a reader who has finished can look back",
        loaded((2, 4)),
        ["the cook"],
        "Give each fact its own valid_from, so that a later one does not cover the earlier pages.",
    ),
    Case(
        "a lens on part 1 hides part 2, even at the end",
        loaded((4, 4), lens=["part/1"]),
        ["the cook"],
        'Pass scope="part/1" or "part/2" with each write. A fact with no scope shows through every lens.',
    ),
]

STRETCH = [
    Case(
        "only the reader who peeked knows the ending",
        two_readers(on_page=4, having_read=2),
        ["the cook", "the gardener"],
        "Pass observer=reader, and take recorded_at from the page's position in `order`.",
    ),
    Case(
        "in the end they agree on what happened when",
        two_readers(on_page=4, having_read=4),
        ["the gardener", "the gardener"],
        "The order of reading changes known time only. valid_from stays with the page's number.",
    ),
]
