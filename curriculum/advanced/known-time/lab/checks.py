from itertools import pairwise

from cases import Case

from memlab import Ledger

PAGES = [
    {"part": 1, "subject": "gardener", "key": "name", "value": "Mr Finch"},
    {"part": 1, "subject": "inspector", "key": "suspect", "value": "the cook"},
    {"part": 2, "subject": "inspector", "key": "suspect", "value": "the nephew"},
    {"part": 2, "subject": "inspector", "key": "suspect", "value": "the gardener"},
]
BOOK = "; ".join(f"page {n} (part {page['part']}) suspects {page['value']}" for n, page in enumerate(PAGES[1:], 2))
ORDERS = {"patient": [1, 2, 3, 4], "cheat": [4, 1, 2, 3]}


def suspect(you, ledger, *, on_page, having_read, **options):
    valid_at, known_at = you.bookmark(on_page), you.bookmark(having_read)
    return ledger.as_of("inspector", "suspect", valid_at=valid_at, known_at=known_at, **options).value


def loaded(title, answers, hint, lens=None):
    """Load the book, and ask for the suspect at each (page asked about, last page read)."""

    def attempt(you):
        with Ledger(":memory:") as ledger:
            you.load(ledger, PAGES)
            return [suspect(you, ledger, on_page=page, having_read=read, lens=lens) for page, read in answers]

    reads = "; ".join(f"on page {page}, as known on page {read}" for page, read in answers)
    given = f"{BOOK}\nthe suspect {reads}" + (f", with lens={lens}" if lens else "")
    return Case(title, attempt, list(answers.values()), hint, given)


def two_readers(title, having_read, expected, hint):
    def attempt(you):
        with Ledger(":memory:") as ledger:
            for reader, order in ORDERS.items():
                you.load_for(ledger, reader, PAGES, order)
            return [suspect(you, ledger, on_page=4, having_read=having_read, observer=reader) for reader in ORDERS]

    given = f"{BOOK}\nthe suspect on page 4, once each reader has read {having_read} pages of {ORDERS}"
    return Case(title, attempt, expected, hint, given)


EXERCISE = [
    Case(
        "a bookmark has a time zone, and is the same every time",
        lambda you: [getattr(you.bookmark(3), "tzinfo", None) is not None, you.bookmark(3) == you.bookmark(3)],
        [True, True],
        "Start from a fixed datetime with tzinfo=UTC, and do not read the wall clock.",
        given="whether bookmark(3) has a tzinfo, and whether bookmark(3) == bookmark(3)",
    ),
    Case(
        "bookmarks rise, through a long book",
        lambda you: all(one < other for one, other in pairwise(map(you.bookmark, range(1, 2001)))),
        True,
        "Add a timedelta to a fixed start.",
        given="whether bookmark(1) < bookmark(2) < ... < bookmark(2000)",
    ),
    loaded(
        "each suspect is current on their own page",
        {(1, 1): None, (2, 2): "the cook", (3, 3): "the nephew", (4, 4): "the gardener"},
        'pages[0] is page 1. Both clocks get the bookmark of the page, and the scope is a string such as "part/1".',
    ),
    loaded(
        "a reader on page 2 cannot ask their way to the ending",
        {(4, 2): "the cook"},
        "Only recorded_at can keep that secret: give it the page's own bookmark.",
    ),
    loaded(
        "a reader who has finished can look back",
        {(2, 4): "the cook"},
        "Give each fact its own valid_from, so that a later one does not cover the earlier pages.",
    ),
    loaded(
        "a lens on part 1 hides part 2, even at the end",
        {(4, 4): "the cook"},
        'Make the scope from page["part"], not from the page number. A fact with no scope shows through every lens.',
        lens=["part/1"],
    ),
]

STRETCH = [
    two_readers(
        "only the reader who peeked knows the ending",
        2,
        ["the cook", "the gardener"],
        "Page n is pages[n - 1]. Pass observer=reader, and take recorded_at from its position in `order`, from 1.",
    ),
    two_readers(
        "in the end they agree on what happened when",
        4,
        ["the gardener", "the gardener"],
        "The order of reading changes known time only. valid_from stays with the page's number.",
    ),
]
